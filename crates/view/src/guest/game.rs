//! A guest at a table.

use wuzi_net::{FollowedGame, wire::Request};
use wuzi_record::Format;
use wuzi_rules::{Color, Point, Task};
use wuzi_table::{BySeat, Command, Refusal, Seat};
use wuzi_text::Text;

use super::{Action, Block, Control, Effect, File, Guest, Icon, Layout, Page, Setting, Slot, Style, dialog::Dialog};
use crate::{
    ButtonState, Occupant,
    board::{BoardView, Mark},
    choices::Mode,
    labels::{joined, sitter_name},
    lobby::{LobbyState, WaitingView},
    portrait,
    table::{
        Intent, Interaction, Perspective, PlayerCard, Rejection, TableAction, TableState, TableView, check_command,
        point_of,
    },
};

/// Calls `look` with the game as the lobby's reader sees it.
fn with_perspective<T>(state: &LobbyState, followed: &FollowedGame, look: impl FnOnce(Perspective) -> T) -> T {
    look(Perspective { game: followed.game(), seats: &Occupant::seats_in(followed, state.lobby.me), mode: Mode::Lan })
}

fn player(card: PlayerCard, name: String, text: &Text) -> Block {
    // There is no room for the colour's name beside what the player is doing, and the stone shows it.
    let color_name = text.color(card.color);
    let status = card.status.strip_prefix(&format!("{color_name} · ")).unwrap_or(&card.status).to_owned();
    Block::Player {
        portrait: card.portrait.map_or_else(|| portrait::path_for_name(&name), |(it, mood)| portrait::path(it, mood)),
        name,
        color: card.color,
        color_name,
        status,
        is_active: card.is_active,
        is_away: card.is_away,
        points: card.points,
        clock_ms: card.clock.map(|clock| clock.left.as_millis() as u64),
        is_running: card.clock.is_some_and(|clock| clock.is_running),
        is_low: card.clock.is_some_and(|clock| clock.is_low),
    }
}

/// Whether a button of a running game is under the board, rather than in the menu.
fn is_at_hand(action: TableAction) -> bool {
    matches!(action, TableAction::AskToResign(_) | TableAction::Play(Intent::OfferDraw) | TableAction::Leave)
}

impl Guest {
    fn table_view(&self, state: &LobbyState, followed: &FollowedGame) -> TableView {
        let (game, elapsed) = (followed.game(), followed.since_last_event(self.now));
        with_perspective(state, followed, |perspective| {
            let table = TableState {
                last_change: followed.replica.events().last().map(|event| event.change),
                now: self.now,
                time_left: BySeat::from_fn(|seat| game.time_left(seat, elapsed)),
                pointer: self.aim.filter(|&point| game.setup().size.contains(point)),
                lobby: Some(state.clone()),
                ..TableState::new(perspective, &self.interaction, self.text())
            };
            table.view()
        })
    }

    pub(super) fn game(&self, state: &LobbyState, followed: &FollowedGame) -> Page {
        let (lobby, text, game) = (state.lobby, self.text(), followed.game());
        let (view, seat) = (self.table_view(state, followed), followed.seat_of(lobby.me));
        let is_playing = seat.is_some() && !view.is_over;
        let mut page = Page::new(Layout::Game, followed.id, lobby.name.as_str(), text);
        let title = joined(
            lobby.my_table().map(|table| state.table_title(table, text)).into_iter().chain([view.title.clone()]),
        );
        let back = (!is_playing).then(|| self.control("lan-to-lobby", TableAction::Leave).compact(Icon::Back));
        let opening = game.named_opening().map(|_| view.moves.title.clone());
        page.add(
            Slot::Top,
            Block::Header { title, details: joined(view.details.iter().cloned().chain(opening)), back },
        );
        let near = seat.unwrap_or(Seat::First);
        for (slot, seat) in [(Slot::Far, !near), (Slot::Near, near)] {
            let (card, name) = (&view.players[seat], sitter_name(&followed.players[seat], text));
            let aside = card.is_away.then(|| card.status.clone()).or(card.words.clone());
            page.add_text(Slot::Main, Style::Urgent, aside.map(|words| joined([name.clone(), words])));
            page.add(slot, player(card.clone(), name, text));
        }

        // Words beside a point would lie under the finger, so they go below the board.
        let mut board = view.board.clone();
        for note in board.marks.extract_if(.., |mark| matches!(mark, Mark::Note { .. })) {
            if let Mark::Note { title, detail, .. } = note {
                page.add_text(Slot::Main, Style::Error, joined([title].into_iter().chain(detail)));
            }
        }
        let task = game.awaited().map(|(_, step)| step.task);
        let places = !view.allowed.is_empty() && !view.is_claiming && task != Some(Task::Pick);
        self.add_board(&mut page, board, places.then(|| game.position().to_move()));
        self.add_prompt(&mut page, &view, is_playing, task);

        let is_looking_back = self.interaction.looking_back.is_some();
        if seat.is_none() || is_looking_back {
            page.add_buttons(Slot::Main, self.move_steps(view.moves.shown, game.moves().len()));
        }
        let at_hand = view.buttons.iter().filter(|button| is_at_hand(button.action)).cloned().map(Control::from);
        let download = (view.is_over && seat.is_some()).then(|| self.control("web-download", Action::DownloadGame));
        let more = self.control("web-more", Action::OpenMenu).compact(Icon::More);
        page.add_buttons(Slot::Bottom, [self.chat_button()].into_iter().chain(at_hand).chain(download).chain([more]));
        page.head.announcement = view.announcement;
        page
    }

    fn add_prompt(&self, page: &mut Page, view: &TableView, is_playing: bool, task: Option<Task>) {
        let prompt = &view.prompt;
        let asks = prompt.rows.iter().flatten().any(|button| button.state == ButtonState::Primary);
        page.add_text(Slot::Main, Style::Heading, (!prompt.is_routine).then(|| prompt.title.clone()));
        page.add_text(Slot::Main, Style::Body, (!prompt.is_routine).then(|| prompt.body.clone()));
        page.add_text(Slot::Main, Style::Urgent, prompt.news.clone());
        let mut rows: Vec<Vec<Control>> =
            prompt.rows.iter().map(|row| row.iter().cloned().map(Control::from).collect()).collect();
        if let Some(((count, most), row)) = prompt.counter.zip(rows.first_mut()) {
            let step = |key, icon, count: u8| {
                self.control(key, TableAction::Play(Intent::SetDeclaration(count)))
                    .compact(icon)
                    .enabled_if((1..=most).contains(&count))
            };
            row.insert(0, step("web-fewer", Icon::Minus, count.saturating_sub(1)));
            row.push(step("web-one-more", Icon::Plus, count.saturating_add(1)));
        }
        let shows_confirmation = is_playing && !asks;
        for row in rows {
            page.add_buttons(if shows_confirmation { Slot::Main } else { Slot::Bottom }, row);
        }
        if shows_confirmation {
            let key = match task {
                _ if view.is_claiming => "web-claim",
                Some(Task::Offer { .. }) => "web-offer",
                Some(Task::Pick) => "web-pick",
                _ => "web-place",
            };
            let button = self.confirmation(key, self.aim.filter(|point| view.allowed.contains(point)));
            let waits = view.allowed.is_empty() && !view.is_claiming;
            page.add_buttons(
                Slot::Bottom,
                [if waits { Control { label: prompt.title.clone(), ..button } } else { button }],
            );
        }
    }

    /// The button that plays the point aimed at.
    pub(super) fn confirmation(&self, key: &str, target: Option<Point>) -> Control {
        match target {
            Some(point) => {
                Control::new(self.text().with(key, [("point", format!("{point:#}").into())]), Action::Place(point))
                    .primary_if(true)
            }
            None => self.control("web-choose-point", Action::CloseDialog).enabled_if(false),
        }
    }

    fn move_steps(&self, shown: usize, count: usize) -> [Control; 4] {
        let steps = [
            ("game-first", Icon::First, count.min(1)),
            ("game-previous", Icon::Previous, shown.saturating_sub(1)),
            ("game-next", Icon::Next, count.min(shown + 1)),
            ("game-latest", Icon::Last, count),
        ];
        steps.map(|(key, icon, to)| {
            self.control(key, TableAction::Play(Intent::ShowMove(to))).compact(icon).enabled_if(to != shown)
        })
    }

    fn chat_button(&self) -> Control {
        Control::new(self.chat_label(self.unread_at_table), Action::OpenChat)
    }

    pub(super) fn table_menu(&self, state: &LobbyState) -> Vec<Control> {
        let Some(followed) = &state.lobby.game else { return Vec::new() };
        let (view, count) = (self.table_view(state, followed), followed.game().moves().len());
        let others = view.buttons.into_iter().filter(|it| !is_at_hand(it.action) && it.action != TableAction::Review);
        let own = [
            self.control("web-look-back", TableAction::Play(Intent::ShowMove(count.saturating_sub(1)))),
            self.control("web-download", Action::DownloadGame),
        ];
        others
            .map(Control::from)
            .chain(own.map(|it| it.enabled_if(count > 0)))
            .chain(self.way_to_class(state))
            .collect()
    }

    pub(super) fn add_board(&self, page: &mut Page, view: BoardView, ghost: Option<Color>) {
        let (text, aim) = (self.text(), self.aim.filter(|&point| view.size.contains(point)));
        page.head.aim = aim.map(|point| view.describe(point, text)).unwrap_or_default();
        let (name, axes) = (text.get("web-board"), ["web-column", "web-row"].map(|key| text.get(key)));
        page.add(Slot::Board, Block::Board { name, axes, stars: view.size.star_points(), view, aim, ghost });
    }

    pub(super) fn waiting(&self, view: WaitingView) -> Page {
        let mut page = Page::new(Layout::Board, "waiting", &view.headline, self.text());
        let back = self.control("lan-to-lobby", TableAction::Leave).compact(Icon::Back);
        page.head.announcement = view.notice.clone().unwrap_or(view.headline.clone());
        let details = joined([view.title].into_iter().chain(view.details));
        page.add(Slot::Top, Block::Header { title: view.headline, details, back: Some(back) });
        self.add_board(&mut page, view.board, None);
        page.add_text(Slot::Main, Style::Urgent, view.notice);
        page.add_text(Slot::Main, Style::Note, view.about);
        if view.may_seat_computer {
            self.add_selects(&mut page, Slot::Main, &[Setting::Level]);
        }
        let computer = view.may_seat_computer.then(|| self.control("lan-seat-computer", Action::SeatComputer));
        page.add_buttons(
            Slot::Bottom,
            [self.chat_button()].into_iter().chain(computer).chain(view.sit.map(Control::from)),
        );
        page
    }

    fn followed(&self) -> Option<(LobbyState<'_>, &FollowedGame)> {
        self.state().and_then(|state| Some((state.clone(), state.lobby.game.as_ref()?)))
    }

    /// The request that an intent stands for, if it stands for one. A refusal comes with the command.
    fn request_for(&self, intent: Intent) -> Option<Result<Request, (Command, Refusal)>> {
        let (state, followed) = self.followed()?;
        let (actor, command) =
            with_perspective(&state, followed, |it| it.command(intent, self.interaction.is_claiming))?;
        let checked = check_command(&followed.replica, actor, command);
        Some(checked.map(|()| Request::Play { game: followed.id, command }).map_err(|refusal| (command, refusal)))
    }

    fn reject(&mut self, command: Command, refusal: Refusal) {
        self.interaction.rejection = point_of(command).map(|point| (point, Rejection::Refused(refusal)));
        self.interaction_due = self.now + Interaction::REJECTION_TIME;
    }

    /// Aiming at a free point that may not be played says why at once.
    pub(super) fn aim_at(&mut self, point: Point) {
        (self.aim, self.interaction.rejection) = (Some(point), None);
        let is_tried = self.followed().is_some_and(|(state, followed)| {
            let is_awaited = with_perspective(&state, followed, |it| it.awaited_person().is_some());
            is_awaited && followed.game().position().board().is_vacant(point)
        });
        if is_tried
            && !self.is_in_class
            && self.interaction.looking_back.is_none()
            && let Some(Err((command, refusal))) = self.request_for(Intent::Point(point))
        {
            self.reject(command, refusal);
        }
    }

    pub(super) fn place(&mut self, point: Point) {
        if self.followed().is_some_and(|(_, followed)| followed.game().setup().size.contains(point)) {
            self.play(Intent::Point(point));
        }
    }

    fn play(&mut self, intent: Intent) {
        let was_looking_back = self.interaction.looking_back.take().is_some();
        (self.interaction.rejection, self.interaction.is_replaying, self.dialog) = (None, false, None);
        let Some((state, followed)) = self.followed() else { return };
        match intent {
            Intent::ShowMove(moves) => {
                self.interaction.looking_back = (moves < followed.game().moves().len()).then_some(moves)
            }
            Intent::ReplayWin => {
                self.interaction.looking_back = with_perspective(&state, followed, |it| it.winning_combination());
                self.interaction.is_replaying = self.interaction.looking_back.is_some();
                self.interaction_due = self.now + Interaction::REPLAY_STEP;
            }
            Intent::Claim(is_claiming) => (self.interaction.is_claiming, self.aim) = (is_claiming, None),
            Intent::SetDeclaration(count) => self.interaction.declaration = Some(count),
            // A stone on an old position only returns to the game.
            Intent::Point(_) if was_looking_back => {}
            _ => match self.request_for(intent) {
                Some(Ok(request)) => {
                    self.request(request);
                    self.aim = None;
                }
                Some(Err((command, refusal))) => self.reject(command, refusal),
                None => {}
            },
        }
    }

    pub(super) fn act_at_table(&mut self, action: TableAction) {
        match action {
            TableAction::Play(intent) => self.play(intent),
            TableAction::AskToResign(seat) => self.dialog = Some(Dialog::Resign(seat)),
            TableAction::Sit(table) => self.request(Request::Sit(table)),
            // A tournament may have begun the next game since the button was drawn, and leaving would lose it.
            TableAction::Leave if self.lobby.as_ref().is_some_and(|lobby| !lobby.is_playing(lobby.me)) => {
                self.request(Request::Stand)
            }
            TableAction::Rematch if let Some(game) = self.followed().map(|(_, followed)| followed.id) => {
                self.request(Request::Again(game));
            }
            _ => {}
        }
    }

    /// The game as an SGF file, with its players' names for a title.
    fn file_of(&self, followed: &FollowedGame) -> Option<(String, File)> {
        let (text, game) = (self.text(), followed.game());
        let mut record = text.record_of_game(game, &followed.names());
        record.info.date.clone_from(&self.date);
        let bytes = wuzi_record::write(&[record], Format::Sgf).ok()?.bytes;
        let title = [Color::Black, Color::White]
            .map(|color| sitter_name(&followed.players[game.seat_of(color)], text))
            .join(" – ");
        let file = File::named(&title, "sgf", String::from_utf8(bytes).ok()?);
        Some((title, file))
    }

    pub(super) fn download_game(&mut self) {
        let file = self.followed().and_then(|(_, followed)| self.file_of(followed));
        self.effects.extend(file.map(|(_, file)| Effect::Download(file)));
        self.dialog = None;
    }

    /// Has the browser keep a finished game of the guest's own: one that they `missed`, or else the table's.
    pub(super) fn keep_game(&mut self, missed: Option<&FollowedGame>) {
        let Some(lobby) = &self.lobby else { return };
        let is_kept = |it: &&FollowedGame| {
            it.seat_of(lobby.me).is_some() && it.game().verdict().is_some() && !it.game().moves().is_empty()
        };
        let Some(followed) = missed.or(lobby.game.as_ref()).filter(is_kept) else { return };
        let kept = self.file_of(followed).map(|(title, file)| Effect::KeepGame { id: followed.id, title, file });
        self.effects.extend(kept);
    }
}

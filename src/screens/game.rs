//! A game on the board, at this window's table or at a server's.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiClipboard, egui::Ui};
use wuzi_net::wire::{Request, Room};
use wuzi_record::copy_position;
use wuzi_rules::ByColor;
use wuzi_table::{BySeat, Seat};
use wuzi_ui::{
    ContextExt,
    screens::{
        dialogs::Confirmation,
        game::{self, Action, GuessView, SeriesView, View, WatchView},
        help::Page,
        viewer::Tab,
    },
};
use wuzi_view::{
    board::{Mark, Tone},
    chat::ChatView,
    choices::{Mode, Speed},
    commentary::{CommentaryView, Commentator, Guessing, Observed},
    labels::occupant_name,
    lobby::LobbyAction,
    table::{Intent, TableAction, TableState},
};

use super::{Actions, AddScreen, ScreenUi, UiAction, viewer::Arrival};
use crate::{
    ai::{Computers, Hint, Watching},
    board::BoardClick,
    coach::Spectating,
    input::{PlayerIntent, Viewing},
    lan::Lan,
    navigation::{Confirmed, Dialog, Navigate, Navigation, Screen},
    notices::Notices,
    opponents::{PlayerRating, Series},
    pacing::Pacing,
    records::FileCommand,
    session::{Begin, Session},
    settings::{Localizer, Settings},
    storage::Storage,
};

pub fn plugin(app: &mut App) {
    let is_shown = |navigation: Res<Navigation>| matches!(navigation.screen(), Screen::Game(_));
    app.add_screen::<Action, _, _, _>(is_shown, show, (click, apply, apply_at_table, apply_to_watching));
}

/// What the game's view is made from.
#[derive(SystemParam)]
struct Sources<'w> {
    session: If<Res<'w, Session>>,
    viewing: Res<'w, Viewing>,
    hint: Res<'w, Hint>,
    computers: Res<'w, Computers>,
    watching: Res<'w, Watching>,
    spectating: Res<'w, Spectating>,
    player: Res<'w, PlayerRating>,
    series: Option<Res<'w, Series>>,
    lan: Option<Res<'w, Lan>>,
    settings: Res<'w, Settings>,
    text: Res<'w, Localizer>,
}

impl Sources<'_> {
    fn series(&self) -> Option<&Series> {
        self.series.as_deref().filter(|series| series.has(&self.session))
    }

    /// The players' names, or their colours where the names are the same.
    fn names(&self) -> ByColor<String> {
        let name = |color| {
            occupant_name(&self.session.seats[self.session.game().seat_of(color)], self.session.mode, &self.text)
        };
        ByColor::from_fn(|color| if name(color) == name(!color) { self.text.color(color) } else { name(color) })
    }

    /// What is known of each position up to the one that is shown.
    fn observed(&self) -> &[Observed] {
        let all = &self.spectating.observed;
        self.viewing.looking_back.and_then(|shown| all.get(..=shown)).unwrap_or(all)
    }

    fn commentary(&self) -> Option<CommentaryView> {
        let observed = Some(self.observed()).filter(|observed| !observed.is_empty())?;
        let opinions = ByColor::from_fn(|color| self.watching.opinion(self.session.game().seat_of(color)).curve);
        let opinions = ByColor::from_fn(|color| opinions[color].as_slice());
        Some(Commentator { observed, names: self.names(), opinions, text: &self.text }.view())
    }

    fn guess(&self, guessing: &Guessing) -> GuessView {
        let (names, mover) = (self.names(), self.session.game().position().to_move());
        GuessView {
            question: self
                .watching
                .awaits_guess
                .then(|| self.text.with("guess-ask", [("player", (&names[mover]).into())])),
            verdict: guessing.verdict(&names, &self.text),
            score: self
                .text
                .with("guess-score", [("points", guessing.points.into()), ("count", guessing.count.into())]),
        }
    }

    /// The coach's candidates, or in their place the spectator's own guess.
    fn spectator_marks(&self) -> Vec<Mark> {
        match &self.spectating.guessing {
            Some(guessing) => guessing.pending.map(|(_, point)| Mark::Frame(point, Tone::Good)).into_iter().collect(),
            None if self.session.game().verdict().is_some() => Vec::new(),
            None => self.observed().last().into_iter().flat_map(Observed::candidate_marks).collect(),
        }
    }

    fn table(&self, ui: &Ui, now: Duration) -> TableState<'_> {
        TableState {
            last_change: self.session.last_change(),
            now,
            time_left: BySeat::from_fn(|seat| self.session.time_left(seat, now)),
            pointer: wuzi_ui::board::pointer(ui),
            hint: self.hint.state(),
            substituted: self.computers.substituted,
            lobby: self.lan.as_ref().and_then(|lan| lan.state(&self.text)),
            reward: (self.player.latest.as_ref())
                .filter(|(key, _)| *key == self.session.metadata.key() && self.session.game().verdict().is_some())
                .map(|(_, reward)| reward.clone()),
            has_reactions: self.settings.reactions,
            is_guided: self.session.metadata.guided,
            series_continues: self.series().map(|series| series.tournament.next_pairing().is_some()),
            shows_numbers: self.settings.move_numbers,
            has_chinese_font: ui.environment().has_chinese_font,
            ..TableState::new(self.session.perspective(), &self.viewing, &self.text)
        }
    }

    fn view(&self, table: &TableState) -> View<'_> {
        let mode = self.session.mode;
        let watch = || WatchView {
            opinions: BySeat::from_fn(|seat| self.watching.opinion(seat)),
            speed: self.settings.speed,
            may_guess: self.session.game().setup().time.initial().is_none(),
            guess: self.spectating.guessing.as_ref().map(|guessing| self.guess(guessing)),
        };
        let mut shown = table.view();
        shown.board.marks.extend(self.spectator_marks());
        shown
            .board
            .hover(table.pointer.filter(|_| self.watching.awaits_guess), self.session.game().position().to_move());
        View {
            table: shown,
            commentary: self.commentary(),
            mode,
            shows_numbers: self.settings.move_numbers,
            chat: table.lobby.as_ref().map(|lobby| ChatView::of(lobby, Room::Table, &self.text)),
            watch: (mode == Mode::Watch).then(watch),
            series: self.series().map(|series| SeriesView {
                tournament: &series.tournament,
                names: series.players.iter().map(|player| occupant_name(player, mode, &self.text)).collect(),
                game: self.session.metadata.series.as_ref().map_or(0, |&(_, number)| number),
                shows_standings: series.shows_standings,
            }),
        }
    }
}

fn show(mut ui: ScreenUi<Action>, sources: Sources, mut pacing: ResMut<Pacing>) -> Result {
    let mut board = None;
    ui.show(|ui| {
        let table = sources.table(ui, pacing.now());
        let clock = sources.session.game().running_clock().and_then(|seat| table.time_left[seat]);
        // Each countdown needs a frame when its next second begins.
        for left in Seat::ALL.into_iter().filter_map(|seat| table.grace_left(seat)).chain(clock) {
            pacing.wake_in(Duration::from_millis(u64::from(left.subsec_millis()) + 1));
        }
        let view = sources.view(&table);
        board = game::board(&view);
        game::show(ui, &view)
    })?;
    (ui.scene.board, ui.scene.is_hurried) =
        (board, sources.session.mode == Mode::Watch && sources.settings.speed == Speed::Full);
    Ok(())
}

fn click(
    mut clicks: MessageReader<BoardClick>,
    settings: Res<Settings>,
    mut viewing: ResMut<Viewing>,
    (session, watching, mut spectating): (If<Res<Session>>, Res<Watching>, ResMut<Spectating>),
    mut intents: MessageWriter<PlayerIntent>,
) {
    for BoardClick { click, .. } in clicks.read().filter(|clicked| matches!(clicked.screen, Screen::Game(_))) {
        if watching.awaits_guess && viewing.looking_back.is_none() {
            spectating.guess(session.game(), click.point);
        } else if settings.confirm_moves
            && click.is_by_mouse
            && viewing.unconfirmed != Some(click.point)
            && viewing.looking_back.is_none()
        {
            viewing.unconfirmed = Some(click.point);
        } else {
            intents.write(PlayerIntent(Intent::Point(click.point)));
        }
    }
}

fn apply(
    mut actions: Actions<Action>,
    (session, text, mut clipboard): (If<Res<Session>>, Res<Localizer>, Option<ResMut<EguiClipboard>>),
    (mut settings, mut navigation, mut notices): (ResMut<Settings>, ResMut<Navigation>, ResMut<Notices>),
    mut lobby_actions: MessageWriter<UiAction<LobbyAction>>,
) {
    for UiAction(action) in actions.read() {
        match action {
            Action::Lobby(action) => _ = lobby_actions.write(UiAction(action.clone())),
            Action::ToggleNumbers => settings.move_numbers ^= true,
            Action::Settings => navigation.dialog = Some(Dialog::Settings),
            Action::Help => navigation.dialog = Some(Dialog::Help(Page::Rules)),
            Action::CopyPosition
                if let Some(clipboard) = clipboard.as_mut().filter(|_| !session.perspective().is_covered()) =>
            {
                let record = session.record(&settings, &text);
                clipboard.set_text(&copy_position(&record, record.end()));
                notices.toast = Some(text.get("file-copied"));
            }
            _ => {}
        }
    }
}

fn apply_at_table(
    mut actions: Actions<Action>,
    (mut session, viewing, lan): (If<ResMut<Session>>, Res<Viewing>, Option<Res<Lan>>),
    (settings, text, storage): (Res<Settings>, Res<Localizer>, Res<Storage>),
    (mut navigation, mut arrival): (ResMut<Navigation>, ResMut<Arrival>),
    (mut intents, mut begin): (MessageWriter<PlayerIntent>, MessageWriter<Begin>),
    (mut navigate, mut files): (MessageWriter<Navigate>, MessageWriter<FileCommand>),
) {
    for UiAction(action) in actions.read() {
        let &Action::Table(action) = action else { continue };
        match action {
            TableAction::Play(intent) => _ = intents.write(PlayerIntent(intent)),
            TableAction::AskToResign(seat) => {
                navigation.dialog =
                    Some(Dialog::Confirm(Confirmation::Resign(session.game().color_of(seat)), Confirmed::Resign(seat)));
            }
            TableAction::Rematch => _ = begin.write(Begin::Rematch),
            TableAction::NewGame => _ = navigate.write(Navigate::To(Screen::Setup(session.mode))),
            TableAction::Leave => _ = navigate.write(Navigate::Back),
            TableAction::Sit(table) if let Some(lan) = &lan => lan.request(Request::Sit(table)),
            TableAction::Sit(_) => {}
            TableAction::Analyse | TableAction::Review => {
                let (moves, is_over) = (session.game().moves(), session.game().verdict().is_some());
                let stones = viewing
                    .looking_back
                    .map(|shown| moves.iter().take(shown).filter_map(|played| played.point).count());
                *arrival =
                    Arrival { tab: if action == TableAction::Review { Tab::Review } else { Tab::Analysis }, stones };
                session.metadata.assisted |= !is_over;
                // A finished game opens from its file, so that what is added to it is saved there.
                let (record, path) =
                    (Box::new(session.record(&settings, &text)), storage.games().path_of(&session.metadata.file.id()));
                files.write(if is_over { FileCommand::OpenOrShow(path, record) } else { FileCommand::Show(record) });
            }
        }
    }
}

fn apply_to_watching(
    mut actions: Actions<Action>,
    (session, storage, mut series): (If<Res<Session>>, Res<Storage>, Option<ResMut<Series>>),
    (mut settings, mut watching, mut spectating): (ResMut<Settings>, ResMut<Watching>, ResMut<Spectating>),
    (mut intents, mut begin, mut files): (
        MessageWriter<PlayerIntent>,
        MessageWriter<Begin>,
        MessageWriter<FileCommand>,
    ),
) {
    for UiAction(action) in actions.read() {
        match (action, &mut series) {
            (Action::ToggleStandings, Some(series)) => series.shows_standings ^= true,
            (&Action::OpenGame(number), Some(series)) => {
                _ = files.write(FileCommand::Open(storage.games().path_of(&series.id_of(number))))
            }
            (&Action::Guess(starts), _) => spectating.guessing = starts.then(Guessing::default),
            (&Action::Speed(speed), _) => settings.speed = speed,
            (&Action::TakeOver(seat), _) => _ = begin.write(Begin::TakeOver(seat)),
            (Action::Step, _) => {
                watching.is_stepping = true;
                intents.write_batch(session.game().is_paused().then_some(PlayerIntent(Intent::TogglePause)));
            }
            _ => {}
        }
    }
}

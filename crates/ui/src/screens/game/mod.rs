//! The panel during a game: who plays, what is awaited, the moves so far, and what can be done.

mod commentary;
mod moves;
mod players;
mod reward;
mod series;
mod watch;

use egui::{Event, Key, Modifiers, Ui};
use wuzi_table::Seat;
use wuzi_view::{
    board::BoardView,
    chat::ChatView,
    choices::{Mode, Speed},
    commentary::CommentaryView,
    lobby::LobbyAction,
    table::{Intent, TableAction, TableView},
};

pub use self::{
    commentary::GuessView,
    series::SeriesView,
    watch::{Opinion, WatchView},
};
use super::lan::chat;
use crate::{
    ContextExt, access, keys,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Icon, Variant},
};

const CHAT_HEIGHT: f32 = 184.0;

pub struct View<'a> {
    pub table: TableView,
    pub mode: Mode,
    pub shows_numbers: bool,
    pub chat: Option<ChatView>,
    /// For anyone who has no seat.
    pub commentary: Option<CommentaryView>,
    pub watch: Option<WatchView>,
    pub series: Option<SeriesView<'a>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Table(TableAction),
    Lobby(LobbyAction),
    ToggleNumbers,
    CopyPosition,
    Settings,
    Help,
    ToggleStandings,
    /// Opens the series' game with this number, from zero.
    OpenGame(usize),
    Speed(Speed),
    /// Lets a watched game go on for one action.
    Step,
    TakeOver(Seat),
    /// Starts or ends the guessing game.
    Guess(bool),
}

impl From<Intent> for Action {
    fn from(intent: Intent) -> Action {
        Action::Table(intent.into())
    }
}

/// `None` while a series' standings take its place.
pub fn board(view: &View) -> Option<BoardView> {
    view.series.as_ref().is_none_or(|series| !series.shows_standings).then(|| view.table.board.clone())
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let table = &view.table;
    let mut actions = shortcuts(ui, table);
    access::announce(ui, "game", &table.announcement);
    let ui = &mut widgets::panel(ui, "game");
    actions.extend(header(ui, view));
    // The moves, and each program's own figures, are a page behind the commentary.
    let commentary = view.commentary.as_ref().filter(|_| !widgets::recall::<bool>(ui, "details"));
    let is_guessing = view.watch.as_ref().is_some_and(|watch| watch.guess.is_some());
    if let Some(commentary) = view.commentary.as_ref().filter(|_| board(view).is_some()) {
        commentary::evaluation_bar(ui, commentary);
    }
    let is_roomy = ui.max_rect().height() >= 640.0;
    for seat in Seat::ALL {
        let figures = view.watch.as_ref().filter(|_| commentary.is_none());
        let figures = figures.and_then(|watch| watch.opinions[seat].figures(&ui.localizer()));
        players::card(
            ui,
            &table.players[seat],
            figures,
            if is_roomy && view.chat.is_none() && view.watch.is_none() { 76.0 } else { 56.0 },
        );
    }
    if let Some(series) = &view.series {
        actions.extend(series::show(ui, series));
    }
    // While two programs are simply playing, their figures say all that the prompt would.
    if view.watch.is_none() || !(table.prompt.is_routine || (table.is_paused && !table.is_over)) {
        actions.extend(prompt(ui, table).map(Action::Table));
    }
    let per_row = match table.buttons.len() {
        4 => {
            if view.chat.is_some() {
                4
            } else {
                2
            }
        }
        _ => 3,
    };
    let has_controls = view.watch.is_some() && !table.is_over;
    let below = (table.buttons.chunks(per_row).len() + usize::from(has_controls)) as f32 * (CONTROL_HEIGHT + GAP);
    let for_graph = (ui.available_height() - below - CONTROL_HEIGHT - GAP).min(if is_roomy { 176.0 } else { 128.0 });
    match (commentary, &view.watch) {
        (Some(commentary), Some(_)) if ui.available_height() - below >= 280.0 => commentary::chart(ui, commentary),
        (None, Some(watch)) if for_graph >= 88.0 && !is_guessing => watch::graph(ui, for_graph, watch, table),
        _ => {}
    }

    let own_chat = view.chat.as_ref().filter(|_| ui.max_rect().height() >= 592.0);
    let (_, card) = widgets::row(ui, ui.available_height() - below - own_chat.map_or(0.0, |_| CHAT_HEIGHT + GAP));
    let shared_chat = view.chat.as_ref().filter(|_| own_chat.is_none());
    match commentary.filter(|_| card.height() >= 64.0 && shared_chat.is_none()) {
        Some(commentary) => {
            let guess = view.watch.as_ref().and_then(|watch| watch.guess.as_ref());
            let may_guess = view.watch.as_ref().is_some_and(|watch| watch.may_guess);
            actions.extend(commentary::show(ui, card, commentary, guess, may_guess));
        }
        None if shared_chat.is_some() && chat::is_in_front(ui) => {}
        None => actions.extend(moves::show(ui, card, table, view.chat.is_none()).map(Action::Table)),
    }
    actions.extend(shared_chat.and_then(|chat| chat::shared_card(ui, card, chat)).map(Action::Lobby));
    for row in table.buttons.chunks(per_row) {
        actions.extend(widgets::offered(ui, row).map(Action::Table));
    }
    if let Some(watch) = view.watch.as_ref().filter(|_| has_controls) {
        actions.extend(watch::controls(ui, watch, table));
    }
    actions.extend(own_chat.and_then(|chat| chat::card(ui, ui.available_rect_before_wrap(), chat)).map(Action::Lobby));
    actions
}

fn header(ui: &Ui, view: &View) -> Option<Action> {
    let reserved = if view.commentary.is_some() { 72.0 } else { 36.0 };
    widgets::header(ui, &view.table.title, &view.table.details, reserved + 4.0);
    if view.commentary.is_some() {
        let shows_details = widgets::recall::<bool>(ui, "details");
        let (glyph, key) = if shows_details {
            (Icon::MessageSquareText, "commentary-title")
        } else {
            (Icon::ListOrdered, "commentary-details")
        };
        let place = widgets::column(widgets::header_corner(ui, reserved), 0, 2, 0.0);
        let toggles = widgets::icon_button(ui, place, glyph, &ui.tr(key), Variant::Quiet).clicked();
        widgets::remember(ui, "details", shows_details ^ toggles);
    }
    let opener =
        widgets::icon_button(ui, widgets::header_corner(ui, 36.0), Icon::Ellipsis, &ui.tr("game-menu"), Variant::Quiet);
    let items = [
        match view.mode {
            Mode::Lan => ("lan-to-lobby", Action::Table(TableAction::Leave)),
            _ => ("home-new", Action::Table(TableAction::NewGame)),
        },
        (if view.shows_numbers { "game-hide-numbers" } else { "game-show-numbers" }, Action::ToggleNumbers),
        ("file-copy", Action::CopyPosition),
        ("home-settings", Action::Settings),
        ("home-help", Action::Help),
    ];
    let room = view.table.is_host.then_some(("club-look-after", Action::Lobby(LobbyAction::ShowLobby)));
    widgets::menu(&opener, room.into_iter().chain(items).map(|(key, action)| (ui.tr(key), action)))
}

fn prompt(ui: &mut Ui, TableView { prompt, is_over, reward, .. }: &TableView) -> Option<TableAction> {
    widgets::card(ui, |ui| {
        let colors = ui.colors();
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::label(ui, &prompt.title, if *is_over { Font::Title } else { Font::Strong }, colors.text);
        if let Some(news) = &prompt.news {
            widgets::label(ui, news, Font::Note, colors.accent);
        }
        widgets::label(ui, &prompt.body, Font::Note, colors.muted);
        if let Some(reward) = reward {
            reward::show(ui, reward);
        }
        let mut action = prompt.counter.and_then(|(count, most)| {
            ui.add_space(4.0);
            let steps = [(count > 1).then(|| count - 1), (count < most).then(|| count + 1)];
            widgets::stepper(ui, &ui.tr("game-fifth-moves"), &count.to_string(), steps)
                .map(|count| Intent::SetDeclaration(count).into())
        });
        for row in &prompt.rows {
            ui.add_space(4.0);
            action = widgets::offered(ui, row).or(action);
        }
        action
    })
}

fn shortcuts(ui: &Ui, table: &TableView) -> Vec<Action> {
    if !keys::allow_shortcuts(ui) {
        return Vec::new();
    }
    let (shown, plain) = (table.moves.shown, |key| keys::pressed(ui, Modifiers::NONE, key));
    // Letters and digits are kept for typing coordinates.
    let typed =
        |signs: [&str; 2]| ui.input(|input| signs.iter().any(|&sign| input.events.contains(&Event::Text(sign.into()))));
    let shortcuts = [
        (plain(Key::Home), Intent::ShowMove(0).into()),
        (plain(Key::PageUp), Intent::ShowMove(shown.saturating_sub(1)).into()),
        (plain(Key::PageDown), Intent::ShowMove(shown + 1).into()),
        (plain(Key::End), Intent::ShowMove(usize::MAX).into()),
        (table.is_claiming && plain(Key::Escape), Intent::Claim(false).into()),
        (keys::pressed(ui, Modifiers::COMMAND, Key::Z), Intent::TakeBack.into()),
        (keys::pressed(ui, Modifiers::COMMAND, Key::P), Intent::TogglePause.into()),
        (typed(["?", "？"]), Intent::Hint.into()),
        (typed(["#", "＃"]), Action::ToggleNumbers),
        (keys::is_copying(ui), Action::CopyPosition),
    ];
    shortcuts.into_iter().filter_map(|(is_pressed, action)| is_pressed.then_some(action)).collect()
}

//! The panel beside the board, on each screen, and the dialogs over them.

mod dialogs;
mod game;
mod home;
mod lan;
mod setup;

use std::{sync::LazyLock, time::Duration};

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2},
};
pub use dialogs::Dialog;
use wuzi_arena::Level;
use wuzi_net::wire::Sitter;
use wuzi_rules::{NamedOpening, Protocol};
use wuzi_table::Setup;
use wuzi_text::{Language, Text};

use crate::{
    Phase,
    choices::{Mode, strength_key},
    session::{Occupant, Session},
    settings::Words,
    theme::{
        self, Theme, Type,
        widgets::{self, Look},
    },
};

/// For the few names that are shown in both languages at once.
static CHINESE: LazyLock<Text> = LazyLock::new(|| Text::new(Language::Chinese));
static ENGLISH: LazyLock<Text> = LazyLock::new(|| Text::new(Language::English));

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Setup(Mode),
    /// Shown whenever there is a [`Session`].
    Game,
    /// The way into LAN play.
    Doorway,
    Lobby,
    /// A LAN table where no game has begun.
    Table,
}

impl Screen {
    pub fn hides_the_board(self) -> bool {
        self == Screen::Lobby
    }

    /// Whether it can be shown without leaving the LAN lobby.
    fn is_in_lobby(self) -> bool {
        matches!(self, Screen::Lobby | Screen::Table | Screen::Setup(Mode::Lan))
    }
}

/// The order in which egui's parts are drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Board,
    Panel,
    Dialog,
}

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_resource::<Dialog>().add_plugins(lan::plugin);
    app.add_systems(
        Update,
        (enter_game.run_if(resource_added::<Session>), title.run_if(resource_changed::<Words>)).in_set(Phase::Follow),
    );
    app.add_systems(Update, dialogs::on_close_request.in_set(Phase::Decide));
    app.configure_sets(
        EguiPrimaryContextPass,
        (Layer::Board, Layer::Panel, Layer::Dialog).chain().run_if(resource_exists::<Theme>),
    );
    let menus = (home::show.run_if(in_state(Screen::Home)), setup::show).run_if(not(resource_exists::<Session>));
    let panels = (menus, game::show.run_if(resource_exists::<Session>));
    app.add_systems(EguiPrimaryContextPass, (panels.in_set(Layer::Panel), dialogs::show.in_set(Layer::Dialog)));
}

fn enter_game(mut next: ResMut<NextState<Screen>>) {
    next.set(Screen::Game);
}

fn title(words: Res<Words>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.title = words.get("app-name");
}

/// Room for widgets, behind any menu or dialog.
pub fn area_of(context: &egui::Context, name: &str, rect: egui::Rect) -> egui::Ui {
    egui::Ui::new(
        context.clone(),
        egui::Id::new(name),
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(rect),
    )
}

/// Whether keys are for the board, and not for a focused control, a menu or a dialog.
pub fn keys_are_free(context: &egui::Context, dialog: &Dialog) -> bool {
    *dialog == Dialog::None && !egui::Popup::is_any_open(context) && context.memory(|memory| memory.focused().is_none())
}

fn computer_name(level: Level, words: &Words) -> String {
    words.with("player-computer", [("strength", words.get(strength_key(level)).into())])
}

fn sitter_name(sitter: &Sitter, words: &Words) -> String {
    let level = if let Sitter::Computer { level } = *sitter { Level::new(level) } else { None };
    level.map_or_else(|| sitter.to_string(), |level| computer_name(level, words))
}

/// All that is agreed beside the rule.
fn details_of(setup: &Setup, words: &Words) -> Vec<String> {
    let details = [
        (setup.protocol != Protocol::Free).then(|| words.protocol(setup.protocol)),
        setup.time.initial().map(|_| words.time_control(setup.time)),
        setup.strict.then(|| words.get("game-strict")),
    ];
    details.into_iter().flatten().collect()
}

/// Rounded up, so that it shows 0:00 only when the time is over.
fn clock_face(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) {
        seconds if seconds >= 3600 => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        seconds => format!("{}:{:02}", seconds / 60, seconds % 60),
    }
}

fn name_of(occupant: &Occupant, mode: Mode, words: &Words) -> String {
    match *occupant {
        Occupant::Remote(ref sitter) => sitter_name(sitter, words),
        Occupant::Person(_) if mode != Mode::Friends => words.get("player-you"),
        Occupant::Person(number) => words.with("player-numbered", [("number", number.into())]),
        Occupant::Computer { level, .. } => computer_name(level, words),
    }
}

/// "D4 Kagetsu 花月". Players everywhere know the characters, so they are added where a font has them.
fn opening_title(opening: NamedOpening, words: &Words, theme: &Theme) -> String {
    let (name, characters) = (words.opening(opening), CHINESE.opening(opening));
    if theme.has_chinese && name != characters {
        format!("{opening}  {name}  {characters}")
    } else {
        format!("{opening}  {name}")
    }
}

/// A panel's title with small print beside it, and a button in the corner.
fn header(ui: &mut egui::Ui, title: &str, details: &[String], button: &str) -> egui::Response {
    let (id, row) = widgets::strip(ui, theme::CONTROL_HEIGHT);
    let (room, corner) = row.split_left_right_at_x(row.right() - 64.0);
    let title = widgets::fitted(ui, room, Align2::LEFT_CENTER, title, Type::Title, theme::TEXT);
    let beside = room.with_min_x(title.right() + 12.0).translate(egui::vec2(0.0, 3.0));
    // What is too long for one line goes on two.
    let set = |text: String| ui.painter().layout_no_wrap(text, Type::Small.font(), theme::MUTED);
    let mut galley = set(details.join(" · "));
    if let Some((first, rest)) = details.split_first().filter(|_| galley.size().x > beside.width()) {
        galley = set(format!("{first}\n{}", rest.join(" · ")));
    }
    ui.painter().with_clip_rect(room.expand2(egui::vec2(theme::GAP, 0.0))).galley(
        Align2::LEFT_CENTER.align_size_within_rect(galley.size(), beside).min,
        galley,
        theme::MUTED,
    );
    widgets::button_at(ui, corner.shrink2(egui::vec2(0.0, 4.0)), id, button, Look::Quiet)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_zero_only_at_zero() {
        let faces = [0, 1, 59_001, 3_600_000].map(|left| clock_face(Duration::from_millis(left)));
        assert_eq!(faces, ["0:00", "0:01", "1:00", "1:00:00"]);
    }
}

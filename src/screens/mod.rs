//! The panel beside the board, on each screen, and the dialogs over them.

mod dialogs;
mod exits;
mod game;
mod header;
mod help;
mod home;
mod labels;
mod lan;
mod library;
mod opponents;
mod practice;
mod preferences;
mod setup;
mod toast;
mod viewer;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
pub use dialogs::Dialog;
use header::{escapes, header, header_with, header_with_back};
use labels::{
    CHINESE, ENGLISH, clock_face, contender_name, details_of, name_of, opening_title, score_line, sitter_name,
};

use crate::{Phase, choices::Mode, session::Session, theme::Theme};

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
    Viewer,
    /// My games.
    Library,
    Opponents,
    /// The Classic AI's editor.
    Classic,
    Puzzles,
    /// The list of them.
    Lessons,
    Lesson,
}

impl Screen {
    pub fn hides_the_board(self) -> bool {
        matches!(self, Screen::Lobby | Screen::Library | Screen::Opponents)
    }

    pub fn has_a_live_board(self) -> bool {
        matches!(self, Screen::Game | Screen::Viewer | Screen::Classic | Screen::Puzzles | Screen::Lesson)
    }

    /// Whether it can be shown without leaving the LAN lobby.
    fn is_in_lobby(self) -> bool {
        matches!(self, Screen::Lobby | Screen::Table | Screen::Viewer | Screen::Setup(Mode::Lan))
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
    app.init_state::<Screen>().init_resource::<Dialog>().add_plugins((
        lan::plugin,
        viewer::plugin,
        library::plugin,
        opponents::plugin,
        practice::plugin,
    ));
    app.add_systems(Update, enter_game.run_if(resource_added::<Session>).in_set(Phase::Follow));
    app.add_systems(Update, exits::on_close_request.in_set(Phase::Decide));
    app.configure_sets(
        EguiPrimaryContextPass,
        (Layer::Board, Layer::Panel, Layer::Dialog).chain().run_if(resource_exists::<Theme>),
    );
    let menus = (home::show.run_if(in_state(Screen::Home)), setup::show).run_if(not(resource_exists::<Session>));
    let panels = (menus, game::show.run_if(resource_exists::<Session>));
    app.add_systems(
        EguiPrimaryContextPass,
        (panels.in_set(Layer::Panel), (dialogs::show, toast::show, toast::notice_missing_font).in_set(Layer::Dialog)),
    );
}

/// A game is shown from the frame in which it begins, before the state has followed.
///
/// Systems in several phases need `distributive_run_if`, as a shared condition is asked only once in a frame.
fn showing(wanted: Screen) -> impl Fn(Res<State<Screen>>, Option<Res<Session>>) -> bool + Clone {
    move |screen, session| *screen == wanted && session.is_none()
}

fn enter_game(mut next: ResMut<NextState<Screen>>) {
    next.set(Screen::Game);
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
    let is_unclaimed = context.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    *dialog == Dialog::None && !egui::Popup::is_any_open(context) && is_unclaimed
}

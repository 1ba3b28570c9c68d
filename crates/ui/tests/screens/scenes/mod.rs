//! Every screen and dialog in a known state, with what some of its controls must do. The gallery draws the same scenes.

mod club;
mod desk;
mod dialogs;
mod game;
mod lan;
mod menus;
mod study;

use std::{fmt::Debug, sync::Arc};

use egui::Ui;
use wuzi_ui::{PageKind, shell::Section};
use wuzi_view::board::BoardView;

/// What one frame of a screen gives. Actions are kept as text, so that all screens fit one table.
#[derive(Default)]
pub struct Shown {
    pub actions: Vec<String>,
    pub board: Option<BoardView>,
}

impl Shown {
    pub fn of(actions: impl IntoIterator<Item: Debug>) -> Shown {
        Shown { actions: actions.into_iter().map(|action| format!("{action:?}")).collect(), board: None }
    }

    pub fn with_board(self, board: BoardView) -> Shown {
        Shown { board: Some(board), ..self }
    }
}

pub type Show = Arc<dyn Fn(&mut Ui) -> Shown + Send + Sync>;

#[derive(Clone)]
pub struct Scene {
    pub name: &'static str,
    pub kind: PageKind,
    pub section: Section,
    pub screen: Show,
    pub dialog: Option<Show>,
    /// Controls to click in turn, by message key or by label, and the action that the last must give.
    pub clicks: Vec<(&'static [&'static str], String)>,
}

impl Scene {
    pub fn new(
        name: &'static str,
        kind: PageKind,
        section: Section,
        screen: impl Fn(&mut Ui) -> Shown + Send + Sync + 'static,
    ) -> Scene {
        Scene { name, kind, section, screen: Arc::new(screen), dialog: None, clicks: Vec::new() }
    }

    fn with_dialog(&self, name: &'static str, dialog: impl Fn(&mut Ui) -> Shown + Send + Sync + 'static) -> Scene {
        Scene { name, dialog: Some(Arc::new(dialog)), clicks: Vec::new(), ..self.clone() }
    }

    /// Shows what the screen keeps folded away under this name.
    fn unfolding(self, name: &'static str) -> Scene {
        let screen = self.screen.clone();
        let unfolded = move |ui: &mut Ui| {
            ui.data_mut(|data| data.insert_temp(egui::Id::new(("state", name)), true));
            screen(ui)
        };
        Scene { screen: Arc::new(unfolded), ..self }
    }

    fn clicking(mut self, controls: &'static [&'static str], action: impl Debug) -> Scene {
        self.clicks.push((controls, format!("{action:?}")));
        self
    }
}

pub fn all() -> Vec<Scene> {
    let screens =
        [menus::scenes(), game::scenes(), lan::scenes(), club::scenes(), study::scenes(), desk::scenes()].concat();
    let find = |name| screens.iter().find(|scene| scene.name == name).unwrap();
    let dialogs = dialogs::scenes(find("home"), find("game"));
    [screens, dialogs].concat()
}

fn testdata(name: &str) -> String {
    format!("{}/../../testdata/{name}", env!("CARGO_MANIFEST_DIR"))
}

fn today() -> jiff::civil::Date {
    jiff::civil::date(2026, 3, 14)
}

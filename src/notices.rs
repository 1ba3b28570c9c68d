//! Things to tell the player, on whichever screen they are.

use std::collections::VecDeque;

use bevy::prelude::*;
use wuzi_art::Sound;
pub use wuzi_ui::screens::dialogs::Alert;

/// Asks for a sound that no event of the game causes.
#[derive(Message, Clone, Copy, Debug)]
pub struct PlaySound(pub Sound);

#[derive(Resource, Default)]
pub struct Notices {
    /// Each is shown until the player dismisses it.
    pub alerts: VecDeque<Alert>,
    /// A few words that go away by themselves. The window takes them from here.
    pub toast: Option<String>,
}

impl Notices {
    pub fn alert(&mut self, title: String, lines: impl IntoIterator<Item = String>) {
        self.alerts.push_back(Alert { title, lines: lines.into_iter().collect() });
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_message::<PlaySound>();
}

//! Things to tell the player, on whichever screen they are.

use std::collections::VecDeque;

use bevy::prelude::*;
use wuzi_art::Sound;

/// A sound for something other than an event of the game.
#[derive(Message, Clone, Copy, Debug)]
pub struct Cue(pub Sound);

/// It waits to be read.
#[derive(Debug, PartialEq)]
pub struct Alert {
    pub title: String,
    pub lines: Vec<String>,
}

#[derive(Resource, Default)]
pub struct Notices {
    pub alerts: VecDeque<Alert>,
    /// A few words that go away by themselves. The screen takes them from here.
    pub toast: Option<String>,
}

impl Notices {
    pub fn alert(&mut self, title: String, lines: impl IntoIterator<Item = String>) {
        self.alerts.push_back(Alert { title, lines: lines.into_iter().collect() });
    }
}

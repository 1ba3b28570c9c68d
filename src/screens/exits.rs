//! The ways out of a screen and out of the program, which ask first where something would be lost.

use bevy::{
    ecs::system::SystemParam,
    prelude::{AppExit, MessageReader, MessageWriter, NextState, Res, ResMut, State},
    window::WindowCloseRequested,
};

use super::{Dialog, Screen};
use crate::{
    lan::{Depart, Standing},
    pacing::Pacing,
    records::{FileOrder, Opened},
    session::{Leave, Session},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    Screen(Screen),
    Quit,
}

impl Destination {
    fn is_in_lobby(self) -> bool {
        matches!(self, Destination::Screen(screen) if screen.is_in_lobby())
    }
}

/// The ways out of a game.
#[derive(SystemParam)]
pub struct Exits<'w> {
    pub dialog: ResMut<'w, Dialog>,
    pub(super) session: Option<Res<'w, Session>>,
    pub(super) standing: Res<'w, Standing>,
    leave: MessageWriter<'w, Leave>,
    depart: MessageWriter<'w, Depart>,
    next: ResMut<'w, NextState<Screen>>,
    exit: MessageWriter<'w, AppExit>,
}

impl Exits<'_> {
    /// Asks first if it would lose the game, or stop other people's.
    pub fn head_for(&mut self, destination: Destination) {
        if self.standing.hosted_games > 0 && !destination.is_in_lobby() {
            *self.dialog = Dialog::CloseLobby(destination);
        } else if self.session.as_ref().is_some_and(|session| session.loser_on_leaving().is_some()) {
            *self.dialog = Dialog::Leave(destination);
        } else {
            self.go(destination);
        }
    }

    pub(super) fn go(&mut self, destination: Destination) {
        // Only the host can let anyone up from a table, so without it the way out leads out of the lobby.
        let is_stranded = self.standing.is_stranded && destination == Destination::Screen(Screen::Lobby);
        let destination = if is_stranded { Destination::Screen(Screen::Doorway) } else { destination };
        self.leave.write(Leave);
        if !destination.is_in_lobby() {
            self.depart.write(Depart);
        }
        match destination {
            Destination::Screen(screen) => self.next.set(screen),
            Destination::Quit => *self.dialog = Dialog::Quitting,
        }
    }
}

/// Runs before the referee, so the game is left and saved in the frame that the program ends with.
pub fn on_close_request(
    mut requests: MessageReader<WindowCloseRequested>,
    (mut files, mut opened): (MessageWriter<FileOrder>, MessageReader<Opened>),
    mut exits: Exits,
    (screen, mut pacing): (Res<State<Screen>>, ResMut<Pacing>),
) {
    // First the viewer's record is closed, which may ask about its edits.
    if requests.read().count() > 0 {
        files.write(FileOrder::Quit);
    }
    if opened.read().any(|opened| *opened == Opened::WayOut) {
        // The player may yet stay, and the viewer is empty now.
        if *screen == Screen::Viewer {
            exits.next.set(Screen::Home);
        }
        exits.head_for(Destination::Quit);
        pacing.stir();
    }
    if *exits.dialog == Dialog::Quitting {
        exits.exit.write(AppExit::Success);
    }
}

//! The latest game of each mode, written after every event.

use std::collections::HashMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_table::{BySeat, Game, Replica, Seat, Snapshot};

use super::{Occupant, Session};
use crate::{
    choices::Mode,
    storage::{File, Storage},
};

#[derive(Serialize, Deserialize)]
struct SavedGame {
    seats: BySeat<Occupant>,
    game: Snapshot,
}

impl SavedGame {
    fn check(&self, mode: Mode) -> Result<(), String> {
        let people = Seat::ALL.into_iter().filter(|&seat| self.seats[seat].is_person()).count();
        if [Mode::Watch, Mode::Computer, Mode::Friends][people] != mode {
            return Err("its players belong to another kind of game".into());
        }
        Replica::restore(self.game.clone()).map(drop).map_err(|error| error.to_string())
    }
}

#[derive(Resource, Default)]
pub struct SavedGames(HashMap<Mode, (BySeat<Occupant>, Replica)>);

impl SavedGames {
    pub fn load(storage: &mut Storage) -> SavedGames {
        let load = |mode| {
            let saved: SavedGame = storage.load(File::Game(mode), |saved: &SavedGame| saved.check(mode))?;
            Some((mode, (saved.seats, Replica::restore(saved.game).ok()?)))
        };
        SavedGames(Mode::LOCAL.into_iter().filter_map(load).collect())
    }

    pub(super) fn get(&self, mode: Mode) -> Option<&(BySeat<Occupant>, Replica)> {
        self.0.get(&mode)
    }

    /// The game that waits to be continued. One in which nobody has done anything is not worth it.
    pub fn unfinished(&self, mode: Mode) -> Option<&Game> {
        self.get(mode)
            .map(|(_, replica)| replica.game())
            .filter(|game| game.verdict().is_none() && !game.deeds().is_empty())
    }

    pub(super) fn keep(&mut self, session: &Session, storage: &mut Storage) {
        // A LAN game is in its server's journal.
        if session.mode != Mode::Lan {
            let saved = SavedGame { seats: session.seats.clone(), game: session.replica.snapshot() };
            storage.save(File::Game(session.mode), &saved);
            self.0.insert(session.mode, (saved.seats, session.replica.clone()));
        }
    }
}

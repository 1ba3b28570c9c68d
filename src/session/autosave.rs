//! After every event: the latest game of each mode, to go on from, and its record among the saved games.

use std::collections::HashMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_table::{BySeat, Game, Replica, Snapshot};

use super::{Label, Occupant, Session};
use crate::{
    choices::Mode,
    settings::{Settings, Words},
    storage::{File, Storage},
};

#[derive(Serialize, Deserialize)]
struct SavedGame {
    seats: BySeat<Occupant>,
    #[serde(default)]
    label: Label,
    game: Snapshot,
}

impl SavedGame {
    fn check(&self, mode: Mode) -> Result<(), String> {
        if Occupant::mode_of(&self.seats) != mode {
            return Err("its players belong to another kind of game".into());
        }
        Replica::restore(self.game.clone()).map(drop).map_err(|error| error.to_string())
    }
}

pub(super) struct Latest {
    pub seats: BySeat<Occupant>,
    pub label: Label,
    pub replica: Replica,
}

#[derive(Resource, Default)]
pub struct SavedGames(HashMap<Mode, Latest>);

impl SavedGames {
    pub fn load(storage: &mut Storage) -> SavedGames {
        let load = |mode| {
            let SavedGame { seats, label, game } =
                storage.load(File::Game(mode), |saved: &SavedGame| saved.check(mode))?;
            Some((mode, Latest { seats, label, replica: Replica::restore(game).ok()? }))
        };
        SavedGames(Mode::LOCAL.into_iter().filter_map(load).collect())
    }

    pub(super) fn get(&self, mode: Mode) -> Option<&Latest> {
        self.0.get(&mode)
    }

    /// The game that waits to be continued. One in which nobody has done anything is not worth it.
    pub fn unfinished(&self, mode: Mode) -> Option<&Game> {
        self.get(mode)
            .map(|latest| latest.replica.game())
            .filter(|game| game.verdict().is_none() && !game.deeds().is_empty())
    }

    /// Whether the game that was watched last belongs to one.
    pub fn is_of_a_series(&self) -> bool {
        self.get(Mode::Watch).is_some_and(|latest| latest.label.series.is_some())
    }

    pub(super) fn keep(&mut self, session: &Session, storage: &mut Storage, settings: &Settings, words: &Words) {
        // A LAN game is in its server's journal, and its copy is kept as its messages come.
        if session.mode == Mode::Lan {
            return;
        }
        let saved =
            SavedGame { seats: session.seats.clone(), label: session.label.clone(), game: session.replica.snapshot() };
        storage.save(File::Game(session.mode), &saved);
        let before = self
            .0
            .insert(session.mode, Latest { seats: saved.seats, label: saved.label, replica: session.replica.clone() });
        // Going back to a finished game changes nothing in it.
        let is_same =
            before.is_some_and(|before| before.label.id == session.label.id && before.replica == session.replica);
        if !(is_same && session.game().verdict().is_some()) && session.has_had_a_deed() {
            storage.save_game(&session.label.id, &session.record(settings, words));
        }
    }
}

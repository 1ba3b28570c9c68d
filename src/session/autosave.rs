//! After every event: the latest game of each mode, to go on from, and its record among the saved games.

use std::collections::HashMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_rules::Position;
use wuzi_table::{BySeat, Game, Replica, Snapshot};
use wuzi_view::{
    Occupant,
    choices::{Contender, Mode},
};

use super::{GameMetadata, Session};
use crate::{
    settings::{Localizer, Settings},
    storage::{File, Storage},
};

#[derive(Serialize, Deserialize)]
struct SavedGame {
    seats: BySeat<Occupant>,
    #[serde(default, rename = "label")]
    metadata: GameMetadata,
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
    pub metadata: GameMetadata,
    pub replica: Replica,
}

impl Latest {
    fn save(&self, mode: Mode, storage: &Storage) {
        let saved =
            SavedGame { seats: self.seats.clone(), metadata: self.metadata.clone(), game: self.replica.snapshot() };
        storage.save(File::Game(mode), saved);
    }
}

#[derive(Resource, Default)]
pub struct SavedGames(HashMap<Mode, Latest>);

impl SavedGames {
    pub fn load(storage: &mut Storage) -> SavedGames {
        let load = |mode| {
            let SavedGame { seats, metadata, game } =
                storage.load(File::Game(mode), |saved: &SavedGame| saved.check(mode))?;
            Some((mode, Latest { seats, metadata, replica: Replica::restore(game).ok()? }))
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
            .filter(|game| game.verdict().is_none() && !game.played_actions().is_empty())
    }

    /// The program that the unfinished game against the computer is played against.
    pub fn unfinished_opponent(&self) -> Option<Contender> {
        let seats = &self.unfinished(Mode::Computer).and(self.get(Mode::Computer))?.seats;
        [&seats.first, &seats.second].into_iter().find_map(Occupant::contender)
    }

    /// Whether the game that was watched last belongs to a series.
    pub fn is_of_a_series(&self) -> bool {
        self.get(Mode::Watch).is_some_and(|latest| latest.metadata.series.is_some())
    }

    pub(super) fn keep(&mut self, session: &Session, storage: &Storage, settings: &Settings, text: &Localizer) {
        // A LAN game is in its server's journal, and its copy is kept as its messages come.
        if session.mode == Mode::Lan {
            return;
        }
        // Going back to a finished game changes nothing in it.
        let before = self.get(session.mode);
        let is_same = before.is_some_and(|before| {
            before.metadata.file.id() == session.metadata.file.id() && before.replica == session.replica
        });
        if !(is_same && session.game().verdict().is_some()) && session.has_begun() {
            let record = session.record(settings, text);
            session.metadata.file.save(record, storage);
        }
        let latest = Latest {
            seats: session.seats.clone(),
            metadata: session.metadata.clone(),
            replica: session.replica.clone(),
        };
        latest.save(session.mode, storage);
        self.0.insert(session.mode, latest);
    }

    /// A game that waits is assisted once its position has been analysed, however that came onto the board.
    pub fn note_analysis(&mut self, position: &Position, storage: &Storage) {
        let is_unaided =
            |game: &Game| game.verdict().is_none() && game.moves().len() > 1 && game.position() == position;
        let latest = self.0.get_mut(&Mode::Computer);
        if let Some(latest) = latest.filter(|latest| !latest.metadata.assisted && is_unaided(latest.replica.game())) {
            latest.metadata.assisted = true;
            latest.save(Mode::Computer, storage);
        }
    }
}

//! The player's rating, from the games against levels that they played without help.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_arena::{RatedResult, Rating};

use crate::{
    session::{Concluded, Occupant},
    storage::{File, Storage},
};

#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Standings {
    pub rating: Rating,
    /// The id of the game that was rated last, and what that did to the rating.
    #[serde(skip)]
    pub latest: Option<(String, i32)>,
}

impl Standings {
    pub(super) fn load(storage: &mut Storage) -> Standings {
        storage.load(File::Rating, |_| Ok(())).unwrap_or_default()
    }
}

pub(super) fn rate_games(
    mut games: MessageReader<Concluded>,
    mut standings: ResMut<Standings>,
    mut storage: ResMut<Storage>,
) {
    for Concluded { seats, label, winner } in games.read().filter(|game| !game.label.assisted) {
        let ((Occupant::Person(_), &Occupant::Computer { level, .. })
        | (&Occupant::Computer { level, .. }, Occupant::Person(_))) = (&seats.first, &seats.second)
        else {
            continue;
        };
        let result = winner.map_or(RatedResult::Draw, |seat| {
            if seats[seat].is_person() { RatedResult::Win } else { RatedResult::Loss }
        });
        // Another window may have rated a game since.
        if let Some(stored) = storage.reload(File::Rating) {
            *standings = stored;
        }
        let change = standings.rating.record(jiff::Timestamp::now().as_second(), level, result);
        standings.latest = Some((label.id.clone(), change));
        storage.save(File::Rating, &*standings);
    }
}

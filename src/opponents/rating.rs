//! The player's rating, from the games against levels that they played without help.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_arena::{Level, RatedResult, Rating};
use wuzi_view::{
    Occupant,
    choices::{Contender, Mode},
};

use crate::{
    session::GameEnded,
    settings::Settings,
    storage::{File, SharedFile, Storage},
};

#[derive(Default, Serialize, Deserialize)]
struct RatingFile {
    rating: Rating,
}

#[derive(Resource)]
pub struct PlayerRating {
    pub rating: Rating,
    /// The id of the game that was rated last, and what that did to the rating.
    pub latest: Option<(String, i32)>,
    file: SharedFile<RatingFile>,
}

impl PlayerRating {
    pub(super) fn load(storage: &mut Storage) -> PlayerRating {
        let RatingFile { rating } = storage.load(File::Rating, |_| Ok(())).unwrap_or_default();
        PlayerRating { rating, latest: None, file: SharedFile::new(File::Rating) }
    }
}

pub(super) fn rate_games(
    mut games: MessageReader<GameEnded>,
    mut player: ResMut<PlayerRating>,
    mut settings: ResMut<Settings>,
    storage: Res<Storage>,
) {
    for GameEnded { seats, metadata, winner } in games.read().filter(|game| !game.metadata.assisted) {
        let ((Occupant::Person(_), &Occupant::Computer { level, .. })
        | (&Occupant::Computer { level, .. }, Occupant::Person(_))) = (&seats.first, &seats.second)
        else {
            continue;
        };
        let result = winner.map_or(RatedResult::Draw, |seat| {
            if seats[seat].is_person() { RatedResult::Win } else { RatedResult::Loss }
        });
        let time = jiff::Timestamp::now().as_second();
        player.latest = Some((metadata.file.id(), player.rating.record(time, level, result)));
        player.file.update(&storage, RatingFile { rating: player.rating.clone() }, move |stored| {
            stored.rating.record(time, level, result);
        });
        // Beating the chosen level makes the one above it the next opponent.
        let choices = settings.choices_mut(Mode::Computer);
        let above = Level::new(level.number() + 1)
            .filter(|_| result == RatedResult::Win && choices.entrant(0) == Contender::Level(level));
        if let Some(above) = above {
            choices.set_entrant(0, Contender::Level(above));
        }
    }
}

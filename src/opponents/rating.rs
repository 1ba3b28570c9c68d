//! The player's rating, from the games against levels that they played without help.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_arena::{Level, RatedResult, Rating};
use wuzi_record::{GameKind, Record};
use wuzi_view::{
    Occupant,
    choices::{Contender, Mode},
};

use crate::{
    session::{GameEnded, GameKey, Session},
    settings::Settings,
    storage::{File, SharedFile, Storage},
};

#[derive(Clone, Default, Serialize, Deserialize)]
struct RatingFile {
    rating: Rating,
    /// The games that can no longer be rated, because they have been rated or analysed.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    closed: BTreeSet<GameKey>,
}

/// What the file held once a game had been added. Another window may have written it since this one read it.
struct ReadBack {
    file: RatingFile,
    was_rated: bool,
}

#[derive(Resource)]
pub struct PlayerRating {
    pub rating: Rating,
    closed: BTreeSet<GameKey>,
    /// The game that was rated last, and what that did to the rating.
    pub latest: Option<(GameKey, i32)>,
    file: SharedFile<RatingFile>,
    read_back: Arc<Mutex<Option<ReadBack>>>,
}

impl PlayerRating {
    pub(super) fn load(storage: &mut Storage) -> PlayerRating {
        let RatingFile { rating, closed } = storage.load(File::Rating, |_| Ok(())).unwrap_or_default();
        PlayerRating { rating, closed, latest: None, file: SharedFile::new(File::Rating), read_back: default() }
    }

    fn store(&self, storage: &Storage, change: impl Fn(&mut RatingFile) + Send + 'static) {
        self.file.update(storage, RatingFile { rating: self.rating.clone(), closed: self.closed.clone() }, change);
    }

    /// An unfinished game that the engine has looked at is never rated, wherever it is continued.
    pub fn note_analysis(&mut self, record: &Record, storage: &Storage) {
        if record.info.origin.kind == Some(GameKind::Computer)
            && let Some(key) = GameKey::of(record)
            && self.closed.insert(key.clone())
        {
            self.store(storage, move |stored| _ = stored.closed.insert(key.clone()));
        }
    }

    fn rate(&mut self, key: GameKey, level: Level, result: RatedResult, storage: &Storage) {
        if !self.closed.insert(key.clone()) {
            return;
        }
        let (time, read_back) = (jiff::Timestamp::now().as_second(), self.read_back.clone());
        self.latest = Some((key.clone(), self.rating.record(time, level, result)));
        self.store(storage, move |stored| {
            let was_rated = stored.closed.insert(key.clone());
            if was_rated {
                stored.rating.record(time, level, result);
            }
            *read_back.lock().unwrap_or_else(PoisonError::into_inner) =
                Some(ReadBack { file: stored.clone(), was_rated });
        });
    }
}

/// Takes over what other windows have rated, and shows a game that cannot be rated as such from its next move.
pub(super) fn keep_up(mut player: ResMut<PlayerRating>, session: Option<ResMut<Session>>) {
    let read_back = player.read_back.lock().unwrap_or_else(PoisonError::into_inner).take();
    if let Some(ReadBack { file, was_rated }) = read_back {
        player.rating = file.rating;
        player.closed.extend(file.closed);
        player.latest.take_if(|_| !was_rated);
    }
    if let Some(mut session) = session.filter(|session| session.game().verdict().is_none()) {
        session.metadata.assisted |= player.closed.contains(&session.metadata.key());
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
        player.rate(metadata.key(), level, result, &storage);
        // Beating the chosen level makes the one above it the next opponent.
        let choices = settings.choices_mut(Mode::Computer);
        let above = Level::new(level.number() + 1)
            .filter(|_| result == RatedResult::Win && choices.entrant(0) == Contender::Level(level));
        if let Some(above) = above {
            choices.set_entrant(0, Contender::Level(above));
        }
    }
}

//! The player's stars, and their rating from the games against characters that they played without help.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_arena::{Character, RatedResult, Rating};
use wuzi_record::{GameKind, Record};
use wuzi_view::{
    Occupant,
    choices::{Contender, Mode},
    stars::{Reward, Star, Stars},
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
    #[serde(default)]
    stars: Stars,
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
    pub stars: Stars,
    /// The last game against a character, and what it brought.
    pub latest: Option<(GameKey, Reward)>,
    file: SharedFile<RatingFile>,
    read_back: Arc<Mutex<Option<ReadBack>>>,
}

impl PlayerRating {
    pub(super) fn load(storage: &mut Storage) -> PlayerRating {
        let RatingFile { rating, closed, mut stars } = storage.load(File::Rating, |_| Ok(())).unwrap_or_default();
        stars.award_rated_wins(&rating);
        PlayerRating { rating, closed, stars, latest: None, file: SharedFile::new(File::Rating), read_back: default() }
    }

    fn store(&self, storage: &Storage, change: impl Fn(&mut RatingFile) + Send + 'static) {
        let whole = RatingFile { rating: self.rating.clone(), closed: self.closed.clone(), stars: self.stars.clone() };
        self.file.update(storage, whole, change);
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

    /// Returns the stars that are new.
    fn award(&mut self, opponent: Character, stars: &[Star], storage: &Storage) -> Vec<Star> {
        let new = self.stars.award(opponent, stars);
        if !new.is_empty() {
            let new = new.clone();
            self.store(storage, move |stored| _ = stored.stars.award(opponent, &new));
        }
        new
    }

    /// Returns the rating before and after, unless the game can no longer be rated.
    fn rate(
        &mut self,
        key: GameKey,
        opponent: Character,
        result: RatedResult,
        storage: &Storage,
    ) -> Option<(i32, i32)> {
        self.closed.insert(key.clone()).then_some(())?;
        let (time, before, read_back) =
            (jiff::Timestamp::now().as_second(), self.rating.value(), self.read_back.clone());
        self.rating.record_against(time, opponent, result);
        self.store(storage, move |stored| {
            let was_rated = stored.closed.insert(key.clone());
            if was_rated {
                stored.rating.record_against(time, opponent, result);
            }
            *read_back.lock().unwrap_or_else(PoisonError::into_inner) =
                Some(ReadBack { file: stored.clone(), was_rated });
        });
        Some((before, self.rating.value()))
    }
}

/// Takes over what other windows have rated, and shows a game that cannot be rated as such from its next move.
pub(super) fn keep_up(mut player: ResMut<PlayerRating>, session: Option<ResMut<Session>>) {
    let read_back = player.read_back.lock().unwrap_or_else(PoisonError::into_inner).take();
    if let Some(ReadBack { file, was_rated }) = read_back {
        player.rating = file.rating;
        player.closed.extend(file.closed);
        if let Some((_, reward)) = player.latest.as_mut().filter(|_| !was_rated) {
            reward.rating = None;
        }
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
    for GameEnded { seats, metadata, winner } in games.read().filter(|game| !game.metadata.has_head_start) {
        let ((Occupant::Person(_), &Occupant::Computer { character, .. })
        | (&Occupant::Computer { character, .. }, Occupant::Person(_))) = (&seats.first, &seats.second)
        else {
            continue;
        };
        let (result, earned) = match *winner {
            Some((seat, color)) if seats[seat].is_person() => {
                (RatedResult::Win, Star::for_winning(color, metadata.assisted))
            }
            Some(_) => (RatedResult::Loss, Vec::new()),
            None => (RatedResult::Draw, Vec::new()),
        };
        let new_stars = player.award(character, &earned, &storage);
        let rating = (!metadata.assisted).then(|| player.rate(metadata.key(), character, result, &storage)).flatten();
        player.latest = Some((metadata.key(), Reward { rating, stars: player.stars.of(character), new_stars }));
        // Beating the chosen character without help makes the one above it the next opponent.
        let choices = settings.choices_mut(Mode::Computer);
        let has_earned_it =
            result == RatedResult::Win && !metadata.assisted && choices.entrant(0) == Contender::Character(character);
        if let Some(above) = character.above().filter(|_| has_earned_it) {
            choices.set_entrant(0, Contender::Character(above));
        }
    }
}

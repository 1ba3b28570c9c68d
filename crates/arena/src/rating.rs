//! A person's strength on Wuzi's own scale, from their games against the levels.

use std::f64::consts::LN_10;

use serde::{Deserialize, Serialize};

use crate::{Character, Level, matches::expected_score};

/// A new player starts at this level's rating, with a deviation of [`INITIAL_DEVIATION`].
const INITIAL_LEVEL: Level = Level::new(2).expect("it is on the ladder");
const INITIAL_DEVIATION: f64 = 400.0;
/// The deviation has a floor because people keep learning. At the floor, beating an equal gains about 17 points.
const MIN_DEVIATION: f64 = 80.0;
const PROVISIONAL_ABOVE: f64 = 120.0;
/// The variance that each idle day adds. A year away makes a settled rating about as uncertain as one from three games.
const VARIANCE_PER_DAY: f64 = 100.0;
const SECONDS_PER_DAY: f64 = 86_400.0;

/// The result of a rated game, from the person's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RatedResult {
    /// The person beat the level.
    Win,
    /// The game was drawn.
    Draw,
    /// The level beat the person.
    Loss,
}

/// One game against a level, as the rating stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RatedGame {
    /// When the game ended, in seconds since 1970.
    pub time: i64,
    /// The level that the person played, or the nearest one below the [opponent](RatedGame::opponent).
    pub level: Level,
    /// How the person did.
    pub result: RatedResult,
    /// The opponent, where that is no level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    character: Option<Character>,
}

impl RatedGame {
    /// Whom the person played.
    pub fn opponent(&self) -> Character {
        self.character.unwrap_or(self.level.into())
    }
}

/// A game, and the rating after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RatingPoint {
    /// The game that changed the rating.
    pub game: RatedGame,
    /// The rating after that game.
    pub rating: i32,
    /// Half the width of that rating's 95% interval.
    pub margin: i32,
}

/// A person's Glicko rating, with the levels as opponents of known strength. Only the games are stored, so the rating
/// follows any new measurement of the levels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rating {
    #[serde(default)]
    games: Vec<RatedGame>,
}

impl Rating {
    /// Adds a game that ended at `time`, in seconds since 1970, and returns the rating's change.
    pub fn record(&mut self, time: i64, level: Level, result: RatedResult) -> i32 {
        self.record_against(time, level.into(), result)
    }

    /// As [`Rating::record`], for any character.
    pub fn record_against(&mut self, time: i64, opponent: Character, result: RatedResult) -> i32 {
        let before = self.value();
        let level = Level::all().rfind(|&level| Character::from(level) <= opponent).unwrap_or(Level::LOWEST);
        self.games.push(RatedGame { time, level, result, character: opponent.level().is_none().then_some(opponent) });
        self.value() - before
    }

    /// The rated games, oldest first.
    pub fn games(&self) -> &[RatedGame] {
        &self.games
    }

    /// The rating after all games, on the scale of [`Level::rating`].
    pub fn value(&self) -> i32 {
        self.estimate().value()
    }

    /// Half the width of the value's 95% interval.
    pub fn margin(&self) -> i32 {
        self.estimate().margin()
    }

    /// Whether the rating is still too uncertain to be trusted.
    pub fn is_provisional(&self) -> bool {
        self.estimate().variance.sqrt() > PROVISIONAL_ABOVE
    }

    /// One point for each game, oldest first.
    pub fn history(&self) -> Vec<RatingPoint> {
        let point = |estimate: &mut Estimate, &game: &RatedGame| {
            *estimate = estimate.after(&game);
            Some(RatingPoint { game, rating: estimate.value(), margin: estimate.margin() })
        };
        self.games.iter().scan(Estimate::first(), point).collect()
    }

    /// The level that promises the most even game.
    pub fn suggested_level(&self) -> Level {
        let value = self.value();
        Level::all().min_by_key(|level| level.rating().abs_diff(value)).unwrap_or(Level::LOWEST)
    }

    /// The character that promises the most even game.
    pub fn suggested_opponent(&self) -> Character {
        let value = self.value();
        Character::ALL
            .into_iter()
            .min_by_key(|character| character.rating().abs_diff(value))
            .unwrap_or(Character::Rabbit)
    }

    fn estimate(&self) -> Estimate {
        self.games.iter().fold(Estimate::first(), Estimate::after)
    }
}

#[derive(Clone, Copy)]
struct Estimate {
    mean: f64,
    variance: f64,
    last_played: Option<i64>,
    /// Whether any game was won. A draw counts as both a win and a loss.
    has_won: bool,
    has_lost: bool,
}

impl Estimate {
    fn first() -> Estimate {
        Estimate {
            mean: INITIAL_LEVEL.rating().into(),
            variance: INITIAL_DEVIATION.powi(2),
            last_played: None,
            has_won: false,
            has_lost: false,
        }
    }

    fn after(self, game: &RatedGame) -> Estimate {
        const LOGITS_PER_POINT: f64 = LN_10 / 400.0;
        // The machine's clock may have been set back.
        let idle = self.last_played.map_or(0, |last| game.time.saturating_sub(last).max(0));
        let decayed_variance = self.variance + VARIANCE_PER_DAY * idle as f64 / SECONDS_PER_DAY;
        // Wins alone set no upper bound, so a strong new player climbs about a level a game until the first loss.
        let is_bounded = self.has_won && self.has_lost;
        let prior =
            if is_bounded { decayed_variance.min(INITIAL_DEVIATION.powi(2)) } else { INITIAL_DEVIATION.powi(2) };
        let expected = expected_score(self.mean - f64::from(game.opponent().rating()));
        let information = LOGITS_PER_POINT.powi(2) * expected * (1.0 - expected);
        let variance = (1.0 / (1.0 / prior + information)).max(MIN_DEVIATION.powi(2));
        let scored = match game.result {
            RatedResult::Win => 1.0,
            RatedResult::Draw => 0.5,
            RatedResult::Loss => 0.0,
        };
        let mean = (self.mean + LOGITS_PER_POINT * variance * (scored - expected)).max(0.0);
        let (has_won, has_lost) = (self.has_won || scored > 0.0, self.has_lost || scored < 1.0);
        Estimate { mean, variance, last_played: Some(game.time), has_won, has_lost }
    }

    fn value(self) -> i32 {
        self.mean.round() as i32
    }

    fn margin(self) -> i32 {
        (1.96 * self.variance.sqrt()).round() as i32
    }
}

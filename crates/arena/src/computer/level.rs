use std::fmt;

use super::Character;
use serde::{Deserialize, Serialize};

/// A strength from 1 to 10: the first nine of the [`Character`]s, and then the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// A number is not one of the levels 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 10")]
#[non_exhaustive]
pub struct BadLevel;

impl Level {
    /// Level 1, which a beginner can beat.
    pub const LOWEST: Level = Level(1);
    /// Level 10, the strongest.
    pub const HIGHEST: Level = Level(10);

    /// The level with this number, or `None` outside 1 to 10.
    pub const fn new(number: u8) -> Option<Level> {
        if number >= Level::LOWEST.0 && number <= Level::HIGHEST.0 { Some(Level(number)) } else { None }
    }

    /// The level's number, from 1 to 10.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Every level, from the lowest up.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> + Clone {
        (Level::LOWEST.0..=Level::HIGHEST.0).map(Level)
    }

    /// The level's Elo rating on Wuzi's own scale, measured in matches between neighbouring levels.
    pub fn rating(self) -> i32 {
        Character::from(self).rating()
    }
}

impl TryFrom<u8> for Level {
    type Error = BadLevel;

    fn try_from(number: u8) -> Result<Level, BadLevel> {
        Level::new(number).ok_or(BadLevel)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> u8 {
        level.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

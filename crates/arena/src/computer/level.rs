use std::fmt;

use serde::{Deserialize, Serialize};
use wuzi_engine::Limits;

/// A strength from 1 to 10. Each level is a fixed amount of search, so it plays the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

/// A number is not one of the levels 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 10")]
#[non_exhaustive]
pub struct BadLevel;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub nodes: u64,
    /// The deepest search, in plies.
    max_depth: Option<u32>,
    /// The largest random bonus that is added to a move's score, in points.
    pub noise: u16,
    /// The odds of overlooking an unbroken, straight three beside the last move. Other rows are overlooked more often.
    pub oversight: f64,
}

impl Skill {
    pub fn limits(self) -> Limits {
        let mut limits = Limits::nodes(self.nodes);
        limits.depth = self.max_depth;
        limits
    }
}

const fn skill(nodes: u64, max_depth: Option<u32>, noise: u16, oversight: f64) -> Skill {
    Skill { nodes, max_depth, noise, oversight }
}

/// The settings of each level. After a change here or in the engine's strength, measure [`ELO_STEPS`] again as
/// `docs/opponents.md` says.
const SKILLS: [Skill; 10] = [
    skill(128, Some(1), 300, 1.0),
    skill(128, Some(1), 300, 0.3),
    skill(128, Some(1), 250, 0.1),
    skill(128, Some(2), 200, 0.042),
    skill(256, Some(2), 200, 0.014),
    skill(384, Some(3), 160, 0.005),
    skill(512, Some(4), 130, 0.001),
    skill(768, None, 110, 0.0),
    skill(1_536, None, 80, 0.0),
    skill(1_000_000, None, 10, 0.0),
];

/// The rating of level 1, which anchors Wuzi's own scale.
const LOWEST_RATING: i32 = 400;
/// The Elo by which each level from the second on beat the one below.
const ELO_STEPS: [i32; SKILLS.len() - 1] = [263, 269, 235, 225, 191, 177, 175, 210, 1040];

impl Level {
    /// Level 1, which a beginner can beat.
    pub const LOWEST: Level = Level(1);
    /// Level 10, the strongest.
    pub const HIGHEST: Level = Level(SKILLS.len() as u8);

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
        LOWEST_RATING + ELO_STEPS[..usize::from(self.0 - 1)].iter().sum::<i32>()
    }

    pub(super) fn skill(self) -> Skill {
        SKILLS[usize::from(self.0 - 1)]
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

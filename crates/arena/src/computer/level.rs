use std::fmt;

use serde::{Deserialize, Serialize};

/// A strength from 1 to 10. It is set by work done, so it is the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a number from 1 to 10")]
#[non_exhaustive]
pub struct BadLevel;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    pub nodes: u64,
    /// The most that a move may be liked above its score.
    pub noise: u16,
    /// The chance that a stone goes unnoticed for one move.
    pub overlooks: f64,
}

const fn skill(nodes: u64, noise: u16, overlooks: f64) -> Skill {
    Skill { nodes, noise, overlooks }
}

const SKILLS: [Skill; 10] = [
    skill(100, 400, 0.55),
    skill(100, 300, 0.33),
    skill(100, 250, 0.18),
    skill(200, 200, 0.08),
    skill(400, 160, 0.02),
    skill(1_500, 100, 0.0),
    skill(8_000, 60, 0.0),
    skill(50_000, 35, 0.0),
    skill(350_000, 20, 0.0),
    skill(2_500_000, 10, 0.0),
];

impl Level {
    pub const LOWEST: Level = Level(1);
    pub const HIGHEST: Level = Level(SKILLS.len() as u8);

    pub const fn new(number: u8) -> Option<Level> {
        if number >= Level::LOWEST.0 && number <= Level::HIGHEST.0 { Some(Level(number)) } else { None }
    }

    pub fn number(self) -> u8 {
        self.0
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

//! All that a player can tune.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Shape, line::Line};

/// The Classic AI's settings: the score of each shape, and the size of the search. Setters clamp each number to its
/// range.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "toml::Table", into = "toml::Table")]
pub struct Profile {
    scores: [u32; Shape::ALL.len()],
    switches: [bool; Shape::ALL.len()],
    depth: u32,
    candidates: u32,
    attack: u32,
}

/// Something unusual in a profile. The profile can still be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProfileWarning {
    /// The scores do not descend down the table. Only the first two rows may tie.
    #[error("{} does not score less than {}", lower.key(), higher.key())]
    OutOfOrder {
        /// The shape that comes earlier in the table.
        higher: Shape,
        /// The next shape that is switched on, which does not score less.
        lower: Shape,
    },
    /// The row of five is off, worth nothing or outscored, so a block is weighed like any other move.
    #[error("five is not the highest score, so a four may go unblocked")]
    IgnoresFours,
}

impl Default for Profile {
    fn default() -> Profile {
        Profile {
            scores: [100_000, 100_000, 5_000, 1_000, 500, 200, 100, 50, 10, 5, 3],
            switches: [true; Shape::ALL.len()],
            depth: 4,
            candidates: 10,
            // Attack counts a little more, because between equal shapes the side that moves first wins the race.
            attack: 55,
        }
    }
}

fn clamp(number: u32, range: RangeInclusive<u32>) -> u32 {
    number.clamp(*range.start(), *range.end())
}

impl Profile {
    /// The range of a shape's score.
    pub const SCORES: RangeInclusive<u32> = 0..=1_000_000;
    /// The range of [`Profile::depth`].
    pub const DEPTHS: RangeInclusive<u32> = 1..=8;
    /// The range of [`Profile::candidates`].
    pub const CANDIDATES: RangeInclusive<u32> = 1..=20;
    /// The range of [`Profile::attack`].
    pub const ATTACK: RangeInclusive<u32> = 0..=100;

    /// The points that making `shape` is worth.
    pub fn score(&self, shape: Shape) -> u32 {
        self.scores[shape as usize]
    }

    /// Sets a shape's score, clamped to [`Profile::SCORES`].
    pub fn set_score(&mut self, shape: Shape, score: u32) {
        self.scores[shape as usize] = clamp(score, Self::SCORES);
    }

    /// Whether `shape` is recognised. If it is not, a stone counts as the next row of the table that fits it, if any
    /// does.
    pub fn is_on(&self, shape: Shape) -> bool {
        self.switches[shape as usize]
    }

    /// Switches the recognition of a shape on or off.
    pub fn set_on(&mut self, shape: Shape, on: bool) {
        self.switches[shape as usize] = on;
    }

    /// How many plies are searched. At one, the point that scores most is played without a search.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Sets the search depth, clamped to [`Profile::DEPTHS`].
    pub fn set_depth(&mut self, depth: u32) {
        self.depth = clamp(depth, Self::DEPTHS);
    }

    /// How many of the best points are searched in each position.
    pub fn candidates(&self) -> u32 {
        self.candidates
    }

    /// Sets how many points are searched in each position, clamped to [`Profile::CANDIDATES`].
    pub fn set_candidates(&mut self, candidates: u32) {
        self.candidates = clamp(candidates, Self::CANDIDATES);
    }

    /// The percentage of weight on the AI's own shapes. The rest is on the opponent's, so 50 is even.
    pub fn attack(&self) -> u32 {
        self.attack
    }

    /// Sets the attack percentage, clamped to [`Profile::ATTACK`].
    pub fn set_attack(&mut self, attack: u32) {
        self.attack = clamp(attack, Self::ATTACK);
    }

    /// The settings that are valid but probably unintended.
    pub fn warnings(&self) -> Vec<ProfileWarning> {
        let rows: Vec<Shape> = Shape::ALL.into_iter().filter(|&shape| self.is_on(shape)).collect();
        let out_of_order = rows.array_windows().filter_map(|&[higher, lower]| {
            let is_usual_tie = lower == Shape::WinningFour && self.score(lower) == self.score(higher);
            let descends = self.score(lower) < self.score(higher);
            (!descends && !is_usual_tie).then_some(ProfileWarning::OutOfOrder { higher, lower })
        });
        (!self.prioritises(Shape::Five))
            .then_some(ProfileWarning::IgnoresFours)
            .into_iter()
            .chain(out_of_order)
            .collect()
    }

    /// The highest row that is switched on and fits a stone with these lines.
    pub(super) fn recognise(&self, lines: [Line; 4]) -> Option<Shape> {
        if lines == [Line::Nothing; 4] {
            return None;
        }
        Shape::made_by(lines).find(|&shape| self.is_on(shape))
    }

    /// Whether `shape` is on and no lower row outscores it, so that its threat must be answered first. That holds in
    /// the default profile.
    pub(super) fn prioritises(&self, shape: Shape) -> bool {
        let outscores = |lower: Shape| lower > shape && self.is_on(lower) && self.score(lower) > self.score(shape);
        self.is_on(shape) && self.score(shape) > 0 && !Shape::ALL.into_iter().any(outscores)
    }

    /// Combines the AI's score and the opponent's, each multiplied by its percentage.
    pub(super) fn weigh(&self, own: i64, opponent: i64) -> i64 {
        own * i64::from(self.attack) + opponent * i64::from(100 - self.attack)
    }
}

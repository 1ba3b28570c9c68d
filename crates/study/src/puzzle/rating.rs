//! How hard a puzzle is, computed from what makes people slow: depth, moves that force nothing at once, and
//! plausible moves that fail.

use wuzi_rules::{Point, Position};

use crate::rows::{Row, after, rows_made};

const EASIEST: u32 = 400;
const PER_MOVE: u32 = 160;
/// A three adds difficulty because it leaves the defender a choice, and each reply must be read out.
const PER_THREE: u32 = 80;
const PER_QUIET_MOVE: u32 = 220;
const PER_DECOY: u32 = 5;
const MAX_DECOYS: u32 = 25;
const PER_FALSE_DEFENCE: u32 = 45;
const MAX_FALSE_DEFENCES: u32 = 8;

/// A band of puzzle ratings, ordered from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// A rating below 700.
    Beginner,
    /// A rating from 700 to 999.
    Easy,
    /// A rating from 1000 to 1349.
    Medium,
    /// A rating from 1350 to 1699.
    Hard,
    /// A rating of 1700 or more.
    VeryHard,
}

impl Grade {
    /// Every grade, from the easiest to the hardest.
    pub const ALL: &[Grade] = &[Grade::Beginner, Grade::Easy, Grade::Medium, Grade::Hard, Grade::VeryHard];

    pub(super) fn of(rating: u16) -> Grade {
        match rating {
            ..700 => Grade::Beginner,
            700..1000 => Grade::Easy,
            1000..1350 => Grade::Medium,
            1350..1700 => Grade::Hard,
            1700.. => Grade::VeryHard,
        }
    }
}

pub fn of_attack(start: &Position, solution: &[Point]) -> u16 {
    let (mut position, mut rating) = (start.clone(), EASIEST);
    for &[attack, reply] in solution.as_chunks::<2>().0 {
        let rows = rows_made(&position, attack);
        let is_forced = rows.iter().any(Row::is_four) || position.makes_five(attack, !position.to_move());
        rating += PER_MOVE
            + match (is_forced, rows.is_empty()) {
                (true, _) => 0,
                (false, false) => PER_THREE,
                (false, true) => PER_QUIET_MOVE,
            };
        position = after(&after(&position, attack), reply);
    }
    let decoys = start.legal_moves().filter(|&point| !rows_made(start, point).is_empty()).count() as u32;
    // A plausible wrong move adds more difficulty in a longer puzzle, where it takes longer to refute.
    let depth = (solution.len() as u32).div_ceil(2).min(3);
    (rating + PER_DECOY * depth * decoys.min(MAX_DECOYS)) as u16
}

/// Rates a defence puzzle. `losses` holds how many moves the opponent needs for a five after each wrong move.
pub fn of_defence(position: &Position, losses: &[u32]) -> u16 {
    let (shortest, deepest) = (losses.iter().min().unwrap_or(&1), losses.iter().max().unwrap_or(&1));
    let false_defences = losses.iter().filter(|&moves| moves > shortest).count() as u32;
    let clutter = position.board().stone_count().min(60) as u32;
    let depth = PER_MOVE * (deepest - 1) + PER_THREE * (shortest - 1);
    (EASIEST + depth + PER_FALSE_DEFENCE * false_defences.min(MAX_FALSE_DEFENCES) + clutter) as u16
}

/// A three is harder to see on a diagonal, with a gap, and among more stones.
pub fn of_block(position: &Position, three: &Row) -> u16 {
    let disguises = u32::from(three.is_diagonal()) + u32::from(three.is_gapped());
    (EASIEST + PER_THREE / 2 * (1 + disguises) + PER_DECOY * position.board().stone_count() as u32) as u16
}

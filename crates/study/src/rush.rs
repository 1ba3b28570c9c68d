//! As many puzzles as can be solved in three minutes.

use std::time::Duration;

use crate::{Puzzle, PuzzleId};

/// The rating of the first puzzle, and how much harder each solved one makes the next.
const FIRST_RATING: u16 = 400;
const RATING_STEP: u16 = 30;
/// The next puzzle is drawn from this many that are nearest to the wanted rating.
const NEAREST: usize = 24;

/// One run. The caller keeps the time, and says how each puzzle went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rush {
    seed: u64,
    solved: u32,
    misses: u32,
    used: Vec<PuzzleId>,
}

impl Rush {
    /// How long a run lasts.
    pub const TIME: Duration = Duration::from_secs(180);
    /// This many wrong moves end a run early.
    pub const MAX_MISSES: u32 = 3;

    /// The seed decides the puzzles.
    pub fn new(seed: u64) -> Rush {
        Rush { seed, solved: 0, misses: 0, used: Vec::new() }
    }

    /// A puzzle that this run has not had. They get harder as more are solved.
    pub fn next_puzzle(&mut self) -> &'static Puzzle {
        let wanted = FIRST_RATING.saturating_add(RATING_STEP.saturating_mul(self.solved as u16));
        let mut near: Vec<&Puzzle> = Puzzle::shipped().iter().collect();
        near.sort_by_key(|puzzle| (self.used.contains(&puzzle.id()), puzzle.rating().abs_diff(wanted)));
        let puzzle = near[crate::fingerprint::mix(self.seed ^ self.used.len() as u64) as usize % NEAREST];
        self.used.push(puzzle.id());
        puzzle
    }

    /// Counts a puzzle that was solved, or failed by a wrong move.
    pub fn record(&mut self, is_solved: bool) {
        *(if is_solved { &mut self.solved } else { &mut self.misses }) += 1;
    }

    /// The number of puzzles solved.
    pub fn score(&self) -> u32 {
        self.solved
    }

    /// The number of puzzles failed.
    pub fn misses(&self) -> u32 {
        self.misses
    }

    /// Whether the run is over after this much time.
    pub fn is_over(&self, elapsed: Duration) -> bool {
        elapsed >= Rush::TIME || self.misses >= Rush::MAX_MISSES
    }
}

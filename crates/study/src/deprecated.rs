//! The earlier names of renamed public items, kept so that existing programs still compile.

use wuzi_rules::Position;

#[deprecated(note = "renamed to `AnalysisCache`")]
pub use crate::AnalysisCache as AnalysisMemory;
#[deprecated(note = "renamed to `ProofCursor`")]
pub use crate::ProofCursor as Walk;
#[deprecated(note = "renamed to `PuzzleCounts`")]
pub use crate::PuzzleCounts as Counts;
#[deprecated(note = "renamed to `WinMethod`")]
pub use crate::WinMethod as Means;
#[deprecated(note = "renamed to `WrongAnswer`")]
pub use crate::WrongAnswer as Slip;
use crate::{AnalysisCache, Assessment, Progress, ProvenWin, Puzzle, WinMethod};

impl AnalysisCache {
    /// The earlier name of [`Self::insert`].
    #[deprecated(note = "renamed to `insert`")]
    pub fn remember(&mut self, position: &Position, assessment: Assessment) {
        self.insert(position, assessment);
    }
}

impl ProvenWin {
    /// The earlier name of [`Self::method`].
    #[deprecated(note = "renamed to `method`")]
    pub fn means(&self) -> WinMethod {
        self.method()
    }
}

impl Puzzle {
    /// The earlier name of [`Self::MAX_MOVES`].
    #[deprecated(note = "renamed to `MAX_MOVES`")]
    pub const MOST_MOVES: u32 = Self::MAX_MOVES;
}

impl Progress {
    /// The earlier name of [`Self::MAX_OWN_PUZZLES`].
    #[deprecated(note = "renamed to `MAX_OWN_PUZZLES`")]
    pub const MOST_OWN: usize = Self::MAX_OWN_PUZZLES;
}

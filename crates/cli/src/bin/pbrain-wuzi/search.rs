//! The kinds of search that end in a move.

use wuzi_engine::{Analysis, BalanceGoal, Engine, Request};
use wuzi_rules::Point;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    /// This many best moves.
    Best(usize),
    Balance(BalanceGoal),
    DefenceScan,
}

impl Search {
    /// How many moves of the first variation the brain plays.
    pub fn moves_played(self) -> usize {
        if let Search::Balance(goal) = self { goal.moves.count() } else { 1 }
    }

    /// Searches without the `blocked` lines. Balancing and the scan heed only those of one move.
    pub fn run(
        self,
        engine: &mut Engine,
        mut request: Request,
        blocked: &[Vec<Point>],
        report: impl FnMut(&Analysis),
    ) -> Analysis {
        request.blocked = blocked.iter().filter(|line| line.len() == 1).map(|line| line[0]).collect();
        match self {
            Search::Best(count) => {
                request.variations = count;
                engine.search_avoiding(&request, blocked, report)
            }
            Search::Balance(goal) => engine.balance(&request, goal, report),
            Search::DefenceScan => engine.scan_defences(&request, report),
        }
    }
}

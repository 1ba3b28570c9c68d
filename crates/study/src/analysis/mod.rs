//! Continuous analysis of one position.

mod cache;
mod hints;

use std::{cmp::Reverse, collections::HashMap};

pub use cache::AnalysisCache;
pub use hints::{hint, threat};
use wuzi_engine::{Analysis, Attack, Engine, Limits, Options, Request, Score, StopFlag, Variation};
use wuzi_rules::{Point, Position};

use crate::{
    Chances, Forced, NoAnswer, ProvenWin,
    evaluation::{prove, winners_moves},
    proof::{SolverBudget, find, within},
    rows::after,
    win_rate,
};

const CANDIDATES: usize = 5;
/// An analysis ends after this many nodes: about half a minute of one core, after which the order of moves seldom
/// changes.
const MAX_NODES: u64 = 30_000_000;
const MAX_DEPTH: u32 = 30;
/// A table four times as large searches hardly deeper within [`MAX_NODES`].
const TABLE_BYTES: usize = 16 << 20;
const PROOF_BUDGET: SolverBudget = SolverBudget { to_find: 150_000, to_shorten: 20_000 };
/// The depth from which the solver is asked about a position that looks won, once.
const SOLVER_DEPTH: u32 = 8;

/// A move, its player's chances after it, and the expected line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// Where the move is played.
    pub point: Point,
    /// The chances of the move's player. The length of a forced win includes this move.
    pub chances: Chances,
    /// The expected line, which begins with the move.
    pub line: Vec<Point>,
}

/// One report of an analysis: the best moves so far.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// Up to five moves, best first. The list is empty only where there is no legal move.
    pub candidates: Vec<Candidate>,
    /// The last depth that was searched in full.
    pub depth: u32,
    /// Whether the analysis ran to its end, so that there is no need to start it again.
    pub is_final: bool,
}

impl Assessment {
    /// The chances of the side to move, which are those of its best candidate.
    pub fn chances(&self) -> Option<Chances> {
        self.candidates.first().map(|best| best.chances)
    }
}

/// Searches on one thread, reporting after each depth and each proof. The last report is the final one, unless it is
/// stopped.
pub fn analyse(position: &Position, stop: &StopFlag, mut report: impl FnMut(Assessment)) -> Result<(), NoAnswer> {
    NoAnswer::if_over(position)?;
    let mut request = Request::new(position.clone(), Limits::nodes(MAX_NODES));
    (request.limits.depth, request.variations, request.stop) = (Some(MAX_DEPTH), CANDIDATES, stop.clone());
    let mut proofs = Proofs { position, stop, tried: HashMap::new(), proven: Vec::new(), has_asked_solver: false };
    // The last full depth is kept, because the search's result may be of an unfinished depth, whose scores cannot be
    // compared.
    let mut last: Option<Analysis> = None;
    let mut engine = Engine::new(Options::default().with_table_bytes(TABLE_BYTES));
    let unfinished = engine.search_reporting(&request, |analysis| {
        report(proofs.assess(analysis));
        if proofs.extend(analysis) {
            report(proofs.assess(analysis));
        }
        last = Some(analysis.clone());
    });
    NoAnswer::if_stopped(stop)?;
    report(Assessment { is_final: true, ..proofs.assess(&last.unwrap_or(unfinished)) });
    Ok(())
}

/// The proofs found during an analysis. The search prunes, so its forced results are shown as such only once they are
/// proved.
struct Proofs<'a> {
    position: &'a Position,
    stop: &'a StopFlag,
    /// The score for which each move's proof was last sought.
    tried: HashMap<Point, Score>,
    proven: Vec<Candidate>,
    has_asked_solver: bool,
}

impl Proofs<'_> {
    /// Tries to prove the analysis's forced results, and returns whether anything new was proved.
    fn extend(&mut self, analysis: &Analysis) -> bool {
        let mut newly_proven = Vec::new();
        for (rank, variation) in analysis.variations.iter().enumerate() {
            let (point, score) = (variation.moves[0], variation.score);
            let is_forced = score.win_in().or(score.loss_in()).is_some();
            if is_forced && self.tried.insert(point, score) != Some(score) {
                newly_proven.extend(self.prove_move(point, score));
            }
            let has_win = self.proven.iter().chain(&newly_proven).any(|known| known.chances.win_rate == 1.0);
            if rank == 0 && !has_win && !self.has_asked_solver && (is_forced || analysis.depth >= SOLVER_DEPTH) {
                self.has_asked_solver = true;
                newly_proven.extend(prove(self.position, score, self.stop).as_ref().map(Candidate::winning));
            }
        }
        let has_new_proofs = !newly_proven.is_empty();
        for candidate in newly_proven {
            match self.proven.iter_mut().find(|known| known.point == candidate.point) {
                Some(known) if candidate.line.len() < known.line.len() => *known = candidate,
                Some(_) => {}
                None => self.proven.push(candidate),
            }
        }
        has_new_proofs
    }

    fn prove_move(&self, point: Point, score: Score) -> Option<Candidate> {
        if self.position.makes_five(point, self.position.to_move()) {
            return Some(Candidate { point, chances: Chances::proven(Forced::WinIn(1)), line: vec![point] });
        }
        if let Some(plies) = score.win_in() {
            let win = within(self.position, Some(point), winners_moves(plies), PROOF_BUDGET, self.stop)?;
            return Some(Candidate::winning(&win));
        }
        let win = find(&after(self.position, point), Attack::Threats, PROOF_BUDGET, self.stop).found()?;
        let line = [vec![point], win.line()].concat();
        Some(Candidate { point, chances: Chances::proven(Forced::LossIn(win.moves())), line })
    }

    fn assess(&self, analysis: &Analysis) -> Assessment {
        let is_listed = |point| analysis.variations.iter().any(|variation| variation.moves[0] == point);
        let candidate = |variation: &Variation| {
            let point = variation.moves[0];
            self.proven.iter().find(|known| known.point == point).cloned().unwrap_or_else(|| Candidate {
                point,
                chances: Chances::estimated(win_rate(variation.score)),
                line: variation.moves.clone(),
            })
        };
        let other_wins = self.proven.iter().filter(|known| known.chances.win_rate == 1.0 && !is_listed(known.point));
        let mut candidates: Vec<Candidate> =
            analysis.variations.iter().map(candidate).chain(other_wins.cloned()).collect();
        candidates.sort_by_key(|candidate| match candidate.chances.forced {
            Some(Forced::WinIn(moves)) => (0, Reverse(u32::MAX - moves)),
            None => (1, Reverse(0)),
            Some(Forced::LossIn(moves)) => (2, Reverse(moves)),
        });
        candidates.truncate(CANDIDATES);
        Assessment { candidates, depth: analysis.depth, is_final: false }
    }
}

impl Candidate {
    fn winning(win: &ProvenWin) -> Candidate {
        Candidate { point: win.first_move(), chances: Chances::proven(Forced::WinIn(win.moves())), line: win.line() }
    }
}

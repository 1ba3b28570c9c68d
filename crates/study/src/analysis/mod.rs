//! Continuous analysis of one position.

mod cache;
mod hints;

use std::{cmp::Reverse, collections::HashMap};

pub use cache::AnalysisCache;
pub use hints::{hint, threat};
use wuzi_engine::{Analysis, Attack, Engine, Limits, Options, Request, Score, StopFlag, Variation};
use wuzi_rules::{Point, Position, equivalent_points};

use crate::{
    Chances, Forced, NoAnswer, ProvenWin, WinSearch,
    evaluation::{prove, winners_moves},
    find_forced_win,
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
    /// Up to five moves, best first, of which none is a mirror image of another. The list is empty only where there is no legal move.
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

    /// Puts a win at the head of the list, unless one that is as quick is there, so that one length is shown.
    pub fn learn(&mut self, win: &ProvenWin) {
        if !matches!(self.chances().and_then(|best| best.forced), Some(Forced::WinIn(moves)) if moves <= win.moves()) {
            let images = equivalent_points(win.position().board(), win.first_move());
            self.candidates.retain(|candidate| !images.contains(&candidate.point));
            self.candidates.insert(0, Candidate::winning(win));
            self.candidates.truncate(CANDIDATES);
        }
    }
}

/// The legal moves, with one for each set of mirror images.
pub(crate) fn distinct_moves(position: &Position) -> Vec<Point> {
    let is_first = |&point: &Point| equivalent_points(position.board(), point).into_iter().all(|image| image >= point);
    position.legal_moves().filter(is_first).collect()
}

/// As [`find_forced_win`], but it never gives a longer win than one that `known` has.
pub fn find_shortest_win(
    position: &Position,
    known: Option<&Assessment>,
    stop: &StopFlag,
) -> Result<WinSearch, NoAnswer> {
    let proved_again = known.and_then(|known| known.candidates.first()).and_then(|best| {
        let Some(Forced::WinIn(moves)) = best.chances.forced else { return None };
        within(
            position,
            Some(best.point),
            moves,
            SolverBudget { to_find: 10 * PROOF_BUDGET.to_find, ..PROOF_BUDGET },
            stop,
        )
    });
    Ok(match (find_forced_win(position, stop)?, proved_again) {
        (WinSearch::Found(found), Some(again)) if found.moves() <= again.moves() => WinSearch::Found(found),
        (_, Some(again)) => WinSearch::Found(again.into()),
        (search, None) => search,
    })
}

/// Searches on one thread, reporting after each depth and each proof. The last report is the final one, unless it is
/// stopped.
pub fn analyse(position: &Position, stop: &StopFlag, mut report: impl FnMut(Assessment)) -> Result<(), NoAnswer> {
    NoAnswer::if_over(position)?;
    search(position, MAX_NODES, stop, &mut report)
}

/// As [`analyse`], but it ends after this many nodes and gives only the last report.
pub fn assess(position: &Position, nodes: u64, stop: &StopFlag) -> Result<Assessment, NoAnswer> {
    NoAnswer::if_over(position)?;
    let mut last = None;
    search(position, nodes, stop, &mut |assessment| last = Some(assessment))?;
    last.ok_or(NoAnswer::Stopped)
}

fn search(
    position: &Position,
    nodes: u64,
    stop: &StopFlag,
    report: &mut impl FnMut(Assessment),
) -> Result<(), NoAnswer> {
    let mut request = Request::new(position.clone(), Limits::nodes(nodes));
    request.only = Some(distinct_moves(position)).filter(|distinct| distinct.len() < position.legal_moves().count());
    (request.limits.depth, request.variations, request.stop) = (Some(MAX_DEPTH), CANDIDATES, stop.clone());
    let mut proofs = Proofs { position, stop, tried: HashMap::new(), proven: Vec::new(), has_asked_solver: false };
    // The last full depth is kept, because the search's result may be of an unfinished depth, whose scores cannot be
    // compared.
    let mut last: Option<Analysis> = None;
    let mut engine =
        Engine::new(Options::default().with_table_bytes(TABLE_BYTES.min((16 * nodes as usize).next_power_of_two())));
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
        let images = |point| equivalent_points(self.position.board(), point);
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
        // The solver may have proved a listed move's mirror image.
        let mut seen = Vec::new();
        candidates.retain(|candidate| {
            let is_new = !seen.contains(&candidate.point);
            seen.extend(images(candidate.point));
            is_new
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

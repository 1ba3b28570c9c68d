//! Continuous analysis of one position.

mod cache;
mod candidate;
mod desk;
mod hints;
mod proofs;
mod verdict;

pub use cache::AnalysisCache;
pub use candidate::Candidate;
pub use desk::{AnalysisRequest, Goal, PLAYABLE, Report};
pub use hints::{hint, threat};
pub use verdict::prove_remaining;
use wuzi_engine::{Analysis, Engine, Limits, Options, Request, StopFlag};
use wuzi_rules::{Point, Position, equivalent_points};

use self::proofs::{PROOF_BUDGET, Proofs};
use crate::{
    Chances, Forced, NoAnswer, ProvenWin, WinSearch, find_forced_win,
    proof::{SolverBudget, within},
};

const CANDIDATES: usize = 5;
/// An analysis ends after this many nodes: about half a minute of one core, after which the order of moves seldom
/// changes.
const MAX_NODES: u64 = 30_000_000;
const MAX_DEPTH: u32 = 30;
/// A table four times as large searches hardly deeper within [`MAX_NODES`].
const TABLE_BYTES: usize = 16 << 20;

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
    let mut proofs = Proofs::new(position, stop);
    let assess = |proofs: &Proofs, analysis: &Analysis| Assessment {
        candidates: proofs.candidates(analysis, CANDIDATES),
        depth: analysis.depth,
        is_final: false,
    };
    // The last full depth is kept, because the search's result may be of an unfinished depth, whose scores cannot be
    // compared.
    let mut last: Option<Analysis> = None;
    let mut engine =
        Engine::new(Options::default().with_table_bytes(TABLE_BYTES.min((16 * nodes as usize).next_power_of_two())));
    let unfinished = engine.search_reporting(&request, |analysis| {
        report(assess(&proofs, analysis));
        if proofs.extend(analysis) {
            report(assess(&proofs, analysis));
        }
        last = Some(analysis.clone());
    });
    NoAnswer::if_stopped(stop)?;
    report(Assessment { is_final: true, ..assess(&proofs, &last.unwrap_or(unfinished)) });
    Ok(())
}

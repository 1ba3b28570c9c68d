//! Analysis with the caller's own engine and limits, for the study desk and the command line.

use std::time::Duration;

use wuzi_engine::{Analysis, Attack, BalanceGoal, BalanceMoves, Engine, Limits, NodeCounter, Request, StopFlag};
use wuzi_rules::{Board, Point, Position, equivalent_offers, equivalent_points};

use super::{Candidate, proofs::Proofs, verdict};
use crate::{Forced, NoAnswer};

/// A fifth move counts as playable from this win rate up.
pub const PLAYABLE: f32 = 0.45;
/// Every fifth move is searched to this depth, and only the best [`DEEP_FIFTHS`] further.
const FIFTHS_DEPTH: u32 = 4;
const DEEP_FIFTHS: usize = 14;

/// What an analysis is to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The best moves.
    #[default]
    BestMoves,
    /// How every move fares.
    Defences,
    /// The one or two moves that make the position most even.
    Balance(BalanceMoves),
    /// How every move fares, where moves that Renju counts as one offer are one.
    Fifths,
}

/// A position to analyse, and how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AnalysisRequest {
    /// The position, which is analysed for its side to move.
    pub position: Position,
    /// What to find.
    pub goal: Goal,
    /// How many of the best or most even moves are wanted.
    pub lines: usize,
    /// The only moves to search, unless it is empty.
    pub only: Vec<Point>,
    /// Moves to leave out, with their mirror images.
    pub excluded: Vec<Point>,
    /// Moves whose results are proved already. They are listed without being searched.
    pub proven: Vec<Candidate>,
    /// The points that [`Goal::Fifths`] takes off Black's scores under the Renju rule, where the search overrates Black
    /// in the opening.
    pub black_bias: i32,
    /// Without any limit it runs until it is stopped or all is decided.
    pub limits: Limits,
    /// Raising it ends the analysis with what it has found so far.
    pub stop: StopFlag,
    /// Is kept up to date between reports.
    pub node_counter: NodeCounter,
}

/// What an analysis has found so far.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The moves, best first, or under [`Goal::Balance`] most even first. None is a mirror image of another.
    pub candidates: Vec<Candidate>,
    /// Every move whose result is proved, whether it is listed or not.
    pub proven: Vec<Candidate>,
    /// The last depth that was searched in full.
    pub depth: u32,
    /// The nodes up to that depth.
    pub nodes: u64,
    /// The time up to that depth.
    pub elapsed: Duration,
}

impl Report {
    /// The position's proven result for the side to move. A loss needs a proof for each legal move.
    pub fn verdict(&self, position: &Position) -> Option<Forced> {
        verdict::of(position, &self.proven)
    }

    /// How many of the listed moves are at least [`PLAYABLE`].
    pub fn playable(&self) -> usize {
        self.candidates.iter().filter(|candidate| candidate.chances.win_rate >= PLAYABLE).count()
    }
}

impl AnalysisRequest {
    /// A request for the five best moves, without a limit.
    pub fn new(position: Position) -> AnalysisRequest {
        AnalysisRequest {
            position,
            goal: Goal::BestMoves,
            lines: 5,
            only: Vec::new(),
            excluded: Vec::new(),
            proven: Vec::new(),
            black_bias: 0,
            limits: Limits::default(),
            stop: StopFlag::default(),
            node_counter: NodeCounter::default(),
        }
    }

    /// Whether some moves are left out.
    pub fn is_restricted(&self) -> bool {
        !self.only.is_empty() || !self.excluded.is_empty()
    }

    /// The moves to analyse, with one for each set of mirror images.
    pub fn allowed_moves(&self) -> Vec<Point> {
        let images: fn(&Board, Point) -> Vec<Point> =
            if self.goal == Goal::Fifths { equivalent_offers } else { equivalent_points };
        let (board, center) = (self.position.board(), self.position.size().center());
        let mut moves: Vec<Point> = self.position.legal_moves().collect();
        moves.retain(|point| self.only.is_empty() || self.only.contains(point));
        // Of mirror images the one towards the upper right is kept, as in books.
        moves.sort_by_key(|point| (point.distance(center), -point.row(), -point.column()));
        let mut seen: Vec<Point> = self.excluded.iter().flat_map(|&point| images(board, point)).collect();
        moves.retain(|&point| {
            let is_new = !seen.contains(&point);
            seen.extend(images(board, point));
            is_new
        });
        moves
    }

    /// Analyses, and calls `report` after each depth and each proof. The result is the last report.
    pub fn run(&self, engine: &mut Engine, mut report: impl FnMut(&Report)) -> Result<Report, NoAnswer> {
        NoAnswer::if_over(&self.position)?;
        let allowed = self.allowed_moves();
        let mut proofs = Proofs::new(&self.position, &self.stop).among(allowed.clone(), &self.proven);
        let is_balance = matches!(self.goal, Goal::Balance(_));
        let open: Vec<Point> = allowed.into_iter().filter(|&point| is_balance || !proofs.has(point)).collect();

        let mut request = Request::new(self.position.clone(), self.limits);
        request.blocked = self.position.legal_moves().filter(|point| !open.contains(point)).collect();
        request.only = (!self.only.is_empty()).then_some(open);
        (request.variations, request.stop) = (self.lines.max(1), self.stop.clone());
        (request.node_counter, request.deepens_only_move) = (Some(self.node_counter.clone()), true);
        let last = match self.goal {
            Goal::BestMoves => self.best_moves(engine, &request, &mut proofs, &mut report),
            Goal::Defences => {
                let scan = engine.scan_defences(&request, |analysis| {
                    proofs.prove_losses(analysis, Attack::Fours);
                    report(&proofs.report(analysis, usize::MAX));
                });
                proofs.report(&scan, usize::MAX)
            }
            Goal::Balance(moves) => {
                // The second stone of a pair may lie on a mirror image of an allowed first one.
                request.blocked.retain(|point| self.excluded.contains(point));
                let goal = BalanceGoal::new(moves, 0);
                unproved(&engine.balance(&request, goal, |analysis| report(&unproved(analysis))))
            }
            Goal::Fifths => {
                self.corrected(fifths(engine, request, &proofs, &mut |found| report(&self.corrected(found.clone()))))
            }
        };
        report(&last);
        Ok(last)
    }

    fn corrected(&self, mut report: Report) -> Report {
        if self.position.rule().restricts(self.position.to_move()) {
            for candidate in &mut report.candidates {
                candidate.chances = candidate.chances.lessened(self.black_bias);
            }
        }
        report
    }

    fn best_moves(
        &self,
        engine: &mut Engine,
        request: &Request,
        proofs: &mut Proofs,
        report: &mut impl FnMut(&Report),
    ) -> Report {
        let lines = request.variations;
        // The scores of an unfinished depth cannot be compared, so the last full one is kept.
        let mut full: Option<Analysis> = None;
        let unfinished = engine.search_reporting(request, |analysis| {
            report(&proofs.report(analysis, lines));
            if proofs.extend(analysis) {
                report(&proofs.report(analysis, lines));
            }
            full = Some(analysis.clone());
        });
        let last = full.unwrap_or(unfinished);
        proofs.settle(&last);
        proofs.report(&last, lines)
    }
}

fn unproved(analysis: &Analysis) -> Report {
    let candidates = analysis.variations.iter().map(Candidate::estimated).collect();
    Report { candidates, proven: Vec::new(), depth: analysis.depth, nodes: analysis.nodes, elapsed: analysis.elapsed }
}

/// Scans all the moves briefly, and then deepens the best. The rest follow in the scan's order.
fn fifths(engine: &mut Engine, mut request: Request, proofs: &Proofs, report: &mut impl FnMut(&Report)) -> Report {
    let limits = request.limits;
    request.limits.depth = Some(limits.depth.map_or(FIFTHS_DEPTH, |depth| depth.min(FIFTHS_DEPTH)));
    let scan = engine.scan_defences(&request, |analysis| report(&proofs.report(analysis, usize::MAX)));
    let mut last = proofs.report(&scan, usize::MAX);

    (request.only, request.limits, request.variations) = (Some(request.allowed_moves().collect()), limits, DEEP_FIFTHS);
    engine.search_reporting(&request, |analysis| {
        let Some(worst) = analysis.variations.last().filter(|_| analysis.depth > scan.depth) else { return };
        let (mut all, ceiling) = (analysis.clone(), worst.score);
        for mut other in scan.variations.iter().cloned() {
            other.score = other.score.min(ceiling);
            if analysis.variations.iter().all(|deep| deep.moves[0] != other.moves[0]) {
                all.variations.push(other);
            }
        }
        last = proofs.report(&all, usize::MAX);
        report(&last);
    });
    last
}

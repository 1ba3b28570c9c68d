//! The coach's standard evaluation of a position. It depends on nothing but the position, so a review is repeatable and
//! never faults a move that it would itself suggest.

use wuzi_engine::{Attack, Engine, Limits, Options, Request, Score, StopFlag, Variation};
use wuzi_rules::{Point, Position};

use crate::{
    ProvenWin,
    proof::{SolverBudget, find, within},
    win_rate,
};

const SEARCH_NODES: u64 = 120_000;
const TABLE_BYTES: usize = 4 << 20;
const VCF_BUDGET: SolverBudget = SolverBudget { to_find: 20_000, to_shorten: 20_000 };
/// The solver's budget for a position that only scores well.
const PROMISING_BUDGET: SolverBudget = SolverBudget { to_find: 25_000, to_shorten: 20_000 };
/// The solver's budget for a position in which the search has found a forced win.
const FORCED_WIN_BUDGET: SolverBudget = SolverBudget { to_find: 100_000, to_shorten: 20_000 };
/// The solver is tried only from this score up.
const PROMISING_SCORE: i32 = 300;

/// The evaluation of a position, for the side to move.
#[derive(Clone, Debug)]
pub struct Evaluation {
    pub win_rate: f32,
    /// The expected line. It is empty where there is no move to make.
    pub line: Vec<Point>,
    pub win: Option<ProvenWin>,
    /// How many moves the opponent needs for a five, according to the search alone and without a proof.
    pub lost_in: Option<u32>,
}

impl Evaluation {
    pub fn at(position: &Position, stop: &StopFlag) -> Evaluation {
        let no_move = |win_rate| Evaluation { win_rate, line: Vec::new(), win: None, lost_in: None };
        if let Some(outcome) = position.outcome() {
            return no_move(outcome.winner().map_or(0.5, |winner| f32::from(winner == position.to_move())));
        }
        if let Some(win) = find(position, Attack::Fours, VCF_BUDGET, stop).found() {
            return Evaluation::won(win);
        }
        let Some(Variation { score, moves: line, .. }) = search(position, SEARCH_NODES, stop) else {
            return no_move(0.5);
        };
        let lost_in = score.loss_in().map(winners_moves);
        // A five that cannot be stopped needs no proof.
        let win_rate = if lost_in == Some(1) { 0.0 } else { win_rate(score) };
        prove(position, score, stop).map_or(Evaluation { win_rate, line, win: None, lost_in }, Evaluation::won)
    }

    fn won(win: ProvenWin) -> Evaluation {
        Evaluation { win_rate: 1.0, line: win.line(), win: Some(win), lost_in: None }
    }

    pub fn best(&self) -> Option<Point> {
        self.line.first().copied()
    }
}

pub fn winners_moves(plies: u32) -> u32 {
    plies.div_ceil(2)
}

pub fn search(position: &Position, nodes: u64, stop: &StopFlag) -> Option<Variation> {
    let mut request = Request::new(position.clone(), Limits::nodes(nodes));
    request.stop = stop.clone();
    Engine::new(Options::default().with_table_bytes(TABLE_BYTES)).search(&request).variations.into_iter().next()
}

/// Looks for a checked win for the side to move, with a budget that depends on how promising its score is.
pub fn prove(position: &Position, score: Score, stop: &StopFlag) -> Option<ProvenWin> {
    match score.win_in() {
        Some(plies) => find(position, Attack::Threats, FORCED_WIN_BUDGET, stop)
            .found()
            .or_else(|| within(position, None, winners_moves(plies), FORCED_WIN_BUDGET, stop)),
        None if score.points() >= PROMISING_SCORE => find(position, Attack::Threats, PROMISING_BUDGET, stop).found(),
        None => None,
    }
}

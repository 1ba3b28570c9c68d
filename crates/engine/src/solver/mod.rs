//! Proofs of forced wins: by fours alone (VCF), or by any threats (VCT).

mod bounded;
mod countdown;
mod defences;
mod expand;
mod extract;
mod fours;
mod guide;
mod meter;
mod numbers;
mod threats;

use std::time::Duration;

use wuzi_rules::{Point, Position, Proof};

pub use self::bounded::{BoundedProblem, BoundedSolution, solve_within};
use self::{
    fours::{Breadth, Fours, Run},
    meter::Meter,
    numbers::Scope,
    threats::ThreatSearch,
};
use crate::{
    Limits, StopFlag,
    board::Board,
    eval::{Evaluator, Instructions, model::Model},
};

/// The moves that the attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attack {
    Fours,
    /// Fours, and any move after which a win by fours is threatened. Where those are slow to settle the question, or
    /// win only at length, a proof may also hold quiet moves that the alpha-beta search has found.
    Threats,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    /// The side to move attacks.
    pub position: Position,
    pub attack: Attack,
    /// Only the move time and the nodes apply.
    pub limits: Limits,
    /// The most nodes, within those limits, for going on from the first win to a shorter one by threats.
    pub nodes_to_shorten: u64,
    pub stop: StopFlag,
}

impl Problem {
    pub fn new(position: Position, attack: Attack, limits: Limits) -> Problem {
        Problem { position, attack, limits, nodes_to_shorten: NODES_TO_SHORTEN, stop: StopFlag::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Win(ForcedWin),
    /// Every attack of that kind was tried, and fails.
    NoWin,
    /// A limit was reached first.
    Unknown,
}

impl Finding {
    fn win(self) -> Option<ForcedWin> {
        if let Finding::Win(win) = self { Some(win) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForcedWin {
    /// Call [`Proof::check`] before showing it to anyone.
    pub proof: Proof,
    /// Both sides' moves against the defence that lasts longest, up to and including the five.
    pub line: Vec<Point>,
    /// Whether it is a win by fours, and none is shorter.
    pub is_shortest_by_fours: bool,
    /// When the first proof was found.
    pub found_after: Duration,
}

impl ForcedWin {
    /// The attacker's moves in the line, counting the five.
    fn moves(&self) -> u8 {
        self.line.len().div_ceil(2) as u8
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    pub finding: Finding,
    pub nodes: u64,
    pub elapsed: Duration,
}

/// The moves of the shortest win that can begin with something other than a four.
const SHORTEST_BY_THREES: u8 = 3;
/// The fours that are tried for a plain win by fours before threats get their turn.
const FOURS_BEFORE_THREATS: u64 = 20_000;
const NODES_TO_SHORTEN: u64 = 200_000;

pub fn solve(problem: &Problem) -> Solution {
    let mut board = Board::new(&problem.position, &[]);
    let mut meter = Meter::new(problem.limits, problem.stop.clone());
    let mut finding = by_fours(problem, &mut board, &mut meter);
    if problem.attack == Attack::Threats {
        let mut evaluator = Evaluator::new(Model::built_in(board.rule()), Instructions::detect());
        let mut search = ThreatSearch::new(problem, &mut board, &mut evaluator);
        if !matches!(finding, Finding::Win(_)) {
            finding = search.find(&mut meter);
        }
        if let Finding::Win(win) = finding {
            finding = Finding::Win(search.shorten(&mut meter, win));
        }
    }
    Solution { finding, nodes: meter.nodes, elapsed: meter.elapsed() }
}

/// For the search: the line of a win by likely threats, with no effort spent on showing that there is none.
pub(crate) fn likely_win(problem: &Problem, evaluator: &mut Evaluator) -> Option<Vec<Point>> {
    let (mut board, mut meter) = (Board::new(&problem.position, &[]), Meter::new(problem.limits, problem.stop.clone()));
    let finding =
        ThreatSearch::new(problem, &mut board, evaluator).prove(&mut meter, Scope::any_length(Breadth::Likely));
    finding.win().map(|win| win.line)
}

fn by_fours(problem: &Problem, board: &mut Board, meter: &mut Meter) -> Finding {
    let mut fours = Fours::new(Breadth::Every);
    let budget = if problem.attack == Attack::Fours { u64::MAX } else { FOURS_BEFORE_THREATS };
    let mut search = |board: &mut Board, meter: &mut Meter, most| fours.search(board, meter, most, budget);
    let mut best = match search(board, meter, Fours::ANY_LENGTH) {
        Run::Wins(line) => line,
        Run::Fails => return Finding::NoWin,
        Run::Unfinished => return Finding::Unknown,
    };
    let found_after = meter.elapsed();
    let is_shortest_by_fours = loop {
        if best.len() <= 1 {
            break true;
        }
        match search(board, meter, best.len() as u8 - 1) {
            Run::Wins(shorter) => best = shorter,
            ended => break ended == Run::Fails,
        }
    };
    let proof = extract::proof_of_fours(board, &best);
    let line = extract::longest_defence(&proof, &problem.position);
    Finding::Win(ForcedWin { proof, line, is_shortest_by_fours, found_after })
}

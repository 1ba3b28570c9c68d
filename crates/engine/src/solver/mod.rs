//! Proofs of forced wins: by fours alone (VCF), or by any threats (VCT).

mod bounded;
mod defences;
mod depth_limited;
mod expand;
mod extract;
mod fours;
mod guide;
mod limiter;
mod proof_numbers;
mod threats;

use std::time::Duration;

use wuzi_rules::{Point, Position, Proof};

pub use self::bounded::{BoundedProblem, BoundedSolution, solve_within};
use self::{
    fours::{Breadth, Fours, Run},
    limiter::WorkLimiter,
    proof_numbers::Scope,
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
    /// Continuous fours only (VCF).
    Fours,
    /// Fours, and any move after which a win by fours is threatened (VCT). Where those are slow to settle the question,
    /// or win only at length, a proof may also hold quiet moves that the alpha-beta search has found.
    Threats,
}

/// The input of [`solve`]: does the side to move have a forced win of any length?
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    /// The position, in which the side to move attacks.
    pub position: Position,
    /// The moves that the attacker may use.
    pub attack: Attack,
    /// When the solver gives up. Only the move time and the nodes apply.
    pub limits: Limits,
    /// The most nodes, within those limits, for going on from the first win to a shorter one by threats.
    pub nodes_to_shorten: u64,
    /// Raising it ends the search.
    pub stop: StopFlag,
}

impl Problem {
    /// A problem with the default budget for shortening a win.
    pub fn new(position: Position, attack: Attack, limits: Limits) -> Problem {
        Problem { position, attack, limits, nodes_to_shorten: NODES_TO_SHORTEN, stop: StopFlag::default() }
    }
}

/// Whether the solver found a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The attacker has this win.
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

/// A win that the solver has found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ForcedWin {
    /// The attacker's answer to every defence. Call [`Proof::check`] before showing it to anyone.
    pub proof: Proof,
    /// Both sides' moves against the defence that lasts longest, up to and including the five.
    pub line: Vec<Point>,
    /// Whether it is a win by fours, and none is shorter.
    pub is_shortest_by_fours: bool,
    /// How long the solver took to find the first proof, before shortening it.
    pub found_after: Duration,
}

impl ForcedWin {
    /// The attacker's moves in the line, counting the five.
    fn moves(&self) -> u8 {
        self.line.len().div_ceil(2) as u8
    }
}

/// The result of [`solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether there is a win.
    pub finding: Finding,
    /// The nodes that were searched, including those for shortening.
    pub nodes: u64,
    /// The time that the whole search took.
    pub elapsed: Duration,
}

/// How many moves the shortest win takes that begins with something other than a four.
const SHORTEST_BY_THREES: u8 = 3;
/// The fours that are tried for a plain win by fours before threats get their turn.
const FOURS_BEFORE_THREATS: u64 = 20_000;
const NODES_TO_SHORTEN: u64 = 200_000;

/// Looks for a forced win for the side to move, and then for a shorter one. It blocks until it is done or reaches a
/// limit.
pub fn solve(problem: &Problem) -> Solution {
    let mut board = Board::new(&problem.position, &[]);
    let mut limiter = WorkLimiter::new(problem.limits, problem.stop.clone());
    let mut finding = by_fours(problem, &mut board, &mut limiter);
    if problem.attack == Attack::Threats {
        let mut evaluator = Evaluator::new(Model::built_in(board.rule()), Instructions::detect());
        let mut search = ThreatSearch::new(problem, &mut board, &mut evaluator);
        if !matches!(finding, Finding::Win(_)) {
            finding = search.find(&mut limiter);
        }
        if let Finding::Win(win) = finding {
            finding = Finding::Win(search.shorten(&mut limiter, win));
        }
    }
    Solution { finding, nodes: limiter.nodes, elapsed: limiter.elapsed() }
}

/// The line of a win by likely threats, for the alpha-beta search. No effort is spent on showing that there is none.
pub(crate) fn likely_win(problem: &Problem, evaluator: &mut Evaluator) -> Option<Vec<Point>> {
    let (mut board, mut limiter) =
        (Board::new(&problem.position, &[]), WorkLimiter::new(problem.limits, problem.stop.clone()));
    let finding =
        ThreatSearch::new(problem, &mut board, evaluator).prove(&mut limiter, Scope::any_length(Breadth::Likely));
    finding.win().map(|win| win.line)
}

fn by_fours(problem: &Problem, board: &mut Board, limiter: &mut WorkLimiter) -> Finding {
    let mut fours = Fours::new(Breadth::Every);
    let budget = if problem.attack == Attack::Fours { u64::MAX } else { FOURS_BEFORE_THREATS };
    let mut search = |board: &mut Board, limiter: &mut WorkLimiter, most| fours.search(board, limiter, most, budget);
    let mut best = match search(board, limiter, Fours::ANY_LENGTH) {
        Run::Wins(line) => line,
        Run::Fails => return Finding::NoWin,
        Run::Unfinished => return Finding::Unknown,
    };
    let found_after = limiter.elapsed();
    let is_shortest_by_fours = loop {
        if best.len() <= 1 {
            break true;
        }
        match search(board, limiter, best.len() as u8 - 1) {
            Run::Wins(shorter) => best = shorter,
            ended => break ended == Run::Fails,
        }
    };
    let proof = extract::proof_of_fours(board, &best);
    let line = extract::longest_defence(&proof, &problem.position);
    Finding::Win(ForcedWin { proof, line, is_shortest_by_fours, found_after })
}

//! Proofs of forced wins: by fours alone (VCF), or by any threats (VCT).

mod bounded;
mod countdown;
mod defences;
mod expand;
mod extract;
mod fours;
mod meter;
mod numbers;

use std::time::Duration;

use wuzi_rules::{Point, Position, Proof};

pub use self::bounded::{BoundedProblem, BoundedSolution, solve_within};
use self::{
    fours::{Breadth, Fours, Run},
    meter::Meter,
    numbers::Prover,
};
use crate::{Limits, StopFlag, board::Board};

/// The moves that the attacker may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attack {
    Fours,
    /// Fours, and any move after which a win by fours is threatened.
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
    pub stop: StopFlag,
}

impl Problem {
    pub fn new(position: Position, attack: Attack, limits: Limits) -> Problem {
        Problem { position, attack, limits, stop: StopFlag::default() }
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

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    pub finding: Finding,
    pub nodes: u64,
    pub elapsed: Duration,
}

/// The fours that are tried for a plain win by fours before threats get their turn.
const FOURS_BEFORE_THREATS: u64 = 20_000;

pub fn solve(problem: &Problem) -> Solution {
    let mut board = Board::new(&problem.position, &[]);
    let mut meter = Meter::new(problem.limits, problem.stop.clone());
    let mut finding = by_fours(problem, &mut board, &mut meter);
    if problem.attack == Attack::Threats && !matches!(finding, Finding::Win(_)) {
        // Nearly every win needs only the likely fours. It takes all of them to be sure that there is none.
        finding = by_threats(problem, &mut board, &mut meter, Breadth::Likely);
        if finding == Finding::NoWin {
            finding = by_threats(problem, &mut board, &mut meter, Breadth::Every);
        }
    }
    Solution { finding, nodes: meter.nodes, elapsed: meter.elapsed() }
}

/// For the search: the line of a win by likely threats, with no effort spent on showing that there is none.
pub(crate) fn likely_win(problem: &Problem) -> Option<Vec<Point>> {
    let mut meter = Meter::new(problem.limits, problem.stop.clone());
    match by_threats(problem, &mut Board::new(&problem.position, &[]), &mut meter, Breadth::Likely) {
        Finding::Win(win) => Some(win.line),
        _ => None,
    }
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

fn by_threats(problem: &Problem, board: &mut Board, meter: &mut Meter, breadth: Breadth) -> Finding {
    let mut prover = Prover::new(board, meter, breadth);
    match prover.prove() {
        Some(true) => {
            let found_after = prover.meter.elapsed();
            let proof = extract::proof_of_threats(&prover);
            let line = extract::longest_defence(&proof, &problem.position);
            Finding::Win(ForcedWin { proof, line, is_shortest_by_fours: false, found_after })
        }
        Some(false) => Finding::NoWin,
        None => Finding::Unknown,
    }
}

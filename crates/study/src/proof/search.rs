//! Asking the engine's solvers for a win.

use wuzi_engine::{Attack, BoundedProblem, Finding, Limits, Problem, StopFlag, solve, solve_within};
use wuzi_rules::{Point, Position};

use super::{ProvenWin, length};
use crate::NoAnswer;

/// The bounded solver is limited to this many moves, because it finds nothing longer within its budget.
const MAX_BOUNDED_MOVES: u32 = 12;
/// The length up to which wins with a quiet move are looked for, where threats alone fail.
const QUIET_WIN_MOVES: u32 = 7;

/// The result of [`find_forced_win`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum WinSearch {
    /// The side to move has this win.
    Found(Box<ProvenWin>),
    /// Every attack by fours and threats fails. A long win with a quiet move may still exist.
    NoWin,
    /// The search reached its limit.
    Unknown,
}

/// The solver's limits. They are in nodes, so that every result is repeatable.
#[derive(Clone, Copy)]
pub struct SolverBudget {
    pub to_find: u64,
    pub to_shorten: u64,
}

/// Looks for a win for the side to move, and shortens it as far as a few seconds allow.
pub fn find_forced_win(position: &Position, stop: &StopFlag) -> Result<WinSearch, NoAnswer> {
    const BUDGET: SolverBudget = SolverBudget { to_find: 2_000_000, to_shorten: 500_000 };
    NoAnswer::if_over(position)?;
    let found = match find(position, Attack::Threats, BUDGET, stop) {
        found @ WinSearch::Found(_) => found,
        failed => {
            within(position, None, QUIET_WIN_MOVES, BUDGET, stop).map_or(failed, |win| WinSearch::Found(win.into()))
        }
    };
    NoAnswer::if_stopped(stop).map(|()| found)
}

impl WinSearch {
    /// The win, if one was found.
    pub fn found(self) -> Option<ProvenWin> {
        match self {
            WinSearch::Found(win) => Some(*win),
            WinSearch::NoWin | WinSearch::Unknown => None,
        }
    }
}

/// Looks for a win of any length.
pub fn find(position: &Position, attack: Attack, budget: SolverBudget, stop: &StopFlag) -> WinSearch {
    let mut problem = Problem::new(position.clone(), attack, Limits::nodes(budget.to_find));
    (problem.nodes_to_shorten, problem.stop) = (budget.to_shorten, stop.clone());
    let proof = match solve(&problem).finding {
        Finding::Win(win) if !stop.is_raised() => win.proof,
        Finding::NoWin => return WinSearch::NoWin,
        _ => return WinSearch::Unknown,
    };
    let shortening = SolverBudget { to_find: budget.to_shorten, ..budget };
    let win =
        within(position, None, length(&proof) - 1, shortening, stop).or_else(|| ProvenWin::checked(position, proof));
    win.map_or(WinSearch::Unknown, |win| WinSearch::Found(win.into()))
}

/// A win in at most `moves`, beginning on `first` if that is given.
pub fn within(
    position: &Position,
    first: Option<Point>,
    moves: u32,
    budget: SolverBudget,
    stop: &StopFlag,
) -> Option<ProvenWin> {
    let proof = solve_within(&budget.problem(position, first, moves, stop)).proof.filter(|_| !stop.is_raised())?;
    ProvenWin::checked(position, proof)
}

impl SolverBudget {
    pub fn problem(self, position: &Position, first: Option<Point>, moves: u32, stop: &StopFlag) -> BoundedProblem {
        let mut problem = BoundedProblem::new(position.clone(), moves.min(MAX_BOUNDED_MOVES) as u8, self.to_find);
        (problem.first, problem.nodes_to_shorten, problem.stop) = (first, self.to_shorten, stop.clone());
        problem
    }
}

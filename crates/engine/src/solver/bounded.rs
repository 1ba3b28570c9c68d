//! Wins within a set number of moves, by any moves at all: what "win in 4" asks.

use std::collections::HashMap;

use wuzi_rules::{Point, Position, Proof, ProofStep};

use super::{
    depth_limited::{DepthLimitedSearch, FoundWin},
    limiter::WorkLimiter,
};
use crate::{
    Limits, StopFlag,
    board::{Cell, Threats},
};

/// The nodes for choosing a natural reply where nothing threatens, after the problem itself is solved.
const NODES_FOR_A_DEFENCE: u64 = 20_000;

/// The input of [`solve_within`]: does the side to move win within a number of moves?
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BoundedProblem {
    /// The position, in which the side to move attacks.
    pub position: Position,
    /// The most moves that the attacker may use, counting the five and any block of a four.
    pub most_moves: u8,
    /// The move that the attacker must begin with, if any.
    pub first: Option<Point>,
    /// The most nodes for finding a first win.
    pub nodes: u64,
    /// The most further nodes for shortening that win.
    pub nodes_to_shorten: u64,
    /// Raising it ends the search, whose result is then not exact.
    pub stop: StopFlag,
}

impl BoundedProblem {
    /// A problem with any first move, and `nodes` each for finding a win and for shortening it.
    pub fn new(position: Position, most_moves: u8, nodes: u64) -> BoundedProblem {
        let stop = StopFlag::default();
        BoundedProblem { position, most_moves, first: None, nodes, nodes_to_shorten: nodes, stop }
    }
}

/// The result of [`solve_within`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoundedSolution {
    /// The shortest win found. Call [`Proof::check`] before showing it to anyone.
    pub proof: Option<Proof>,
    /// The most moves that the proof takes.
    pub moves: Option<u8>,
    /// The answer to the given first move that escapes, or else lasts longest.
    pub defence: Option<Point>,
    /// Whether every move was tried, so that no win is shorter, or there is none within the limit.
    pub is_exact: bool,
}

/// Looks for the shortest win within the problem's number of moves, quiet moves included. The same problem always gets
/// the same answer.
pub fn solve_within(problem: &BoundedProblem) -> BoundedSolution {
    let position = &problem.position;
    let settled = |proof: Option<Proof>| BoundedSolution {
        moves: proof.as_ref().map(|_| 1),
        proof,
        defence: None,
        is_exact: true,
    };
    match problem.first {
        Some(first) if position.check(first).is_err() || problem.most_moves == 0 => return settled(None),
        Some(first) if position.makes_five(first, position.to_move()) => return settled(Some(Proof::default())),
        _ => {}
    }
    let limiter = |nodes| WorkLimiter::new(Limits::nodes(nodes), problem.stop.clone());
    let mut search = DepthLimitedSearch::new(position, limiter(problem.nodes));
    let first = problem.first.map(|point| search.board.cell(point));
    let (mut best, mut most) = (None, problem.most_moves);
    let escape = loop {
        match widen(&mut search, first, most) {
            Ok(won) => {
                most = won.moves - 1;
                if best.replace(won).is_none() {
                    search.limiter = limiter(problem.nodes_to_shorten);
                }
            }
            Err(escape) => break escape,
        }
    };
    let is_exact = !search.limiter.is_exhausted;
    search.limiter = limiter(NODES_FOR_A_DEFENCE);
    let defence = escape.or_else(|| natural_defence(&mut search, first?, most.saturating_sub(1)));
    BoundedSolution {
        proof: best.map(|won| proof_from(&search.plans, won.step)),
        moves: best.map(|won| won.moves),
        defence: defence.map(|cell| search.board.point(cell)),
        is_exact,
    }
}

/// Allows ever more quiet moves, because each multiplies the work and few wins need any.
fn widen(search: &mut DepthLimitedSearch, first: Option<Cell>, most: u8) -> Result<FoundWin, Option<Cell>> {
    let mut result = Err(None);
    for quiet in 0..=DepthLimitedSearch::max_quiet_moves(most) {
        result = match first {
            Some(cell) => search.attack(cell, most, quiet),
            None => search.wins(most, quiet).ok_or(None),
        };
        if result.is_ok() || search.limiter.is_exhausted {
            break;
        }
    }
    result
}

/// Chooses a natural reply to `attack`, for a position where even a pass would last `left` more moves.
fn natural_defence(search: &mut DepthLimitedSearch, attack: Cell, left: u8) -> Option<Cell> {
    search.board.play(attack);
    let available_threats = search.board.available_threats();
    let urgent = match search.board.defences(available_threats) {
        _ if available_threats.theirs.any(Threats::FIVE) => {
            search.board.cells_with(!search.board.to_move(), Threats::FIVE)
        }
        defences => defences.map(|defences| defences.cells).unwrap_or_default(),
    };
    let mut replies = search.in_order(urgent, None);
    replies.extend(search.in_order(search.board.vacant_cells(), None));
    let lasting = replies.iter().copied().find(|&reply| search.wins_after(reply, left, 0).is_none());
    search.board.undo();
    lasting.or(replies.first().copied())
}

/// The steps that follow from `first`, without those of attacks that failed.
fn proof_from(plans: &Proof, first: Option<usize>) -> Proof {
    let mut order: Vec<usize> = first.into_iter().collect();
    let mut places: HashMap<usize, usize> = order.iter().map(|&step| (step, 0)).collect();
    let mut steps = Vec::new();
    while let Some(step) = order.get(steps.len()).map(|&index| &plans.steps[index]) {
        let mut place = |next: usize| {
            *places.entry(next).or_insert_with(|| {
                order.push(next);
                order.len() - 1
            })
        };
        let replies = step.replies.iter().map(|&(reply, next)| (reply, place(next))).collect();
        steps.push(ProofStep { attack: step.attack, replies, otherwise: step.otherwise.map(place) });
    }
    Proof { steps }
}

//! Finding the one or two moves that bring the score nearest to a target, as the opener needs under a swap rule.

use std::collections::HashSet;

use wuzi_rules::{Point, equivalent_points};

use super::searches::{Searches, after, is_decided, makes_five};
use crate::{Analysis, Engine, Request, Variation, score::MAX_EVAL};

/// Both stones of a pair lie within this distance of another stone. Pairs of any two points are too many to score.
const PAIR_REACH: i32 = 3;
/// How many plies less a candidate is searched each time that its rank doubles, which about halves its cost.
const PLIES_PER_DOUBLING: u32 = 2;

/// How many moves [`Engine::balance`] chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BalanceMoves {
    /// A move for the side to move.
    One,
    /// A move for the side to move, and then one for its opponent.
    Two,
}

impl BalanceMoves {
    /// The number of moves.
    pub fn count(self) -> usize {
        if self == BalanceMoves::One { 1 } else { 2 }
    }
}

/// What [`Engine::balance`] looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BalanceGoal {
    /// How many moves to choose.
    pub moves: BalanceMoves,
    /// The wanted [`crate::Score::points`] after them, for the side that is to move now. Zero is an even game.
    pub points: i32,
}

impl BalanceGoal {
    /// Creates a goal of `points` after `moves`.
    pub fn new(moves: BalanceMoves, points: i32) -> BalanceGoal {
        BalanceGoal { moves, points }
    }

    fn distance(self, variation: &Variation) -> u32 {
        variation.score.points().abs_diff(self.points.clamp(-MAX_EVAL, MAX_EVAL))
    }
}

struct Candidate {
    variation: Variation,
    depth: u32,
}

impl Engine {
    /// Finds the moves after which best play gives the score nearest to the goal's. Each of the
    /// [`Request::variations`] begins with one choice of moves, the nearest first, and no two are mirror images. The list
    /// is empty if the request allows no such moves.
    ///
    /// One move may be any of [`Request::allowed_moves`]. Two lie within three points of other stones unless
    /// [`Request::only`] names the first, and neither is on a blocked point.
    ///
    /// Each round searches the nearest candidates one ply deeper, and the others less, and ends with a call of `report`.
    /// It goes on until a limit is reached or the stop flag is raised, and returns the last full round's result.
    ///
    /// ```
    /// use wuzi_engine::{BalanceGoal, BalanceMoves, Engine, Limits, Options, Request};
    /// use wuzi_rules::{Position, Rule, Size, parse_moves};
    ///
    /// let position = Position::from_moves(Rule::Standard, Size::STANDARD, &parse_moves("h8 i9")?)?;
    /// let (request, even) = (Request::new(position, Limits::depth(6)), BalanceGoal::new(BalanceMoves::One, 0));
    /// let analysis = Engine::new(Options::default()).balance(&request, even, |_| {});
    /// assert!(analysis.score().is_some_and(|score| score.points().abs() < 50));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn balance(&mut self, request: &Request, goal: BalanceGoal, mut report: impl FnMut(&Analysis)) -> Analysis {
        let mut searches = Searches::new(self, request);
        let mut candidates = Vec::new();
        for moves in choices(request, goal.moves) {
            candidates.extend(searches.score(request, &moves, 1).map(|variation| Candidate { variation, depth: 1 }));
            // A choice made on first looks alone would be poor, so half of the effort is kept for deeper ones.
            if searches.has_used_part(2) {
                break;
            }
        }
        let wanted = request.variations.max(1).min(candidates.len());
        let (mut nearest, mut finished_depth) = (Vec::new(), 0);
        for depth in 1..=searches.last_depth() {
            if !deepen(&mut searches, request, goal, &mut candidates, wanted, depth) {
                break;
            }
            nearest = candidates[..wanted].iter().map(|candidate| candidate.variation.clone()).collect();
            finished_depth = depth;
            report(&searches.analysis(nearest.clone(), depth));
            if searches.is_over() || candidates.iter().all(|candidate| is_decided(candidate.variation.score)) {
                break;
            }
        }
        searches.analysis(nearest, finished_depth)
    }
}

/// Searches until the candidates are in order and each is as deep as its rank calls for: `depth` for the `wanted` first
/// and one more. Returns whether it got there within the limits.
fn deepen(
    searches: &mut Searches,
    request: &Request,
    goal: BalanceGoal,
    candidates: &mut [Candidate],
    wanted: usize,
    depth: u32,
) -> bool {
    let depth_for = |rank: usize| depth.saturating_sub(PLIES_PER_DOUBLING * (1 + rank / (wanted + 1)).ilog2());
    loop {
        candidates.sort_by_key(|candidate| goal.distance(&candidate.variation));
        let is_due = |(rank, candidate): &(usize, &mut Candidate)| {
            candidate.depth < depth_for(*rank) && !is_decided(candidate.variation.score)
        };
        let Some((_, candidate)) = candidates.iter_mut().enumerate().find(is_due) else { return true };
        // One ply at a time, so that a candidate that drifts away costs no deep search.
        let moves = &candidate.variation.moves;
        let deeper = searches.score(request, &moves[..goal.moves.count().min(moves.len())], candidate.depth + 1);
        let Some(variation) = deeper.filter(|_| !searches.is_over()) else { return false };
        *candidate = Candidate { variation, depth: candidate.depth + 1 };
    }
}

/// The moves to choose from, those closest to the stones first.
fn choices(request: &Request, moves: BalanceMoves) -> Vec<Vec<Point>> {
    if moves == BalanceMoves::One {
        return distinct_moves(request, i32::MAX).into_iter().map(|(_, point)| vec![point]).collect();
    }
    let mut pairs = Vec::new();
    for (first_gap, first) in distinct_moves(request, if request.only.is_some() { i32::MAX } else { PAIR_REACH }) {
        if !makes_five(request, first) {
            let next = Request { blocked: request.blocked.clone(), ..after(request, first) };
            pairs.extend(
                distinct_moves(&next, PAIR_REACH).into_iter().map(|(gap, second)| (first_gap + gap, first, second)),
            );
        }
    }
    pairs.sort_by_key(|&(gaps, ..)| gaps);
    pairs.into_iter().map(|(_, first, second)| vec![first, second]).collect()
}

/// One allowed move of each set of mirror images, with its distance from the nearest stone, in that order. Those beyond
/// `reach` are left out, unless there is no other.
fn distinct_moves(request: &Request, reach: i32) -> Vec<(i32, Point)> {
    let board = request.position.board();
    let stones: Vec<Point> = board.stones().map(|(stone, _)| stone).collect();
    let gap = |point: Point| {
        stones.iter().map(|stone| stone.distance(point)).min().unwrap_or_else(|| point.distance(board.size().center()))
    };
    let mut moves: Vec<(i32, Point)> = request.allowed_moves().map(|point| (gap(point), point)).collect();
    moves.sort_unstable();
    let reach = moves.first().map_or(reach, |&(least, _)| reach.max(least));
    let mut seen = HashSet::new();
    moves.retain(|&(gap, point)| {
        let is_wanted = gap <= reach && !seen.contains(&point);
        if is_wanted {
            seen.extend(equivalent_points(board, point));
        }
        is_wanted
    });
    moves
}

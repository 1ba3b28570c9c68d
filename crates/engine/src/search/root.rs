//! The moves at the root, and iterative deepening over them.

use std::{cmp::Reverse, sync::atomic::Ordering::Relaxed, time::Duration};

use wuzi_rules::Point;

use super::{
    Analysis, Limits, MAX_DEPTH, MAX_PLY, PLY, Request, Variation,
    expand::Attempt,
    node::{Expect, Node},
    time::Pace,
    worker::Worker,
};
use crate::{
    Score,
    board::{Cell, CellSet, Threats},
    score::{DECIDED, INFINITE, WIN},
    solver::{Attack, Problem, likely_win},
    tactics::{Danger, Situation},
};

/// Iterations spent on finding a shorter win, or a longer defence, once the result is known.
const ITERATIONS_AFTER_VERDICT: u32 = 3;

/// An only move is played at once where that saves clock time. Otherwise it gets a brief look, for its score.
const NODES_FOR_AN_ONLY_MOVE: u64 = 150_000;
/// The score from which the solver is asked.
const PROMISING: i32 = 300;
/// Keeps the solver's memory to a few megabytes.
const PROOF_NODES: u64 = 60_000;

pub struct RootMove {
    cell: Cell,
    surprise: i32,
    /// What the request's noise adds to this move's score.
    bias: i32,
    /// The latest exact score, without the bias.
    score: i32,
    line: Vec<Cell>,
}

impl RootMove {
    /// Noise never touches a forced result.
    fn shift(score: i32, by: i32) -> i32 {
        if score.abs() >= DECIDED { score } else { score + by }
    }

    fn biased_score(&self) -> i32 {
        Self::shift(self.score, self.bias)
    }
}

pub struct Root {
    moves: Vec<RootMove>,
    danger: Option<Danger>,
    /// How many of the first moves have exact scores to report.
    wanted: usize,
    depth: u32,
}

impl Worker<'_> {
    /// Searches deeper and deeper until a limit is reached, reporting after each depth.
    pub(super) fn deepen(&mut self, is_main: bool, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let limits = self.shared.request.limits;
        let mut root = self.root();
        let mut pace = Pace::default();
        let (mut since_verdict, mut may_prove) = (0, is_main);
        let last_depth = if root.moves.is_empty() { 0 } else { limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) };
        for depth in 1..=last_depth {
            for rank in 0..root.wanted {
                self.aspire(&mut root, rank, depth as i32 * PLY);
            }
            if self.stopped {
                break;
            }
            root.moves[..root.wanted].sort_by_key(|candidate| Reverse(candidate.biased_score()));
            root.depth = depth;
            if may_prove && let Some(time) = self.time_for_a_proof(&root) {
                may_prove = false;
                if self.prove(&mut root, time) {
                    report(&self.analysis(&root));
                    break;
                }
            }
            if is_main {
                report(&self.analysis(&root));
            }
            let best = &root.moves[0];
            let settled = root.moves[..root.wanted].iter().all(|candidate| candidate.score.abs() >= DECIDED);
            since_verdict = if settled { since_verdict + 1 } else { 0 };
            pace.observe(best.cell, best.score);
            let budget = self.shared.budget;
            let out_of_time =
                is_main && budget.is_some_and(|budget| pace.should_stop(budget, self.shared.started.elapsed()));
            let saves_time = budget.is_some_and(|budget| budget.soft.is_some());
            let is_forced = root.moves.len() == 1 && (saves_time || self.nodes >= NODES_FOR_AN_ONLY_MOVE);
            if out_of_time || is_forced || since_verdict > ITERATIONS_AFTER_VERDICT {
                break;
            }
        }
        self.shared.finished.store(true, Relaxed);
        self.analysis(&root)
    }

    /// A timed search for one move that has long looked like a win gives the solver a turn, because its own
    /// pruning is slow to close the last defences.
    fn time_for_a_proof(&self, root: &Root) -> Option<Duration> {
        let Request { only, variations, .. } = self.shared.request;
        let (budget, elapsed) = (self.shared.budget?, self.shared.started.elapsed());
        let share = budget.soft.unwrap_or(budget.hard) / 5;
        let looks_won = (PROMISING..DECIDED).contains(&root.moves[0].score);
        (looks_won && elapsed >= share && elapsed + 2 * share < budget.hard && only.is_none() && *variations <= 1)
            .then_some(share)
    }

    /// Puts a proven win first, if the solver finds one.
    fn prove(&mut self, root: &mut Root, time: Duration) -> bool {
        let request = self.shared.request;
        let limits = Limits { move_time: Some(time), ..Limits::nodes(PROOF_NODES) };
        let problem =
            Problem { stop: request.stop.clone(), ..Problem::new(request.position.clone(), Attack::Threats, limits) };
        let line: Vec<Cell> = likely_win(&problem).into_iter().flatten().map(|point| self.board.cell(point)).collect();
        let Some(place) = root.moves.iter().position(|candidate| Some(&candidate.cell) == line.first()) else {
            return false;
        };
        root.moves[..=place].rotate_right(1);
        (root.moves[0].score, root.moves[0].line) = (WIN - line.len() as i32, line);
        true
    }

    fn analysis(&self, root: &Root) -> Analysis {
        let variation = |candidate: &RootMove| Variation {
            score: Score(candidate.score),
            moves: candidate.line.iter().map(|&cell| self.board.point(cell)).collect(),
        };
        Analysis {
            variations: root.moves[..root.wanted].iter().map(variation).collect(),
            depth: root.depth,
            deepest_ply: self.deepest_ply as u32,
            nodes: self.shared.nodes.load(Relaxed) + self.unreported_nodes(),
            elapsed: self.shared.started.elapsed(),
        }
    }

    fn root(&mut self) -> Root {
        let request = self.shared.request;
        let outlook = self.board.outlook();
        let situation = self.board.situation();
        let defences = matches!(situation, Situation::Open(_)).then(|| self.board.defences(outlook)).flatten();
        let cells = self.root_cells();
        let eval = self.evaluator.evaluate(&self.board, outlook);

        let list = &mut self.frames[0].moves;
        let count = self.evaluator.rate_moves(&self.board, outlook, Some(&cells), &mut list.moves);
        // The policy was taught to choose among real candidates, so anything that ignores a threat goes last.
        const IRRELEVANT: i16 = 2000;
        for candidate in &mut list.moves[..count] {
            let relevant = match situation {
                Situation::Win { cell, .. } => candidate.cell == cell,
                _ => defences.is_none_or(|defences| defences.cells.contains(candidate.cell)),
            };
            candidate.rating = candidate.rating.saturating_sub(if relevant { 0 } else { IRRELEVANT });
        }
        list.start(count, |_| 0);
        let moves: Vec<RootMove> = std::iter::from_fn(|| list.take_best())
            .map(|(cell, surprise)| {
                let mut line = Vec::with_capacity(MAX_PLY + 1);
                line.push(cell);
                let bias = request.noise.map_or(0, |noise| noise.bias(self.board.key_after(cell)));
                RootMove { cell, surprise, bias, score: eval, line }
            })
            .collect();
        let wanted = request.variations.max(1).min(moves.len());
        Root { moves, danger: defences.map(|defences| defences.danger), wanted, depth: 0 }
    }

    /// The legal moves worth considering: the first of these groups that has any.
    fn root_cells(&mut self) -> CellSet {
        let request = self.shared.request;
        let (us, size) = (self.board.to_move(), self.board.size());
        let mut allowed: CellSet = match &request.only {
            Some(points) => points.iter().filter(|&&point| size.contains(point)).map(|&p| self.board.cell(p)).collect(),
            None => size.points().map(|point| self.board.cell(point)).collect(),
        };
        for cell in allowed {
            if !self.board.is_vacant(cell) || self.board.is_forbidden(cell, us) {
                allowed.remove(cell);
            }
        }
        let board = &self.board;
        let select = |wanted: &dyn Fn(Cell) -> bool| allowed.into_iter().filter(|&cell| wanted(cell)).collect();
        let stones: Vec<Point> = request.position.board().stones().map(|(point, _)| point).collect();
        let near_play = |cell: Cell| {
            board.patterns().is_lively(&board.windows()[cell.index()])
                || stones.iter().any(|stone| stone.distance(board.point(cell)) <= 2)
        };
        let center_reach = request.variations.isqrt() as i32 - i32::from(request.variations == 1);
        let groups: [&dyn Fn(Cell) -> bool; 4] = [
            &|cell| board.threats(cell, us).any(Threats::FIVE),
            &|cell| board.threats(cell, !us).any(Threats::FIVE),
            &|cell| request.only.is_some() || near_play(cell),
            &|cell| board.point(cell).distance(size.center()) <= center_reach,
        ];
        groups.into_iter().map(select).find(|cells| *cells != CellSet::default()).unwrap_or(allowed)
    }

    /// Finds the best of the moves from `rank` on, in a narrow window that widens on failure.
    fn aspire(&mut self, root: &mut Root, rank: usize, depth: i32) {
        let expected = root.moves[rank].biased_score();
        let mut width = self.tuning.aspiration.max(5) + expected.abs() / 16;
        let narrow = depth > 3 * PLY && expected.abs() < DECIDED;
        let (mut alpha, mut beta) = if narrow { (expected - width, expected + width) } else { (-INFINITE, INFINITE) };
        while !self.stopped {
            let score = self.search_root(root, rank, depth, alpha, beta);
            width *= 2;
            let is_wild = score.abs() >= DECIDED || width > 1000;
            if score <= alpha {
                alpha = if is_wild { -INFINITE } else { score - width };
            } else if score >= beta {
                beta = if is_wild { INFINITE } else { score + width };
            } else {
                return;
            }
        }
    }

    /// A move that beats alpha goes to the front at once, so that a search stopped halfway keeps it.
    fn search_root(&mut self, root: &mut Root, rank: usize, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let moves = &mut root.moves[rank..];
        let mut best_score = -INFINITE;
        for place in 0..moves.len() {
            let RootMove { cell, surprise, bias, .. } = moves[place];
            let node = Node {
                alpha: RootMove::shift(alpha, -bias),
                beta: RootMove::shift(beta, -bias),
                depth,
                ply: 0,
                expect: Expect::Principal,
            };
            self.frames[1].line_length = 0;
            let score = if self.board.threats(cell, self.board.to_move()).any(Threats::FIVE) {
                node.win_in(1)
            } else {
                let depth = node.depth - self.cost(cell, root.danger);
                self.search_move(&node, Attempt { cell, place: place as i32, surprise, depth })
            };
            if self.stopped {
                break;
            }
            let biased = RootMove::shift(score, bias);
            best_score = best_score.max(biased);
            if biased > alpha || place == 0 {
                let candidate = &mut moves[place];
                candidate.score = score;
                if biased > alpha {
                    // A move that was once best has proved the policy wrong.
                    candidate.surprise = 0;
                    candidate.line.truncate(1);
                    candidate.line.extend(&self.frames[1].line[..self.frames[1].line_length]);
                }
                moves[..=place].rotate_right(1);
                alpha = alpha.max(biased);
            }
            if alpha >= beta {
                break;
            }
        }
        best_score
    }
}

//! Iterative deepening, and when it ends.

use std::{sync::atomic::Ordering::Relaxed, time::Duration};

use super::{
    Analysis, Limits, MAX_DEPTH, PLY, Request, Variation,
    root::{Root, RootMove},
    time::TimeManager,
    worker::Worker,
};
use crate::{
    Score,
    board::Cell,
    score::{DECIDED, WIN},
    solver::{Attack, Problem, likely_win},
};

/// Iterations spent on finding a shorter win, or a longer defence, once the result is known.
const ITERATIONS_AFTER_VERDICT: u32 = 3;
/// An only move is played at once where that saves clock time. Otherwise it is searched for this many nodes, to get a
/// score.
const NODES_FOR_AN_ONLY_MOVE: u64 = 150_000;
/// The solver is tried only from this score up.
const PROMISING_SCORE: i32 = 300;
/// The solver may use one node for this many bytes of the transposition table, which keeps its memory below a quarter
/// of the table's.
const TABLE_BYTES_PER_PROOF_NODE: usize = 256;
const MIN_PROOF_NODES: u64 = 60_000;

impl Worker<'_> {
    /// Searches deeper and deeper until a limit is reached, reporting after each depth.
    pub(super) fn deepen(&mut self, is_main: bool, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let limits = self.shared.request.limits;
        let mut root = self.root();
        let mut time_manager = TimeManager::default();
        let (mut since_verdict, mut may_prove) = (0, is_main && self.shared.request.asks_solver);
        let last_depth = if root.moves.is_empty() { 0 } else { limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) };
        for depth in 1..=last_depth {
            for rank in 0..root.wanted {
                self.aspiration_search(&mut root, rank, depth as i32 * PLY);
            }
            if self.stopped {
                root.prefer_unrefuted();
                break;
            }
            root.finish_depth(depth);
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
            let settled = root.best().iter().all(|candidate| candidate.score.abs() >= DECIDED);
            since_verdict = if settled { since_verdict + 1 } else { 0 };
            time_manager.observe(best.cell, best.score);
            let budget = self.shared.budget;
            let out_of_time =
                is_main && budget.is_some_and(|budget| time_manager.should_stop(budget, self.shared.started.elapsed()));
            let saves_time = budget.is_some_and(|budget| budget.soft.is_some());
            let is_only_move = root.moves.len() == 1 && !self.shared.request.deepens_only_move;
            let is_forced = is_only_move && (saves_time || self.nodes >= NODES_FOR_AN_ONLY_MOVE);
            if out_of_time || is_forced || since_verdict > ITERATIONS_AFTER_VERDICT {
                break;
            }
        }
        self.shared.finished.store(true, Relaxed);
        self.analysis(&root)
    }

    /// The time to give the solver, if any. A timed search that has long looked won calls the solver, because
    /// alpha-beta pruning is slow to refute the last defences.
    fn time_for_a_proof(&self, root: &Root) -> Option<Duration> {
        let Request { only, variations, .. } = self.shared.request;
        let (budget, elapsed) = (self.shared.budget?, self.shared.started.elapsed());
        let share = budget.soft.unwrap_or(budget.hard) / 5;
        let looks_won = (PROMISING_SCORE..DECIDED).contains(&root.moves[0].score);
        (looks_won && elapsed >= share && elapsed + 2 * share < budget.hard && only.is_none() && *variations <= 1)
            .then_some(share)
    }

    /// Puts a proven win first, if the solver finds one.
    fn prove(&mut self, root: &mut Root, time: Duration) -> bool {
        let request = self.shared.request;
        let nodes = MIN_PROOF_NODES.max((self.shared.table.bytes() / TABLE_BYTES_PER_PROOF_NODE) as u64);
        let limits = Limits { move_time: Some(time), ..Limits::nodes(nodes) };
        let problem =
            Problem { stop: request.stop.clone(), ..Problem::new(request.position.clone(), Attack::Threats, limits) };
        let line = likely_win(&problem, &mut self.evaluator).filter(|line| line.len() <= self.plies_left);
        let line: Vec<Cell> = line.into_iter().flatten().map(|point| self.board.cell(point)).collect();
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
            variations: root.best().iter().map(variation).collect(),
            depth: root.depth,
            deepest_ply: self.deepest_ply as u32,
            nodes: self.shared.nodes.load(Relaxed) + self.unreported_nodes(),
            elapsed: self.shared.started.elapsed(),
        }
    }
}

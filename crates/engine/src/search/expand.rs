//! Alpha-beta below the root: the loop over a node's moves, and how deeply each is searched.

use super::{
    PLY,
    history::History,
    moves::{RATING_PER_LOGIT, logarithm},
    node::{Node, NodeType},
    picker::MovePicker,
    table::Entry,
    worker::Worker,
};
use crate::{
    board::{Cell, Threats},
    score::INFINITE,
    tactics::{AvailableThreats, Danger},
};

/// How many of the moves that failed before a cutoff get their history lowered.
const MAX_PENALISED_MOVES: usize = 8;

/// A move about to be searched.
#[derive(Clone, Copy, Default)]
pub struct PickedMove {
    pub cell: Cell,
    /// How many moves were searched before this one.
    pub place: i32,
    pub surprise: i32,
    /// The depth left after the move, before any reduction.
    pub depth: i32,
}

impl Worker<'_> {
    /// The node's score, and its best move if any beat alpha.
    pub(super) fn search_moves(
        &mut self,
        mut node: Node,
        available_threats: AvailableThreats,
        entry: &Entry,
    ) -> (i32, Option<Cell>) {
        let defences = self.board.defences(available_threats);
        let danger = defences.map(|defences| defences.danger);
        let mut best_score = danger.map_or(-INFINITE, |danger| -self.five_in(&node, danger.plies_if_ignored()));
        let mut best = None;
        let mut failures = [Cell(0); MAX_PENALISED_MOVES];
        let mut failed = 0;
        self.frames[node.ply + 2].killer = None;

        let stored = entry.best.filter(|&cell| self.board.is_vacant(cell));
        let mut picker = MovePicker::new(available_threats, defences, stored);
        while let Some(picked) = self.pick_move(&mut picker, &node, entry.eval, best_score) {
            let score = self.search_move(&node, picked);
            if self.stopped {
                return (0, None);
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                best = Some(picked.cell);
                if node.is_principal() {
                    self.extend_line(node.ply, picked.cell);
                }
                if score >= node.beta {
                    self.record_cutoff(&node, picked.cell, &failures[..MAX_PENALISED_MOVES.min(failed)]);
                    break;
                }
                node.alpha = score;
                if node.depth > 2 * PLY {
                    node.depth -= self.tuning.improved_alpha_reduction;
                }
            }
            failures[failed % MAX_PENALISED_MOVES] = picked.cell;
            failed += 1;
        }
        if best_score == -INFINITE {
            // With no active cell left, nobody can make five.
            best_score = 0;
        }
        (best_score, best)
    }

    /// Principal-variation search of one move: reduced first, and again in full only if it beats alpha.
    #[inline]
    pub(super) fn search_move(&mut self, node: &Node, picked: PickedMove) -> i32 {
        self.play(picked.cell);
        let (claims, key) = (self.claims_for(&picked), self.board.key());
        if let Some(claims) = claims {
            claims.claim(key);
        }
        let score = if picked.place == 0 {
            -self.search(node.child(picked.depth))
        } else {
            let reduction = if picked.depth > 0 { self.reduction(node, &picked) } else { 0 };
            let mut score = -self.search(node.null_window_child(picked.depth - reduction));
            if score > node.alpha && reduction > 0 {
                let node_type = if node.node_type == NodeType::Cut { NodeType::All } else { NodeType::Cut };
                score = -self.search(Node { node_type, ..node.null_window_child(picked.depth) });
            }
            if score > node.alpha && node.is_principal() {
                score = -self.search(node.child(picked.depth));
            }
            score
        };
        if let Some(claims) = claims {
            claims.release(key);
        }
        self.board.undo();
        score
    }

    /// The depth that a move uses up. Forcing moves use less, because they have few replies.
    #[inline]
    pub(super) fn cost(&self, cell: Cell, danger: Option<Danger>) -> i32 {
        let is_four = self.board.threats(cell, self.board.to_move()).any(Threats::FOUR);
        let cost = match (danger, is_four) {
            (None, false) => PLY,
            (None, true) => self.tuning.cost_of_four,
            (Some(_), true) => self.tuning.cost_of_four_in_danger,
            (Some(Danger::OpenFour), false) => self.tuning.cost_of_blocking_three,
            (Some(Danger::FourThree), false) => self.tuning.cost_of_blocking_four_three,
        };
        cost.max(1)
    }

    #[inline]
    fn reduction(&self, node: &Node, picked: &PickedMove) -> i32 {
        let tuning = &self.tuning;
        let lateness = logarithm(1 + (node.depth / PLY) as u32) * logarithm(1 + picked.place as u32);
        let by_expectation = match node.node_type {
            NodeType::Principal => -tuning.principal_node_relief,
            NodeType::Cut => tuning.cut_node_reduction,
            NodeType::All => 0,
        };
        let reduction = tuning.late_reduction * lateness / (RATING_PER_LOGIT * RATING_PER_LOGIT)
            + tuning.surprise_reduction * (picked.surprise - tuning.free_surprise) / RATING_PER_LOGIT
            + by_expectation;
        // A tiny reduction is dropped, because a re-search would cost more than it saves.
        if reduction < PLY / 2 { 0 } else { reduction }
    }

    fn record_cutoff(&mut self, node: &Node, cell: Cell, failures: &[Cell]) {
        let us = self.board.to_move();
        let bonus = (2 * node.depth).min(History::LIMIT / 6);
        self.frames[node.ply].killer = Some(cell);
        self.history.update(us, cell, bonus);
        self.history.set_reply(&self.board, cell);
        for &failure in failures {
            self.history.update(us, failure, -bonus);
        }
    }
}

//! Alpha-beta below the root: which moves a node tries, and how deeply.

use super::{
    PLY,
    moves::{E_FOLD, History, logarithm},
    node::{Expect, Node},
    table::Entry,
    worker::Worker,
};
use crate::{
    board::{Cell, Threats},
    score::{DECIDED, INFINITE},
    tactics::{Danger, Defences, Outlook},
};

/// The failed moves whose history a cutoff lowers.
const REMEMBERED_FAILURES: usize = 8;

/// A move about to be searched.
#[derive(Clone, Copy)]
pub struct Attempt {
    pub cell: Cell,
    /// How many moves were searched before it.
    pub place: i32,
    pub surprise: i32,
    /// The depth left after it, before any reduction.
    pub depth: i32,
}

impl Worker<'_> {
    /// The node's score, and its best move if any beat alpha.
    pub(super) fn search_moves(&mut self, mut node: Node, outlook: Outlook, entry: &Entry) -> (i32, Option<Cell>) {
        let us = self.board.to_move();
        let defences = self.board.defences(outlook);
        let danger = defences.map(|defences| defences.danger);
        let mut best_score = danger.map_or(-INFINITE, |danger| -node.win_in(danger.plies_if_ignored()));
        let mut best = None;
        let mut failures = [Cell(0); REMEMBERED_FAILURES];
        let mut place = 0;
        self.frames[node.ply + 2].killer = None;

        // The table's move often cuts off alone, and then the others need no rating.
        let stored_move = entry.best.filter(|&cell| self.board.is_vacant(cell));
        let mut first = stored_move;
        let mut listed = false;
        loop {
            let (cell, surprise) = match first.take() {
                Some(cell) => (cell, 0),
                None => {
                    if !std::mem::replace(&mut listed, true) {
                        self.list_moves(node.ply, outlook, defences.as_ref());
                    }
                    match self.frames[node.ply].moves.take_best() {
                        Some((cell, _)) if Some(cell) == stored_move => continue,
                        Some(next) => next,
                        None => break,
                    }
                }
            };
            // Until some move does not lose, skipping any would invent a forced loss.
            if best_score > -DECIDED && self.is_too_late(&node, entry.eval, place, surprise) {
                break;
            }
            if self.board.is_forbidden(cell, us) {
                continue;
            }
            let depth = node.depth - self.cost(cell, danger);
            let score = self.search_move(&node, Attempt { cell, place, surprise, depth });
            if self.stopped {
                return (0, None);
            }
            best_score = best_score.max(score);
            if score > node.alpha {
                best = Some(cell);
                if node.is_principal() {
                    self.extend_line(node.ply, cell);
                }
                if score >= node.beta {
                    self.reward(&node, cell, &failures[..REMEMBERED_FAILURES.min(place as usize)]);
                    break;
                }
                node.alpha = score;
                if node.depth > 2 * PLY {
                    node.depth -= self.tuning.improved_alpha_reduction;
                }
            }
            failures[place as usize % REMEMBERED_FAILURES] = cell;
            place += 1;
        }
        if best_score == -INFINITE {
            // With no lively cell left, nobody can make five.
            best_score = 0;
        }
        (best_score, best)
    }

    /// Principal-variation search of one move: reduced first, and again in full only if it surprises.
    #[inline]
    pub(super) fn search_move(&mut self, node: &Node, attempt: Attempt) -> i32 {
        self.play(attempt.cell);
        let score = if attempt.place == 0 {
            -self.search(node.child(attempt.depth))
        } else {
            let reduction = if attempt.depth > 0 { self.reduction(node, &attempt) } else { 0 };
            let mut score = -self.search(node.scout(attempt.depth - reduction));
            if score > node.alpha && reduction > 0 {
                let expect = if node.expect == Expect::Cut { Expect::All } else { Expect::Cut };
                score = -self.search(Node { expect, ..node.scout(attempt.depth) });
            }
            if score > node.alpha && node.is_principal() {
                score = -self.search(node.child(attempt.depth));
            }
            score
        };
        self.board.undo();
        score
    }

    fn list_moves(&mut self, ply: usize, outlook: Outlook, defences: Option<&Defences>) {
        let frame = &mut self.frames[ply];
        let cells = defences.map(|defences| &defences.cells);
        let count = self.evaluator.rate_moves(&self.board, outlook, cells, &mut frame.moves.moves);
        let (us, killer, tuning, history) = (self.board.to_move(), frame.killer, &self.tuning, &*self.history);
        frame.moves.start(count, |cell| {
            history.get(us, cell) * tuning.history_weight / History::LIMIT
                + i32::from(killer == Some(cell)) * tuning.killer_bonus
        });
    }

    /// Forcing play has few branches, so it is charged less depth.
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

    /// Whether this move, and so all after it, are too unlikely to be worth a look.
    #[inline]
    fn is_too_late(&self, node: &Node, eval: i32, place: i32, surprise: i32) -> bool {
        let tuning = &self.tuning;
        let behind = (node.alpha - eval).clamp(0, 600);
        let tolerated = tuning.skip_surprise + tuning.skip_surprise_per_ply * node.depth / PLY
            - tuning.skip_when_behind * behind / 16
            + i32::from(node.is_principal()) * E_FOLD;
        place > 0
            && (surprise > tolerated
                || 16 * place >= tuning.move_allowance + tuning.move_allowance_per_ply * node.depth / PLY)
    }

    #[inline]
    fn reduction(&self, node: &Node, attempt: &Attempt) -> i32 {
        let tuning = &self.tuning;
        let lateness = logarithm(1 + (node.depth / PLY) as u32) * logarithm(1 + attempt.place as u32);
        let by_expectation = match node.expect {
            Expect::Principal => -tuning.principal_node_relief,
            Expect::Cut => tuning.cut_node_reduction,
            Expect::All => 0,
        };
        let reduction = tuning.late_reduction * lateness / (E_FOLD * E_FOLD)
            + tuning.surprise_reduction * (attempt.surprise - tuning.free_surprise) / E_FOLD
            + by_expectation;
        // A second search for a sliver of depth would cost more than the sliver saves.
        if reduction < PLY / 2 { 0 } else { reduction }
    }

    fn reward(&mut self, node: &Node, cell: Cell, failures: &[Cell]) {
        let us = self.board.to_move();
        let bonus = (2 * node.depth).min(History::LIMIT / 6);
        self.frames[node.ply].killer = Some(cell);
        self.history.update(us, cell, bonus);
        for &failure in failures {
            self.history.update(us, failure, -bonus);
        }
    }
}

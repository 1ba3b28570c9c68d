//! Alpha-beta below the root: what settles a node before any move is tried.

use super::{
    MAX_PLY, PLY,
    table::{Bound, Entry},
    worker::Worker,
};
use crate::{
    board::{Cell, Threats},
    score::{DECIDED, WIN},
    tactics::{AvailableThreats, Situation},
};

/// What the parent expects of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeType {
    /// The node is on the principal variation, and needs an exact score.
    Principal,
    /// Some move is expected to reach beta.
    Cut,
    /// No move is expected to beat alpha.
    All,
}

impl NodeType {
    /// What to expect after the first move.
    pub fn next(self) -> NodeType {
        match self {
            NodeType::Principal => NodeType::Principal,
            NodeType::Cut => NodeType::All,
            NodeType::All => NodeType::Cut,
        }
    }
}

/// The window, depth and expected type with which a node is searched.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: usize,
    pub node_type: NodeType,
}

impl Node {
    pub fn is_principal(&self) -> bool {
        self.node_type == NodeType::Principal
    }

    /// The node after a move, with the full window negated.
    pub fn child(&self, depth: i32) -> Node {
        Node { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, node_type: self.node_type.next() }
    }

    /// The node after a move, with a null window that only tests whether the move beats alpha.
    pub fn null_window_child(&self, depth: i32) -> Node {
        Node { alpha: -self.alpha - 1, beta: -self.alpha, depth, ply: self.ply + 1, node_type: NodeType::Cut }
    }

    /// The score of a five made `plies` from here.
    pub fn win_in(&self, plies: i32) -> i32 {
        WIN - self.ply as i32 - plies
    }
}

impl Worker<'_> {
    pub(super) fn search(&mut self, node: Node) -> i32 {
        self.count_node();
        self.frames[node.ply].line_length = 0;
        self.deepest_ply = self.deepest_ply.max(node.ply);
        self.frames[node.ply].eval = None;
        match self.board.situation() {
            _ if node.ply >= self.plies_left => 0,
            Situation::Win { cell, plies } => {
                self.end_line_with(node.ply, cell);
                self.five_in(&node, plies)
            }
            Situation::Lost => -self.five_in(&node, 2),
            _ if node.ply >= MAX_PLY => 0,
            Situation::Block(cell) => {
                self.play(cell);
                let score = -self.search(node.child(node.depth));
                self.board.undo();
                if node.is_principal() {
                    self.extend_line(node.ply, cell);
                }
                score
            }
            Situation::Open(available_threats) => self.search_open(node, available_threats),
        }
    }

    /// As [`Node::win_in`], but a draw if the game's limit on stones comes first.
    #[inline]
    pub(super) fn five_in(&self, node: &Node, plies: i32) -> i32 {
        if node.ply + plies as usize > self.plies_left { 0 } else { node.win_in(plies) }
    }

    #[inline]
    pub(super) fn play(&mut self, cell: Cell) {
        self.shared.table.prefetch(self.board.key_after(cell));
        self.board.play(cell);
    }

    #[inline]
    fn search_open(&mut self, mut node: Node, available_threats: AvailableThreats) -> i32 {
        // Mate-distance pruning: nothing found here can beat a shorter win that is already known.
        let (worst, best) = (-node.win_in(4), node.win_in(3));
        if best <= node.alpha || worst >= node.beta {
            return if best <= node.alpha { best } else { worst };
        }

        let (key, ply) = (self.board.key(), node.ply as i32);
        let stored = self.shared.table.probe(key, ply);
        if let Some(entry) = stored
            && Self::is_table_cutoff(&node, &entry)
        {
            return entry.score;
        }
        let mut entry = stored.unwrap_or_else(|| {
            let eval = self.evaluator.evaluate(&self.board, available_threats);
            Entry { best: None, score: eval, bound: Bound::None, depth: 0, eval, fours_tried: false }
        });
        let eval = entry.eval + self.history.correction(&self.board) * self.tuning.correction_weight / 64;
        self.frames[node.ply].eval = Some(eval);
        let estimate = if entry.bound.settles(entry.score, eval) { entry.score } else { eval };

        let far_above = self.is_far_above_beta(&node, available_threats, estimate);
        let mut needs_storing = stored.is_none();
        if !far_above && !entry.fours_tried {
            if let Some((cell, plies)) =
                self.run_of_fours(available_threats).filter(|&(_, plies)| self.five_in(&node, plies) > 0)
            {
                let score = node.win_in(plies);
                if score >= node.beta || node.depth <= 0 {
                    let won = Entry { best: Some(cell), score, bound: Bound::AtLeast, ..entry };
                    self.shared.table.store(key, ply, won);
                    self.end_line_with(node.ply, cell);
                    return score;
                }
                entry.best = Some(cell);
            } else {
                (entry.fours_tried, needs_storing) = (true, true);
            }
        }
        if far_above || node.depth <= 0 || self.is_far_below_alpha(&node, estimate) {
            if needs_storing {
                self.shared.table.store(key, ply, entry);
            }
            return estimate;
        }

        if entry.best.is_none() && node.depth > 3 * PLY {
            node.depth -= self.tuning.unknown_node_reduction;
        }
        if node.is_principal() && entry.best.is_some() && entry.depth + 4 * PLY < node.depth {
            node.depth -= self.tuning.stale_node_reduction;
        }
        let (score, best) = self.search_moves(node, available_threats, &entry);
        if !self.stopped {
            let bound = match score {
                _ if score >= node.beta => Bound::AtLeast,
                _ if score > node.alpha => Bound::Exact,
                _ => Bound::AtMost,
            };
            if score.abs() < DECIDED && bound.settles(score, eval) {
                self.history.correct(&self.board, score - eval, node.depth);
            }
            let searched = Entry { best: best.or(entry.best), score, bound, depth: node.depth, ..entry };
            // A much deeper result says more than this one, unless this one is exact or final.
            let keep_old = entry.depth > node.depth + 3 * PLY && bound != Bound::Exact && score.abs() < DECIDED;
            if !keep_old {
                self.shared.table.store(key, ply, searched);
            }
        }
        score
    }

    /// Whether a stored result makes searching needless. A forced result holds at any depth.
    #[inline]
    fn is_table_cutoff(node: &Node, entry: &Entry) -> bool {
        let is_final = entry.score.abs() >= DECIDED && entry.bound.settles(entry.score, 0);
        let agrees = (entry.score > 0) == (entry.score >= node.beta);
        !node.is_principal()
            && entry.bound.settles(entry.score, node.beta)
            && (entry.depth >= node.depth || (is_final && agrees))
    }

    #[inline]
    fn is_far_above_beta(&self, node: &Node, available_threats: AvailableThreats, estimate: i32) -> bool {
        if node.depth <= 0 {
            return estimate >= node.beta;
        }
        let tuning = &self.tuning;
        let in_danger = available_threats.theirs.any(Threats::OPEN_FOUR | Threats::FOUR_THREE);
        let margin = tuning.cutoff_margin
            + tuning.cutoff_margin_per_ply * node.depth / PLY
            + i32::from(in_danger) * tuning.cutoff_margin_in_danger
            - i32::from(self.is_improving(node.ply)) * tuning.cutoff_relief_when_improving;
        !node.is_principal() && node.beta > -DECIDED && estimate < DECIDED && estimate - margin.max(0) >= node.beta
    }

    /// Whether the mover stands better than at their last turn.
    #[inline]
    fn is_improving(&self, ply: usize) -> bool {
        ply > 2 && self.frames[ply - 2].eval.is_some_and(|before| self.frames[ply].eval > Some(before))
    }

    #[inline]
    fn is_far_below_alpha(&self, node: &Node, estimate: i32) -> bool {
        let tuning = &self.tuning;
        let margin = tuning.razor_margin + tuning.razor_margin_per_ply * (node.depth * node.depth / PLY) / PLY;
        !node.is_principal() && node.alpha < DECIDED && estimate > -DECIDED && estimate + margin.max(0) <= node.alpha
    }
}

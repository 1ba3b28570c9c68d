//! Visiting the position at every node, without replaying a line for each.

use wuzi_rules::{Board, Color, SymmetricHash};

use super::{NodeId, Record, View};

/// The position at a node, as [`Record::view_at`] would give it.
pub(crate) struct Visited<'a> {
    pub node: NodeId,
    pub board: &'a Board,
    pub hash: &'a SymmetricHash,
    pub to_move: Color,
}

impl Record {
    /// Calls `visit` for every node, parents first.
    pub(crate) fn visit_positions(&self, mut visit: impl FnMut(Visited)) {
        let mut state = (View::empty(self.size), SymmetricHash::new(self.size));
        // The state at each fork on the way that has further children to visit.
        let mut forks = Vec::new();
        for (id, _) in self.walk() {
            let node = self.node(id);
            let is_first = node.parent.is_none_or(|parent| self.node(parent).first_child == Some(id));
            if !is_first {
                let at_fork = if node.next_sibling.is_some() { forks.last().cloned() } else { forks.pop() };
                state = at_fork.expect("a later child's parent is a fork");
            }
            let (view, hash) = &mut state;
            view.enter_noting(node, |point, color| hash.toggle(point, color));
            visit(Visited { node: id, board: &view.board, hash, to_move: self.to_move_at(id, view.to_move) });
            if node.is_fork() {
                forks.push(state.clone());
            }
        }
    }
}

//! A record with a cursor, for a viewer. No step costs more than the depth of the line and the siblings on it, except
//! turning the board, which visits every node.

mod edits;
mod history;

use std::{collections::HashMap, iter::successors};

pub use edits::EditError;
use history::History;

use crate::{NodeId, Record, View};

/// A record with a cursor and an undo history.
///
/// Every method that moves the cursor returns whether it moved.
#[derive(Clone, Debug)]
pub struct Editor {
    record: Record,
    cursor: NodeId,
    /// The child last visited at each fork.
    choices: HashMap<NodeId, NodeId>,
    history: History,
    revision: u64,
}

impl Editor {
    /// Opens a record with the cursor at the root and no unsaved changes.
    pub fn new(record: Record) -> Editor {
        Editor { record, cursor: Record::ROOT, choices: HashMap::new(), history: History::default(), revision: 0 }
    }

    /// Returns the record with all edits so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Returns the edited record, discarding the cursor and the history.
    pub fn into_record(self) -> Record {
        self.record
    }

    /// Returns the node that is shown, and at which edits are made.
    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    /// Returns the board at the cursor.
    pub fn view(&self) -> View {
        self.record.view_at(self.cursor)
    }

    /// The cursor's index in [`Editor::line`].
    pub fn depth(&self) -> usize {
        successors(Some(self.cursor), |&id| self.record.node(id).parent()).count() - 1
    }

    /// Returns the nodes from the root through the cursor to a leaf. At each fork it follows the child last visited, or
    /// else the first.
    pub fn line(&self) -> Vec<NodeId> {
        let mut line = self.record.path_to(self.cursor);
        line.extend(successors(self.next_after(self.cursor), |&id| self.next_after(id)));
        line
    }

    /// Returns a number that changes whenever the record does, so that a cache can tell when it is stale.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Moves the cursor to `id`, unless that node has been deleted.
    pub fn go_to(&mut self, id: NodeId) -> bool {
        let path = self.record.path_to(id);
        if !path.windows(2).all(|pair| self.is_child(pair[0], pair[1])) {
            return false;
        }
        for pair in path.windows(2).filter(|pair| self.record.node(pair[0]).is_fork()) {
            self.choices.insert(pair[0], pair[1]);
        }
        self.history.stop_typing();
        std::mem::replace(&mut self.cursor, id) != id
    }

    /// Moves the cursor to the node at index `depth` of [`Editor::line`], or to its last node if the line is shorter.
    pub fn go_to_depth(&mut self, depth: usize) -> bool {
        let line = self.line();
        self.go_to(line[depth.min(line.len() - 1)])
    }

    /// Moves the cursor `count` nodes along the current line, backwards if `count` is negative. It stops at either end.
    pub fn step(&mut self, count: isize) -> bool {
        self.go_to_depth(self.depth().saturating_add_signed(count))
    }

    /// Moves the cursor to a later sibling, or to an earlier one if `count` is negative. It stops at the first or last.
    pub fn step_sideways(&mut self, count: isize) -> bool {
        let Some(parent) = self.record.node(self.cursor).parent() else { return false };
        let siblings: Vec<NodeId> = self.record.children(parent).collect();
        let index = siblings.iter().position(|&sibling| sibling == self.cursor).unwrap_or(0);
        self.go_to(siblings[index.saturating_add_signed(count).min(siblings.len() - 1)])
    }

    fn next_after(&self, id: NodeId) -> Option<NodeId> {
        let chosen = self.choices.get(&id).copied().filter(|&chosen| self.is_child(id, chosen));
        chosen.or(self.record.node(id).first_child())
    }

    fn is_child(&self, parent: NodeId, id: NodeId) -> bool {
        // A deleted node has no next sibling, and is not its parent's last child.
        self.record.node(id).next_sibling().is_some() || self.record.last_child(parent) == Some(id)
    }
}

//! The game tree. Nodes lie in one list and name each other by index, so that a library of millions is small and no
//! walk needs the call stack.

mod merge;
mod notes;
mod packed;
mod positions;
mod transform;
mod view;

use std::{iter::successors, num::NonZeroU32};

pub use merge::{MergeError, Merger};
pub use notes::{Decision, Mark, Notes, PointMap};
pub(crate) use packed::PackedRecords;
pub use transform::Transform;
pub use view::{Stone, View};
use wuzi_rules::Size;
use wuzi_table::Move;

use crate::GameInfo;

/// A game and its variations. Two are equal if their trees are, in whatever order those were built.
#[derive(Clone, Debug)]
pub struct Record {
    /// The players, the result and everything else apart from the moves.
    pub info: GameInfo,
    size: Size,
    /// A deleted branch stays here, unlinked, so that ids last and an undo is cheap.
    nodes: Vec<Node>,
}

/// Identifies a node of one record. Using it on another record may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(NonZeroU32);

/// One node of a record's tree: an optional move, its notes, and links to its neighbours.
#[derive(Clone, Debug, Default)]
pub struct Node {
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    played: Option<Move>,
    notes: Option<Box<Notes>>,
}

impl NodeId {
    pub(crate) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

impl Node {
    /// Returns the node's move. It is `None` at the root, and where a node only arranges stones or holds a comment.
    pub fn played(&self) -> Option<Move> {
        self.played
    }

    /// Returns the node's comment, marks and other notes, which are empty if it has none.
    pub fn notes(&self) -> &Notes {
        static NONE: Notes = Notes::NONE;
        self.notes.as_deref().unwrap_or(&NONE)
    }

    /// Returns the node before this one, or `None` at the root.
    pub fn parent(&self) -> Option<NodeId> {
        self.parent
    }

    /// Returns the node that continues this line, or `None` at a leaf.
    pub fn first_child(&self) -> Option<NodeId> {
        self.first_child
    }

    /// Returns the next variation from the same parent, if there is one.
    pub fn next_sibling(&self) -> Option<NodeId> {
        self.next_sibling
    }

    pub(crate) fn has_notes(&self) -> bool {
        self.notes.is_some()
    }

    /// Whether it has more than one child.
    pub fn is_fork(&self) -> bool {
        self.first_child != self.last_child
    }
}

impl Record {
    /// The first node of every record. It has no move, but may hold set-up stones and a comment.
    pub const ROOT: NodeId = NodeId(NonZeroU32::MIN);

    /// Creates a record that has only a root.
    pub fn new(size: Size) -> Record {
        Record { info: GameInfo::default(), size, nodes: vec![Node::default()] }
    }

    /// Returns the board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns a node. It may panic if `id` comes from another record.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    /// Returns a node's notes for editing. Use an [`crate::Editor`] for changes that can be undone.
    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        self.node_mut(id).notes.get_or_insert_default()
    }

    /// Adds a node as the last variation after `parent`. Unlike [`crate::Editor`], it does not check the move.
    pub fn add_child(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let count = u32::try_from(self.nodes.len()).expect("memory ends long before the ids do");
        let child = NodeId(NonZeroU32::MIN.saturating_add(count));
        self.nodes.push(Node { parent: Some(parent), played, ..Node::default() });
        self.link(child, self.node(parent).last_child);
        child
    }

    /// Iterates over a node's children, starting with the one that continues its line.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(self.node(id).first_child, |&child| self.node(child).next_sibling)
    }

    /// Iterates over the nodes of the main line: the root, and then each first child.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(Record::ROOT), |&id| self.node(id).first_child)
    }

    /// Iterates over the moves and passes of the main line.
    pub fn main_moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.main_line().filter_map(|id| self.node(id).played)
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.main_line().last().unwrap_or(Record::ROOT)
    }

    /// Returns the nodes from the root to `id`, both included.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = successors(Some(id), |&id| self.node(id).parent).collect();
        path.reverse();
        path
    }

    /// Iterates over every node and its depth, in depth-first order with parents first.
    pub fn walk(&self) -> impl Iterator<Item = (NodeId, usize)> + '_ {
        successors(Some((Record::ROOT, 0)), |&(mut id, mut depth)| {
            if let Some(child) = self.node(id).first_child {
                return Some((child, depth + 1));
            }
            loop {
                match self.node(id).next_sibling {
                    Some(sibling) => return Some((sibling, depth)),
                    None => (id, depth) = (self.node(id).parent?, depth - 1),
                }
            }
        })
    }

    /// The line from the root to `id` as a record of its own.
    pub fn line_to(&self, id: NodeId) -> Record {
        let mut line = Record { info: self.info.clone(), ..Record::new(self.size) };
        let mut last = Record::ROOT;
        for step in self.path_to(id) {
            if step != Record::ROOT {
                last = line.add_child(last, self.node(step).played);
            }
            line.node_mut(last).notes = self.node(step).notes.clone();
        }
        line
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.index()]
    }

    pub(crate) fn set_played(&mut self, id: NodeId, played: Move) {
        self.node_mut(id).played = Some(played);
    }

    /// Puts an unlinked node among its parent's children: after a sibling, or else first.
    pub(crate) fn link(&mut self, id: NodeId, after: Option<NodeId>) {
        let Some(parent) = self.node(id).parent else { return };
        let next = match after {
            Some(sibling) => self.node_mut(sibling).next_sibling.replace(id),
            None => self.node_mut(parent).first_child.replace(id),
        };
        self.node_mut(id).next_sibling = next;
        if next.is_none() {
            self.node_mut(parent).last_child = Some(id);
        }
    }

    /// Takes a branch out of the tree, and returns the sibling that it came after.
    pub(crate) fn unlink(&mut self, id: NodeId) -> Option<NodeId> {
        let before = self.children(self.node(id).parent?).take_while(|&sibling| sibling != id).last();
        self.unlink_after(id, before);
        before
    }

    pub(crate) fn unlink_after(&mut self, id: NodeId, before: Option<NodeId>) {
        let Some(parent) = self.node(id).parent else { return };
        let next = self.node_mut(id).next_sibling.take();
        match before {
            Some(sibling) => self.node_mut(sibling).next_sibling = next,
            None => self.node_mut(parent).first_child = next,
        }
        if next.is_none() {
            self.node_mut(parent).last_child = before;
        }
    }

    pub(crate) fn last_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).last_child
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        fn contents(record: &Record) -> impl Iterator<Item = (usize, Option<Move>, &Notes)> {
            record.walk().map(|(id, depth)| (depth, record.node(id).played, record.node(id).notes()))
        }
        self.size == other.size && self.info == other.info && contents(self).eq(contents(other))
    }
}

impl Eq for Record {}

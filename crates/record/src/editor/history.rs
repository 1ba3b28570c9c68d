//! Undo and redo. Applying a change returns the change that reverses it, so no tree is ever copied.

use std::mem::replace;

use super::Editor;
use crate::{GameInfo, NodeId, Notes, Record, Transform};

#[derive(Clone, Debug)]
pub enum Change {
    Link { node: NodeId, after: Option<NodeId> },
    Unlink(NodeId),
    Notes(NodeId, Box<Notes>),
    Info(Box<GameInfo>),
    Transform(Transform),
}

/// The field that the user is typing into. Consecutive edits of one field are a single undo step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    Comment,
    Info,
}

#[derive(Clone, Debug)]
struct Step {
    /// The changes, which are applied in reverse order.
    changes: Vec<Change>,
    /// Where the cursor goes when this step is applied, and where it goes when the step is reversed.
    cursors: [NodeId; 2],
}

#[derive(Clone, Debug)]
pub struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// The length of `undo` at the last save; `None` if no undo or redo leads there.
    saved: Option<usize>,
    typing: Option<Typing>,
}

impl Default for History {
    fn default() -> History {
        History { undo: Vec::new(), redo: Vec::new(), saved: Some(0), typing: None }
    }
}

impl History {
    pub fn stop_typing(&mut self) {
        self.typing = None;
    }
}

impl Change {
    pub fn apply(self, record: &mut Record) -> Change {
        match self {
            Change::Link { node, after } => {
                record.link(node, after);
                Change::Unlink(node)
            }
            Change::Unlink(node) => Change::Link { node, after: record.unlink(node) },
            Change::Notes(node, notes) => Change::Notes(node, Box::new(replace(record.notes_mut(node), *notes))),
            Change::Info(info) => Change::Info(Box::new(replace(&mut record.info, *info))),
            Change::Transform(transform) => {
                record.transform(transform);
                Change::Transform(transform.inverse())
            }
        }
    }
}

impl Editor {
    /// Makes one step of changes that were just applied, given their reversals in the same order.
    pub(super) fn commit(&mut self, reversals: Vec<Change>, cursor: NodeId, typing: Option<Typing>) {
        let history = &mut self.history;
        if typing.is_none() || typing != history.typing {
            history.saved = history.saved.filter(|&saved| saved <= history.undo.len());
            history.redo.clear();
            history.undo.push(Step { changes: reversals, cursors: [self.cursor, cursor] });
        }
        self.go_to(cursor);
        (self.history.typing, self.revision) = (typing, self.revision + 1);
    }

    /// Undoes the latest step and moves the cursor to where it was made. Returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.history.undo.pop() else { return false };
        let reversal = self.take(step);
        self.history.redo.push(reversal);
        true
    }

    /// Repeats the latest step that was undone. Returns `false` if there is none.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.history.redo.pop() else { return false };
        let reversal = self.take(step);
        self.history.undo.push(reversal);
        true
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        !self.history.undo.is_empty()
    }

    /// Whether a step has been undone with no edit since.
    pub fn can_redo(&self) -> bool {
        !self.history.redo.is_empty()
    }

    /// Whether there are edits since the last save.
    pub fn is_dirty(&self) -> bool {
        self.history.saved != Some(self.history.undo.len())
    }

    /// Notes that the record has been saved as it is now, which clears [`Editor::is_dirty`].
    pub fn mark_saved(&mut self) {
        (self.history.saved, self.history.typing) = (Some(self.history.undo.len()), None);
    }

    /// Makes the editor dirty until the next save. Use it for a record that no file holds yet, such as a pasted one.
    pub fn mark_unsaved(&mut self) {
        self.history.saved = None;
    }

    fn take(&mut self, Step { changes, cursors: [here, there] }: Step) -> Step {
        let changes = changes.into_iter().rev().map(|change| change.apply(&mut self.record)).collect();
        self.go_to(here);
        self.revision += 1;
        Step { changes, cursors: [there, here] }
    }
}

//! Grows a record in the order that files hold it, keeping the board of the current line to check each move.

use wuzi_rules::{Action, Board, Color, Point, Size};
use wuzi_table::Move;

use super::{budget::Budget, report::Report};
use crate::{Cause, Limit, NodeId, Notes, Problem, Record};

/// What a label takes beside its text, with the spare room of its list.
const LABEL_BYTES: usize = 64;
/// What a set-up stone or a mark is counted as. It is more than one takes, to bound the time that rectangles cost.
pub const POINT_BYTES: usize = 16;

pub struct Builder {
    pub record: Record,
    board: Board,
    /// What each changed point held before, oldest first.
    changes: Vec<(Point, Option<Color>)>,
    here: Checkpoint,
    nodes: usize,
    /// The number of children so far of each node on the current line.
    widths: Vec<usize>,
    /// The node that was commented on last, and the characters of its comment.
    comment_length: (NodeId, usize),
    pub budget: Budget,
    /// The first node of a branch that began with a bad move. The branch is read like any other, and then removed.
    bad_branch: Option<Checkpoint>,
}

/// A node on the current line, with what is needed to return to it after a variation.
#[derive(Clone, Copy)]
pub struct Checkpoint {
    node: NodeId,
    depth: usize,
    moves: usize,
    changes: usize,
    /// The sibling before `node`.
    before: Option<NodeId>,
}

impl Builder {
    pub fn new(size: Size, report: &Report) -> Builder {
        let here = Checkpoint { node: Record::ROOT, depth: 0, moves: 0, changes: 0, before: None };
        Builder {
            record: Record::new(size),
            board: Board::new(size),
            changes: Vec::new(),
            here,
            nodes: 1,
            widths: vec![0],
            comment_length: (Record::ROOT, 0),
            budget: report.budget.clone(),
            bad_branch: None,
        }
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { changes: self.changes.len(), ..self.here }
    }

    pub fn node(&self) -> NodeId {
        self.here.node
    }

    pub fn notes(&mut self) -> &mut Notes {
        self.notes_at(self.here.node)
    }

    pub fn notes_at(&mut self, id: NodeId) -> &mut Notes {
        if !self.record.node(id).has_notes() {
            self.budget.add(size_of::<Notes>() + 16);
        }
        self.record.notes_mut(id)
    }

    /// Adds a line or more to the current node's comment.
    pub fn add_comment(&mut self, text: &str) -> Result<(), Problem> {
        if text.is_empty() {
            return Ok(());
        }
        let length = match self.comment_length {
            (node, length) if node == self.here.node => length,
            _ => self.notes().comment.chars().count(),
        };
        self.comment_length = (self.here.node, length + usize::from(length > 0) + text.chars().count());
        Limit::CommentCharacters.check(self.comment_length.1)?;
        self.notes().add_comment(text);
        self.budget.spend_text(text)
    }

    pub fn add_label(&mut self, point: Point, label: &str) -> Result<(), Problem> {
        Limit::LabelCharacters.check_text(label)?;
        self.notes().labels.insert(point, label.into());
        self.budget.add(LABEL_BYTES);
        self.budget.spend_text(label)
    }

    /// Returns the number of moves on the current line.
    pub fn moves(&self) -> usize {
        self.here.moves
    }

    pub fn has_move(&self) -> bool {
        self.record.node(self.here.node).played().is_some()
    }

    /// Whether there are nodes off the current line.
    pub fn has_forked(&self) -> bool {
        self.nodes > self.here.depth + 1
    }

    pub fn back_to(&mut self, checkpoint: Checkpoint) {
        for (point, stone) in self.changes.drain(checkpoint.changes..).rev() {
            self.board.set(point, stone);
        }
        self.here = checkpoint;
        if let Some(first) = self.bad_branch.take_if(|first| first.depth > checkpoint.depth) {
            self.record.unlink_after(first.node, first.before);
        }
    }

    /// Goes on to a new, empty child.
    pub fn descend(&mut self) -> Result<(), Problem> {
        Limit::Depth.check(self.here.depth + 1)?;
        self.widths.truncate(self.here.depth + 1);
        self.widths[self.here.depth] += 1;
        Limit::Variations.check(self.widths[self.here.depth])?;
        self.widths.push(0);
        self.budget.spend_node()?;
        let before = self.record.last_child(self.here.node);
        let node = self.record.add_child(self.here.node, None);
        (self.here, self.nodes) =
            (Checkpoint { node, before, depth: self.here.depth + 1, ..self.here }, self.nodes + 1);
        Ok(())
    }

    /// Gives the current node its move. After an error, the node and its branch will be removed.
    pub fn set_move(&mut self, played: Move) -> Result<(), Problem> {
        self.here.moves += 1;
        self.record.set_played(self.here.node, played);
        match played.point {
            Some(point) if self.board.is_vacant(point) => self.put(point, Some(played.color)),
            Some(point) if self.board.size().contains(point) => return self.reject_branch(Cause::Occupied(point)),
            Some(point) => return self.reject_branch(Cause::BadPoint(point.to_string())),
            None => {}
        }
        Ok(())
    }

    /// Marks the current node's branch for removal. Only the first fault of a branch is returned as an error.
    pub fn reject_branch(&mut self, cause: Cause) -> Result<(), Problem> {
        if self.bad_branch.is_some() {
            return Ok(());
        }
        self.bad_branch = Some(self.here);
        Err(cause.at_move(self.here.moves))
    }

    /// Adds the next move or pass, for a format whose colours alternate.
    pub fn alternate(&mut self, point: Option<Point>) -> Result<(), Problem> {
        self.descend()?;
        self.set_move(Move { color: Color::after_plies(self.here.moves), point })
    }

    pub fn set_up(&mut self, point: Point, stone: Option<Color>) -> Result<(), Problem> {
        if self.notes().setup.get(point) != Some(&stone) {
            self.notes().setup.insert(point, stone);
            self.put(point, stone);
        }
        Limit::StoneChanges.check(self.changes.len())?;
        self.budget.spend(POINT_BYTES)
    }

    /// Sets up a stone on a point that must be vacant.
    pub fn add_stone(&mut self, point: Point, color: Color) -> Result<(), Problem> {
        match self.board.stone(point) {
            None if self.board.is_vacant(point) => self.set_up(point, Some(color)),
            None => Err(Cause::BadPoint(point.to_string()).into()),
            Some(_) => Err(Cause::Occupied(point).into()),
        }
    }

    fn put(&mut self, point: Point, stone: Option<Color>) {
        self.changes.push((point, self.board.stone(point)));
        self.board.set(point, stone);
    }

    pub fn finish(mut self) -> Record {
        if let Some(first) = self.bad_branch {
            self.record.unlink_after(first.node, first.before);
        }
        self.record
    }
}

/// Notes fifth moves that a file lists apart from the game, unless the record has its own.
pub fn add_offers(record: &mut Record, offers: impl IntoIterator<Item = Point>) {
    let Some(fourth) = record.main_line().filter(|&id| record.node(id).played().is_some()).nth(3) else { return };
    if record.node(fourth).notes().offers().next().is_none() {
        let mut board = record.view_at(fourth).board;
        for point in offers {
            if board.is_vacant(point) {
                board.set(point, Some(Color::Black));
                record.notes_mut(fourth).decisions.push(Action::Offer(point).into());
            }
        }
    }
}

/// The usual board that has room for `side` lines, for formats that name no size.
pub fn fitting_size(side: i32) -> Size {
    let fitting = [15, 20].into_iter().find(|&usual| side <= usual);
    fitting.and_then(|side| Size::square(side).ok()).unwrap_or(Size::STANDARD)
}

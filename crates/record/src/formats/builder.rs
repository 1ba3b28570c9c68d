//! Grows a record in the order that files hold it, keeping the board of the current line to check each move.

use wuzi_rules::{Action, Board, Color, Point, Size};
use wuzi_table::Move;

use crate::{Cause, Limit, NodeId, Notes, Problem, Record};

pub struct Builder {
    pub record: Record,
    board: Board,
    /// What each changed point held before, oldest first.
    changes: Vec<(Point, Option<Color>)>,
    here: Checkpoint,
    nodes: usize,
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
    pub fn new(size: Size) -> Builder {
        let here = Checkpoint { node: Record::ROOT, depth: 0, moves: 0, changes: 0, before: None };
        Builder {
            record: Record::new(size),
            board: Board::new(size),
            changes: Vec::new(),
            here,
            nodes: 1,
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
        self.record.notes_mut(self.here.node)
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
        for (limit, count) in [(Limit::Depth, self.here.depth), (Limit::Nodes, self.nodes)] {
            if count >= limit.most() {
                return Err(Cause::OverLimit(limit).into());
            }
        }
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

    pub fn set_up(&mut self, point: Point, stone: Option<Color>) {
        if self.notes().setup.get(point) != Some(&stone) {
            self.notes().setup.insert(point, stone);
            self.put(point, stone);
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

//! The board at a node, derived from the line that leads there.

use wuzi_rules::{Board, Color, Point, Position, Rule, Size};
use wuzi_table::Move;

use super::{Node, NodeId, Record};

/// The board at one node of a record, from [`Record::view_at`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The stones, by point.
    pub board: Board,
    /// The side that moves next.
    pub to_move: Color,
    /// The same stones, in the order that they were placed.
    pub stones: Vec<Stone>,
    /// The number of moves up to this node, including passes.
    pub move_count: usize,
    /// The latest move or pass at or before this node.
    pub last_move: Option<Move>,
}

/// A stone in a [`View`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stone {
    /// Where the stone lies.
    pub point: Point,
    /// The stone's colour.
    pub color: Color,
    /// The number of the move that placed it, counting from one, or `None` for a set-up stone.
    pub number: Option<usize>,
}

impl View {
    pub(super) fn empty(size: Size) -> View {
        View { board: Board::new(size), to_move: Color::Black, stones: Vec::new(), move_count: 0, last_move: None }
    }

    /// Goes on to a child node, and tells `changed` of each stone that is put down or taken away.
    pub(super) fn enter_noting(&mut self, node: &Node, mut changed: impl FnMut(Point, Color)) {
        let notes = node.notes();
        for (point, &stone) in notes.setup.iter() {
            self.set(point, stone, None, &mut changed);
        }
        if !notes.setup.is_empty() && self.move_count == 0 {
            let black = self.stones.iter().filter(|stone| stone.color == Color::Black).count();
            self.to_move = if 2 * black > self.stones.len() { Color::White } else { Color::Black };
        }
        if let Some(played) = node.played() {
            (self.move_count, self.to_move, self.last_move) = (self.move_count + 1, !played.color, Some(played));
            if let Some(point) = played.point {
                self.set(point, Some(played.color), Some(self.move_count), &mut changed);
            }
        }
        self.to_move = notes.to_move.unwrap_or(self.to_move);
    }

    fn set(
        &mut self,
        point: Point,
        color: Option<Color>,
        number: Option<usize>,
        changed: &mut impl FnMut(Point, Color),
    ) {
        if let Some(old) = self.board.stone(point) {
            self.stones.retain(|stone| stone.point != point);
            changed(point, old);
        }
        self.board.set(point, color);
        if let Some(color) = self.board.stone(point) {
            self.stones.push(Stone { point, color, number });
            changed(point, color);
        }
    }

    /// Returns the stones and the side to move as a position under `rule`.
    pub fn position(&self, rule: Rule) -> Position {
        Position::from_board(rule, self.board.clone(), self.to_move)
    }
}

impl Record {
    /// Replays the line up to a node. Fouls are not rejected, as a record may hold one that lost or was not claimed.
    pub fn view_at(&self, id: NodeId) -> View {
        let mut view = View::empty(self.size);
        for step in self.path_to(id) {
            view.enter_noting(self.node(step), |_, _| {});
        }
        view.to_move = self.to_move_at(id, view.to_move);
        view
    }

    /// If a node does not say who is next, the move that follows is better evidence than the `counted` stones.
    pub(super) fn to_move_at(&self, id: NodeId, counted: Color) -> Color {
        let node = self.node(id);
        let next = node.first_child.filter(|_| node.played.is_none() && node.notes().to_move.is_none());
        next.and_then(|child| self.node(child).played).map_or(counted, |next| next.color)
    }

    /// Returns the position at a node under `rule`, which need not be the record's own.
    pub fn position_at(&self, id: NodeId, rule: Rule) -> Position {
        self.view_at(id).position(rule)
    }
}

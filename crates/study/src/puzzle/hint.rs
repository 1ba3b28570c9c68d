use wuzi_rules::{Point, Position};

use super::PuzzleKind;
use crate::{
    fingerprint,
    rows::{Row, rows, rows_made},
};

/// A hint for the next puzzle move. The variants are given in this order, each revealing more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// What the move does.
    Idea(Idea),
    /// A 3×3 square that contains the move.
    Area {
        /// The square's bottom left corner.
        bottom_left: Point,
        /// The square's top right corner.
        top_right: Point,
    },
    /// The move itself.
    Move(Point),
}

/// What the right move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    /// The move makes five.
    Five,
    /// The move makes a four.
    Four,
    /// The move makes an open three.
    OpenThree,
    /// The move attacks with neither a four nor an open three.
    Quiet,
    /// The move blocks the opponent's four.
    BlockFour,
    /// The move blocks the opponent's open three.
    BlockThree,
    /// The move prevents a combination that is not on the board yet.
    Prevent,
}

impl Hint {
    pub(super) fn new(given: usize, kind: PuzzleKind, position: &Position, point: Point) -> Hint {
        match given {
            0 => Hint::Idea(Idea::of(kind, position, point)),
            1 => Hint::area(position, point).unwrap_or(Hint::Move(point)),
            _ => Hint::Move(point),
        }
    }

    /// A square around the move. It is shifted by a hash of the position, so that its centre does not reveal the move.
    fn area(position: &Position, point: Point) -> Option<Hint> {
        let (size, hash) = (position.size(), fingerprint::of_move(position, Some(point)));
        let column = (point.column() - (hash % 3) as i32).clamp(0, size.width() - 3);
        let row = (point.row() - (hash / 3 % 3) as i32).clamp(0, size.height() - 3);
        Some(Hint::Area { bottom_left: size.point(column, row)?, top_right: size.point(column + 2, row + 2)? })
    }
}

impl Idea {
    fn of(kind: PuzzleKind, position: &Position, point: Point) -> Idea {
        let (us, made) = (position.to_move(), rows_made(position, point));
        match kind {
            _ if position.makes_five(point, us) => Idea::Five,
            _ if position.makes_five(point, !us) => Idea::BlockFour,
            _ if made.iter().any(Row::is_four) => Idea::Four,
            PuzzleKind::Defence if rows(position, !us).is_empty() => Idea::Prevent,
            PuzzleKind::Defence | PuzzleKind::Block => Idea::BlockThree,
            _ if made.is_empty() => Idea::Quiet,
            _ => Idea::OpenThree,
        }
    }
}

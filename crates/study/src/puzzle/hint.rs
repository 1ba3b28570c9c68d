use wuzi_rules::{Point, Position};

use super::PuzzleKind;
use crate::{
    fingerprint,
    rows::{Row, rows, rows_made},
};

/// In the order that they are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    Idea(Idea),
    /// The move is one of the nine points from this corner to that.
    Area {
        bottom_left: Point,
        top_right: Point,
    },
    Move(Point),
}

/// What the right move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Idea {
    Five,
    Four,
    OpenThree,
    /// Neither a four nor an open three.
    Quiet,
    BlockFour,
    BlockThree,
    /// The danger is a combination that is not on the board yet.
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

    /// The square is shifted by chance, or its centre would give the move away.
    fn area(position: &Position, point: Point) -> Option<Hint> {
        let (size, chance) = (position.size(), fingerprint::of_move(position, Some(point)));
        let column = (point.column() - (chance % 3) as i32).clamp(0, size.width() - 3);
        let row = (point.row() - (chance / 3 % 3) as i32).clamp(0, size.height() - 3);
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
            PuzzleKind::Defence => Idea::BlockThree,
            _ if made.is_empty() => Idea::Quiet,
            _ => Idea::OpenThree,
        }
    }
}

//! Where managers differ in what they expect.

use wuzi_rules::{Point, Size};

use crate::output;

/// Yixin-Board sends and reads the row before the column, so the brain's board is the mirror image of the one on
/// screen. That changes no move, only the names of points in text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dialect {
    Gomocup,
    /// Known by its greeting, `YXSHOWINFO`.
    YixinBoard,
    /// Accreator's Yixin-Board, known by `START` with a width and a height.
    OriginalYixinBoard,
}

impl Dialect {
    pub fn is_yixin_board(self) -> bool {
        self != Dialect::Gomocup
    }

    /// The points as the manager's board labels them, such as `H8 I9`.
    pub fn names(self, size: Size, points: &[Point]) -> String {
        let on_screen = |&point: &Point| match self {
            Dialect::Gomocup => Some(point),
            _ => Point::new(size.row_from_top(point), size.width() - 1 - point.column()),
        };
        points.iter().filter_map(on_screen).map(|point| format!("{point:#}")).collect::<Vec<_>>().join(" ")
    }

    /// The reply that plays `moves`.
    pub fn moves(self, size: Size, moves: &[Point]) -> String {
        let line = output::points(size, moves);
        // The original reads only the first point of a line.
        if self == Dialect::OriginalYixinBoard { line.replace(' ', "\n") } else { line }
    }
}

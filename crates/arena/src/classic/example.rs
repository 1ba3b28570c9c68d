//! A small diagram of each shape.

use wuzi_rules::{Board, Color, Point, Size};

use super::Shape;

/// A diagram in which Black makes a shape by playing on `point`. That holds on this board alone and as part of a larger
/// one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// A 7×7 board, with `point` still vacant.
    pub board: Board,
    /// The move that makes the shape, in the centre of the board.
    pub point: Point,
}

impl Shape {
    /// A small diagram that illustrates this shape.
    pub fn example(self) -> Example {
        let (black, white): (&[&str], &[&str]) = match self {
            Shape::Five => (&["b4", "c4", "e4", "f4"], &["a4"]),
            Shape::WinningFour => (&["b4", "c4", "e4"], &["c3"]),
            Shape::TwoOpenThrees => (&["c4", "e4", "d3", "d5"], &["c3"]),
            Shape::ClosedThreeWithOpenThree => (&["b4", "c4", "d3", "d5"], &["a4"]),
            Shape::ClosedFour => (&["b4", "c4", "e4"], &["a4"]),
            Shape::OpenThree => (&["c4", "e4"], &["c3"]),
            Shape::TwoOpenTwos => (&["c4", "d5"], &["c3"]),
            Shape::ClosedThree => (&["b4", "c4"], &["a4"]),
            Shape::OpenTwoWithClosedTwo => (&["c4", "d5"], &["b4"]),
            Shape::OpenTwo => (&["c4"], &["c3"]),
            Shape::ClosedTwo => (&["c4"], &["b4"]),
        };
        let size = Size::square(7).expect("seven is a board's side");
        let mut board = Board::new(size);
        for (names, color) in [(black, Color::Black), (white, Color::White)] {
            for name in names {
                board.set(name.parse().expect("the diagrams name points"), Some(color));
            }
        }
        Example { board, point: size.center() }
    }
}

//! A small diagram of each shape.

use wuzi_rules::{Board, Color, Point, Size};

use super::Shape;

/// Black makes the shape by playing on `point`, whether the diagram is a whole board or part of a larger one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Example {
    /// 7×7, with `point` still vacant.
    pub board: Board,
    pub point: Point,
}

impl Shape {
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

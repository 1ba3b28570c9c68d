use std::fmt;

use crate::Point;

/// One of the four ways that a row can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the right.
    Horizontal,
    /// Upwards.
    Vertical,
    /// Up and to the right.
    Rising,
    /// Down and to the right.
    Falling,
}

impl Direction {
    /// All four directions.
    pub const ALL: [Direction; 4] = [Direction::Horizontal, Direction::Vertical, Direction::Rising, Direction::Falling];

    /// Returns one step in this direction, as (columns right, rows up).
    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Direction::Horizontal => (1, 0),
            Direction::Vertical => (0, 1),
            Direction::Rising => (1, 1),
            Direction::Falling => (1, -1),
        }
    }
}

/// Stones of one colour along one direction, in order, perhaps with gaps: a
/// five, an overline, or one of the fours or threes behind a foul. It is
/// written `H8–I8–J8`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    stones: Vec<Point>,
}

impl Line {
    pub(crate) fn new(stones: impl IntoIterator<Item = Point>) -> Line {
        let stones: Vec<Point> = stones.into_iter().collect();
        debug_assert!(!stones.is_empty());
        Line { stones }
    }

    /// Creates a line, or returns `None` unless there are two or more points in order along one direction.
    pub fn of(stones: impl IntoIterator<Item = Point>) -> Option<Line> {
        let stones: Vec<Point> = stones.into_iter().collect();
        let follows = |direction, pair: &[Point]| {
            pair[0] != pair[1] && pair[0].step(direction, pair[0].distance(pair[1])) == Some(pair[1])
        };
        let is_straight = Direction::ALL.into_iter().any(|way| stones.windows(2).all(|pair| follows(way, pair)));
        (stones.len() > 1 && is_straight).then_some(Line { stones })
    }

    /// Returns the stones in order along the line. There is at least one.
    pub fn stones(&self) -> &[Point] {
        &self.stones
    }

    /// Returns the first stone and the last.
    pub fn ends(&self) -> (Point, Point) {
        (self.stones[0], self.stones[self.stones.len() - 1])
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.stones.iter().map(|stone| format!("{stone:#}")).collect();
        f.write_str(&names.join("–"))
    }
}

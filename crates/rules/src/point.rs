use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Direction, NotationError, Size, parse_moves};

/// An intersection. Columns count from the left and rows from the bottom, both
/// from zero, so `a1` is (0, 0). It is written `h8`, or `H8` with `{:#}`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Point {
    column: u8,
    row: u8,
}

impl Point {
    /// Creates a point, or returns `None` if it would lie outside the largest board.
    #[inline]
    pub fn new(column: i32, row: i32) -> Option<Point> {
        let span = 0..i32::from(Size::MAX_SIDE);
        (span.contains(&column) && span.contains(&row)).then_some(Point { column: column as u8, row: row as u8 })
    }

    /// Returns the column, counted from zero at the left.
    #[inline]
    pub fn column(self) -> i32 {
        i32::from(self.column)
    }

    /// Returns the row, counted from zero at the bottom.
    #[inline]
    pub fn row(self) -> i32 {
        i32::from(self.row)
    }

    /// Returns the point `steps` along `direction`, or `None` if it lies outside the largest board. Negative steps go
    /// backwards.
    #[inline]
    pub fn step(self, direction: Direction, steps: i32) -> Option<Point> {
        let (right, up) = direction.delta();
        Point::new(self.column() + right * steps, self.row() + up * steps)
    }

    /// The number of king's moves between two points.
    pub fn distance(self, other: Point) -> i32 {
        i32::from(self.column.abs_diff(other.column).max(self.row.abs_diff(other.row)))
    }

    /// The capital letter that names the column.
    pub fn column_letter(self) -> char {
        char::from(b'A' + self.column)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let capital = self.column_letter();
        let letter = if f.alternate() { capital } else { capital.to_ascii_lowercase() };
        write!(f, "{letter}{}", self.row + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

impl FromStr for Point {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Point, NotationError> {
        match parse_moves(text)?[..] {
            [point] => Ok(point),
            _ => Err(NotationError::new(1, text)),
        }
    }
}

impl TryFrom<String> for Point {
    type Error = NotationError;

    fn try_from(text: String) -> Result<Point, NotationError> {
        text.parse()
    }
}

impl From<Point> for String {
    fn from(point: Point) -> String {
        point.to_string()
    }
}

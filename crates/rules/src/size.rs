use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Point;

/// The number of columns and rows. People play on squares; the engine protocol
/// also asks for rectangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "(i32, i32)", into = "(i32, i32)")]
pub struct Size {
    width: u8,
    height: u8,
}

/// The error for a width or height that no board may have. It holds that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board has {min} to {max} lines each way, not {0}", min = Size::MIN_SIDE, max = Size::MAX_SIDE)]
pub struct BadSize(pub i32);

impl Size {
    /// The fewest columns or rows that a board may have.
    pub const MIN_SIDE: u8 = 5;
    /// The most columns or rows that a board may have.
    pub const MAX_SIDE: u8 = 22;
    /// The tournament board, 15×15.
    pub const STANDARD: Size = Size { width: 15, height: 15 };

    /// Creates a size. Each side must be from [`Size::MIN_SIDE`] to [`Size::MAX_SIDE`].
    pub fn new(width: i32, height: i32) -> Result<Size, BadSize> {
        let side = |lines: i32| {
            u8::try_from(lines).ok().filter(|n| (Self::MIN_SIDE..=Self::MAX_SIDE).contains(n)).ok_or(BadSize(lines))
        };
        Ok(Size { width: side(width)?, height: side(height)? })
    }

    /// Creates a size with `side` columns and as many rows.
    pub fn square(side: i32) -> Result<Size, BadSize> {
        Size::new(side, side)
    }

    /// Returns the number of columns.
    #[inline]
    pub fn width(self) -> i32 {
        i32::from(self.width)
    }

    /// Returns the number of rows.
    #[inline]
    pub fn height(self) -> i32 {
        i32::from(self.height)
    }

    /// Returns the number of points.
    #[inline]
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Whether `point` lies on a board of this size.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        point.column() < self.width() && point.row() < self.height()
    }

    /// The point at this column and row, if it is on the board.
    #[inline]
    pub fn point(self, column: i32, row: i32) -> Option<Point> {
        Point::new(column, row).filter(|&point| self.contains(point))
    }

    /// As [`Size::point`], for protocols and files that count rows from the top.
    pub fn point_from_top(self, column: i32, row_from_top: i32) -> Option<Point> {
        self.point(column, (self.height() - 1).checked_sub(row_from_top)?)
    }

    /// Returns the row of `point`, counted from zero at the top.
    pub fn row_from_top(self, point: Point) -> i32 {
        self.height() - 1 - point.row()
    }

    /// Every point, row by row from `a1`.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        (0..self.height()).flat_map(move |row| (0..self.width()).filter_map(move |column| Point::new(column, row)))
    }

    /// Returns the middle point. Along a side of even length, it is the one just right of or above the middle.
    pub fn center(self) -> Point {
        Point::new(self.width() / 2, self.height() / 2).expect("half a side is on the board")
    }

    /// The dotted points: one towards each corner, and the centre if there is a true one.
    pub fn star_points(self) -> Vec<Point> {
        let inset = if self.width.min(self.height) >= 13 { 3 } else { 2 };
        let both_ends = |side: i32| [inset, side - 1 - inset];
        let mut stars: Vec<Point> = both_ends(self.width())
            .into_iter()
            .flat_map(|column| both_ends(self.height()).map(|row| Point::new(column, row)))
            .flatten()
            .collect();
        if self.width % 2 == 1 && self.height % 2 == 1 {
            stars.push(self.center());
        }
        stars.sort();
        stars.dedup();
        stars
    }
}

impl Default for Size {
    fn default() -> Size {
        Size::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}

impl TryFrom<(i32, i32)> for Size {
    type Error = BadSize;

    fn try_from((width, height): (i32, i32)) -> Result<Size, BadSize> {
        Size::new(width, height)
    }
}

impl From<Size> for (i32, i32) {
    fn from(size: Size) -> (i32, i32) {
        (size.width(), size.height())
    }
}

use crate::{Point, Size};

/// One of the eight rotations and reflections of a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    flip_columns: bool,
    flip_rows: bool,
    transpose: bool,
}

impl Symmetry {
    /// Iterates over all eight symmetries, starting with the identity.
    pub fn all() -> impl Iterator<Item = Symmetry> + Clone {
        (0..8).map(|bits| Symmetry { flip_columns: bits & 1 != 0, flip_rows: bits & 2 != 0, transpose: bits & 4 != 0 })
    }

    /// Returns the image of `point`, or `None` if that is off the board, which can happen on a rectangle.
    pub fn apply(self, size: Size, point: Point) -> Option<Point> {
        let column = if self.flip_columns { size.width() - 1 - point.column() } else { point.column() };
        let row = if self.flip_rows { size.row_from_top(point) } else { point.row() };
        if self.transpose { size.point(row, column) } else { size.point(column, row) }
    }

    /// Returns the image of `point` about a centre whose column and row are given doubled, as it may lie between lines.
    /// It is `None` if the image is no intersection of the largest board.
    pub(crate) fn apply_about(self, twice_the_center: (i32, i32), point: Point) -> Option<Point> {
        let flipped = |offset: i32, flips| if flips { -offset } else { offset };
        let right = flipped(2 * point.column() - twice_the_center.0, self.flip_columns);
        let up = flipped(2 * point.row() - twice_the_center.1, self.flip_rows);
        let (right, up) = if self.transpose { (up, right) } else { (right, up) };
        let halved = |twice: i32| (twice % 2 == 0).then_some(twice / 2);
        Point::new(halved(twice_the_center.0 + right)?, halved(twice_the_center.1 + up)?)
    }
}

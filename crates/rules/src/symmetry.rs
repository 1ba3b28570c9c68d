use crate::{Point, Size};

/// One of the eight rotations and reflections of a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    flip_columns: bool,
    flip_rows: bool,
    transpose: bool,
}

impl Symmetry {
    /// The symmetry that moves nothing.
    pub const IDENTITY: Symmetry = Symmetry { flip_columns: false, flip_rows: false, transpose: false };

    /// Iterates over the symmetries of a board, starting with the identity: eight of a square, and four of a rectangle.
    pub fn of(size: Size) -> impl Iterator<Item = Symmetry> + Clone {
        Symmetry::all().take(if size.width() == size.height() { 8 } else { 4 })
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Symmetry {
        if self.transpose {
            Symmetry { flip_columns: self.flip_rows, flip_rows: self.flip_columns, ..self }
        } else {
            self
        }
    }

    /// The symmetry that has the effect of this one followed by `next`.
    pub fn then(self, next: Symmetry) -> Symmetry {
        let (columns, rows) =
            if self.transpose { (next.flip_rows, next.flip_columns) } else { (next.flip_columns, next.flip_rows) };
        Symmetry {
            flip_columns: self.flip_columns ^ columns,
            flip_rows: self.flip_rows ^ rows,
            transpose: self.transpose ^ next.transpose,
        }
    }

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symmetries_compose_and_invert() {
        let (size, point) = (Size::STANDARD, "b5".parse().unwrap());
        for first in Symmetry::all() {
            assert_eq!(first.then(first.inverse()), Symmetry::IDENTITY);
            for second in Symmetry::all() {
                assert_eq!(
                    first.then(second).apply(size, point),
                    second.apply(size, first.apply(size, point).unwrap())
                );
            }
        }
    }
}

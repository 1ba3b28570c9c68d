//! The part of a board that a picture shows.

use wuzi_record::{Notes, View};
use wuzi_rules::{Point, Size};

/// A cropped picture has this many free lines around the stones.
const FREE_LINES: i32 = 2;

/// A rectangle of points, by its first and last column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub columns: [i32; 2],
    pub rows: [i32; 2],
}

/// The range around `used` on an axis of `lines`, grown to `length` lines where the board allows.
fn span(used: [i32; 2], length: i32, lines: i32) -> [i32; 2] {
    let length = length.min(lines);
    let first = ((used[0] + used[1] + 1 - length).div_euclid(2)).clamp(0, lines - length);
    [first, first + length - 1]
}

impl Frame {
    pub fn whole(size: Size) -> Frame {
        Frame { columns: [0, size.width() - 1], rows: [0, size.height() - 1] }
    }

    /// A square, where the board allows, around the stones, marks and labels.
    pub fn around(view: &View, notes: &Notes) -> Frame {
        let marked = notes.marks.iter().map(|(point, _)| point).chain(notes.labels.iter().map(|(point, _)| point));
        let (size, points): (_, Vec<Point>) =
            (view.board.size(), view.stones.iter().map(|stone| stone.point).chain(marked).collect());
        let used = |axis: fn(Point) -> i32| {
            let along = || points.iter().copied().map(axis);
            Some([along().min()?, along().max()?])
        };
        let Some((columns, rows)) = used(Point::column).zip(used(Point::row)) else { return Frame::whole(size) };
        let length = 1 + 2 * FREE_LINES + (columns[1] - columns[0]).max(rows[1] - rows[0]);
        Frame { columns: span(columns, length, size.width()), rows: span(rows, length, size.height()) }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.columns[0]..=self.columns[1]).contains(&point.column())
            && (self.rows[0]..=self.rows[1]).contains(&point.row())
    }
}

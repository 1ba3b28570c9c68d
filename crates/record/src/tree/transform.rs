//! Turning and mirroring a whole record.

use wuzi_rules::{Action, Point, Size, Symmetry};

use super::Record;
use crate::formats::move_foreign_points;

/// A rotation or reflection of a whole record. Rotating a rectangular board exchanges its width and height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Transform {
    /// A quarter turn clockwise.
    RotateClockwise,
    /// A quarter turn anticlockwise.
    RotateCounterclockwise,
    /// A reflection that exchanges left and right.
    MirrorLeftRight,
    /// A reflection that exchanges top and bottom.
    MirrorTopBottom,
}

impl Transform {
    pub(crate) fn inverse(self) -> Transform {
        match self {
            Transform::RotateClockwise => Transform::RotateCounterclockwise,
            Transform::RotateCounterclockwise => Transform::RotateClockwise,
            mirror => mirror,
        }
    }

    fn size(self, size: Size) -> Size {
        match self {
            Transform::MirrorLeftRight | Transform::MirrorTopBottom => size,
            _ => Size::new(size.height(), size.width()).unwrap_or(size),
        }
    }

    fn point(self, size: Size, point: Point) -> Point {
        let (from_right, from_top) = (size.width() - 1 - point.column(), size.row_from_top(point));
        let (column, row) = match self {
            Transform::RotateClockwise => (point.row(), from_right),
            Transform::RotateCounterclockwise => (from_top, point.column()),
            Transform::MirrorLeftRight => (from_right, point.row()),
            Transform::MirrorTopBottom => (point.column(), from_top),
        };
        Point::new(column, row).unwrap_or(point)
    }
}

impl Record {
    /// Moves every stone, mark, label and offer. Points that a comment names stay as they are written.
    pub fn transform(&mut self, transform: Transform) {
        let from = self.size;
        self.move_points(transform.size(from), |point| transform.point(from, point));
    }

    /// As [`Record::transform`], by one of the board's own symmetries; see [`Symmetry::of`]. Any other is ignored.
    pub fn turn(&mut self, symmetry: Symmetry) {
        let size = self.size;
        if Symmetry::of(size).any(|own| own == symmetry) {
            self.move_points(size, |point| symmetry.apply(size, point).unwrap_or(point));
        }
    }

    fn move_points(&mut self, to: Size, image: impl Fn(Point) -> Point + Copy) {
        let from = self.size;
        for node in &mut self.nodes {
            if let Some(played) = &mut node.played {
                played.point = played.point.map(image);
            }
            let Some(notes) = &mut node.notes else { continue };
            notes.setup.move_points(image);
            notes.marks.move_points(image);
            notes.labels.move_points(image);
            for decision in &mut notes.decisions {
                if let Action::Offer(point) = &mut decision.action {
                    *point = image(*point);
                }
            }
            move_foreign_points(&mut notes.foreign, from, to, image);
        }
        self.size = to;
    }
}

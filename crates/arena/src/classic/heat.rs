//! The score of a point: the shape that the mover would make there, and the one that the opponent would be denied.

use wuzi_rules::{Color, FoulKind, Point, Position};

use super::{Profile, Shape, grid::Grid};

/// A vacant point's score for the side to move, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Heat {
    /// The vacant point that is scored.
    pub point: Point,
    /// The two values, weighted by the profile's attack percentage. At 50% it is their plain sum. It is zero where the
    /// mover may not play.
    pub score: f64,
    /// What the mover would make on the point.
    pub own: PointValue,
    /// What the opponent would make on the point, and is denied by a move there.
    pub opponent: PointValue,
}

/// What a point is worth to one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointValue {
    /// The stone would make no shape that is switched on.
    Nothing,
    /// The stone would make this shape, which has this score in the profile.
    Shape(Shape, u32),
    /// The stone would be this foul.
    Forbidden(FoulKind),
}

impl PointValue {
    pub(super) fn of(grid: &Grid, point: Point, color: Color, profile: &Profile) -> PointValue {
        match (grid.foul(point, color), profile.recognise(grid.lines(point, color))) {
            (Some(kind), _) => PointValue::Forbidden(kind),
            (None, Some(shape)) => PointValue::Shape(shape, profile.score(shape)),
            (None, None) => PointValue::Nothing,
        }
    }

    /// The shape's score, or zero if there is no shape.
    pub fn score(self) -> u32 {
        if let PointValue::Shape(_, score) = self { score } else { 0 }
    }

    /// Whether the stone would be a foul.
    pub fn is_forbidden(self) -> bool {
        matches!(self, PointValue::Forbidden(_))
    }
}

impl Heat {
    pub(super) fn of(grid: &Grid, point: Point, profile: &Profile) -> Heat {
        let us = grid.to_move();
        let [own, opponent] = [us, !us].map(|color| PointValue::of(grid, point, color, profile));
        let percent = if own.is_forbidden() { 0 } else { profile.weigh(own.score().into(), opponent.score().into()) };
        Heat { point, score: percent as f64 / 50.0, own, opponent }
    }
}

/// Every vacant point as the Classic AI scores it before it searches.
pub fn heat_map(position: &Position, profile: &Profile) -> Vec<Heat> {
    let grid = Grid::new(position);
    position.board().vacant_points().map(|point| Heat::of(&grid, point, profile)).collect()
}

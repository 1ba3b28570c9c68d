//! The score of a point: the shape that the mover would make there, and the one that the opponent would be denied.

use wuzi_rules::{Color, FoulKind, Point, Position};

use super::{Profile, Shape, grid::Grid};

/// A vacant point's score for the side to move, and why.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Heat {
    pub point: Point,
    /// The two worths, weighed by the profile's balance: their plain sum when that is even. Zero where the mover may
    /// not play.
    pub score: f64,
    pub own: Worth,
    pub opponent: Worth,
}

/// What a point is worth to one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Nothing,
    /// With its score in the table.
    Shape(Shape, u32),
    Forbidden(FoulKind),
}

impl Worth {
    pub(super) fn of(grid: &Grid, point: Point, color: Color, profile: &Profile) -> Worth {
        match (grid.foul(point, color), profile.recognise(grid.lines(point, color))) {
            (Some(kind), _) => Worth::Forbidden(kind),
            (None, Some(shape)) => Worth::Shape(shape, profile.score(shape)),
            (None, None) => Worth::Nothing,
        }
    }

    pub fn score(self) -> u32 {
        if let Worth::Shape(_, score) = self { score } else { 0 }
    }

    pub fn is_forbidden(self) -> bool {
        matches!(self, Worth::Forbidden(_))
    }
}

impl Heat {
    pub(super) fn of(grid: &Grid, point: Point, profile: &Profile) -> Heat {
        let us = grid.to_move();
        let [own, opponent] = [us, !us].map(|color| Worth::of(grid, point, color, profile));
        let percent = if own.is_forbidden() { 0 } else { profile.weigh(own.score().into(), opponent.score().into()) };
        Heat { point, score: percent as f64 / 50.0, own, opponent }
    }
}

/// Every vacant point as the Classic AI scores it before it searches.
pub fn heat_map(position: &Position, profile: &Profile) -> Vec<Heat> {
    let grid = Grid::new(position);
    position.board().vacant_points().map(|point| Heat::of(&grid, point, profile)).collect()
}

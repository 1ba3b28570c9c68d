//! What a player can be asked to do, and can answer.

use serde::{Deserialize, Serialize};

use crate::{Color, Point, Size};

/// The decision that a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Whoever holds this colour now decides, even on a stone of the other colour.
    pub holder: Color,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// An ordinary move: the opening is over.
    Move,
    /// Place the opening's next stone.
    Place(Area),
    /// Swap colours or keep them, or take the third way if there is one.
    Choose(Option<ThirdWay>),
    /// Say how many fifth moves Black must offer, from one to `most`.
    Declare { most: u8 },
    /// Offer one more fifth move, until there are `count`.
    Offer { count: u8 },
    /// Keep one of the offered fifth moves.
    Pick,
}

/// What a protocol allows instead of choosing a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ThirdWay {
    /// Swap2: place two more stones, and let the opener choose.
    PlaceTwo,
    /// Taraguchi-10: stay Black and offer ten fifth moves.
    OfferTen,
}

/// Where an opening stone may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Area {
    Anywhere,
    /// The central square of this side; one is the centre alone.
    Inside(u8),
    /// Anywhere but the central square of this side.
    Outside(u8),
    /// The three points next to the centre on White's side, in the row above it.
    AboveCenter,
}

impl Area {
    pub fn contains(self, size: Size, point: Point) -> bool {
        let center = size.center();
        let side = 2 * point.distance(center) + 1;
        size.contains(point)
            && match self {
                Area::Anywhere => true,
                Area::Inside(limit) => side <= limit.into(),
                Area::Outside(limit) => side > limit.into(),
                Area::AboveCenter => side == 3 && point.row() > center.row(),
            }
    }
}

/// A player's answer to a [`Step`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    Place(Point),
    Pass,
    Swap,
    Keep,
    ThirdWay,
    Declare(u8),
    Offer(Point),
    Pick(Point),
}

impl Action {
    /// The stone that this puts on the board.
    pub fn stone(self) -> Option<Point> {
        match self {
            Action::Place(point) | Action::Pick(point) => Some(point),
            _ => None,
        }
    }
}

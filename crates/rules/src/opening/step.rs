//! What a player can be asked to do, and can answer.

use serde::{Deserialize, Serialize};

use crate::{Color, Point, Size};

/// The decision that a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Whoever holds this colour now decides, even on a stone of the other colour.
    pub holder: Color,
    /// What that player must do.
    pub task: Task,
}

/// The kind of decision that a [`Step`] asks for.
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
    Declare {
        /// The highest number that may be declared.
        most: u8,
    },
    /// Offer one more fifth move, until there are `count`.
    Offer {
        /// How many fifth moves must be offered in all.
        count: u8,
    },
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
    /// Any point of the board.
    Anywhere,
    /// The central square with this many points a side. A side of one is the centre alone.
    Inside(u8),
    /// Any point outside the central square with this many points a side.
    Outside(u8),
    /// The three points next to the centre on White's side, in the row above it.
    AboveCenter,
}

impl Area {
    /// Whether `point` is on the board and inside this area.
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
    /// Places the next stone, in the opening or in ordinary play.
    Place(Point),
    /// Gives up the turn, which only Renju allows.
    Pass,
    /// Exchanges colours with the opponent.
    Swap,
    /// Keeps the present colours.
    Keep,
    /// Takes the protocol's [`ThirdWay`] instead of choosing a colour.
    ThirdWay,
    /// Says how many fifth moves Black must offer.
    Declare(u8),
    /// Adds one point to the offered fifth moves.
    Offer(Point),
    /// Chooses the offered fifth move that is played.
    Pick(Point),
}

impl Action {
    /// Returns the point on which this action places a stone. An offer places none.
    pub fn stone(self) -> Option<Point> {
        match self {
            Action::Place(point) | Action::Pick(point) => Some(point),
            _ => None,
        }
    }
}

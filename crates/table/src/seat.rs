use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// A player's place at the table. The first seat opens as Black, but a swap exchanges the colours.
/// `!seat` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    /// The seat that begins as Black.
    First,
    /// The seat that begins as White.
    Second,
}

impl Seat {
    /// Both seats, the first one first.
    pub const ALL: [Seat; 2] = [Seat::First, Seat::Second];
}

impl Not for Seat {
    type Output = Seat;

    fn not(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }
}

/// Who sends a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Actor {
    /// The player in this seat.
    Seat(Seat),
    /// Someone who only watches. Every command from a spectator is refused.
    Spectator,
    /// Whoever runs the table: the game on this machine, a match, or a server.
    Host,
}

/// One value for each seat, indexed by [`Seat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySeat<T> {
    /// The value for [`Seat::First`].
    pub first: T,
    /// The value for [`Seat::Second`].
    pub second: T,
}

impl<T> BySeat<T> {
    /// Creates a pair by calling `value` for the first seat and then for the second.
    pub fn from_fn(mut value: impl FnMut(Seat) -> T) -> BySeat<T> {
        BySeat { first: value(Seat::First), second: value(Seat::Second) }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::First => &self.first,
            Seat::Second => &self.second,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::First => &mut self.first,
            Seat::Second => &mut self.second,
        }
    }
}

//! Programs in a seat: Wuzi's own levels and outside Gomocup engines, and matches between them.

mod computer;
mod matches;
mod openings;
mod outside;
mod player;

pub use computer::{BadLevel, Computer, Level};
pub use matches::{Entrant, Finished, Hypothesis, Match, Sprt, Tally};
pub use openings::{Balance, balanced_opening, canonical_stones, distinct_openings};
pub use outside::Outside;
pub use player::{Player, Thinking};

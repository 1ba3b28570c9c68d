//! Computer players: Wuzi's own levels, the Classic AI and external Gomocup engines. Also matches and tournaments
//! between them, and a rating for the person who plays them.

#![warn(missing_docs)]

pub mod classic;
mod computer;
mod insight;
mod matches;
mod openings;
mod outside;
mod player;
mod program;
mod rating;
mod tournament;

pub use computer::{BadLevel, Computer, Level};
pub use insight::Insight;
pub use matches::{BadSprt, Entrant, Finished, Hypothesis, Match, Sprt, Tally};
pub use openings::{Balance, balanced_opening, canonical_stones, central_opening, distinct_openings};
pub use outside::Outside;
pub use player::{Player, Thinking};
pub use program::{BadProgram, Conduct, Program};
pub use rating::{RatedGame, RatedResult, Rating, RatingPoint};
pub use tournament::{BadTournament, Pairing, Standing, Tournament};

//! Computer players: Wuzi's own characters, the Classic AI and external Gomocup engines. Also matches and tournaments
//! between them, and a rating for the person who plays them.

#![warn(missing_docs)]

mod atlas;
pub mod classic;
mod computer;
mod deprecated;
mod external;
mod matches;
mod openings;
mod player;
mod program;
mod rating;
mod search_info;
mod tournament;

pub use atlas::{Atlas, BadAtlas, Declaration, FIFTHS, Fifth, Fourth, compute_opening};
pub use computer::{BadLevel, Character, Computer, Level, Manner, RENJU_BLACK_BIAS};
pub use deprecated::root::*;
pub use external::ExternalEngine;
pub use matches::{BadSprt, Entrant, FinishedGame, Hypothesis, Match, Sprt, Tally};
pub use openings::{Balance, balanced_opening, canonical_stones, central_opening, distinct_openings};
pub use player::{Player, SearchContext};
pub use program::{BadProgram, PlayerOptions, Program};
pub use rating::{RatedGame, RatedResult, Rating, RatingPoint};
pub use search_info::SearchInfo;
pub use tournament::{BadTournament, Pairing, StandingsRow, Tournament};

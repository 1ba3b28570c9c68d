//! A club's members and ratings, and its tournaments with their pairings and standings. Nothing here touches a clock, a
//! file or a socket.
//!
//! ```
//! use wuzi_club::{Change, Format, Regulations, Tournament};
//!
//! let mut tournament = Tournament::new(Regulations::new(Format::Swiss { rounds: 3 }))?;
//! for rating in [1200, 1100, 1000, 900, 800] {
//!     tournament.apply(&Change::Enter { rating })?;
//! }
//! let round = tournament.pair()?;
//! assert_eq!((round.pairings.len(), round.byes.len()), (2, 1));
//! # Ok::<(), wuzi_club::BadChange>(())
//! ```

#![warn(missing_docs)]

mod club;
mod history;
mod matching;
mod pairing;
mod points;
mod report;
mod roster_file;
mod round;
mod spreadsheet;
mod standings;
mod tournament;

pub use club::{Admission, Club, ClubGame, GameKey, Habits, Member, MemberId, Side};
pub use history::Played;
pub use matching::{Matching, cheapest_matching};
pub use pairing::Flaw;
pub use points::Points;
pub use report::{Evening, Report, Results};
pub use roster_file::{BadRoster, RosterRow, read_roster};
pub use round::{BoardId, Bye, Entrant, GameResult, Pairing, Round};
pub use spreadsheet::write_csv;
pub use standings::{Standing, TieBreak};
pub use tournament::{Attendance, BadChange, Change, Format, Regulations, Tournament};

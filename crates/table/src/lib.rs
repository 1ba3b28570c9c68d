//! The referee of every kind of game. A [`Command`] goes in; numbered [`Event`]s or a [`Refusal`] come out.
//! Viewers follow the events on a [`Replica`]. Nothing here reads a clock: the time is an argument.
//!
//! ```
//! use std::time::Duration;
//! use wuzi_rules::Action;
//! use wuzi_table::{Actor, Command, Replica, Seat, Setup, Table};
//!
//! let mut table = Table::new(Setup::default(), Duration::ZERO)?;
//! let mut replica = Replica::restore(table.snapshot())?;
//! let command = Command::Act { turn: table.game().turn(), action: Action::Place("h8".parse()?) };
//! for event in table.handle(Duration::from_secs(2), Actor::Seat(Seat::First), command)? {
//!     replica.apply(&event)?;
//! }
//! assert_eq!(replica.game().awaited().map(|(seat, _)| seat), Some(Seat::Second));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod clock;
mod command;
mod deprecated;
mod event;
mod game;
mod play;
mod replica;
mod seat;
mod setup;
mod table;
mod verdict;

pub use clock::TimeControl;
pub use command::{Command, Proposal, Refusal, Turn};
pub use deprecated::*;
pub use event::{Change, Event};
pub use game::{Game, OpenProposal, PlayedAction};
pub use play::Move;
pub use replica::{BadEvent, BadSnapshot, Replica, Snapshot};
pub use seat::{Actor, BySeat, Seat};
pub use setup::{BadSetup, FoulPolicy, Setup, Start};
pub use table::Table;
pub use verdict::{Ending, Fault, Verdict};

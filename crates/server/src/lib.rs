//! The LAN server: a lobby, its tables and its journal.
//!
//! A [`Host`] runs it on a socket, a disk and a thread of its own.

#![warn(missing_docs)]

mod club_file;
mod computer;
mod config;
mod deprecated;
mod host;
mod journal;
mod lobby;
mod rate_limiter;
mod relay;
mod report;
mod server;
mod store;
mod study_job;
mod tournament_files;

pub use config::{Config, UnattendedSwiss};
pub use deprecated::*;
pub use host::{Host, HostError, HostOptions};
pub use report::Report;
pub use tournament_files::{TournamentGames, results_csv};

use self::internals::{ComputerJob, ComputerMove, Server, Store, StudyJob, StudyResult};

/// The server without its socket, thread and clock, for the simulation, and its way in for the web server. They are no
/// part of the stable interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        computer::{ComputerJob, ComputerMove},
        rate_limiter::RateLimiter,
        relay::{Delivery, Relay, RelayedConnection},
        server::Server,
        store::Store,
        study_job::{StudyJob, StudyResult},
    };
}

//! The LAN server: a lobby, its tables and its journal.
//!
//! A [`Host`] runs it on a socket, a disk and a thread of its own.

#![warn(missing_docs)]

mod allowance;
mod computer;
mod config;
mod host;
mod journal;
mod lobby;
mod report;
mod server;
mod store;

pub use config::Config;
pub use host::{Host, HostError, Placement};
pub use report::Report;

use self::internals::{Answer, Question, Server, Store};

/// The server without its socket, thread and clock, for the simulation. It is no part of the stable interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        computer::{Answer, Question},
        server::Server,
        store::Store,
    };
}

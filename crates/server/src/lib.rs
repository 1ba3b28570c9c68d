//! The LAN server: a lobby, its tables and its journal.
//!
//! [`Server`] owns no socket, thread or clock, so a simulation can run it. [`Host`] runs one for real.

mod allowance;
mod computer;
mod config;
mod host;
mod journal;
mod lobby;
mod report;
mod server;
mod store;

pub use computer::{Answer, Question};
pub use config::Config;
pub use host::{Host, HostError, Placement};
pub use report::Report;
pub use server::Server;
pub use store::Store;

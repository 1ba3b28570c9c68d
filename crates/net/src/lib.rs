//! LAN play: the messages, their way over renet and UDP, the client, and finding lobbies.
//!
//! [`Client`] and [`transport`] own no socket and are told the time, so a simulation can run them. [`Connection`] runs
//! a client on a thread of its own, and a [`Lobby`] follows what it reports.

mod address;
mod client;
mod connection;
mod discovery;
mod lobby;
mod secret;
pub mod transport;
pub mod wire;

pub use address::{DEFAULT_PORT, local_addresses, machine_name, parse_bind, resolve};
pub use client::{Client, Credentials, Failure, Update};
pub use connection::{Connection, Destination};
pub use discovery::{Advert, Browser, DiscoveryError, Found};
pub use lobby::{Contradiction, FollowedGame, Lobby};
pub use secret::{Identity, Secret};

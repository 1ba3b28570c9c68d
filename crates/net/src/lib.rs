//! LAN play: the messages, their way over renet and UDP, the client, and finding lobbies.
//!
//! A [`Connection`] runs a client on a thread of its own, and a [`Lobby`] follows what it reports.

mod address;
mod client;
mod connection;
mod discovery;
mod lobby;
mod secret;
mod transport;
pub mod wire;

pub use address::{DEFAULT_PORT, local_addresses, machine_name, parse_bind};
pub use client::{Credentials, Failure, Update};
pub use connection::{Connection, Destination};
pub use discovery::{Browser, DiscoveryError, Found};
pub use lobby::{Contradiction, FollowedGame, Lobby};
pub use secret::{Identity, Secret};

/// What `wuzi-server` and its simulation need. It is no part of the stable interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        client::Client,
        discovery::Advert,
        transport::{Alarm, Arrival, Datagram, Dialer, Listener, PeerId, Socket},
    };
}

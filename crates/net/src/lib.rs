//! LAN play: the messages, their transport over renet and UDP, the client, and lobby discovery.
//!
//! A [`Connection`] runs a client on a thread of its own, and a [`Lobby`] follows what it reports.

#![warn(missing_docs)]

mod address;
mod client;
mod club;
mod connection;
mod deprecated;
mod discovery;
mod lobby;
mod secret;
mod transport;
mod unconfirmed_move;
pub mod wire;

pub use address::{DEFAULT_PORT, local_addresses, machine_name, parse_bind};
pub use client::{ConnectionError, Credentials, Update};
pub use club::ClubState;
pub use connection::{Connection, Destination};
pub use deprecated::root::*;
pub use discovery::{DiscoveredLobby, DiscoveryError, LobbyBrowser};
pub use lobby::{FollowedGame, Lobby, ProtocolError};
pub use secret::{Identity, Secret};

/// The parts that Wuzi's own server and its simulation need. They are no part of the stable interface.
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        client::Client,
        discovery::Advertisement,
        lobby::Introduction,
        transport::{ClientTransport, Datagram, PeerEvent, PeerId, ServerTransport, Socket, Waker},
    };
}

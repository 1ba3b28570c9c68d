//! Whole messages, reliably and in order, over datagrams: renet inside netcode. Only [`Socket`] touches the network.

mod client;
mod link;
mod screen;
mod server;
mod socket;

use std::{net::SocketAddr, time::Duration};

pub use client::ClientTransport;
pub use server::{PeerEvent, PeerId, ServerTransport};
pub use socket::{Socket, Waker};

/// netcode ignores a peer with another id without telling it why, so this never changes. Versions are compared in the
/// greeting instead.
const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"wuzi-lan");

/// A connection is lost when nothing has arrived for this long. Each end sends a heartbeat four times a second.
pub const CONNECTION_TIMEOUT: Duration = Duration::from_secs(5);
const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(250);
const RESEND_INTERVAL: Duration = Duration::from_millis(50);

/// A UDP payload to be sent, and its destination.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Datagram {
    /// Where the datagram is to be sent.
    pub to: SocketAddr,
    /// The payload.
    pub bytes: Vec<u8>,
}

//! Whole messages, reliably and in order, over datagrams: renet inside netcode. Only [`Socket`] touches the network.

mod dialer;
mod link;
mod listener;
mod screen;
mod socket;

use std::{net::SocketAddr, time::Duration};

pub use dialer::Dialer;
pub use listener::{Arrival, Listener, PeerId};
pub use socket::{Alarm, Socket};

/// netcode ignores a peer with another id without telling it why, so this never changes. Versions are compared in the
/// greeting instead.
const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"wuzi-lan");

/// A connection is lost when nothing has arrived for this long. Each end sends a heartbeat four times a second.
pub const SILENCE: Duration = Duration::from_secs(5);
const HEARTBEAT: Duration = Duration::from_millis(250);
const RESEND: Duration = Duration::from_millis(50);

/// A UDP payload to be sent, and its destination.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Datagram {
    pub to: SocketAddr,
    pub bytes: Vec<u8>,
}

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

/// A wrong id gets no answer at all, so it never changes. Versions are compared in the greeting.
const PROTOCOL_ID: u64 = u64::from_be_bytes(*b"wuzi-lan");

/// A connection is lost after this much silence. Each end speaks four times a second.
pub const SILENCE: Duration = Duration::from_secs(5);
const HEARTBEAT: Duration = Duration::from_millis(250);
const RESEND: Duration = Duration::from_millis(50);

/// On its way to `to`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Datagram {
    pub to: SocketAddr,
    pub bytes: Vec<u8>,
}

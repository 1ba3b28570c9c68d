use std::{collections::BTreeMap, net::SocketAddr, time::Duration};

use renetcode::{NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};

use super::{
    Datagram, PROTOCOL_ID, SILENCE,
    link::{Link, parts_of},
    screen,
};
use crate::wire::{BadMessage, ClientMessage, Message, ServerMessage};

/// While this many peers have not been admitted, new connection requests are ignored. Their senders retry.
const MAX_STRANGERS: usize = 64;
/// How long a new peer has to be admitted.
const TIME_TO_ENTER: Duration = Duration::from_secs(10);
/// How long a closing connection waits for its last message to be delivered.
const TIME_TO_PART: Duration = Duration::from_secs(2);
/// A broadcast goes to this many peers at a time, so that no move queues behind hundreds of packets and their
/// acknowledgements.
const BATCH: usize = 16;
const BATCH_INTERVAL: Duration = Duration::from_millis(8);

/// Identifies one connection. A later connection from the same address has a different id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PeerId {
    address: SocketAddr,
    serial: u64,
}

impl PeerId {
    pub fn address(self) -> SocketAddr {
        self.address
    }
}

#[derive(Debug, PartialEq)]
pub enum Arrival {
    Connected,
    Message(Result<ClientMessage, BadMessage>),
    Lost,
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Stranger { until: Duration },
    Admitted,
    Parting { until: Duration },
}

/// One connection, with a netcode server of its own that is dropped with it. A shared server would keep each abandoned
/// handshake for as long as its sender asked, and lock everyone out once it had a few thousand.
struct Peer {
    serial: u64,
    netcode: NetcodeServer,
    /// The connection request, kept to tell a retransmission from a new attempt.
    request: Vec<u8>,
    /// The netcode id that the client chose, once the handshake is done.
    client: Option<u64>,
    /// Whether the client has shown that it considers itself connected. Nothing is sent before that, because a client
    /// accepts no message until it has had a heartbeat, and each message would delay the next heartbeat.
    is_confirmed: bool,
    link: Link,
    standing: Standing,
    heard: Duration,
}

/// The server's end of every connection.
#[derive(Default)]
pub struct Listener {
    peers: BTreeMap<SocketAddr, Peer>,
    serials: u64,
    /// Takes the events since the last call, including the connections that have timed out by `now`.
    arrivals: Vec<(PeerId, Arrival)>,
    outgoing: Vec<Datagram>,
}

impl Peer {
    fn new(serial: u64, request: &[u8], now: Duration) -> Peer {
        let netcode = NetcodeServer::new(ServerConfig {
            current_time: Duration::ZERO,
            max_clients: 1,
            protocol_id: PROTOCOL_ID,
            public_addresses: Vec::new(),
            authentication: ServerAuthentication::Unsecure,
        });
        let link = Link::new(now, ServerMessage::MAX_BYTES, ClientMessage::MAX_BYTES);
        let standing = Standing::Stranger { until: now + TIME_TO_ENTER };
        Peer { serial, netcode, request: request.into(), client: None, is_confirmed: false, link, standing, heard: now }
    }

    fn is_over(&self, now: Duration) -> bool {
        let is_due = match self.standing {
            Standing::Stranger { until } => now >= until,
            Standing::Admitted => false,
            Standing::Parting { until } => now >= until || self.link.is_drained(),
        };
        let hung_up = self.client.is_some_and(|client| !self.netcode.is_client_connected(client));
        is_due || hung_up || self.link.is_broken() || now > self.heard + SILENCE
    }

    fn sealed(&mut self, now: Duration) -> Vec<Vec<u8>> {
        let passed = self.link.advance(now);
        self.netcode.update(passed);
        let Some(client) = self.client else { return Vec::new() };
        let mut sealed = Vec::new();
        if let ServerResult::PacketToSend { payload, .. } = self.netcode.update_client(client) {
            sealed.push(payload.to_vec());
        }
        for packet in if self.is_confirmed { self.link.packets() } else { Vec::new() } {
            sealed.extend(self.netcode.generate_payload_packet(client, &packet).map(|(_, bytes)| bytes.to_vec()));
        }
        sealed
    }
}

impl Listener {
    pub fn receive(&mut self, now: Duration, from: SocketAddr, datagram: &mut [u8]) {
        let is_request = screen::is_connection_request(datagram);
        let is_welcome = match self.peers.get(&from) {
            // Anyone can forge a connection request, so one never replaces an established connection.
            Some(peer) if is_request && peer.client.is_some() => false,
            Some(peer) if is_request && peer.request == datagram => true,
            known if is_request => known.is_some() || self.has_room_for_a_stranger(),
            known => known.is_some() && screen::is_sealed(datagram),
        };
        if !is_welcome {
            return;
        }
        if is_request && self.peers.get(&from).is_none_or(|peer| peer.request != datagram) {
            self.serials += 1;
            self.peers.insert(from, Peer::new(self.serials, datagram, now));
        }
        let Some(peer) = self.peers.get_mut(&from) else { return };
        let id = PeerId { address: from, serial: peer.serial };
        let is_past_handshake = screen::is_past_handshake(datagram);
        match peer.netcode.process_packet(from, datagram) {
            ServerResult::PacketToSend { payload, .. } => {
                self.outgoing.push(Datagram { to: from, bytes: payload.to_vec() });
            }
            ServerResult::ClientConnected { client_id, payload, .. } => {
                self.outgoing.push(Datagram { to: from, bytes: payload.to_vec() });
                peer.client = Some(client_id);
                self.arrivals.push((id, Arrival::Connected));
            }
            ServerResult::Payload { payload, .. } => peer.link.absorb(payload),
            ServerResult::None if is_request => return drop(self.peers.remove(&from)),
            _ => {}
        }
        // Only a packet that netcode has authenticated resets the timeout.
        let since = peer.client.and_then(|client| peer.netcode.time_since_last_received_packet(client));
        if since.is_none_or(|since| since.is_zero()) {
            peer.heard = now;
        }
        peer.is_confirmed |= is_past_handshake && peer.client.is_some();
        while let Some(message) = peer.link.next_message() {
            if !matches!(peer.standing, Standing::Parting { .. }) {
                self.arrivals.push((id, Arrival::Message(message.and_then(|bytes| ClientMessage::decode(&bytes)))));
            }
        }
    }

    fn has_room_for_a_stranger(&self) -> bool {
        self.peers.values().filter(|peer| peer.standing != Standing::Admitted).count() < MAX_STRANGERS
    }

    fn peer(&mut self, id: PeerId) -> Option<&mut Peer> {
        self.peers.get_mut(&id.address).filter(|peer| peer.serial == id.serial)
    }

    /// What has happened since the last call, connections that are lost by now included.
    pub fn arrivals(&mut self, now: Duration) -> Vec<(PeerId, Arrival)> {
        for (address, mut peer) in self.peers.extract_if(.., |_, peer| peer.is_over(now)) {
            let Some(client) = peer.client else { continue };
            // The peer's last message is still acknowledged.
            let mut sealed = peer.sealed(now);
            if let ServerResult::ClientDisconnected { payload: Some(bytes), .. } = peer.netcode.disconnect(client) {
                sealed.push(bytes.to_vec());
            }
            self.outgoing.extend(sealed.into_iter().map(|bytes| Datagram { to: address, bytes }));
            self.arrivals.push((PeerId { address, serial: peer.serial }, Arrival::Lost));
        }
        std::mem::take(&mut self.arrivals)
    }

    /// Lifts the admission timeout, so that the peer stays for as long as it keeps sending.
    pub fn admit(&mut self, id: PeerId) {
        self.peer(id).into_iter().for_each(|peer| peer.standing = Standing::Admitted);
    }

    pub fn send(&mut self, now: Duration, ids: &[PeerId], message: &[u8]) {
        let parts = parts_of(message);
        for (index, &id) in ids.iter().enumerate() {
            let due = now + BATCH_INTERVAL * (index / BATCH) as u32;
            self.peer(id).into_iter().for_each(|peer| peer.link.send_parts(&parts, due));
        }
    }

    /// Ends the connection once what was sent has arrived.
    pub fn part(&mut self, now: Duration, id: PeerId) {
        self.peer(id).into_iter().for_each(|peer| peer.standing = Standing::Parting { until: now + TIME_TO_PART });
    }

    pub fn transmit(&mut self, now: Duration) -> Vec<Datagram> {
        for (&to, peer) in &mut self.peers {
            self.outgoing.extend(peer.sealed(now).into_iter().map(|bytes| Datagram { to, bytes }));
        }
        std::mem::take(&mut self.outgoing)
    }

    /// How soon [`Listener::transmit`] must be called again; `None` while nobody is connected.
    pub fn patience(&self) -> Option<Duration> {
        self.peers.values().map(|peer| peer.link.patience()).min()
    }
}

use std::{collections::BTreeMap, net::SocketAddr, time::Duration};

use renetcode::{NetcodeServer, ServerAuthentication, ServerConfig, ServerResult};

use super::{
    CONNECTION_TIMEOUT, Datagram, PROTOCOL_ID,
    link::{Link, split_into_parts},
    screen,
};
use crate::wire::{BadMessage, ClientMessage, MAX_HOST_MESSAGE_BYTES, Message, ServerMessage};

/// While this many peers have not been admitted, new connection requests are ignored. Their senders retry.
const MAX_PENDING_PEERS: usize = 64;
/// How long a new peer has to be admitted.
const ADMISSION_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a closing connection waits for its last message to be delivered.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// A broadcast goes to this many peers at a time, so that no move queues behind hundreds of packets and their
/// acknowledgements.
const BATCH: usize = 16;
const BATCH_INTERVAL: Duration = Duration::from_millis(8);

/// Identifies one connection. A later connection from the same address has a different id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PeerId {
    address: SocketAddr,
    serial: u64,
    is_relayed: bool,
}

impl PeerId {
    /// A connection that another transport carries. Each needs a `serial` of its own.
    pub fn relayed(address: SocketAddr, serial: u64) -> PeerId {
        PeerId { address, serial, is_relayed: true }
    }

    /// Whether another transport than [`ServerTransport`] carries the connection.
    pub fn is_relayed(self) -> bool {
        self.is_relayed
    }
    /// The address that the peer sends from.
    pub fn address(self) -> SocketAddr {
        self.address
    }
}

/// Something that has happened on one connection.
#[derive(Debug, PartialEq)]
pub enum PeerEvent {
    /// The handshake is complete.
    Connected,
    /// A message has arrived, or one that could not be decoded.
    Message(Result<ClientMessage, BadMessage>),
    /// The connection has ended.
    Lost,
}

#[derive(Clone, Copy, PartialEq)]
enum PeerState {
    Pending { until: Duration },
    Admitted,
    Closing { until: Duration },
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
    state: PeerState,
    last_received: Duration,
}

/// The server's end of every connection.
#[derive(Default)]
pub struct ServerTransport {
    peers: BTreeMap<SocketAddr, Peer>,
    serials: u64,

    events: Vec<(PeerId, PeerEvent)>,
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
        let mut link = Link::new(now, ServerMessage::MAX_BYTES, MAX_HOST_MESSAGE_BYTES);
        link.limit_incoming(ClientMessage::MAX_BYTES);
        let state = PeerState::Pending { until: now + ADMISSION_TIMEOUT };
        Peer {
            serial,
            netcode,
            request: request.into(),
            client: None,
            is_confirmed: false,
            link,
            state,
            last_received: now,
        }
    }

    fn has_ended(&self, now: Duration) -> bool {
        let is_due = match self.state {
            PeerState::Pending { until } => now >= until,
            PeerState::Admitted => false,
            PeerState::Closing { until } => now >= until || self.link.is_drained(),
        };
        let has_disconnected = self.client.is_some_and(|client| !self.netcode.is_client_connected(client));
        is_due || has_disconnected || self.link.is_broken() || now > self.last_received + CONNECTION_TIMEOUT
    }

    fn encrypted(&mut self, now: Duration) -> Vec<Vec<u8>> {
        let passed = self.link.advance(now);
        self.netcode.update(passed);
        let Some(client) = self.client else { return Vec::new() };
        let mut encrypted = Vec::new();
        if let ServerResult::PacketToSend { payload, .. } = self.netcode.update_client(client) {
            encrypted.push(payload.to_vec());
        }
        for packet in if self.is_confirmed { self.link.packets() } else { Vec::new() } {
            encrypted.extend(self.netcode.generate_payload_packet(client, &packet).map(|(_, bytes)| bytes.to_vec()));
        }
        encrypted
    }
}

impl ServerTransport {
    /// Handles a datagram from the network. One that is neither a connection request nor from a known peer is ignored.
    pub fn receive(&mut self, now: Duration, from: SocketAddr, datagram: &mut [u8]) {
        let is_request = screen::is_connection_request(datagram);
        let is_accepted = match self.peers.get(&from) {
            // Anyone can forge a connection request, so one never replaces an established connection.
            Some(peer) if is_request && peer.client.is_some() => false,
            Some(peer) if is_request && peer.request == datagram => true,
            known if is_request => known.is_some() || self.has_room_for_a_pending_peer(),
            known => known.is_some() && screen::is_encrypted(datagram),
        };
        if !is_accepted {
            return;
        }
        if is_request && self.peers.get(&from).is_none_or(|peer| peer.request != datagram) {
            self.serials += 1;
            self.peers.insert(from, Peer::new(self.serials, datagram, now));
        }
        let Some(peer) = self.peers.get_mut(&from) else { return };
        let id = PeerId { address: from, serial: peer.serial, is_relayed: false };
        let is_past_handshake = screen::is_past_handshake(datagram);
        match peer.netcode.process_packet(from, datagram) {
            ServerResult::PacketToSend { payload, .. } => {
                self.outgoing.push(Datagram { to: from, bytes: payload.to_vec() });
            }
            ServerResult::ClientConnected { client_id, payload, .. } => {
                self.outgoing.push(Datagram { to: from, bytes: payload.to_vec() });
                peer.client = Some(client_id);
                self.events.push((id, PeerEvent::Connected));
            }
            ServerResult::Payload { payload, .. } => peer.link.receive_packet(payload),
            ServerResult::None if is_request => {
                self.peers.remove(&from);
                return;
            }
            _ => {}
        }
        // Only a packet that netcode has authenticated resets the timeout.
        let since = peer.client.and_then(|client| peer.netcode.time_since_last_received_packet(client));
        if since.is_none_or(|since| since.is_zero()) {
            peer.last_received = now;
        }
        peer.is_confirmed |= is_past_handshake && peer.client.is_some();
        while let Some(message) = peer.link.next_message() {
            if !matches!(peer.state, PeerState::Closing { .. }) {
                // The link has applied this peer's own limit.
                let decode = |bytes: Vec<u8>| serde_json::from_slice(&bytes).map_err(|_| BadMessage::Malformed);
                self.events.push((id, PeerEvent::Message(message.and_then(decode))));
            }
        }
    }

    fn has_room_for_a_pending_peer(&self) -> bool {
        self.peers.values().filter(|peer| peer.state != PeerState::Admitted).count() < MAX_PENDING_PEERS
    }

    fn peer(&mut self, id: PeerId) -> Option<&mut Peer> {
        self.peers.get_mut(&id.address).filter(|peer| peer.serial == id.serial && !id.is_relayed)
    }

    /// What has happened since the last call, connections that are lost by now included.
    pub fn events(&mut self, now: Duration) -> Vec<(PeerId, PeerEvent)> {
        for (address, mut peer) in self.peers.extract_if(.., |_, peer| peer.has_ended(now)) {
            let Some(client) = peer.client else { continue };
            // The peer's last message is still acknowledged.
            let mut encrypted = peer.encrypted(now);
            if let ServerResult::ClientDisconnected { payload: Some(bytes), .. } = peer.netcode.disconnect(client) {
                encrypted.push(bytes.to_vec());
            }
            self.outgoing.extend(encrypted.into_iter().map(|bytes| Datagram { to: address, bytes }));
            self.events.push((PeerId { address, serial: peer.serial, is_relayed: false }, PeerEvent::Lost));
        }
        std::mem::take(&mut self.events)
    }

    /// Lifts the admission timeout, so that the peer stays for as long as it keeps sending. A host may send longer
    /// messages.
    pub fn admit(&mut self, id: PeerId, is_host: bool) {
        if let Some(peer) = self.peer(id) {
            peer.state = PeerState::Admitted;
            if is_host {
                peer.link.limit_incoming(MAX_HOST_MESSAGE_BYTES);
            }
        }
    }

    /// Queues an encoded message for each of these peers.
    pub fn send(&mut self, now: Duration, ids: &[PeerId], message: &[u8]) {
        let parts = split_into_parts(message);
        for (index, &id) in ids.iter().enumerate() {
            let due = now + BATCH_INTERVAL * (index / BATCH) as u32;
            if let Some(peer) = self.peer(id) {
                peer.link.send_parts(&parts, due);
            }
        }
    }

    /// Ends the connection once what was sent has arrived.
    pub fn close(&mut self, now: Duration, id: PeerId) {
        if let Some(peer) = self.peer(id) {
            peer.state = PeerState::Closing { until: now + CLOSE_TIMEOUT };
        }
    }

    /// Advances every connection to `now`, and returns the datagrams to send.
    pub fn transmit(&mut self, now: Duration) -> Vec<Datagram> {
        for (&to, peer) in &mut self.peers {
            self.outgoing.extend(peer.encrypted(now).into_iter().map(|bytes| Datagram { to, bytes }));
        }
        std::mem::take(&mut self.outgoing)
    }

    /// How soon [`ServerTransport::transmit`] must be called again; `None` while nobody is connected.
    pub fn poll_timeout(&self) -> Option<Duration> {
        self.peers.values().map(|peer| peer.link.poll_timeout()).min()
    }
}

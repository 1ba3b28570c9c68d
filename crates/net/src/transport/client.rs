use std::{net::SocketAddr, time::Duration};

use renetcode::{ClientAuthentication, ConnectToken, NETCODE_KEY_BYTES, NetcodeClient};

use super::{CONNECTION_TIMEOUT, Datagram, PROTOCOL_ID, link::Link, screen};
use crate::wire::{BadMessage, MAX_HOST_MESSAGE_BYTES, Message, ServerMessage};

/// A client's end of one connection.
pub struct ClientTransport {
    netcode: NetcodeClient,
    link: Link,
    /// Datagrams go to all of these addresses until one has answered.
    addresses: Vec<SocketAddr>,
}

impl ClientTransport {
    /// Starts connecting to a server that has one of these addresses.
    pub fn new(addresses: Vec<SocketAddr>, now: Duration) -> ClientTransport {
        // Both clocks start at zero and the token never expires, so the time of day plays no part. A server that
        // takes anyone ignores the address in it, and has a key of zeros.
        let (lifetime, placeholder_address) = (u32::MAX.into(), vec![SocketAddr::from(([127, 0, 0, 1], 1))]);
        let (id, timeout, key) = (rand::random(), CONNECTION_TIMEOUT.as_secs() as i32, [0; NETCODE_KEY_BYTES]);
        let token =
            ConnectToken::generate(Duration::ZERO, PROTOCOL_ID, lifetime, id, timeout, placeholder_address, None, &key);
        let authentication = ClientAuthentication::Secure { connect_token: token.expect("it names one address") };
        ClientTransport {
            netcode: NetcodeClient::new(Duration::ZERO, authentication).expect("the token is ready"),
            link: Link::new(now, MAX_HOST_MESSAGE_BYTES, ServerMessage::MAX_BYTES),
            addresses,
        }
    }

    /// The address that answered.
    pub fn peer(&self) -> Option<SocketAddr> {
        self.addresses.first().copied().filter(|_| self.netcode.is_connected())
    }

    /// Whether the connection has ended, by a disconnect, a timeout or invalid packets.
    pub fn is_lost(&self) -> bool {
        self.netcode.is_disconnected() || self.link.is_broken()
    }

    /// Whether all that was sent has arrived.
    pub fn is_drained(&self) -> bool {
        self.link.is_drained()
    }

    /// How soon [`ClientTransport::transmit`] must be called again.
    pub fn poll_timeout(&self) -> Duration {
        self.link.poll_timeout()
    }

    /// Queues an encoded message for reliable, ordered delivery.
    pub fn send(&mut self, message: &[u8]) {
        self.link.send(message);
    }

    /// Handles a datagram. A server with several addresses may answer from a different one, so the encryption keys
    /// identify it instead.
    pub fn receive(&mut self, from: SocketAddr, datagram: &mut [u8]) {
        let was_connected = self.netcode.is_connected();
        if let Some(packet) = screen::is_encrypted(datagram).then(|| self.netcode.process_packet(datagram)).flatten() {
            self.link.receive_packet(packet);
        }
        if !was_connected && self.netcode.is_connected() {
            self.addresses = vec![from];
        }
    }

    /// Takes and decodes the next message that has arrived in full.
    pub fn next_message(&mut self) -> Option<Result<ServerMessage, BadMessage>> {
        Some(self.link.next_message()?.and_then(|bytes| ServerMessage::decode(&bytes)))
    }

    /// Advances the clock to `now`, and returns the datagrams to send.
    pub fn transmit(&mut self, now: Duration) -> Vec<Datagram> {
        let passed = self.link.advance(now);
        let mut encrypted: Vec<Vec<u8>> =
            self.netcode.update(passed).map(|(bytes, _)| bytes.to_vec()).into_iter().collect();
        if self.netcode.is_connected() {
            for packet in self.link.packets() {
                encrypted.extend(self.netcode.generate_payload_packet(&packet).map(|(_, bytes)| bytes.to_vec()));
            }
        }
        self.to_every_address(&encrypted)
    }

    /// Returns the disconnect datagrams, without which the server would wait for its timeout.
    pub fn disconnect(mut self) -> Vec<Datagram> {
        let encrypted: Vec<Vec<u8>> = self.netcode.disconnect().map(|(_, bytes)| bytes.to_vec()).into_iter().collect();
        self.to_every_address(&encrypted)
    }

    fn to_every_address(&self, encrypted: &[Vec<u8>]) -> Vec<Datagram> {
        let to_each = |bytes: &Vec<u8>| {
            self.addresses.iter().map(|&to| Datagram { to, bytes: bytes.clone() }).collect::<Vec<_>>()
        };
        encrypted.iter().flat_map(to_each).collect()
    }
}

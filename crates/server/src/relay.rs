//! Lets another transport carry whole messages to and from a running server.

use std::{
    collections::BTreeMap,
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use wuzi_net::{
    internals::{Introduction, PeerEvent, PeerId},
    wire::{ClientMessage, ServerMessage},
};

use crate::Server;

/// What the server has for a relayed connection.
pub enum Delivery {
    /// It comes once, before any message.
    Introduction(Introduction),
    /// A broadcast is shared by all who get it.
    Message(Arc<ServerMessage>),
}

/// The server's thread calls it, so it must not block. It returns false if it cannot take more, which ends the connection.
type Receiver = Box<dyn FnMut(Delivery) -> bool + Send>;

pub enum RelayCommand {
    Connect(PeerId, Receiver),
    Event(PeerId, PeerEvent),
}

/// A handle with which any thread can connect clients to a server.
#[derive(Clone)]
pub struct Relay(Arc<dyn Fn(RelayCommand) + Send + Sync>);

/// One client's connection through a [`Relay`]. Dropping it is a lost connection.
pub struct RelayedConnection {
    peer: PeerId,
    relay: Relay,
}

impl Relay {
    pub(crate) fn new(send: impl Fn(RelayCommand) + Send + Sync + 'static) -> Relay {
        Relay(Arc::new(send))
    }

    /// Connects the client at `address`. `receiver` is dropped when the server ends the connection, or has stopped.
    pub fn connect(
        &self,
        address: SocketAddr,
        receiver: impl FnMut(Delivery) -> bool + Send + 'static,
    ) -> RelayedConnection {
        static SERIALS: AtomicU64 = AtomicU64::new(0);
        let peer = PeerId::relayed(address, SERIALS.fetch_add(1, Ordering::Relaxed));
        self.0(RelayCommand::Connect(peer, Box::new(receiver)));
        RelayedConnection { peer, relay: self.clone() }
    }
}

impl RelayedConnection {
    /// Passes a message on. The server's limits on rates apply to it, but the transport must limit its size.
    pub fn send(&self, message: ClientMessage) {
        self.relay.0(RelayCommand::Event(self.peer, PeerEvent::Message(Ok(message))));
    }
}

impl Drop for RelayedConnection {
    fn drop(&mut self) {
        self.relay.0(RelayCommand::Event(self.peer, PeerEvent::Lost));
    }
}

/// The server thread's end of every relayed connection.
#[derive(Default)]
pub struct RelayedPeers(BTreeMap<PeerId, Receiver>);

impl RelayedPeers {
    pub fn apply(&mut self, command: RelayCommand, server: &mut Server) {
        match command {
            RelayCommand::Connect(peer, mut receiver) => {
                if receiver(Delivery::Introduction(server.introduction())) {
                    self.0.insert(peer, receiver);
                    server.receive_relayed(peer, PeerEvent::Connected);
                }
            }
            RelayCommand::Event(peer, event) => {
                if event == PeerEvent::Lost {
                    self.0.remove(&peer);
                }
                server.receive_relayed(peer, event);
            }
        }
    }

    /// Delivers what the server's last step has to say.
    pub fn deliver(&mut self, server: &mut Server) {
        for (peer, message) in server.relayed_messages() {
            let is_last = matches!(*message, ServerMessage::Farewell(_));
            if self.0.get_mut(&peer).is_some_and(|receiver| !receiver(Delivery::Message(message)) || is_last) {
                self.0.remove(&peer);
                server.receive_relayed(peer, PeerEvent::Lost);
            }
        }
    }
}

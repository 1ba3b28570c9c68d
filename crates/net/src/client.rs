//! Joining a lobby, and joining it again whenever the connection is lost.

use std::{net::SocketAddr, time::Duration};

use crate::{
    Secret,
    transport::{CONNECTION_TIMEOUT, ClientTransport, Datagram},
    unconfirmed_move::UnconfirmedMove,
    wire::{
        ClientMessage, DisconnectReason, Greeting, Hello, LobbyId, Message, Name, OLDEST_VERSION, PersonId, Request,
        ServerMessage, TableId, VERSION,
    },
};

/// What a client identifies itself with when it joins a lobby.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Credentials {
    /// The name to be shown. The server adds a number if the name is taken.
    pub name: Name,
    /// Identifies the person across reconnections and restarts.
    pub secret: Secret,
    /// The lobby's password or the host's. Only a proof of it is sent.
    pub password: Option<String>,
}

impl Credentials {
    /// Creates credentials. Pass no password for an open lobby.
    pub fn new(name: Name, secret: Secret, password: Option<String>) -> Credentials {
        Credentials { name, secret, password }
    }

    /// The answer to a greeting. It is for Wuzi's own clients, and no part of the stable interface.
    #[doc(hidden)]
    pub fn hello(&self, greeting: &Greeting, version: u32, watching: Option<TableId>) -> ClientMessage {
        ClientMessage::Hello(Hello {
            version,
            name: self.name.clone(),
            token: self.secret.token_for(greeting.lobby),
            password: self.password.as_deref().map(|password| greeting.challenge.answer(password)),
            watching,
        })
    }
}

/// Why a client has given up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConnectionError {
    /// The typed address could not be parsed or resolved.
    #[error("that is not an address, or no machine has that name")]
    UnknownHost,
    /// No lobby answered the first attempt to join.
    #[error("nobody answers at that address; check it, and that the host's firewall lets UDP in on that port")]
    NoAnswer,
    /// The lobby did not come back within the grace period, or another lobby now has its address.
    #[error("the host is gone")]
    HostGone,
    /// This client's protocol version is older than any that the server speaks.
    #[error("the lobby needs a newer Wuzi")]
    TooOld,
    /// This client's protocol version is newer than any that the server speaks.
    #[error("the lobby runs an older Wuzi, which must be updated")]
    TooNew,
    /// A message from the server could not be decoded.
    #[error("the host sent something that makes no sense")]
    Garbled,
    /// The server ended the connection for this reason.
    #[error(transparent)]
    Dismissed(DisconnectReason),
    /// No socket could be opened. The text is the operating system's error.
    #[error("the network cannot be used: {0}")]
    System(String),
}

/// What a connection reports to its owner.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Update {
    /// A message from the server. The first one after each join or rejoin is [`ServerMessage::Welcome`].
    Message(ServerMessage),
    /// The connection is lost, and the client is trying to get it back.
    Interrupted,
    /// The client has given up, and no further update follows.
    Failed(ConnectionError),
}

/// What is known once the lobby has let the client in.
#[derive(Clone, Copy)]
struct Membership {
    me: PersonId,
    grace: Duration,
    table: Option<TableId>,
}

/// The client's state machine. It owns no socket and is told the time, so that a simulation can run it.
pub struct Client {
    credentials: Credentials,
    addresses: Vec<SocketAddr>,
    /// The id of the intended lobby, so that another lobby at the same address is not joined by mistake.
    lobby: Option<LobbyId>,
    /// The current connection; `None` once the client has given up.
    transport: Option<ClientTransport>,
    membership: Option<Membership>,
    /// When the client gives up joining; `None` while it is in the lobby.
    deadline: Option<Duration>,
    /// The newest version that the client offers, and the one that it speaks with this server.
    newest_version: u32,
    version: u32,
    unconfirmed: UnconfirmedMove,
    updates: Vec<Update>,
    outgoing: Vec<Datagram>,
}

impl Client {
    /// Starts joining the lobby that has these addresses. Pass its id as `lobby` if that is known.
    pub fn new(addresses: Vec<SocketAddr>, lobby: Option<LobbyId>, credentials: Credentials, now: Duration) -> Client {
        Client {
            credentials,
            transport: Some(ClientTransport::new(addresses.clone(), now)),
            addresses,
            lobby,
            membership: None,
            deadline: Some(now + CONNECTION_TIMEOUT),
            newest_version: VERSION,
            version: VERSION,
            unconfirmed: UnconfirmedMove::default(),
            updates: Vec::new(),
            outgoing: Vec::new(),
        }
    }

    /// Makes the client stand in for an older one.
    pub fn speaking_at_most(self, newest_version: u32) -> Client {
        Client { newest_version, ..self }
    }

    /// Whether the client has been welcomed and is still connected.
    pub fn is_joined(&self) -> bool {
        self.transport.is_some() && self.deadline.is_none()
    }

    /// Whether every request has arrived, or never will.
    pub fn is_drained(&self) -> bool {
        !self.is_joined() || self.transport.as_ref().is_none_or(ClientTransport::is_drained)
    }

    /// How soon [`Client::transmit`] must be called again; `None` once the client has given up.
    pub fn poll_timeout(&self) -> Option<Duration> {
        self.transport.as_ref().map(ClientTransport::poll_timeout)
    }

    /// Queues a request. A move waits for a lost connection to return. Anything else is dropped then, because after a
    /// rejoin it might mean something else, and so is a request that the server is too old for.
    pub fn request(&mut self, request: Request) {
        self.unconfirmed.note(&request);
        if self.is_joined() && request.version() <= self.version {
            self.send(&ClientMessage::Request(request));
        }
    }

    /// Takes the updates since the last call.
    pub fn updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.updates)
    }

    /// Handles a datagram from the network, decrypting it in place.
    pub fn receive(&mut self, now: Duration, from: SocketAddr, datagram: &mut [u8]) {
        if let Some(transport) = &mut self.transport {
            transport.receive(from, datagram);
        }
        while let Some(message) = self.transport.as_mut().and_then(ClientTransport::next_message) {
            match message {
                Ok(ServerMessage::Greeting(greeting)) => self.answer_greeting(now, &greeting),
                Ok(ServerMessage::Farewell(reason)) => self.fail(ConnectionError::Dismissed(reason)),
                Ok(message) => self.forward(message),
                Err(_) => self.fail(ConnectionError::Garbled),
            }
        }
    }

    /// Advances the timeouts, reconnects if need be, and returns the datagrams to send.
    pub fn transmit(&mut self, now: Duration) -> Vec<Datagram> {
        if let Some(transport) = &mut self.transport {
            self.outgoing.extend(transport.transmit(now));
        }
        if self.transport.is_some() && self.deadline.is_some_and(|deadline| now >= deadline) {
            self.fail(if self.membership.is_some() { ConnectionError::HostGone } else { ConnectionError::NoAnswer });
        }
        if self.transport.as_ref().is_some_and(ClientTransport::is_lost) {
            if let (None, Some(membership)) = (self.deadline, self.membership) {
                self.deadline = Some(now + membership.grace.max(CONNECTION_TIMEOUT));
                self.updates.push(Update::Interrupted);
            }
            self.reconnect(now);
        }
        std::mem::take(&mut self.outgoing)
    }

    /// Ends the connection. A seat is kept for the grace period, unless [`Request::Goodbye`] has arrived first.
    pub fn disconnect(self) -> Vec<Datagram> {
        self.transport.map(ClientTransport::disconnect).unwrap_or_default()
    }

    fn send(&mut self, message: &ClientMessage) {
        if let Some(transport) = &mut self.transport {
            transport.send(&message.encode());
        }
    }

    fn reconnect(&mut self, now: Duration) {
        if let Some(old) = self.transport.replace(ClientTransport::new(self.addresses.clone(), now)) {
            self.outgoing.extend(old.disconnect());
        }
    }

    fn fail(&mut self, failure: ConnectionError) {
        if let Some(transport) = self.transport.take() {
            self.outgoing.extend(transport.disconnect());
        }
        self.updates.push(Update::Failed(failure));
    }

    fn answer_greeting(&mut self, now: Duration, greeting: &Greeting) {
        if self.lobby.is_some_and(|intended| intended != greeting.lobby) {
            let wrong = self.transport.as_ref().and_then(ClientTransport::peer);
            self.addresses.retain(|&address| Some(address) != wrong);
            return if self.addresses.is_empty() { self.fail(ConnectionError::HostGone) } else { self.reconnect(now) };
        }
        self.version = greeting.newest_version.min(self.newest_version);
        if self.version < greeting.oldest_version.max(OLDEST_VERSION) {
            return self.fail(if greeting.oldest_version > self.newest_version {
                ConnectionError::TooOld
            } else {
                ConnectionError::TooNew
            });
        }
        // The server has answered, so allow time for a long welcome to arrive over a poor link.
        self.deadline = self.deadline.map(|deadline| deadline.max(now + 2 * CONNECTION_TIMEOUT));
        let watching = self.membership.and_then(|membership| membership.table);
        self.send(&self.credentials.hello(greeting, self.version, watching));
    }

    fn forward(&mut self, message: ServerMessage) {
        match (&message, &mut self.membership) {
            (ServerMessage::Welcome(welcome), _) => {
                let table = welcome.people.iter().find(|person| person.id == welcome.you).and_then(|me| me.table);
                let grace = Duration::from_millis(welcome.grace_ms.into());
                self.membership = Some(Membership { me: welcome.you, grace, table });
                (self.lobby, self.deadline) = (Some(welcome.lobby), None);
            }
            (ServerMessage::Person(person), Some(membership)) if person.id == membership.me => {
                membership.table = person.table;
            }
            _ => {}
        }
        if let Some(request) = self.unconfirmed.follow(&message) {
            self.request(request);
        }
        self.updates.push(Update::Message(message));
    }
}

//! Joining a lobby, and joining it again whenever the connection is lost.

use std::{net::SocketAddr, time::Duration};

use crate::{
    Secret,
    transport::{Datagram, Dialer, SILENCE},
    wire::{
        ClientMessage, Farewell, Greeting, Hello, LobbyId, Message, Name, PersonId, Request, ServerMessage, TableId,
        VERSION,
    },
};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Credentials {
    pub name: Name,
    pub secret: Secret,
    pub password: Option<String>,
}

impl Credentials {
    pub fn new(name: Name, secret: Secret, password: Option<String>) -> Credentials {
        Credentials { name, secret, password }
    }
}

/// Why a client has given up.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Failure {
    #[error("that is not an address, or no machine has that name")]
    UnknownHost,
    #[error("nobody answers at that address; check it, and that the host's firewall lets UDP in on that port")]
    NoAnswer,
    #[error("the host is gone")]
    HostGone,
    #[error("the lobby needs a newer Wuzi")]
    TooOld,
    #[error("the lobby runs an older Wuzi, which must be updated")]
    TooNew,
    #[error("the host sent something that makes no sense")]
    Garbled,
    #[error(transparent)]
    Dismissed(Farewell),
    #[error("the network cannot be used: {0}")]
    System(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Update {
    /// The first after each joining is a welcome.
    Message(ServerMessage),
    /// The connection is lost, and the client is trying to get it back.
    Interrupted,
    /// Nothing follows.
    Failed(Failure),
}

/// What is known once the lobby has let the client in.
#[derive(Clone, Copy)]
struct Membership {
    me: PersonId,
    grace: Duration,
    table: Option<TableId>,
}

/// It owns no socket and is told the time, so a simulation can run it.
pub struct Client {
    credentials: Credentials,
    addresses: Vec<SocketAddr>,
    /// Another lobby at the same address is not the one that was meant.
    lobby: Option<LobbyId>,
    /// `None` once it has given up.
    dialer: Option<Dialer>,
    membership: Option<Membership>,
    /// When it gives up; `None` while it is in the lobby.
    deadline: Option<Duration>,
    updates: Vec<Update>,
    outgoing: Vec<Datagram>,
}

impl Client {
    /// The addresses are all one lobby's. `lobby` is its id, where that is known.
    pub fn new(addresses: Vec<SocketAddr>, lobby: Option<LobbyId>, credentials: Credentials, now: Duration) -> Client {
        Client {
            credentials,
            dialer: Some(Dialer::new(addresses.clone(), now)),
            addresses,
            lobby,
            membership: None,
            deadline: Some(now + SILENCE),
            updates: Vec::new(),
            outgoing: Vec::new(),
        }
    }

    pub fn is_joined(&self) -> bool {
        self.dialer.is_some() && self.deadline.is_none()
    }

    /// Whether every request has arrived, or never will.
    pub fn is_drained(&self) -> bool {
        !self.is_joined() || self.dialer.as_ref().is_none_or(Dialer::is_drained)
    }

    /// How soon [`Client::transmit`] is due again; `None` once it has given up.
    pub fn patience(&self) -> Option<Duration> {
        self.dialer.as_ref().map(Dialer::patience)
    }

    /// It is dropped while the client is not in the lobby: by the time it is back, the request may mean something else.
    pub fn request(&mut self, request: Request) {
        if self.is_joined() {
            self.send(&ClientMessage::Request(request));
        }
    }

    pub fn updates(&mut self) -> Vec<Update> {
        std::mem::take(&mut self.updates)
    }

    pub fn receive(&mut self, now: Duration, from: SocketAddr, datagram: &mut [u8]) {
        self.dialer.iter_mut().for_each(|dialer| dialer.receive(from, datagram));
        while let Some(message) = self.dialer.as_mut().and_then(Dialer::next_message) {
            match message {
                Ok(ServerMessage::Greeting(greeting)) => self.answer(now, &greeting),
                Ok(ServerMessage::Farewell(farewell)) => self.fail(Failure::Dismissed(farewell)),
                Ok(message) => self.pass_on(message),
                Err(_) => self.fail(Failure::Garbled),
            }
        }
    }

    pub fn transmit(&mut self, now: Duration) -> Vec<Datagram> {
        self.outgoing.extend(self.dialer.iter_mut().flat_map(|dialer| dialer.transmit(now)));
        if self.dialer.is_some() && self.deadline.is_some_and(|deadline| now >= deadline) {
            self.fail(if self.membership.is_some() { Failure::HostGone } else { Failure::NoAnswer });
        }
        if self.dialer.as_ref().is_some_and(Dialer::is_lost) {
            if let (None, Some(membership)) = (self.deadline, self.membership) {
                self.deadline = Some(now + membership.grace.max(SILENCE));
                self.updates.push(Update::Interrupted);
            }
            self.redial(now);
        }
        std::mem::take(&mut self.outgoing)
    }

    /// Ends the connection. A seat is kept for the grace period, unless [`Request::Goodbye`] has arrived first.
    pub fn hang_up(self) -> Vec<Datagram> {
        self.dialer.map(Dialer::hang_up).unwrap_or_default()
    }

    fn send(&mut self, message: &ClientMessage) {
        self.dialer.iter_mut().for_each(|dialer| dialer.send(&message.encode()));
    }

    fn redial(&mut self, now: Duration) {
        let old = self.dialer.replace(Dialer::new(self.addresses.clone(), now));
        self.outgoing.extend(old.into_iter().flat_map(Dialer::hang_up));
    }

    fn fail(&mut self, failure: Failure) {
        self.outgoing.extend(self.dialer.take().into_iter().flat_map(Dialer::hang_up));
        self.updates.push(Update::Failed(failure));
    }

    fn answer(&mut self, now: Duration, greeting: &Greeting) {
        if self.lobby.is_some_and(|meant| meant != greeting.lobby) {
            let wrong = self.dialer.as_ref().and_then(Dialer::peer);
            self.addresses.retain(|&address| Some(address) != wrong);
            return if self.addresses.is_empty() { self.fail(Failure::HostGone) } else { self.redial(now) };
        }
        if !(greeting.oldest_version..=greeting.newest_version).contains(&VERSION) {
            return self.fail(if greeting.oldest_version > VERSION { Failure::TooOld } else { Failure::TooNew });
        }
        // Somebody is there, so a long welcome on a poor link gets its time.
        self.deadline = self.deadline.map(|deadline| deadline.max(now + 2 * SILENCE));
        self.send(&ClientMessage::Hello(Hello {
            version: VERSION,
            name: self.credentials.name.clone(),
            token: self.credentials.secret.token_for(greeting.lobby),
            password: self.credentials.password.as_deref().map(|password| greeting.challenge.answer(password)),
            watching: self.membership.and_then(|membership| membership.table),
        }));
    }

    fn pass_on(&mut self, message: ServerMessage) {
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
        self.updates.push(Update::Message(message));
    }
}

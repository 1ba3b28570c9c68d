//! Connects the transport to the lobby: admits clients, limits their rates, and writes the journal before anything is
//! sent.

use std::{collections::BTreeMap, io, net::SocketAddr, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use wuzi_net::{
    internals::{Arrival, Datagram, Listener, PeerId},
    wire::{
        BadMessage, ClientMessage, Denial, Digest, Farewell, GameState, Greeting, Hello, LobbyId, Message, PersonId,
        Request, ServerMessage, TableInfo, VERSION,
    },
};
use wuzi_table::Command;

use crate::{
    Answer, Config, Question, Report, Store,
    allowance::Allowance,
    journal::{Journal, Recollection},
    lobby::{Lobby, Newcomer},
};

const ARCHIVE_RETRY: Duration = Duration::from_secs(5);

/// The server's state for one connection.
struct Guest {
    challenge: Digest,
    /// Who the client is, once it has been admitted.
    person: Option<PersonId>,
    requests: Allowance,
    remarks: Allowance,
    refusals: Allowance,
}

impl Guest {
    fn new(challenge: Digest) -> Guest {
        Guest {
            challenge,
            person: None,
            requests: Allowance::new(30, Duration::from_millis(100)),
            remarks: Allowance::new(5, Duration::from_secs(1)),
            refusals: Allowance::new(100, Duration::from_millis(200)),
        }
    }
}

/// The server's state machine. It owns no socket, thread or clock, so that a simulation can run it.
pub struct Server {
    listener: Listener,
    guests: BTreeMap<PeerId, Guest>,
    lobby: Lobby,
    journal: Journal,
    store: Box<dyn Store>,
    /// When to retry saving the finished games that could not be written.
    archive_again_at: Option<Duration>,
}

impl Server {
    /// Restores the server from the store's journal. It fails only if going on would overwrite a journal that it could
    /// not read or back up.
    pub fn new(config: Config, mut store: Box<dyn Store>, seed: [u8; 32], now: Duration) -> io::Result<Server> {
        let bytes = store.read_journal()?;
        let recollection = Recollection::of(&bytes);
        let mut lobby = Lobby::new(config, recollection.lobby, StdRng::from_seed(seed), now);
        if !lobby.restore(recollection) {
            lobby.effects.reports.push(Report::JournalDamaged { kept_as: store.set_aside(&bytes)? });
        }
        let (listener, journal) = (Listener::default(), Journal::new(lobby.id));
        Ok(Server { listener, guests: BTreeMap::new(), lobby, journal, store, archive_again_at: None })
    }

    pub fn id(&self) -> LobbyId {
        self.lobby.id
    }

    /// Every table, with its latest game.
    pub fn tables(&self) -> impl Iterator<Item = (&TableInfo, Option<GameState>)> {
        self.lobby.tables()
    }

    pub fn receive(&mut self, now: Duration, from: SocketAddr, datagram: &mut [u8]) {
        self.listener.receive(now, from, datagram);
    }

    /// Takes the searches that seated computers need. Pass each result to [`Server::answer`].
    pub fn questions(&mut self) -> Vec<Question> {
        std::mem::take(&mut self.lobby.effects.questions)
    }

    pub fn answer(&mut self, now: Duration, answer: Answer) {
        self.lobby.now = now;
        self.lobby.hear_computer(answer);
    }

    pub fn reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.lobby.effects.reports)
    }

    /// Handles everything that has arrived, writes the journal, and returns the datagrams to send.
    pub fn step(&mut self, now: Duration) -> Vec<Datagram> {
        self.lobby.now = now;
        self.lobby.tick();
        for (peer, arrival) in self.listener.arrivals(now) {
            match arrival {
                Arrival::Connected => self.greet(peer),
                Arrival::Message(message) => self.read(peer, message),
                Arrival::Lost => self.forget(peer),
            }
        }
        self.save();
        for (peers, message) in std::mem::take(&mut self.lobby.effects.letters) {
            self.listener.send(now, &peers, &message.encode());
            if matches!(message, ServerMessage::Farewell(_)) {
                peers.into_iter().for_each(|peer| self.listener.part(now, peer));
            }
        }
        self.listener.transmit(now)
    }

    /// How soon the next step is due; `None` if only a datagram or a computer's command can change anything.
    pub fn patience(&self, now: Duration) -> Option<Duration> {
        let deadline = self.lobby.next_deadline().map(|deadline| deadline.saturating_sub(now));
        let retry = self.archive_again_at.map(|due| due.saturating_sub(now));
        deadline.into_iter().chain(retry).chain(self.listener.patience()).min()
    }

    /// Tells everyone that the lobby is closed. Running games stay in the journal.
    pub fn close(&mut self) {
        let everyone = std::mem::take(&mut self.guests).into_keys().collect();
        self.lobby.effects.letters.push((everyone, ServerMessage::Farewell(Farewell::Closed)));
    }

    /// Whether nobody is connected.
    pub fn is_empty(&self) -> bool {
        self.listener.patience().is_none()
    }

    fn save(&mut self) {
        let was_failing = self.is_failing();
        // Finished games are saved first, because once the journal has closed a table, no other copy of its game
        // exists.
        let archived = self.archive();
        let news = std::mem::take(&mut self.lobby.effects.entries);
        let committed = self.journal.commit(&mut *self.store, self.lobby.now, &news, || self.lobby.entries());
        // Trouble with the disk is reported when it begins, not at every try.
        if !was_failing && let Err(error) = archived.and(committed) {
            self.lobby.effects.reports.push(Report::Unsaved(error.to_string()));
        }
    }

    fn is_failing(&self) -> bool {
        self.archive_again_at.is_some() || self.journal.is_failing()
    }

    /// Saves the finished games, and keeps those that cannot be written for another try.
    fn archive(&mut self) -> io::Result<()> {
        let (now, mut outcome) = (self.lobby.now, Ok(()));
        if self.archive_again_at.is_none_or(|due| now >= due) {
            self.lobby.effects.records.retain(|(id, game, names)| {
                self.store.archive(*id, game, names).map_err(|error| outcome = Err(error)).is_err()
            });
            self.archive_again_at = outcome.is_err().then_some(now + ARCHIVE_RETRY);
        }
        outcome
    }

    fn send(&mut self, peer: PeerId, message: ServerMessage) {
        self.lobby.effects.letters.push((vec![peer], message));
    }

    fn greet(&mut self, peer: PeerId) {
        let challenge = Digest(self.lobby.rng.random());
        self.guests.insert(peer, Guest::new(challenge));
        let greeting = Greeting { oldest_version: 1, newest_version: VERSION, lobby: self.lobby.id, challenge };
        self.send(peer, ServerMessage::Greeting(greeting));
    }

    fn forget(&mut self, peer: PeerId) {
        let person = self.guests.remove(&peer).and_then(|guest| guest.person);
        if let Some(person) = person.filter(|&person| self.lobby.is_connected_by(person, peer)) {
            self.lobby.lose_connection(person);
        }
    }

    fn turn_away(&mut self, peer: PeerId, reason: Farewell) {
        self.forget(peer);
        self.send(peer, ServerMessage::Farewell(reason));
        self.lobby.effects.reports.push(Report::TurnedAway { address: peer.address(), reason });
    }

    fn read(&mut self, peer: PeerId, message: Result<ClientMessage, BadMessage>) {
        let Some(guest) = self.guests.get_mut(&peer) else { return };
        let Some(person) = guest.person else {
            let challenge = guest.challenge;
            // A hello that cannot be read is most likely another version's.
            let hello = if let Ok(ClientMessage::Hello(hello)) = message { Ok(hello) } else { Err(Farewell::Version) };
            return match hello.and_then(|hello| self.admit(peer, challenge, hello)) {
                Ok(person) => drop(self.guests.entry(peer).and_modify(|guest| guest.person = Some(person))),
                Err(reason) => self.turn_away(peer, reason),
            };
        };
        if !self.lobby.is_connected_by(person, peer) {
            return;
        }
        let now = self.lobby.now;
        let handled = match message {
            Ok(ClientMessage::Request(Request::Goodbye)) => self.lobby.handle(person, Request::Goodbye),
            _ if !guest.requests.spend(now) => Err(Denial::TooFast),
            Ok(ClientMessage::Request(Request::Say { .. })) if !guest.remarks.spend(now) => Err(Denial::TooFast),
            Ok(ClientMessage::Request(request)) => {
                let is_move = matches!(request, Request::Play { command: Command::Act { .. }, .. });
                let handled = self.lobby.handle(person, request);
                // Accepted moves are free: the opponent's pace already limits them, and programs play very fast.
                if is_move && handled.is_ok() {
                    guest.requests.refund();
                }
                handled
            }
            Err(BadMessage::TooLarge) => Err(Denial::TooLarge),
            _ => Err(Denial::Malformed),
        };
        match handled {
            Ok(()) if self.lobby.is_connected_by(person, peer) => {}
            Ok(()) => self.listener.part(now, peer),
            Err(denial) if guest.refusals.spend(now) => self.send(peer, ServerMessage::Refused(denial)),
            Err(_) => self.turn_away(peer, Farewell::Misbehaved),
        }
    }

    fn admit(&mut self, peer: PeerId, challenge: Digest, hello: Hello) -> Result<PersonId, Farewell> {
        if !(1..=VERSION).contains(&hello.version) {
            return Err(Farewell::Version);
        }
        let config = &self.lobby.config;
        let knows = |password: &Option<String>| {
            password.as_deref().is_some_and(|password| hello.password == Some(challenge.answer(password)))
        };
        let is_host = knows(&config.host_password);
        if !is_host && config.password.is_some() && !knows(&config.password) {
            return Err(if hello.password.is_some() { Farewell::WrongPassword } else { Farewell::PasswordNeeded });
        }
        let Hello { name, token, watching, .. } = hello;
        let person = self.lobby.admit(Newcomer { peer, name, token, is_host, watching })?;
        self.listener.admit(peer);
        Ok(person)
    }
}

//! Connects the transports to the lobby: admits clients, limits their rates, and writes the journal before anything is
//! sent.

use std::{collections::BTreeMap, io, net::SocketAddr, sync::Arc, time::Duration};

use jiff::civil::Date;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use wuzi_club::Club;
use wuzi_net::{
    internals::{Datagram, Introduction, PeerEvent, PeerId, ServerTransport},
    wire::{
        BadMessage, ClientMessage, Denial, Digest, DisconnectReason, GameId, GameState, Greeting, Hello, LobbyId,
        Message, OLDEST_VERSION, Request, ServerMessage, TableInfo, TournamentState, VERSION,
    },
};
use wuzi_table::Command;

use crate::{
    ComputerJob, ComputerMove, Config, Report, Store, StudyJob, StudyResult, club_file,
    journal::{Journal, RecoveredState},
    lobby::{JoinRequest, Lobby},
    rate_limiter::RateLimiter,
    study_job::{Finding, Task},
};

const ARCHIVE_RETRY: Duration = Duration::from_secs(5);

/// The server's state for one connection.
struct ClientState {
    challenge: Digest,
    is_admitted: bool,
    requests: RateLimiter,
    chat_lines: RateLimiter,
    refusals: RateLimiter,
}

impl ClientState {
    fn new(challenge: Digest) -> ClientState {
        ClientState {
            challenge,
            is_admitted: false,
            requests: RateLimiter::new(30, Duration::from_millis(100)),
            chat_lines: RateLimiter::new(5, Duration::from_secs(1)),
            refusals: RateLimiter::new(100, Duration::from_millis(200)),
        }
    }
}

/// The server's state machine. It owns no socket, thread or clock, so that a simulation can run it.
pub struct Server {
    transport: ServerTransport,
    /// What other transports have reported since the last step, and what they are to send.
    relayed_events: Vec<(PeerId, PeerEvent)>,
    relayed_messages: Vec<(PeerId, Arc<ServerMessage>)>,
    clients: BTreeMap<PeerId, ClientState>,
    lobby: Lobby,
    journal: Journal,
    store: Box<dyn Store>,
    /// When to retry saving the finished games and the roster, if they could not be written.
    archive_retry_at: Option<Duration>,
    is_closed: bool,
}

impl Server {
    /// Restores the server from the store's journal and roster. It fails only if going on would overwrite a file that it
    /// could not read or back up.
    pub fn new(config: Config, mut store: Box<dyn Store>, seed: [u8; 32], now: Duration) -> io::Result<Server> {
        let bytes = store.read_journal()?;
        let recovered = RecoveredState::from_journal(&bytes);
        let mut lobby = Lobby::new(config, recovered.lobby, StdRng::from_seed(seed), now);
        match club_file::decode(&store.read_club()?) {
            Some(club) => lobby.restore_club(club),
            None => lobby.effects.reports.push(Report::RosterDamaged { kept_as: store.set_club_aside()? }),
        }
        if !lobby.restore(recovered) {
            lobby.effects.reports.push(Report::JournalDamaged { kept_as: store.back_up(&bytes)? });
        }
        let (transport, journal) = (ServerTransport::default(), Journal::new(lobby.id));
        Ok(Server {
            transport,
            relayed_events: Vec::new(),
            relayed_messages: Vec::new(),
            clients: BTreeMap::new(),
            lobby,
            journal,
            store,
            archive_retry_at: None,
            is_closed: false,
        })
    }

    /// The lobby's id, which comes from the journal if there was one.
    pub fn id(&self) -> LobbyId {
        self.lobby.id
    }

    /// Every table, with its latest game.
    pub fn tables(&self) -> impl Iterator<Item = (&TableInfo, Option<GameState>)> {
        self.lobby.tables()
    }

    /// The tournament, if there is one.
    pub fn tournament(&self) -> Option<&TournamentState> {
        self.lobby.tournament()
    }

    /// The members and their games.
    pub fn club(&self) -> &Club {
        self.lobby.club()
    }

    /// Sets the date under which members' games are recorded.
    pub fn set_date(&mut self, today: Date) {
        self.lobby.today = today;
    }

    /// Takes the coach's work. Pass each result to [`Server::apply_study_result`].
    pub fn study_jobs(&mut self) -> Vec<StudyJob> {
        // A review reads the game's record, so it waits until that is saved.
        let review = self.lobby.effects.records.is_empty().then(|| self.lobby.next_review()).flatten();
        let review = review.map(|key| StudyJob(Task::Review(key, self.store.read_game(GameId(key.0)).map(Box::new))));
        self.lobby.effects.study_jobs.drain(..).chain(review).collect()
    }

    /// Takes what the coach has found.
    pub fn apply_study_result(&mut self, StudyResult(finding): StudyResult) {
        match finding {
            Finding::Judged { tried, is_right } => self.lobby.finish_try(tried, is_right),
            Finding::Reviewed(game, habits) => self.lobby.finish_review(game, habits),
        }
    }

    /// Takes a datagram from the network, which the next [`Server::step`] acts on.
    pub fn receive(&mut self, now: Duration, from: SocketAddr, datagram: &mut [u8]) {
        self.transport.receive(now, from, datagram);
    }

    /// Takes an event of a [relayed](PeerId::relayed) connection, which the next [`Server::step`] acts on.
    pub fn receive_relayed(&mut self, peer: PeerId, event: PeerEvent) {
        self.relayed_events.push((peer, event));
    }

    /// Takes the messages for relayed connections. After a farewell, the connection is to be ended.
    pub fn relayed_messages(&mut self) -> Vec<(PeerId, Arc<ServerMessage>)> {
        std::mem::take(&mut self.relayed_messages)
    }

    /// What anyone may know before joining.
    pub fn introduction(&self) -> Introduction {
        let (config, is_locked) = (&self.lobby.config, self.lobby.config.password.is_some());
        let absent_members = if is_locked { Vec::new() } else { self.lobby.absent_members() };
        Introduction { name: config.name.clone(), is_locked, absent_members }
    }

    /// Takes the searches that seated computers need. Pass each result to [`Server::apply_computer_move`].
    pub fn computer_jobs(&mut self) -> Vec<ComputerJob> {
        std::mem::take(&mut self.lobby.effects.computer_jobs)
    }

    /// Plays a seated computer's command, unless the game has moved on.
    pub fn apply_computer_move(&mut self, now: Duration, answer: ComputerMove) {
        self.lobby.now = now;
        self.lobby.apply_computer_move(answer);
    }

    /// Takes the log entries since the last call.
    pub fn reports(&mut self) -> Vec<Report> {
        std::mem::take(&mut self.lobby.effects.reports)
    }

    /// Handles everything that has arrived, writes the journal, and returns the datagrams to send.
    pub fn step(&mut self, now: Duration) -> Vec<Datagram> {
        self.lobby.now = now;
        self.lobby.tick();
        for (peer, event) in self.transport.events(now).into_iter().chain(std::mem::take(&mut self.relayed_events)) {
            match event {
                PeerEvent::Connected => self.greet(peer),
                PeerEvent::Message(message) => self.handle_message(peer, message),
                PeerEvent::Lost => self.remove_client(peer),
            }
        }
        if !self.is_closed {
            self.lobby.finish_step();
        }
        self.save();
        for (peers, message) in std::mem::take(&mut self.lobby.effects.messages) {
            let (relayed, own): (Vec<PeerId>, Vec<PeerId>) = peers.into_iter().partition(|peer| peer.is_relayed());
            if !own.is_empty() {
                self.transport.send(now, &own, &message.encode());
            }
            if matches!(message, ServerMessage::Farewell(_)) {
                for peer in own {
                    self.transport.close(now, peer);
                }
            }
            let message = Arc::new(message);
            self.relayed_messages.extend(relayed.into_iter().map(|peer| (peer, message.clone())));
        }
        self.transport.transmit(now)
    }

    /// How soon the next step is due; `None` if only a datagram or a computer's command can change anything.
    pub fn poll_timeout(&self, now: Duration) -> Option<Duration> {
        let deadline =
            self.lobby.next_deadline().filter(|_| !self.is_closed).map(|deadline| deadline.saturating_sub(now));
        let retry = self.archive_retry_at.map(|due| due.saturating_sub(now));
        let relayed = (!self.relayed_events.is_empty()).then_some(Duration::ZERO);
        deadline.into_iter().chain(retry).chain(relayed).chain(self.transport.poll_timeout()).min()
    }

    /// Tells everyone that the lobby is closed. Running games stay in the journal.
    pub fn close(&mut self) {
        self.is_closed = true;
        self.lobby.end_evening();
        let everyone = std::mem::take(&mut self.clients).into_keys().collect();
        self.lobby.effects.messages.push((everyone, ServerMessage::Farewell(DisconnectReason::Closed)));
    }

    /// Whether no datagram is left to exchange with anyone.
    pub fn is_empty(&self) -> bool {
        self.transport.poll_timeout().is_none()
    }

    fn save(&mut self) {
        let was_failing = self.is_failing();
        // Finished games are saved first, because once the journal has closed a table, no other copy of its game
        // exists.
        let archived = self.archive();
        if std::mem::take(&mut self.lobby.effects.compacts_journal) {
            self.journal.compact();
        }
        let changes = std::mem::take(&mut self.lobby.effects.entries);
        let committed = self.journal.commit(&mut *self.store, self.lobby.now, &changes, || self.lobby.entries());
        // Trouble with the disk is reported when it begins, not at every try.
        if !was_failing && let Err(error) = archived.and(committed) {
            self.lobby.effects.reports.push(Report::Unsaved(error.to_string()));
        }
    }

    fn is_failing(&self) -> bool {
        self.archive_retry_at.is_some() || self.journal.is_failing()
    }

    /// Saves the finished games and the roster, and keeps what cannot be written for another try.
    fn archive(&mut self) -> io::Result<()> {
        let (now, mut outcome) = (self.lobby.now, Ok(()));
        if self.archive_retry_at.is_none_or(|due| now >= due) {
            self.lobby.effects.records.retain(|(id, game, names)| {
                self.store.archive(*id, game, names).map_err(|error| outcome = Err(error)).is_err()
            });
            self.lobby
                .effects
                .deleted_games
                .retain(|&id| self.store.delete_game(id).map_err(|error| outcome = Err(error)).is_err());
            if self.lobby.effects.is_club_unsaved {
                let written = self.store.write_club(&club_file::encode(self.lobby.club()));
                self.lobby.effects.is_club_unsaved = written.is_err();
                outcome = outcome.and(written);
            }
            self.archive_retry_at = outcome.is_err().then_some(now + ARCHIVE_RETRY);
        }
        outcome
    }

    fn send(&mut self, peer: PeerId, message: ServerMessage) {
        self.lobby.effects.messages.push((vec![peer], message));
    }

    fn greet(&mut self, peer: PeerId) {
        let challenge = Digest(self.lobby.rng.random());
        self.clients.insert(peer, ClientState::new(challenge));
        let greeting =
            Greeting { oldest_version: OLDEST_VERSION, newest_version: VERSION, lobby: self.lobby.id, challenge };
        self.send(peer, ServerMessage::Greeting(greeting));
    }

    fn remove_client(&mut self, peer: PeerId) {
        if let Some(person) = self.clients.remove(&peer).and_then(|_| self.lobby.person_at(peer)) {
            self.lobby.lose_connection(person);
        }
    }

    fn reject(&mut self, peer: PeerId, reason: DisconnectReason) {
        self.remove_client(peer);
        self.send(peer, ServerMessage::Farewell(reason));
        self.lobby.effects.reports.push(Report::TurnedAway { address: peer.address(), reason });
    }

    fn handle_message(&mut self, peer: PeerId, message: Result<ClientMessage, BadMessage>) {
        let Some(client) = self.clients.get_mut(&peer) else { return };
        if !client.is_admitted {
            let challenge = client.challenge;
            // A hello that cannot be read is most likely another version's.
            let hello =
                if let Ok(ClientMessage::Hello(hello)) = message { Ok(hello) } else { Err(DisconnectReason::Version) };
            match hello.and_then(|hello| self.admit(peer, challenge, hello)) {
                Ok(()) => {
                    self.clients.entry(peer).and_modify(|client| client.is_admitted = true);
                }
                Err(reason) => self.reject(peer, reason),
            }
            return;
        }
        let Some(person) = self.lobby.person_at(peer) else { return };
        let now = self.lobby.now;
        let handled = match message {
            Ok(ClientMessage::Request(Request::Goodbye)) => self.lobby.handle(person, Request::Goodbye),
            _ if !client.requests.try_acquire(now) => Err(Denial::TooFast),
            Ok(ClientMessage::Request(Request::Say { .. } | Request::Rename(_) | Request::Claim { .. }))
                if !client.chat_lines.try_acquire(now) =>
            {
                Err(Denial::TooFast)
            }
            Ok(ClientMessage::Request(request)) => {
                let is_move = matches!(request, Request::Play { command: Command::Act { .. }, .. });
                let handled = self.lobby.handle(person, request);
                // Accepted moves are free: the opponent's pace already limits them, and programs play very fast.
                if is_move && handled.is_ok() {
                    client.requests.refund();
                }
                handled
            }
            Err(BadMessage::TooLarge) => Err(Denial::TooLarge),
            _ => Err(Denial::Malformed),
        };
        match handled {
            Ok(()) if self.lobby.person_at(peer).is_some() => {}
            Ok(()) => self.transport.close(now, peer),
            Err(denial) if client.refusals.try_acquire(now) => {
                self.lobby.send([person], ServerMessage::Refused(denial))
            }
            Err(_) => self.reject(peer, DisconnectReason::Misbehaved),
        }
    }

    fn admit(&mut self, peer: PeerId, challenge: Digest, hello: Hello) -> Result<(), DisconnectReason> {
        if !(OLDEST_VERSION..=VERSION).contains(&hello.version) {
            return Err(DisconnectReason::Version);
        }
        let config = &self.lobby.config;
        let knows = |password: &Option<String>| {
            password.as_deref().is_some_and(|password| hello.password == Some(challenge.answer(password)))
        };
        let is_host = knows(&config.host_password);
        if !is_host && config.password.is_some() && !knows(&config.password) {
            return Err(if hello.password.is_some() {
                DisconnectReason::WrongPassword
            } else {
                DisconnectReason::PasswordNeeded
            });
        }
        // Other transports carry passwords in the open, so they never give the host's controls.
        let is_host = is_host && !peer.is_relayed();
        let Hello { version, name, token, watching, .. } = hello;
        self.lobby.admit(JoinRequest { peer, version, name, token, is_host, watching })?;
        self.transport.admit(peer, is_host);
        Ok(())
    }
}

//! A server and its clients in memory, on a network and a clock that the test controls.

#![allow(dead_code, reason = "each test file uses a part of it")]

use std::{
    collections::BTreeMap,
    io,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_net::{
    ConnectionError, Credentials, FollowedGame, Lobby, Secret, Update,
    internals::{Client, ClientTransport, Datagram},
    wire::{
        ClubMessage, Denial, Digest, GameId, Name, Opponent, PersonId, Request, ServerMessage, TableId, VERSION,
        WallMode,
    },
};
use wuzi_record::Record;
use wuzi_rules::{Action, parse_moves};
use wuzi_server::{
    Config, Report,
    internals::{Server, Store},
};
use wuzi_table::{BySeat, Change, Command, Ending, Game, Seat, Setup};

pub const STEP: Duration = Duration::from_millis(25);
pub const SERVER: SocketAddr = address(1);
/// A connection over which the test sends whatever it likes.
pub const RAW: SocketAddr = address(2);

const fn address(port: u16) -> SocketAddr {
    SocketAddr::new(std::net::IpAddr::V4(std::net::Ipv4Addr::LOCALHOST), port)
}

#[derive(Default)]
pub struct Files {
    pub journal: Vec<u8>,
    pub club: Vec<u8>,
    pub backups: Vec<Vec<u8>>,
    pub games: BTreeMap<GameId, Game>,
    /// The next addition to the journal stops after this many bytes, and the server dies.
    pub tears_after: Option<usize>,
    pub is_torn: bool,
    pub is_full: bool,
    /// The journal can be written, but not the folder of games.
    pub refuses_games: bool,
}

#[derive(Clone, Default)]
pub struct MemoryStore(Arc<Mutex<Files>>);

impl MemoryStore {
    pub fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap()
    }

    fn writable(&self) -> io::Result<MutexGuard<'_, Files>> {
        Some(self.files()).filter(|files| !files.is_full).ok_or(io::ErrorKind::StorageFull.into())
    }
}

impl Store for MemoryStore {
    fn read_journal(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.files().journal.clone())
    }

    fn append_to_journal(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut files = self.writable()?;
        let tear = files.tears_after.take();
        files.is_torn = tear.is_some();
        files.journal.extend(bytes.iter().take(tear.unwrap_or(usize::MAX)));
        Ok(())
    }

    fn replace_journal(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writable().map(|mut files| files.journal = bytes.into())
    }

    fn back_up(&mut self, bytes: &[u8]) -> io::Result<String> {
        self.writable()?.backups.push(bytes.into());
        Ok("aside".into())
    }

    fn archive(&mut self, id: GameId, game: &Game, _: &BySeat<String>) -> io::Result<()> {
        if self.files().refuses_games {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.writable()?.games.insert(id, game.clone());
        Ok(())
    }

    fn read_game(&mut self, id: GameId) -> Option<Record> {
        Some(Record::of_game(self.files().games.get(&id)?, &BySeat::default()))
    }

    fn delete_game(&mut self, id: GameId) -> io::Result<()> {
        self.writable().map(|mut files| _ = files.games.remove(&id))
    }

    fn read_club(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.files().club.clone())
    }

    fn write_club(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writable().map(|mut files| files.club = bytes.into())
    }

    fn set_club_aside(&mut self) -> io::Result<String> {
        let bytes = std::mem::take(&mut self.writable()?.club);
        self.back_up(&bytes)
    }
}

pub struct Guest {
    pub credentials: Credentials,
    pub address: SocketAddr,
    /// The guest's client; `None` while its program is not running.
    pub client: Option<Client>,
    pub lobby: Option<Lobby>,
    pub is_cut_off: bool,
    pub failure: Option<ConnectionError>,
    pub denials: Vec<Denial>,
    /// The latest state that the guest has received of each game.
    pub games: BTreeMap<GameId, FollowedGame>,
    /// The newest protocol version that the guest speaks.
    pub version: u32,
    pub wants_wall: bool,
    /// All that the guest has been told of the club night, but for the wall.
    pub heard: Vec<ClubMessage>,
}

/// Whether a client of version 1 could not have read this change.
pub fn is_new_in_version_2(change: Change) -> bool {
    matches!(change, Change::AddedTime { .. })
        || matches!(change, Change::Ended(verdict) if verdict.ending == Ending::Adjudication)
}

impl Guest {
    fn follow(&mut self, now: Duration, update: Update) {
        let message = match update {
            Update::Message(message) => message,
            Update::Failed(failure) => return self.failure = Some(failure),
            _ => return,
        };
        match &message {
            ServerMessage::Club(_) if self.version == 1 => panic!("version 1 has no {message:?}"),
            ServerMessage::Club(ClubMessage::Wall(_)) => {}
            ServerMessage::Club(message) => self.heard.push(message.clone()),
            ServerMessage::Welcome(_) if self.wants_wall => {
                self.client.as_mut().unwrap().request(Request::Wall(WallMode::On))
            }
            _ => {}
        }
        let mut changes = None;
        match (message, &mut self.lobby) {
            (ServerMessage::Welcome(welcome), _) => self.lobby = Some(Lobby::new(welcome, now).unwrap()),
            (ServerMessage::Refused(denial), _) => self.denials.push(denial),
            (ServerMessage::Missed(state), _) => changes = Some(FollowedGame::new(state, now).unwrap()),
            (message, lobby) => {
                let is_of_a_game = matches!(message, ServerMessage::Game(_) | ServerMessage::Event { .. });
                let lobby = lobby.as_mut().expect("the welcome comes first");
                lobby.apply(message, now).unwrap();
                changes = lobby.game.as_ref().filter(|_| is_of_a_game).cloned();
            }
        }
        let Some(changes) = changes else { return };
        let is_old = self.version == 1;
        assert!(!is_old || !changes.replica.events().iter().any(|event| is_new_in_version_2(event.change)));
        // Added time reaches version 1 as a game with other clocks.
        let events = |game: &FollowedGame| -> Vec<_> {
            game.replica.events().iter().map(|event| (event.change, (!is_old).then_some(event.elapsed))).collect()
        };
        if let Some(before) = self.games.insert(changes.id, changes.clone()) {
            assert!(events(&changes).starts_with(&events(&before)), "an announced event was lost");
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Faults {
    pub loss: f64,
    pub duplication: f64,
    /// Datagrams overtake each other within this time.
    pub delay: Duration,
}

pub struct World {
    pub now: Duration,
    pub rng: Xoshiro256PlusPlus,
    pub config: Config,
    pub disk: MemoryStore,
    pub server: Option<Server>,
    pub reports: Vec<Report>,
    pub guests: Vec<Guest>,
    pub raw: Option<ClientTransport>,
    pub faults: Faults,
    /// The datagrams on their way, each with its delivery time and its sender.
    pub in_flight: Vec<(Duration, SocketAddr, Datagram)>,
    ports: u16,
}

impl World {
    pub fn new(seed: u64, configure: impl FnOnce(&mut Config)) -> World {
        let mut config = Config::new(Name::new("Club").unwrap());
        config.host_password = Some("teacher".into());
        configure(&mut config);
        let mut world = World {
            now: Duration::ZERO,
            rng: SeedableRng::seed_from_u64(seed),
            config,
            disk: MemoryStore::default(),
            server: None,
            reports: Vec::new(),
            guests: Vec::new(),
            raw: None,
            faults: Faults::default(),
            in_flight: Vec::new(),
            ports: 100,
        };
        world.start_server();
        world
    }

    /// Guests 0 and 1 play at table 1, where guest 2 watches.
    pub fn playing(setup: Setup) -> World {
        let mut world = World::new(0, |_| {});
        for name in ["Ann", "Bo", "Cy"] {
            world.join(name, None);
        }
        world.ask(0, Request::Open { setup, seat: Seat::First, opponent: Opponent::Anyone }).unwrap();
        world.ask(1, Request::Sit(TableId(1))).unwrap();
        world.ask(2, Request::Watch(TableId(1))).unwrap();
        world
    }

    pub fn start_server(&mut self) {
        self.server =
            Some(Server::new(self.config.clone(), Box::new(self.disk.clone()), self.rng.random(), self.now).unwrap());
    }

    /// The host and these guests. The host is guest 0.
    pub fn with_host(names: &[&str]) -> World {
        let mut world = World::new(0, |_| {});
        world.join("Teacher", Some("teacher"));
        for name in names {
            world.join(name, None);
        }
        world
    }

    /// Kills the server, starts it again, and waits for everyone to be back.
    pub fn crash(&mut self) {
        self.start_server();
        self.run(Duration::from_secs(8));
    }

    pub fn id(&self, guest: usize) -> PersonId {
        self.lobby(guest).me
    }

    pub fn name(&self, guest: usize) -> &str {
        self.lobby(guest).people[&self.id(guest)].name.as_str()
    }

    /// Restarts a guest's program as one that speaks only version 1.
    pub fn downgrade(&mut self, guest: usize) {
        self.guests[guest].version = 1;
        self.start_guest(guest);
        self.run(Duration::from_millis(700));
    }

    pub fn add_guest(&mut self, name: &str, password: Option<&str>) -> usize {
        let secret = Secret(Digest(self.rng.random()));
        self.guests.push(Guest {
            credentials: Credentials::new(Name::new(name).unwrap(), secret, password.map(String::from)),
            address: SERVER,
            client: None,
            lobby: None,
            is_cut_off: false,
            failure: None,
            denials: Vec::new(),
            games: BTreeMap::new(),
            version: VERSION,
            wants_wall: false,
            heard: Vec::new(),
        });
        self.start_guest(self.guests.len() - 1);
        self.guests.len() - 1
    }

    /// Restarts a guest's program, which keeps only its credentials.
    pub fn start_guest(&mut self, index: usize) {
        self.ports += 1;
        let guest = &mut self.guests[index];
        guest.client =
            Some(Client::new(vec![SERVER], None, guest.credentials.clone(), self.now).speaking_at_most(guest.version));
        (guest.address, guest.lobby, guest.failure) = (address(self.ports), None, None);
    }

    pub fn join(&mut self, name: &str, password: Option<&str>) -> usize {
        let index = self.add_guest(name, password);
        self.run(Duration::from_millis(700));
        index
    }

    pub fn run(&mut self, time: Duration) {
        for _ in 0..time.as_millis() / STEP.as_millis() {
            self.step();
        }
    }

    pub fn step(&mut self) {
        self.now += STEP;
        let now = self.now;
        let due: Vec<_> = self.in_flight.extract_if(.., |(due, ..)| *due <= now).collect();
        for (_, from, Datagram { to, mut bytes }) in due {
            let guest = self.guests.iter_mut().find(|guest| guest.address == to && !guest.is_cut_off);
            match (to, guest.and_then(|guest| guest.client.as_mut())) {
                (SERVER, _) => {
                    if let Some(server) = &mut self.server {
                        server.receive(now, from, &mut bytes);
                    }
                }
                (RAW, _) => {
                    if let Some(raw) = &mut self.raw {
                        raw.receive(from, &mut bytes);
                    }
                }
                (_, Some(client)) => client.receive(now, from, &mut bytes),
                _ => {}
            }
        }
        let mut sent = vec![(RAW, self.raw.as_mut().map(|raw| raw.transmit(now)).unwrap_or_default())];
        if let Some(server) = &mut self.server {
            let datagrams = server.step(now);
            self.reports.extend(server.reports());
            for job in server.computer_jobs() {
                if let Some(answer) = job.run() {
                    server.apply_computer_move(now, answer);
                }
            }
            for job in server.study_jobs() {
                server.apply_study_result(job.run());
            }
            match std::mem::take(&mut self.disk.files().is_torn) {
                true => self.server = None,
                false => sent.push((SERVER, datagrams)),
            }
        }
        for guest in &mut self.guests {
            let Some(client) = &mut guest.client else { continue };
            sent.extend(Some((guest.address, client.transmit(now))).filter(|_| !guest.is_cut_off));
            for update in client.updates() {
                guest.follow(now, update);
            }
        }
        for (from, datagram) in sent.into_iter().flat_map(|(from, all)| all.into_iter().map(move |one| (from, one))) {
            for _ in 0..1 + u32::from(self.rng.random_bool(self.faults.duplication)) {
                if !self.rng.random_bool(self.faults.loss) {
                    self.in_flight.push((now + self.faults.delay.mul_f64(self.rng.random()), from, datagram.clone()));
                }
            }
        }
    }

    pub fn send(&mut self, guest: usize, request: impl Into<Request>) {
        self.guests[guest].client.as_mut().unwrap().request(request.into());
    }

    /// Sends a request, waits for the answer, and returns any refusal.
    pub fn ask(&mut self, guest: usize, request: impl Into<Request>) -> Result<(), Denial> {
        self.send(guest, request);
        self.run(6 * STEP);
        self.guests[guest].denials.pop().map_or(Ok(()), Err)
    }

    pub fn lobby(&self, guest: usize) -> &Lobby {
        self.guests[guest].lobby.as_ref().unwrap()
    }

    pub fn followed(&self, guest: usize) -> &FollowedGame {
        self.lobby(guest).game.as_ref().unwrap()
    }

    pub fn game(&self, guest: usize) -> &Game {
        self.followed(guest).game()
    }

    pub fn command(&mut self, guest: usize, command: Command) -> Result<(), Denial> {
        self.ask(guest, Request::Play { game: self.followed(guest).id, command })
    }

    pub fn place(&mut self, guest: usize, point: &str) -> Result<(), Denial> {
        self.command(
            guest,
            Command::Act { turn: self.game(guest).turn(), action: Action::Place(point.parse().unwrap()) },
        )
    }

    /// Plays the moves, with guests 0 and 1 taking turns.
    pub fn play(&mut self, moves: &str) {
        for (ply, point) in parse_moves(moves).unwrap().into_iter().enumerate() {
            self.place(ply % 2, &point.to_string()).unwrap();
        }
    }
}

//! The people, the tables and the club night. Requests go in; messages, journal entries and work for others come out.

mod chat;
mod evening;
mod hosting;
mod lesson;
mod members;
mod names;
mod people;
mod play;
mod problems;
mod restore;
mod rotation;
mod seating;
mod tournament;
mod unattended;
mod version_1;
mod wall;

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use jiff::civil::Date;
use rand::{RngExt, rngs::StdRng};
use wuzi_net::{
    internals::PeerId,
    wire::{
        ClubMessage, Denial, GameId, GameState, Lesson, LobbyId, Name, PersonId, Policy, Request, ServerMessage, Stage,
        TableId, TableInfo, WallMode,
    },
};
use wuzi_table::{BySeat, Game};

use self::{
    chat::History, members::Members, play::TableGame, problems::Problems, rotation::Rotation, tournament::Director,
    wall::WallFeed,
};
pub use self::{evening::Evening, people::JoinRequest};
use crate::{ComputerJob, Config, Report, StudyJob, journal::Entry};

struct Participant {
    name: Name,
    is_host: bool,
    presence: Presence,
    table: Option<TableId>,
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Connected(Link),
    /// The connection was lost at this time. Only a person with a seat stays in the lobby while disconnected.
    DisconnectedAt(Duration),
}

/// A person's current connection.
#[derive(Clone, Copy, PartialEq)]
struct Link {
    peer: PeerId,
    /// The protocol version that the client speaks.
    version: u32,
    /// The id that the client's token gives. It is the person's own, unless they go on as someone else.
    machine: PersonId,
    wall: WallMode,
}

impl Participant {
    fn link(&self) -> Option<Link> {
        if let Presence::Connected(link) = self.presence { Some(link) } else { None }
    }
}

/// A table, with its latest game and its chat.
struct LobbyTable {
    info: TableInfo,
    table_game: Option<TableGame>,
    chat: History,
}

/// What the server has to do about the latest changes. The journal entries must be written before the messages are
/// sent.
#[derive(Default)]
pub struct Effects {
    pub entries: Vec<Entry>,
    pub messages: Vec<(Vec<PeerId>, ServerMessage)>,
    pub records: Vec<(GameId, Game, BySeat<String>)>,
    /// The saved games of a deleted member.
    pub deleted_games: Vec<GameId>,
    pub is_club_unsaved: bool,
    pub compacts_journal: bool,
    pub computer_jobs: Vec<ComputerJob>,
    pub study_jobs: Vec<StudyJob>,
    pub reports: Vec<Report>,
}

pub struct Lobby {
    pub id: LobbyId,
    pub config: Config,
    /// The current time, which the server sets before each step.
    pub now: Duration,
    pub today: Date,
    pub effects: Effects,
    pub rng: StdRng,
    policy: Policy,
    people: BTreeMap<PersonId, Participant>,
    tables: BTreeMap<TableId, LobbyTable>,
    chat: History,
    banned: BTreeSet<PersonId>,
    /// The last game of each person who was disconnected when it ended.
    missed: BTreeMap<PersonId, GameState>,
    evening: Evening,
    rotation: Rotation,
    wall: WallFeed,
    members: Members,
    director: Director,
    lesson: Option<Lesson>,
    problems: Problems,
}

/// Ids stay below this, so that any JSON reader can hold them.
const ID_LIMIT: u64 = 1 << 53;

fn require(holds: bool, otherwise: Denial) -> Result<(), Denial> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

impl Lobby {
    pub fn new(config: Config, id: Option<LobbyId>, mut rng: StdRng, now: Duration) -> Lobby {
        Lobby {
            id: id.unwrap_or_else(|| LobbyId(rng.random_range(..ID_LIMIT))),
            policy: config.policy.clone(),
            config,
            now,
            effects: Effects::default(),
            rng,
            people: BTreeMap::new(),
            tables: BTreeMap::new(),
            chat: History::default(),
            banned: BTreeSet::new(),
            missed: BTreeMap::new(),
            today: Date::default(),
            evening: Evening::default(),
            rotation: Rotation::default(),
            wall: WallFeed::default(),
            members: Members::default(),
            director: Director::default(),
            lesson: None,
            problems: Problems::default(),
        }
    }

    /// The person in the lobby whose current connection this is.
    pub fn person_at(&self, peer: PeerId) -> Option<PersonId> {
        self.links().find(|(_, link)| link.peer == peer).map(|(id, _)| id)
    }

    fn links(&self) -> impl Iterator<Item = (PersonId, Link)> {
        self.people.iter().filter_map(|(&id, participant)| Some((id, participant.link()?)))
    }

    fn link_of(&self, person: PersonId) -> Option<Link> {
        self.people.get(&person)?.link()
    }

    fn hosts(&self) -> Vec<PersonId> {
        self.people.iter().filter(|(_, participant)| participant.is_host).map(|(&id, _)| id).collect()
    }

    /// Whom a host means by everyone: those who are connected, but no host and no projector.
    fn guests(&self) -> Vec<PersonId> {
        let is_guest = |(id, link): &(PersonId, Link)| !self.people[id].is_host && link.wall != WallMode::Projector;
        self.links().filter(is_guest).map(|(id, _)| id).collect()
    }

    fn new_id(&mut self) -> u64 {
        self.rng.random_range(..ID_LIMIT)
    }

    /// Carries out a request. A refused request changes nothing.
    pub fn handle(&mut self, from: PersonId, request: Request) -> Result<(), Denial> {
        require(self.link_of(from).is_some_and(|link| request.version() <= link.version), Denial::Malformed)?;
        match request {
            Request::Open { setup, seat, opponent } => self.open(from, setup, seat, opponent),
            Request::Sit(table) => self.sit(from, table),
            Request::Watch(table) => self.watch(from, table),
            Request::Decline(table) => self.decline(from, table),
            Request::SeatComputer { level } => self.seat_computer(from, level),
            Request::Again(game) => self.request_rematch(from, game),
            Request::Play { game, command } => self.play(from, game, command),
            Request::Say { room, text } => self.say(from, room, text),
            Request::Remove(person) => self.require_host(from).and_then(|()| self.remove(person)),
            Request::Decree(policy) => self.require_host(from).and_then(|()| self.set_policy(policy)),
            Request::PairWaiting(setup) => {
                self.require_host(from).and_then(|()| self.start_games(None, self.allowed(setup)?, BySeat::default()))
            }
            Request::Host(request) => self.require_host(from).and_then(|()| self.handle_host(from, request)),
            Request::Rename(name) => self.rename_self(from, name),
            Request::Claim { member, pin } => self.claim(from, member, pin),
            Request::LessonStone(point) => self.place_lesson_stone(from, point),
            Request::Solve { problem, after, point } => self.try_move(from, problem, after, point),
            Request::Wall(mode) => {
                self.set_wall_mode(from, mode);
                Ok(())
            }
            Request::Stand => {
                self.leave_table(from);
                Ok(())
            }
            Request::Goodbye => {
                self.say_goodbye(from);
                Ok(())
            }
            _ => Err(Denial::Malformed),
        }
    }

    /// Ends the games whose clocks have run out, and removes the people whose grace periods have.
    pub fn tick(&mut self) {
        let now = self.now;
        let flagged = self
            .tables
            .iter()
            .filter(|(_, lobby_table)| lobby_table.deadline().is_some_and(|deadline| deadline <= now));
        for table in flagged.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.end_on_time(table);
        }
        self.expire_grace_periods();
    }

    /// Does what follows from all that has happened in this step.
    pub fn finish_step(&mut self) {
        self.direct_tournament();
        self.publish_members();
        self.feed_wall();
    }

    pub fn next_deadline(&self) -> Option<Duration> {
        let graces = self.people.values().filter_map(|participant| self.end_of_grace(participant));
        let waits = graces.chain(self.director.deadline).filter(|_| !self.evening.is_paused);
        self.tables.values().filter_map(LobbyTable::deadline).chain(waits).chain(self.wall.deadline()).min()
    }

    pub fn tables(&self) -> impl Iterator<Item = (&TableInfo, Option<GameState>)> {
        self.tables.values().map(|lobby_table| {
            (&lobby_table.info, lobby_table.table_game.as_ref().map(|table_game| table_game.state(self.now)))
        })
    }

    fn table_of(&self, person: PersonId) -> Option<&LobbyTable> {
        self.tables.get(&self.people.get(&person)?.table?)
    }

    fn is_seated(&self, person: PersonId) -> bool {
        self.table_of(person).is_some_and(|lobby_table| lobby_table.info.seat_of(person).is_some())
    }

    fn is_playing(&self, person: PersonId) -> bool {
        self.is_seated(person)
            && self.table_of(person).is_some_and(|lobby_table| lobby_table.info.stage == Stage::Playing)
    }

    fn is_connected(&self, person: PersonId) -> bool {
        self.link_of(person).is_some()
    }

    fn people_at(&self, table: TableId) -> Vec<PersonId> {
        self.people.iter().filter(|(_, participant)| participant.table == Some(table)).map(|(&id, _)| id).collect()
    }

    /// Sends a message to those of the people who are connected, to each in the version that their client speaks.
    pub fn send(&mut self, people: impl IntoIterator<Item = PersonId>, message: ServerMessage) {
        let (mut current, mut old) = (Vec::new(), Vec::new());
        for link in people.into_iter().filter_map(|person| self.link_of(person)) {
            if link.version == 1 { &mut old } else { &mut current }.push(link.peer);
        }
        if !old.is_empty() {
            let translated = self.in_version_1(message.clone());
            self.effects.messages.extend(translated.map(|message| (old, message)));
        }
        self.effects.messages.extend((!current.is_empty()).then_some((current, message)));
    }

    fn broadcast(&mut self, message: ServerMessage) {
        self.send(self.people.keys().copied().collect::<Vec<_>>(), message);
    }

    fn send_club(&mut self, people: impl IntoIterator<Item = PersonId>, message: ClubMessage) {
        self.send(people, ServerMessage::Club(message));
    }

    fn broadcast_club(&mut self, message: ClubMessage) {
        self.broadcast(ServerMessage::Club(message));
    }

    /// Changes a table, journals the change and broadcasts it.
    fn update_table(&mut self, table: TableId, change: impl FnOnce(&mut TableInfo)) {
        let Some(lobby_table) = self.tables.get_mut(&table) else { return };
        change(&mut lobby_table.info);
        let info = lobby_table.info.clone();
        self.effects.entries.push(Entry::Table(info.clone()));
        self.broadcast(ServerMessage::Table(info));
    }
}

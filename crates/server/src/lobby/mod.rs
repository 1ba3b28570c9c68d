//! The people, the tables and the chat. Requests go in; messages, journal entries and work for others come out.

mod chat;
mod hosting;
mod people;
mod play;
mod restore;
mod seating;

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use rand::{RngExt, rngs::StdRng};
use wuzi_net::{
    internals::PeerId,
    wire::{
        Denial, GameId, GameState, LobbyId, Name, PersonId, Policy, Request, ServerMessage, Stage, TableId, TableInfo,
    },
};
use wuzi_table::{BySeat, Game};

pub use self::people::JoinRequest;
use self::{chat::History, play::TableGame};
use crate::{ComputerJob, Config, Report, journal::Entry};

struct Member {
    name: Name,
    is_host: bool,
    presence: Presence,
    table: Option<TableId>,
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Connected(PeerId),
    /// The connection was lost at this time. Only a person with a seat stays in the lobby while disconnected.
    DisconnectedAt(Duration),
}

impl Member {
    fn peer(&self) -> Option<PeerId> {
        if let Presence::Connected(peer) = self.presence { Some(peer) } else { None }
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
    pub computer_jobs: Vec<ComputerJob>,
    pub reports: Vec<Report>,
}

pub struct Lobby {
    pub id: LobbyId,
    pub config: Config,
    /// The current time, which the server sets before each step.
    pub now: Duration,
    pub effects: Effects,
    pub rng: StdRng,
    policy: Policy,
    members: BTreeMap<PersonId, Member>,
    tables: BTreeMap<TableId, LobbyTable>,
    chat: History,
    banned: BTreeSet<PersonId>,
    /// The last game of each person who was disconnected when it ended.
    missed: BTreeMap<PersonId, GameState>,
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
            members: BTreeMap::new(),
            tables: BTreeMap::new(),
            chat: History::default(),
            banned: BTreeSet::new(),
            missed: BTreeMap::new(),
        }
    }

    /// Whether `person` is still in the lobby, with `peer` as their current connection.
    pub fn is_connected_by(&self, person: PersonId, peer: PeerId) -> bool {
        self.members.get(&person).and_then(Member::peer) == Some(peer)
    }

    /// Carries out a request. A refused request changes nothing.
    pub fn handle(&mut self, from: PersonId, request: Request) -> Result<(), Denial> {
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
            Request::PairWaiting(setup) => self.require_host(from).and_then(|()| self.pair_waiting(setup)),
            Request::Stand => {
                self.leave_table(from);
                Ok(())
            }
            Request::Goodbye => {
                self.leave_lobby(from);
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

    pub fn next_deadline(&self) -> Option<Duration> {
        let graces = self.members.values().filter_map(|member| self.end_of_grace(member));
        self.tables.values().filter_map(LobbyTable::deadline).chain(graces).min()
    }

    pub fn tables(&self) -> impl Iterator<Item = (&TableInfo, Option<GameState>)> {
        self.tables.values().map(|lobby_table| {
            (&lobby_table.info, lobby_table.table_game.as_ref().map(|table_game| table_game.state(self.now)))
        })
    }

    fn table_of(&self, person: PersonId) -> Option<&LobbyTable> {
        self.tables.get(&self.members.get(&person)?.table?)
    }

    fn is_seated(&self, person: PersonId) -> bool {
        self.table_of(person).is_some_and(|lobby_table| lobby_table.info.seat_of(person).is_some())
    }

    fn is_playing(&self, person: PersonId) -> bool {
        self.is_seated(person)
            && self.table_of(person).is_some_and(|lobby_table| lobby_table.info.stage == Stage::Playing)
    }

    fn is_connected(&self, person: PersonId) -> bool {
        self.members.get(&person).and_then(Member::peer).is_some()
    }

    fn people_at(&self, table: TableId) -> Vec<PersonId> {
        self.members.iter().filter(|(_, member)| member.table == Some(table)).map(|(&id, _)| id).collect()
    }

    fn send(&mut self, people: impl IntoIterator<Item = PersonId>, message: ServerMessage) {
        let peers = people.into_iter().filter_map(|person| self.members.get(&person)?.peer()).collect();
        self.effects.messages.push((peers, message));
    }

    pub fn broadcast(&mut self, message: ServerMessage) {
        self.effects.messages.push((self.members.values().filter_map(Member::peer).collect(), message));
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

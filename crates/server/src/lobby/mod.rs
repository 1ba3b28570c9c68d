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

pub use self::people::Newcomer;
use self::{chat::History, play::Round};
use crate::{Config, Question, Report, journal::Entry};

struct Member {
    name: Name,
    is_host: bool,
    presence: Presence,
    table: Option<TableId>,
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Here(PeerId),
    /// The connection was lost at this time. Only a person with a seat stays in the lobby while disconnected.
    AwaySince(Duration),
}

impl Member {
    fn peer(&self) -> Option<PeerId> {
        if let Presence::Here(peer) = self.presence { Some(peer) } else { None }
    }
}

/// A table, with its latest game and its chat.
struct Place {
    info: TableInfo,
    round: Option<Round>,
    chat: History,
}

/// What the server has to do about the latest changes. The journal entries must be written before the messages are
/// sent.
#[derive(Default)]
pub struct Effects {
    pub entries: Vec<Entry>,
    pub letters: Vec<(Vec<PeerId>, ServerMessage)>,
    pub records: Vec<(GameId, Game, BySeat<String>)>,
    pub questions: Vec<Question>,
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
    places: BTreeMap<TableId, Place>,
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
            places: BTreeMap::new(),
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
            Request::Again(game) => self.again(from, game),
            Request::Play { game, command } => self.play(from, game, command),
            Request::Say { room, text } => self.say(from, room, text),
            Request::Remove(person) => self.as_host(from).and_then(|()| self.remove(person)),
            Request::Decree(policy) => self.as_host(from).and_then(|()| self.decree(policy)),
            Request::PairWaiting(setup) => self.as_host(from).and_then(|()| self.pair_waiting(setup)),
            Request::Stand => {
                self.stand(from);
                Ok(())
            }
            Request::Goodbye => {
                self.depart(from);
                Ok(())
            }
            _ => Err(Denial::Malformed),
        }
    }

    /// Ends the games whose clocks have run out, and removes the people whose grace periods have.
    pub fn tick(&mut self) {
        let now = self.now;
        let flagged = self.places.iter().filter(|(_, place)| place.deadline().is_some_and(|deadline| deadline <= now));
        for table in flagged.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.let_flag_fall(table);
        }
        self.give_up_on_the_absent();
    }

    pub fn next_deadline(&self) -> Option<Duration> {
        let graces = self.members.values().filter_map(|member| self.end_of_grace(member));
        self.places.values().filter_map(Place::deadline).chain(graces).min()
    }

    pub fn tables(&self) -> impl Iterator<Item = (&TableInfo, Option<GameState>)> {
        self.places.values().map(|place| (&place.info, place.round.as_ref().map(|round| round.state(self.now))))
    }

    fn place_of(&self, person: PersonId) -> Option<&Place> {
        self.places.get(&self.members.get(&person)?.table?)
    }

    fn is_seated(&self, person: PersonId) -> bool {
        self.place_of(person).is_some_and(|place| place.info.seat_of(person).is_some())
    }

    fn is_playing(&self, person: PersonId) -> bool {
        self.is_seated(person) && self.place_of(person).is_some_and(|place| place.info.stage == Stage::Playing)
    }

    fn is_here(&self, person: PersonId) -> bool {
        self.members.get(&person).and_then(Member::peer).is_some()
    }

    fn attendees(&self, table: TableId) -> Vec<PersonId> {
        self.members.iter().filter(|(_, member)| member.table == Some(table)).map(|(&id, _)| id).collect()
    }

    fn tell(&mut self, people: impl IntoIterator<Item = PersonId>, message: ServerMessage) {
        let peers = people.into_iter().filter_map(|person| self.members.get(&person)?.peer()).collect();
        self.effects.letters.push((peers, message));
    }

    pub fn tell_all(&mut self, message: ServerMessage) {
        self.effects.letters.push((self.members.values().filter_map(Member::peer).collect(), message));
    }

    /// Changes a table, journals the change and broadcasts it.
    fn amend(&mut self, table: TableId, change: impl FnOnce(&mut TableInfo)) {
        let Some(place) = self.places.get_mut(&table) else { return };
        change(&mut place.info);
        let info = place.info.clone();
        self.effects.entries.push(Entry::Table(info.clone()));
        self.tell_all(ServerMessage::Table(info));
    }
}

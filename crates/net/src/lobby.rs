//! A client's copy of the lobby, kept in step by the server's messages.

use std::{collections::BTreeMap, time::Duration};

use wuzi_table::{BySeat, Game, Replica, Seat};

use crate::wire::{
    CHAT_HISTORY, ChatLine, GameId, GameState, LobbyId, MAX_EVENTS, MAX_PEOPLE, Name, Person, PersonId, Policy, Room,
    ServerMessage, Sitter, Stage, TableId, TableInfo, Welcome,
};

/// The server's message cannot be true, or is beyond every limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the host sent something that makes no sense")]
#[non_exhaustive]
pub struct Contradiction;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FollowedGame {
    pub id: GameId,
    pub players: BySeat<Sitter>,
    pub replica: Replica,
    /// What had come off the running clock when the server last spoke of the game, and when that was.
    told: (Duration, Duration),
}

impl FollowedGame {
    pub fn new(state: GameState, now: Duration) -> Result<FollowedGame, Contradiction> {
        let told = (Duration::from_millis(state.since_last_event_ms.into()), now);
        let replica = (state.snapshot.events.len() <= MAX_EVENTS).then(|| Replica::restore(state.snapshot).ok());
        Ok(FollowedGame {
            id: state.id,
            players: state.players,
            replica: replica.flatten().ok_or(Contradiction)?,
            told,
        })
    }

    pub fn game(&self) -> &Game {
        self.replica.game()
    }

    pub fn since_last_event(&self, now: Duration) -> Duration {
        self.told.0 + now.saturating_sub(self.told.1)
    }

    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.players[seat].person() == Some(person))
    }

    /// For a record.
    pub fn names(&self) -> BySeat<String> {
        BySeat::from_fn(|seat| self.players[seat].to_string())
    }
}

/// Each `now` is on the reader's own clock.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lobby {
    pub id: LobbyId,
    pub name: Name,
    pub me: PersonId,
    pub grace: Duration,
    pub policy: Policy,
    pub people: BTreeMap<PersonId, Person>,
    pub tables: BTreeMap<TableId, TableInfo>,
    /// The latest game at the reader's table.
    pub game: Option<FollowedGame>,
    /// When each person who is away loses their seat.
    deadlines: BTreeMap<PersonId, Duration>,
    lobby_chat: Vec<ChatLine>,
    table_chat: Vec<ChatLine>,
}

impl Lobby {
    pub fn new(welcome: Welcome, now: Duration) -> Result<Lobby, Contradiction> {
        let mut lobby = Lobby {
            id: welcome.lobby,
            name: welcome.name,
            me: welcome.you,
            grace: Duration::from_millis(welcome.grace_ms.into()),
            policy: Policy::default(),
            people: BTreeMap::new(),
            tables: BTreeMap::new(),
            game: None,
            deadlines: BTreeMap::new(),
            lobby_chat: Vec::new(),
            table_chat: Vec::new(),
        };
        let people = welcome.people.into_iter().map(ServerMessage::Person);
        let mut parts = people.chain(welcome.tables.into_iter().map(ServerMessage::Table));
        parts.try_for_each(|part| lobby.apply(part, now))?;
        lobby.apply(ServerMessage::Policy(welcome.policy), now)?;
        Ok(lobby)
    }

    /// Messages that change nothing, such as refusals, are for the caller to show.
    pub fn apply(&mut self, message: ServerMessage, now: Duration) -> Result<(), Contradiction> {
        match message {
            ServerMessage::Welcome(welcome) => *self = Lobby::new(welcome, now)?,
            ServerMessage::Person(person) => self.meet(person, now),
            ServerMessage::Left(id) => drop((self.people.remove(&id), self.deadlines.remove(&id))),
            ServerMessage::Table(table) => {
                table.setup.check().map_err(|_| Contradiction)?;
                self.tables.insert(table.id, table);
            }
            ServerMessage::Closed(id) => drop(self.tables.remove(&id)),
            ServerMessage::Policy(policy) => {
                policy.rules.iter().try_for_each(|rules| rules.check().map_err(|_| Contradiction))?;
                self.policy = policy;
            }
            ServerMessage::Game(state) => self.game = Some(FollowedGame::new(state, now)?),
            ServerMessage::Event { game, event } => {
                let followed = self.game.as_mut().filter(|followed| followed.id == game && event.number < MAX_EVENTS);
                let followed = followed.ok_or(Contradiction)?;
                followed.replica.apply(&event).map_err(|_| Contradiction)?;
                followed.told = (Duration::ZERO, now);
            }
            ServerMessage::History { room, lines } => self.hear(room, |heard| *heard = lines),
            ServerMessage::Said { room, line } => self.hear(room, |heard| heard.push(line)),
            _ => {}
        }
        if self.people.len().max(self.tables.len()) > MAX_PEOPLE { Err(Contradiction) } else { Ok(()) }
    }

    fn meet(&mut self, person: Person, now: Duration) {
        if person.id == self.me && person.table != self.people.get(&self.me).and_then(|me| me.table) {
            (self.game, self.table_chat) = (None, Vec::new());
        }
        match person.grace_left_ms {
            Some(left) => self.deadlines.insert(person.id, now + Duration::from_millis(left.into())),
            None => self.deadlines.remove(&person.id),
        };
        self.people.insert(person.id, person);
    }

    fn hear(&mut self, room: Room, change: impl FnOnce(&mut Vec<ChatLine>)) {
        let heard = if room == Room::Lobby { &mut self.lobby_chat } else { &mut self.table_chat };
        change(heard);
        heard.drain(..heard.len().saturating_sub(CHAT_HISTORY));
    }

    pub fn chat(&self, room: Room) -> &[ChatLine] {
        if room == Room::Lobby { &self.lobby_chat } else { &self.table_chat }
    }

    pub fn am_host(&self) -> bool {
        self.people.get(&self.me).is_some_and(|me| me.is_host)
    }

    pub fn table_of(&self, person: PersonId) -> Option<&TableInfo> {
        self.tables.get(&self.people.get(&person)?.table?)
    }

    pub fn my_table(&self) -> Option<&TableInfo> {
        self.table_of(self.me)
    }

    pub fn is_playing(&self, person: PersonId) -> bool {
        self.table_of(person).is_some_and(|table| table.stage == Stage::Playing && table.seat_of(person).is_some())
    }

    pub fn spectators<'a>(&'a self, table: &'a TableInfo) -> impl Iterator<Item = &'a Person> {
        self.people.values().filter(|person| person.table == Some(table.id) && table.seat_of(person.id).is_none())
    }

    /// Whether the reader can sit down there now.
    pub fn may_sit(&self, table: &TableInfo) -> bool {
        let is_here = |sitter: &Sitter| sitter.person().is_none_or(|id| !self.deadlines.contains_key(&id));
        table.has_room_for(self.me) && Seat::ALL.iter().all(|&seat| table.sitters[seat].as_ref().is_none_or(is_here))
    }

    /// For someone who is away: how much longer their seat is kept.
    pub fn grace_left(&self, person: PersonId, now: Duration) -> Option<Duration> {
        self.deadlines.get(&person).map(|deadline| deadline.saturating_sub(now))
    }
}

//! A client's copy of the lobby, kept in step by the server's messages.

use std::{collections::BTreeMap, time::Duration};

use wuzi_table::{BySeat, Game, Replica, Seat};

use crate::ClubState;
use crate::wire::{
    CHAT_HISTORY, ChatLine, GameId, GameState, LobbyId, MAX_EVENTS, MAX_PEOPLE, Name, Person, PersonId, Policy, Room,
    SeatedPlayer, ServerMessage, Stage, TableId, TableInfo, Welcome,
};

/// A message from the server contradicts the lobby's state or exceeds a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the host sent something that makes no sense")]
#[non_exhaustive]
pub struct ProtocolError;

/// What anyone may know of a lobby before joining it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Introduction {
    /// The name that the host gave the lobby.
    pub name: Name,
    /// Whether it has a password.
    pub is_locked: bool,
    /// The members who are not connected. A locked lobby names none.
    pub absent_members: Vec<Name>,
}

/// A client's copy of a game that it plays or watches.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FollowedGame {
    /// Names the game in requests.
    pub id: GameId,
    /// Who plays the game. They may have left the table since.
    pub players: BySeat<SeatedPlayer>,
    /// The game's events so far, each checked against the rules.
    pub replica: Replica,
    /// How long the running clock had run at the server's last message about the game, and when that message arrived.
    clock_sync: (Duration, Duration),
}

impl FollowedGame {
    /// Replays the state's events, and fails if they are too many or break the rules. `now` is when the state arrived.
    pub fn new(state: GameState, now: Duration) -> Result<FollowedGame, ProtocolError> {
        let clock_sync = (Duration::from_millis(state.since_last_event_ms.into()), now);
        let replica = (state.snapshot.events.len() <= MAX_EVENTS).then(|| Replica::restore(state.snapshot).ok());
        Ok(FollowedGame {
            id: state.id,
            players: state.players,
            replica: replica.flatten().ok_or(ProtocolError)?,
            clock_sync,
        })
    }

    /// The game after its latest event.
    pub fn game(&self) -> &Game {
        self.replica.game()
    }

    /// How long the running clock has run since the last event, estimated from the local time `now`.
    pub fn since_last_event(&self, now: Duration) -> Duration {
        self.clock_sync.0 + now.saturating_sub(self.clock_sync.1)
    }

    /// The seat that `person` plays in this game, if any.
    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.players[seat].person() == Some(person))
    }

    /// The players' names, as a saved record has them.
    pub fn names(&self) -> BySeat<String> {
        BySeat::from_fn(|seat| self.players[seat].to_string())
    }
}

/// A client's copy of the lobby. Every `now` argument is a time on the client's own clock.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lobby {
    /// The lobby's id, which survives a restart of the server.
    pub id: LobbyId,
    /// The name that the host gave the lobby.
    pub name: Name,
    /// This client's own id.
    pub me: PersonId,
    /// How long a seat is kept for someone whose connection is lost.
    pub grace: Duration,
    /// The host's current rules for chat and new games.
    pub policy: Policy,
    /// Everyone in the lobby, including disconnected players whose seats are kept.
    pub people: BTreeMap<PersonId, Person>,
    /// Every open table.
    pub tables: BTreeMap<TableId, TableInfo>,
    /// The latest game at this client's table.
    pub game: Option<FollowedGame>,
    /// The wall, the members, the tournament and the lesson.
    pub club: ClubState,
    /// When each disconnected person loses their seat.
    deadlines: BTreeMap<PersonId, Duration>,
    lobby_chat: Vec<ChatLine>,
    table_chat: Vec<ChatLine>,
}

impl Lobby {
    /// Builds the lobby from the server's welcome.
    pub fn new(welcome: Welcome, now: Duration) -> Result<Lobby, ProtocolError> {
        let mut lobby = Lobby {
            id: welcome.lobby,
            name: welcome.name,
            me: welcome.you,
            grace: Duration::from_millis(welcome.grace_ms.into()),
            policy: Policy::default(),
            people: BTreeMap::new(),
            tables: BTreeMap::new(),
            game: None,
            club: ClubState::default(),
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

    /// Updates the lobby from a message. One that changes no state, such as a refusal, is ignored and left for the
    /// caller to show.
    pub fn apply(&mut self, message: ServerMessage, now: Duration) -> Result<(), ProtocolError> {
        match message {
            ServerMessage::Welcome(welcome) => *self = Lobby::new(welcome, now)?,
            ServerMessage::Person(person) => self.update_person(person, now),
            ServerMessage::Left(id) => {
                self.people.remove(&id);
                self.deadlines.remove(&id);
            }
            ServerMessage::Table(table) => {
                table.setup.check().map_err(|_| ProtocolError)?;
                self.tables.insert(table.id, table);
            }
            ServerMessage::Closed(id) => {
                self.tables.remove(&id);
                self.club.wall.remove(&id);
            }
            ServerMessage::Policy(policy) => {
                policy.rules.iter().try_for_each(|rules| rules.check().map_err(|_| ProtocolError))?;
                self.policy = policy;
            }
            ServerMessage::Game(state) => self.game = Some(FollowedGame::new(state, now)?),
            ServerMessage::Event { game, event } => {
                let followed = self.game.as_mut().filter(|followed| followed.id == game && event.number < MAX_EVENTS);
                let followed = followed.ok_or(ProtocolError)?;
                followed.replica.apply(&event).map_err(|_| ProtocolError)?;
                followed.clock_sync = (Duration::ZERO, now);
            }
            ServerMessage::Club(message) => self.club.apply(message, now)?,
            ServerMessage::History { room, lines } => self.update_chat(room, |history| *history = lines),
            ServerMessage::Said { room, line } => self.update_chat(room, |history| history.push(line)),
            _ => {}
        }
        if self.people.len().max(self.tables.len()) > MAX_PEOPLE { Err(ProtocolError) } else { Ok(()) }
    }

    fn update_person(&mut self, person: Person, now: Duration) {
        if person.id == self.me && person.table != self.people.get(&self.me).and_then(|me| me.table) {
            (self.game, self.table_chat) = (None, Vec::new());
        }
        match person.grace_left_ms {
            Some(left) => self.deadlines.insert(person.id, now + Duration::from_millis(left.into())),
            None => self.deadlines.remove(&person.id),
        };
        self.people.insert(person.id, person);
    }

    fn update_chat(&mut self, room: Room, change: impl FnOnce(&mut Vec<ChatLine>)) {
        let history = if room == Room::Lobby { &mut self.lobby_chat } else { &mut self.table_chat };
        change(history);
        history.drain(..history.len().saturating_sub(CHAT_HISTORY));
    }

    /// The room's latest chat lines, oldest first.
    pub fn chat(&self, room: Room) -> &[ChatLine] {
        if room == Room::Lobby { &self.lobby_chat } else { &self.table_chat }
    }

    /// Whether this client has the host's controls.
    pub fn am_host(&self) -> bool {
        self.people.get(&self.me).is_some_and(|me| me.is_host)
    }

    /// The table where `person` sits or watches.
    pub fn table_of(&self, person: PersonId) -> Option<&TableInfo> {
        self.tables.get(&self.people.get(&person)?.table?)
    }

    /// The table where this client sits or watches.
    pub fn my_table(&self) -> Option<&TableInfo> {
        self.table_of(self.me)
    }

    /// Whether `person` has a seat in a running game.
    pub fn is_playing(&self, person: PersonId) -> bool {
        self.table_of(person).is_some_and(|table| table.stage == Stage::Playing && table.seat_of(person).is_some())
    }

    /// The people who are at `table` without a seat.
    pub fn spectators<'a>(&'a self, table: &'a TableInfo) -> impl Iterator<Item = &'a Person> {
        self.people.values().filter(|person| person.table == Some(table.id) && table.seat_of(person.id).is_none())
    }

    /// Whether this client can take a seat at `table` now.
    pub fn may_sit(&self, table: &TableInfo) -> bool {
        let is_connected = |sitter: &SeatedPlayer| sitter.person().is_none_or(|id| !self.deadlines.contains_key(&id));
        table.has_room_for(self.me)
            && Seat::ALL.iter().all(|&seat| table.sitters[seat].as_ref().is_none_or(is_connected))
    }

    /// How much longer a disconnected person's seat is kept; `None` for anyone who is connected. The time stands still
    /// while all games are paused.
    pub fn grace_left(&self, person: PersonId, now: Duration) -> Option<Duration> {
        self.deadlines
            .get(&person)
            .map(|deadline| if self.club.is_paused { self.grace } else { deadline.saturating_sub(now) })
    }
}

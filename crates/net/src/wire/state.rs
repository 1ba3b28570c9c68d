//! The parts of a lobby, as everyone in it sees them.

use std::fmt;

use serde::{Deserialize, Serialize};
use wuzi_club::BoardId;
use wuzi_table::{BySeat, Seat, Setup, Snapshot};

use super::{ChatText, Name};

/// Identifies a lobby, also after its server restarts. Like every id it is below 2⁵³, so that any JSON reader can hold
/// it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LobbyId(pub u64);

/// Identifies a person in one lobby, also after they reconnect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u64);

/// A table's number, counting from one. It is reused once the table has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId(pub u16);

/// Identifies one game, and is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// Writes the name under which the game is saved.
impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "lan-{:x}", self.0)
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Someone in the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Person {
    /// The id by which requests and tables refer to the person.
    pub id: PersonId,
    /// The person's name, which is unique in the lobby.
    pub name: Name,
    /// Whether the person joined with the host's password.
    pub is_host: bool,
    /// The table where the person sits or watches.
    pub table: Option<TableId>,
    /// How much longer the person's seat is kept, as of this message; `None` while they are connected.
    pub grace_left_ms: Option<u32>,
    /// Whether a host keeps the person from chatting.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_silenced: bool,
}

impl Person {
    /// Creates a person who is at no table. It is for the server, and no part of the stable interface.
    #[doc(hidden)]
    pub fn new(id: PersonId, name: Name) -> Person {
        Person { id, name, is_host: false, table: None, grace_left_ms: None, is_silenced: false }
    }
}

/// Who occupies a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SeatedPlayer {
    /// A person in the lobby.
    Person {
        /// The person's id.
        id: PersonId,
        /// The person's name, repeated here because a game outlasts their stay.
        name: Name,
    },
    /// The server's own engine.
    Computer {
        /// The engine's level, from 1 to 10.
        level: u8,
    },
}

impl SeatedPlayer {
    /// The person's id, or `None` for the computer.
    pub fn person(&self) -> Option<PersonId> {
        match self {
            SeatedPlayer::Person { id, .. } => Some(*id),
            SeatedPlayer::Computer { .. } => None,
        }
    }
}

/// Writes the player's name in English, for records and logs.
impl fmt::Display for SeatedPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SeatedPlayer::Person { name, .. } => name.fmt(f),
            SeatedPlayer::Computer { level } => write!(f, "Wuzi level {level}"),
        }
    }
}

/// Whether a table has a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stage {
    /// No game has been played here yet.
    Waiting,
    /// A game is running.
    Playing,
    /// The last game is over, and no other has begun.
    Finished,
}

/// The running score between the two players at a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The games won by whoever is now in each seat.
    pub wins: BySeat<u32>,
    /// The games that were drawn.
    pub draws: u32,
}

/// What everyone in the lobby sees of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableInfo {
    /// The table's number.
    pub id: TableId,
    /// The rules of the table's games.
    pub setup: Setup,
    /// Who is in each seat; `None` for an empty one.
    pub sitters: BySeat<Option<SeatedPlayer>>,
    /// Whether each seat wants a game. A game begins once both do.
    pub ready: BySeat<bool>,
    /// The person who was challenged, for whom the free seat is reserved.
    pub invited: Option<PersonId>,
    /// Whether a game is awaited, running or over.
    pub stage: Stage,
    /// The running score, which is reset when a new player sits down.
    pub score: Score,
    /// The tournament's pairing that is played here. Such a table has no other game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<BoardId>,
}

impl TableInfo {
    /// Creates a table with empty seats. It is for the server, and no part of the stable interface.
    #[doc(hidden)]
    pub fn new(id: TableId, setup: Setup, invited: Option<PersonId>) -> TableInfo {
        let (sitters, ready, score) = (BySeat::default(), BySeat::default(), Score::default());
        TableInfo { id, setup, sitters, ready, invited, stage: Stage::Waiting, score, board: None }
    }

    /// The seat that `person` has at this table, if any.
    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.sitters[seat].as_ref().and_then(SeatedPlayer::person) == Some(person))
    }

    /// The empty seat opposite someone who wants to play.
    pub fn free_seat(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.sitters[seat].is_none() && self.ready[!seat])
    }

    /// Whether there is a free seat that `person` is allowed to take.
    pub fn has_room_for(&self, person: PersonId) -> bool {
        self.free_seat().is_some() && self.seat_of(person).is_none() && self.invited.is_none_or(|only| only == person)
    }
}

/// A whole game, for someone who arrives at its table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameState {
    /// Names the game in requests and events.
    pub id: GameId,
    /// Who plays the game. They may have left the table since.
    pub players: BySeat<SeatedPlayer>,
    /// The game's set-up and all its events so far.
    pub snapshot: Snapshot,
    /// How long the running clock has run since the last event.
    pub since_last_event_ms: u32,
}

impl GameState {
    /// Creates the state from its fields. It is for the server, and no part of the stable interface.
    #[doc(hidden)]
    pub fn new(id: GameId, players: BySeat<SeatedPlayer>, snapshot: Snapshot, since_last_event_ms: u32) -> GameState {
        GameState { id, players, snapshot, since_last_event_ms }
    }
}

/// The rules that a host sets for the whole lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    /// Whether everyone may chat. Hosts always may.
    pub chat: bool,
    /// The set-up of every new game, or `None` to let players choose.
    pub rules: Option<Setup>,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy { chat: true, rules: None }
    }
}

/// A chat room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Room {
    /// The room of the whole lobby.
    Lobby,
    /// The room of the table where the sender or the recipient is.
    Table,
}

/// A chat message and its author.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChatLine {
    /// The author's id.
    pub from: PersonId,
    /// The author's name, repeated here because the line outlasts their stay.
    pub name: Name,
    /// What the author wrote.
    pub text: ChatText,
    /// Whether a spectator wrote the line during the running game. The players receive it when that game ends.
    pub aside: bool,
}

impl ChatLine {
    /// Creates a line that everyone in its room may read. It is for the server, and no part of the stable interface.
    #[doc(hidden)]
    pub fn new(from: PersonId, name: Name, text: ChatText) -> ChatLine {
        ChatLine { from, name, text, aside: false }
    }
}

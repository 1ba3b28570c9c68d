//! The parts of a lobby, as everyone in it sees them.

use std::fmt;

use serde::{Deserialize, Serialize};
use wuzi_table::{BySeat, Seat, Setup, Snapshot};

use super::{Name, Remark};

/// It stays the same when the server restarts. Like every id it is below 2⁵³, which any JSON reader can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LobbyId(pub u64);

/// It stays the same when the person comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub u64);

/// The number on the table, from one. It is used again once the table is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId(pub u16);

/// It is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

/// The name under which the game is saved.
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Person {
    pub id: PersonId,
    pub name: Name,
    pub is_host: bool,
    /// Where they sit or watch.
    pub table: Option<TableId>,
    /// While their connection is lost: how much longer their seat is kept, as of this message.
    pub grace_left_ms: Option<u32>,
}

impl Person {
    /// For the server. It is no part of the stable interface.
    #[doc(hidden)]
    pub fn new(id: PersonId, name: Name) -> Person {
        Person { id, name, is_host: false, table: None, grace_left_ms: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Sitter {
    Person { id: PersonId, name: Name },
    Computer { level: u8 },
}

impl Sitter {
    pub fn person(&self) -> Option<PersonId> {
        match self {
            Sitter::Person { id, .. } => Some(*id),
            Sitter::Computer { .. } => None,
        }
    }
}

/// For records and logs.
impl fmt::Display for Sitter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Sitter::Person { name, .. } => name.fmt(f),
            Sitter::Computer { level } => write!(f, "Wuzi level {level}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stage {
    /// No game has been played here yet.
    Waiting,
    Playing,
    Finished,
}

/// The games between the two who sit at a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: BySeat<u32>,
    pub draws: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TableInfo {
    pub id: TableId,
    pub setup: Setup,
    pub sitters: BySeat<Option<Sitter>>,
    /// A game begins once both want one.
    pub ready: BySeat<bool>,
    /// The free seat is kept for the person who was challenged.
    pub invited: Option<PersonId>,
    pub stage: Stage,
    pub score: Score,
}

impl TableInfo {
    /// For the server. It is no part of the stable interface.
    #[doc(hidden)]
    pub fn new(id: TableId, setup: Setup, invited: Option<PersonId>) -> TableInfo {
        let (sitters, ready, score) = (BySeat::default(), BySeat::default(), Score::default());
        TableInfo { id, setup, sitters, ready, invited, stage: Stage::Waiting, score }
    }

    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.sitters[seat].as_ref().and_then(Sitter::person) == Some(person))
    }

    /// The empty seat opposite someone who wants to play.
    pub fn free_seat(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.sitters[seat].is_none() && self.ready[!seat])
    }

    pub fn has_room_for(&self, person: PersonId) -> bool {
        self.free_seat().is_some() && self.seat_of(person).is_none() && self.invited.is_none_or(|only| only == person)
    }
}

/// A whole game, for someone who arrives at its table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameState {
    pub id: GameId,
    /// Who played it. They may have left the table since.
    pub players: BySeat<Sitter>,
    pub snapshot: Snapshot,
    /// What has come off the running clock since the last event.
    pub since_last_event_ms: u32,
}

impl GameState {
    /// For the server. It is no part of the stable interface.
    #[doc(hidden)]
    pub fn new(id: GameId, players: BySeat<Sitter>, snapshot: Snapshot, since_last_event_ms: u32) -> GameState {
        GameState { id, players, snapshot, since_last_event_ms }
    }
}

/// What the host has decided.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Policy {
    /// Without it only the host may speak.
    pub chat: bool,
    /// The set-up of every new game.
    pub rules: Option<Setup>,
}

impl Default for Policy {
    fn default() -> Policy {
        Policy { chat: true, rules: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Room {
    Lobby,
    /// The one where the sender or the reader is.
    Table,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ChatLine {
    pub from: PersonId,
    pub name: Name,
    pub text: Remark,
    /// Said by a spectator during a game. The players hear it once that is over.
    pub aside: bool,
}

impl ChatLine {
    /// For the server. It is no part of the stable interface.
    #[doc(hidden)]
    pub fn new(from: PersonId, name: Name, text: Remark) -> ChatLine {
        ChatLine { from, name, text, aside: false }
    }
}

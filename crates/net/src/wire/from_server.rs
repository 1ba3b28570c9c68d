use serde::{Deserialize, Serialize};
use wuzi_table::Event;

use super::{ChatLine, Digest, GameId, GameState, LobbyId, Name, Person, PersonId, Policy, Room, TableId, TableInfo};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// The first message, the same in every version.
    Greeting(Greeting),
    /// Replaces all that the client knew.
    Welcome(Welcome),
    /// New or changed.
    Person(Person),
    Left(PersonId),
    /// New or changed.
    Table(TableInfo),
    Closed(TableId),
    Policy(Policy),
    /// The game at the reader's table.
    Game(GameState),
    Event {
        game: GameId,
        event: Event,
    },
    /// A game of the reader's that ended while they were away.
    Missed(GameState),
    /// Replaces the room's lines.
    History {
        room: Room,
        lines: Vec<ChatLine>,
    },
    Said {
        room: Room,
        line: ChatLine,
    },
    /// The reader's challenge was turned down.
    Declined {
        by: Name,
    },
    Refused(Denial),
    /// The last message.
    Farewell(Farewell),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Greeting {
    pub oldest_version: u32,
    pub newest_version: u32,
    pub lobby: LobbyId,
    pub challenge: Digest,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Welcome {
    pub lobby: LobbyId,
    pub name: Name,
    pub you: PersonId,
    /// How long a seat is kept for someone whose connection is lost.
    pub grace_ms: u32,
    pub policy: Policy,
    pub people: Vec<Person>,
    pub tables: Vec<TableInfo>,
}

impl Welcome {
    /// For the server. It is no part of the stable interface.
    #[doc(hidden)]
    pub fn new(lobby: LobbyId, name: Name, you: PersonId, grace_ms: u32, policy: Policy) -> Welcome {
        Welcome { lobby, name, you, grace_ms, policy, people: Vec::new(), tables: Vec::new() }
    }
}

/// Why a request was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Denial {
    #[error("the message cannot be understood")]
    Malformed,
    #[error("the message is too large")]
    TooLarge,
    #[error("too many messages in a short time")]
    TooFast,
    #[error("only the host may do that")]
    HostOnly,
    #[error("the host has turned chat off")]
    ChatOff,
    #[error("that table or person is no longer there")]
    Gone,
    #[error("that seat is not free")]
    SeatTaken,
    #[error("that person is in a game")]
    Busy,
    #[error("finish your game first")]
    Playing,
    #[error("you have no seat there")]
    NotSeated,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("that turn or game has passed")]
    Stale,
    #[error("the rules do not allow it")]
    Illegal,
    #[error("no game can begin from those rules")]
    BadSetup,
    #[error("the lobby has no room for another table or computer")]
    NoRoom,
    #[error("fewer than two people are waiting")]
    NobodyToPair,
}

/// Why the server ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Farewell {
    #[error("the lobby speaks another version of the protocol")]
    Version,
    #[error("the lobby needs a password")]
    PasswordNeeded,
    #[error("the password is wrong")]
    WrongPassword,
    #[error("the lobby is full")]
    Full,
    #[error("the host removed you")]
    Removed,
    #[error("you joined again from somewhere else")]
    Replaced,
    #[error("the lobby refused too many of your messages")]
    Misbehaved,
    #[error("the host closed the lobby")]
    Closed,
}

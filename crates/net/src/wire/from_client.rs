use serde::{Deserialize, Serialize};
use wuzi_table::{Command, Seat, Setup};

use super::{Digest, GameId, Name, PersonId, Policy, Remark, Room, TableId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// Answers the greeting.
    Hello(Hello),
    Request(Request),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hello {
    pub version: u32,
    pub name: Name,
    /// The same token is the same person, who gets their seat back.
    pub token: Digest,
    /// [`Digest::answer`] to the greeting's challenge.
    pub password: Option<Digest>,
    /// The table that they watched before the connection was lost.
    pub watching: Option<TableId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Opponent {
    Anyone,
    /// A challenge, which they accept by sitting down.
    Person(PersonId),
    Computer {
        level: u8,
    },
}

/// Going to another table leaves the present one, unless a game is running there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Request {
    Open {
        setup: Setup,
        seat: Seat,
        opponent: Opponent,
    },
    Sit(TableId),
    Watch(TableId),
    /// Turns down a challenge.
    Decline(TableId),
    /// Fills the free seat at the sender's table.
    SeatComputer {
        level: u8,
    },
    /// Leaves the table. A running game is lost.
    Stand,
    /// It is carried out for the sender's own seat.
    Play {
        game: GameId,
        command: Command,
    },
    /// Asks for another game after this one.
    Again(GameId),
    Say {
        room: Room,
        text: Remark,
    },
    /// Leaves the lobby. A running game is lost.
    Goodbye,
    /// From the host. They cannot come back until the server restarts.
    Remove(PersonId),
    /// From the host.
    Decree(Policy),
    /// From the host: starts games between all who are not playing.
    PairWaiting(Setup),
}

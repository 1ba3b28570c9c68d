use serde::{Deserialize, Serialize};
use wuzi_rules::Point;
use wuzi_table::{Command, Seat, Setup};

use super::{ChatText, Digest, GameId, HostRequest, Name, PersonId, Pin, Policy, ProblemId, Room, TableId, WallMode};

/// A message from a client to the server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ClientMessage {
    /// The client's first message, in answer to the greeting.
    Hello(Hello),
    /// Any message after the client has been welcomed.
    Request(Request),
}

/// A client's request to join the lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hello {
    /// The protocol version that the client will speak.
    pub version: u32,
    /// The name that the person wants. The server adds a number if it is taken.
    pub name: Name,
    /// Identifies the person. Joining again with the same token gets their seat back.
    pub token: Digest,
    /// The [`Digest::answer`] to the greeting's challenge, if the client has a password.
    pub password: Option<Digest>,
    /// The table that the person watched before the connection was lost.
    pub watching: Option<TableId>,
}

/// Who may take the other seat at a new table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Opponent {
    /// Whoever sits down first.
    Anyone,
    /// Only this person, who accepts the challenge by sitting down.
    Person(PersonId),
    /// The server's own engine, which is seated at once.
    Computer {
        /// The engine's level, from 1 to 10.
        level: u8,
    },
}

/// What a client asks the server to do. Going to another table leaves the present one, and is refused while the sender
/// is playing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Request {
    /// Opens a table and seats the sender at it.
    Open {
        /// The rules of the game, unless the host's [`Policy`] fixes them.
        setup: Setup,
        /// The sender's seat.
        seat: Seat,
        /// Who may take the other seat.
        opponent: Opponent,
    },
    /// Takes the free seat at a table.
    Sit(TableId),
    /// Goes to a table as a spectator.
    Watch(TableId),
    /// Turns down a challenge.
    Decline(TableId),
    /// Puts the server's engine in the free seat at the sender's table.
    SeatComputer {
        /// The engine's level, from 1 to 10.
        level: u8,
    },
    /// Leaves the table, which loses a running game.
    Stand,
    /// Makes a move or another game command for the sender's own seat.
    Play {
        /// The game that is meant, so that a late command cannot affect the next one.
        game: GameId,
        /// The command for the referee.
        command: Command,
    },
    /// Asks for a rematch after this finished game.
    Again(GameId),
    /// Sends a line of chat.
    Say {
        /// The room that the line is for.
        room: Room,
        /// The line.
        text: ChatText,
    },
    /// Leaves the lobby, which loses a running game.
    Goodbye,
    /// Removes a person, who cannot come back until the server restarts. Only a host may send it.
    Remove(PersonId),
    /// Replaces the lobby's policy. Only a host may send it.
    Decree(Policy),
    /// Starts games between everyone who is not playing, avoiding earlier pairs. Only a host may send it.
    PairWaiting(Setup),
    /// Asks for the miniatures of all games, or stops them.
    Wall(WallMode),
    /// Changes the sender's name.
    Rename(Name),
    /// Asks to go on as a member. A new welcome follows if that is granted.
    Claim {
        /// The member.
        member: PersonId,
        /// The member's PIN, where the roster asks for one. Without it, a host is asked.
        pin: Option<Pin>,
    },
    /// Places a stone on the teacher's board, for the pupil who has the stones.
    LessonStone(Point),
    /// Tries a move in a problem.
    Solve {
        /// The problem.
        problem: ProblemId,
        /// How many of [`Work::moves`](super::Work::moves) the move follows, so that a late one is refused.
        after: usize,
        /// The move.
        point: Point,
    },
    /// Anything else that only a host may ask for.
    Host(HostRequest),
}

impl Request {
    /// The first protocol version that has this request.
    pub fn version(&self) -> u32 {
        use Request::*;
        if matches!(self, Wall(_) | Rename(_) | Claim { .. } | LessonStone(_) | Solve { .. } | Host(_)) { 2 } else { 1 }
    }
}

impl From<HostRequest> for Request {
    fn from(request: HostRequest) -> Request {
        Request::Host(request)
    }
}

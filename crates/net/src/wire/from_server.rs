use serde::{Deserialize, Serialize};
use wuzi_table::Event;

use super::{
    ChatLine, ClubMessage, Digest, GameId, GameState, LobbyId, Name, Person, PersonId, Policy, Room, TableId, TableInfo,
};

/// A message from the server to a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ServerMessage {
    /// The first message of a connection. Its format is the same in every version.
    Greeting(Greeting),
    /// The client is admitted, or goes on as another person. This replaces all that it knew of the lobby.
    Welcome(Welcome),
    /// A person has joined, or their details have changed.
    Person(Person),
    /// A person has left the lobby.
    Left(PersonId),
    /// A table has opened, or its details have changed.
    Table(TableInfo),
    /// A table has closed.
    Closed(TableId),
    /// A host has changed the policy.
    Policy(Policy),
    /// The whole game at the recipient's table, sent when they arrive and when a game begins.
    Game(GameState),
    /// Something has happened in the game at the recipient's table.
    Event {
        /// The game that the event belongs to.
        game: GameId,
        /// The game's next event.
        event: Event,
    },
    /// A game of the recipient's that ended while they were disconnected.
    Missed(GameState),
    /// Replaces a room's chat history.
    History {
        /// The room whose history this is.
        room: Room,
        /// The lines that the recipient may read, oldest first.
        lines: Vec<ChatLine>,
    },
    /// Someone has sent a line of chat.
    Said {
        /// The room that the line was sent to.
        room: Room,
        /// The line and its author.
        line: ChatLine,
    },
    /// The challenge at the recipient's table was turned down.
    Declined {
        /// The name of the person who was challenged.
        by: Name,
    },
    /// The recipient's request was refused, and changed nothing.
    Refused(Denial),
    /// The server is ending the connection. No message follows.
    Farewell(DisconnectReason),
    /// Something about the club night, from version 2 on.
    Club(ClubMessage),
}

/// What a client needs to know before it can send its [`Hello`](super::Hello).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Greeting {
    /// The oldest protocol version that the server speaks.
    pub oldest_version: u32,
    /// The newest protocol version that the server speaks.
    pub newest_version: u32,
    /// The lobby's id, from which the client derives its token.
    pub lobby: LobbyId,
    /// Random bytes for this connection, which the password proof is computed from.
    pub challenge: Digest,
}

/// The state of the whole lobby, for a client that has just been admitted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Welcome {
    /// The lobby's id.
    pub lobby: LobbyId,
    /// The name that the host gave the lobby.
    pub name: Name,
    /// The recipient's own id.
    pub you: PersonId,
    /// How long a seat is kept for someone whose connection is lost.
    pub grace_ms: u32,
    /// The host's current rules for chat and new games.
    pub policy: Policy,
    /// Everyone in the lobby, including the recipient.
    pub people: Vec<Person>,
    /// Every open table.
    pub tables: Vec<TableInfo>,
}

impl Welcome {
    /// Creates a welcome with no people or tables. It is for the server, and no part of the stable interface.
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
    /// The message could not be decoded, or was not a request.
    #[error("the message cannot be understood")]
    Malformed,
    /// The message exceeded its size limit.
    #[error("the message is too large")]
    TooLarge,
    /// The sender exceeded the rate limit for requests or for chat.
    #[error("too many messages in a short time")]
    TooFast,
    /// The request needs the host's controls.
    #[error("only the host may do that")]
    HostOnly,
    /// The policy lets only hosts chat.
    #[error("the host has turned chat off")]
    ChatOff,
    /// The table, person or challenge that the request names is not available.
    #[error("that table or person is no longer there")]
    Gone,
    /// The table has no seat that the sender may take.
    #[error("that seat is not free")]
    SeatTaken,
    /// The person who was challenged is playing.
    #[error("that person is in a game")]
    Busy,
    /// The sender cannot change tables during their own game.
    #[error("finish your game first")]
    Playing,
    /// The request needs a seat, and the sender has none.
    #[error("you have no seat there")]
    NotSeated,
    /// The game is waiting for the other player.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The request is about a turn, proposal or game that is no longer current.
    #[error("that turn or game has passed")]
    Stale,
    /// The referee refused the command.
    #[error("the rules do not allow it")]
    Illegal,
    /// The set-up or the computer's level is invalid.
    #[error("no game can begin from those rules")]
    BadSetup,
    /// The server already has as many seated computers as it allows.
    #[error("the lobby has no room for another table or computer")]
    NoRoom,
    /// Pairing needs at least two people who are neither playing nor hosts.
    #[error("fewer than two people are waiting")]
    NobodyToPair,
    /// A host has silenced the sender. This and the reasons below exist from version 2 on.
    #[error("the host has silenced you")]
    Silenced,
    /// Somebody else has that name, or is using it now.
    #[error("that name is taken")]
    NameTaken,
    /// Only a host can change the name of a member, or one that a host has chosen.
    #[error("only the host can change your name")]
    NameFixed,
    /// The PIN is not that member's.
    #[error("the PIN is wrong")]
    WrongPin,
    /// A host has refused the sender's claim to a name.
    #[error("the host did not let you have that name")]
    ClaimRefused,
    /// The tournament needs the sender, or their opponent, for its next game.
    #[error("the tournament comes first")]
    InTournament,
    /// The roster, the tournament or the set of problems has reached its limit.
    #[error("that list is full")]
    ListFull,
}

/// Why the server ends a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DisconnectReason {
    /// The client's protocol version is not supported, or its hello could not be read.
    #[error("the lobby speaks another version of the protocol")]
    Version,
    /// The lobby has a password, and the client gave none.
    #[error("the lobby needs a password")]
    PasswordNeeded,
    /// The client's password is neither the lobby's nor the host's.
    #[error("the password is wrong")]
    WrongPassword,
    /// The lobby has reached its capacity.
    #[error("the lobby is full")]
    Full,
    /// A host has removed this person.
    #[error("the host removed you")]
    Removed,
    /// A newer connection has joined with the same token.
    #[error("you joined again from somewhere else")]
    Replaced,
    /// The client exceeded the limit on refused messages.
    #[error("the lobby refused too many of your messages")]
    Misbehaved,
    /// The server is shutting down.
    #[error("the host closed the lobby")]
    Closed,
}

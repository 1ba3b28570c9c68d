//! What a client and a server say to each other: one JSON value to a message.
//!
//! A reader skips fields that it does not know. Anything more needs a new [`VERSION`], and a server then speaks to each
//! client in the version that its [`Hello`] names.

mod club_message;
mod digest;
mod from_client;
mod from_host;
mod from_server;
mod lesson;
mod roster;
mod state;
mod text;
mod tournament;
mod wall;

pub use club_message::ClubMessage;
pub use digest::Digest;
pub use from_client::{ClientMessage, Hello, Opponent, Request};
pub use from_host::HostRequest;
pub use from_server::{Denial, DisconnectReason, Greeting, ServerMessage, Welcome};
pub use lesson::{Diagram, Goal, Lesson, MAX_PROBLEMS, NewProblem, Problem, ProblemId, Slide, SlideMark, Work};
pub use roster::{MemberDetails, NameClaim, NewMember, Roster};
use serde::{Serialize, de::DeserializeOwned};
pub use state::{
    ChatLine, GameId, GameState, LobbyId, Person, PersonId, Policy, Room, Score, SeatedPlayer, Stage, TableId,
    TableInfo,
};
pub use text::{BlankText, ChatText, Label, Name, Pin};
pub use tournament::{Player, TournamentEvent, TournamentState};
pub use wall::{Miniature, WallMode};

pub use crate::deprecated::wire::*;

/// The newest protocol version that this crate speaks. Version 2 added the club night: the wall, the host's controls,
/// members, tournaments and lessons.
pub const VERSION: u32 = 2;
/// The oldest protocol version that this crate speaks.
pub const OLDEST_VERSION: u32 = 1;
/// The size of the largest message that a host may send, which has room for a full board or a class list.
pub const MAX_HOST_MESSAGE_BYTES: usize = 32 << 10;

/// The most people in one lobby, and the most tables.
pub const MAX_PEOPLE: usize = 256;
/// How many lines of chat each room keeps.
pub const CHAT_HISTORY: usize = 100;
/// The most events that a client accepts for one game. No game reaches it, because a server refuses proposals once a
/// game has half as many.
pub const MAX_EVENTS: usize = 3000;

/// Why a message could not be decoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadMessage {
    /// The message is longer than [`Message::MAX_BYTES`].
    #[error("the message is too large")]
    TooLarge,
    /// The bytes are not the JSON of any known message.
    #[error("the message cannot be understood")]
    Malformed,
}

/// Encoding and decoding for the messages that go in one direction.
pub trait Message: Serialize + DeserializeOwned {
    /// The size of the largest message that is accepted.
    const MAX_BYTES: usize;

    /// Serialises the message as JSON.
    fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("messages hold no maps and no floats")
    }

    /// Parses a message, after checking its size.
    fn decode(bytes: &[u8]) -> Result<Self, BadMessage> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(BadMessage::TooLarge);
        }
        serde_json::from_slice(bytes).map_err(|_| BadMessage::Malformed)
    }
}

impl Message for ClientMessage {
    const MAX_BYTES: usize = 2 << 10;
}

impl Message for ServerMessage {
    const MAX_BYTES: usize = 1 << 20;
}

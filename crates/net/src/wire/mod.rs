//! What a client and a server say to each other: one JSON value to a message.
//!
//! A reader skips fields that it does not know. Anything more needs a new [`VERSION`], and a server then speaks to each
//! client in the version that its [`Hello`] names.

mod digest;
mod from_client;
mod from_server;
mod state;
mod text;

pub use digest::Digest;
pub use from_client::{ClientMessage, Hello, Opponent, Request};
pub use from_server::{Denial, DisconnectReason, Greeting, ServerMessage, Welcome};
use serde::{Serialize, de::DeserializeOwned};
pub use state::{
    ChatLine, GameId, GameState, LobbyId, Person, PersonId, Policy, Room, Score, SeatedPlayer, Stage, TableId,
    TableInfo,
};
pub use text::{BlankText, ChatText, Name};

pub use crate::deprecated::wire::*;

/// The protocol version that this crate speaks.
pub const VERSION: u32 = 1;

/// The most people in one lobby. Every table has someone at it, so this bounds the tables too.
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

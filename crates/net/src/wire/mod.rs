//! What a client and a server say to each other: one JSON value to a message.
//!
//! A reader skips fields that it does not know. Anything more needs a new [`VERSION`], and a server then speaks to each
//! client in the version that its [`Hello`] names.

mod digest;
mod from_client;
mod from_server;
mod plain;
mod state;

pub use digest::Digest;
pub use from_client::{ClientMessage, Hello, Opponent, Request};
pub use from_server::{Denial, Farewell, Greeting, ServerMessage, Welcome};
pub use plain::{Blank, Name, Remark};
use serde::{Serialize, de::DeserializeOwned};
pub use state::{
    ChatLine, GameId, GameState, LobbyId, Person, PersonId, Policy, Room, Score, Sitter, Stage, TableId, TableInfo,
};

pub const VERSION: u32 = 1;

/// In one lobby. Every table has someone at it, so it bounds the tables too.
pub const MAX_PEOPLE: usize = 256;
/// The lines that a room remembers.
pub const CHAT_HISTORY: usize = 100;
/// No game comes near it, as a server takes no more proposals from a game that has half as many.
pub const MAX_EVENTS: usize = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadMessage {
    #[error("the message is too large")]
    TooLarge,
    #[error("the message cannot be understood")]
    Malformed,
}

/// The messages of one direction.
pub trait Message: Serialize + DeserializeOwned {
    const MAX_BYTES: usize;

    fn encode(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("messages hold no maps and no floats")
    }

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

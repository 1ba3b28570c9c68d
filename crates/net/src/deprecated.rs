//! The earlier names of renamed public items, kept so that existing programs still compile.

use crate::Connection;

/// Re-exported from the crate's root.
pub mod root {
    #[deprecated(note = "renamed to `ConnectionError`")]
    pub use crate::ConnectionError as Failure;
    #[deprecated(note = "renamed to `DiscoveredLobby`")]
    pub use crate::DiscoveredLobby as Found;
    #[deprecated(note = "renamed to `LobbyBrowser`")]
    pub use crate::LobbyBrowser as Browser;
    #[deprecated(note = "renamed to `ProtocolError`")]
    pub use crate::ProtocolError as Contradiction;
}

/// Re-exported from [`crate::wire`].
pub mod wire {
    #[deprecated(note = "renamed to `BlankText`")]
    pub use crate::wire::BlankText as Blank;
    #[deprecated(note = "renamed to `ChatText`")]
    pub use crate::wire::ChatText as Remark;
    #[deprecated(note = "renamed to `DisconnectReason`")]
    pub use crate::wire::DisconnectReason as Farewell;
    #[deprecated(note = "renamed to `SeatedPlayer`")]
    pub use crate::wire::SeatedPlayer as Sitter;
}

impl Connection {
    /// The earlier name of [`Self::disconnect`].
    #[deprecated(note = "renamed to `disconnect`")]
    pub fn hang_up(&mut self) {
        self.disconnect();
    }
}

//! The earlier names of renamed public items, kept so that existing programs still compile.

#[deprecated(note = "renamed to `PlayerResult`")]
pub use crate::PlayerResult as Standing;
use crate::{PlayerResult, Summary};

impl Summary {
    /// The earlier name of [`Self::player_result`].
    #[deprecated(note = "renamed to `player_result`")]
    pub fn standing(&self) -> Option<PlayerResult> {
        self.player_result()
    }
}

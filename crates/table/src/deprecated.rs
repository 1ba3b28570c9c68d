//! The earlier names of renamed public items, kept so that existing programs still compile.

#[deprecated(note = "renamed to `PlayedAction`")]
pub use crate::PlayedAction as Deed;
use crate::{Game, PlayedAction};

impl Game {
    /// The earlier name of [`Self::played_actions`].
    #[deprecated(note = "renamed to `played_actions`")]
    pub fn deeds(&self) -> &[PlayedAction] {
        self.played_actions()
    }
}

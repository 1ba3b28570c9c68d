//! What one person sees and may do at a table or in a lobby, as plain data in their language.
//!
//! Views and actions are serialisable, so the window and a browser can show the same ones. This crate serves only Wuzi's
//! own programs, and is no stable interface.

pub mod board;
pub mod chat;
pub mod choices;
pub mod commentary;
pub mod guest;
pub mod labels;
pub mod lobby;
mod occupant;
pub mod portrait;
pub mod stars;
pub mod table;

pub use occupant::Occupant;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ButtonState {
    /// The one thing to do next.
    Primary,
    Enabled,
    Disabled,
}

/// An action that is offered, with its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Button<A> {
    pub label: String,
    pub state: ButtonState,
    pub action: A,
}

impl<A> Button<A> {
    pub fn new(label: String, action: impl Into<A>) -> Button<A> {
        Button { label, state: ButtonState::Enabled, action: action.into() }
    }

    pub fn map<B>(self, convert: impl FnOnce(A) -> B) -> Button<B> {
        Button { label: self.label, state: self.state, action: convert(self.action) }
    }

    pub fn primary(self) -> Button<A> {
        Button { state: ButtonState::Primary, ..self }
    }

    pub fn enabled_if(self, is_enabled: bool) -> Button<A> {
        if is_enabled { self } else { Button { state: ButtonState::Disabled, ..self } }
    }
}

//! What a browser stores for its guest between visits.

use serde::{Deserialize, Serialize};
use wuzi_net::wire::{LobbyId, Name, PersonId, TableId};
use wuzi_table::Setup;
use wuzi_text::Language;

use crate::{
    choices::{Choices, Start},
    lobby::Pupil,
};

/// With this many, a memory still fits one message from the page.
pub(super) const MAX_MUTED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    pub name: Option<Name>,
    pub password: Option<String>,
    /// The lobby that the guest has joined and not left.
    pub lobby: Option<LobbyId>,
    pub table: Option<TableId>,
    pub muted: Vec<PersonId>,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub is_silent: bool,
    pub choices: Choices,
    pub pupil: Pupil,
}

impl Memory {
    /// Puts right whatever a guest's own forms could not have chosen.
    pub(super) fn checked(mut self) -> Memory {
        let size = self.choices.size;
        let is_board = size.width() == size.height() && Setup::SIDES.contains(&size.width());
        if !is_board || self.choices.start == Start::Balanced || self.choices.setup().check().is_err() {
            self.choices = Choices::default();
        }
        (self.choices.start, self.choices.computer_resigns) = (self.choices.start(), false);
        self.muted.truncate(MAX_MUTED);
        self
    }
}

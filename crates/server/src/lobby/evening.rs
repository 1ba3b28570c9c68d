//! What a host has arranged for the evening. It outlasts a crash, and ends when the lobby is closed between games.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use wuzi_net::wire::{Name, PersonId, Stage};

use super::Lobby;
use crate::journal::Entry;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evening {
    pub(super) is_paused: bool,
    pub(super) silenced: BTreeSet<PersonId>,
    /// The names that a host has chosen, which their owners cannot change.
    pub(super) given_names: BTreeMap<PersonId, Name>,
    /// Who is on each machine that is not its own person.
    pub(super) identities: BTreeMap<PersonId, PersonId>,
}

impl Lobby {
    /// Changes the evening, and journals the change.
    pub(super) fn update_evening<T>(&mut self, change: impl FnOnce(&mut Evening) -> T) {
        let before = self.evening.clone();
        change(&mut self.evening);
        if self.evening != before {
            self.effects.entries.push(Entry::Evening(self.evening.clone()));
        }
    }

    /// Next week other pupils sit at these machines. A running game or round keeps the evening open.
    pub fn end_evening(&mut self) {
        let has_games = self.tables.values().any(|lobby_table| lobby_table.info.stage == Stage::Playing);
        if has_games || self.tournament().is_some_and(|state| state.tournament.undecided().next().is_some()) {
            return;
        }
        // A visitor who has moved to another machine has no name to pick, and stays that person for the tournament.
        let mut identities = self.evening.identities.clone();
        identities
            .retain(|_, &mut person| !self.is_member(person) && self.tournament().is_some_and(|it| it.expects(person)));
        self.update_evening(|evening| *evening = Evening { identities, ..Evening::default() });
        self.effects.entries.extend([Entry::Lesson(None), Entry::Problems(Vec::new())]);
        (self.lesson, self.problems) = Default::default();
    }
}

//! The requests that only a host may make.

use rand::seq::SliceRandom;
use wuzi_net::wire::{Denial, DisconnectReason, PersonId, Policy, ServerMessage, Stage};
use wuzi_table::{Seat, Setup};

use super::{Lobby, require};
use crate::journal::Entry;

impl Lobby {
    pub(super) fn require_host(&self, person: PersonId) -> Result<(), Denial> {
        require(self.members[&person].is_host, Denial::HostOnly)
    }

    pub(super) fn remove(&mut self, person: PersonId) -> Result<(), Denial> {
        require(self.members.get(&person).is_some_and(|member| !member.is_host), Denial::Gone)?;
        self.banned.insert(person);
        // The person leaves the table first, so that they still receive the end of their game.
        self.leave_table(person);
        self.send([person], ServerMessage::Farewell(DisconnectReason::Removed));
        self.leave_lobby(person);
        Ok(())
    }

    pub(super) fn set_policy(&mut self, policy: Policy) -> Result<(), Denial> {
        policy.rules.iter().try_for_each(|rules| rules.check().map_err(|_| Denial::BadSetup))?;
        if let Some(rules) = &policy.rules {
            let idle = self.tables.values().filter(|lobby_table| lobby_table.info.stage != Stage::Playing);
            for table in idle.map(|lobby_table| lobby_table.info.id).collect::<Vec<_>>() {
                self.update_table(table, |info| info.setup = rules.clone());
            }
        }
        self.policy = policy.clone();
        self.effects.entries.push(Entry::Policy(policy.clone()));
        self.broadcast(ServerMessage::Policy(policy));
        Ok(())
    }

    /// Pairs everyone who is not playing at random. Hosts are left out, and so is one person if the number is odd.
    pub(super) fn pair_waiting(&mut self, setup: Setup) -> Result<(), Denial> {
        let setup = self.allowed(setup)?;
        let players = self.members.iter().filter(|(_, member)| !member.is_host).map(|(&id, _)| id);
        let mut waiting: Vec<PersonId> = players.filter(|&id| self.is_connected(id) && !self.is_playing(id)).collect();
        require(waiting.len() >= 2, Denial::NobodyToPair)?;
        waiting.shuffle(&mut self.rng);
        let (pairs, _) = waiting.as_chunks();
        for &person in pairs.iter().flatten() {
            self.leave_table(person);
        }
        for &[first, second] in pairs {
            let table = self.open_table(first, setup.clone(), Seat::First, None);
            self.seat(second, table, Seat::Second);
        }
        Ok(())
    }
}

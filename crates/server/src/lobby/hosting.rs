//! The requests that only a host may make.

use rand::seq::SliceRandom;
use wuzi_net::wire::{Denial, Farewell, PersonId, Policy, ServerMessage, Stage};
use wuzi_table::{Seat, Setup};

use super::{Lobby, require};
use crate::journal::Entry;

impl Lobby {
    pub(super) fn as_host(&self, person: PersonId) -> Result<(), Denial> {
        require(self.members[&person].is_host, Denial::HostOnly)
    }

    pub(super) fn remove(&mut self, person: PersonId) -> Result<(), Denial> {
        require(self.members.get(&person).is_some_and(|member| !member.is_host), Denial::Gone)?;
        self.banned.insert(person);
        // The person leaves the table first, so that they still receive the end of their game.
        self.stand(person);
        self.tell([person], ServerMessage::Farewell(Farewell::Removed));
        self.depart(person);
        Ok(())
    }

    pub(super) fn decree(&mut self, policy: Policy) -> Result<(), Denial> {
        policy.rules.iter().try_for_each(|rules| rules.check().map_err(|_| Denial::BadSetup))?;
        if let Some(rules) = &policy.rules {
            let idle = self.places.values().filter(|place| place.info.stage != Stage::Playing);
            for table in idle.map(|place| place.info.id).collect::<Vec<_>>() {
                self.amend(table, |info| info.setup = rules.clone());
            }
        }
        self.policy = policy.clone();
        self.effects.entries.push(Entry::Policy(policy.clone()));
        self.tell_all(ServerMessage::Policy(policy));
        Ok(())
    }

    /// Pairs everyone who is not playing at random. Hosts are left out, and so is one person if the number is odd.
    pub(super) fn pair_waiting(&mut self, setup: Setup) -> Result<(), Denial> {
        let setup = self.allowed(setup)?;
        let pupils = self.members.iter().filter(|(_, member)| !member.is_host).map(|(&id, _)| id);
        let mut waiting: Vec<PersonId> = pupils.filter(|&id| self.is_here(id) && !self.is_playing(id)).collect();
        require(waiting.len() >= 2, Denial::NobodyToPair)?;
        waiting.shuffle(&mut self.rng);
        let (pairs, _) = waiting.as_chunks();
        pairs.iter().flatten().for_each(|&person| self.stand(person));
        for &[first, second] in pairs {
            let table = self.open_table(first, setup.clone(), Seat::First, None);
            self.seat(second, table, Seat::Second);
        }
        Ok(())
    }
}

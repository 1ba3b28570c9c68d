//! Who is called what, and going on as someone else: as a member, or with a seat that was taken on another machine.

use std::collections::BTreeSet;

use wuzi_club::Admission;
use wuzi_net::wire::{
    ClubMessage, Denial, MAX_PEOPLE, Name, NameClaim, PersonId, Pin, Player, ServerMessage, TournamentEvent, WallMode,
};

use super::{Link, Lobby, Participant, Presence, require};

/// After this many wrong PINs for a member, only a host can let anyone have that name.
const MAX_WRONG_PINS: u32 = 5;

/// Names that differ only in case are the same name.
pub(super) fn folded(name: &Name) -> String {
    name.as_str().to_lowercase()
}

impl Lobby {
    /// Everyone who has a name, whether or not they are in the lobby.
    pub(super) fn names(&self) -> impl Iterator<Item = (PersonId, &Name)> {
        let members = self.members.roster.members.iter().map(|(id, name)| (*id, name));
        let players = self.tournament().into_iter().flat_map(|state| state.players()).map(|it| (it.id, &it.name));
        let present = self.people.iter().map(|(&id, participant)| (id, &participant.name));
        members.chain(present).chain(players).chain(self.evening.given_names.iter().map(|(&id, name)| (id, name)))
    }

    pub fn absent_members(&self) -> Vec<Name> {
        let absent = self.members.roster.members.iter().filter(|&&(id, _)| !self.is_connected(id));
        absent.map(|(_, name)| name.clone()).collect()
    }

    pub(super) fn known_name(&self, person: PersonId) -> Option<Name> {
        self.names().find(|&(id, _)| id == person).map(|(_, name)| name.clone())
    }

    pub(super) fn owner_of(&self, name: &Name) -> Option<PersonId> {
        let name = folded(name);
        self.names().find(|(_, known)| folded(known) == name).map(|(id, _)| id)
    }

    pub(super) fn unique_name(&self, name: Name) -> Name {
        let taken: BTreeSet<String> = self.names().map(|(_, name)| folded(name)).collect();
        let mut choices = [name.clone()].into_iter().chain((2..).map(|number| name.numbered(number)));
        choices.find(|name| !taken.contains(&folded(name))).expect("some number is free")
    }

    /// The member whom someone becomes just by joining under this name.
    pub(super) fn free_member_named(&self, name: &Name) -> Option<PersonId> {
        let is_free = |&id: &PersonId| self.is_member(id) && !self.people.contains_key(&id);
        self.owner_of(name).filter(is_free).filter(|_| self.club().admission == Admission::Open)
    }

    pub(super) fn rename_self(&mut self, person: PersonId, name: Name) -> Result<(), Denial> {
        require(!self.evening.silenced.contains(&person), Denial::Silenced)?;
        let is_fixed = self.is_member(person) || self.evening.given_names.contains_key(&person);
        require(!is_fixed, Denial::NameFixed)?;
        self.rename(person, name)
    }

    pub(super) fn rename_by_host(&mut self, person: PersonId, name: Name) -> Result<(), Denial> {
        require(self.known_name(person).is_some(), Denial::Gone)?;
        self.rename(person, name.clone())?;
        if !self.is_member(person) && self.people.get(&person).is_some_and(|participant| !participant.is_host) {
            self.update_evening(|evening| evening.given_names.insert(person, name));
        }
        Ok(())
    }

    /// Changes a name wherever it is shown.
    pub(super) fn rename(&mut self, person: PersonId, name: Name) -> Result<(), Denial> {
        require(self.owner_of(&name).is_none_or(|owner| owner == person), Denial::NameTaken)?;
        self.update_evening(|evening| evening.given_names.remove(&person));
        self.rename_member(person, &name);
        self.update_person(person, |participant| participant.name = name.clone());
        self.rename_in_games(person, &name);
        self.identify_entrant(person, Player { id: person, name });
        Ok(())
    }

    pub(super) fn identify_entrant(&mut self, person: PersonId, player: Player) {
        if let Some(entrant) = self.tournament().and_then(|state| state.entrant_of(person)) {
            self.apply_to_tournament(TournamentEvent::Identified(entrant, player)).ok();
        }
    }

    pub(super) fn claim(&mut self, person: PersonId, member: PersonId, pin: Option<Pin>) -> Result<(), Denial> {
        let right_pin = self.members.pin_of(member).filter(|_| !self.banned.contains(&member)).ok_or(Denial::Gone)?;
        require(!self.is_playing(person), Denial::Playing)?;
        require(!self.is_connected(member), Denial::NameTaken)?;
        let (admission, wrong_pins) = (self.club().admission, self.members.wrong_pins.entry(member).or_default());
        let is_proved = match (admission, pin) {
            (Admission::Pin, Some(pin)) if *wrong_pins < MAX_WRONG_PINS => {
                *wrong_pins += u32::from(pin != right_pin);
                require(pin == right_pin, Denial::WrongPin).map(|()| true)?
            }
            // A seat that is being kept is given away only by a host.
            (admission, _) => admission == Admission::Open && !self.people.contains_key(&member),
        };
        if is_proved || self.people[&person].is_host {
            return self.give_seat(person, member);
        }
        self.members.claims.retain(|claim| claim.person != person);
        self.members.claims.push(NameClaim { person, member });
        self.publish_claims(person);
        Ok(())
    }

    pub(super) fn answer_claim(&mut self, person: PersonId, is_allowed: bool) -> Result<(), Denial> {
        let claim = *self.members.claims.iter().find(|claim| claim.person == person).ok_or(Denial::Gone)?;
        if is_allowed {
            return self.give_seat(person, claim.member);
        }
        self.drop_claim(person);
        self.send([person], ServerMessage::Refused(Denial::ClaimRefused));
        Ok(())
    }

    pub(super) fn drop_claim(&mut self, person: PersonId) {
        if self.members.claims.extract_if(.., |claim| claim.person == person).count() > 0 {
            self.publish_claims(person);
        }
    }

    fn publish_claims(&mut self, claimant: PersonId) {
        for person in self.hosts().into_iter().chain([claimant]) {
            self.send_claims(person);
        }
    }

    pub(super) fn send_claims(&mut self, person: PersonId) {
        let is_host = self.people.get(&person).is_some_and(|participant| participant.is_host);
        let visible = self.members.claims.iter().copied().filter(|claim| is_host || claim.person == person);
        self.send_club([person], ClubMessage::Claims(visible.collect()));
    }

    /// Has `person`'s machine go on as `other`, who must not be connected.
    pub(super) fn give_seat(&mut self, person: PersonId, other: PersonId) -> Result<(), Denial> {
        let (link, name) = self.link_of(person).zip(self.known_name(other)).ok_or(Denial::Gone)?;
        require(!self.is_connected(other), Denial::NameTaken)?;
        require(!self.is_playing(person), Denial::Busy)?;
        // A visitor who turns out to be a member keeps their place in the tournament.
        if !self.is_member(person) && self.tournament().is_some_and(|state| state.entrant_of(other).is_none()) {
            self.identify_entrant(person, Player { id: other, name: name.clone() });
        }
        if self.evening.silenced.contains(&person) {
            self.update_evening(|evening| evening.silenced.insert(other));
        }
        let is_host = self.people[&person].is_host;
        self.leave_lobby(person);
        self.withdraw_unplayed_entry(person);
        self.bind_machine(link.machine, other);
        self.members.wrong_pins.remove(&other);
        let presence = Presence::Connected(Link { wall: WallMode::Off, ..link });
        self.let_in(other, Participant { name, is_host, presence, table: None });
        Ok(())
    }

    /// Makes `person` the one on this machine, and on no other.
    pub(super) fn bind_machine(&mut self, machine: PersonId, person: PersonId) {
        let (stranger, is_member) = (PersonId(self.new_id()), self.is_member(person));
        self.update_evening(|evening| {
            evening.identities.retain(|_, known| *known != person);
            // A visitor's id is that of their first machine, where somebody else may sit down next.
            if !is_member && evening.identities.len() < 4 * MAX_PEOPLE {
                evening.identities.entry(person).or_insert(stranger);
            }
            evening.identities.insert(machine, person);
        });
    }
}

//! The roster, and the games that count for its members.

use std::collections::BTreeMap;

use rand::RngExt;
use wuzi_club::{Club, ClubGame, GameKey, Habits, Member, MemberId, Side};
use wuzi_net::wire::{
    ClubMessage, Denial, DisconnectReason, GameId, MemberDetails, Name, NameClaim, NewMember, PersonId, Pin, Player,
    Roster, ServerMessage,
};
use wuzi_table::{BySeat, Seat};

use super::{Lobby, names::folded, require};

#[derive(Default)]
pub struct Members {
    club: Club,
    /// The club's members by name, as everyone has been told.
    pub(super) roster: Roster,
    /// What the hosts have been told.
    details: BTreeMap<PersonId, MemberDetails>,
    are_details_stale: bool,
    pub(super) claims: Vec<NameClaim>,
    pub(super) wrong_pins: BTreeMap<PersonId, u32>,
    is_reviewing: bool,
    may_need_review: bool,
}

impl Members {
    pub(super) fn rating_of(&self, member: MemberId) -> Option<i32> {
        let first_rating = self.club.members.get(&member)?.first_rating;
        Some(self.details.get(&PersonId(member.0)).map_or(first_rating, |details| details.report.rating))
    }
    pub(super) fn pin_of(&self, member: PersonId) -> Option<Pin> {
        Pin::new(&self.club.members.get(&MemberId(member.0))?.pin).ok()
    }
}

impl Lobby {
    pub fn club(&self) -> &Club {
        &self.members.club
    }

    pub fn restore_club(&mut self, club: Club) {
        self.update_club(|restored| *restored = club);
        self.effects.is_club_unsaved = false;
    }

    pub(super) fn is_member(&self, person: PersonId) -> bool {
        self.club().members.contains_key(&MemberId(person.0))
    }

    /// Changes the club, has it saved, and tells everyone if its names have changed.
    pub(super) fn update_club<T>(&mut self, change: impl FnOnce(&mut Club) -> T) -> T {
        let outcome = change(&mut self.members.club);
        let named =
            self.club().members.iter().filter_map(|(id, member)| Some((PersonId(id.0), Name::new(&member.name).ok()?)));
        let mut roster = Roster { admission: self.club().admission, members: named.collect() };
        roster.members.sort_by_cached_key(|(_, name)| folded(name));
        if roster != self.members.roster {
            self.members.roster = roster.clone();
            self.broadcast_club(ClubMessage::Roster(roster));
        }
        (self.effects.is_club_unsaved, self.members.are_details_stale, self.members.may_need_review) =
            (true, true, true);
        outcome
    }

    /// Tells the hosts of each member whose details have changed.
    pub(super) fn publish_members(&mut self) {
        if !std::mem::take(&mut self.members.are_details_stale) {
            return;
        }
        let before = std::mem::take(&mut self.members.details);
        for (MemberId(id), report) in self.club().reports() {
            let Some(pin) = self.members.pin_of(PersonId(id)) else { continue };
            let details = MemberDetails { id: PersonId(id), pin, report };
            if before.get(&details.id) != Some(&details) {
                self.send_club(self.hosts(), ClubMessage::Member(details.clone()));
            }
            self.members.details.insert(details.id, details);
        }
    }

    pub(super) fn send_members(&mut self, person: PersonId) {
        self.send_club([person], ClubMessage::Roster(self.members.roster.clone()));
        self.send_claims(person);
        if self.people[&person].is_host {
            let known = self.members.details.values().filter(|details| self.is_member(details.id));
            for details in known.cloned().collect::<Vec<_>>() {
                self.send_club([person], ClubMessage::Member(details));
            }
        }
    }

    fn new_pin(&mut self) -> String {
        // A spreadsheet would drop a leading zero.
        self.rng.random_range(1000..10_000).to_string()
    }

    /// Someone in the lobby or the tournament who has one of the names goes on as that member.
    pub(super) fn add_members(&mut self, wanted: Vec<NewMember>) -> Result<(), Denial> {
        require(wanted.len() <= Club::MAX_MEMBERS, Denial::ListFull)?;
        let owners: BTreeMap<String, PersonId> = self.names().map(|(id, name)| (folded(name), id)).collect();
        let mut added = BTreeMap::new();
        for new in wanted {
            let owner = owners.get(&folded(&new.name)).copied();
            if !owner.is_some_and(|id| self.is_member(id)) {
                added.entry(folded(&new.name)).or_insert((new, owner));
            }
        }
        require(self.club().members.len() + added.len() <= Club::MAX_MEMBERS, Denial::ListFull)?;
        let mut visitors = Vec::new();
        for (NewMember { name, pin, rating }, owner) in added.into_values() {
            let (id, pin) = (self.new_id(), pin.map_or_else(|| self.new_pin(), String::from));
            self.members.club.members.insert(MemberId(id), Member::new(name.to_string(), pin, rating));
            visitors.extend(owner.map(|owner| (owner, Player { id: PersonId(id), name })));
        }
        self.update_club(|_| {});
        for (visitor, member) in visitors {
            match self.people.contains_key(&visitor) {
                // Someone who is playing stays a visitor for that game, and picks the name after it.
                true => _ = self.give_seat(visitor, member.id),
                false => self.identify_entrant(visitor, member),
            }
        }
        Ok(())
    }

    pub(super) fn rename_member(&mut self, person: PersonId, name: &Name) {
        if self.is_member(person) {
            self.update_club(|club| {
                _ = club.members.entry(MemberId(person.0)).and_modify(|it| it.name = name.to_string())
            });
        }
    }

    pub(super) fn reset_pin(&mut self, member: PersonId) -> Result<(), Denial> {
        require(self.is_member(member), Denial::Gone)?;
        let pin = self.new_pin();
        self.update_club(|club| _ = club.members.entry(MemberId(member.0)).and_modify(|it| it.pin = pin));
        self.members.wrong_pins.remove(&member);
        Ok(())
    }

    pub(super) fn delete_member(&mut self, member: PersonId) -> Result<(), Denial> {
        require(self.is_member(member), Denial::Gone)?;
        require(!self.is_playing(member), Denial::Busy)?;
        self.leave_table(member);
        self.send([member], ServerMessage::Farewell(DisconnectReason::Removed));
        self.say_goodbye(member);
        for table in self.tables_with_games_of(member) {
            self.close(table);
        }
        // The other players' results need the entry, so it only loses its name.
        let nameless =
            Player { id: PersonId(self.new_id()), name: self.unique_name(Name::new("?").expect("it is visible")) };
        self.withdraw(member);
        self.identify_entrant(member, nameless);
        self.forget_work(member);
        self.chat.forget(member);
        self.missed.remove(&member);
        for claim in self.members.claims.clone().into_iter().filter(|claim| claim.member == member) {
            self.drop_claim(claim.person);
        }
        let games = self.update_club(|club| club.delete(MemberId(member.0)));
        self.effects.deleted_games.extend(games.into_iter().map(|GameKey(id)| GameId(id)));
        self.effects.compacts_journal = true;
        Ok(())
    }

    /// Counts a game for whichever of its players are members. Counting it again corrects it.
    pub(super) fn count_game(
        &mut self,
        id: GameId,
        players: BySeat<Option<PersonId>>,
        winner: Option<Seat>,
        is_even: bool,
    ) {
        let side = |seat| {
            players[seat].filter(|&it| self.is_member(it)).map_or(Side::Guest, |it| Side::Member(MemberId(it.0)))
        };
        let mut game = ClubGame::new(GameKey(id.0), self.today, BySeat::from_fn(side), winner);
        game.is_even = is_even;
        if self.members.club.record(game) {
            self.update_club(|_| {});
        }
    }

    pub(super) fn annul_game(&mut self, id: GameId) {
        if self.members.club.annul(GameKey(id.0)) {
            self.update_club(|_| {});
        }
    }

    /// The latest game that has not been reviewed, unless a review is running.
    pub fn next_review(&mut self) -> Option<GameKey> {
        let members = &mut self.members;
        (!members.is_reviewing && std::mem::take(&mut members.may_need_review)).then_some(())?;
        let game = members.club.games().iter().rfind(|game| game.habits.is_none())?;
        members.is_reviewing = true;
        Some(game.key)
    }

    pub fn finish_review(&mut self, game: GameKey, habits: BySeat<Habits>) {
        self.members.is_reviewing = false;
        self.update_club(|club| club.set_habits(game, habits));
    }
}

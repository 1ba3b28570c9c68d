//! Joining, leaving, and the grace period after a lost connection.

use std::time::Duration;

use wuzi_net::{
    internals::PeerId,
    wire::{
        Digest, DisconnectReason, MAX_PEOPLE, Name, Person, PersonId, Room, SeatedPlayer, ServerMessage, TableId,
        Welcome,
    },
};

use super::{ID_LIMIT, Lobby, Member, Presence, milliseconds};
use crate::Report;

/// If both players disconnect within this time, the host's own network is taken to be at fault.
const JOINT_DISCONNECT_WINDOW: Duration = Duration::from_secs(10);

/// A client that has passed the password check and asks to join.
pub struct JoinRequest {
    pub peer: PeerId,
    pub name: Name,
    pub token: Digest,
    pub is_host: bool,
    pub watching: Option<TableId>,
}

/// Derives a person's public id from their token. The hash is one-way, so the id cannot be used to take their seat.
fn id_of(token: Digest) -> PersonId {
    let digest = Digest::of(&token.0, b"person").0;
    PersonId(u64::from_be_bytes(std::array::from_fn(|index| digest[index])) % ID_LIMIT)
}

impl Lobby {
    pub fn admit(
        &mut self,
        JoinRequest { peer, name, token, is_host, watching }: JoinRequest,
    ) -> Result<PersonId, DisconnectReason> {
        let id = id_of(token);
        if self.banned.contains(&id) {
            return Err(DisconnectReason::Removed);
        }
        let capacity = if is_host { MAX_PEOPLE } else { self.config.capacity.min(MAX_PEOPLE) };
        if !self.members.contains_key(&id) && self.members.len() >= capacity {
            return Err(DisconnectReason::Full);
        }
        self.send([id], ServerMessage::Farewell(DisconnectReason::Replaced));
        // The broadcast goes out before the person is added, because their own first message must be the welcome.
        let (name, table) = match self.members.remove(&id) {
            Some(known) => (known.name, known.table),
            None => (self.unique_name(name), watching.filter(|table| self.tables.contains_key(table))),
        };
        let member = Member { name: name.clone(), is_host, presence: Presence::Connected(peer), table };
        self.broadcast(ServerMessage::Person(self.describe(id, &member)));
        self.members.insert(id, member);
        self.effects.reports.push(Report::Joined { name, address: peer.address() });

        self.send([id], ServerMessage::Welcome(self.welcome(id)));
        self.send_history(id, Room::Lobby);
        if let Some(game) = self.missed.remove(&id) {
            self.send([id], ServerMessage::Missed(game));
        }
        if let Some(table) = table {
            self.show_table(id);
            self.resume_if_connected(table);
            self.begin_if_ready(table);
        }
        Ok(id)
    }

    fn unique_name(&self, name: Name) -> Name {
        let is_taken = |name: &Name| self.members.values().any(|member| member.name == *name);
        let numbered = (2..).map(|number| name.numbered(number));
        [name.clone()].into_iter().chain(numbered).find(|name| !is_taken(name)).expect("some number is free")
    }

    fn welcome(&self, you: PersonId) -> Welcome {
        let grace_ms = milliseconds(self.config.grace);
        let mut welcome = Welcome::new(self.id, self.config.name.clone(), you, grace_ms, self.policy.clone());
        welcome.people.extend(self.members.iter().map(|(&id, member)| self.describe(id, member)));
        welcome.tables.extend(self.tables.values().map(|lobby_table| lobby_table.info.clone()));
        welcome
    }

    fn describe(&self, id: PersonId, member: &Member) -> Person {
        let mut person = Person::new(id, member.name.clone());
        (person.is_host, person.table) = (member.is_host, member.table);
        person.grace_left_ms = self.end_of_grace(member).map(|end| milliseconds(end.saturating_sub(self.now)));
        person
    }

    /// Changes a person and broadcasts the change.
    pub(super) fn update_member(&mut self, id: PersonId, change: impl FnOnce(&mut Member)) {
        let Some(member) = self.members.get_mut(&id) else { return };
        change(member);
        self.broadcast(ServerMessage::Person(self.describe(id, &self.members[&id])));
    }

    pub(super) fn end_of_grace(&self, member: &Member) -> Option<Duration> {
        if let Presence::DisconnectedAt(since) = member.presence { Some(since + self.config.grace) } else { None }
    }

    pub fn lose_connection(&mut self, id: PersonId) {
        if !self.is_seated(id) {
            return self.leave_lobby(id);
        }
        let now = self.now;
        self.update_member(id, |member| member.presence = Presence::DisconnectedAt(now));
        self.effects.reports.push(Report::Away(self.members[&id].name.clone()));
    }

    pub(super) fn leave_lobby(&mut self, id: PersonId) {
        self.leave_table(id);
        self.withdraw_challenges_to(id);
        if let Some(member) = self.members.remove(&id) {
            self.broadcast(ServerMessage::Left(id));
            self.effects.reports.push(Report::Left(member.name));
        }
    }

    pub(super) fn expire_grace_periods(&mut self) {
        loop {
            let ends = self.members.iter().filter_map(|(&id, member)| Some((self.end_of_grace(member)?, id)));
            let Some((end, id)) = ends.min().filter(|&(end, _)| end <= self.now) else { return };
            let opponent = self.opponent_of(id).filter(|other| {
                self.members
                    .get(other)
                    .and_then(|other| self.end_of_grace(other))
                    .is_some_and(|its| its <= end + JOINT_DISCONNECT_WINDOW)
            });
            // Neither player loses if both disconnected together, or if the game never resumed after a restart.
            let is_nobodys_fault = |&table: &TableId| opponent.is_some() || self.is_paused(table);
            if let Some(table) = self.members[&id].table.filter(is_nobodys_fault) {
                self.abandon(table);
            }
            for absent in [id].into_iter().chain(opponent) {
                self.leave_lobby(absent);
            }
        }
    }

    fn opponent_of(&self, id: PersonId) -> Option<PersonId> {
        let info = &self.table_of(id)?.info;
        info.sitters[!info.seat_of(id)?].as_ref().and_then(SeatedPlayer::person)
    }
}

//! Joining, leaving, and the grace period after a lost connection.

use std::time::Duration;

use wuzi_net::{
    internals::PeerId,
    wire::{
        ClubMessage, Digest, DisconnectReason, MAX_PEOPLE, Name, Person, PersonId, Room, SeatedPlayer, ServerMessage,
        TableId, WallMode, Welcome,
    },
};

use super::{ID_LIMIT, Link, Lobby, Participant, Presence, milliseconds};
use crate::Report;

/// If both players disconnect within this time, the host's own network is taken to be at fault.
const JOINT_DISCONNECT_WINDOW: Duration = Duration::from_secs(10);

/// A client that has passed the password check and asks to join.
pub struct JoinRequest {
    pub peer: PeerId,
    pub version: u32,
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
        JoinRequest { peer, version, name, token, is_host, watching }: JoinRequest,
    ) -> Result<(), DisconnectReason> {
        let machine = id_of(token);
        let own = self.evening.identities.get(&machine).copied().unwrap_or(machine);
        let member = self.free_member_named(&name).filter(|_| self.known_name(own).is_none());
        let id = member.unwrap_or(own);
        if self.banned.contains(&id) || self.banned.contains(&machine) {
            return Err(DisconnectReason::Removed);
        }
        let capacity = if is_host { MAX_PEOPLE } else { self.config.capacity.min(MAX_PEOPLE) };
        if !self.people.contains_key(&id) && self.people.len() >= capacity {
            return Err(DisconnectReason::Full);
        }
        if member.is_some() {
            self.bind_machine(machine, id);
        }
        let name = self.known_name(id).unwrap_or_else(|| self.unique_name(name));
        let link = Link { peer, version, machine, wall: WallMode::Off };
        let table = watching.filter(|table| self.tables.contains_key(table));
        self.let_in(id, Participant { name, is_host, presence: Presence::Connected(link), table });
        Ok(())
    }

    /// Adds a person, or gives one who is known this connection, and tells them all that they need to know.
    pub(super) fn let_in(&mut self, id: PersonId, mut participant: Participant) {
        self.send([id], ServerMessage::Farewell(DisconnectReason::Replaced));
        // The broadcast goes out before the person is added, because their own first message must be the welcome.
        if let Some(known) = self.people.remove(&id) {
            participant.table = known.table;
        }
        let (name, table, link) = (participant.name.clone(), participant.table, participant.link());
        self.broadcast(ServerMessage::Person(self.describe(id, &participant)));
        self.people.insert(id, participant);
        self.effects.reports.extend(link.map(|link| Report::Joined { name, address: link.peer.address() }));

        self.send([id], ServerMessage::Welcome(self.welcome(id)));
        self.send_club([id], ClubMessage::Paused(self.evening.is_paused));
        self.send_members(id);
        self.send_club([id], ClubMessage::Tournament(self.director.state.clone()));
        self.send_club([id], ClubMessage::Lesson(self.lesson.clone()));
        self.send_problems(id);
        self.send_history(id, Room::Lobby);
        if let Some(game) = self.missed.remove(&id) {
            self.send([id], ServerMessage::Missed(game));
        }
        if let Some(table) = table {
            self.show_table(id);
            self.resume_if_connected(table);
            self.begin_if_ready(table);
        }
    }

    fn welcome(&self, you: PersonId) -> Welcome {
        let grace_ms = milliseconds(self.config.grace);
        let mut welcome = Welcome::new(self.id, self.config.name.clone(), you, grace_ms, self.policy.clone());
        welcome.people.extend(self.people.iter().map(|(&id, participant)| self.describe(id, participant)));
        welcome.tables.extend(self.tables.values().map(|lobby_table| lobby_table.info.clone()));
        welcome
    }

    fn describe(&self, id: PersonId, participant: &Participant) -> Person {
        let mut person = Person::new(id, participant.name.clone());
        (person.is_host, person.table) = (participant.is_host, participant.table);
        person.is_silenced = self.evening.silenced.contains(&id);
        person.grace_left_ms = self.end_of_grace(participant).map(|end| milliseconds(end.saturating_sub(self.now)));
        person
    }

    /// Changes a person and broadcasts the change.
    pub(super) fn update_person(&mut self, id: PersonId, change: impl FnOnce(&mut Participant)) {
        let Some(participant) = self.people.get_mut(&id) else { return };
        change(participant);
        self.broadcast(ServerMessage::Person(self.describe(id, &self.people[&id])));
    }

    pub(super) fn end_of_grace(&self, participant: &Participant) -> Option<Duration> {
        if let Presence::DisconnectedAt(since) = participant.presence { Some(since + self.config.grace) } else { None }
    }

    pub fn lose_connection(&mut self, id: PersonId) {
        if !self.is_seated(id) {
            return self.leave_lobby(id);
        }
        let now = self.now;
        self.update_person(id, |participant| participant.presence = Presence::DisconnectedAt(now));
        self.effects.reports.push(Report::Away(self.people[&id].name.clone()));
    }

    pub(super) fn say_goodbye(&mut self, id: PersonId) {
        self.leave_lobby(id);
        self.director.forfeit_at.insert(id, self.now);
        // The next pupil at this machine picks their own name.
        if self.is_member(id) {
            self.update_evening(|evening| evening.identities.retain(|_, person| *person != id));
        }
    }

    pub(super) fn leave_lobby(&mut self, id: PersonId) {
        self.leave_table(id);
        self.drop_claim(id);
        self.withdraw_challenges_to(id);
        if let Some(participant) = self.people.remove(&id) {
            self.broadcast(ServerMessage::Left(id));
            self.effects.reports.push(Report::Left(participant.name));
        }
    }

    pub(super) fn expire_grace_periods(&mut self) {
        while !self.evening.is_paused {
            let ends = self.people.iter().filter_map(|(&id, participant)| Some((self.end_of_grace(participant)?, id)));
            let Some((end, id)) = ends.min().filter(|&(end, _)| end <= self.now) else { return };
            let opponent = self.opponent_of(id).filter(|other| {
                self.people
                    .get(other)
                    .and_then(|other| self.end_of_grace(other))
                    .is_some_and(|its| its <= end + JOINT_DISCONNECT_WINDOW)
            });
            // Neither player loses if both disconnected together, or if the game never resumed after a restart.
            let is_nobodys_fault = |&table: &TableId| opponent.is_some() || self.is_paused(table);
            if let Some(table) = self.people[&id].table.filter(is_nobodys_fault) {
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

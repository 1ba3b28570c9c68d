//! Chat, and who receives it. Nothing that a spectator writes reaches a player during the game.

use std::collections::VecDeque;

use wuzi_net::wire::{CHAT_HISTORY, ChatLine, ChatText, ClubMessage, Denial, PersonId, Room, ServerMessage, Stage};

use super::{Lobby, require};

#[derive(Default)]
pub struct History(VecDeque<ChatLine>);

impl History {
    fn push(&mut self, line: ChatLine) {
        if self.0.len() == CHAT_HISTORY {
            self.0.pop_front();
        }
        self.0.push_back(line);
    }

    pub fn forget(&mut self, author: PersonId) {
        self.0.retain(|line| line.from != author);
    }

    pub fn reveal(&mut self) {
        for line in &mut self.0 {
            line.aside = false;
        }
    }
}

impl Lobby {
    fn may_read(&self, person: PersonId, room: Room, line: &ChatLine) -> bool {
        !self.is_playing(person) || (room == Room::Table && !line.aside)
    }

    pub(super) fn say(&mut self, from: PersonId, room: Room, text: ChatText) -> Result<(), Denial> {
        let participant = &self.people[&from];
        require(self.policy.chat || participant.is_host, Denial::ChatOff)?;
        require(!self.evening.silenced.contains(&from), Denial::Silenced)?;
        let mut line = ChatLine::new(from, participant.name.clone(), text);
        let mut recipients = if room == Room::Lobby {
            self.chat.push(line.clone());
            self.people.keys().copied().collect()
        } else {
            let lobby_table = participant.table.and_then(|table| self.tables.get_mut(&table)).ok_or(Denial::Gone)?;
            line.aside = lobby_table.info.stage == Stage::Playing && lobby_table.info.seat_of(from).is_none();
            lobby_table.chat.push(line.clone());
            let table = lobby_table.info.id;
            self.people_at(table)
        };
        recipients.retain(|&person| self.may_read(person, room, &line));
        self.send(recipients, ServerMessage::Said { room, line });
        Ok(())
    }

    /// A host's line goes into every room, so that it also reaches those who are playing, and clients of version 1.
    pub(super) fn announce_to_all(&mut self, from: PersonId, text: ChatText) {
        let line = ChatLine::new(from, self.people[&from].name.clone(), text.clone());
        for history in self.tables.values_mut().map(|lobby_table| &mut lobby_table.chat).chain([&mut self.chat]) {
            history.push(line.clone());
        }
        let at_tables = self.people.iter().filter(|(_, participant)| participant.table.is_some()).map(|(&id, _)| id);
        self.send(at_tables.collect::<Vec<_>>(), ServerMessage::Said { room: Room::Table, line: line.clone() });
        self.broadcast(ServerMessage::Said { room: Room::Lobby, line });
        self.broadcast_club(ClubMessage::Announcement(text));
    }

    pub(super) fn send_history(&mut self, person: PersonId, room: Room) {
        let history = if room == Room::Lobby {
            Some(&self.chat)
        } else {
            self.table_of(person).map(|lobby_table| &lobby_table.chat)
        };
        let visible =
            history.into_iter().flat_map(|history| &history.0).filter(|line| self.may_read(person, room, line));
        self.send([person], ServerMessage::History { room, lines: visible.cloned().collect() });
    }
}

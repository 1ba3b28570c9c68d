//! Chat, and who receives it. Nothing that a spectator writes reaches a player during the game.

use std::collections::VecDeque;

use wuzi_net::wire::{CHAT_HISTORY, ChatLine, Denial, PersonId, Remark, Room, ServerMessage, Stage};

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

    pub fn reveal(&mut self) {
        self.0.iter_mut().for_each(|line| line.aside = false);
    }
}

impl Lobby {
    fn may_hear(&self, person: PersonId, room: Room, line: &ChatLine) -> bool {
        !self.is_playing(person) || (room == Room::Table && !line.aside)
    }

    pub(super) fn say(&mut self, from: PersonId, room: Room, text: Remark) -> Result<(), Denial> {
        let member = &self.members[&from];
        require(self.policy.chat || member.is_host, Denial::ChatOff)?;
        let mut line = ChatLine::new(from, member.name.clone(), text);
        let mut listeners = if room == Room::Lobby {
            self.chat.push(line.clone());
            self.members.keys().copied().collect()
        } else {
            let place = member.table.and_then(|table| self.places.get_mut(&table)).ok_or(Denial::Gone)?;
            line.aside = place.info.stage == Stage::Playing && place.info.seat_of(from).is_none();
            place.chat.push(line.clone());
            let table = place.info.id;
            self.attendees(table)
        };
        listeners.retain(|&person| self.may_hear(person, room, &line));
        self.tell(listeners, ServerMessage::Said { room, line });
        Ok(())
    }

    pub(super) fn send_history(&mut self, person: PersonId, room: Room) {
        let history =
            if room == Room::Lobby { Some(&self.chat) } else { self.place_of(person).map(|place| &place.chat) };
        let heard = history.into_iter().flat_map(|history| &history.0).filter(|line| self.may_hear(person, room, line));
        self.tell([person], ServerMessage::History { room, lines: heard.cloned().collect() });
    }
}

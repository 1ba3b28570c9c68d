//! What the lobby's messages mean for a guest.

use std::time::Duration;

use wuzi_net::{
    FollowedGame, Lobby, ProtocolError,
    internals::Introduction,
    wire::{ClubMessage, Room, ServerMessage, WallMode},
};
use wuzi_table::Change;

use super::{Effect, Expiring, Guest, Tab, dialog::Dialog};
use crate::{
    lobby::{ClassState, MembersView},
    table::Interaction,
};

const NOTICE_TIME: Duration = Duration::from_secs(5);
const BANNER_TIME: Duration = Duration::from_secs(15);

/// How soon the page must follow a message.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Urgency {
    Now,
    /// It is about other people, and many such may be shown together.
    Soon,
}

impl Guest {
    /// Takes what a new connection is told first.
    pub fn introduce(&mut self, introduction: Introduction) {
        self.introduction = Some(introduction);
    }

    pub fn receive(&mut self, message: &ServerMessage, now: Duration) -> Result<Urgency, ProtocolError> {
        self.advance(now);
        let before = self.lobby.as_ref().map(|lobby| (lobby.me, lobby.my_table().map(|table| table.id)));
        let game_before = self.lobby.as_ref().and_then(|lobby| Some(lobby.game.as_ref()?.id));
        match (message, &mut self.lobby) {
            (ServerMessage::Greeting(greeting), _) => self.answer_greeting(greeting),
            (ServerMessage::Farewell(reason), _) => self.be_dismissed(*reason),
            (ServerMessage::Welcome(welcome), lobby) => *lobby = Some(Lobby::new(welcome.clone(), now)?),
            (_, Some(lobby)) => lobby.apply(message.clone(), now)?,
            (_, None) => {}
        }
        let Some(lobby) = &self.lobby else { return Ok(Urgency::Now) };
        let (me, table) = (lobby.me, lobby.my_table().map(|table| table.id));
        let is_about_others = match message {
            ServerMessage::Person(person) => person.id != me,
            ServerMessage::Table(info) => Some(info.id) != table && info.invited != Some(me),
            ServerMessage::Said { line, .. } => line.from != me,
            ServerMessage::Left(_) | ServerMessage::Closed(_) => true,
            ServerMessage::Club(message) => matches!(message, ClubMessage::Wall(_) | ClubMessage::TournamentEvent(_)),
            _ => false,
        };
        if !is_about_others {
            (self.memory.lobby, self.memory.table) = (Some(lobby.id), table);
            self.memory.name = lobby.people.get(&me).map(|me| me.name.clone()).or(self.memory.name.take());
        }
        let is_new_game = lobby.game.as_ref().is_some_and(|game| Some(game.id) != game_before);
        if before != Some((me, table)) || is_new_game {
            self.arrive(before.is_some_and(|before| before.1 == table));
        }
        if before.is_some_and(|before| before.0 != me) {
            self.tab = Tab::Boards(0);
        }
        self.react(message)?;
        self.follow_class();
        Ok(if is_about_others { Urgency::Soon } else { Urgency::Now })
    }

    /// Forgets how the last game or place was being looked at. A chat stays open through a rematch.
    fn arrive(&mut self, is_same_table: bool) {
        (self.interaction, self.aim, self.is_in_class) = (Interaction::default(), None, false);
        self.dialog.take_if(|dialog| !is_same_table || *dialog != Dialog::Chat);
        self.unread_at_table *= usize::from(is_same_table);
    }

    fn react(&mut self, message: &ServerMessage) -> Result<(), ProtocolError> {
        let (text, now) = (self.text(), self.now);
        let Some(me) = self.lobby.as_ref().map(|lobby| lobby.me) else { return Ok(()) };
        match message {
            ServerMessage::Welcome(_) => (self.is_joining, self.dismissal, self.wall) = (false, None, WallMode::Off),
            ServerMessage::Game(state) => {
                self.sound(state.snapshot.events.is_empty().then_some(Effect::Buzz));
                self.keep_game(None);
            }
            ServerMessage::Event { event, .. } => self.follow_change(event.change),
            ServerMessage::Missed(state) => self.keep_game(Some(&FollowedGame::new(state.clone(), now)?)),
            ServerMessage::Table(table) => self.sound((table.invited == Some(me)).then_some(Effect::Buzz)),
            ServerMessage::Said { room, line } if line.from != me && !self.muted.contains(&line.from) => {
                *(if *room == Room::Lobby { &mut self.unread_in_lobby } else { &mut self.unread_at_table }) += 1;
            }
            ServerMessage::Refused(denial) => self.notice = Some(Expiring(text.denial(*denial), now + NOTICE_TIME)),
            ServerMessage::Declined { by } => {
                self.notice =
                    Some(Expiring(text.with("lan-declined", [("name", by.as_str().into())]), now + NOTICE_TIME));
            }
            ServerMessage::Club(ClubMessage::Announcement(words)) => {
                self.banner = Some(Expiring(words.to_string(), now + BANNER_TIME));
                self.sound(Some(Effect::Buzz));
            }
            ServerMessage::Club(ClubMessage::SatOut) => {
                self.banner = Some(Expiring(text.get("club-sat-out"), now + BANNER_TIME))
            }
            ServerMessage::Club(ClubMessage::Roster(_)) => self.claim_picked_name(),
            ServerMessage::Club(ClubMessage::Work(work)) => {
                self.sound((self.is_in_class && work.refused.is_none()).then_some(Effect::Click));
            }
            _ => {}
        }
        Ok(())
    }

    fn follow_change(&mut self, change: Change) {
        self.interaction.follow(change);
        self.interaction_due = self.now + Interaction::REJECTION_TIME;
        match change {
            Change::Acted { action, .. } => {
                self.aim.take_if(|aim| Some(*aim) == action.stone());
                self.sound(Some(if action.stone().is_some() { Effect::Click } else { Effect::Buzz }));
            }
            Change::Proposed { .. } => self.sound(Some(Effect::Buzz)),
            Change::Ended(_) => {
                self.aim = None;
                self.dialog.take_if(|dialog| *dialog != Dialog::Chat);
                self.keep_game(None);
            }
            _ => {}
        }
    }

    fn sound(&mut self, effect: Option<Effect>) {
        let is_new = |effect: &Effect| !self.memory.is_silent && !self.effects.contains(effect);
        let effect = effect.filter(is_new);
        self.effects.extend(effect);
    }

    /// Someone who has joined under a member's name, and was not simply given it, goes on to ask for it.
    fn claim_picked_name(&mut self) {
        let Some((picked, state)) = self.picked_name.take().zip(self.state()) else { return };
        let roster = &state.lobby.club.roster;
        if roster.members.is_empty() || roster.name_of(state.lobby.me).is_some() {
            return;
        }
        let MembersView::Picker { names, .. } = state.members(None, self.text()) else { return };
        let wanted = names.into_iter().find(|name| name.label.to_lowercase() == picked.as_str().to_lowercase());
        // A locked lobby showed no names at its entrance.
        if wanted.is_some() || self.introduction.as_ref().is_some_and(|lobby| lobby.is_locked) {
            self.tab = Tab::Names;
        }
        if let Some(name) = wanted.filter(|name| name.state != crate::ButtonState::Disabled) {
            self.act_in_lobby(name.action);
        }
    }

    fn follow_class(&mut self) {
        let Some(lobby) = &self.lobby else { return };
        match self.memory.pupil.follow(lobby) {
            ClassState::Closed => self.is_in_class = false,
            ClassState::Calling => (self.is_in_class, self.aim, self.dialog) = (true, None, None),
            ClassState::Open => {}
        }
    }
}

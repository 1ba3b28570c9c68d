//! A chat room as one person reads it.

use serde::{Deserialize, Serialize};
use wuzi_net::wire::{PersonId, Room};
use wuzi_text::Text;

use crate::{
    Button,
    lobby::{LobbyAction, LobbyState},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatView {
    pub room: Room,
    pub title: String,
    /// Lines from muted people are left out.
    pub lines: Vec<ChatEntry>,
    /// The placeholder of the field to type in, or why there is no field.
    pub hint: String,
    pub may_type: bool,
    /// False while the connection is lost, so that a draft is kept.
    pub may_send: bool,
    /// Mutes or unmutes everyone else at the table.
    pub mute: Option<Button<LobbyAction>>,
}

#[derive(Clone, Debug, PartialEq, Hash, Serialize, Deserialize)]
pub struct ChatEntry {
    pub name: String,
    pub text: String,
    pub is_own: bool,
}

impl ChatView {
    pub fn of(state: &LobbyState, room: Room, text: &Text) -> ChatView {
        let lobby = state.lobby;
        let table = lobby.my_table().filter(|_| room == Room::Table);
        let lines = lobby.chat(room).iter().filter(|line| !state.has_muted(line.from)).map(|line| ChatEntry {
            name: line.name.as_str().into(),
            text: line.text.as_str().into(),
            is_own: line.from == lobby.me,
        });
        let is_silenced = lobby.people.get(&lobby.me).is_some_and(|me| me.is_silenced);
        let may_type = (lobby.policy.chat || lobby.am_host()) && !is_silenced;
        let is_running = lobby.game.as_ref().is_some_and(|game| game.game().verdict().is_none());
        let hint = match (may_type, table.is_some() && is_running && !lobby.is_playing(lobby.me)) {
            (false, _) if is_silenced => "denial-silenced",
            (false, _) => "denial-chat-off",
            (true, true) => "lan-say-aside",
            (true, false) => "lan-say",
        };
        let title = match table.map_or(0, |table| lobby.spectators(table).count()) {
            0 => text.get("lan-chat"),
            count => text.with("lan-watching", [("count", count.into())]),
        };
        let others: Vec<PersonId> = (lobby.people.values())
            .filter(|person| {
                person.id != lobby.me && !person.is_host && table.is_some_and(|table| person.table == Some(table.id))
            })
            .map(|person| person.id)
            .collect();
        ChatView {
            room,
            title,
            lines: lines.collect(),
            hint: text.get(hint),
            may_type,
            may_send: !state.is_interrupted,
            mute: (!others.is_empty()).then(|| state.mute_button(others, text)),
        }
    }
}

//! A lobby as one person sees it: its tables and people, a table that waits for a player, and a challenge.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use wuzi_net::{
    Lobby,
    wire::{ChatText, Person, PersonId, Room, Stage, TableId, TableInfo},
};
use wuzi_table::Seat;
use wuzi_text::Text;

use crate::{
    Button,
    board::BoardView,
    chat::ChatView,
    labels::{joined, rules_line, setup_details, sitter_name},
};

/// All that the lobby's views are made from.
#[derive(Clone)]
pub struct LobbyState<'a> {
    pub lobby: &'a Lobby,
    pub muted: &'a HashSet<PersonId>,
    pub is_interrupted: bool,
    /// A refusal or a declined challenge, for as long as it is shown.
    pub notice: Option<String>,
}

/// What the rules that a person is about to choose are for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Purpose {
    Open,
    Challenge(PersonId),
    FixRules,
    Pair,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LobbyAction {
    Sit(TableId),
    Watch(TableId),
    Decline(TableId),
    ChooseRules(Purpose),
    FreeRules,
    AllowChat(bool),
    Mute(Vec<PersonId>),
    Unmute(Vec<PersonId>),
    Remove(PersonId),
    Say(Room, ChatText),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyView {
    pub name: String,
    pub open_table: Button<LobbyAction>,
    /// Empty for everyone but the host.
    pub host_buttons: Vec<Button<LobbyAction>>,
    /// The line over the tables: a notice, the fixed rules, or just a heading.
    pub status: String,
    pub is_status_urgent: bool,
    /// Tables with a free seat come first.
    pub tables: Vec<TableCard>,
    /// The reader comes first, and the others by name.
    pub people: Vec<PersonRow>,
    pub chat: ChatView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableCard {
    pub id: TableId,
    pub title: String,
    pub rules: String,
    pub status: String,
    pub button: Button<LobbyAction>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PersonRow {
    pub id: PersonId,
    pub name: String,
    pub status: String,
    pub buttons: Vec<Button<LobbyAction>>,
}

/// A table where no game has begun yet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaitingView {
    pub title: String,
    pub details: Vec<String>,
    pub headline: String,
    pub notice: Option<String>,
    pub about: String,
    pub sit: Option<Button<LobbyAction>>,
    pub may_seat_computer: bool,
    pub board: BoardView,
    pub chat: ChatView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChallengeView {
    pub table: TableId,
    pub title: String,
    pub lines: Vec<String>,
}

/// The name of whoever waits at a table with a free seat.
fn owner_name(table: &TableInfo, text: &Text) -> String {
    Seat::ALL.into_iter().find_map(|seat| Some(sitter_name(table.sitters[seat].as_ref()?, text))).unwrap_or_default()
}

impl LobbyState<'_> {
    pub fn view(&self, text: &Text) -> LobbyView {
        let lobby = self.lobby;
        let mut tables: Vec<&TableInfo> = lobby.tables.values().collect();
        tables.sort_by_key(|table| !lobby.may_sit(table));
        let mut people: Vec<&Person> = lobby.people.values().collect();
        people.sort_by_cached_key(|person| (person.id != lobby.me, person.name.as_str().to_lowercase()));
        let urgent = self.is_interrupted.then(|| text.get("lan-interrupted")).or(self.notice.clone());
        let fixed = lobby.policy.rules.as_ref().map(|rules| rules_line(rules, text));
        let fixed = fixed.map(|rules| text.with("lan-rules-fixed", [("rules", rules.into())]));
        LobbyView {
            name: lobby.name.as_str().into(),
            open_table: Button::new(text.get("lan-open-table"), LobbyAction::ChooseRules(Purpose::Open)).primary(),
            host_buttons: if lobby.am_host() { self.host_buttons(text) } else { Vec::new() },
            is_status_urgent: urgent.is_some(),
            status: urgent.or(fixed).unwrap_or_else(|| text.get("lan-tables")),
            tables: tables.into_iter().map(|table| self.table_card(table, text)).collect(),
            people: people.into_iter().map(|person| self.person_row(person, text)).collect(),
            chat: ChatView::of(self, Room::Lobby, text),
        }
    }

    /// `None` unless the reader is at a table.
    pub fn waiting(&self, text: &Text) -> Option<WaitingView> {
        let (lobby, table) = (self.lobby, self.lobby.my_table()?);
        let is_seated = table.seat_of(lobby.me).is_some();
        let headline = match table.invited.and_then(|person| lobby.people.get(&person)) {
            _ if self.is_interrupted => text.get("lan-interrupted"),
            Some(invited) => text.with("lan-waiting-for", [("name", invited.name.as_str().into())]),
            None if is_seated => text.get("lan-waiting-for-anyone"),
            None => text.with("lan-is-waiting", [("name", owner_name(table, text).into())]),
        };
        Some(WaitingView {
            title: text.rule(table.setup.rule),
            details: setup_details(&table.setup, text),
            headline,
            notice: self.notice.clone(),
            about: text.with("lan-waiting-about", [("number", table.id.0.into())]),
            sit: lobby.may_sit(table).then(|| Button::new(text.get("lan-sit"), LobbyAction::Sit(table.id)).primary()),
            may_seat_computer: is_seated,
            board: BoardView::alternating(table.setup.size, &table.setup.stones),
            chat: ChatView::of(self, Room::Table, text),
        })
    }

    /// The first challenge that waits for the reader's answer. One from a muted person is not shown.
    pub fn challenge(&self, text: &Text) -> Option<ChallengeView> {
        let lobby = self.lobby;
        let is_muted = |table: &TableInfo| {
            let mut sitters = Seat::ALL.into_iter().filter_map(|seat| table.sitters[seat].as_ref()?.person());
            sitters.any(|person| self.muted.contains(&person))
        };
        let is_open = |table: &&TableInfo| table.invited == Some(lobby.me) && lobby.may_sit(table) && !is_muted(table);
        let table = lobby.tables.values().find(is_open).filter(|_| !self.is_interrupted)?;
        let opener = if table.free_seat() == Some(Seat::First) { "lan-you-open" } else { "lan-they-open" };
        Some(ChallengeView {
            table: table.id,
            title: text.with("lan-challenged", [("name", owner_name(table, text).into())]),
            lines: vec![rules_line(&table.setup, text), text.get(opener)],
        })
    }

    pub(crate) fn mute_button(&self, people: Vec<PersonId>, text: &Text) -> Button<LobbyAction> {
        if people.iter().any(|person| self.muted.contains(person)) {
            Button::new(text.get("lan-unmute"), LobbyAction::Unmute(people))
        } else {
            Button::new(text.get("lan-mute"), LobbyAction::Mute(people))
        }
    }

    fn host_buttons(&self, text: &Text) -> Vec<Button<LobbyAction>> {
        let policy = &self.lobby.policy;
        let buttons = [
            ("lan-pair", LobbyAction::ChooseRules(Purpose::Pair)),
            match policy.rules {
                Some(_) => ("lan-free-rules", LobbyAction::FreeRules),
                None => ("lan-fix-rules", LobbyAction::ChooseRules(Purpose::FixRules)),
            },
            (if policy.chat { "lan-chat-off" } else { "lan-chat-on" }, LobbyAction::AllowChat(!policy.chat)),
        ];
        buttons.map(|(key, action)| Button::new(text.get(key), action)).into()
    }

    fn table_card(&self, table: &TableInfo, text: &Text) -> TableCard {
        let title = match Seat::ALL.map(|seat| table.sitters[seat].as_ref().map(|sitter| sitter_name(sitter, text))) {
            [Some(first), Some(second)] => format!("{first} – {second}"),
            [None, None] => text.get("lan-players-left"),
            _ => owner_name(table, text),
        };
        let may_sit = self.lobby.may_sit(table);
        let stage = text.get(match table.stage {
            _ if may_sit => "lan-stage-open",
            Stage::Waiting => "lan-stage-reserved",
            Stage::Playing => "lan-stage-playing",
            _ => "lan-stage-finished",
        });
        let spectators = Some(self.lobby.spectators(table).count()).filter(|&count| count > 0);
        let watching = spectators.map(|count| text.with("lan-watching", [("count", count.into())]));
        TableCard {
            id: table.id,
            title,
            rules: rules_line(&table.setup, text),
            status: joined([format!("#{}", table.id), stage].into_iter().chain(watching)),
            button: if may_sit {
                Button::new(text.get("lan-sit"), LobbyAction::Sit(table.id)).primary()
            } else {
                Button::new(text.get("lan-watch"), LobbyAction::Watch(table.id))
            },
        }
    }

    fn person_row(&self, person: &Person, text: &Text) -> PersonRow {
        let (lobby, id) = (self.lobby, person.id);
        let (is_away, is_playing) = (person.grace_left_ms.is_some(), lobby.is_playing(id));
        let activity = match lobby.table_of(id) {
            _ if is_away => Some("lan-is-away"),
            Some(_) if is_playing => Some("lan-stage-playing"),
            Some(table) if table.seat_of(id).is_none() => Some("lan-is-watching"),
            Some(_) => Some("lan-is-seated"),
            None => None,
        };
        let notes = [
            (id == lobby.me, "player-you"),
            (person.is_host, "lan-is-host"),
            (self.muted.contains(&id), "lan-is-muted"),
        ];
        let keys = notes.into_iter().filter_map(|(holds, key)| holds.then_some(key)).chain(activity);
        let challenge = LobbyAction::ChooseRules(Purpose::Challenge(id));
        let buttons = [
            (!is_away && !is_playing).then(|| Button::new(text.get("lan-challenge"), challenge)),
            Some(self.mute_button(vec![id], text)),
            (lobby.am_host() && !person.is_host).then(|| Button::new(text.get("lan-remove"), LobbyAction::Remove(id))),
        ];
        PersonRow {
            id,
            name: person.name.as_str().into(),
            status: joined(keys.map(|key| text.get(key))),
            buttons: buttons.into_iter().flatten().filter(|_| id != lobby.me).collect(),
        }
    }
}

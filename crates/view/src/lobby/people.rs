//! The people in a lobby, and what can be done with each.

use serde::{Deserialize, Serialize};
use wuzi_net::wire::{HostRequest, Name, Person, PersonId};
use wuzi_text::Text;

use super::{ClubDialog, Confirm, LobbyAction, LobbyState, Purpose, Question, button, named};
use crate::{Button, labels::joined};

/// A person's menu has room for this many of those whose seat they might be given.
const OFFERED_SEATS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PersonRow {
    pub id: PersonId,
    pub name: String,
    pub status: String,
    /// The menu that a click on the row opens.
    pub buttons: Vec<Button<LobbyAction>>,
}

impl LobbyState<'_> {
    /// The reader comes first, and the others by name.
    pub(super) fn people_by_name(&self) -> Vec<&Person> {
        let mut people: Vec<&Person> = self.lobby.people.values().collect();
        people.sort_by_cached_key(|person| (person.id != self.lobby.me, person.name.as_str().to_lowercase()));
        people
    }

    /// Those who can be given a game now.
    pub fn free_people(&self) -> Vec<(PersonId, String)> {
        let is_free = |person: &&Person| person.grace_left_ms.is_none() && !self.lobby.is_playing(person.id);
        self.people_by_name().into_iter().filter(is_free).map(|person| (person.id, person.name.to_string())).collect()
    }

    pub(crate) fn people(&self, text: &Text) -> Vec<PersonRow> {
        let lobby = self.lobby;
        let away = lobby.people.values().filter(|person| person.grace_left_ms.is_some()).map(|it| (it.id, &it.name));
        let players = lobby.club.tournament.iter().flat_map(|state| state.players());
        let gone = players.filter(|player| !lobby.people.contains_key(&player.id)).map(|it| (it.id, &it.name));
        let absent: Vec<(PersonId, &Name)> = away.chain(gone).filter(|_| self.runs_club()).collect();
        self.people_by_name().into_iter().map(|person| self.person_row(person, &absent, text)).collect()
    }

    fn person_row(&self, person: &Person, absent: &[(PersonId, &Name)], text: &Text) -> PersonRow {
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
            (self.has_muted(id), "lan-is-muted"),
            (person.is_silenced, "club-is-silenced"),
        ];
        let keys = notes.into_iter().filter_map(|(holds, key)| holds.then_some(key)).chain(activity);
        let rename = |key, question| button(text, key, ClubDialog::Ask(question, person.name.to_string()));
        let mut buttons = Vec::new();
        if id == lobby.me {
            let is_member = lobby.club.roster.name_of(id).is_some();
            buttons
                .extend((lobby.club.is_supported && !is_member).then(|| rename("club-change-name", Question::OwnName)));
        } else {
            let challenge = button(text, "lan-challenge", LobbyAction::ChooseRules(Purpose::Challenge(id)));
            buttons.extend((!is_away && !is_playing).then_some(challenge));
            buttons.extend((!person.is_host && !self.runs_club()).then(|| self.mute_button(vec![id], text)));
        }
        if self.runs_club() && !person.is_host {
            let key = if person.is_silenced { "club-unsilence" } else { "club-silence" };
            buttons.push(button(text, key, HostRequest::Silence(id, !person.is_silenced)));
            buttons.push(rename("club-rename", Question::NameOf(id)));
            if !is_away && !is_playing {
                buttons.extend(seat_offers(person, absent, text));
            }
        }
        buttons
            .extend((lobby.am_host() && !person.is_host).then(|| button(text, "lan-remove", LobbyAction::Remove(id))));
        PersonRow { id, name: person.name.as_str().into(), status: joined(keys.map(|key| text.get(key))), buttons }
    }
}

/// "Ming 2" is offered Ming's seat before any other.
fn seat_offers(person: &Person, absent: &[(PersonId, &Name)], text: &Text) -> Vec<Button<LobbyAction>> {
    let is_namesake = |(_, name): &&(PersonId, &Name)| person.name.as_str().starts_with(name.as_str());
    let likely = absent.iter().filter(is_namesake).chain(absent.iter().filter(|other| !is_namesake(other)));
    let offer = |&(of, name): &(PersonId, &Name)| {
        let about =
            text.with("club-give-seat-about", [("name", name.as_str().into()), ("other", person.name.as_str().into())]);
        let title = named(text, "club-give-seat", name);
        let confirm =
            Confirm::new(title.clone(), about, text.get("club-give"), HostRequest::GiveSeat { to: person.id, of });
        Button::new(title, confirm)
    };
    likely.take(OFFERED_SEATS).map(offer).collect()
}

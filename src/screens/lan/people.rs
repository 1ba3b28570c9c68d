//! Who is in the lobby. A click on someone shows what can be done with them.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use wuzi_net::{Lobby, wire::Person};

use super::lobby::Wish;
use crate::{
    lan::{Lan, Purpose},
    screens::Dialog,
    settings::Words,
    theme::{
        GAP, Type, colors,
        widgets::{self, Look},
    },
};

fn status(person: &Person, lan: &Lan, lobby: &Lobby, words: &Words) -> String {
    let activity = match lobby.table_of(person.id) {
        _ if person.grace_left_ms.is_some() => Some("lan-is-away"),
        Some(_) if lobby.is_playing(person.id) => Some("lan-stage-playing"),
        Some(table) if table.seat_of(person.id).is_none() => Some("lan-is-watching"),
        Some(_) => Some("lan-is-seated"),
        None => None,
    };
    let notes = [
        (person.id == lobby.me, "player-you"),
        (person.is_host, "lan-is-host"),
        (lan.muted.contains(&person.id), "lan-is-muted"),
    ];
    let keys = notes.into_iter().filter_map(|(holds, key)| holds.then_some(key)).chain(activity);
    keys.map(|key| words.get(key)).collect::<Vec<_>>().join(" · ")
}

fn row(ui: &mut Ui, person: &Person, lan: &Lan, lobby: &Lobby, words: &Words) -> Option<Wish> {
    let (_, rect) = widgets::strip(ui, 4.0 * GAP);
    let look = if person.id == lobby.me { Look::Inert } else { Look::Quiet };
    let (response, _) = widgets::surface(ui, rect, ui.id().with(person.id), look);
    if ui.is_rect_visible(rect) {
        let inner = rect.shrink2(vec2(GAP, 0.0));
        let beside = widgets::fitted(
            ui,
            inner,
            Align2::RIGHT_CENTER,
            &status(person, lan, lobby, words),
            Type::Small,
            colors().muted,
        );
        widgets::fitted(
            ui,
            inner.with_max_x(beside.left() - GAP),
            Align2::LEFT_CENTER,
            person.name.as_str(),
            Type::Body,
            colors().text,
        );
    }
    let is_free = person.grace_left_ms.is_none() && !lobby.is_playing(person.id);
    let items = [
        is_free.then_some(("lan-challenge", Wish::For(Purpose::Challenge(person.id)))),
        Some((if lan.muted.contains(&person.id) { "lan-unmute" } else { "lan-mute" }, Wish::ToggleMute(person.id))),
        (lobby.am_host() && !person.is_host).then_some(("lan-remove", Wish::Dialog(Dialog::Remove(person.id)))),
    ];
    widgets::menu(&response, items.into_iter().flatten().map(|(key, wish)| (words.get(key), wish)))
}

pub fn show(ui: &mut Ui, card: Rect, lan: &Lan, lobby: &Lobby, words: &Words) -> Option<Wish> {
    widgets::plate_at(ui, card);
    let mut people: Vec<&Person> = lobby.people.values().collect();
    people.sort_by_cached_key(|person| (person.id != lobby.me, person.name.as_str().to_lowercase()));
    widgets::scrolling(ui, card.shrink(GAP), "people", |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        people.into_iter().filter_map(|person| row(ui, person, lan, lobby, words)).last()
    })
}

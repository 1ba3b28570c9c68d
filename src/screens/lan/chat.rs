//! A room's lines, and the field to add one.

use bevy_egui::egui::{Align2, Rect, ScrollArea, TextFormat, Ui, UiBuilder, text::LayoutJob, vec2};
use wuzi_net::wire::{ChatLine, PersonId, Remark, Request, Room};

use crate::{
    lan::Lan,
    settings::Words,
    theme::{
        self, GAP, Type, colors,
        typing::Field,
        widgets::{self, Look},
    },
};

const TITLE_HEIGHT: f32 = 40.0;
const FIELD_HEIGHT: f32 = 36.0;

fn set(line: &ChatLine, me: PersonId) -> LayoutJob {
    let mut job = LayoutJob::default();
    let name_ink = if line.from == me { colors().accent } else { colors().muted };
    job.append(&format!("{}:", line.name), 0.0, TextFormat::simple(theme::bold(14.0), name_ink));
    job.append(line.text.as_str(), GAP, TextFormat::simple(Type::Note.font(), colors().text));
    job
}

pub fn card(ui: &mut Ui, card: Rect, lan: &mut Lan, room: Room, words: &Words) {
    widgets::plate_at(ui, card);
    conversation(ui, card.with_min_y(card.top() + GAP), lan, room, words);
}

fn conversation(ui: &mut Ui, rect: Rect, lan: &mut Lan, room: Room, words: &Words) {
    let Some(lobby) = lan.lobby.as_ref().filter(|_| rect.height() >= FIELD_HEIGHT + GAP) else { return };
    let inner = rect.shrink2(vec2(GAP, 0.0)).with_max_y(rect.bottom() - GAP);
    let (above, entry) = inner.split_top_bottom_at_y(inner.bottom() - FIELD_HEIGHT);
    let lines: Vec<&ChatLine> = lobby.chat(room).iter().filter(|line| !lan.muted.contains(&line.from)).collect();
    let list = above.shrink2(vec2(GAP, 0.0)).with_max_y(above.bottom() - GAP / 2.0);
    if lines.is_empty() && list.height() >= 3.0 * GAP {
        widgets::placeholder(ui, list, words.get("lan-no-chat"));
    } else if list.height() >= 2.0 * GAP {
        let list = &mut ui.new_child(UiBuilder::new().id_salt("lines").max_rect(list));
        list.spacing_mut().item_spacing.y = GAP / 2.0;
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true).show(list, |ui| {
            for line in lines {
                ui.label(theme::mixed_paragraph(ui.painter(), set(line, lobby.me), ui.available_width()));
            }
        });
    }
    if !lobby.policy.chat && !lobby.am_host() {
        return widgets::placeholder(ui, entry, words.get("denial-chat-off"));
    }
    let is_aside = room == Room::Table
        && !lobby.is_playing(lobby.me)
        && lobby.game.as_ref().is_some_and(|game| game.game().verdict().is_none());
    let hint = words.get(if is_aside { "lan-say-aside" } else { "lan-say" });
    let is_sent = Field::new("chat", &mut lan.draft, Remark::MAX_CHARS).hint(hint).show_at(ui, entry);
    if let Some(text) = Remark::new(&lan.draft).ok().filter(|_| is_sent && !lan.is_interrupted) {
        lan.request(Request::Say { room, text });
        lan.draft.clear();
    }
}

/// The card of a table's chat.
#[derive(Clone, Copy)]
pub enum Place {
    Own(Rect),
    /// In a small window it takes turns with the list of moves, which is drawn first.
    Shared(Rect),
}

pub fn at_table(ui: &mut Ui, place: Place, lan: &mut Lan, words: &Words) {
    let (Place::Own(card) | Place::Shared(card)) = place;
    let Some((lobby, table)) = lan.lobby.as_ref().and_then(|lobby| Some((lobby, lobby.my_table()?))) else { return };
    if card.height() < TITLE_HEIGHT {
        return;
    }
    let (top, rest) = card.split_top_bottom_at_y(card.top() + TITLE_HEIGHT);
    let corner = |index: f32| Rect::from_min_size(top.right_top() + vec2(-72.0 * index - 4.0, 6.0), vec2(72.0, 28.0));
    let (has_moves, id) = (matches!(place, Place::Shared(_)), ui.id().with("chat"));
    if !lan.shows_chat && has_moves {
        let look = if lan.has_unread { Look::Chosen } else { Look::Quiet };
        let label = words.get("lan-chat") + if lan.has_unread { " •" } else { "" };
        lan.shows_chat = widgets::button_at(ui, corner(1.0), id, &label, look).clicked();
        return;
    }
    widgets::plate_at(ui, card);
    let title = match lobby.spectators(table).count() {
        0 => words.get("lan-chat"),
        count => words.with("lan-watching", [("count", count.into())]),
    };
    widgets::fitted(
        ui,
        top.shrink2(vec2(2.0 * GAP, 0.0)).with_max_x(corner(2.0).left()),
        Align2::LEFT_CENTER,
        &title,
        Type::Strong,
        colors().text,
    );
    let others: Vec<PersonId> = lobby
        .people
        .values()
        .filter(|person| person.table == Some(table.id) && person.id != lobby.me)
        .map(|person| person.id)
        .collect();
    let is_muted = others.iter().any(|person| lan.muted.contains(person));
    let mute = words.get(if is_muted { "lan-unmute" } else { "lan-mute" });
    if !others.is_empty()
        && widgets::button_at(ui, corner(if has_moves { 2.0 } else { 1.0 }), id.with("mute"), &mute, Look::Quiet)
            .clicked()
    {
        match is_muted {
            true => lan.muted.retain(|person| !others.contains(person)),
            false => lan.muted.extend(others),
        }
    }
    lan.shows_chat =
        !(has_moves && widgets::button_at(ui, corner(1.0), id, &words.get("game-moves"), Look::Quiet).clicked());
    lan.has_unread = false;
    conversation(ui, rest, lan, Room::Table, words);
}

//! The lobby's panel: its address, its people or the standings, and the chat.

use egui::{Align2, Rect, Ui, accesskit::Role, vec2};
use wuzi_view::{
    labels::joined,
    lobby::{LobbyAction, PersonRow, StandingRow},
};

use super::{View, addresses};
use crate::{
    ContextExt, access,
    screens::lan::chat,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Variant},
};

const ROW_HEIGHT: f32 = 30.0;
/// Room for the heading, two lines and the field.
const LEAST_CHAT_HEIGHT: f32 = 168.0;

pub fn show(ui: &mut Ui, View { lobby, hosting }: &View) -> Option<LobbyAction> {
    let (text, mut chosen) = (ui.localizer(), hosting.and_then(|hosting| addresses::show(ui, hosting)));
    let rows = lobby.people.len().max(lobby.standings.len()) as f32;
    let height = (rows * ROW_HEIGHT + 80.0).clamp(0.4 * ui.available_height(), 0.72 * ui.available_height());
    let (_, card) = widgets::row(ui, height.min(ui.available_height() - LEAST_CHAT_HEIGHT).round());
    let mut shows_people = lobby.standings.is_empty() || widgets::recall(ui, "shows people");
    let list = if lobby.standings.is_empty() {
        widgets::titled_card(ui, card, &text.get("lan-people"), &lobby.people.len().to_string()).expand2(vec2(GAP, 0.0))
    } else {
        widgets::paint_card(ui, card);
        let (top, rest) = card.shrink(GAP).split_top_bottom_at_y(card.top() + CONTROL_HEIGHT + GAP + 4.0);
        let people = format!("{} {}", text.get("lan-people"), lobby.people.len());
        let picked = widgets::tabs(
            &mut widgets::area(ui, "side tabs", top),
            &shows_people,
            [(false, text.get("series-standings")), (true, people)],
        );
        shows_people = picked.unwrap_or(shows_people);
        widgets::remember(ui, "shows people", shows_people);
        rest
    };
    if shows_people {
        widgets::virtual_list(ui, list, "people", ROW_HEIGHT, lobby.people.len(), None, |ui, index, rect| {
            chosen = person(ui, rect, &lobby.people[index]).or(chosen.take());
        });
    } else {
        let (legend, list) = list.split_top_bottom_at_y(list.top() + 20.0);
        widgets::fitted(
            ui,
            legend.shrink2(vec2(GAP, 0.0)),
            Align2::RIGHT_CENTER,
            &lobby.standings_legend,
            Font::Caption,
            ui.colors().muted,
        );
        widgets::virtual_list(
            ui,
            list,
            "standings",
            ROW_HEIGHT - 4.0,
            lobby.standings.len(),
            None,
            |ui, index, rect| {
                standing(ui, rect.shrink2(vec2(GAP, 0.0)), &lobby.standings[index]);
            },
        );
    }
    chat::card(ui, ui.available_rect_before_wrap(), &lobby.chat).or(chosen)
}

/// A click on someone shows what can be done with them.
pub fn person(ui: &Ui, rect: Rect, person: &PersonRow) -> Option<LobbyAction> {
    let (name, variant) =
        (joined([person.name.clone(), person.status.clone()]), Variant::Quiet.enabled_if(!person.buttons.is_empty()));
    let (response, _) = widgets::surface(ui, rect, ui.id().with(person.id), &name, variant);
    widgets::paint_pair(
        ui,
        rect.shrink2(vec2(GAP, 0.0)),
        &person.name,
        (&person.status, Font::Small, ui.colors().muted),
    );
    widgets::offered_menu(&response, &person.buttons)
}

fn standing(ui: &Ui, rect: Rect, row: &StandingRow) {
    let colors = ui.colors();
    let ink = if row.is_mine { colors.accent } else { colors.text };
    widgets::paint_fitted(ui, rect, Align2::LEFT_CENTER, &row.place.to_string(), Font::Small, colors.muted);
    widgets::paint_fitted(ui, rect, Align2::RIGHT_CENTER, &row.tie_break, Font::Small, colors.muted);
    let middle = rect.with_min_x(rect.left() + 28.0).with_max_x(rect.right() - 44.0);
    let points = widgets::paint_fitted(ui, middle, Align2::RIGHT_CENTER, &row.points, Font::Button, ink);
    widgets::paint_fitted(ui, middle.with_max_x(points.left() - GAP), Align2::LEFT_CENTER, &row.name, Font::Body, ink);
    access::painted(
        ui,
        rect,
        Role::Label,
        &joined([format!("{}. {}", row.place, row.name), row.points.clone(), row.tie_break.clone()]),
    );
}

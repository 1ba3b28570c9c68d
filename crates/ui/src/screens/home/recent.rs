//! The player's latest games.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use wuzi_record::Summary;
use wuzi_view::{
    labels::{joined, record_title, recorded_character},
    table::Mood,
};

use super::{Action, RECENT_GAMES, SPACING};
use crate::{
    ContextExt, access,
    screens::library::{may_continue, outcome_label},
    theme::Font,
    widgets::{self, Miniature, Variant},
};

pub fn show(ui: &Ui, room: Rect, games: &[&Summary]) -> Option<Action> {
    let (text, (heading, row)) = (ui.localizer(), room.split_top_bottom_at_y(room.top() + 36.0));
    widgets::fitted(ui, heading, Align2::LEFT_CENTER, &text.get("library-title"), Font::Strong, ui.colors().text);
    if games.is_empty() {
        widgets::paint_card(ui, row);
        widgets::empty_state(ui, row, widgets::Icon::Library, text.get("library-empty"));
    }
    let mut clicked = None;
    for (index, summary) in games.iter().enumerate() {
        let card = widgets::column(row, index, RECENT_GAMES, SPACING);
        widgets::paint_card(ui, card);
        let inner = card.shrink(12.0);
        let side = inner.height().min(0.42 * inner.width()).round();
        let picture = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), inner);
        Miniature::around(picture, summary.size, summary.stones().map(|(point, _)| point)).paint(ui, summary.stones());

        let column =
            Rect::from_center_size(inner.center(), vec2(inner.width(), 92.0)).with_min_x(picture.right() + 12.0);
        let (words, button) = column.split_top_bottom_at_y(column.bottom() - 40.0);
        let title =
            summary.me.map_or_else(|| record_title(summary, &text), |me| text.player_name(summary.player(!me), !me));
        let outcome = outcome_label(summary, &text).unwrap_or_else(|| text.recorded_result(summary.result.as_ref()));
        let moves = text.with("library-moves", [("count", summary.move_count.into())]);
        let words = words.with_max_y(words.top() + 40.0);
        widgets::two_lines(ui, words, &title, &joined([outcome, moves]));
        if let Some(character) = summary.me.and_then(|me| recorded_character(summary.player(!me))) {
            let beside_name = words.left_top() + vec2(widgets::width_of(ui, &title, Font::Strong) + 18.0, 8.0);
            widgets::portrait(ui, Rect::from_center_size(beside_name, Vec2::splat(24.0)), character, Mood::Calm);
        }
        let (key, action) = if may_continue(summary) {
            ("library-continue", Action::Continue(index))
        } else {
            ("viewer-review", Action::Review(index))
        };
        let response = widgets::button_at(ui, button, ui.id().with(("recent", index)), &text.get(key), Variant::Plain);
        access::set(&response, |node| node.set_description(title));
        clicked = response.clicked().then_some(action).or(clicked);
    }
    clicked
}

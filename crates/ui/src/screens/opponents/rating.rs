//! The player's rating, with its chart.

use egui::{Align2, Rect, Ui, pos2, vec2};
use wuzi_arena::{Character, Rating};

use crate::{
    ContextExt,
    theme::{Font, GAP},
    widgets::{self, Chart, Icon},
};

const CHARTED_GAMES: usize = 200;

fn chart(ui: &Ui, rect: Rect, rating: &Rating) {
    let all: Vec<i32> =
        [Rating::default().value()].into_iter().chain(rating.history().iter().map(|point| point.rating)).collect();
    let values = &all[all.len().saturating_sub(CHARTED_GAMES)..];
    let (Some(lowest), Some(highest), 2..) = (values.iter().min(), values.iter().max(), values.len()) else {
        return widgets::empty_state(ui, rect, Icon::ChartLine, ui.tr("rating-none"));
    };
    let span =
        Rect::from_min_max(pos2(0.0, (lowest - 150) as f32), pos2(values.len() as f32 - 1.0, (highest + 150) as f32));
    let (plot, margin) = rect.split_left_right_at_x(rect.right() - 64.0);
    let (chart, colors) = (Chart { rect: plot, span }, ui.colors());
    for character in Character::ALL.into_iter().filter(|character| span.y_range().contains(character.rating() as f32)) {
        let center = pos2(margin.center().x, chart.horizontal_line(ui, character.rating() as f32));
        let (beside, name) =
            (Rect::from_center_size(center, vec2(margin.width(), 16.0)), ui.localizer().character(character));
        widgets::paint_fitted(ui, beside, Align2::RIGHT_CENTER, &name, Font::Small, colors.muted);
    }
    chart.curve(
        ui,
        values.iter().enumerate().map(|(game, &value)| pos2(game as f32, value as f32)),
        colors.accent,
        false,
    );
}

/// With a question mark while it is uncertain.
pub fn figure(rating: &Rating) -> String {
    match rating.games() {
        [] => "?".into(),
        _ => format!("{}{}", rating.value(), if rating.is_provisional() { "?" } else { "" }),
    }
}

pub fn show(ui: &mut Ui, rating: &Rating) {
    let (text, colors) = (ui.localizer(), ui.colors());
    widgets::label(ui, text.with("rating-title", [("count", rating.games().len().into())]), Font::Strong, colors.text);
    widgets::label(ui, figure(rating), Font::Display, colors.text);
    widgets::hint(ui, text.get("rating-about"));
    if rating.is_provisional() && !rating.games().is_empty() {
        widgets::hint(ui, text.get("rating-provisional"));
    }
    chart(ui, ui.available_rect_before_wrap().shrink2(vec2(0.0, GAP)), rating);
}

//! The ten levels, and the player's rating with its chart.

use egui::{Align2, Rect, Ui, pos2, vec2};
use wuzi_arena::{Level, Rating};
use wuzi_view::{
    choices::{Contender, strength_key},
    labels::{contender_name, level_name},
};

use crate::{
    ContextExt,
    theme::{Font, GAP},
    widgets::{self, Chart, Icon, Variant},
};

const CHARTED_GAMES: usize = 200;
const COLUMNS: usize = 5;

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
    let chart = Chart { rect: plot, span };
    for level in Level::all().filter(|level| span.y_range().contains(level.rating() as f32)) {
        let beside = Rect::from_center_size(
            pos2(margin.center().x, chart.horizontal_line(ui, level.rating() as f32)),
            vec2(margin.width(), 16.0),
        );
        widgets::paint_fitted(
            ui,
            beside,
            Align2::RIGHT_CENTER,
            &level_name(level, &ui.localizer()),
            Font::Small,
            ui.colors().muted,
        );
    }
    chart.curve(
        ui,
        values.iter().enumerate().map(|(game, &value)| pos2(game as f32, value as f32)),
        ui.colors().accent,
        false,
    );
}

fn rating_card(ui: &Ui, card: Rect, rating: &Rating) {
    let text = ui.localizer();
    widgets::paint_card(ui, card);
    let (top, plot) = card.shrink(2.0 * GAP).split_top_bottom_at_y(card.top() + 72.0);
    let value = match rating.games() {
        [] => "?".into(),
        _ => format!("{}{}", rating.value(), if rating.is_provisional() { "?" } else { "" }),
    };
    let value = widgets::fitted(ui, top, Align2::LEFT_CENTER, &value, Font::Display, ui.colors().text);
    let title = text.with("rating-title", [("count", rating.games().len().into())]);
    widgets::two_lines(ui, top.with_min_x(value.right() + 2.0 * GAP), &title, &text.get("rating-about"));
    chart(ui, plot.shrink(GAP), rating);
}

/// Returns the level that is clicked.
pub fn show(ui: &mut Ui, rating: &Rating) -> Option<Level> {
    let (text, suggested, height) = (ui.localizer(), rating.suggested_level(), (0.16 * ui.available_height()).round());
    let advice = if rating.games().is_empty() { "rating-newcomer" } else { "rating-suggests" };
    widgets::label(ui, text.with(advice, [("number", suggested.number().into())]), Font::Note, ui.colors().muted);
    let mut clicked = None;
    for levels in Level::all().collect::<Vec<_>>().chunks(COLUMNS) {
        let (id, row) = widgets::row(ui, height);
        for (column, &level) in levels.iter().enumerate() {
            let (rect, name) =
                (widgets::column(row, column, COLUMNS, GAP), contender_name(&Contender::Level(level), &text));
            let (response, ink) = widgets::surface(
                ui,
                rect,
                id.with(column),
                &name,
                if level == suggested { Variant::Primary } else { Variant::Card },
            );
            let inner = Rect::from_center_size(rect.center(), vec2(rect.width() - GAP, 62.0));
            let faint = if level == suggested { ink } else { ui.colors().muted };
            widgets::paint_fitted(ui, inner, Align2::CENTER_TOP, &level_name(level, &text), Font::Heading, ink);
            widgets::paint_fitted(
                ui,
                inner.translate(vec2(0.0, 3.0)),
                Align2::CENTER_CENTER,
                &text.get(strength_key(level)),
                Font::Small,
                faint,
            );
            widgets::paint_fitted(ui, inner, Align2::CENTER_BOTTOM, &level.rating().to_string(), Font::Small, faint);
            clicked = response.clicked().then_some(level).or(clicked);
        }
    }
    rating_card(ui, ui.available_rect_before_wrap(), rating);
    clicked
}

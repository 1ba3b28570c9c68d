//! The player's rating, its chart, and the ten levels.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};
use wuzi_arena::{Level, Rating};

use crate::{
    choices::strength_key,
    screens::labels::level_name,
    settings::Words,
    theme::{
        GAP, Type, colors,
        pictures::Chart,
        widgets::{self, Look},
    },
};

const CHARTED_GAMES: usize = 200;
const COLUMNS: usize = 5;
const LEVEL_HEIGHT: f32 = 76.0;

fn chart(ui: &Ui, rect: Rect, rating: &Rating, words: &Words) {
    let all: Vec<i32> =
        [Rating::default().value()].into_iter().chain(rating.history().iter().map(|point| point.rating)).collect();
    let values = &all[all.len().saturating_sub(CHARTED_GAMES)..];
    let (Some(lowest), Some(highest), 2..) = (values.iter().min(), values.iter().max(), values.len()) else {
        return widgets::placeholder(ui, rect, words.get("rating-none"));
    };
    let span =
        Rect::from_min_max(pos2(0.0, (lowest - 150) as f32), pos2(values.len() as f32 - 1.0, (highest + 150) as f32));
    let (plot, margin) = rect.split_left_right_at_x(rect.right() - 64.0);
    let chart = Chart { rect: plot, span };
    for level in Level::all().filter(|level| span.y_range().contains(level.rating() as f32)) {
        let beside = Rect::from_center_size(
            pos2(margin.center().x, chart.rule(ui, level.rating() as f32)),
            vec2(margin.width(), 16.0),
        );
        widgets::fitted(ui, beside, Align2::RIGHT_CENTER, &level_name(level, words), Type::Small, colors().muted);
    }
    chart.curve(
        ui,
        values.iter().enumerate().map(|(game, &value)| pos2(game as f32, value as f32)),
        colors().accent,
        false,
    );
}

/// Gives the level that is clicked.
pub fn show(ui: &mut Ui, rating: &Rating, words: &Words) -> Option<Level> {
    let (_, card) = widgets::plate(ui, ui.available_height() - 2.0 * (LEVEL_HEIGHT + GAP) - 5.0 * GAP);
    let (top, plot) = card.shrink(2.0 * GAP).split_top_bottom_at_y(card.top() + 76.0);
    let value = if rating.games().is_empty() {
        "?".into()
    } else {
        format!("{}{}", rating.value(), if rating.is_provisional() { "?" } else { "" })
    };
    let value = widgets::fitted(ui, top, Align2::LEFT_CENTER, &value, Type::Display, colors().text);
    let title = words.with("rating-title", [("count", rating.games().len().into())]);
    widgets::two_lines(
        ui,
        top.with_min_x(value.right() + 2.0 * GAP),
        (&title, colors().text),
        (&words.get("rating-about"), colors().muted),
    );
    chart(ui, plot.shrink2(vec2(GAP, GAP)), rating, words);

    let (_, line) = widgets::strip(ui, 4.0 * GAP);
    let suggested = rating.suggested_level();
    let advice = if rating.games().is_empty() { "rating-newcomer" } else { "rating-suggests" };
    widgets::fitted(
        ui,
        line,
        Align2::LEFT_BOTTOM,
        &words.with(advice, [("number", suggested.number().into())]),
        Type::Note,
        colors().muted,
    );
    let mut clicked = None;
    for levels in Level::all().collect::<Vec<_>>().chunks(COLUMNS) {
        let (id, row) = widgets::strip(ui, LEVEL_HEIGHT);
        for (column, &level) in levels.iter().enumerate() {
            let rect = widgets::column(row, column, COLUMNS, GAP);
            let (response, ink) = widgets::surface(
                ui,
                rect,
                id.with(column),
                if level == suggested { Look::Primary } else { Look::Plain },
            );
            let (inner, faint) = (rect.shrink2(vec2(4.0, GAP)), if level == suggested { ink } else { colors().muted });
            widgets::fitted(ui, inner, Align2::CENTER_TOP, &level_name(level, words), Type::Strong, ink);
            widgets::fitted(
                ui,
                inner.translate(vec2(0.0, 2.0)),
                Align2::CENTER_CENTER,
                &words.get(strength_key(level)),
                Type::Small,
                faint,
            );
            widgets::fitted(ui, inner, Align2::CENTER_BOTTOM, &level.rating().to_string(), Type::Small, faint);
            clicked = clicked.or(response.clicked().then_some(level));
        }
    }
    clicked
}

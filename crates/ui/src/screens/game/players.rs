//! A card for each seat, with its colour and its clock.

use std::time::Duration;

use egui::{Align2, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use wuzi_rules::Color;
use wuzi_view::{labels::format_clock, table::PlayerCard};

use crate::{
    ContextExt,
    theme::{CARD_RADIUS, Font, GAP},
    widgets,
};

const SWAP_TIME: Duration = Duration::from_millis(450);

/// A character's words, or a watched program's `figures`, take the place of the status.
pub fn card(ui: &mut Ui, player: &PlayerCard, figures: Option<String>, height: f32) {
    let ((id, rect), colors) = (widgets::row(ui, height), ui.colors());
    // On a swap the card lights up while its stone turns over.
    let time = if ui.environment().appearance.reduced_motion { 0.0 } else { SWAP_TIME.as_secs_f32() };
    let whiteness = ui.animate_bool_with_time(id, player.color == Color::White, time);
    let width = (2.0 * whiteness - 1.0).abs();
    ui.painter().rect_filled(rect, CARD_RADIUS, colors.faint.lerp_to_gamma(colors.card, width));
    if player.is_active {
        ui.painter().rect_stroke(rect, CARD_RADIUS, Stroke::new(2.0, colors.accent), StrokeKind::Inside);
    }
    let (face, diameter) = (if whiteness > 0.5 { Color::White } else { Color::Black }, (height - 20.0).min(44.0));
    let center = rect.left_center() + vec2(14.0 + diameter / 2.0, 0.0);
    match player.portrait {
        Some((character, mood)) => {
            widgets::portrait(ui, Rect::from_center_size(center, Vec2::splat(diameter + 10.0)), character, mood);
            widgets::stone(ui, face, center + 0.45 * Vec2::splat(diameter), vec2(18.0 * width, 18.0));
        }
        None => widgets::stone(ui, face, center, vec2(diameter * width, diameter)),
    }

    let mut room = Rect::from_center_size(rect.center(), vec2(rect.width() - 4.0 * GAP, 39.0))
        .with_min_x(rect.left() + diameter + 30.0);
    if let Some(clock) = player.clock {
        let ink = match clock {
            _ if clock.is_low => colors.danger_text,
            _ if clock.is_running => colors.text,
            _ => colors.muted,
        };
        let font = if rect.width() < 360.0 { Font::Title } else { Font::Clock };
        room.max.x = widgets::fitted(ui, room, Align2::RIGHT_CENTER, &format_clock(clock.left), font, ink).left() - GAP;
    }
    let for_name = room.with_max_x(room.right() - if player.points.is_some() { 6.0 * GAP } else { 0.0 });
    let name = widgets::fitted(ui, for_name, Align2::LEFT_TOP, &player.name, Font::Strong, colors.text);
    if let Some(points) = &player.points {
        let right = name.right() + GAP + widgets::width_of(ui, points, Font::Caption) + 20.0;
        widgets::chip(ui, name.with_max_x(right), points, colors.text);
    }
    let ink = match player {
        _ if player.is_away => colors.danger_text,
        _ if player.is_active => colors.accent,
        _ => colors.muted,
    };
    let wordings = player.words.clone().into_iter().chain(figures).chain([player.status.clone()]);
    let line = widgets::first_fitting(ui, room.width(), Font::Small, wordings);
    let ink = if player.words.as_ref() == Some(&line) { colors.text } else { ink };
    widgets::fitted(ui, room, Align2::LEFT_BOTTOM, &line, Font::Small, ink);
}

//! A card for each seat, with its colour and its clock.

use std::time::Duration;

use bevy_egui::egui::{Align2, Rect, Stroke, StrokeKind, Ui, vec2};
use wuzi_rules::{Color, Task};
use wuzi_table::Seat;

use super::Panel;
use crate::{
    pacing::Pacing,
    screens::clock_face,
    theme::{self, GAP, Type, colors, widgets},
};

/// In seconds.
const SWAP_TIME: f32 = 0.6;

fn status_key(panel: &Panel, seat: Seat, is_low: bool) -> Option<&'static str> {
    let (session, game) = (panel.session, panel.session.game());
    if game.verdict().is_some_and(|verdict| verdict.winner == Some(seat)) {
        return Some("status-winner");
    }
    let (_, step) = game.awaited().filter(|&(awaited, _)| awaited == seat && !game.is_paused())?;
    Some(match (matches!(step.task, Task::Move | Task::Place(_)), session.sole_person().is_some()) {
        _ if !session.seats[seat].is_person() => "status-thinking",
        _ if is_low => "status-low-time",
        (true, true) => "status-your-move",
        (true, false) => "status-to-move",
        (false, true) => "status-your-decision",
        (false, false) => "status-to-decide",
    })
}

pub fn card(ui: &mut Ui, panel: &Panel, seat: Seat, height: f32, pacing: &mut Pacing) {
    let (session, game, words) = (panel.session, panel.session.game(), panel.words);
    let (id, rect) = widgets::strip(ui, height);
    let (color, is_low) = (game.color_of(seat), session.is_low_on_time(seat, pacing.now()));
    let status = status_key(panel, seat, is_low);

    // On a swap the card lights up while its stone turns over.
    let whiteness =
        ui.ctx().animate_bool_with_time(id, color == Color::White, if pacing.is_still { 0.0 } else { SWAP_TIME });
    let width = (2.0 * whiteness - 1.0).abs();
    ui.painter().rect_filled(rect, theme::RADIUS, colors().faint.lerp_to_gamma(colors().card, width));
    if status.is_some() {
        ui.painter().rect_stroke(rect, theme::RADIUS, Stroke::new(1.5, colors().accent), StrokeKind::Inside);
    }
    let face = if whiteness > 0.5 { Color::White } else { Color::Black };
    widgets::stone(ui, panel.theme, face, rect.left_center() + vec2(34.0, 0.0), vec2(36.0 * width, 36.0));

    let mut room =
        Rect::from_center_size(rect.center(), vec2(rect.width() - 4.0 * GAP, 39.0)).with_min_x(rect.left() + 64.0);
    if let Some(left) = session.time_left(seat, pacing.now()) {
        let is_running = game.running_clock() == Some(seat);
        let ink = if is_low {
            colors().danger_text
        } else if is_running {
            colors().text
        } else {
            colors().muted
        };
        let kind = if rect.width() < 360.0 { Type::Title } else { Type::Clock };
        room.max.x = widgets::fitted(ui, room, Align2::RIGHT_CENTER, &clock_face(left), kind, ink).left() - GAP;
        if is_running {
            pacing.wake_in(Duration::from_millis(u64::from(left.subsec_millis()) + 1));
        }
    }
    let points = panel.points(seat);
    let for_name = room.with_max_x(room.right() - if points.is_some() { 5.0 * GAP } else { 0.0 });
    let name = widgets::fitted(ui, for_name, Align2::LEFT_TOP, &panel.name(seat), Type::Strong, colors().text);
    if let Some(points) = points {
        let badge = Rect::from_min_size(name.right_center() + vec2(GAP, -10.0), vec2(4.0 * GAP, 20.0));
        ui.painter().rect_filled(badge, 10.0, colors().control_lit);
        widgets::fitted(ui, badge, Align2::CENTER_CENTER, &points, Type::Small, colors().text);
    }
    let (detail, ink) = match status {
        _ if let Some(left) = panel.grace_left(seat, pacing.now()) => {
            pacing.wake_in(Duration::from_millis(u64::from(left.subsec_millis()) + 1));
            (words.with("lan-away-for", [("time", clock_face(left).into())]), colors().danger_text)
        }
        _ if let Some(figures) = panel.figures(seat) => {
            (figures, if status.is_some() { colors().accent } else { colors().muted })
        }
        Some(key) => (format!("{} · {}", words.color(color), words.get(key)), colors().accent),
        None => (words.color(color), colors().muted),
    };
    widgets::fitted(ui, room, Align2::LEFT_BOTTOM, &detail, Type::Small, ink);
}

//! Draws a board's marks and the numbers on its stones.

use egui::{Color32, Id, Rect, Stroke, StrokeKind, Ui, Vec2};
use wuzi_rules::{Color, Point};
use wuzi_view::board::{BoardView, Mark, StoneKind, Tone};

use super::shapes::Shapes;
use crate::{
    ContextExt,
    theme::{self, tone_color},
    widgets,
};

/// The seconds in which a five lights up.
const FIVE_TIME: f32 = 0.45;
const RIPPLE_TIME: f32 = 0.35;
/// The last move's ring: on a black stone, and on a white one.
const GOLD: Color32 = Color32::from_rgb(0xe6, 0xac, 0x4e);
const DARK_GOLD: Color32 = Color32::from_rgb(0xc9, 0x86, 0x12);
const COOL: Color32 = Color32::from_rgb(0xe9, 0xc9, 0x8f);
const HOT: Color32 = Color32::from_rgb(0xc4, 0x24, 0x1c);

pub fn draw(ui: &Ui, shapes: &Shapes, view: &BoardView) {
    if let Some(label) = &view.cover {
        return shapes.cover(label);
    }
    ripple(ui, shapes, view);
    let has_five = view.marks.iter().any(|mark| matches!(mark, Mark::Five(_)));
    let time = if has_five && !ui.environment().appearance.reduced_motion { FIVE_TIME } else { 0.0 };
    let five_progress = ui.animate_bool_with_time(Id::new("five"), has_five, time);
    // Bars run under the stones' numbers, and notes lie over everything.
    let layer = |mark: &&Mark| match mark {
        Mark::Area { .. } | Mark::Forbidden(_) | Mark::Line(..) | Mark::Band(..) | Mark::Three(_) | Mark::Five(_) => 0,
        Mark::Note { .. } => 2,
        _ => 1,
    };
    for current in 0..3 {
        if current == 1 {
            numbers(shapes, view);
        }
        for mark in view.marks.iter().filter(|mark| layer(mark) == current) {
            draw_mark(shapes, view, mark, five_progress);
        }
    }
}

/// A ring that spreads from a stone that has just landed.
fn ripple(ui: &Ui, shapes: &Shapes, view: &BoardView) {
    let (count, now) = (view.stones.iter().filter(|stone| !stone.is_ghost()).count(), ui.input(|input| input.time));
    let since = match widgets::recall::<Option<(usize, f64)>>(ui, "ripple") {
        Some((before, since)) if before == count => since,
        Some((before, _)) if before + 1 == count && !ui.environment().appearance.reduced_motion => now,
        _ => f64::NEG_INFINITY,
    };
    widgets::remember(ui, "ripple", Some((count, since)));
    let progress = (now - since) as f32 / RIPPLE_TIME;
    if let Some(point) = view.last_move.filter(|_| progress < 1.0) {
        shapes.ring(point, 1.1 + 0.9 * progress.sqrt(), shapes.colors.ink.gamma_multiply(0.45 * (1.0 - progress)));
        ui.request_repaint();
    }
}

fn numbers(shapes: &Shapes, view: &BoardView) {
    // Two sets of numbers would be confused.
    let (shows_numbers, mut letters) = (view.shows_numbers && !view.has_preview(), 'A'..='Z');
    let is_labelled =
        |point| view.marks.iter().any(|mark| matches!(mark, Mark::Symbol(at, _) | Mark::Label(at, _) if *at == point));
    for stone in view.stones.iter().filter(|stone| !is_labelled(stone.point)) {
        let is_last = Some(stone.point) == view.last_move && !stone.is_ghost();
        match stone.kind {
            StoneKind::Played(number) if shows_numbers => {
                shapes.number(stone.point, stone.color, number.to_string(), is_last)
            }
            StoneKind::Preview(number) => {
                shapes.ring(stone.point, 1.0, theme::JADE);
                shapes.number(stone.point, stone.color, number.to_string(), true);
            }
            StoneKind::Offered => shapes.number(stone.point, stone.color, letters.next().into_iter().collect(), true),
            _ => {}
        }
        if is_last {
            let color = if stone.color == Color::Black { GOLD } else { DARK_GOLD };
            shapes.ring(stone.point, if shows_numbers { 0.74 } else { 0.4 }, color);
        }
    }
}

/// Clears a vacant point of its lines, and returns a colour that shows on whatever is there.
fn prepare_background(shapes: &Shapes, view: &BoardView, point: Point) -> Color32 {
    match view.stone_at(point).filter(|stone| !stone.is_ghost()).map(|stone| stone.color) {
        Some(Color::Black) => Color32::WHITE,
        Some(Color::White) => Color32::BLACK,
        None => {
            shapes.disc(point, 0.72, shapes.colors.wood);
            shapes.colors.ink
        }
    }
}

fn draw_mark(shapes: &Shapes, view: &BoardView, mark: &Mark, five_progress: f32) {
    match *mark {
        Mark::Forbidden(point) if shapes.grid.shows(point) => shapes.cross(point),
        Mark::Forbidden(_) => {}
        Mark::Ring(point, tone) => shapes.ring(point, 1.04, tone_color(tone)),
        Mark::Frame(point, tone) => shapes.frame(point, tone_color(tone)),
        Mark::Advice(point) => shapes.advice(point),
        Mark::Line(ends, tone) => shapes.bar(ends, 1.0, tone_color(tone).gamma_multiply(0.78)),
        Mark::Band(ends, tone) => shapes.band(ends, tone_color(tone)),
        Mark::Three(ends) => shapes.dashed_bar(ends, tone_color(Tone::Warning)),
        Mark::Five(ref stones) => {
            let Some((&first, &last)) = stones.first().zip(stones.last()) else { return };
            shapes.bar([first, last], five_progress, theme::JADE);
            for &stone in stones.iter().take(1 + (five_progress * (stones.len() - 1) as f32) as usize) {
                shapes.ring(stone, 1.04, theme::JADE);
            }
        }
        Mark::Area { corners, is_allowed_inside } => shapes.area(corners, is_allowed_inside),
        Mark::Region(corners) => {
            shapes.painter.rect_stroke(
                shapes.grid.cells_between(corners),
                8.0,
                Stroke::new(3.0, theme::JADE),
                StrokeKind::Middle,
            );
        }
        Mark::Note { point, ref title, ref detail } => {
            let stones: Vec<Point> = view.stones.iter().map(|stone| stone.point).collect();
            shapes.note(point, title, detail.as_deref(), &stones);
        }
        Mark::Candidate { point, ref label, is_best } => {
            shapes.disc(point, 0.94, if is_best { theme::JADE } else { tone_color(Tone::Neutral).gamma_multiply(0.9) });
            shapes.caption_of_size(point, label, 0.3, Color32::WHITE);
        }
        Mark::Badge { point, ref sign, tone } => shapes.badge(point, sign, tone_color(tone)),
        Mark::Symbol(point, symbol) => shapes.symbol(point, symbol, prepare_background(shapes, view, point)),
        Mark::Label(point, ref label) => shapes.caption(point, label, prepare_background(shapes, view, point)),
        Mark::Variation { point, color, is_main } => {
            shapes.disc(point, 0.36, if color == Color::Black { Color32::BLACK } else { Color32::WHITE });
            if is_main {
                shapes.ring(point, 0.8, shapes.colors.ink);
            }
        }
        Mark::Heat { point, warmth, ref label } => {
            // Squares, so that none is taken for a stone.
            let square = Rect::from_center_size(shapes.grid.center_of(point), Vec2::splat(0.84 * shapes.grid.cell));
            shapes.painter.rect_filled(square, 0.14 * shapes.grid.cell, COOL.lerp_to_gamma(HOT, warmth));
            shapes.caption_of_size(point, label, 0.27, if warmth > 0.5 { Color32::WHITE } else { shapes.colors.ink });
        }
    }
}

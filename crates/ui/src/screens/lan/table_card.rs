//! One table of the wall, at any size.

use egui::{Align2, Color32, Rect, Stroke, Ui, Vec2, vec2};
use wuzi_view::{
    board::{BoardView, Mark, Tone},
    labels::joined,
    lobby::{SeatLine, TableCard},
};

use crate::{
    ContextExt,
    theme::{self, Font},
    widgets::{self, Miniature},
};

/// The parts of a card.
pub struct CardLayout {
    pub title: Rect,
    seats: [Rect; 2],
    pub board: Rect,
}

impl CardLayout {
    /// `line` is the height of a line of text, from which the margins follow.
    pub fn height(width: f32, line: f32) -> f32 {
        width + 2.6 * line
    }

    pub fn new(rect: Rect, line: f32) -> CardLayout {
        let inner = rect.shrink2(vec2(0.4 * line, 0.2 * line));
        let row = |top: f32| Rect::from_min_size(inner.min + vec2(0.0, top), vec2(inner.width(), line));
        let board = Rect::from_min_size(inner.min + vec2(0.0, 2.0 * line), Vec2::splat(inner.width()));
        CardLayout { title: row(0.0), seats: [row(0.95 * line), row(2.05 * line + inner.width())], board }
    }
}

/// What a screen reader says of the card.
pub fn spoken(card: &TableCard) -> String {
    let seats = card.seats.iter().rev().map(|seat| format!("{} {}", seat.name, seat.figure).trim().to_owned());
    joined([card.title.clone()].into_iter().chain(seats).chain([card.status.clone(), card.rules.clone()]))
}

pub fn status_color(ui: &Ui, tone: Tone) -> Color32 {
    match tone {
        Tone::Good => ui.colors().accent,
        Tone::Danger => ui.colors().danger_text,
        _ => ui.colors().muted,
    }
}

/// Paints the stones, a dot on the last one, and any labels.
pub fn miniature(ui: &Ui, picture: &Miniature, board: &BoardView) {
    picture.paint(ui, board.stones.iter().map(|stone| (stone.point, stone.color)));
    let radius = picture.stone_radius();
    if let Some(last) = board.last_move {
        ui.painter().circle(picture.center_of(last), 0.42 * radius, theme::DANGER, Stroke::NONE);
    }
    for mark in &board.marks {
        if let Mark::Label(point, label) = mark {
            ui.painter().circle_filled(picture.center_of(*point), radius, theme::DANGER);
            ui.painter().text(
                picture.center_of(*point),
                Align2::CENTER_CENTER,
                label,
                theme::bold(1.2 * radius),
                Color32::WHITE,
            );
        }
    }
}

pub fn seat(ui: &Ui, rect: Rect, seat: &SeatLine, [name_font, figure_font]: [Font; 2]) {
    let (colors, side) = (ui.colors(), 0.55 * rect.height());
    widgets::stone(ui, seat.color, rect.left_center() + vec2(side / 2.0 + 1.0, 0.0), Vec2::splat(side));
    let ink = if seat.is_active { colors.accent } else { colors.muted };
    let figure = widgets::paint_fitted(ui, rect, Align2::RIGHT_CENTER, &seat.figure, figure_font, ink);
    let name = rect.with_min_x(rect.left() + 1.5 * side).with_max_x(figure.left() - side / 3.0);
    let ink = if seat.is_active && seat.figure.is_empty() { colors.accent } else { colors.text };
    widgets::paint_fitted(ui, name, Align2::LEFT_CENTER, &seat.name, name_font, ink);
}

/// Paints all but the card's background. `fonts` are for small print, names and figures.
pub fn paint(ui: &Ui, layout: &CardLayout, card: &TableCard, [small, name, figure]: [Font; 3]) {
    let title = widgets::paint_fitted(ui, layout.title, Align2::LEFT_CENTER, &card.title, small, ui.colors().muted);
    let rest = layout.title.with_min_x(title.right() + 6.0);
    widgets::paint_fitted(ui, rest, Align2::RIGHT_CENTER, &card.status, small, status_color(ui, card.tone));
    for (rect, line) in layout.seats.into_iter().zip(&card.seats) {
        seat(ui, rect, line, [name, figure]);
    }
    miniature(ui, &Miniature::whole(layout.board, card.board.size), &card.board);
}

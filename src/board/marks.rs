//! The shapes that are drawn over the board.

use bevy_egui::egui::{self, Align, Align2, Color32, FontId, Painter, Rect, Stroke, StrokeKind, Vec2, vec2};
use wuzi_rules::{Area, Color, Line, Point};

use super::Layout;
use crate::theme::{self, GAP, Type, colors};

pub struct Marks<'a> {
    pub painter: Painter,
    pub layout: &'a Layout,
}

impl Marks<'_> {
    pub fn new<'a>(context: &egui::Context, layout: &'a Layout) -> Marks<'a> {
        Marks { painter: context.layer_painter(egui::LayerId::background()), layout }
    }

    pub fn coordinates(&self) {
        let Layout { board, cell, size, .. } = *self.layout;
        let (grid, font) = (self.layout.grid(), FontId::proportional((cell * 0.28).clamp(11.0, 17.0).round()));
        // In the part of the border that a stone on the edge leaves free.
        let inset = ((grid.left() - board.left() - self.layout.stone_radius()) / 2.0 + 3.0).min(0.4 * cell + 2.0);
        let write = |place, label: String| {
            self.painter.text(place, Align2::CENTER_CENTER, label, font.clone(), colors().ink.gamma_multiply(0.85))
        };
        for point in (0..size.width()).filter_map(|index| size.point(index, index)) {
            let center = self.layout.center_of(point);
            write(egui::pos2(center.x, board.bottom() - inset), point.column_letter().into());
            write(egui::pos2(board.left() + inset, center.y), (point.row() + 1).to_string());
        }
    }

    /// A move number or an offer's letter.
    pub fn label(&self, point: Point, on: Color, label: String, is_bold: bool) {
        let size = (self.layout.cell * if label.len() > 2 { 0.29 } else { 0.35 }).max(10.0).round();
        let font = if is_bold { theme::bold(size) } else { FontId::proportional(size) };
        let color = if on == Color::Black { theme::WHITE_STONE } else { theme::BLACK_STONE };
        self.painter.text(self.layout.center_of(point), Align2::CENTER_CENTER, label, font, color);
    }

    /// `share` is of a stone's radius.
    pub fn ring(&self, point: Point, share: f32, color: Color32) {
        let stroke = Stroke::new((self.layout.cell * 0.055).max(2.0), color);
        self.painter.circle_stroke(
            self.layout.center_of(point),
            share * self.layout.stone_radius() - stroke.width / 2.0,
            stroke,
        );
    }

    /// The number of a stone that is not really there.
    pub fn foreseen(&self, point: Point, on: Color, number: usize) {
        self.ring(point, 1.0, theme::JADE);
        self.label(point, on, number.to_string(), true);
    }

    /// The point to play.
    pub fn advice(&self, point: Point) {
        self.ring(point, 1.0, theme::JADE);
        self.disc(point, 0.92, theme::JADE.gamma_multiply(0.72));
    }

    /// `share` is of a stone's radius.
    pub fn disc(&self, point: Point, share: f32, color: Color32) {
        self.painter.circle_filled(self.layout.center_of(point), share * self.layout.stone_radius(), color);
    }

    /// A few characters, made to fit a stone.
    pub fn caption(&self, point: Point, text: &str, color: Color32) {
        let text: String = text.chars().take(5).collect();
        let width = text.chars().map(|character| if character.is_ascii() { 1.0 } else { 1.7 }).sum::<f32>();
        self.caption_of_size(point, &text, (1.25 / width).min(0.42), color);
    }

    /// `share` is of a cell.
    pub fn caption_of_size(&self, point: Point, text: &str, share: f32, color: Color32) {
        let size = (self.layout.cell * share).max(9.0).round();
        self.painter.text(self.layout.center_of(point), Align2::CENTER_CENTER, text, theme::bold(size), color);
    }

    /// Singles a point out.
    pub fn frame(&self, point: Point, color: Color32) {
        let rect = Rect::from_center_size(self.layout.center_of(point), Vec2::splat(0.86 * self.layout.cell));
        self.painter.rect_stroke(
            rect,
            0.2 * self.layout.cell,
            Stroke::new((0.06 * self.layout.cell).max(2.0), color),
            StrokeKind::Middle,
        );
    }

    /// A four is a solid bar, and an open three a dashed one.
    pub fn row(&self, line: &Line, is_four: bool) {
        let ((first, last), cell) = (line.ends(), self.layout.cell);
        if is_four {
            return self.trace(line, 1.0, theme::DANGER.gamma_multiply(0.85));
        }
        let ends = [first, last].map(|point| self.layout.center_of(point));
        self.painter.extend(egui::Shape::dashed_line(
            &ends,
            Stroke::new(0.11 * cell, theme::WARNING),
            0.24 * cell,
            0.14 * cell,
        ));
    }

    pub fn cross(&self, point: Point, is_large: bool) {
        let (center, radius) = (self.layout.center_of(point), self.layout.cell * if is_large { 0.31 } else { 0.21 });
        self.painter.circle_filled(center, radius, theme::DANGER);
        for arm in [vec2(0.42, 0.42), vec2(0.42, -0.42)].map(|arm| arm * radius) {
            self.painter
                .line_segment([center - arm, center + arm], Stroke::new((radius * 0.16).max(1.4), Color32::WHITE));
        }
    }

    /// A bar along `line`, drawn as far as `progress`.
    pub fn trace(&self, line: &Line, progress: f32, color: Color32) {
        let (first, last) = line.ends();
        let (from, to) = (self.layout.center_of(first), self.layout.center_of(last));
        self.painter.line_segment([from, from.lerp(to, progress)], Stroke::new(self.layout.cell * 0.13, color));
    }

    /// Shades the points where a stone may not go, and outlines the border between.
    pub fn area(&self, area: Area) {
        let Layout { size, cell, board, .. } = *self.layout;
        let is_hole = matches!(area, Area::Outside(_));
        let inner = size.points().filter(|&point| area.contains(size, point) != is_hole);
        let square = inner.fold(Rect::NOTHING, |square, point| {
            square.union(Rect::from_center_size(self.layout.center_of(point), Vec2::splat(cell)))
        });
        let (square, shade) =
            (Rect::from_min_max(square.min.round(), square.max.round()), Color32::from_black_alpha(52));
        if area == Area::Anywhere {
            return;
        }
        // The whole board's shade is clipped to each side in turn, which keeps its round corners.
        let beside = Rect::from_x_y_ranges(board.x_range(), square.y_range());
        let sides = [
            board.with_max_y(square.top()),
            board.with_min_y(square.bottom()),
            beside.with_max_x(square.left()),
            beside.with_min_x(square.right()),
        ];
        for part in if is_hole { std::slice::from_ref(&square) } else { &sides } {
            self.painter.with_clip_rect(*part).rect_filled(board, board.width() * 0.014, shade);
        }
        self.painter.rect_stroke(square, 3.0, Stroke::new(2.0, theme::WHITE_STONE), StrokeKind::Middle);
    }

    /// Hides the board while the game is paused.
    pub fn cover(&self, label: String) {
        let board = self.layout.board;
        self.painter.rect_filled(board, board.width() * 0.014, colors().background.gamma_multiply(0.82));
        self.painter.text(board.center(), Align2::CENTER_CENTER, label, Type::Clock.font(), colors().text);
    }

    /// A note at one corner of `point`: the one that hides the fewest of the points in `avoiding`.
    pub fn bubble(&self, point: Point, title: String, detail: Option<String>, avoiding: &[Point]) {
        const PADDING: Vec2 = vec2(14.0, 10.0);
        let wrap = self.layout.board.width() * 0.5;
        let set = |text: String, font, color| theme::paragraph(&self.painter, &text, font, color, wrap, Align::LEFT);
        let title = set(title, theme::bold(15.0), colors().text);
        let detail = detail.map(|detail| set(detail, Type::Small.font(), colors().muted));
        let below = detail.as_ref().map_or(Vec2::ZERO, |detail| detail.size());
        let size = vec2(title.size().x.max(below.x), title.size().y + below.y) + 2.0 * PADDING;

        let center = self.layout.center_of(point);
        let corners = [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(right, down)| {
            let rect = Rect::from_center_size(
                center + vec2(right, down) * (size / 2.0 + Vec2::splat(0.38 * self.layout.cell)),
                size,
            );
            let room = self.layout.board.shrink(GAP / 2.0);
            rect.translate(vec2((room.left() - rect.left()).max(0.0) + (room.right() - rect.right()).min(0.0), 0.0))
        });
        let harm = |rect: &Rect| {
            let hidden = avoiding
                .iter()
                .filter(|&&point| rect.expand(0.3 * self.layout.cell).contains(self.layout.center_of(point)));
            (!self.layout.board.contains_rect(*rect), hidden.count())
        };
        let rect = corners.into_iter().min_by_key(harm).unwrap_or(corners[0]);
        // The outline sets a light bubble off from the white board.
        self.painter.rect(rect, theme::RADIUS, colors().card, Stroke::new(1.0, colors().faint), StrokeKind::Inside);
        let origin = rect.min + PADDING;
        if let Some(detail) = detail {
            self.painter.galley(origin + vec2(0.0, title.size().y), detail, colors().muted);
        }
        self.painter.galley(origin, title, colors().text);
    }
}

//! The shapes that are drawn over the board.

use egui::{Align, Align2, Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use wuzi_rules::{Color, Point};
use wuzi_view::board::Symbol;

use super::Grid;
use crate::{
    text_layout::paragraph,
    theme::{self, Font, GAP, Palette},
};

pub struct Shapes<'a> {
    pub painter: &'a Painter,
    pub grid: &'a Grid,
    pub colors: Palette,
}

impl Shapes<'_> {
    pub fn coordinates(&self) {
        let Grid { board, cell, size, .. } = *self.grid;
        let (grid, font) = (self.grid.lines(), FontId::proportional((cell * 0.28).clamp(11.0, 17.0).round()));
        // In the part of the border that a stone on the edge leaves free.
        let inset = ((grid.left() - board.left() - self.grid.stone_radius()) / 2.0 + 3.0).min(0.4 * cell + 2.0);
        let write = |place, label: String| {
            self.painter.text(place, Align2::CENTER_CENTER, label, font.clone(), self.colors.ink.gamma_multiply(0.85))
        };
        for point in
            (0..size.width()).filter_map(|index| size.point(index, index)).filter(|&point| self.grid.shows(point))
        {
            let center = self.grid.center_of(point);
            write(egui::pos2(center.x, board.bottom() - inset), point.column_letter().into());
            write(egui::pos2(board.left() + inset, center.y), (point.row() + 1).to_string());
        }
    }

    /// A move number or an offer's letter.
    pub fn number(&self, point: Point, on: Color, label: String, is_bold: bool) {
        let size = (self.grid.cell * if label.len() > 2 { 0.29 } else { 0.35 }).max(10.0).round();
        let font = if is_bold { theme::bold(size) } else { FontId::proportional(size) };
        let color = if on == Color::Black { theme::WHITE_STONE } else { theme::BLACK_STONE };
        self.painter.text(self.grid.center_of(point), Align2::CENTER_CENTER, label, font, color);
    }

    /// `share` is the radius as a share of a stone's.
    pub fn ring(&self, point: Point, share: f32, color: Color32) {
        let stroke = Stroke::new((self.grid.cell * 0.055).max(2.0), color);
        self.painter.circle_stroke(
            self.grid.center_of(point),
            share * self.grid.stone_radius() - stroke.width / 2.0,
            stroke,
        );
    }

    /// The point to play.
    pub fn advice(&self, point: Point) {
        self.ring(point, 1.0, theme::JADE);
        self.disc(point, 0.92, theme::JADE.gamma_multiply(0.72));
    }

    /// `share` is the radius as a share of a stone's.
    pub fn disc(&self, point: Point, share: f32, color: Color32) {
        self.painter.circle_filled(self.grid.center_of(point), share * self.grid.stone_radius(), color);
    }

    /// A few characters, made to fit a stone.
    pub fn caption(&self, point: Point, text: &str, color: Color32) {
        let text: String = text.chars().take(5).collect();
        let width = text.chars().map(|character| if character.is_ascii() { 1.0 } else { 1.7 }).sum::<f32>();
        self.caption_of_size(point, &text, (1.25 / width).min(0.42), color);
    }

    /// `share` is the font's size as a share of a cell.
    pub fn caption_of_size(&self, point: Point, text: &str, share: f32, color: Color32) {
        let size = (self.grid.cell * share).max(9.0).round();
        self.painter.text(self.grid.center_of(point), Align2::CENTER_CENTER, text, theme::bold(size), color);
    }

    /// Singles a point out.
    pub fn frame(&self, point: Point, color: Color32) {
        let rect = Rect::from_center_size(self.grid.center_of(point), Vec2::splat(0.86 * self.grid.cell));
        self.painter.rect_stroke(
            rect,
            0.2 * self.grid.cell,
            Stroke::new((0.06 * self.grid.cell).max(2.0), color),
            StrokeKind::Middle,
        );
    }

    /// A tinted outline with round ends, around the stones from one point to another.
    pub fn band(&self, ends: [Point; 2], color: Color32) {
        const STEPS: usize = 12;
        let ([from, to], radius) = (ends.map(|point| self.grid.center_of(point)), 0.58 * self.grid.cell);
        let cap = |center: Pos2, away: Vec2| {
            let angle = move |step| away.angle() + (step as f32 / STEPS as f32 - 0.5) * std::f32::consts::PI;
            (0..=STEPS).map(move |step| center + radius * Vec2::angled(angle(step)))
        };
        let outline = cap(from, from - to).chain(cap(to, to - from)).collect();
        let stroke = Stroke::new((0.06 * self.grid.cell).max(2.0), color);
        self.painter.add(Shape::convex_polygon(outline, color.gamma_multiply(0.16), stroke));
    }

    pub fn dashed_bar(&self, ends: [Point; 2], color: Color32) {
        let (ends, cell) = (ends.map(|point| self.grid.center_of(point)), self.grid.cell);
        self.painter.extend(Shape::dashed_line(&ends, Stroke::new(0.11 * cell, color), 0.24 * cell, 0.14 * cell));
    }

    pub fn symbol(&self, point: Point, symbol: Symbol, color: Color32) {
        let (center, radius) = (self.grid.center_of(point), 0.52 * self.grid.stone_radius());
        let stroke = Stroke::new((0.05 * self.grid.cell).max(1.5), color);
        let corner = |turns: f32| center + radius * 1.1 * Vec2::angled(turns * std::f32::consts::TAU);
        let square = Rect::from_center_size(center, Vec2::splat(1.7 * radius));
        self.painter.extend(match symbol {
            Symbol::Circle => vec![Shape::circle_stroke(center, radius, stroke)],
            Symbol::Square => vec![Shape::rect_stroke(square, 0.0, stroke, StrokeKind::Middle)],
            Symbol::Triangle => vec![Shape::closed_line([0.75, 1.0 / 12.0, 5.0 / 12.0].map(corner).into(), stroke)],
            Symbol::Cross => {
                [0.125, 0.375].map(|turns| Shape::line_segment([corner(turns), corner(turns + 0.5)], stroke)).into()
            }
        });
    }

    /// A sign in a small disc at the corner of a stone.
    pub fn badge(&self, point: Point, sign: &str, fill: Color32) {
        let (cell, corner) = (self.grid.cell, self.grid.center_of(point) + self.grid.cell * vec2(0.36, -0.36));
        self.painter.circle_filled(corner, 0.23 * cell, fill);
        self.painter.text(corner, Align2::CENTER_CENTER, sign, theme::bold((0.27 * cell).round()), Color32::WHITE);
    }

    pub fn cross(&self, point: Point) {
        let (center, radius) = (self.grid.center_of(point), self.grid.cell * 0.23);
        self.painter.circle_filled(center, radius, theme::DANGER);
        for arm in [vec2(0.42, 0.42), vec2(0.42, -0.42)].map(|arm| arm * radius) {
            self.painter
                .line_segment([center - arm, center + arm], Stroke::new((radius * 0.16).max(1.4), Color32::WHITE));
        }
    }

    /// A bar between two points, drawn as far as `progress`.
    pub fn bar(&self, [first, last]: [Point; 2], progress: f32, color: Color32) {
        let (from, to) = (self.grid.center_of(first), self.grid.center_of(last));
        self.painter.line_segment([from, from.lerp(to, progress)], Stroke::new(self.grid.cell * 0.13, color));
    }

    /// Shades the points where a stone may not go, and outlines the border between.
    pub fn area(&self, corners: [Point; 2], is_allowed_inside: bool) {
        let (board, square, shade) = (self.grid.board, self.grid.cells_between(corners), Color32::from_black_alpha(52));
        // The whole board's shade is clipped to each side in turn, which keeps its round corners.
        let beside = Rect::from_x_y_ranges(board.x_range(), square.y_range());
        let sides = [
            board.with_max_y(square.top()),
            board.with_min_y(square.bottom()),
            beside.with_max_x(square.left()),
            beside.with_min_x(square.right()),
        ];
        for part in if is_allowed_inside { &sides[..] } else { std::slice::from_ref(&square) } {
            self.painter.with_clip_rect(*part).rect_filled(board, board.width() * 0.014, shade);
        }
        self.painter.rect_stroke(square, 3.0, Stroke::new(2.0, theme::WHITE_STONE), StrokeKind::Middle);
    }

    /// Hides the board while the game is paused.
    pub fn cover(&self, label: &str) {
        let board = self.grid.board;
        self.painter.rect_filled(board, board.width() * 0.014, self.colors.background.gamma_multiply(0.82));
        self.painter.text(board.center(), Align2::CENTER_CENTER, label, Font::Clock.font(), self.colors.text);
    }

    /// A note at one corner of `point`: the one that hides the fewest of the points in `avoiding`.
    pub fn note(&self, point: Point, title: &str, detail: Option<&str>, avoiding: &[Point]) {
        const PADDING: Vec2 = vec2(14.0, 10.0);
        let wrap = self.grid.board.width() * 0.5;
        let set = |text, font, color| paragraph(self.painter, text, font, color, wrap, Align::LEFT);
        let title = set(title, theme::bold(15.0), self.colors.text);
        let detail = detail.map(|detail| set(detail, Font::Small.font(), self.colors.muted));
        let below = detail.as_ref().map_or(Vec2::ZERO, |detail| detail.size());
        let size = vec2(title.size().x.max(below.x), title.size().y + below.y) + 2.0 * PADDING;

        let center = self.grid.center_of(point);
        let corners = [(1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)].map(|(right, down)| {
            let rect = Rect::from_center_size(
                center + vec2(right, down) * (size / 2.0 + Vec2::splat(0.38 * self.grid.cell)),
                size,
            );
            let room = self.grid.board.shrink(GAP / 2.0);
            rect.translate(vec2((room.left() - rect.left()).max(0.0) + (room.right() - rect.right()).min(0.0), 0.0))
        });
        let cost = |rect: &Rect| {
            let hidden = avoiding
                .iter()
                .filter(|&&point| rect.expand(0.3 * self.grid.cell).contains(self.grid.center_of(point)));
            (!self.grid.board.contains_rect(*rect), hidden.count())
        };
        let rect = corners.into_iter().min_by_key(cost).unwrap_or(corners[0]);
        // The outline sets a light note off from the white board.
        self.painter.rect(
            rect,
            theme::RADIUS,
            self.colors.card,
            Stroke::new(1.0, self.colors.faint),
            StrokeKind::Inside,
        );
        // Without a tail, a note beside several stones could be about any of them.
        let base = rect.shrink(theme::RADIUS.into()).clamp(center);
        let outward = (base - center).normalized();
        let (tip, across) = (center + 0.22 * self.grid.cell * outward, 9.0 * outward.rot90());
        let tail = vec![tip, base - across, base + across];
        self.painter.add(Shape::convex_polygon(tail, self.colors.card, Stroke::NONE));
        let origin = rect.min + PADDING;
        if let Some(detail) = detail {
            self.painter.galley(origin + vec2(0.0, title.size().y), detail, self.colors.muted);
        }
        self.painter.galley(origin, title, self.colors.text);
    }
}

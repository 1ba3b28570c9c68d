//! Where the board and the panel lie, in egui's points from the top left.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};
use wuzi_rules::{Point, Size};

use crate::theme::BoardStyle;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub window: Vec2,
    /// Physical pixels to a point.
    pub scale: f32,
    pub size: Size,
    pub style: BoardStyle,
    pub board: Rect,
    pub panel: Rect,
    /// Between neighbouring lines: a whole number of physical pixels, so that all lines look alike.
    pub cell: f32,
    /// The middle of the top left point's lines.
    first: Pos2,
}

impl Layout {
    pub fn new(window: Vec2, scale: f32, size: Size) -> Layout {
        let snap = |length: f32| (length * scale).floor() / scale;
        let margin = if window.y < 700.0 || window.x < 1100.0 { 16.0 } else { 28.0 };
        let panel_width = (window.x * 0.3125).clamp(304.0, 400.0).round();
        let side = snap((window.y - 2.0 * margin).min(window.x - panel_width - 3.0 * margin).max(100.0));
        let between = ((window.x - side - panel_width) / 3.0).clamp(margin, 48.0).round();
        let corner = pos2(snap((window.x - side - between - panel_width) / 2.0), snap((window.y - side) / 2.0));
        let board = Rect::from_min_size(corner, Vec2::splat(side));
        let panel =
            Rect::from_min_size(pos2(board.right() + between, board.top()).round(), vec2(panel_width, side.round()));

        // The border is a little under a cell wide on each side, and holds the coordinates.
        let gaps = (size.width() - 1) as f32;
        let cell = snap((side / (gaps + 1.8)).min((side - 64.0) / gaps));
        let mut layout =
            Layout { window, scale, size, style: BoardStyle::default(), board, panel, cell, first: corner };
        layout.first += Vec2::splat(snap((side - cell * gaps) / 2.0) + layout.line_width() / 2.0);
        layout
    }

    pub fn line_width(&self) -> f32 {
        (self.cell * self.scale / 48.0).round().max(1.0) / self.scale
    }

    /// In physical pixels: odd where the lines are, so that stones sit squarely on them.
    pub fn stone_pixels(&self) -> u32 {
        let (most, line) = ((self.cell * self.scale * 0.96) as u32, (self.line_width() * self.scale).round() as u32);
        (most - (most + line) % 2).max(2)
    }

    pub fn stone_radius(&self) -> f32 {
        self.stone_pixels() as f32 / self.scale / 2.0
    }

    pub fn center_of(&self, point: Point) -> Pos2 {
        self.first + self.cell * vec2(point.column() as f32, self.size.row_from_top(point) as f32)
    }

    /// From the first line to the last.
    pub fn grid(&self) -> Rect {
        Rect::from_min_size(self.first, Vec2::splat(self.cell * (self.size.width() - 1) as f32))
    }

    pub fn point_at(&self, place: Pos2) -> Option<Point> {
        let steps = ((place - self.first) / self.cell).round();
        self.size.point_from_top(steps.x as i32, steps.y as i32)
    }

    /// For sprites, whose origin is the middle of the window and whose y goes up.
    pub fn in_world(&self, place: Pos2, depth: f32) -> bevy::math::Vec3 {
        bevy::math::vec3(place.x - self.window.x / 2.0, self.window.y / 2.0 - place.y, depth)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn everything_fits_and_each_point_is_found_where_it_is_drawn() {
        for (width, height, scale) in
            [(900.0, 600.0, 1.0), (1280.0, 800.0, 1.25), (1280.0, 720.0, 2.0), (900.0, 1400.0, 1.0)]
        {
            for size in [9, 15, 20].map(|side| Size::square(side).unwrap()) {
                let layout = Layout::new(vec2(width, height), scale, size);
                let window = Rect::from_min_size(Pos2::ZERO, layout.window);
                assert!(
                    window.contains_rect(layout.board.union(layout.panel)) && !layout.board.intersects(layout.panel)
                );
                for point in size.points() {
                    assert_eq!(layout.point_at(layout.center_of(point) + Vec2::splat(0.45 * layout.cell)), Some(point));
                }
                assert_eq!(layout.point_at(layout.board.min), None);
            }
        }
    }
}

//! Where each point of a board lies on the screen.

use egui::{Pos2, Rect, Vec2, vec2};
use wuzi_rules::{Point, Size};

use crate::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub size: Size,
    pub board: Rect,
    /// Physical pixels to a point.
    pub scale: f32,
    /// The distance between neighbouring lines: a whole number of physical pixels, so that all lines look alike.
    pub cell: f32,
    /// The centre of the top left point.
    origin: Pos2,
}

impl Grid {
    /// How far the board's front edge shows below it, in points.
    pub const THICKNESS: f32 = 7.0;

    pub fn new(layout: &Layout, size: Size) -> Grid {
        let (board, scale) = (layout.main, layout.scale);
        let snap = |length: f32| (length * scale).floor() / scale;
        // The border is a little under a cell wide on each side, and holds the coordinates.
        let (side, gaps) = (board.size().min_elem(), (size.width().max(size.height()) - 1) as f32);
        let cell = snap((side / (gaps + 1.8)).min((side - 64.0) / gaps));
        let mut grid = Grid { size, board, scale, cell, origin: board.min };
        let margin = |lines: i32| snap((side - cell * (lines - 1) as f32) / 2.0) + grid.line_width() / 2.0;
        grid.origin += vec2(margin(size.width()), margin(size.height()));
        grid
    }

    pub fn line_width(&self) -> f32 {
        (self.cell * self.scale / 48.0).round().max(1.0) / self.scale
    }

    /// A stone's diameter in physical pixels. It is odd where the lines' width is, so that stones sit squarely on them.
    pub fn stone_pixels(&self) -> u32 {
        let (most, line) = ((self.cell * self.scale * 0.96) as u32, (self.line_width() * self.scale).round() as u32);
        most.saturating_sub((most + line) % 2).max(2)
    }

    pub fn stone_radius(&self) -> f32 {
        self.stone_pixels() as f32 / self.scale / 2.0
    }

    pub fn center_of(&self, point: Point) -> Pos2 {
        self.origin + self.cell * vec2(point.column() as f32, self.size.row_from_top(point) as f32)
    }

    /// The rectangle from the first line to the last.
    pub fn lines(&self) -> Rect {
        Rect::from_min_size(
            self.origin,
            self.cell * vec2(self.size.width() as f32 - 1.0, self.size.height() as f32 - 1.0),
        )
    }

    /// Each line as a thin rectangle. The outer ones are twice as thick, and grow outwards.
    pub fn line_rects(&self) -> Vec<Rect> {
        let (lines, thin) = (self.lines(), self.line_width());
        let frame = lines.expand(1.5 * thin);
        let across = |start: f32, index: i32, count: i32| {
            let (middle, half) =
                (start + self.cell * index as f32, |is_outer| if is_outer { 1.5 * thin } else { 0.5 * thin });
            middle - half(index == 0)..=middle + half(index == count - 1)
        };
        let (width, height) = (self.size.width(), self.size.height());
        let columns =
            (0..width).map(|index| Rect::from_x_y_ranges(across(lines.left(), index, width), frame.y_range()));
        columns
            .chain((0..height).map(|index| Rect::from_x_y_ranges(frame.x_range(), across(lines.top(), index, height))))
            .collect()
    }

    /// A star point's diameter in physical pixels.
    pub fn star_pixels(&self) -> u32 {
        (self.line_width() * self.scale).round() as u32 + 2 * (self.cell * self.scale * 0.085).round().max(3.0) as u32
    }

    /// The cells of the points between two corners.
    pub fn cells_between(&self, [first, second]: [Point; 2]) -> Rect {
        let cells = Rect::from_two_pos(self.center_of(first), self.center_of(second)).expand(self.cell / 2.0);
        Rect::from_min_max(cells.min.round(), cells.max.round())
    }

    pub fn point_at(&self, place: Pos2) -> Option<Point> {
        let steps: Vec2 = ((place - self.origin) / self.cell).round();
        self.size.point_from_top(steps.x as i32, steps.y as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PageKind;

    #[test]
    fn each_point_is_found_where_it_is_drawn_and_stones_stay_small_in_any_window() {
        let windows = [(900.0, 600.0, 1.0), (1280.0, 720.0, 2.0), (900.0, 1400.0, 1.25)];
        let tiled = [(220.0, 800.0, 1.0), (1280.0, 60.0, 0.5), (1.0, 1.0, 0.5), (0.0, 0.0, 1.0)];
        for (width, height, scale) in windows.into_iter().chain(tiled) {
            for size in [(5, 5), (15, 15), (22, 22), (9, 19)].map(|sides| Size::try_from(sides).unwrap()) {
                let grid = Grid::new(&Layout::new(vec2(width, height), scale, PageKind::Board), size);
                assert!((4..300).contains(&grid.stone_pixels()), "{grid:?}");
                for point in size.points() {
                    assert!(grid.board.contains(grid.center_of(point)));
                    assert_eq!(grid.point_at(grid.center_of(point) + Vec2::splat(0.45 * grid.cell)), Some(point));
                }
                assert_eq!(grid.point_at(grid.board.min), None);
            }
        }
    }
}

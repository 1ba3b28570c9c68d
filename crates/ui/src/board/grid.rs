//! Where each point of a board lies on the screen.

use egui::{Pos2, Rect, Vec2, vec2};
use wuzi_rules::{Point, Size};

use wuzi_view::board::BoardView;

use crate::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub size: Size,
    pub board: Rect,
    /// Physical pixels to a point.
    pub scale: f32,
    /// The distance between neighbouring lines: a whole number of physical pixels, so that all lines look alike.
    pub cell: f32,
    /// The number of lines that are left out on each side.
    trimmed: i32,
    /// The centre of the top left point that is shown.
    origin: Pos2,
}

impl Grid {
    /// How far the board's front edge shows below it, in points.
    pub const THICKNESS: f32 = 7.0;

    pub fn new(layout: &Layout, size: Size) -> Grid {
        Grid::of(layout, &BoardView { size, ..BoardView::default() })
    }

    pub fn of(layout: &Layout, &BoardView { size, trimmed, .. }: &BoardView) -> Grid {
        let (board, scale) = (layout.main, layout.scale);
        let snap = |length: f32| (length * scale).floor() / scale;
        // The border is a little under a cell wide on each side, and holds the coordinates.
        let (side, gaps) = (board.size().min_elem(), (size.width().max(size.height()) - 2 * trimmed - 1) as f32);
        let cell = snap((side / (gaps + 1.8)).min((side - 64.0) / gaps));
        let mut grid = Grid { size, board, scale, cell, trimmed, origin: board.min };
        let margin =
            |lines: i32| snap((side - cell * (lines - 2 * trimmed - 1) as f32) / 2.0) + grid.line_width() / 2.0;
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
        let steps = [point.column(), self.size.row_from_top(point)].map(|steps| (steps - self.trimmed) as f32);
        self.origin + self.cell * Vec2::from(steps)
    }

    pub fn shows(&self, point: Point) -> bool {
        let is_within = |index: i32, lines: i32| (self.trimmed..lines - self.trimmed).contains(&index);
        is_within(point.column(), self.size.width()) && is_within(point.row(), self.size.height())
    }

    pub fn star_points(&self) -> impl Iterator<Item = Point> {
        self.size.star_points().into_iter().filter(|&point| self.shows(point))
    }

    /// The number of columns and of rows that are shown.
    fn shown(&self) -> (i32, i32) {
        (self.size.width() - 2 * self.trimmed, self.size.height() - 2 * self.trimmed)
    }

    /// The rectangle from the first line to the last.
    pub fn lines(&self) -> Rect {
        let (width, height) = self.shown();
        Rect::from_min_size(self.origin, self.cell * vec2(width as f32 - 1.0, height as f32 - 1.0))
    }

    /// Each line as a thin rectangle. The board's own edges are twice as thick, and grow outwards. Where the board goes
    /// on, the lines stick out instead.
    pub fn line_rects(&self) -> Vec<Rect> {
        let (lines, thin) = (self.lines(), self.line_width());
        let is_whole = self.trimmed == 0;
        let frame = lines.expand(if is_whole { 1.5 * thin } else { (0.3 * self.cell).round() });
        let across = |start: f32, index: i32, count: i32| {
            let (middle, half) =
                (
                    start + self.cell * index as f32,
                    |is_outer| if is_outer && is_whole { 1.5 * thin } else { 0.5 * thin },
                );
            middle - half(index == 0)..=middle + half(index == count - 1)
        };
        let (width, height) = self.shown();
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
        let [column, row] = [steps.x, steps.y].map(|steps| (steps as i32).saturating_add(self.trimmed));
        self.size.point_from_top(column, row).filter(|&point| self.shows(point))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PageKind;

    #[test]
    fn a_zoomed_board_finds_its_points_and_no_others() {
        let layout = Layout::new(vec2(1280.0, 800.0), 1.0, PageKind::Board);
        let grid = Grid::of(&layout, &BoardView { trimmed: 3, ..BoardView::default() });
        let found = grid.size.points().filter(|&point| grid.point_at(grid.center_of(point)) == Some(point));
        assert_eq!(found.filter(|&point| grid.board.contains(grid.center_of(point))).count(), 81);
        assert!(grid.cell > 1.5 * Grid::new(&layout, grid.size).cell && grid.line_rects().len() == 18);
    }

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

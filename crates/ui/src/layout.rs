//! Where the rail, the board and the panel lie, in points from the window's top left.

use egui::{Rect, Vec2, pos2, vec2};

use crate::theme::{CONTROL_HEIGHT, GAP};

const RAIL_WIDTH: f32 = 80.0;
const NAVIGATION_BUTTON_WIDTH: f32 = 36.0;
/// The rail is left out if the panel beside a board would get less than this.
const NARROWEST_PANEL_WITH_RAIL: f32 = 340.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageKind {
    /// A square board, and a panel with the header on top of it.
    Board,
    /// A header across the page, over a wide area and a panel.
    Wide,
    /// Like `Wide`, with nowhere to go back to.
    Home,
    /// A header over a square board and a panel, as large as the window allows and with no controls.
    Projector,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub kind: PageKind,
    pub window: Vec2,
    /// Physical pixels to a point.
    pub scale: f32,
    pub rail: Option<Rect>,
    pub back_button: Option<Rect>,
    /// The button that lists the rail's sections where the rail is left out.
    pub sections_button: Option<Rect>,
    pub header: Rect,
    /// The board, or whatever takes its place.
    pub main: Rect,
    pub panel: Rect,
}

impl Layout {
    /// Every screen fits this size. A smaller window shows its top left part.
    pub const SMALLEST: Vec2 = vec2(900.0, 600.0);

    pub fn new(window: Vec2, scale: f32, kind: PageKind) -> Layout {
        let room = window.max(Layout::SMALLEST);
        if kind == PageKind::Projector {
            return Layout::of_projector(window, scale);
        }
        let margin = if room.y < 700.0 || room.x < 1100.0 { 16.0 } else { 28.0 };
        let panel_width = (room.x * 0.3125).clamp(304.0, 400.0).round();
        let (has_rail, mut header, main, panel) = if kind == PageKind::Board {
            let snap = |length: f32| (length * scale).floor() / scale;
            let side = snap((room.y - 2.0 * margin).min(room.x - panel_width - 3.0 * margin));
            let beside_rail = room.x - RAIL_WIDTH - side - 3.0 * 20.0;
            let has_rail = beside_rail >= NARROWEST_PANEL_WITH_RAIL;
            let (left, panel_width) =
                if has_rail { (RAIL_WIDTH, panel_width.min(beside_rail.floor())) } else { (0.0, panel_width) };
            let spare = room.x - left - side - panel_width;
            let between = (spare / 3.0).min(48.0).round();
            let corner = pos2(snap(left + (spare - between) / 2.0), snap((room.y - side) / 2.0 - 2.0));
            let board = Rect::from_min_size(corner, Vec2::splat(side));
            let column = Rect::from_min_size(
                pos2(board.right() + between, board.top()).round(),
                vec2(panel_width, side.round() + 4.0),
            );
            let (header, panel) = column.split_top_bottom_at_y(column.top() + CONTROL_HEIGHT);
            (has_rail, header, board, panel.with_min_y(panel.top() + GAP))
        } else {
            let beside_rail = Rect::from_min_max(pos2(RAIL_WIDTH, 0.0), room.to_pos2()).shrink(margin);
            let page = Rect::from_center_size(beside_rail.center(), beside_rail.size().min(vec2(1440.0, 1000.0)));
            let page = Rect::from_min_max(page.min.round(), page.max.round());
            let (header, body) = page.split_top_bottom_at_y(page.top() + CONTROL_HEIGHT);
            let (main, panel) =
                body.with_min_y(body.top() + GAP).split_left_right_at_x(body.right() - panel_width.min(368.0));
            (true, header, main.with_max_x(main.right() - 2.0 * GAP), panel)
        };
        let mut take_button = || {
            let button = header.with_max_x(header.left() + NAVIGATION_BUTTON_WIDTH).shrink2(vec2(0.0, 2.0));
            header.min.x = button.right() + 2.0;
            button
        };
        let sections_button = (!has_rail).then(&mut take_button);
        let back_button = (kind != PageKind::Home).then(take_button);
        let rail = has_rail.then(|| Rect::from_min_size(pos2(0.0, 0.0), vec2(RAIL_WIDTH, room.y)));
        Layout { kind, window, scale, rail, back_button, sections_button, header, main, panel }
    }

    fn of_projector(window: Vec2, scale: f32) -> Layout {
        let room = window.max(Layout::SMALLEST);
        let margin = (room.y / 48.0).round();
        let page = Rect::from_min_size(pos2(0.0, 0.0), room).shrink(margin);
        let (header, body) = page.split_top_bottom_at_y(page.top() + (room.y / 14.0).round());
        let main = Rect::from_min_size(body.min, Vec2::splat((body.height() - GAP).min(0.62 * body.width()).floor()));
        let panel = body.with_min_x(main.right() + 2.0 * margin);
        let kind = PageKind::Projector;
        Layout { kind, window, scale, rail: None, back_button: None, sections_button: None, header, main, panel }
    }

    /// All of a wide page below its header.
    pub fn body(&self) -> Rect {
        self.main.union(self.panel)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_fit_without_overlap_and_the_board_never_shrinks_for_the_rail() {
        for (width, height) in
            (900..2600).step_by(95).flat_map(|width| (600..1500).step_by(100).map(move |height| (width, height)))
        {
            let window = vec2(width as f32, height as f32);
            for kind in [PageKind::Board, PageKind::Wide] {
                let layout = Layout::new(window, 1.25, kind);
                let parts: Vec<Rect> =
                    layout.rail.into_iter().chain([layout.header, layout.main, layout.panel]).collect();
                for (index, part) in parts.iter().enumerate() {
                    assert!(Rect::from_min_size(pos2(0.0, 0.0), window).contains_rect(*part), "{layout:?}");
                    assert!(parts[..index].iter().all(|other| !other.intersects(*part)), "{layout:?}");
                }
                assert_ne!(layout.rail.is_some(), layout.sections_button.is_some());
            }
            let board = Layout::new(window, 1.0, PageKind::Board);
            let without_rail = (window.y - 2.0 * 28.0).min(window.x - 400.0 - 3.0 * 28.0);
            assert!(board.main.height() >= without_rail, "{board:?}");
        }
        let has_rail = |width, height| Layout::new(vec2(width, height), 1.0, PageKind::Board).rail.is_some();
        assert_eq!([has_rail(900.0, 600.0), has_rail(1280.0, 800.0)], [false, true]);
    }
}

//! What lies over the board's sprites: its marks, its keyboard cursor, and its points for a screen reader.

mod cursor;
mod grid;
mod marks;
mod shapes;

pub(crate) use cursor::has_focus;
pub use cursor::{Click, pointer};
use egui::Ui;
pub use grid::Grid;
use wuzi_view::board::BoardView;

use crate::{ContextExt, theme};

/// Draws the marks, and returns the points that the player has clicked or entered.
pub fn show(ui: &mut Ui, view: &BoardView) -> Vec<Click> {
    let grid = Grid::of(&ui.page(), view);
    let clicks = cursor::interact(ui, view, &grid);
    let shapes = shapes::Shapes { painter: ui.painter(), grid: &grid, colors: ui.colors() };
    if ui.environment().appearance.coordinates {
        shapes.coordinates();
    }
    marks::draw(ui, &shapes, view);
    if let Some(point) = cursor::keyboard_cursor(ui).filter(|_| view.is_interactive) {
        shapes.frame(point, theme::JADE);
    }
    clicks
}

//! Line charts.

use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Ui, lerp, pos2, remap_clamp, vec2};
use wuzi_rules::Color;

use super::stone;
use crate::{ContextExt, theme};

/// Values in a rectangle, with the larger ones higher up.
pub struct Chart {
    pub rect: Rect,
    /// The values at its edges.
    pub span: Rect,
}

impl Chart {
    /// A chart of Black's chances over this many moves, with a stone at each end of its axis.
    pub fn of_chances(ui: &Ui, rect: Rect, moves: usize) -> Chart {
        let (axis, plot) = rect.shrink2(vec2(0.0, 4.0)).split_left_right_at_x(rect.left() + 24.0);
        for (color, y) in [(Color::Black, axis.top() + 5.0), (Color::White, axis.bottom() - 5.0)] {
            stone(ui, color, pos2(axis.left() + 7.0, y), vec2(11.0, 11.0));
        }
        let chart = Chart { rect: plot, span: Rect::from_min_max(Pos2::ZERO, pos2(moves.max(1) as f32, 1.0)) };
        chart.horizontal_line(ui, 0.5);
        chart
    }

    /// Black's chances as a black area under a white one, which fill `rect`.
    pub fn of_shares(ui: &Ui, rect: Rect, moves: usize, chances: impl IntoIterator<Item = Pos2>) -> Chart {
        let chart = Chart { rect, span: Rect::from_min_max(Pos2::ZERO, pos2(moves.max(1) as f32, 1.0)) };
        ui.painter().rect_filled(rect, 0.0, ui.colors().control);
        let places: Vec<Pos2> = chances.into_iter().map(|value| chart.place(value)).collect();
        let mut mesh = Mesh::default();
        for &[from, to] in places.array_windows() {
            for (edge, color) in [(rect.top(), theme::WHITE_STONE), (rect.bottom(), theme::BLACK_STONE)] {
                let first = mesh.vertices.len() as u32;
                for corner in [from, to, pos2(from.x, edge), pos2(to.x, edge)] {
                    mesh.colored_vertex(corner, color);
                }
                mesh.add_triangle(first, first + 1, first + 2);
                mesh.add_triangle(first + 1, first + 2, first + 3);
            }
        }
        let middle = [rect.left_center(), rect.right_center()];
        // A mesh has jagged edges, which the line hides.
        ui.painter().extend([Shape::mesh(mesh), Shape::line(places, Stroke::new(1.2, theme::BLACK_STONE))]);
        ui.painter().extend(Shape::dashed_line(&middle, Stroke::new(1.0, Color32::GRAY), 3.0, 4.0));
        chart
    }

    pub fn place(&self, value: Pos2) -> Pos2 {
        let x = remap_clamp(value.x, self.span.x_range(), self.rect.x_range());
        pos2(x, lerp(self.rect.bottom()..=self.rect.top(), remap_clamp(value.y, self.span.y_range(), 0.0..=1.0)))
    }

    /// Draws a thin line across the chart at this value, and returns its y.
    pub fn horizontal_line(&self, ui: &Ui, value: f32) -> f32 {
        let y = self.place(pos2(0.0, value)).y.round() + 0.5;
        ui.painter().hline(self.rect.x_range(), y, Stroke::new(1.0, ui.colors().control_hovered));
        y
    }

    pub fn curve(&self, ui: &Ui, values: impl IntoIterator<Item = Pos2>, color: Color32, is_dashed: bool) {
        let (places, stroke): (Vec<Pos2>, _) =
            (values.into_iter().map(|value| self.place(value)).collect(), Stroke::new(2.0, color));
        if let Some(&last) = places.last() {
            ui.painter().circle_filled(last, 3.0, color);
        }
        let shapes =
            if is_dashed { Shape::dashed_line(&places, stroke, 5.0, 3.0) } else { vec![Shape::line(places, stroke)] };
        ui.painter().extend(shapes);
    }
}

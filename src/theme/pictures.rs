//! Small drawings inside a panel: charts, and boards in miniature.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Stroke, Ui, lerp, pos2, remap_clamp, vec2};
use wuzi_rules::{Color, Point, Size};

use super::{Theme, colors, widgets};

/// Values in a rectangle, with the larger ones higher up.
pub struct Chart {
    pub rect: Rect,
    /// The values at its edges.
    pub span: Rect,
}

impl Theme {
    /// A chart of Black's chances over this many moves, with a stone at each end of its axis.
    pub fn chart_of_chances(&self, ui: &Ui, rect: Rect, moves: usize) -> Chart {
        let (axis, plot) = rect.shrink2(vec2(0.0, 4.0)).split_left_right_at_x(rect.left() + 24.0);
        for (color, y) in [(Color::Black, axis.top() + 5.0), (Color::White, axis.bottom() - 5.0)] {
            widgets::stone(ui, self, color, pos2(axis.left() + 7.0, y), vec2(11.0, 11.0));
        }
        let chart = Chart::of_chances(plot, moves);
        chart.rule(ui, 0.5);
        chart
    }
}

impl Chart {
    /// For Black's chances over this many moves.
    pub fn of_chances(rect: Rect, moves: usize) -> Chart {
        Chart { rect, span: Rect::from_min_max(Pos2::ZERO, pos2(moves.max(1) as f32, 1.0)) }
    }

    pub fn place(&self, value: Pos2) -> Pos2 {
        let x = remap_clamp(value.x, self.span.x_range(), self.rect.x_range());
        pos2(x, lerp(self.rect.bottom()..=self.rect.top(), remap_clamp(value.y, self.span.y_range(), 0.0..=1.0)))
    }

    /// A thin line across, at this value. Gives its height.
    pub fn rule(&self, ui: &Ui, value: f32) -> f32 {
        let y = self.place(pos2(0.0, value)).y.round() + 0.5;
        ui.painter().hline(self.rect.x_range(), y, Stroke::new(1.0, colors().control_lit));
        y
    }

    pub fn curve(&self, ui: &Ui, values: impl IntoIterator<Item = Pos2>, color: Color32, is_dashed: bool) {
        let (places, stroke): (Vec<Pos2>, _) =
            (values.into_iter().map(|value| self.place(value)).collect(), Stroke::new(2.0, color));
        if let Some(&last) = places.last() {
            ui.painter().circle_filled(last, 3.0, color);
        }
        match is_dashed {
            true => ui.painter().extend(Shape::dashed_line(&places, stroke, 5.0, 3.0)),
            false => drop(ui.painter().add(Shape::line(places, stroke))),
        }
    }
}

/// A board that fills the square `rect`. Gives the place of each point, and a stone's radius.
pub fn miniature<S: IntoIterator<Item = (Point, Color)>>(
    ui: &Ui,
    rect: Rect,
    size: Size,
    stones: S,
) -> (impl Fn(Point) -> Pos2 + use<S>, f32) {
    let cell = rect.width() / (size.width().max(size.height()) as f32 + 0.5);
    let grid =
        Rect::from_center_size(rect.center(), cell * vec2(size.width() as f32 - 1.0, size.height() as f32 - 1.0));
    let place = move |point: Point| grid.min + cell * vec2(point.column() as f32, size.row_from_top(point) as f32);
    let (painter, line) = (ui.painter(), Stroke::new(1.0, colors().ink.gamma_multiply((cell / 20.0).min(0.6))));
    painter.rect_filled(rect, 4.0, colors().wood);
    (0..size.width()).for_each(|column| _ = painter.vline(grid.left() + cell * column as f32, grid.y_range(), line));
    (0..size.height()).for_each(|row| _ = painter.hline(grid.x_range(), grid.top() + cell * row as f32, line));
    for (point, color) in stones {
        let fill = if color == Color::Black { Color32::from_gray(20) } else { Color32::WHITE };
        painter.circle(place(point), 0.45 * cell, fill, Stroke::new(0.06 * cell, colors().ink));
    }
    (place, 0.48 * cell)
}

//! Icons, stones and boards in miniature.

use egui::{
    Align2, Color32, ColorImage, Context, FontId, Id, Pos2, Rect, Shape, Stroke, TextureHandle, TextureId,
    TextureOptions, Ui, Vec2, epaint::RectShape, pos2, vec2,
};
use wuzi_art::Picture;
use wuzi_rules::{Color, Point, Size};

use super::Icon;
use crate::{ContextExt, fonts};

pub(super) const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// Paints the picture the first time that it is asked for.
pub(super) fn texture(context: &Context, name: &str, paint: impl FnOnce() -> ColorImage) -> TextureId {
    let id = Id::new(("texture", name));
    let handle = context.data(|data| data.get_temp::<TextureHandle>(id)).unwrap_or_else(|| {
        let image = paint();
        let handle = context.load_texture(name, image, TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(id, handle.clone()));
        handle
    });
    handle.id()
}

fn image(picture: Picture) -> ColorImage {
    ColorImage::from_rgba_unmultiplied([picture.side as usize; 2], &picture.rgba)
}

pub fn icon(ui: &Ui, center: Pos2, icon: Icon, size: f32, color: Color32) {
    ui.painter().text(center, Align2::CENTER_CENTER, icon.unicode(), FontId::new(size, fonts::icons()), color);
}

fn paint_stone(ui: &Ui, color: Color, rect: Rect) {
    // A texture that is shrunk by more than half gets ragged edges.
    let pixels = ((rect.height() * ui.pixels_per_point()) as u32).next_power_of_two().clamp(16, 128);
    let texture = texture(ui, &format!("{color:?} {pixels}"), || image(wuzi_art::stone(color, pixels)));
    ui.painter().image(texture, rect, WHOLE_TEXTURE, Color32::WHITE);
}

/// A stone beside text. Its rim sets it off from a card of its own colour.
pub fn stone(ui: &Ui, color: Color, center: Pos2, size: Vec2) {
    ui.painter().add(Shape::ellipse_filled(center, size / 2.0 + Vec2::splat(0.8), ui.colors().faint));
    paint_stone(ui, color, Rect::from_center_size(center, size));
}

/// A small picture of a board, or of a square part of one.
pub struct Miniature {
    rect: Rect,
    size: Size,
    /// The column and the row from the top that lie in the middle of the picture.
    middle: Vec2,
    cell: f32,
}

impl Miniature {
    const FEWEST_LINES: f32 = 8.0;

    fn coordinates(size: Size, point: Point) -> Pos2 {
        pos2(point.column() as f32, size.row_from_top(point) as f32)
    }

    pub fn whole(rect: Rect, size: Size) -> Miniature {
        let lines = vec2(size.width() as f32, size.height() as f32);
        Miniature {
            rect,
            size,
            middle: (lines - Vec2::splat(1.0)) / 2.0,
            cell: rect.width() / (lines.max_elem() + 0.5),
        }
    }

    /// Shows just the part of the board that holds `points`.
    pub fn around(rect: Rect, size: Size, points: impl IntoIterator<Item = Point>) -> Miniature {
        let places: Vec<Pos2> = points.into_iter().map(|point| Miniature::coordinates(size, point)).collect();
        let (used, whole) = (Rect::from_points(&places), Miniature::whole(rect, size));
        let lines = (used.size().max_elem() + 2.0).max(Miniature::FEWEST_LINES);
        if places.is_empty() || lines >= size.width().min(size.height()) as f32 {
            return whole;
        }
        // The picture stays on the board.
        let leeway = whole.middle + Vec2::splat(0.75 - lines / 2.0);
        let middle = used.center().to_vec2().clamp(whole.middle - leeway, whole.middle + leeway);
        Miniature { middle, cell: rect.width() / lines, ..whole }
    }

    fn place(&self, coordinates: Pos2) -> Pos2 {
        self.rect.center() + self.cell * (coordinates.to_vec2() - self.middle)
    }

    pub fn center_of(&self, point: Point) -> Pos2 {
        self.place(Miniature::coordinates(self.size, point))
    }

    pub fn stone_radius(&self) -> f32 {
        0.48 * self.cell
    }

    pub fn paint(&self, ui: &Ui, stones: impl IntoIterator<Item = (Point, Color)>) {
        let (colors, painter) = (ui.colors(), ui.painter().with_clip_rect(self.rect));
        painter.add(match ui.environment().appearance.board.wood_tint() {
            Some(tint) => RectShape::filled(self.rect, 6.0, tint)
                .with_texture(texture(ui, "wood", || image(wuzi_art::wood(256))), WHOLE_TEXTURE.shrink(0.04)),
            None => RectShape::filled(self.rect, 6.0, colors.wood),
        });
        let last = pos2(self.size.width() as f32 - 1.0, self.size.height() as f32 - 1.0);
        let grid = Rect::from_min_max(self.place(Pos2::ZERO), self.place(last));
        let line = Stroke::new(1.0, colors.ink.gamma_multiply((self.cell / 24.0).min(0.8)));
        let inner = self.rect.shrink(3.0);
        for x in (0..self.size.width()).map(|column| grid.left() + self.cell * column as f32) {
            if inner.x_range().contains(x) {
                painter.vline(painter.round_to_pixel_center(x), grid.y_range(), line);
            }
        }
        for y in (0..self.size.height()).map(|row| grid.top() + self.cell * row as f32) {
            if inner.y_range().contains(y) {
                painter.hline(grid.x_range(), painter.round_to_pixel_center(y), line);
            }
        }
        for (point, color) in stones {
            let (center, radius) = (self.center_of(point), self.stone_radius());
            painter.circle_filled(center + self.cell * vec2(0.03, 0.05), radius + 0.4, Color32::from_black_alpha(80));
            paint_stone(ui, color, Rect::from_center_size(center, Vec2::splat(2.0 * radius)));
        }
    }
}

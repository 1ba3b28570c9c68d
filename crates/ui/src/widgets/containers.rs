//! Rows, columns, cards and a page's header.

use egui::{Align2, Frame, Id, Margin, Rect, Response, Ui, UiBuilder, accesskit::Role, vec2};

use super::{Icon, Variant, fitted, icon_button, label, paint_fitted, width_of};
use crate::{
    ContextExt, access,
    theme::{CARD_RADIUS, Font, GAP},
};

/// A `Ui` for one part of the page.
pub fn area(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().id(Id::new(("area", name))).max_rect(rect))
}

/// A `Ui` for the page's panel.
pub fn panel(ui: &mut Ui, name: &str) -> Ui {
    area(ui, name, ui.page().panel)
}

/// Allocates the full width, at this height.
pub fn row(ui: &mut Ui, height: f32) -> (Id, Rect) {
    ui.allocate_space(vec2(ui.available_width(), height.max(0.0)))
}

/// One of `count` equal parts, side by side.
pub fn column(row: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let width = (row.width() + gap) / count as f32;
    Rect::from_min_size(row.min + vec2(width * index as f32, 0.0), vec2(width - gap, row.height()))
}

/// Equal parts of `row` if each label has room in one. Otherwise each gets what it needs, and a share of the rest.
pub fn columns_for<'a>(ui: &Ui, row: Rect, gap: f32, labels: impl IntoIterator<Item = &'a String>) -> Vec<Rect> {
    let needs: Vec<f32> = labels.into_iter().map(|label| width_of(ui, label, Font::Button)).collect();
    let equal = (row.width() + gap) / needs.len() as f32 - gap;
    let are_equal = needs.iter().all(|need| need + 2.0 * GAP <= equal);
    let (spare, mut left) = (equal - needs.iter().sum::<f32>() / needs.len() as f32, row.left());
    let place = |need: &f32| {
        let width = if are_equal { equal } else { need + spare };
        left += width + gap;
        Rect::from_x_y_ranges(left - gap - width..=left - gap, row.y_range())
    };
    needs.iter().map(place).collect()
}

/// A caption over a control. The control gets the caption, to use as its name.
pub fn captioned<R>(ui: &mut Ui, caption: String, control: impl FnOnce(&mut Ui, &str) -> R) -> R {
    ui.add_space(4.0);
    label(ui, &caption, Font::Small, ui.colors().muted);
    ui.add_space(-2.0);
    control(ui, &caption)
}

pub fn paint_card(ui: &Ui, rect: Rect) {
    ui.painter().rect_filled(rect, CARD_RADIUS, ui.colors().card);
}

/// An empty card of this height, to draw on.
pub fn card_row(ui: &mut Ui, height: f32) -> (Id, Rect) {
    let (id, rect) = row(ui, height);
    paint_card(ui, rect);
    (id, rect)
}

/// A card with a title, and small print at its right. Returns the room below them.
pub fn titled_card(ui: &Ui, card: Rect, title: &str, note: &str) -> Rect {
    paint_card(ui, card);
    let (top, rest) = card.shrink2(vec2(2.0 * GAP, GAP)).split_top_bottom_at_y(card.top() + 44.0);
    let note = fitted(ui, top, Align2::RIGHT_CENTER, note, Font::Small, ui.colors().muted);
    fitted(ui, top.with_max_x(note.left() - GAP), Align2::LEFT_CENTER, title, Font::Strong, ui.colors().text);
    rest
}

/// A card as high as its contents.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(ui.colors().card).corner_radius(CARD_RADIUS).inner_margin(Margin::symmetric(16, 12));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// The page's title with small print beside it, short of the header's last `reserved` points.
pub fn header(ui: &Ui, title: &str, details: &[String], reserved: f32) {
    let (colors, whole) = (ui.colors(), ui.page().header);
    let room = whole.with_min_x(whole.left() + 4.0).with_max_x(whole.right() - reserved);
    let line = details.join(" · ");
    let is_stacked =
        !line.is_empty() && width_of(ui, title, Font::Title) + 12.0 + width_of(ui, &line, Font::Small) > room.width();
    let (heading, small) = if is_stacked {
        let heading = paint_fitted(ui, room, Align2::LEFT_TOP, title, Font::Heading, colors.text);
        (heading, paint_fitted(ui, room, Align2::LEFT_BOTTOM, &line, Font::Small, colors.muted))
    } else {
        let heading = paint_fitted(ui, room, Align2::LEFT_CENTER, title, Font::Title, colors.text);
        let beside = room.with_min_x(heading.right() + 12.0).translate(vec2(0.0, 3.0));
        (heading, paint_fitted(ui, beside, Align2::LEFT_CENTER, &line, Font::Small, colors.muted))
    };
    access::painted(ui, heading, Role::Heading, title);
    access::painted(ui, small, Role::Label, &line);
}

/// The last `width` points of the header, for a button.
pub fn header_corner(ui: &Ui, width: f32) -> Rect {
    let header = ui.page().header.shrink2(vec2(0.0, 2.0));
    header.with_min_x(header.right() - width)
}

/// A header with a button in its corner, which the caller hangs a menu on.
pub fn header_with_menu(ui: &Ui, title: &str, details: &[String], glyph: Icon, menu_name: &str) -> Response {
    header(ui, title, details, 40.0);
    icon_button(ui, header_corner(ui, 36.0), glyph, menu_name, Variant::Quiet)
}

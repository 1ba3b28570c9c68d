//! A few words over the page, which go away by themselves.

use egui::{Align, Align2, Area, Id, LayerId, Order, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::{
    ContextExt, access,
    text_layout::paragraph,
    theme::{self, Font, GAP},
    widgets::{self, Icon, Variant},
};

/// `share` is how much is done of the work that it speaks of, from 0 to 1.
pub fn show(ui: &Ui, toast: Option<&str>, share: Option<f32>) {
    access::announce(ui, "toast", toast.unwrap_or_default());
    let Some(text) = toast else { return };
    let (painter, colors, main) =
        (ui.layer_painter(LayerId::new(Order::Tooltip, Id::new("toast"))), ui.colors(), ui.page().main);
    let galley = paragraph(&painter, text, Font::Body.font(), colors.text, 0.8 * main.width(), Align::LEFT);
    let place = Align2::CENTER_BOTTOM.align_size_within_rect(galley.size(), main.shrink(6.0 * GAP));
    painter.rect(
        place.expand2(vec2(2.0 * GAP, 10.0)),
        theme::RADIUS,
        colors.control,
        Stroke::new(1.0, colors.faint),
        StrokeKind::Inside,
    );
    if let Some(share) = share {
        let track = Rect::from_min_size(place.left_bottom() + vec2(0.0, 3.0), vec2(place.width(), 3.0));
        painter.rect_filled(track, 1.5, colors.faint);
        painter.rect_filled(track.with_max_x(track.left() + share * track.width()), 1.5, colors.accent);
    }
    painter.galley(place.min, galley, colors.text);
}

/// A host's words for everyone, over the top of the panel, where they hide no board. Returns whether they are clicked
/// away.
pub fn announcement(ui: &Ui, words: Option<&str>) -> bool {
    access::announce(ui, "announcement", words.unwrap_or_default());
    let Some(words) = words else { return false };
    let (page, colors) = (ui.page(), ui.colors());
    let is_projected = page.rail.is_none() && page.sections_button.is_none();
    let (font, room) = match is_projected {
        true => (Font::Sized(0.75 * page.header.height()), page.body().with_min_y(page.header.top())),
        false => (Font::Strong, page.panel.with_min_y(page.header.top())),
    };
    let margin = font.font().size;
    let galley =
        paragraph(ui.painter(), words, font.font(), colors.on_accent, room.width() - 3.5 * margin, Align::LEFT);
    let rect = Rect::from_min_size(room.min, vec2(room.width(), galley.size().y + 1.5 * margin));
    let area = Area::new(Id::new("announcement")).order(Order::Foreground).fixed_pos(rect.min).fade_in(false);
    let shown = area.sense(Sense::hover()).show(ui, |ui| {
        ui.set_min_size(rect.size());
        let (response, ink) = widgets::surface(ui, rect, ui.id().with("words"), words, Variant::Primary);
        widgets::icon(ui, rect.left_center() + vec2(1.3 * margin, 0.0), Icon::Megaphone, 1.2 * margin, ink);
        ui.painter().galley(rect.min + vec2(2.5, 0.75) * margin, galley, ink);
        response.clicked()
    });
    shown.inner
}

//! A few words over the page, which go away by themselves.

use egui::{Align, Align2, Area, Id, LayerId, Order, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::{
    ContextExt, PageKind, access,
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

/// A host's words for everyone, where they hide no board and none of a lobby's buttons. Returns whether they are clicked
/// away.
pub fn announcement(ui: &Ui, words: Option<&str>) -> bool {
    access::announce(ui, "announcement", words.unwrap_or_default());
    let Some(words) = words else { return false };
    let (page, colors) = (ui.page(), ui.colors());
    let unit = page.header.height();
    let (fonts, room) = match page.kind {
        PageKind::Projector => {
            ([0.7, 0.55, 0.4].map(|share| Font::Sized(share * unit)), page.header.with_min_y(page.header.top() / 4.0))
        }
        PageKind::Board => ([Font::Strong, Font::Body, Font::Small], page.header.with_min_x(page.panel.left())),
        PageKind::Wide | PageKind::Home => ([Font::Strong; 3], page.panel.with_max_y(page.panel.top() + 1.25 * unit)),
    };
    let (icon, margin) = (0.5 * unit, 0.3 * unit);
    let width = room.width() - icon - 3.0 * margin;
    let [large @ .., smallest] =
        fonts.map(|font| paragraph(ui.painter(), words, font.font(), colors.on_accent, width, Align::LEFT));
    let galley = large.into_iter().find(|galley| galley.size().y <= room.height()).unwrap_or(smallest);
    let rect = room.with_max_y(room.top() + room.height().max(galley.size().y + 4.0));
    let area = Area::new(Id::new("announcement")).order(Order::Foreground).fixed_pos(rect.min).fade_in(false);
    let shown = area.sense(Sense::hover()).show(ui, |ui| {
        ui.set_min_size(rect.size());
        let (response, ink) = widgets::surface(ui, rect, ui.id().with("words"), words, Variant::Primary);
        widgets::icon(ui, rect.left_center() + vec2(margin + icon / 2.0, 0.0), Icon::Megaphone, icon, ink);
        ui.painter().galley(rect.left_center() + vec2(icon + 2.0 * margin, -galley.size().y / 2.0), galley, ink);
        response.clicked()
    });
    shown.inner
}

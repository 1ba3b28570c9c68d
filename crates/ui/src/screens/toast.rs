//! A few words over the foot of the page.

use egui::{Align, Align2, Id, LayerId, Order, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::{
    ContextExt, access,
    text_layout::paragraph,
    theme::{self, Font, GAP},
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

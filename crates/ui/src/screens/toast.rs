//! A few words over the foot of the page.

use egui::{Align, Align2, Id, LayerId, Order, Stroke, StrokeKind, Ui, vec2};

use crate::{
    ContextExt, access,
    text_layout::paragraph,
    theme::{self, Font, GAP},
};

pub fn show(ui: &Ui, toast: Option<&str>) {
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
    painter.galley(place.min, galley, colors.text);
}

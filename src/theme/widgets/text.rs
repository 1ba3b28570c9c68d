//! Text that wraps, or is made to fit.

use bevy_egui::egui::{self, Align, Align2, Color32, Rect, Ui, text::LayoutJob, vec2};

use crate::theme::{GAP, Type, colors, paragraph};

pub fn text(ui: &mut Ui, text: impl Into<String>, kind: Type, color: Color32) {
    let (width, align) = (ui.available_width(), ui.layout().horizontal_placement());
    ui.label(paragraph(ui.painter(), &text.into(), kind.font(), color, width, align));
}

pub fn width_of(ui: &Ui, text: &str, kind: Type) -> f32 {
    ui.painter().layout_no_wrap(text.into(), kind.font(), colors().text).size().x
}

/// The first of `wordings` that fits this width, or else the last.
pub fn fitting(ui: &Ui, width: f32, kind: Type, wordings: impl IntoIterator<Item = String>) -> String {
    let keep = |kept: String, next| if width_of(ui, &kept, kind) <= width { kept } else { next };
    wordings.into_iter().reduce(keep).unwrap_or_default()
}

/// One line inside `rect`, made smaller and at last cut short if it does not fit.
pub fn fitted(ui: &Ui, rect: Rect, align: Align2, text: &str, kind: Type, color: Color32) -> Rect {
    const SMALLEST: f32 = 12.0;
    let mut font = kind.font();
    let natural = width_of(ui, text, kind);
    font.size = (font.size * rect.width() / natural.max(1.0)).floor().clamp(SMALLEST, font.size);
    let mut job = LayoutJob::simple_singleline(text.into(), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    let place = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, color);
    place
}

/// A title with a line of small print below it.
pub fn two_lines(ui: &Ui, rect: Rect, (title, ink): (&str, Color32), (detail, detail_ink): (&str, Color32)) {
    let lines = Rect::from_center_size(rect.center(), vec2(rect.width(), 40.0));
    fitted(ui, lines, Align2::LEFT_TOP, title, Type::Strong, ink);
    fitted(ui, lines, Align2::LEFT_BOTTOM, detail, Type::Small, detail_ink);
}

/// Why there is nothing in `rect`.
pub fn placeholder(ui: &Ui, rect: Rect, text: String) {
    let width = (rect.width() - 4.0 * GAP).min(360.0);
    let galley = paragraph(ui.painter(), &text, Type::Note.font(), colors().muted, width, Align::Center);
    ui.painter().with_clip_rect(rect).galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, colors().muted);
}

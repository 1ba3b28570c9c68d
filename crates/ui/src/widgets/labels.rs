//! Text that wraps, or is made to fit.

use egui::{
    Align, Align2, Color32, Rect, Ui,
    accesskit::Role,
    text::{LayoutJob, TextWrapping},
    vec2,
};
use wuzi_rules::Color;

use super::{Icon, icon, row, stone};
use crate::{
    ContextExt, access,
    text_layout::{paragraph, visual_order},
    theme::{Font, GAP},
};

const SMALLEST_FONT: f32 = 11.0;

pub fn label(ui: &mut Ui, text: impl AsRef<str>, font: Font, color: Color32) {
    let (width, align) = (ui.available_width(), ui.layout().horizontal_placement());
    let response = ui.label(paragraph(ui.painter(), text.as_ref(), font.font(), color, width, align));
    // A screen reader gets the text without its line breaks.
    access::describe(&response, Role::Label, text.as_ref());
}

/// Small print that explains a control.
pub fn hint(ui: &mut Ui, text: String) {
    label(ui, text, Font::Small, ui.colors().muted);
}

/// A heading beside a stone.
pub fn stone_heading(ui: &mut Ui, color: Color, text: &str) {
    let (_, rect) = row(ui, 28.0);
    stone(ui, color, rect.left_center() + vec2(12.0, 0.0), vec2(24.0, 24.0));
    fitted(ui, rect.with_min_x(rect.left() + 36.0), Align2::LEFT_CENTER, text, Font::Strong, ui.colors().text);
}

/// Wrapped text from the top left of `rect`, on a control whose name or description already says it.
pub fn paint_paragraph(ui: &Ui, rect: Rect, text: &str, font: Font, color: Color32) {
    ui.painter().galley(rect.min, paragraph(ui.painter(), text, font.font(), color, rect.width(), Align::LEFT), color);
}

/// A name at the left of `rect` and a note at its right, on a control whose name already says both.
pub fn paint_pair(ui: &Ui, rect: Rect, name: &str, (note, font, color): (&str, Font, Color32)) {
    let note = paint_fitted(ui, rect, Align2::RIGHT_CENTER, note, font, color);
    paint_fitted(ui, rect.with_max_x(note.left() - GAP), Align2::LEFT_CENTER, name, Font::Body, ui.colors().text);
}

pub fn width_of(ui: &Ui, text: &str, font: Font) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font.font(), Color32::PLACEHOLDER).size().x
}

/// The first of `wordings` that fits this width, or else the last.
pub fn first_fitting(ui: &Ui, width: f32, font: Font, wordings: impl IntoIterator<Item = String>) -> String {
    let keep = |kept: String, next| if width_of(ui, &kept, font) <= width { kept } else { next };
    wordings.into_iter().reduce(keep).unwrap_or_default()
}

/// Like [`fitted`], for text on a control whose name already says it.
pub fn paint_fitted(ui: &Ui, rect: Rect, align: Align2, text: &str, font: Font, color: Color32) -> Rect {
    let (natural, mut font) = (width_of(ui, text, font), font.font());
    font.size = (font.size * rect.width() / natural.max(1.0)).floor().clamp(SMALLEST_FONT, font.size);
    let mut job = LayoutJob::simple_singleline(visual_order(&text.replace('\n', " ")).into(), font, color);
    job.wrap = TextWrapping::truncate_at_width(rect.width() + 1.0);
    let galley = ui.painter().layout_job(job);
    let place = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, color);
    place
}

/// One line inside `rect`, made smaller and at last cut short if it does not fit. Returns where it lies.
pub fn fitted(ui: &Ui, rect: Rect, align: Align2, text: &str, font: Font, color: Color32) -> Rect {
    let place = paint_fitted(ui, rect, align, text, font, color);
    access::painted(ui, place, Role::Label, text);
    place
}

/// Like [`two_lines`], for text on a control whose name already says it.
pub fn paint_two_lines(ui: &Ui, rect: Rect, (title, ink): (&str, Color32), (detail, detail_ink): (&str, Color32)) {
    let lines = Rect::from_center_size(rect.center(), vec2(rect.width(), 40.0));
    paint_fitted(ui, lines, Align2::LEFT_TOP, title, Font::Strong, ink);
    paint_fitted(ui, lines, Align2::LEFT_BOTTOM, detail, Font::Small, detail_ink);
}

/// A title with a line of small print below it.
pub fn two_lines(ui: &Ui, rect: Rect, title: &str, detail: &str) {
    paint_two_lines(ui, rect, (title, ui.colors().text), (detail, ui.colors().muted));
    access::painted(ui, rect, Role::Label, &format!("{title} · {detail}"));
}

/// Says why there is nothing in `rect`.
pub fn placeholder(ui: &Ui, rect: Rect, text: String) {
    let (width, color) = ((rect.width() - 4.0 * GAP).min(360.0), ui.colors().muted);
    let galley = paragraph(ui.painter(), &text, Font::Note.font(), color, width, Align::Center);
    ui.painter().with_clip_rect(rect).galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, color);
    access::painted(ui, rect, Role::Label, &text);
}

/// A [`placeholder`] under an icon, for a large area.
pub fn empty_state(ui: &Ui, rect: Rect, glyph: Icon, text: String) {
    let width = (rect.width() - 4.0 * GAP).min(360.0);
    let height = paragraph(ui.painter(), &text, Font::Note.font(), Color32::PLACEHOLDER, width, Align::Center).size().y;
    icon(ui, rect.center() - vec2(0.0, height / 2.0 + 6.0), glyph, 32.0, ui.colors().accent);
    placeholder(ui, rect.with_min_y(rect.top() + 44.0), text);
}

/// A few words in a pill at the right of `rect`. Returns where it lies.
pub fn chip(ui: &Ui, rect: Rect, text: &str, color: Color32) -> Rect {
    let pill = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width_of(ui, text, Font::Caption) + 20.0, 22.0), rect);
    ui.painter().rect_filled(pill, 11.0, ui.colors().control);
    fitted(ui, pill, Align2::CENTER_CENTER, text, Font::Caption, color);
    pill
}

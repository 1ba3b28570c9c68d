//! The few controls that every screen is made of.

mod choosers;
mod lists;
mod text;

use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, Frame, Margin, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

pub use self::{choosers::*, lists::*, text::*};
use super::{CONTROL_HEIGHT, GAP, RADIUS, Theme, Type, colors};

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// The one thing to do next.
    Primary,
    Plain,
    /// No background until it is pointed at.
    Quiet,
    /// The chosen one of several.
    Chosen,
    Disabled,
    /// Disabled, and with no background.
    Inert,
}

impl Look {
    pub fn plain_if(enabled: bool) -> Look {
        if enabled { Look::Plain } else { Look::Disabled }
    }

    fn fill_and_ink(self, lit: bool) -> (Color32, Color32) {
        match (self, lit) {
            (Look::Primary, _) => (if lit { colors().accent_lit } else { colors().accent }, colors().on_accent),
            (Look::Plain, _) => (if lit { colors().control_lit } else { colors().control }, colors().text),
            (Look::Quiet, true) => (colors().control_lit, colors().text),
            (Look::Quiet, false) => (Color32::TRANSPARENT, colors().muted),
            (Look::Chosen, _) => (colors().accent_wash, colors().accent),
            (Look::Inert, _) => (Color32::TRANSPARENT, colors().faint),
            (Look::Disabled, _) => (colors().control_off, colors().faint),
        }
    }
}

/// The background of any control, and the colour for what is drawn on it.
pub fn surface(ui: &Ui, rect: Rect, id: egui::Id, look: Look) -> (Response, Color32) {
    surface_sensing(
        ui,
        rect,
        id,
        look,
        if matches!(look, Look::Disabled | Look::Inert) { Sense::hover() } else { Sense::click() },
    )
}

/// For the items of a long list, which Tab should skip.
pub fn unfocusable_surface(ui: &Ui, rect: Rect, id: egui::Id, look: Look) -> (Response, Color32) {
    surface_sensing(ui, rect, id, look, Sense::CLICK)
}

fn surface_sensing(ui: &Ui, rect: Rect, id: egui::Id, look: Look, sense: Sense) -> (Response, Color32) {
    let mut response = ui.interact(rect, id, sense);
    let (fill, ink) = look.fill_and_ink(response.hovered() || response.has_focus());
    let radius = f32::from(RADIUS).min(rect.height() / 4.0);
    ui.painter().rect_filled(rect, radius, fill);
    if response.has_focus() {
        ui.painter().rect_stroke(rect, radius, Stroke::new(2.0, colors().text), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if look != Look::Disabled {
        response = response.on_hover_cursor(CursorIcon::PointingHand);
    }
    (response, ink)
}

pub fn button_at(ui: &Ui, rect: Rect, id: egui::Id, label: &str, look: Look) -> Response {
    let (response, ink) = surface(ui, rect, id, look);
    let kind = if look == Look::Primary { Type::Strong } else { Type::Body };
    fitted(ui, rect.shrink2(vec2(4.0, 0.0)), Align2::CENTER_CENTER, label, kind, ink);
    response
}

/// The full width, at this height.
pub fn strip(ui: &mut Ui, height: f32) -> (egui::Id, Rect) {
    ui.allocate_space(vec2(ui.available_width(), height))
}

/// One of `count` equal parts, side by side.
pub fn column(row: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let width = (row.width() + gap) / count as f32;
    Rect::from_min_size(row.min + vec2(width * index as f32, 0.0), vec2(width - gap, row.height()))
}

/// Equal parts of `row` if each label has room in one. Otherwise each gets what it needs, and a share of the rest.
pub fn places_for<'a>(ui: &Ui, row: Rect, gap: f32, labels: impl IntoIterator<Item = &'a String>) -> Vec<Rect> {
    let needs: Vec<f32> = labels.into_iter().map(|label| width_of(ui, label, Type::Body)).collect();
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

/// Buttons that share the width. Gives the value of the one that is clicked.
pub fn buttons<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (String, Look, T)>) -> Option<T> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let (id, row) = strip(ui, CONTROL_HEIGHT);
    let places = places_for(ui, row, GAP, buttons.iter().map(|(label, ..)| label));
    let mut clicked = None;
    for (index, (label, look, value)) in buttons.into_iter().enumerate() {
        if button_at(ui, places[index], id.with(index), &label, look).clicked() {
            clicked = Some(value);
        }
    }
    clicked
}

pub fn button(ui: &mut Ui, label: String, look: Look) -> bool {
    buttons(ui, [(label, look, ())]).is_some()
}

/// A caption over a control.
pub fn field<R>(ui: &mut Ui, caption: String, control: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(4.0);
    text(ui, caption, Type::Small, colors().muted);
    ui.add_space(-2.0);
    control(ui)
}

/// A card of this height, to draw on.
pub fn plate(ui: &mut Ui, height: f32) -> (egui::Id, Rect) {
    let (id, rect) = strip(ui, height);
    plate_at(ui, rect);
    (id, rect)
}

pub fn plate_at(ui: &Ui, rect: Rect) {
    ui.painter().rect_filled(rect, RADIUS, colors().card);
}

/// A card as high as its contents.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(colors().card).corner_radius(RADIUS).inner_margin(Margin::symmetric(16, 12));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// A stone beside text. Black gets a rim, to stand out from the dark card.
pub fn stone(ui: &Ui, theme: &Theme, color: wuzi_rules::Color, center: Pos2, size: Vec2) {
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    ui.painter().add(Shape::ellipse_filled(center, size / 2.0 + Vec2::splat(0.8), colors().faint));
    ui.painter().image(theme.stones[color].id(), Rect::from_center_size(center, size), whole, Color32::WHITE);
}

/// A bar whose left part is `share` of it.
pub fn share_bar(ui: &Ui, rect: Rect, share: f32, left: Color32, right: Color32) {
    let radius = rect.height() / 2.0;
    ui.painter().rect_filled(rect, radius, right);
    ui.painter()
        .with_clip_rect(rect.split_left_right_at_fraction(share).0.intersect(ui.clip_rect()))
        .rect_filled(rect, radius, left);
    ui.painter().rect_stroke(rect, radius, Stroke::new(1.0, colors().control_lit), StrokeKind::Outside);
}

//! Buttons, and the clickable background that other controls are built on.

use egui::{Align2, Color32, CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, accesskit::Role, vec2};
use wuzi_view::{Button, ButtonState};

use super::{Icon, columns_for, icon, paint_fitted, row, width_of};
use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP, Palette, RADIUS},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    /// The one thing to do next.
    Primary,
    Plain,
    /// A whole card that can be clicked.
    Card,
    /// No background until it is pointed at.
    Quiet,
    /// The chosen one of several.
    Selected,
    Disabled,
    QuietDisabled,
}

impl Variant {
    pub fn plain_if(is_enabled: bool) -> Variant {
        Variant::Plain.enabled_if(is_enabled)
    }

    pub fn enabled_if(self, is_enabled: bool) -> Variant {
        match self {
            _ if is_enabled => self,
            Variant::Quiet => Variant::QuietDisabled,
            _ => Variant::Disabled,
        }
    }

    fn is_disabled(self) -> bool {
        matches!(self, Variant::Disabled | Variant::QuietDisabled)
    }

    fn fill_and_ink(self, colors: &Palette, is_hovered: bool) -> (Color32, Color32) {
        match (self, is_hovered) {
            (Variant::Primary, true) => (colors.accent_hovered, colors.on_accent),
            (Variant::Primary, false) => (colors.accent, colors.on_accent),
            (Variant::Plain | Variant::Quiet, true) => (colors.control_hovered, colors.text),
            (Variant::Plain, false) | (Variant::Card, true) => (colors.control, colors.text),
            (Variant::Card, false) => (colors.card, colors.text),
            (Variant::Quiet, false) => (Color32::TRANSPARENT, colors.muted),
            (Variant::Selected, _) => (colors.accent_tint, colors.accent),
            (Variant::QuietDisabled, _) => (Color32::TRANSPARENT, colors.faint),
            (Variant::Disabled, _) => (colors.control_disabled, colors.faint),
        }
    }
}

impl From<ButtonState> for Variant {
    fn from(state: ButtonState) -> Variant {
        match state {
            ButtonState::Primary => Variant::Primary,
            ButtonState::Enabled => Variant::Plain,
            ButtonState::Disabled => Variant::Disabled,
        }
    }
}

fn background(ui: &Ui, response: Response, variant: Variant) -> (Response, Color32) {
    let (colors, rect) = (ui.colors(), response.rect);
    let (fill, ink) = variant.fill_and_ink(&colors, response.hovered() || response.has_focus());
    let radius = f32::from(RADIUS).min(rect.height() / 4.0);
    ui.painter().rect_filled(rect, radius, fill);
    if response.has_focus() {
        ui.painter().rect_stroke(rect, radius, Stroke::new(2.0, colors.text), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    (if variant.is_disabled() { response } else { response.on_hover_cursor(CursorIcon::PointingHand) }, ink)
}

/// A button that the caller draws on, in the colour that is returned. `name` is what a screen reader says.
pub fn surface(ui: &Ui, rect: Rect, id: Id, name: &str, variant: Variant) -> (Response, Color32) {
    let response = ui.interact(rect, id, if variant.is_disabled() { Sense::hover() } else { Sense::click() });
    access::describe(&response, Role::Button, name);
    match variant {
        Variant::Selected => access::set(&response, |node| node.set_toggled(true.into())),
        _ if variant.is_disabled() => access::disable(&response),
        _ => {}
    }
    background(ui, response, variant)
}

/// An item of a long list that has keys of its own, so that Tab skips it.
pub fn list_item(ui: &Ui, rect: Rect, id: Id, name: &str, is_selected: bool) -> (Response, Color32) {
    let response = ui.interact(rect, id, Sense::CLICK);
    access::describe(&response, Role::ListBoxOption, name);
    access::set(&response, |node| node.set_selected(is_selected));
    background(ui, response, if is_selected { Variant::Selected } else { Variant::Quiet })
}

pub fn button_at(ui: &Ui, rect: Rect, id: Id, label: &str, variant: Variant) -> Response {
    let (response, ink) = surface(ui, rect, id, label, variant);
    paint_fitted(ui, rect.shrink2(vec2(4.0, 0.0)), Align2::CENTER_CENTER, label, Font::Button, ink);
    response
}

/// An icon alone. Its name shows as a tooltip.
pub fn icon_button(ui: &Ui, rect: Rect, glyph: Icon, name: &str, variant: Variant) -> Response {
    let (response, ink) = surface(ui, rect, ui.id().with(rect.center().round().to_string()), name, variant);
    icon(ui, rect.center(), glyph, 18.0, ink);
    response.on_hover_text(name)
}

/// An icon, followed by its label.
pub fn labelled_icon_button(ui: &Ui, rect: Rect, glyph: Icon, label: &str, variant: Variant) -> Response {
    let (response, ink) = surface(ui, rect, ui.id().with(label), label, variant);
    let contents = Rect::from_center_size(rect.center(), vec2(width_of(ui, label, Font::Strong) + 27.0, rect.height()));
    icon(ui, contents.left_center() + vec2(9.0, 0.0), glyph, 18.0, ink);
    paint_fitted(ui, contents.with_min_x(contents.left() + 26.0), Align2::LEFT_CENTER, label, Font::Strong, ink);
    response
}

/// Buttons that share the width. Returns the value of the one that is clicked.
pub fn buttons<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (String, Variant, T)>) -> Option<T> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let (id, whole) = row(ui, CONTROL_HEIGHT);
    let places = columns_for(ui, whole, GAP, buttons.iter().map(|(label, ..)| label));
    let mut clicked = None;
    for (index, (label, variant, value)) in buttons.into_iter().enumerate() {
        if button_at(ui, places[index], id.with(index), &label, variant).clicked() {
            clicked = Some(value);
        }
    }
    clicked
}

/// A row of the buttons that a view offers.
pub fn offered<A: Clone>(ui: &mut Ui, offered: &[Button<A>]) -> Option<A> {
    buttons(ui, offered.iter().map(|button| (button.label.clone(), button.state.into(), &button.action))).cloned()
}

/// The menu of the buttons that a view offers, under `opener`.
pub fn offered_menu<A: Clone>(opener: &Response, offered: &[Button<A>]) -> Option<A> {
    super::menu(opener, offered.iter().map(|button| (button.label.clone(), &button.action))).cloned()
}

/// Plain buttons, each with its message key and whether it is enabled.
pub fn plain_buttons<'a, T>(ui: &mut Ui, keyed: impl IntoIterator<Item = (&'a str, bool, T)>) -> Option<T> {
    let text = ui.localizer();
    buttons(ui, keyed.into_iter().map(|(key, is_enabled, value)| (text.get(key), Variant::plain_if(is_enabled), value)))
}

pub fn button(ui: &mut Ui, label: String, variant: Variant) -> bool {
    buttons(ui, [(label, variant, ())]).is_some()
}

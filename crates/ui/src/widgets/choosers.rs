//! Controls that choose a value. Each returns the new value when it changes.

use egui::{
    Align2, CursorIcon, Popup, Rect, RectAlign, Response, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    accesskit::{HasPopup, Role},
    pos2, vec2,
};

use super::{Icon, Variant, button_at, captioned, columns_for, fitted, icon, paint_fitted, row, surface, width_of};
use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP, RADIUS},
};

fn segmented<T: PartialEq>(ui: &mut Ui, name: Option<&str>, value: &T, options: Vec<(T, String)>) -> Option<T> {
    let (id, whole) = row(ui, CONTROL_HEIGHT);
    let ui = &ui.new_child(UiBuilder::new().id_salt(id).max_rect(whole));
    access::container(ui, if name.is_some() { Role::RadioGroup } else { Role::TabList }, whole, name);
    ui.painter().rect_filled(whole, RADIUS, ui.colors().control);
    let places = columns_for(ui, whole.shrink(3.0), 0.0, options.iter().map(|(_, label)| label));
    let mut picked = None;
    for (index, (option, label)) in options.into_iter().enumerate() {
        let (rect, is_chosen) = (places[index], option == *value);
        let response =
            button_at(ui, rect, id.with(index), &label, if is_chosen { Variant::Selected } else { Variant::Quiet });
        access::set(&response, |node| match name {
            Some(_) => {
                node.set_role(Role::RadioButton);
                node.set_toggled(is_chosen.into());
            }
            None => {
                node.set_role(Role::Tab);
                node.clear_toggled();
                node.set_selected(is_chosen);
            }
        });
        if is_chosen {
            ui.painter().rect_stroke(rect, GAP, Stroke::new(1.0, ui.colors().accent), StrokeKind::Inside);
        } else if response.clicked() {
            picked = Some(option);
        }
    }
    picked
}

/// A few options, all in view.
pub fn segments<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    segmented(ui, Some(name), value, options.into_iter().collect())
}

/// The pages of a screen or a dialog.
pub fn tabs<T: PartialEq>(ui: &mut Ui, value: &T, options: impl IntoIterator<Item = (T, String)>) -> Option<T> {
    segmented(ui, None, value, options.into_iter().collect())
}

/// The list that `opener` opens, in which each item says whether it is the chosen one.
fn popup<T>(
    opener: &Response,
    align: RectAlign,
    width: f32,
    items: impl IntoIterator<Item = (String, bool, T)>,
) -> Option<T> {
    // By default the menu's frame would itself be a nameless stop for Tab.
    let (popup, mut picked) = (Popup::menu(opener).align(align).gap(4.0).sense(Sense::CLICK), None);
    let is_open = popup.is_open();
    access::set(opener, |node| {
        node.set_has_popup(HasPopup::Menu);
        node.set_expanded(is_open);
    });
    popup.width(width).show(|ui| {
        let items: Vec<_> = items.into_iter().collect();
        let widest = items.iter().map(|(label, ..)| width_of(ui, label, Font::Body) + 2.0 * GAP).fold(width, f32::max);
        ui.set_width(widest.min(360.0).max(width));
        ui.spacing_mut().item_spacing.y = 0.0;
        access::container(ui, Role::Menu, ui.max_rect(), None);
        ScrollArea::vertical().max_height(352.0).show(ui, |ui| {
            access::container(ui, Role::ScrollView, ui.clip_rect(), None);
            for (label, is_chosen, value) in items {
                let (id, rect) = row(ui, 4.0 * GAP);
                let (response, ink) =
                    surface(ui, rect, id, &label, if is_chosen { Variant::Selected } else { Variant::Quiet });
                access::set(&response, |node| {
                    node.set_role(if is_chosen { Role::MenuItemRadio } else { Role::MenuItem })
                });
                let ink = if is_chosen { ink } else { ui.colors().text };
                paint_fitted(ui, rect.shrink2(vec2(GAP, 0.0)), Align2::LEFT_CENTER, &label, Font::Body, ink);
                if response.clicked() {
                    picked = Some(value);
                    // egui closes a menu by itself only after a click of the mouse.
                    ui.close();
                }
            }
        });
    });
    picked
}

/// The menu that `opener` opens. Returns the value of the item that is clicked.
pub fn menu<T>(opener: &Response, items: impl IntoIterator<Item = (String, T)>) -> Option<T> {
    popup(opener, RectAlign::BOTTOM_END, 192.0, items.into_iter().map(|(label, value)| (label, false, value)))
}

/// Like [`menu`], with the item that equals `value` shown as chosen.
pub fn choice_menu<T: PartialEq>(
    opener: &Response,
    value: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let items = options.into_iter().map(|(option, label)| (label, option == *value, option));
    popup(opener, RectAlign::BOTTOM_END, 192.0, items)
}

pub fn dropdown_at<T: PartialEq>(
    ui: &Ui,
    rect: Rect,
    name: &str,
    value: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let options: Vec<_> = options.into_iter().map(|(option, label)| (label, option == *value, option)).collect();
    let chosen = options.iter().find(|(_, is_chosen, _)| *is_chosen).map_or("", |(label, ..)| label);
    let (response, ink) = surface(ui, rect, ui.id().with(name), name, Variant::Plain);
    access::set(&response, |node| {
        node.set_role(Role::ComboBox);
        node.set_value(chosen);
    });
    let inner = rect.shrink2(vec2(12.0, 0.0));
    paint_fitted(ui, inner.with_max_x(inner.right() - 20.0), Align2::LEFT_CENTER, chosen, Font::Body, ink);
    icon(ui, inner.right_center() - vec2(7.0, 0.0), Icon::ChevronDown, 16.0, ui.colors().muted);
    popup(&response, RectAlign::BOTTOM_START, rect.width() - 2.0 * GAP, options)
}

/// Many options, behind the chosen one.
pub fn dropdown<T: PartialEq>(
    ui: &mut Ui,
    name: &str,
    value: &T,
    options: impl IntoIterator<Item = (T, String)>,
) -> Option<T> {
    let (_, rect) = row(ui, CONTROL_HEIGHT);
    dropdown_at(ui, rect, name, value, options)
}

/// Segments under the caption with this message key, which change `value` in place.
pub fn choice<T: PartialEq>(ui: &mut Ui, key: &str, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
    captioned(ui, ui.tr(key), |ui, name| segments(ui, name, value, options)).assign_to(value);
}

/// Like [`choice`], with a dropdown.
pub fn list_choice<T: PartialEq>(
    ui: &mut Ui,
    key: &str,
    value: &mut T,
    options: impl IntoIterator<Item = (T, String)>,
) {
    captioned(ui, ui.tr(key), |ui, name| dropdown(ui, name, value, options)).assign_to(value);
}

/// Less and more, with the value between. Each of `steps` is the value that its button leads to, if it leads anywhere.
pub fn stepper<T>(ui: &mut Ui, name: &str, shown: &str, steps: [Option<T>; 2]) -> Option<T> {
    let (id, whole) = row(ui, CONTROL_HEIGHT);
    ui.painter().rect_filled(whole, RADIUS, ui.colors().control);
    fitted(ui, whole, Align2::CENTER_CENTER, shown, Font::Body, ui.colors().text);
    let sides =
        [("stepper-less", Icon::Minus, Align2::LEFT_CENTER), ("stepper-more", Icon::Plus, Align2::RIGHT_CENTER)];
    let mut picked = None;
    for ((key, glyph, side), step) in sides.into_iter().zip(steps) {
        let rect = side
            .align_size_within_rect(vec2(56.0_f32.min(whole.width() / 3.0), whole.height() - 6.0), whole.shrink(3.0));
        let name = ui.localizer().with(key, [("name", name.into())]);
        let (response, ink) = surface(ui, rect, id.with(key), &name, Variant::Quiet.enabled_if(step.is_some()));
        access::set(&response, |node| node.set_description(shown));
        icon(ui, rect.center(), glyph, 18.0, if step.is_some() { ui.colors().text } else { ink });
        picked = picked.or(step.filter(|_| response.clicked()));
    }
    picked
}

/// A stepper through a list of usual values, which are in rising order.
pub fn steps<T: Copy + PartialOrd>(ui: &mut Ui, name: &str, shown: &str, value: T, usual: &[T]) -> Option<T> {
    let usual = usual.iter().copied();
    stepper(ui, name, shown, [usual.clone().rfind(|&step| step < value), usual.clone().find(|&step| step > value)])
}

/// A switch at the right of `rect`, all of which can be clicked.
pub fn switch_at(ui: &Ui, rect: Rect, name: &str, is_on: bool) -> Option<bool> {
    let (colors, id) = (ui.colors(), ui.id().with(("switch", name)));
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    access::describe(&response, Role::CheckBox, name);
    access::set(&response, |node| node.set_toggled(is_on.into()));
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(40.0, 22.0), rect);
    ui.painter().rect_filled(track, 11.0, if is_on { colors.accent } else { colors.control_hovered });
    if response.has_focus() {
        ui.painter().rect_stroke(track, 11.0, Stroke::new(2.0, colors.text), StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    let knob = pos2(track.left() + 11.0 + 18.0 * ui.animate_bool(id, is_on), track.center().y);
    ui.painter().circle_filled(knob, 8.0, if is_on { colors.on_accent } else { colors.muted });
    response.clicked().then_some(!is_on)
}

pub fn switch(ui: &mut Ui, label: &str, is_on: bool) -> Option<bool> {
    let (_, rect) = row(ui, 4.0 * GAP);
    paint_fitted(ui, rect.with_max_x(rect.right() - 48.0), Align2::LEFT_CENTER, label, Font::Body, ui.colors().text);
    switch_at(ui, rect, label, is_on)
}

/// Stores what a chooser returned in the value that it chooses.
pub trait Assign<T> {
    fn assign_to(self, value: &mut T);
}

impl<T> Assign<T> for Option<T> {
    fn assign_to(self, value: &mut T) {
        if let Some(picked) = self {
            *value = picked;
        }
    }
}

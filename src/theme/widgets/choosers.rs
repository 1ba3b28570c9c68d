//! Controls that choose a value.

use bevy_egui::egui::{
    Align2, CursorIcon, Popup, Pos2, RectAlign, Response, ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::{Look, button_at, fitted, places_for, strip, surface};
use crate::theme::{CONTROL_HEIGHT, GAP, RADIUS, Type, colors};

/// A few options, all in view.
pub fn segments<T: PartialEq>(ui: &mut Ui, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
    let options: Vec<_> = options.into_iter().collect();
    let (id, row) = strip(ui, CONTROL_HEIGHT);
    ui.painter().rect_filled(row, RADIUS, colors().control);
    let places = places_for(ui, row.shrink(3.0), 0.0, options.iter().map(|(_, label)| label));
    for (index, (option, label)) in options.into_iter().enumerate() {
        let (rect, is_chosen) = (places[index], option == *value);
        if button_at(ui, rect, id.with(index), &label, if is_chosen { Look::Chosen } else { Look::Quiet }).clicked() {
            *value = option;
        }
        if is_chosen {
            ui.painter().rect_stroke(rect, GAP, Stroke::new(1.0, colors().accent), StrokeKind::Inside);
        }
    }
}

/// A row of a menu or a list.
pub fn menu_item(ui: &mut Ui, label: &str, is_chosen: bool) -> bool {
    let (id, rect) = strip(ui, 4.0 * GAP);
    let (response, ink) = surface(ui, rect, id, if is_chosen { Look::Chosen } else { Look::Quiet });
    fitted(
        ui,
        rect.shrink2(vec2(GAP, 0.0)),
        Align2::LEFT_CENTER,
        label,
        Type::Body,
        if is_chosen { ink } else { colors().text },
    );
    response.clicked()
}

/// Many options, behind the chosen one. Gives the one that is picked.
pub fn dropdown<T: PartialEq>(ui: &mut Ui, value: &T, options: impl IntoIterator<Item = (T, String)>) -> Option<T> {
    let options: Vec<_> = options.into_iter().collect();
    let (id, rect) = strip(ui, CONTROL_HEIGHT);
    let (response, ink) = surface(ui, rect, id, Look::Plain);
    let label = options.iter().find(|(option, _)| option == value).map_or("", |(_, label)| label);
    let inner = rect.shrink2(vec2(12.0, 0.0));
    fitted(ui, inner.with_max_x(inner.right() - 20.0), Align2::LEFT_CENTER, label, Type::Body, ink);
    chevron(ui, inner.right_center() - vec2(6.0, 0.0), true);
    let mut picked = None;
    Popup::menu(&response).width(rect.width()).gap(4.0).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().max_height(330.0).show(ui, |ui| {
            for (option, label) in options {
                if menu_item(ui, &label, option == *value) {
                    picked = Some(option);
                }
            }
        });
    });
    picked
}

pub fn chevron(ui: &Ui, center: Pos2, points_down: bool) {
    let tip = if points_down { 2.5 } else { -2.5 };
    let points = vec![center + vec2(-5.0, -tip), center + vec2(0.0, tip), center + vec2(5.0, -tip)];
    ui.painter().add(Shape::line(points, Stroke::new(1.6, colors().muted)));
}

/// Less and more, with the value between. Gives -1 or 1 when one is clicked.
pub fn stepper(ui: &mut Ui, label: &str, can_fall: bool, can_rise: bool) -> Option<i32> {
    let (id, row) = strip(ui, CONTROL_HEIGHT);
    ui.painter().rect_filled(row, RADIUS, colors().control);
    fitted(ui, row, Align2::CENTER_CENTER, label, Type::Body, colors().text);
    let mut step = None;
    for (change, sign, side, enabled) in
        [(-1, "−", Align2::LEFT_CENTER, can_fall), (1, "+", Align2::RIGHT_CENTER, can_rise)]
    {
        let rect =
            side.align_size_within_rect(vec2(56.0_f32.min(row.width() / 3.0), row.height() - 6.0), row.shrink(3.0));
        let (response, ink) = surface(ui, rect, id.with(change), Look::plain_if(enabled));
        fitted(ui, rect.translate(vec2(0.0, -1.0)), Align2::CENTER_CENTER, sign, Type::Title, ink);
        step = step.or(response.clicked().then_some(change));
    }
    step
}

pub fn switch(ui: &mut Ui, value: &mut bool, label: &str) {
    let (id, rect) = strip(ui, 4.0 * GAP);
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    *value ^= response.clicked();
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(40.0, 22.0), rect);
    fitted(ui, rect.with_max_x(track.left() - GAP), Align2::LEFT_CENTER, label, Type::Body, colors().text);
    ui.painter().rect_filled(track, 11.0, if *value { colors().accent } else { colors().control_lit });
    if response.has_focus() {
        ui.painter().rect_stroke(track, 11.0, Stroke::new(2.0, colors().text), StrokeKind::Outside);
    }
    let along = ui.ctx().animate_bool(id, *value);
    let knob = pos2(track.left() + 11.0 + 18.0 * along, track.center().y);
    ui.painter().circle_filled(knob, 8.0, if *value { colors().on_accent } else { colors().muted });
}

/// A stepper through a list of usual values, in rising order.
pub fn steps<T: Copy + PartialOrd>(ui: &mut Ui, label: &str, value: &mut T, usual: &[T]) {
    let (less, more) = (usual.iter().rfind(|&step| step < value), usual.iter().find(|&step| step > value));
    let change = stepper(ui, label, less.is_some(), more.is_some());
    *value = *change.and_then(|change| if change < 0 { less } else { more }).unwrap_or(value);
}

/// The menu that `opener` opens. Gives the value of the item that is clicked.
pub fn menu<T>(opener: &Response, items: impl IntoIterator<Item = (String, T)>) -> Option<T> {
    let shown = Popup::menu(opener).align(RectAlign::BOTTOM_END).width(208.0).gap(4.0).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        items.into_iter().filter(|(label, _)| menu_item(ui, label, false)).last()
    });
    shown?.inner.map(|(_, value)| value)
}

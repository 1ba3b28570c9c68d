//! Controls for moving along something: a slider, the arrows that step through a game, and a progress bar.

use egui::{
    Color32, CursorIcon, EventFilter, Key, Rect, Sense, Stroke, StrokeKind, Ui,
    accesskit::{Action, ActionData, Role},
    pos2, vec2,
};

use super::{Icon, Variant, column, icon_button};
use crate::{ContextExt, access, theme::GAP};

/// A slider from zero to `most`. Returns the value that it is moved to.
pub fn slider(ui: &Ui, rect: Rect, name: &str, value: usize, most: usize) -> Option<usize> {
    const KNOB: f32 = 7.0;
    // The name may hold the value, so the slider is known by its place.
    let (id, colors) = (ui.id().with(("slider", rect.left() as i32)), ui.colors());
    let response = ui.interact(rect, id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::PointingHand);
    access::describe(&response, Role::Slider, name);
    access::set(&response, |node| {
        node.set_numeric_value(value as f64);
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(most as f64);
        node.set_numeric_value_step(1.0);
        node.add_action(Action::SetValue);
    });
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * KNOB, 4.0));
    let knob = pos2(track.lerp_inside(vec2(value as f32 / most.max(1) as f32, 0.0)).x, track.center().y);
    ui.painter().rect_filled(track, 2.0, colors.control_hovered);
    ui.painter().rect_filled(track.with_max_x(knob.x), 2.0, colors.accent);
    ui.painter().circle(
        knob,
        KNOB,
        colors.accent,
        if response.has_focus() { Stroke::new(2.0, colors.text) } else { Stroke::NONE },
    );

    let dragged = response
        .interact_pointer_pos()
        .map(|place| ((place.x - track.left()) / track.width() * most as f32).round() as usize);
    let spoken = ui.input(|input| {
        input.accesskit_action_requests(id, Action::SetValue).find_map(|request| match request.data {
            Some(ActionData::NumericValue(value)) => Some(value.round() as usize),
            _ => None,
        })
    });
    let keyed = response.has_focus().then(|| {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(id, EventFilter { horizontal_arrows: true, ..Default::default() })
        });
        let [left, right] = [Key::ArrowLeft, Key::ArrowRight].map(|key| ui.input(|input| input.num_presses(key)));
        (value + right).saturating_sub(left)
    });
    dragged.or(spoken).or(keyed).map(|moved| moved.min(most)).filter(|&moved| moved != value)
}

/// To the start, back, on, and to the end. Returns the step that is asked for.
pub fn step_arrows(ui: &Ui, row: Rect, shown: usize, last: usize) -> Option<usize> {
    let steps = [
        ("game-first", Icon::ChevronFirst, 0),
        ("game-previous", Icon::ChevronLeft, shown.saturating_sub(1)),
        ("game-next", Icon::ChevronRight, last.min(shown + 1)),
        ("game-latest", Icon::ChevronLast, last),
    ];
    let mut clicked = None;
    for (index, (key, glyph, target)) in steps.into_iter().enumerate() {
        let variant = Variant::Quiet.enabled_if(target != shown);
        if icon_button(ui, column(row, index, steps.len(), GAP), glyph, &ui.tr(key), variant).clicked() {
            clicked = Some(target);
        }
    }
    clicked
}

/// A bar whose left part is `share` of it.
pub fn share_bar(ui: &Ui, rect: Rect, share: f32, left: Color32, right: Color32) {
    let (radius, filled) = (rect.height() / 2.0, rect.split_left_right_at_fraction(share).0);
    ui.painter().rect_filled(rect, radius, right);
    ui.painter().with_clip_rect(filled).rect_filled(rect, radius, left);
    ui.painter().rect_stroke(rect, radius, Stroke::new(1.0, ui.colors().control_hovered), StrokeKind::Outside);
}

pub fn progress_bar(ui: &Ui, rect: Rect, share: f32) {
    share_bar(ui, rect, share, ui.colors().accent, ui.colors().control);
    access::painted(ui, rect, Role::ProgressIndicator, &format!("{:.0}%", 100.0 * share));
}

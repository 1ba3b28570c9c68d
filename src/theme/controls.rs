//! Controls for moving along something: a slider, and the arrows that step through a game.

use bevy_egui::egui::{Color32, CursorIcon, EventFilter, Key, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use super::{
    GAP, colors,
    widgets::{Look, column, surface},
};
use crate::settings::Words;

/// From zero to `most`. Gives the value that it is moved to.
pub fn slider(ui: &Ui, rect: Rect, name: &str, value: usize, most: usize) -> Option<usize> {
    const KNOB: f32 = 7.0;
    let response =
        ui.interact(rect, ui.id().with(name), Sense::click_and_drag()).on_hover_cursor(CursorIcon::PointingHand);
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * KNOB, 4.0));
    let knob = pos2(track.lerp_inside(vec2(value as f32 / most.max(1) as f32, 0.0)).x, track.center().y);
    ui.painter().rect_filled(track, 2.0, colors().control_lit);
    ui.painter().rect_filled(track.with_max_x(knob.x), 2.0, colors().accent);
    ui.painter().circle(
        knob,
        KNOB,
        colors().accent,
        if response.has_focus() { Stroke::new(2.0, colors().text) } else { Stroke::NONE },
    );
    let mut moved = response
        .interact_pointer_pos()
        .map(|place| ((place.x - track.left()) / track.width() * most as f32).round() as usize);
    if response.has_focus() {
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(response.id, EventFilter { horizontal_arrows: true, ..Default::default() })
        });
        let [left, right] = [Key::ArrowLeft, Key::ArrowRight].map(|key| ui.input(|input| input.num_presses(key)));
        moved = moved.or(Some((value + right).saturating_sub(left)));
    }
    moved.map(|moved| moved.min(most)).filter(|&moved| moved != value)
}

fn arrow(ui: &Ui, center: Pos2, direction: f32, has_bar: bool, color: Color32) {
    let corners = [vec2(5.0, 0.0), vec2(-5.0, 6.0), vec2(-5.0, -6.0)].map(|corner| center + corner * direction);
    ui.painter().add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
    if has_bar {
        ui.painter().rect_filled(
            Rect::from_center_size(center + vec2(7.0 * direction, 0.0), vec2(2.0, 12.0)),
            0.0,
            color,
        );
    }
}

/// To the start, back, on, and to the end. Gives the step that is asked for.
pub fn arrows(ui: &Ui, row: Rect, shown: usize, last: usize, words: &Words) -> Option<usize> {
    let steps = [
        ("game-first", 0),
        ("game-previous", shown.saturating_sub(1)),
        ("game-next", last.min(shown + 1)),
        ("game-latest", last),
    ];
    let mut clicked = None;
    for (index, (key, target)) in steps.into_iter().enumerate() {
        let rect = column(row, index, steps.len(), GAP);
        let (response, ink) =
            surface(ui, rect, ui.id().with(key), if target == shown { Look::Inert } else { Look::Quiet });
        arrow(ui, rect.center(), if index < 2 { -1.0 } else { 1.0 }, index % 3 == 0, ink);
        clicked = clicked.or(response.on_hover_text(words.get(key)).clicked().then_some(target));
    }
    clicked
}

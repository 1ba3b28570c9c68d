//! The mouse and the keyboard on the board.

use bevy::prelude::{MessageWriter, Res, ResMut, Result, State};
use bevy_egui::{
    EguiContexts,
    egui::{self, Key, Sense},
};

use wuzi_rules::Point;

use super::{Layout, Marks, Scene};
use crate::{
    input::{Intent, Viewing},
    pacing::Pacing,
    screens::{Dialog, Screen, area_of, keys_are_free},
};

const ARROWS: [(Key, i32, i32); 4] =
    [(Key::ArrowLeft, -1, 0), (Key::ArrowRight, 1, 0), (Key::ArrowUp, 0, 1), (Key::ArrowDown, 0, -1)];

pub fn read(
    mut contexts: EguiContexts,
    layout: Res<Layout>,
    (scene, screen): (Res<Scene>, Res<State<Screen>>),
    dialog: Res<Dialog>,
    mut viewing: ResMut<Viewing>,
    mut intents: MessageWriter<Intent>,
    mut pacing: ResMut<Pacing>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let before = viewing.pointer;
    // A click that only closes a menu must not place a stone.
    let sense = if egui::Popup::is_any_open(context) { Sense::hover() } else { Sense::CLICK };
    let response = area_of(context, "board", layout.board).allocate_rect(layout.board, sense);
    viewing.by_keyboard &=
        !context.input(|input| input.pointer.delta() != egui::Vec2::ZERO || input.pointer.any_down());
    if !viewing.by_keyboard {
        viewing.pointer = response.hover_pos().and_then(|place| layout.point_at(place));
    }
    let clicked = response.interact_pointer_pos().filter(|_| response.clicked());
    intents.write_batch(clicked.and_then(|place| layout.point_at(place)).map(Intent::Point));

    // In the viewer the arrows step through the record.
    if keys_are_free(context, &dialog) && *screen != Screen::Viewer {
        for (key, right, up) in ARROWS {
            for _ in 0..context.input(|input| input.num_presses(key)) {
                let start = scene.last_played().unwrap_or(layout.size.center());
                let stepped = |from: Point| layout.size.point(from.column() + right, from.row() + up).unwrap_or(from);
                (viewing.pointer, viewing.by_keyboard) = (Some(viewing.pointer.map_or(start, stepped)), true);
            }
        }
        let confirms = context.input(|input| input.key_pressed(Key::Enter) || input.key_pressed(Key::Space));
        intents.write_batch(viewing.pointer.filter(|_| confirms && viewing.by_keyboard).map(Intent::Point));
    }
    if let Some(point) = viewing.pointer.filter(|_| viewing.by_keyboard) {
        Marks::new(context, &layout).cursor(point);
    }
    // The ghost stone is a sprite, which follows in the next frame.
    if viewing.pointer != before {
        pacing.stir();
    }
    Ok(())
}

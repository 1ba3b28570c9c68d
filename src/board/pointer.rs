//! The mouse and the keyboard on the board.

use bevy::prelude::{Local, MessageWriter, Res, ResMut, Result, State};
use bevy_egui::{
    EguiContexts,
    egui::{self, Event, Key, Sense},
};
use wuzi_rules::{Point, Size};

use super::{Layout, Marks, Scene};
use crate::{
    input::{Intent, Viewing},
    pacing::Pacing,
    screens::{Dialog, Screen, area_of, keys_are_free},
    settings::Settings,
    theme,
};

const ARROWS: [(Key, i32, i32); 4] =
    [(Key::ArrowLeft, -1, 0), (Key::ArrowRight, 1, 0), (Key::ArrowUp, 0, 1), (Key::ArrowDown, 0, -1)];

/// A coordinate as it is being typed.
#[derive(Default)]
pub struct Typing {
    /// The digits since the last letter.
    row: i32,
}

impl Typing {
    /// A letter moves the cursor to its column, and digits to their row.
    fn steer(&mut self, character: char, from: Point, size: Size) -> Option<Point> {
        let Some(digit) = character.to_digit(10).map(|digit| digit as i32) else {
            self.row = 0;
            return size.point(character.to_digit(36)? as i32 - 10, from.row());
        };
        self.row = Some(10 * self.row + digit).filter(|&row| row <= size.height()).unwrap_or(digit);
        size.point(from.column(), self.row - 1)
    }
}

pub fn read(
    mut contexts: EguiContexts,
    (layout, scene, screen): (Res<Layout>, Res<Scene>, Res<State<Screen>>),
    (dialog, settings): (Res<Dialog>, Res<Settings>),
    (mut viewing, mut pacing): (ResMut<Viewing>, ResMut<Pacing>),
    mut intents: MessageWriter<Intent>,
    mut typing: Local<Typing>,
) -> Result {
    let (context, before) = (&*contexts.ctx_mut()?, viewing.pointer);
    // A click that only closes a menu must not place a stone.
    let sense = if egui::Popup::is_any_open(context) { Sense::hover() } else { Sense::CLICK };
    let response = area_of(context, "board", layout.board).allocate_rect(layout.board, sense);
    viewing.by_keyboard &=
        !context.input(|input| input.pointer.delta() != egui::Vec2::ZERO || input.pointer.any_down());
    if let Some(place) = response.interact_pointer_pos().filter(|_| response.clicked()) {
        let point = layout.point_at(place);
        let must_confirm = settings.confirm_moves && *screen == Screen::Game && viewing.unconfirmed != point;
        viewing.unconfirmed = point.filter(|_| must_confirm);
        intents.write_batch(point.filter(|_| !must_confirm).map(Intent::Point));
    }
    if !viewing.by_keyboard {
        viewing.pointer = viewing.unconfirmed.or(response.hover_pos().and_then(|place| layout.point_at(place)));
    }

    let events = if keys_are_free(context, &dialog) { context.input(|input| input.events.clone()) } else { Vec::new() };
    // In the viewer the arrows and the space bar step through the record.
    let has_all_keys = *screen != Screen::Viewer;
    for event in events {
        let cursor = viewing.pointer.or(scene.last_played()).unwrap_or(layout.size.center());
        let moved = match event {
            Event::Text(text) => text
                .chars()
                .fold(None, |moved, next| typing.steer(next, moved.unwrap_or(cursor), layout.size).or(moved)),
            Event::Key { key, pressed: true, .. } if key == Key::Enter || (key == Key::Space && has_all_keys) => {
                intents.write_batch(viewing.pointer.filter(|_| viewing.by_keyboard).map(Intent::Point));
                *typing = Typing::default();
                None
            }
            Event::Key { key, pressed: true, .. } if has_all_keys => {
                ARROWS.iter().find(|arrow| arrow.0 == key).map(|(_, right, up)| {
                    viewing
                        .pointer
                        .and_then(|from| layout.size.point(from.column() + right, from.row() + up))
                        .unwrap_or(cursor)
                })
            }
            _ => None,
        };
        if moved.is_some() {
            (viewing.pointer, viewing.by_keyboard, viewing.unconfirmed) = (moved, true, None);
        }
    }
    if let Some(point) = viewing.pointer.filter(|_| viewing.by_keyboard || viewing.unconfirmed.is_some()) {
        Marks::new(context, &layout).frame(point, theme::JADE);
    }
    // The ghost stone is a sprite, which follows in the next frame.
    if viewing.pointer != before {
        pacing.stir();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_coordinates_steer_the_cursor_and_never_leave_the_board() {
        for (typed, reached) in
            [("a1", "a1"), ("J12", "j12"), ("c3d10", "d10"), ("k27", "k7"), ("z0!", "h8"), ("15", "h15")]
        {
            let (mut typing, size) = (Typing::default(), Size::STANDARD);
            let cursor = typed.chars().fold(size.center(), |from, next| typing.steer(next, from, size).unwrap_or(from));
            assert_eq!(cursor.to_string(), reached, "{typed}");
        }
    }
}

//! The mouse, the keyboard and a screen reader on the board.

use egui::{
    Context, Event, FocusDirection, Id, Key, Popup, Sense, Ui, Vec2,
    accesskit::{Action, Role},
};
use wuzi_rules::{Point, Size};
use wuzi_view::board::BoardView;

use super::Grid;
use crate::{ContextExt, access, keys, widgets};

const ARROWS: [(Key, i32, i32); 4] =
    [(Key::ArrowLeft, -1, 0), (Key::ArrowRight, 1, 0), (Key::ArrowUp, 0, 1), (Key::ArrowDown, 0, -1)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Click {
    pub point: Point,
    /// Only a mouse or a finger can slip, so only its clicks may need confirming.
    pub is_by_mouse: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Cursor {
    /// The point that has the keyboard's focus.
    focused: Option<Point>,
    hovered: Option<Point>,
    /// The row that the digits typed since the last letter make.
    typed_row: i32,
}

impl Cursor {
    fn load(context: &Context) -> Cursor {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// A letter moves the cursor to its column, and digits to their row.
    fn type_character(&mut self, character: char, from: Point, size: Size) -> Option<Point> {
        let Some(digit) = character.to_digit(10).map(|digit| digit as i32) else {
            self.typed_row = 0;
            return size.point(character.to_digit(36)? as i32 - 10, from.row());
        };
        self.typed_row = Some(10 * self.typed_row + digit).filter(|&row| row <= size.height()).unwrap_or(digit);
        size.point(from.column(), self.typed_row - 1)
    }

    /// Moves the cursor by this frame's keys, and returns the points on which Enter or Space was pressed.
    fn read_keys(&mut self, context: &Context, start: Point, size: Size) -> Vec<Point> {
        let mut entered = Vec::new();
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::Text(text) => {
                    for character in text.chars() {
                        self.focused =
                            self.type_character(character, self.focused.unwrap_or(start), size).or(self.focused);
                    }
                }
                Event::Key { key: Key::Enter | Key::Space, pressed: true, .. } => {
                    entered.extend(self.focused);
                    self.typed_row = 0;
                }
                Event::Key { key, pressed: true, .. }
                    if let Some((_, right, up)) = ARROWS.iter().find(|arrow| arrow.0 == key) =>
                {
                    let step = |from: Point| size.point(from.column() + right, from.row() + up).unwrap_or(from);
                    self.focused = Some(self.focused.map_or(start, step));
                }
                _ => {}
            }
        }
        entered
    }
}

fn id_of(point: Point) -> Id {
    Id::new(("point", point))
}

/// The point under the keyboard's cursor or else the mouse, as of the last frame.
pub fn pointer(context: &Context) -> Option<Point> {
    keyboard_cursor(context).or(Cursor::load(context).hovered)
}

pub fn keyboard_cursor(context: &Context) -> Option<Point> {
    Cursor::load(context).focused.filter(|&point| context.memory(|memory| memory.has_focus(id_of(point))))
}

pub fn has_focus(context: &Context) -> bool {
    keyboard_cursor(context).is_some()
}

pub fn interact(ui: &mut Ui, view: &BoardView, grid: &Grid) -> Vec<Click> {
    let (before, size, text) = (Cursor::load(ui), view.size, ui.localizer());
    if !view.is_interactive {
        ui.data_mut(|data| data.remove::<Cursor>(Id::NULL));
        access::painted(ui, grid.board, Role::Image, view.cover.as_ref().unwrap_or(&text.get("board-name")));
        return Vec::new();
    }
    let ui = &widgets::area(ui, "board", grid.board);
    access::container(ui, Role::Grid, grid.board, Some(&text.get("board-name")));
    let is_on_board = |point: &Point| grid.shows(*point);
    let has_mouse_moved = ui.input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_down());
    let mut cursor = Cursor { focused: keyboard_cursor(ui).filter(is_on_board).filter(|_| !has_mouse_moved), ..before };
    let start = before.hovered.filter(is_on_board).or(view.last_move).unwrap_or(size.center());
    let mut entered = Vec::new();
    if keys::are_free(ui) {
        let from = cursor.focused;
        entered = cursor.read_keys(ui, start, size);
        cursor.focused = cursor.focused.filter(is_on_board).or(from);
        // The arrows belong to the board, so egui must not move the focus to a neighbouring control.
        if ui.input(|input| {
            ARROWS.iter().any(|(key, ..)| {
                input.raw.events.iter().any(|event| matches!(event, Event::Key { key: sent, .. } if sent == key))
            })
        }) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }
    if access::is_on(ui) && !keys::has_dialog(ui) {
        let is_asked =
            |point: &Point, action| ui.input(|input| input.has_accesskit_action_request(id_of(*point), action));
        entered.extend(size.points().filter(|point| is_asked(point, Action::Click)));
        cursor.focused = size.points().find(|point| is_asked(point, Action::Focus)).or(cursor.focused);
    }
    ui.memory_mut(|memory| match (cursor.focused, before.focused) {
        (Some(point), _) if !memory.has_focus(id_of(point)) => memory.request_focus(id_of(point)),
        (None, Some(point)) => memory.surrender_focus(id_of(point)),
        _ => {}
    });

    // Tab stops at one point only, and a screen reader gets them all, in reading order.
    let tab_stop = cursor.focused.unwrap_or(start);
    let reading_order =
        (0..size.height()).flat_map(|row| (0..size.width()).filter_map(move |column| size.point_from_top(column, row)));
    let is_described = access::is_on(ui);
    for point in reading_order.filter(is_on_board).filter(|&point| is_described || point == tab_stop) {
        let sense = if point == tab_stop { Sense::focusable_noninteractive() } else { Sense::hover() };
        let response = ui.interact(grid.cells_between([point; 2]), id_of(point), sense);
        if point == tab_stop {
            cursor.focused = ui.memory(|memory| memory.has_focus(response.id)).then_some(point);
        }
        if is_described {
            access::describe(&response, Role::GridCell, &view.describe(point, &text));
            access::set(&response, |node| {
                node.add_action(Action::Click);
                node.add_action(Action::Focus);
            });
        }
    }

    // A click that only closes a menu must not place a stone.
    let mouse = ui.interact(
        grid.board,
        ui.id().with("mouse"),
        if Popup::is_any_open(ui) { Sense::hover() } else { Sense::CLICK },
    );
    cursor.hovered = mouse.hover_pos().and_then(|place| grid.point_at(place));
    let clicked = mouse.interact_pointer_pos().filter(|_| mouse.clicked()).and_then(|place| grid.point_at(place));
    if cursor != before {
        ui.data_mut(|data| data.insert_temp(Id::NULL, cursor));
        // The ghost stone is part of the next frame's view.
        ui.request_repaint();
    }
    let by_key = entered.into_iter().map(|point| Click { point, is_by_mouse: false });
    by_key.chain(clicked.map(|point| Click { point, is_by_mouse: true })).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_coordinates_steer_the_cursor_and_never_leave_the_board() {
        for (typed, reached) in
            [("a1", "a1"), ("J12", "j12"), ("c3d10", "d10"), ("k27", "k7"), ("z0!", "h8"), ("15", "h15")]
        {
            let (mut cursor, size) = (Cursor::default(), Size::STANDARD);
            let point =
                typed.chars().fold(size.center(), |from, next| cursor.type_character(next, from, size).unwrap_or(from));
            assert_eq!(point.to_string(), reached, "{typed}");
        }
    }
}

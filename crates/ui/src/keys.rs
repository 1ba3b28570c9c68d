//! Whether a key belongs to the screen, or to a field, a menu or a dialog in front of it.

use egui::{Context, Event, Id, Key, Modifiers, Popup};

use crate::board;

pub fn has_dialog(context: &Context) -> bool {
    context.memory(|memory| memory.top_modal_layer().is_some())
}

/// Whether no control, menu or dialog has the keyboard.
pub fn are_free(context: &Context) -> bool {
    let is_unfocused = context.memory(|memory| memory.focused().is_none()) || board::has_focus(context);
    is_unfocused && !has_dialog(context) && !Popup::is_any_open(context)
}

/// Whether no field, menu or dialog has the keyboard. A button that has the focus has no use for shortcuts.
pub fn allow_shortcuts(context: &Context) -> bool {
    !context.text_edit_focused() && !has_dialog(context) && !Popup::is_any_open(context)
}

/// Consumes the presses of a key with exactly these modifiers, and counts them.
pub fn presses(context: &Context, wanted: Modifiers, wanted_key: Key) -> usize {
    context.input_mut(|input| {
        let before = input.events.len();
        input.events.retain(|event| {
            !matches!(event, Event::Key { key, modifiers, pressed: true, .. } if *key == wanted_key && modifiers.matches_exact(wanted))
        });
        before - input.events.len()
    })
}

/// Consumes a key, and returns whether it was pressed.
pub fn pressed(context: &Context, modifiers: Modifiers, key: Key) -> bool {
    presses(context, modifiers, key) > 0
}

pub fn is_copying(context: &Context) -> bool {
    context.input(|input| input.events.contains(&Event::Copy))
}

/// Consumes Escape, unless it has already closed something further in: a field, a menu, a dialog or the board's cursor.
pub fn escape(context: &Context) -> bool {
    let was_taken = context.data(|data| data.get_temp(Id::new("takes escape"))).unwrap_or(false);
    !was_taken && !has_dialog(context) && pressed(context, Modifiers::NONE, Key::Escape)
}

/// egui drops the focus before any widget sees Escape, so who would take it must be noted a frame ahead.
pub fn note_who_takes_escape(context: &Context) {
    let is_taken = context.text_edit_focused() || Popup::is_any_open(context) || board::has_focus(context);
    context.data_mut(|data| data.insert_temp(Id::new("takes escape"), is_taken));
}

//! Gives a Mac's keys their usual meanings, as its keyboard has no Home, End, Page or forward Delete key.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiInput, EguiPreUpdateSet,
    egui::{Event, Key, Modifiers},
};

pub fn plugin(app: &mut App) {
    if cfg!(target_os = "macos") {
        app.add_systems(PreUpdate, translate.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
    }
}

fn translate(mut inputs: Query<(&mut EguiInput, &mut EguiContext)>) {
    for (mut input, mut context) in &mut inputs {
        let is_typing = context.get_mut().text_edit_focused();
        for event in &mut input.events {
            if let Event::Key { key, modifiers, .. } = event {
                (*modifiers, *key) = meaning(*modifiers, *key, is_typing);
            }
        }
    }
}

/// The keys that do the same on other systems.
fn meaning(held: Modifiers, key: Key, is_typing: bool) -> (Modifiers, Key) {
    let plain = |key| (Modifiers::NONE, key);
    match key {
        Key::F if held.mac_cmd && held.ctrl => plain(Key::F11),
        Key::Questionmark | Key::Slash if held.mac_cmd && held.shift => plain(Key::F1),
        Key::W if held.mac_cmd => (held, Key::Q),
        // A text field has its own use for the rest.
        _ if is_typing => (held, key),
        Key::Backspace if held.mac_cmd => plain(Key::Delete),
        Key::ArrowLeft if held.mac_cmd => plain(Key::Home),
        Key::ArrowRight if held.mac_cmd => plain(Key::End),
        Key::ArrowLeft if held.alt => plain(Key::PageUp),
        Key::ArrowRight if held.alt => plain(Key::PageDown),
        _ => (held, key),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_field_keeps_its_editing_keys_but_not_those_of_the_window() {
        let command = Modifiers::MAC_CMD | Modifiers::COMMAND;
        assert_eq!(meaning(command, Key::ArrowLeft, false), (Modifiers::NONE, Key::Home));
        assert_eq!(meaning(command, Key::ArrowLeft, true), (command, Key::ArrowLeft));
        assert_eq!(meaning(command | Modifiers::CTRL, Key::F, true), (Modifiers::NONE, Key::F11));
        assert_eq!(meaning(command, Key::F, false), (command, Key::F));
    }
}

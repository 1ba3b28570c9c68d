//! Mends the shortcuts that bevy_egui loses.

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, egui, input::ModifierKeysState};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, keep_modifiers.after(EguiInputSet::InitReading).before(EguiInputSet::FocusContext));
    app.add_systems(PreUpdate, name_pastes.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
}

/// The clipboard arrives as if it had been typed.
fn name_pastes(mut inputs: Query<&mut EguiInput>) {
    for mut input in &mut inputs {
        let mut is_pasting = false;
        for event in &mut input.events {
            if let (true, egui::Event::Text(text)) = (is_pasting, &mut *event) {
                *event = egui::Event::Paste(std::mem::take(text));
            }
            is_pasting = matches!(event, egui::Event::Key { key: egui::Key::V, pressed: true, modifiers, .. } if modifiers.command);
        }
    }
}

/// Follows the keys in `held`, and gives what was held at the last press of an ordinary key.
fn at_last_press<'a>(held: &mut ModifierKeysState, keys: impl Iterator<Item = (&'a Key, bool)>) -> ModifierKeysState {
    let mut at_press = None;
    for (key, is_pressed) in keys {
        match key {
            Key::Shift => held.shift = is_pressed,
            Key::Control => held.ctrl = is_pressed,
            Key::Alt => held.alt = is_pressed,
            Key::Super | Key::Meta => held.win = is_pressed,
            _ if is_pressed => at_press = Some(*held),
            _ => {}
        }
    }
    at_press.unwrap_or(*held)
}

/// A frame's keys would all get the modifiers that are down at its end, when a quick shortcut is already over.
fn keep_modifiers(
    (mut keys, mut focus_lost): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    mut state: ResMut<ModifierKeysState>,
    mut held: Local<ModifierKeysState>,
) {
    if focus_lost.read().count() > 0 {
        *held = default();
    }
    *state = at_last_press(&mut held, keys.read().map(|key| (&key.logical_key, key.state.is_pressed())));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortcut_within_one_frame_keeps_its_modifier_for_that_frame_only() {
        let (mut held, letter) = (ModifierKeysState::default(), Key::Character("s".into()));
        let chord = [(&Key::Control, true), (&letter, true), (&letter, false), (&Key::Control, false)];
        assert!(at_last_press(&mut held, chord.into_iter()).ctrl);
        assert!(!at_last_press(&mut held, [(&letter, true)].into_iter()).ctrl);
    }
}

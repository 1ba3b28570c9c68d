//! The keys and the wheel on the analysis board.

use egui::{Event, FocusDirection, Key, Modifiers, MouseWheelUnit, Ui};

use super::{Action, Edit, FileAction};
use crate::{ContextExt, board, keys, widgets};

const COMMAND: Modifiers = Modifiers::COMMAND;
const SHIFTED: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
/// A touch pad scrolls by points rather than by notches.
const POINTS_PER_STEP: f32 = 40.0;

pub fn read(ui: &Ui) -> Vec<Action> {
    if keys::has_dialog(ui) {
        return Vec::new();
    }
    // These work in the middle of a comment too.
    let files = [
        (SHIFTED, Key::S, FileAction::SaveAs),
        (COMMAND, Key::S, FileAction::Save),
        (COMMAND, Key::E, FileAction::Export),
        (COMMAND, Key::P, FileAction::Print),
    ];
    let mut actions: Vec<Action> = files
        .into_iter()
        .filter(|&(modifiers, key, _)| keys::pressed(ui, modifiers, key))
        .map(|(.., action)| Action::File(action))
        .collect();
    let mut edits = vec![Edit::Step(wheel(ui))];
    if keys::allow_shortcuts(ui) {
        actions.extend(keys::is_copying(ui).then_some(Action::File(FileAction::CopyPosition)));
        let changes = [
            (SHIFTED, Key::Z, Edit::Redo),
            (COMMAND, Key::Z, Edit::Undo),
            (COMMAND, Key::Y, Edit::Redo),
            (Modifiers::NONE, Key::Delete, Edit::Delete),
        ];
        for (modifiers, key, edit) in changes {
            edits.extend(std::iter::repeat_n(edit, keys::presses(ui, modifiers, key)));
        }
    }
    if keys::are_free(ui) {
        let count = |key| keys::presses(ui, Modifiers::NONE, key) as isize;
        let along =
            [(Key::ArrowLeft, Key::ArrowRight, 1), (Key::PageUp, Key::PageDown, 10), (Key::Home, Key::End, 1_000_000)];
        edits.push(Edit::Step(along.into_iter().map(|(back, on, length)| length * (count(on) - count(back))).sum()));
        edits.push(Edit::StepSideways(count(Key::ArrowDown) - count(Key::ArrowUp)));
        actions.extend((!board::has_focus(ui) && count(Key::Space) > 0).then_some(Action::ToggleAutoplay));
        if edits.iter().any(|edit| !matches!(edit, Edit::Step(0) | Edit::StepSideways(0))) {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }
    actions.extend(
        edits.into_iter().filter(|edit| !matches!(edit, Edit::Step(0) | Edit::StepSideways(0))).map(Action::Edit),
    );
    actions
}

/// The whole steps that the wheel has turned over the board. The rest is kept for the next frame.
fn wheel(ui: &Ui) -> isize {
    if ui.pointer_hover_pos().is_none_or(|place| !ui.page().main.contains(place)) {
        return 0;
    }
    let turn = |event: &Event| match event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => -delta.y / POINTS_PER_STEP,
        Event::MouseWheel { delta, .. } => -delta.y,
        _ => 0.0,
    };
    let turned = widgets::recall::<f32>(ui, "wheel") + ui.input(|input| input.events.iter().map(turn).sum::<f32>());
    widgets::remember(ui, "wheel", turned.fract());
    turned as isize
}

//! The keys and the wheel in the viewer, and the ways in that work on any screen.

use bevy::{
    prelude::{MessageReader, MessageWriter, Res, ResMut, Result},
    window::FileDragAndDrop,
};
use bevy_egui::{
    EguiContexts,
    egui::{Context, Event, Key, Modifiers, MouseWheelUnit},
};
use wuzi_record::copy_position;
use wuzi_rules::Size;

use super::{Bench, file::Item, moves::Change};
use crate::{
    board::{Layout, is_covered},
    notices::Notices,
    records::FileOrder,
    screens::{Dialog, keys_are_free},
    session::Session,
    settings::{Settings, Words},
};

const COMMAND: Modifiers = Modifiers::COMMAND;
const SHIFTED: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
/// A touch pad scrolls by points.
const POINTS_A_STEP: f32 = 40.0;

impl Bench<'_> {
    pub(super) fn shortcuts(&mut self, context: &Context, layout: &Layout) {
        let presses = |modifiers, key| context.input_mut(|input| input.count_and_consume_key(modifiers, key)) as isize;
        // Saving must work in the middle of a comment.
        let items = [
            (SHIFTED, Key::S, Item::Order(FileOrder::SaveAs)),
            (COMMAND, Key::S, Item::Order(FileOrder::Save)),
            (COMMAND, Key::E, Item::Export),
            (COMMAND, Key::P, Item::Print),
        ];
        if let Some((_, _, item)) = items.into_iter().find(|&(modifiers, key, _)| presses(modifiers, key) > 0) {
            self.choose(item, context);
        }
        self.wheel(context, layout);
        if !keys_are_free(context, &self.exits.dialog) {
            return;
        }
        if context.input(|input| input.events.contains(&Event::Copy)) {
            self.choose(Item::Copy, context);
        }
        let changes = [
            (SHIFTED, Key::Z, Change::Redo),
            (COMMAND, Key::Z, Change::Undo),
            (COMMAND, Key::Y, Change::Redo),
            (Modifiers::NONE, Key::Delete, Change::Delete),
        ];
        for (modifiers, key, change) in changes {
            (0..presses(modifiers, key)).for_each(|_| self.change(change));
        }
        let plain = |key| presses(Modifiers::NONE, key);
        let along =
            [(Key::ArrowLeft, Key::ArrowRight, 1), (Key::PageUp, Key::PageDown, 10), (Key::Home, Key::End, 1_000_000)];
        self.step(along.into_iter().map(|(back, on, length)| length * (plain(on) - plain(back))).sum());
        let sideways = plain(Key::ArrowDown) - plain(Key::ArrowUp);
        if sideways != 0 {
            self.viewer.editor.step_sideways(sideways);
        }
        if plain(Key::Space) > 0 {
            self.toggle_autoplay();
        }
        if plain(Key::Escape) > 0 {
            self.go_back();
        }
    }

    fn step(&mut self, steps: isize) {
        if steps != 0 {
            self.viewer.editor.step(steps);
            self.reading.next_step = None;
        }
    }

    fn wheel(&mut self, context: &Context, layout: &Layout) {
        let turn = |event: &Event| match event {
            Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => -delta.y / POINTS_A_STEP,
            Event::MouseWheel { delta, .. } => -delta.y,
            _ => 0.0,
        };
        if context.pointer_hover_pos().is_some_and(|place| layout.board.contains(place)) {
            let turned = self.reading.wheel + context.input(|input| input.events.iter().map(turn).sum::<f32>());
            self.reading.wheel = turned.fract();
            self.step(turned as isize);
        }
    }
}

pub fn anywhere(
    mut contexts: EguiContexts,
    (dialog, session): (Res<Dialog>, Option<Res<Session>>),
    (settings, words, mut notices): (Res<Settings>, Res<Words>, ResMut<Notices>),
    mut files: MessageWriter<FileOrder>,
) -> Result {
    let context = contexts.ctx_mut()?;
    if !keys_are_free(context, &dialog) {
        return Ok(());
    }
    let orders = [(Key::N, FileOrder::New(Size::STANDARD)), (Key::O, FileOrder::Browse)];
    files.write_batch(
        orders
            .into_iter()
            .filter(|&(key, _)| context.input_mut(|input| input.consume_key(COMMAND, key)))
            .map(|(_, order)| order),
    );
    for event in context.input(|input| input.events.clone()) {
        match (event, session.as_ref().filter(|session| !is_covered(session))) {
            (Event::Paste(text), _) => drop(files.write(FileOrder::Paste(text))),
            (Event::Copy, Some(session)) => {
                let record = session.record(&settings, &words);
                context.copy_text(copy_position(&record, record.end()));
                notices.toast = Some(words.get("file-copied"));
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn drop_files(mut drops: MessageReader<FileDragAndDrop>, mut files: MessageWriter<FileOrder>) {
    let dropped = drops.read().filter_map(|event| {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = event { Some(path_buf) } else { None }
    });
    files.write_batch(dropped.last().cloned().map(FileOrder::Open));
}

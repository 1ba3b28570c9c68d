//! The File menu, the question about unsaved edits, and the ways from a record back to a game.

use std::path::Path;

use bevy::prelude::{MessageWriter, Res, Result};
use bevy_egui::{
    EguiContexts,
    egui::{Context, Response, Ui},
};
use wuzi_record::{GameKind, copy_position};
use wuzi_rules::Size;

use super::Bench;
use crate::{
    choices::Mode,
    records::{Desk, Export, FileOrder, Product, Unsaved},
    screens::{Dialog, dialogs::modal},
    session::Begin,
    settings::Words,
    theme::{
        GAP, Type, colors,
        widgets::{self, Look},
    },
};

#[derive(Clone)]
pub enum Item {
    Order(FileOrder),
    Export,
    Print,
    Copy,
    ToggleNumbers,
    Settings,
}

impl Bench<'_> {
    pub(super) fn file_menu(&mut self, opener: &Response) {
        let items = [
            ("file-new", Item::Order(FileOrder::New(Size::STANDARD))),
            ("file-open", Item::Order(FileOrder::Browse)),
            ("file-save", Item::Order(FileOrder::Save)),
            ("file-save-as", Item::Order(FileOrder::SaveAs)),
            ("file-export", Item::Export),
            ("file-print", Item::Print),
            ("file-copy", Item::Copy),
            (if self.settings.move_numbers { "game-hide-numbers" } else { "game-show-numbers" }, Item::ToggleNumbers),
            ("home-settings", Item::Settings),
        ];
        let name = |path: &Path| format!("↗ {}", path.file_name().unwrap_or_default().to_string_lossy());
        let recent =
            self.settings.recent.iter().take(5).map(|path| (name(path), Item::Order(FileOrder::Open(path.clone()))));
        if let Some(item) =
            widgets::menu(opener, items.into_iter().map(|(key, item)| (self.words.get(key), item)).chain(recent))
        {
            self.choose(item, &opener.ctx);
        }
    }

    pub(super) fn choose(&mut self, item: Item, context: &Context) {
        let (record, node) = (self.viewer.record(), self.viewer.editor.cursor());
        match item {
            Item::Order(order) => drop(self.files.write(order)),
            Item::Export => self.exporting.open(record.clone(), node),
            Item::Print => {
                // A sheet is of the whole line, wherever the cursor is on it.
                let record = record.line_to(self.viewer.editor.line().last().copied().unwrap_or(node));
                let export = Export {
                    node: record.end(),
                    record,
                    product: Product::Pdf,
                    numbers: true,
                    sheet: self.settings.sheet,
                };
                self.files.write(FileOrder::Print(Box::new(export)));
                self.notices.toast = Some(self.words.get("file-printing"));
            }
            Item::Copy => {
                context.copy_text(copy_position(record, node));
                self.notices.toast = Some(self.words.get("file-copied"));
            }
            Item::ToggleNumbers => self.settings.move_numbers ^= true,
            Item::Settings => *self.exits.dialog = Dialog::Settings,
        }
    }

    pub(super) fn ways_to_play(&mut self, ui: &mut Ui) {
        let (record, cursor) = (self.viewer.record(), self.viewer.editor.cursor());
        let may_play = self.lan.is_none() && self.viewer.position().outcome().is_none();
        let is_unfinished = !record.info.origin.seats.is_empty() && record.info.result.is_none();
        let may_resume = may_play && is_unfinished && cursor == record.end() && record.resume().is_ok();
        let (resume, friend) = (("library-continue", None), ("viewer-play-friend", Some(Mode::Friends)));
        let ways = match record.info.origin.kind {
            _ if !may_resume => [("viewer-play-computer", Some(Mode::Computer)), friend],
            Some(GameKind::TwoPlayers) => [resume, ("mode-computer", Some(Mode::Computer))],
            _ => [resume, friend],
        };
        let buttons = ways.map(|(key, mode)| (self.words.get(key), Look::plain_if(may_play), mode));
        let Some(mode) = widgets::buttons(ui, buttons) else { return };
        self.begin.write(match (mode, record.setup_at(cursor, self.viewer.rule())) {
            (None, _) => Begin::Resume { record: Box::new(record.line_to(cursor)), id: None, is_assisted: true },
            (Some(mode), Ok(setup)) => Begin::From(mode, setup),
            (Some(_), Err(error)) => {
                return self.notices.alert(self.words.get("viewer-cannot-play"), [self.words.start_error(&error)]);
            }
        });
    }
}

pub fn ask_about_edits(
    mut contexts: EguiContexts,
    desk: Res<Desk>,
    words: Res<Words>,
    mut files: MessageWriter<FileOrder>,
) -> Result {
    if !desk.is_asking() {
        return Ok(());
    }
    let mut answer = None;
    let dismissed = modal(contexts.ctx_mut()?, words.get("file-unsaved"), |ui| {
        widgets::text(ui, words.get("file-unsaved-about"), Type::Body, colors().muted);
        ui.add_space(GAP);
        let answers = [
            ("game-cancel", Look::Plain, Unsaved::Cancel),
            ("file-discard", Look::Plain, Unsaved::Discard),
            ("file-save", Look::Primary, Unsaved::Save),
        ];
        answer = widgets::buttons(ui, answers.map(|(key, look, answer)| (words.get(key), look, answer)));
    });
    files.write_batch(answer.or(dismissed.then_some(Unsaved::Cancel)).map(FileOrder::Answer));
    Ok(())
}

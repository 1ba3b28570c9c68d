//! Applies the result of a file operation to the viewer, and tells the player.

use std::path::Path;

use bevy::prelude::*;
use wuzi_record::TextEncoding;

use super::{
    Export, FileCommand, FileOperations, Opened, Revision, export::WrittenFile, file_jobs::Outcome, file_name,
    operations::FileContext, viewer::SaveTarget,
};
use crate::{notices::Notices, session::Begin, tasks::BackgroundTask};

const RECENT_FILES: usize = 8;

impl FileContext<'_, '_> {
    fn is_in_library(&self, path: &Path) -> bool {
        path.starts_with(self.storage.folders.games())
    }

    fn remember(&mut self, path: &Path) {
        // The settings are text, which not every path is.
        if let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some())
            && !self.is_in_library(&path)
        {
            self.settings.recent.retain(|recent| *recent != path);
            self.settings.recent.insert(0, path);
            self.settings.recent.truncate(RECENT_FILES);
        }
    }

    fn note_saving(&mut self, target: SaveTarget, revision: Revision) {
        self.remember(&target.path);
        let Some(viewer) = self.viewer.as_mut().filter(|viewer| viewer.serial == revision.serial) else { return };
        if viewer.revision() == revision {
            viewer.editor.mark_saved();
        }
        if viewer.collection.is_none() {
            viewer.name = Some(file_name(&target.path));
            viewer.source = Some((target.path.clone(), target.library.unwrap_or(TextEncoding::UTF_8)));
            (viewer.path, viewer.is_found) = (Some(target.path.clone()), false);
        }
        viewer.target = Some(target);
    }

    fn saved_as(&self, path: &Path) -> String {
        match self.is_in_library(path) {
            true => self.text.get("file-saved-in-library"),
            false => self.text.with("file-saved", [("name", file_name(path).into())]),
        }
    }
}

pub(super) fn apply(mut operations: ResMut<FileOperations>, mut notices: ResMut<Notices>, mut context: FileContext) {
    let Some(outcome) =
        BackgroundTask::finish(&mut operations.task).or_else(|| BackgroundTask::finish(&mut operations.printing))
    else {
        return;
    };
    context.pacing.request_redraw();
    match outcome {
        Outcome::Cancelled => {}
        Outcome::Failed { title, lines } => {
            // The player must get to read this before the program ends.
            operations.held.take_if(|held| matches!(held, FileCommand::Quit));
            notices.alert(context.text.get(title), lines);
        }
        // More edits were made while the dialog was open, or the file was being read.
        Outcome::Read { viewer, path, .. }
            if !operations.keeps_record
                && context.unsaved().is_some_and(|edits| Some(edits) != operations.given_up) =>
        {
            let show = || FileCommand::Show(Box::new(viewer.record().clone()));
            operations.held.get_or_insert_with(|| path.map_or_else(show, FileCommand::Open));
        }
        Outcome::Read { viewer, path, warnings } => {
            if let Some(path) = path {
                context.remember(&path);
            }
            if viewer.record().info.rule.is_none() {
                let rule = context.text.rule(viewer.rule());
                notices.toast = Some(context.text.with("viewer-rule-assumed-about", [("rule", rule.into())]));
            }
            context.show(*viewer, operations.keeps_record);
            if !warnings.is_empty() {
                notices.alert(context.text.get("file-warnings"), warnings);
            }
        }
        Outcome::ToResume(record, id) => {
            context.opened.write(Opened::Game(Begin::Resume { record, id, is_assisted: false }));
        }
        Outcome::ToExport(record) => {
            operations.offer_export(Export::new((*record).clone(), record.end(), context.settings.sheet))
        }
        Outcome::Saved(target, revision) => {
            notices.toast = Some(context.saved_as(&target.path));
            context.note_saving(target, revision);
        }
        Outcome::Exported(WrittenFile { path, losses }) => match losses {
            Some(losses) => notices.alert(context.text.get("file-exported"), [context.saved_as(&path), losses]),
            None => notices.toast = Some(context.saved_as(&path)),
        },
    }
}

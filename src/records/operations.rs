//! Opening, saving and exporting. Files and dialogs are handled in the background, and nothing replaces unsaved edits without asking.

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use wuzi_record::{Format, Record};
use wuzi_rules::Size;
use wuzi_text::Text;
use wuzi_ui::screens::{
    dialogs::Unsaved,
    export::{FileType, Options},
};

use super::{
    Export, Viewer,
    export::WrittenFile,
    file_jobs::{Outcome, browse, first_record, open, paste, print, write},
    viewer::{Revision, SaveTarget},
};
use crate::{
    notices::Notices,
    pacing::Pacing,
    session::Begin,
    settings::{Localizer, Settings},
    storage::Storage,
    tasks::BackgroundTask,
};

const RECENT_FILES: usize = 8;

#[derive(Message, Clone, Debug)]
pub enum FileCommand {
    New(Size),
    /// Asks which file to open.
    Browse,
    Open(PathBuf),
    /// Opens the file if it exists, and otherwise shows the record.
    OpenOrShow(PathBuf, Box<Record>),
    Paste(String),
    /// Shows a record that has no file of its own.
    Show(Box<Record>),
    /// Shows another game of the open collection.
    Pick(usize),
    /// Closes the record, so that the program can end.
    Quit,
    Save,
    /// Saves only if that needs no dialog.
    SaveInPlace,
    SaveAs,
    /// Continues the saved game in this file.
    Resume(PathBuf),
    /// Opens the export dialog for the game in this file.
    OfferExport(PathBuf),
    Export(Box<Export>),
    /// Hands a game sheet to the system's viewer.
    Print(Box<Export>),
    Answer(Unsaved),
}

impl FileCommand {
    fn replaces_record(&self) -> bool {
        use FileCommand::*;
        matches!(self, New(_) | Browse | Open(_) | OpenOrShow(..) | Paste(_) | Show(_) | Pick(_) | Quit)
    }
}

#[derive(Message, Clone, Debug)]
pub enum Opened {
    /// The viewer has another record.
    Record,
    /// A saved game is ready to be continued.
    Game(Begin),
    /// The viewer is empty, so nothing unsaved stands in the way of quitting.
    Nothing,
}

#[derive(Resource, Default)]
pub struct FileOperations {
    task: Option<BackgroundTask<Outcome>>,
    printing: Option<BackgroundTask<Outcome>>,
    /// The command that waits for a task, or for the question about unsaved edits.
    held: Option<FileCommand>,
    /// A save or an export that waits for a task.
    queued: Option<FileCommand>,
    /// The viewer's revision that the player was ready to part with.
    given_up: Option<Revision>,
    /// What the export dialog is open for.
    pub export: Option<Box<Export>>,
    last_export_options: Option<Options>,
}

impl FileOperations {
    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Opens the export dialog, with the choices that were last made there.
    pub fn offer_export(&mut self, export: Export) {
        self.export = Some(Box::new(Export { options: self.last_export_options.unwrap_or(export.options), ..export }));
    }

    pub fn change_export(&mut self, options: Options) {
        self.last_export_options = Some(options);
        if let Some(export) = &mut self.export {
            export.options = options;
        }
    }

    /// Whether the player must say what becomes of their edits.
    pub fn is_asking(&self) -> bool {
        self.held.is_some() && self.task.is_none()
    }
}

#[derive(SystemParam)]
pub(super) struct FileContext<'w, 's> {
    world: Commands<'w, 's>,
    viewer: Option<ResMut<'w, Viewer>>,
    settings: ResMut<'w, Settings>,
    text: Res<'w, Localizer>,
    pacing: ResMut<'w, Pacing>,
    storage: Res<'w, Storage>,
    opened: MessageWriter<'w, Opened>,
}

impl FileContext<'_, '_> {
    fn show(&mut self, viewer: Viewer) {
        self.world.insert_resource(viewer);
        self.opened.write(Opened::Record);
    }

    fn unsaved(&self) -> Option<Revision> {
        self.viewer.as_ref().filter(|viewer| viewer.editor.is_dirty()).map(|viewer| viewer.revision())
    }

    fn remember(&mut self, path: &Path) {
        // The settings are text, which not every path is.
        if let Some(path) = std::path::absolute(path).ok().filter(|path| path.to_str().is_some()) {
            self.settings.recent.retain(|recent| *recent != path);
            self.settings.recent.insert(0, path);
            self.settings.recent.truncate(RECENT_FILES);
        }
    }

    /// `work` gets the language, and the folder that a dialog should start in.
    fn spawn(
        &self,
        work: impl FnOnce(&Text, Option<&Path>) -> Outcome + Send + 'static,
    ) -> Option<BackgroundTask<Outcome>> {
        let (text, last) = (self.text.shared(), self.settings.recent.first().cloned());
        Some(self.storage.after_writes(&self.pacing, move || work(&text, last.as_deref().and_then(Path::parent))))
    }

    fn save(&self, may_overwrite: bool, may_ask: bool) -> Option<BackgroundTask<Outcome>> {
        let viewer = self.viewer.as_ref()?;
        let (revision, target) = (viewer.revision(), viewer.target.clone().filter(|_| may_overwrite));
        let export = Export::new(viewer.record().clone(), Record::ROOT, self.settings.sheet)
            .with_type(FileType::Record(Format::Sgf));
        self.spawn(move |text, folder| match target.filter(SaveTarget::is_ours).map(|target| target.path) {
            None if !may_ask => Outcome::Cancelled,
            path => {
                write(&export, path, text, folder, |written| Outcome::Saved(SaveTarget::at(written.path), revision))
            }
        })
    }
}

pub(super) fn run_commands(
    mut commands: MessageReader<FileCommand>,
    mut operations: ResMut<FileOperations>,
    mut context: FileContext,
) {
    let is_dirty = |context: &FileContext| context.unsaved().is_some();
    let is_free = !operations.is_busy();
    let resumed =
        operations.queued.take_if(|_| is_free).or_else(|| operations.held.take_if(|_| is_free && !is_dirty(&context)));
    for command in resumed.into_iter().chain(commands.read().cloned()) {
        context.pacing.request_redraw();
        let (command, discards) = match command {
            FileCommand::Answer(Unsaved::Save) => (Some(FileCommand::Save), false),
            FileCommand::Answer(answer) => (operations.held.take().filter(|_| answer == Unsaved::Discard), true),
            command => (Some(command), false),
        };
        let Some(command) = command else { continue };
        let replaces = command.replaces_record();
        // A dialog that was left open must not keep the program from ending.
        let must_wait = operations.is_busy() && (is_dirty(&context) || !matches!(command, FileCommand::Quit));
        if must_wait || (replaces && is_dirty(&context) && !discards) {
            *(if replaces { &mut operations.held } else { &mut operations.queued }) = Some(command);
            continue;
        }
        operations.given_up = context.unsaved();
        match command {
            FileCommand::New(size) => context.show(Viewer::new(Record::new(size))),
            FileCommand::Show(record) => context.show(Viewer::new(*record)),
            FileCommand::Pick(index) => {
                if let Some(viewer) = &mut context.viewer {
                    viewer.pick(index);
                }
            }
            FileCommand::Quit => {
                context.world.remove_resource::<Viewer>();
                context.opened.write(Opened::Nothing);
            }
            FileCommand::Browse => operations.task = context.spawn(browse),
            FileCommand::Open(path) => operations.task = context.spawn(|text, _| open(path, text)),
            FileCommand::Paste(pasted) => operations.task = context.spawn(move |text, _| paste(&pasted, text)),
            FileCommand::OpenOrShow(path, record) => {
                let shown =
                    || Outcome::Read { viewer: Box::new(Viewer::new(*record)), path: None, warnings: Vec::new() };
                operations.task = context.spawn(|text, _| if path.exists() { open(path, text) } else { shown() });
            }
            FileCommand::Save => operations.task = context.save(true, true),
            FileCommand::SaveInPlace => operations.task = context.save(true, false),
            FileCommand::SaveAs => operations.task = context.save(false, true),
            FileCommand::Resume(path) => {
                let id = path
                    .file_stem()
                    .and_then(|stem| stem.to_str())
                    .filter(|id| context.storage.games().path_of(id) == path)
                    .map(String::from);
                operations.task =
                    context.spawn(move |text, _| first_record(&path, text, |record| Outcome::ToResume(record, id)));
            }
            FileCommand::OfferExport(path) => {
                operations.task = context.spawn(move |text, _| first_record(&path, text, Outcome::ToExport))
            }
            FileCommand::Export(export) => {
                operations.task =
                    context.spawn(move |text, folder| write(&export, None, text, folder, Outcome::Exported))
            }
            FileCommand::Print(export) => {
                let path = context.storage.folders.data.join("printed").join(export.record.info.file_stem() + ".pdf");
                // The system's viewer may not return until it is closed, so this one is not waited for.
                operations.printing = context.spawn(move |text, _| print(&export, path, text));
            }
            FileCommand::Answer(_) => {}
        }
    }
}

pub(super) fn finish_tasks(
    mut operations: ResMut<FileOperations>,
    mut notices: ResMut<Notices>,
    mut context: FileContext,
) {
    let Some(outcome) =
        BackgroundTask::finish(&mut operations.task).or_else(|| BackgroundTask::finish(&mut operations.printing))
    else {
        return;
    };
    context.pacing.request_redraw();
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let games = context.storage.folders.games();
    let is_in_library = |path: &Path| path.starts_with(&games);
    match outcome {
        Outcome::Cancelled => {}
        Outcome::Failed { title, lines } => notices.alert(context.text.get(title), lines),
        // More edits were made while the dialog was open, or the file was being read.
        Outcome::Read { viewer, path, .. }
            if context.unsaved().is_some_and(|edits| Some(edits) != operations.given_up) =>
        {
            operations.held =
                Some(path.map_or_else(|| FileCommand::Show(Box::new(viewer.record().clone())), FileCommand::Open));
        }
        Outcome::Read { viewer, path, warnings } => {
            operations.queued = None;
            if let Some(path) = path.filter(|path| !is_in_library(path)) {
                context.remember(&path);
            }
            context.show(*viewer);
            if !warnings.is_empty() {
                notices.alert(context.text.get("file-warnings"), warnings);
            }
        }
        Outcome::ToResume(record, id) => {
            _ = context.opened.write(Opened::Game(Begin::Resume { record, id, is_assisted: false }))
        }
        Outcome::ToExport(record) => {
            operations.offer_export(Export::new((*record).clone(), record.end(), context.settings.sheet))
        }
        Outcome::Saved(target, revision) => {
            let path = target.path.clone();
            if let Some(viewer) = context.viewer.as_mut().filter(|viewer| viewer.serial == revision.serial) {
                if viewer.revision() == revision {
                    viewer.editor.mark_saved();
                }
                viewer.name = viewer.collection.as_ref().and(viewer.name.clone()).or(Some(name(&path)));
                viewer.target = Some(target);
            }
            if is_in_library(&path) {
                notices.toast = Some(context.text.get("file-saved-in-library"));
            } else {
                notices.toast = Some(context.text.with("file-saved", [("name", name(&path).into())]));
                context.remember(&path);
            }
        }
        Outcome::Exported(WrittenFile { path, losses }) => {
            let saved = context.text.with("file-saved", [("name", name(&path).into())]);
            match losses {
                Some(losses) => notices.alert(context.text.get("file-exported"), [saved, losses]),
                None => notices.toast = Some(saved),
            }
        }
    }
}

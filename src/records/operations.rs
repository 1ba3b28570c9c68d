//! Opening, saving and exporting, one after another in the background. Nothing replaces unsaved edits without asking.

use std::{collections::VecDeque, mem::discriminant, path::PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use wuzi_record::{Format, Record, TextEncoding};
use wuzi_rules::Size;
use wuzi_ui::screens::{
    dialogs::Unsaved,
    export::{FileType, Options},
};

use super::{
    Export, OtherRecords, SaveDialog, Viewer,
    file_jobs::{FileJob, Outcome, RecordToSave},
    progress::{Activity, Progress, Work},
    viewer::Revision,
};
use crate::{
    pacing::Pacing,
    session::Begin,
    settings::{Localizer, Settings},
    storage::Storage,
    tasks::BackgroundTask,
};

#[derive(Message, Clone, Debug)]
pub enum FileCommand {
    New(Size),
    /// Asks which file to open.
    Browse,
    Open(PathBuf),
    /// Reads the viewer's file again, in this encoding.
    Reopen(TextEncoding),
    /// Opens the file if it exists, and otherwise shows the record.
    OpenOrShow(PathBuf, Box<Record>),
    Paste(String),
    /// Shows a record that has no file of its own.
    Show(Box<Record>),
    /// Shows another game of the open collection.
    Pick(usize),
    /// Closes the record, and shows the last one that was open before it.
    Close,
    /// Closes every record, so that the program can end.
    Quit,
    Save,
    /// Saves only if that needs no dialog.
    SaveInPlace,
    SaveAs,
    SaveAsLibrary,
    /// Continues the saved game in this file.
    Resume(PathBuf),
    /// Opens the export dialog for the game in this file.
    OfferExport(PathBuf),
    Export(Box<Export>),
    /// Hands a game sheet to the system's viewer.
    Print(Box<Export>),
    /// Answers the question about unsaved edits, or about the file that holds up quitting.
    Answer(Unsaved),
}

impl FileCommand {
    fn opens_record(&self) -> bool {
        use FileCommand::*;
        matches!(self, New(_) | Browse | Open(_) | OpenOrShow(..) | Paste(_) | Show(_))
    }

    fn replaces_record(&self, opens_beside: bool) -> bool {
        use FileCommand::*;
        (self.opens_record() && !opens_beside) || matches!(self, Reopen(_) | Pick(_) | Close | Quit)
    }

    fn is_save(&self) -> bool {
        matches!(self, FileCommand::Save | FileCommand::SaveInPlace | FileCommand::SaveAs | FileCommand::SaveAsLibrary)
    }
}

#[derive(Message, Clone, Debug)]
pub enum Opened {
    /// The viewer has another record.
    Record,
    /// The viewer has another of the records that are open, or one made from them, and the screen stays.
    Switched,
    /// A saved game is ready to be continued.
    Game(Begin),
    /// The viewer is empty, so nothing unsaved stands in the way of quitting.
    Nothing,
}

/// A command that waits its turn.
struct Queued {
    command: FileCommand,
    /// A save keeps its record, as the viewer may have another by then.
    record: Option<RecordToSave>,
}

#[derive(Resource, Default)]
pub struct FileOperations {
    pub(super) task: Option<BackgroundTask<Outcome>>,
    progress: Progress,
    pub(super) printing: Option<BackgroundTask<Outcome>>,
    /// The command that replaces the record once all others are done, and the player has answered about their edits.
    pub(super) held: Option<FileCommand>,
    queued: VecDeque<Queued>,
    /// The viewer's revision that the player was ready to part with.
    pub(super) given_up: Option<Revision>,
    /// Whether a record that is opened leaves the one on the board open too, as on the study desk.
    pub opens_beside: bool,
    /// That, for the command under way.
    pub(super) keeps_record: bool,
    /// What the export dialog is open for.
    pub export: Option<Box<Export>>,
    last_export_options: Option<Options>,
}

impl FileOperations {
    pub fn is_busy(&self) -> bool {
        self.task.is_some() || !self.queued.is_empty()
    }

    /// The file that is being read or written.
    pub fn activity(&self) -> Option<Activity> {
        self.task.as_ref().and(self.progress.activity())
    }

    /// Opens the export dialog, with the choices that were last made there.
    pub fn offer_export(&mut self, export: Export) {
        let last =
            self.last_export_options.clone().map(|last| Options { first_numbered: 1, caption: String::new(), ..last });
        self.export = Some(Box::new(Export { options: last.unwrap_or(export.options), ..export }));
    }

    pub fn change_export(&mut self, options: Options) {
        self.last_export_options = Some(options.clone());
        if let Some(export) = &mut self.export {
            export.options = options;
        }
    }

    /// Whether the player must say what becomes of their edits.
    pub fn is_asking(&self) -> bool {
        self.held.is_some() && !self.is_busy()
    }

    /// Whether the program ends once the files are done.
    pub fn is_waiting_to_quit(&self) -> bool {
        matches!(self.held, Some(FileCommand::Quit)) && self.is_busy()
    }

    /// An open dialog, or a file that is only read, is nothing to wait for.
    fn has_work_to_finish(&self) -> bool {
        !self.queued.is_empty() || self.activity().is_some_and(|activity| activity.work == Work::Writing)
    }

    /// A repeated click or key replaces the one before, but every export is wanted.
    fn enqueue(&mut self, new: Queued) {
        let serial = |queued: &Queued| queued.record.as_ref().map(|record| record.revision.serial);
        let is_repeated =
            |old: &Queued| discriminant(&old.command) == discriminant(&new.command) && serial(old) == serial(&new);
        self.queued.retain(|old| matches!(old.command, FileCommand::Export(_)) || !is_repeated(old));
        self.queued.push_back(new);
    }

    fn start(&mut self, context: &FileContext, work: impl FnOnce(&FileJob) -> Outcome + Send + 'static) {
        self.progress = Progress::default();
        self.task = Some(context.spawn(self.progress.clone(), work));
    }
}

#[derive(SystemParam)]
pub(super) struct FileContext<'w, 's> {
    world: Commands<'w, 's>,
    pub viewer: Option<ResMut<'w, Viewer>>,
    others: ResMut<'w, OtherRecords>,
    pub settings: ResMut<'w, Settings>,
    pub text: Res<'w, Localizer>,
    pub pacing: ResMut<'w, Pacing>,
    pub storage: Res<'w, Storage>,
    save_dialog: Res<'w, SaveDialog>,
    pub opened: MessageWriter<'w, Opened>,
}

impl FileContext<'_, '_> {
    pub fn show(&mut self, viewer: Viewer, keeps_record: bool) {
        match &mut self.viewer {
            Some(current) if keeps_record => self.others.open(current, viewer),
            _ => self.world.insert_resource(viewer),
        }
        self.opened.write(Opened::Record);
    }

    pub fn unsaved(&self) -> Option<Revision> {
        self.viewer.as_ref().filter(|viewer| viewer.editor.is_dirty()).map(|viewer| viewer.revision())
    }

    fn spawn(
        &self,
        progress: Progress,
        work: impl FnOnce(&FileJob) -> Outcome + Send + 'static,
    ) -> BackgroundTask<Outcome> {
        let job = FileJob {
            text: self.text.shared(),
            last_file: self.settings.recent.first().cloned(),
            usual_rule: self.settings.usual_rule(),
            save_dialog: self.save_dialog.clone(),
            progress,
            waker: self.pacing.waker.clone(),
        };
        self.storage.after_writes(&self.pacing, move || work(&job))
    }

    /// The viewer's record as it is now, unless the viewer has left the one that was `queued`.
    fn record_to_save(&self, queued: Option<RecordToSave>) -> Option<RecordToSave> {
        let is_same = |viewer: &&Viewer| queued.as_ref().is_none_or(|queued| queued.revision.serial == viewer.serial);
        let Some(viewer) = self.viewer.as_deref().filter(is_same) else { return queued };
        let export = Export::new(viewer.record().clone(), Record::ROOT, self.settings.sheet)
            .with_type(FileType::Record(Format::Sgf));
        Some(RecordToSave { export, target: viewer.target.clone(), revision: viewer.revision() })
    }
}

pub(super) fn run_commands(
    mut commands: MessageReader<FileCommand>,
    mut operations: ResMut<FileOperations>,
    mut context: FileContext,
) {
    let (operations, context) = (&mut *operations, &mut context);
    if operations.task.is_none() {
        if let Some(Queued { command, record }) = operations.queued.pop_front() {
            run(command, record, operations, context);
        } else if let Some(command) = operations.held.take_if(|_| context.unsaved().is_none()) {
            run(command, None, operations, context);
        }
    }
    for command in commands.read().cloned() {
        context.pacing.request_redraw();
        let command = match command {
            FileCommand::Answer(Unsaved::Save) => FileCommand::Save,
            FileCommand::Answer(answer) => {
                // Going on without a file that is being written still asks about edits.
                let must_ask = operations.is_busy() && context.unsaved().is_some();
                match operations.held.take().filter(|_| answer == Unsaved::Discard) {
                    Some(held) if must_ask => {
                        (operations.task, operations.held) = (None, Some(held));
                        operations.queued.clear();
                    }
                    Some(held) => run(held, None, operations, context),
                    None => {}
                }
                continue;
            }
            command => command,
        };
        let must_wait =
            if matches!(command, FileCommand::Quit) { operations.has_work_to_finish() } else { operations.is_busy() };
        if command.replaces_record(operations.opens_beside) && (must_wait || context.unsaved().is_some()) {
            operations.held = Some(command);
        } else if must_wait {
            let record = command.is_save().then(|| context.record_to_save(None)).flatten();
            operations.enqueue(Queued { command, record });
        } else {
            run(command, None, operations, context);
        }
    }
}

fn run(command: FileCommand, queued: Option<RecordToSave>, operations: &mut FileOperations, context: &mut FileContext) {
    context.pacing.request_redraw();
    operations.given_up = context.unsaved();
    operations.keeps_record = command.opens_record() && operations.opens_beside;
    let (rule, keeps_record) = (context.settings.usual_rule(), operations.keeps_record);
    match command {
        FileCommand::New(size) => context.show(Viewer::blank(size, rule), keeps_record),
        FileCommand::Show(record) => context.show(Viewer::new(*record, rule), keeps_record),
        FileCommand::Pick(index) => {
            if let Some(viewer) = &mut context.viewer {
                viewer.pick(index);
            }
        }
        FileCommand::Close => {
            let next = context.others.take(|_| true).unwrap_or_else(|| Viewer::blank(Size::STANDARD, rule));
            context.show(next, false);
        }
        // Each record with edits comes to the board in turn, and is asked about.
        FileCommand::Quit if let Some(edited) = context.others.take(|other| other.editor.is_dirty()) => {
            context.show(edited, false);
            operations.held = Some(FileCommand::Quit);
        }
        FileCommand::Quit => {
            context.world.remove_resource::<Viewer>();
            context.opened.write(Opened::Nothing);
        }
        FileCommand::Browse => operations.start(context, FileJob::browse),
        FileCommand::Open(path) => operations.start(context, |job| job.open(path)),
        FileCommand::Reopen(encoding) => {
            let Some(viewer) = context.viewer.as_deref() else { return };
            let Some((path, _)) = viewer.source.clone() else { return };
            let place = (viewer.collection.as_ref().map_or(0, |&(_, game)| game), viewer.editor.depth());
            operations.start(context, move |job| job.reopen(path, encoding, place));
        }
        FileCommand::Paste(pasted) => operations.start(context, move |job| job.paste(&pasted)),
        FileCommand::OpenOrShow(path, record) => operations.start(context, |job| job.open_or_show(path, *record)),
        FileCommand::Save | FileCommand::SaveInPlace | FileCommand::SaveAs => {
            let Some(mut record) = context.record_to_save(queued) else { return };
            record.target.take_if(|_| matches!(command, FileCommand::SaveAs));
            let may_ask = !matches!(command, FileCommand::SaveInPlace);
            operations.start(context, move |job| job.save(record, may_ask));
        }
        FileCommand::SaveAsLibrary => {
            let Some(record) = context.record_to_save(queued) else { return };
            operations.start(context, move |job| job.save_as_library(record));
        }
        FileCommand::Resume(path) => {
            let id = path
                .file_stem()
                .and_then(|stem| stem.to_str())
                .filter(|id| context.storage.games().path_of(id) == path)
                .map(String::from);
            operations.start(context, move |job| job.first_record(&path, |record| Outcome::ToResume(record, id)));
        }
        FileCommand::OfferExport(path) => {
            operations.start(context, move |job| job.first_record(&path, Outcome::ToExport))
        }
        FileCommand::Export(export) => operations.start(context, move |job| job.export(&export)),
        FileCommand::Print(export) => {
            let path = context.storage.folders.data.join("printed").join(export.record.info.file_stem() + ".pdf");
            // The system's viewer may not return until it is closed, so this one is not waited for.
            operations.printing = Some(context.spawn(Progress::default(), move |job| job.print(&export, &path)));
        }
        FileCommand::Answer(_) => {}
    }
}

//! The parts of file operations that wait for a disk or a dialog. They run in the background.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use wuzi_record::{
    Collection, Format, Problem, ReadOptions, Record, TextEncoding, is_read_only, read_pasted, read_path,
    write_atomically, write_library,
};
use wuzi_rules::Rule;
use wuzi_text::Text;
use wuzi_ui::screens::export::FileType;

use super::{
    Export, Revision, SaveDialog, TargetRequest, Viewer,
    dialog::nearest_folder,
    export::{WrittenFile, failure},
    file_name, pick_file,
    progress::{Progress, Work},
    viewer::SaveTarget,
};
use crate::pacing::Waker;

pub(super) enum Outcome {
    Cancelled,
    Failed {
        title: &'static str,
        lines: Vec<String>,
    },
    Read {
        viewer: Box<Viewer>,
        path: Option<PathBuf>,
        warnings: Vec<String>,
    },
    /// The viewer's record was saved as it was at this revision.
    Saved(SaveTarget, Revision),
    /// A saved game was read, to be continued in the file with this id.
    ToResume(Box<Record>, Option<String>),
    ToExport(Box<Record>),
    Exported(WrittenFile),
}

/// The viewer's record, as it was when the player asked to save it.
pub(super) struct RecordToSave {
    pub export: Export,
    pub target: Option<SaveTarget>,
    pub revision: Revision,
}

/// What a job has of the window.
pub(super) struct FileJob {
    pub text: Arc<Text>,
    /// Dialogs start beside this file.
    pub last_file: Option<PathBuf>,
    pub usual_rule: Rule,
    pub save_dialog: SaveDialog,
    pub progress: Progress,
    pub waker: Waker,
}

impl FileJob {
    fn folder(&self) -> Option<&Path> {
        self.last_file.as_deref().and_then(nearest_folder)
    }

    fn read(&self, path: &Path, encoding: Option<TextEncoding>) -> Result<Collection, Problem> {
        self.progress.begin(Work::Reading, path, &self.waker);
        let mut options = ReadOptions::default();
        (options.encoding, options.language) = (encoding, Some(self.text.language().tag().into()));
        read_path(path, &options)
    }

    fn to_view(&self, read: Result<Collection, Problem>, path: Option<PathBuf>) -> Outcome {
        let title = if path.is_some() { "file-unread" } else { "file-unpasted" };
        let failed = |reason| Outcome::Failed {
            title,
            lines: path.iter().map(|path| path.display().to_string()).chain(reason).collect(),
        };
        let collection = match read {
            Ok(collection) => collection,
            Err(problem) => return failed(Some(self.text.problem(&problem))),
        };
        let warnings = collection.warnings().iter().map(|warning| self.text.warning(warning)).collect();
        match Viewer::of(collection, path.as_deref(), self.usual_rule) {
            Some(viewer) => Outcome::Read { viewer: Box::new(viewer), path, warnings },
            None => failed(None),
        }
    }

    pub fn open(&self, path: PathBuf) -> Outcome {
        self.to_view(self.read(&path, None), Some(path))
    }

    /// Reads a file again, and returns to this game of it and this many moves into its main line.
    pub fn reopen(&self, path: PathBuf, encoding: TextEncoding, (game, depth): (usize, usize)) -> Outcome {
        let mut outcome = self.to_view(self.read(&path, Some(encoding)), Some(path));
        if let Outcome::Read { viewer, .. } = &mut outcome {
            viewer.pick(game);
            viewer.editor.go_to_depth(depth);
        }
        outcome
    }

    pub fn open_or_show(&self, path: PathBuf, record: Record) -> Outcome {
        if path.exists() {
            return self.open(path);
        }
        Outcome::Read { viewer: Box::new(Viewer::new(record, self.usual_rule)), path: None, warnings: Vec::new() }
    }

    /// Reads the first game of a file for some other purpose than to show it.
    pub fn first_record(&self, path: &Path, done: impl FnOnce(Box<Record>) -> Outcome) -> Outcome {
        match self.read(path, None).map(|collection| collection.into_record(0)) {
            Ok(Some(record)) => done(Box::new(record)),
            failed => Outcome::Failed {
                title: "library-failed",
                lines: failed.err().map(|problem| self.text.problem(&problem)).into_iter().collect(),
            },
        }
    }

    pub fn paste(&self, pasted: &str) -> Outcome {
        self.to_view(read_pasted(pasted), None)
    }

    pub fn browse(&self) -> Outcome {
        match pick_file(&self.text, self.folder(), Some(("file-records", Format::EXTENSIONS))) {
            Ok(picked) => picked.map_or(Outcome::Cancelled, |path| self.open(path)),
            Err(reason) => Outcome::Failed { title: "file-unread", lines: vec![reason] },
        }
    }

    fn write(&self, export: &Export, path: &Path, done: impl FnOnce(WrittenFile) -> Outcome) -> Outcome {
        self.progress.begin(Work::Writing, path, &self.waker);
        export.write(path, &self.text, |share| self.progress.set_share(share)).map_or_else(unwritten, done)
    }

    fn ask_and_write(
        &self,
        export: &Export,
        title: Option<String>,
        done: impl FnOnce(WrittenFile) -> Outcome,
    ) -> Outcome {
        let (stem, extension) = (export.record.info.file_stem(), export.options.file_type.extension());
        let request = TargetRequest { title, folder: self.folder().map(PathBuf::from), stem, extension };
        match (self.save_dialog.0)(&self.text, &request) {
            Ok(picked) => picked.map_or(Outcome::Cancelled, |path| self.write(export, &path, done)),
            Err(reason) => unwritten(reason),
        }
    }

    /// A file that has changed on disk, or that is read-only, is not written: the player is asked for a name.
    pub fn save(&self, RecordToSave { export, target, revision }: RecordToSave, may_ask: bool) -> Outcome {
        let done = |written: WrittenFile| Outcome::Saved(SaveTarget::at(written.path), revision);
        let target = target.filter(SaveTarget::is_ours);
        if let Some(SaveTarget { path, library: Some(encoding), .. }) =
            target.clone().filter(|it| !is_read_only(&it.path))
        {
            return match write_library(&export.record, encoding).ok().filter(|written| written.losses.is_empty()) {
                Some(written) => self.replace_library(SaveTarget::of_library(path, encoding), &written.bytes, revision),
                None if may_ask => self.ask_and_write(&export, Some(self.text.get("desk-library-lossy")), done),
                None => Outcome::Cancelled,
            };
        }
        match target.map(|target| target.path) {
            Some(path) if !is_read_only(&path) => self.write(&export, &path, done),
            _ if !may_ask => Outcome::Cancelled,
            read_only => {
                let title = read_only.map(|path| self.text.with("file-read-only", [("name", file_name(&path).into())]));
                self.ask_and_write(&export, title, done)
            }
        }
    }

    /// RenLib's titles and start marks do not survive, so the file as Wuzi first found it is kept beside it.
    fn replace_library(
        &self,
        SaveTarget { path, library, .. }: SaveTarget,
        bytes: &[u8],
        revision: Revision,
    ) -> Outcome {
        self.progress.begin(Work::Writing, &path, &self.waker);
        let backup = path.with_added_extension("bak");
        let kept = if backup.exists() { Ok(()) } else { fs::copy(&path, backup).map(drop) };
        match kept.and_then(|()| write_atomically(&path, bytes)) {
            Ok(()) => Outcome::Saved(SaveTarget::of_library(path, library.unwrap_or(TextEncoding::UTF_8)), revision),
            Err(error) => unwritten(failure(&path, &error, &self.text)),
        }
    }

    /// A library that holds the whole record becomes the file that Save writes. Any other is only an export.
    pub fn save_as_library(&self, RecordToSave { export, revision, .. }: RecordToSave) -> Outcome {
        let is_whole =
            write_library(&export.record, TextEncoding::UTF_8).is_ok_and(|written| written.losses.is_empty());
        self.ask_and_write(&export.with_type(FileType::Record(Format::RenLib)), None, |written| match is_whole {
            true => Outcome::Saved(SaveTarget::of_library(written.path, TextEncoding::UTF_8), revision),
            false => Outcome::Exported(written),
        })
    }

    pub fn export(&self, export: &Export) -> Outcome {
        self.ask_and_write(export, None, Outcome::Exported)
    }

    pub fn print(&self, export: &Export, path: &Path) -> Outcome {
        self.write(export, path, |made| match open::that(&made.path) {
            Ok(()) => Outcome::Cancelled,
            Err(_) => Outcome::Failed {
                title: "file-no-viewer",
                lines: vec![self.text.get("file-no-viewer-about"), made.path.display().to_string()],
            },
        })
    }
}

fn unwritten(reason: String) -> Outcome {
    Outcome::Failed { title: "file-unwritten", lines: vec![reason] }
}

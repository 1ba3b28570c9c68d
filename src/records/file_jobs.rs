//! The parts of file operations that wait for a disk or a dialog. They run in the background.

use std::path::{Path, PathBuf};

use wuzi_record::{Collection, Format, Problem, ReadOptions, Record, read_pasted, read_path};
use wuzi_text::Text;

use super::{Export, Revision, Viewer, export::WrittenFile, pick_file, pick_target, viewer::SaveTarget};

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

fn read(read: Result<Collection, Problem>, path: Option<PathBuf>, text: &Text) -> Outcome {
    let title = if path.is_some() { "file-unread" } else { "file-unpasted" };
    let failed = |reason| Outcome::Failed {
        title,
        lines: path.iter().map(|path| path.display().to_string()).chain(reason).collect(),
    };
    let collection = match read {
        Ok(collection) => collection,
        Err(problem) => return failed(Some(text.problem(&problem))),
    };
    let warnings = collection.warnings().iter().map(|warning| text.warning(warning)).collect();
    match Viewer::of(collection, path.as_deref()) {
        Some(viewer) => Outcome::Read { viewer: Box::new(viewer), path, warnings },
        None => failed(None),
    }
}

pub(super) fn open(path: PathBuf, text: &Text) -> Outcome {
    read(read_path(&path, &ReadOptions::default()), Some(path), text)
}

/// Reads the first game of a file for some other purpose than to show it.
pub(super) fn first_record(path: &Path, text: &Text, done: impl FnOnce(Box<Record>) -> Outcome) -> Outcome {
    match read_path(path, &ReadOptions::default()).map(|collection| collection.into_record(0)) {
        Ok(Some(record)) => done(Box::new(record)),
        failed => Outcome::Failed {
            title: "library-failed",
            lines: failed.err().map(|problem| text.problem(&problem)).into_iter().collect(),
        },
    }
}

pub(super) fn paste(pasted: &str, text: &Text) -> Outcome {
    read(read_pasted(pasted), None, text)
}

pub(super) fn browse(text: &Text, folder: Option<&Path>) -> Outcome {
    match pick_file(text, folder, Some(("file-records", Format::EXTENSIONS))) {
        Ok(picked) => picked.map_or(Outcome::Cancelled, |path| open(path, text)),
        Err(reason) => Outcome::Failed { title: "file-unread", lines: vec![reason] },
    }
}

/// Without a `target` the player is asked for one.
pub(super) fn write(
    export: &Export,
    target: Option<PathBuf>,
    text: &Text,
    folder: Option<&Path>,
    done: impl FnOnce(WrittenFile) -> Outcome,
) -> Outcome {
    let ask = || pick_target(text, folder, &export.record.info.file_stem(), export.options.file_type.extension());
    let made = target
        .map_or_else(ask, |path| Ok(Some(path)))
        .and_then(|path| path.map(|path| export.write(&path, text)).transpose());
    match made {
        Ok(made) => made.map_or(Outcome::Cancelled, done),
        Err(reason) => Outcome::Failed { title: "file-unwritten", lines: vec![reason] },
    }
}

pub(super) fn print(export: &Export, path: PathBuf, text: &Text) -> Outcome {
    write(export, Some(path), text, None, |made| match open::that(&made.path) {
        Ok(()) => Outcome::Cancelled,
        Err(_) => Outcome::Failed {
            title: "file-no-viewer",
            lines: vec![text.get("file-no-viewer-about"), made.path.display().to_string()],
        },
    })
}

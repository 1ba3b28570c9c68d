//! What the desk's errands do, away from the frame.

use std::path::{Path, PathBuf};

use wuzi_record::{Collection, Format, Problem, ReadOptions, read_pasted, read_path};
use wuzi_text::Text;

use super::{Edition, Export, Viewer, export::Made, pick_file, pick_target};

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
    /// With the viewer's edition when it was asked for.
    Saved(Made, Edition),
    Exported(Made),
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
    done: impl FnOnce(Made) -> Outcome,
) -> Outcome {
    let ask = || pick_target(text, folder, &export.record.info.file_stem(), export.product.extension());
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

//! The system's file dialogs. They wait for the player, so they are called from a background task.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

use bevy::prelude::Resource;
use rfd::FileDialog;
use wuzi_text::Text;

/// A dialog that cannot be shown answers just like one that is cancelled, only sooner than any person.
const FASTEST_CANCEL: Duration = Duration::from_millis(250);

/// What every dialog is a copy of.
static TEMPLATE: OnceLock<FileDialog> = OnceLock::new();

/// Keeps all dialogs from now on in front of this window.
pub fn set_dialog_owner(window: &winit::window::Window) {
    TEMPLATE.get_or_init(|| FileDialog::new().set_parent(window));
}

/// `Ok(None)` if the player cancelled, and otherwise a sentence on what is wrong.
pub type Picked = Result<Option<PathBuf>, String>;

/// What the dialog for saving starts with.
#[derive(Clone, Debug, Default)]
pub struct TargetRequest {
    /// Replaces the system's own title.
    pub title: Option<String>,
    pub folder: Option<PathBuf>,
    pub stem: String,
    pub extension: &'static str,
}

/// Asks where a record is to be written. Tests answer in the player's place.
#[derive(Resource, Clone)]
pub struct SaveDialog(pub Arc<dyn Fn(&Text, &TargetRequest) -> Picked + Send + Sync>);

impl Default for SaveDialog {
    fn default() -> SaveDialog {
        SaveDialog(Arc::new(pick_target))
    }
}

/// The nearest folder of `file` that still exists, as a dialog cannot open in any other.
pub(super) fn nearest_folder(file: &Path) -> Option<&Path> {
    file.ancestors().skip(1).find(|folder| folder.is_dir())
}

fn ask(text: &Text, folder: Option<&Path>, show: impl FnOnce(FileDialog) -> Option<PathBuf>) -> Picked {
    let template = TEMPLATE.get().cloned().unwrap_or_default();
    let (asked, dialog) = (Instant::now(), folder.into_iter().fold(template, FileDialog::set_directory));
    match show(dialog) {
        None if asked.elapsed() < FASTEST_CANCEL => Err(text.get("file-no-dialog")),
        picked => Ok(picked),
    }
}

/// `kind` is the message key and the extensions of the files that are meant; any file can be chosen all the same.
pub fn pick_file(text: &Text, folder: Option<&Path>, kind: Option<(&str, &[&str])>) -> Picked {
    ask(text, folder, |dialog| {
        let filtered = |dialog: FileDialog, (key, extensions): (&str, &[&str])| {
            dialog.add_filter(text.get(key), extensions).add_filter(text.get("file-all"), &["*"])
        };
        kind.into_iter().fold(dialog, filtered).pick_file()
    })
}

/// The path ends in the request's extension, whatever was typed.
pub fn pick_target(text: &Text, TargetRequest { title, folder, stem, extension }: &TargetRequest) -> Picked {
    let named = |dialog: FileDialog| {
        let dialog = title.iter().fold(dialog, FileDialog::set_title);
        dialog.add_filter(extension.to_uppercase(), &[extension]).set_file_name(format!("{stem}.{extension}"))
    };
    let Some(typed) = ask(text, folder.as_deref(), |dialog| named(dialog).save_file())? else { return Ok(None) };
    if typed.extension().is_some_and(|given| given.eq_ignore_ascii_case(extension)) {
        return Ok(Some(typed));
    }
    // The dialog has asked about replacing only the name that was typed.
    let completed = typed.with_added_extension(extension);
    if completed.exists() {
        Err(text.with("file-exists", [("path", completed.display().to_string().into())]))
    } else {
        Ok(Some(completed))
    }
}

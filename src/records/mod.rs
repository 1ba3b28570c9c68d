//! Records: the one in the viewer, its files, and the saved games.

mod dialog;
mod export;
mod file_jobs;
mod library;
mod open_records;
mod operations;
mod outcomes;
mod progress;
mod recovery;
mod viewer;

use std::path::Path;

use bevy::prelude::*;
pub use dialog::{SaveDialog, TargetRequest, pick_file, pick_target, set_dialog_owner};
pub use export::{Export, paper_of};
pub use library::Library;
pub use open_records::OtherRecords;
pub use operations::{FileCommand, FileOperations, Opened};
pub use viewer::{Revision, Viewer};

use crate::schedule::Phase;

pub fn plugin(app: &mut App) {
    app.init_resource::<FileOperations>()
        .init_resource::<SaveDialog>()
        .init_resource::<Library>()
        .init_resource::<OtherRecords>()
        .add_message::<FileCommand>()
        .add_message::<Opened>();
    app.add_systems(Startup, recovery::restore);
    app.add_systems(Update, (outcomes::apply, operations::run_commands).chain().in_set(Phase::Referee));
    app.add_systems(
        Update,
        ((recovery::keep_up_others, recovery::keep_up).chain(), library::finish_tasks).in_set(Phase::Follow),
    );
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

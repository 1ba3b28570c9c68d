//! Records: the one in the viewer, its files, and the saved games.

mod chores;
mod desk;
mod dialog;
mod export;
mod library;
mod recovery;
mod viewer;

use bevy::prelude::*;
pub use desk::{Desk, FileOrder, Opened, Unsaved};
pub use dialog::{pick_file, pick_target};
pub use export::{Export, Product, Sheet};
pub use library::Library;
pub use viewer::{Edition, Tool, Viewer};

use crate::Phase;

pub fn plugin(app: &mut App) {
    app.init_resource::<Desk>().init_resource::<Library>().add_message::<FileOrder>().add_message::<Opened>();
    app.add_systems(Startup, recovery::restore);
    app.add_systems(Update, (desk::finish_errands, desk::take_orders).chain().in_set(Phase::Referee));
    app.add_systems(Update, (recovery::keep_up, library::finish_listing).in_set(Phase::Follow));
}

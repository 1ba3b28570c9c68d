//! The study desk's work in the background, and what it has found.

mod adding_lines;
mod analysis;
mod drills;
mod explorer;
mod merging;
mod outside;
mod search;

pub use adding_lines::AddingLines;
pub use analysis::DeskAnalysis;
use bevy::prelude::*;
pub use drills::Drills;
pub use explorer::Explorer;
pub use merging::Merging;

use crate::{schedule::Phase, storage::Storage};

pub fn plugin(app: &mut App) {
    let drills = Drills::load(&mut app.world_mut().resource_mut::<Storage>());
    app.insert_resource(drills).init_resource::<DeskAnalysis>().init_resource::<Explorer>().init_resource::<Merging>();
    app.init_resource::<AddingLines>().add_systems(Update, adding_lines::follow.in_set(Phase::Follow));
    app.add_systems(
        Update,
        (analysis::follow, explorer::follow, drills::follow, merging::follow).in_set(Phase::Follow),
    );
}

//! The coach's work in the background, and what it has found.

mod analysis;
mod practice;
mod review;

pub use analysis::Analysis;
use bevy::prelude::*;
pub use practice::Practice;
pub use review::Reviewer;

use crate::{schedule::Phase, storage::Storage};

pub fn plugin(app: &mut App) {
    let practice = Practice::load(&mut app.world_mut().resource_mut::<Storage>());
    app.insert_resource(practice).init_resource::<Analysis>().init_resource::<Reviewer>();
    app.add_systems(Update, (analysis::follow, review::follow, practice::follow).in_set(Phase::Follow));
}

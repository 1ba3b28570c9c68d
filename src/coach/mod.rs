//! The coach's work in the background, and what it has found.

mod analysis;
mod moments;
mod practice;
mod review;
mod rush;
mod spectating;

pub use analysis::Analysis;
use bevy::prelude::*;
pub use moments::MomentGuide;
pub use practice::Practice;
pub use review::Reviewer;
pub use spectating::Spectating;

use crate::{schedule::Phase, storage::Storage};

pub fn plugin(app: &mut App) {
    let practice = Practice::load(&mut app.world_mut().resource_mut::<Storage>());
    app.insert_resource(practice).init_resource::<Analysis>().init_resource::<Reviewer>();
    app.init_resource::<MomentGuide>().init_resource::<Spectating>();
    let (review, practice) = ((review::follow, moments::follow).chain(), (practice::follow, rush::follow).chain());
    app.add_systems(Update, (analysis::follow, review, practice, spectating::follow).in_set(Phase::Follow));
}

//! The player's rating on the ladder, tests of Classic profiles, and series of watched games.

mod profile_test;
mod rating;
mod series;

use bevy::prelude::*;
pub use profile_test::ProfileTest;
pub use rating::PlayerRating;
pub use series::Series;

use crate::{schedule::Phase, storage::Storage};

pub fn plugin(app: &mut App) {
    let mut storage = app.world_mut().resource_mut::<Storage>();
    let (rating, series) = (PlayerRating::load(&mut storage), Series::load(&mut storage));
    if let Some(series) = series {
        app.insert_resource(series);
    }
    app.insert_resource(rating);
    let systems = ((rating::keep_up, rating::rate_games).chain(), (series::begin, series::go_on).chain());
    app.add_systems(Update, systems.in_set(Phase::Follow));
}

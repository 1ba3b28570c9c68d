//! Whom there is to play: the ladder and the player's rating on it, Classic profiles, outside engines, and series.

mod rating;
mod roster;
mod series;
mod trial;

use bevy::prelude::*;
pub use rating::Standings;
pub use roster::{Contender, Roster};
pub use series::Series;
pub use trial::Trial;

use crate::{Phase, notices::Notices, settings::Words, storage::Storage};

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (roster, alerts) =
        Roster::load(world.resource::<Storage>().folders.settings.join("profiles"), world.resource::<Words>());
    world.resource_mut::<Notices>().alerts.extend(alerts);
    let mut storage = world.resource_mut::<Storage>();
    let (standings, series) = (Standings::load(&mut storage), Series::load(&mut storage));
    series.into_iter().for_each(|series| world.insert_resource(series));
    app.insert_resource(roster).insert_resource(standings);
    app.add_systems(Update, (rating::rate_games, (series::begin, series::go_on).chain()).in_set(Phase::Follow));
}

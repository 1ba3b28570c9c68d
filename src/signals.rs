//! Ctrl+C, `kill` and a closed terminal: the queued writes are finished, and the program ends without a question.

use std::time::Duration;

use bevy::prelude::*;

use crate::storage::Storage;

const TIME_TO_SAVE: Duration = Duration::from_secs(5);
/// What shells expect of an interrupted program.
const INTERRUPTED: i32 = 130;

/// No game is given up: each can be continued, as after a crash.
pub fn plugin(app: &mut App) {
    let queue = app.world().resource::<Storage>().write_queue();
    let end = move || {
        queue.flush_within(TIME_TO_SAVE);
        std::process::exit(INTERRUPTED);
    };
    ctrlc::set_handler(end).expect("nothing else handles signals");
}

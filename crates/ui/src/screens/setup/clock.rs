//! Choosing a time control.

use std::time::Duration;

use wuzi_view::choices::{INCREMENT_SECONDS, MAIN_SECONDS, MOVE_SECONDS, clock_options};

use egui::Ui;
use wuzi_table::TimeControl;

use crate::{
    ContextExt,
    widgets::{self, Assign, captioned},
};

pub fn duration_stepper(ui: &mut Ui, key: &str, time: &mut Duration, seconds: &[u64]) {
    let (text, steps): (_, Vec<Duration>) =
        (ui.localizer(), seconds.iter().copied().map(Duration::from_secs).collect());
    captioned(ui, text.get(key), |ui, name| widgets::steps(ui, name, &text.duration(*time), *time, &steps))
        .assign_to(time);
}

pub fn show(ui: &mut Ui, time: &mut TimeControl) {
    let options = clock_options(*time, &ui.localizer());
    widgets::list_choice(ui, "setup-clock", time, options);
    match time {
        TimeControl::SuddenDeath { main } => duration_stepper(ui, "setup-time", main, MAIN_SECONDS),
        TimeControl::Fischer { main, increment } => {
            duration_stepper(ui, "setup-time", main, MAIN_SECONDS);
            duration_stepper(ui, "setup-increment", increment, INCREMENT_SECONDS);
        }
        TimeControl::PerMove { limit } => duration_stepper(ui, "setup-time", limit, MOVE_SECONDS),
        _ => {}
    }
}

//! Choosing a time control.

use std::{mem::discriminant, time::Duration};

use egui::Ui;
use wuzi_table::TimeControl;

use crate::{
    ContextExt,
    widgets::{self, Assign, captioned},
};

const MAIN_SECONDS: &[u64] = &[30, 60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400, 7200];
const INCREMENT_SECONDS: &[u64] = &[1, 2, 3, 5, 10, 15, 20, 30, 60];
const MOVE_SECONDS: &[u64] = &[5, 10, 15, 20, 30, 45, 60, 120, 300];

pub fn duration_stepper(ui: &mut Ui, key: &str, time: &mut Duration, seconds: &[u64]) {
    let (text, steps): (_, Vec<Duration>) =
        (ui.localizer(), seconds.iter().copied().map(Duration::from_secs).collect());
    captioned(ui, text.get(key), |ui, name| widgets::steps(ui, name, &text.duration(*time), *time, &steps))
        .assign_to(time);
}

pub fn show(ui: &mut Ui, time: &mut TimeControl) {
    let (text, main, current) = (ui.localizer(), Duration::from_secs(600), *time);
    let kinds = [
        (TimeControl::Unlimited, "clock-none"),
        (TimeControl::SuddenDeath { main }, "clock-sudden-death"),
        (TimeControl::Fischer { main, increment: Duration::from_secs(5) }, "clock-fischer"),
        (TimeControl::PerMove { limit: Duration::from_secs(30) }, "clock-per-move"),
    ];
    let options = kinds
        .map(|(kind, key)| (if discriminant(&kind) == discriminant(&current) { current } else { kind }, text.get(key)));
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

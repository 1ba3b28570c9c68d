//! Choosing a time control.

use std::{mem::discriminant, time::Duration};

use bevy_egui::egui::Ui;
use wuzi_table::TimeControl;

use crate::{
    settings::Words,
    theme::widgets::{self, field},
};

/// In seconds.
const MAIN_TIMES: &[u64] = &[30, 60, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600, 5400, 7200];
const INCREMENTS: &[u64] = &[1, 2, 3, 5, 10, 15, 20, 30, 60];
const MOVE_TIMES: &[u64] = &[5, 10, 15, 20, 30, 45, 60, 120, 300];

/// `steps` are in seconds.
pub fn stepped(ui: &mut Ui, caption: &str, time: &mut Duration, steps: &[u64], words: &Words) {
    let steps: Vec<Duration> = steps.iter().map(|&seconds| Duration::from_secs(seconds)).collect();
    field(ui, words.get(caption), |ui| widgets::steps(ui, &words.duration(*time), time, &steps));
}

pub fn show(ui: &mut Ui, time: &mut TimeControl, words: &Words) {
    let main = Duration::from_secs(600);
    let kinds = [
        (TimeControl::Unlimited, "clock-none"),
        (TimeControl::SuddenDeath { main }, "clock-sudden-death"),
        (TimeControl::Fischer { main, increment: Duration::from_secs(5) }, "clock-fischer"),
        (TimeControl::PerMove { limit: Duration::from_secs(30) }, "clock-per-move"),
    ];
    let current = *time;
    let options = kinds.map(|(kind, key)| {
        (if discriminant(&kind) == discriminant(&current) { current } else { kind }, words.get(key))
    });
    *time = field(ui, words.get("setup-clock"), |ui| widgets::dropdown(ui, &current, options)).unwrap_or(current);
    match time {
        TimeControl::SuddenDeath { main } => stepped(ui, "setup-time", main, MAIN_TIMES, words),
        TimeControl::Fischer { main, increment } => {
            stepped(ui, "setup-time", main, MAIN_TIMES, words);
            stepped(ui, "setup-increment", increment, INCREMENTS, words);
        }
        TimeControl::PerMove { limit } => stepped(ui, "setup-time", limit, MOVE_TIMES, words),
        _ => {}
    }
}

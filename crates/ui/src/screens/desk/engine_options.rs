//! How much of the machine an analysis uses, and which engines do it.

use std::path::PathBuf;

use egui::{Align2, Rect, Ui};
use serde::{Deserialize, Serialize};

use super::EngineAction;
use crate::{
    ContextExt,
    screens::library::file_name,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Assign, Variant},
};

const THREADS: [u32; 12] = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];
const MEGABYTES: [u32; 11] = [16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384];
const LINES: [u32; 12] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EngineOptions {
    pub threads: u32,
    pub memory_mb: u32,
    pub lines: u32,
    /// The size limit of the file of results.
    pub database_mb: u32,
    /// One of the player's added engines, which analyses too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outside: Option<PathBuf>,
    /// Whether Wuzi analyses beside that engine.
    pub with_wuzi: bool,
}

impl Default for EngineOptions {
    fn default() -> EngineOptions {
        EngineOptions { threads: 1, memory_mb: 128, lines: 5, database_mb: 256, outside: None, with_wuzi: true }
    }
}

impl EngineOptions {
    /// These options within the range of their controls, and with no engine but one of those that were `added`.
    pub fn checked(&self, added: &[PathBuf]) -> EngineOptions {
        let within = |value: u32, steps: &[u32]| value.clamp(steps[0], steps[steps.len() - 1]);
        let outside = self.outside.clone().filter(|path| added.contains(path));
        EngineOptions {
            threads: within(self.threads, &THREADS),
            memory_mb: within(self.memory_mb, &MEGABYTES),
            lines: within(self.lines, &LINES),
            database_mb: within(self.database_mb, &MEGABYTES),
            with_wuzi: self.with_wuzi || outside.is_none(),
            outside,
        }
    }
}

/// A row with a name at its left. Returns the name, and the room for a control at its right.
fn named_row(ui: &mut Ui, key: &str) -> (String, Rect) {
    let ((_, row), name) = (widgets::row(ui, CONTROL_HEIGHT), ui.tr(key));
    let (left, right) = row.split_left_right_at_x(row.right() - 176.0);
    widgets::fitted(ui, left.with_max_x(left.right() - GAP), Align2::LEFT_CENTER, &name, Font::Body, ui.colors().text);
    (name, right)
}

fn stepper_row(ui: &mut Ui, key: &str, shown: String, value: &mut u32, steps: &[u32]) {
    let (name, right) = named_row(ui, key);
    widgets::steps(&mut widgets::area(ui, key, right), &name, &shown, *value, steps).assign_to(value);
}

pub fn show(ui: &mut Ui, options: &EngineOptions, engines: &[PathBuf]) -> Option<EngineAction> {
    let (text, mut edited) = (ui.localizer(), options.clone());
    let megabytes = |count: u32| text.with("desk-megabytes", [("count", count.into())]);
    stepper_row(ui, "desk-lines", options.lines.to_string(), &mut edited.lines, &LINES);
    stepper_row(ui, "desk-threads", options.threads.to_string(), &mut edited.threads, &THREADS);
    stepper_row(ui, "desk-memory", megabytes(options.memory_mb), &mut edited.memory_mb, &MEGABYTES);
    stepper_row(ui, "desk-database", megabytes(options.database_mb), &mut edited.database_mb, &MEGABYTES);

    let mut analysts = vec![((None, true), text.get("app-name"))];
    for path in engines {
        let name = file_name(path);
        analysts.push(((Some(path.clone()), true), text.with("desk-beside", [("name", name.as_str().into())])));
        analysts.push(((Some(path.clone()), false), name));
    }
    let mut analyst = (options.outside.clone(), options.with_wuzi);
    let (name, place) = named_row(ui, "desk-analyst");
    widgets::dropdown_at(ui, place, &name, &analyst, analysts).assign_to(&mut analyst);
    (edited.outside, edited.with_wuzi) = analyst;
    let adds = widgets::button(ui, text.get("desk-add-engine"), Variant::Plain);
    adds.then_some(EngineAction::AddEngine).or((edited != *options).then_some(EngineAction::SetOptions(edited)))
}

//! Who plays, and in which seat.

use bevy_egui::egui::Ui;
use wuzi_arena::Level;
use wuzi_rules::{Color, Opening, Task};

use crate::{
    choices::{Choices, Mode, Side},
    opponents::Contender,
    screens::contender_name,
    settings::Words,
    theme::{
        Type, colors,
        widgets::{self, Look, field},
    },
};

/// What the cross table has room for.
const MOST_ENTRANTS: usize = 8;
const SERIES_LENGTHS: &[usize] = &[1, 2, 4, 10, 20, 50, 100, 200, 500, 1000];

/// Whom the player can choose.
pub struct Offer {
    pub contenders: Vec<Contender>,
    /// The level that their rating suggests.
    pub suggested: Option<Level>,
}

fn entrant(ui: &mut Ui, caption: String, index: usize, choices: &mut Choices, offered: &Offer, words: &Words) {
    let label = |contender: &Contender| match contender_name(contender, words) {
        name if offered.suggested.map(Contender::Level).as_ref() == Some(contender) => {
            words.with("setup-suggested", [("name", name.into())])
        }
        name => name,
    };
    let options = offered.contenders.iter().map(|contender| (contender.clone(), label(contender)));
    if let Some(picked) = field(ui, caption, |ui| widgets::dropdown(ui, &choices.entrant(index), options)) {
        choices.set_entrant(index, picked);
    }
    if matches!(choices.entrant(index), Contender::Outside(_)) {
        widgets::text(ui, words.get("engine-assisted"), Type::Small, colors().muted);
    }
}

fn watched(ui: &mut Ui, choices: &mut Choices, offered: &Offer, words: &Words) {
    let count = choices.entrants.len().max(2);
    for index in 0..count {
        entrant(ui, words.with("player-numbered", [("number", (index + 1).into())]), index, choices, offered, words);
    }
    let buttons = [("series-add", count < MOST_ENTRANTS, true), ("series-remove", count > 2, false)];
    match widgets::buttons(ui, buttons.map(|(key, applies, adds)| (words.get(key), Look::plain_if(applies), adds))) {
        Some(true) => choices.set_entrant(count, choices.entrant(count - 1)),
        Some(false) => choices.entrants.truncate(count - 1),
        None => {}
    }
    let caption = words.get(if count > 2 { "series-games-each" } else { "series-length" });
    field(ui, caption, |ui| widgets::steps(ui, &choices.games.to_string(), &mut choices.games, SERIES_LENGTHS));
}

pub fn show(ui: &mut Ui, mode: Mode, choices: &mut Choices, offered: &Offer, words: &Words) {
    match mode {
        Mode::Friends => return,
        Mode::Watch => return watched(ui, choices, offered, words),
        Mode::Computer => entrant(ui, words.get("side-opponent"), 0, choices, offered, words),
        Mode::Lan => {}
    }
    // Where colours can be swapped, the seat says only who begins.
    let has_swap = Opening::new(choices.protocol).steps_left().iter().any(|step| matches!(step.task, Task::Choose(_)));
    let (caption, first, second) = if has_swap {
        ("setup-opener", words.get("player-you"), words.get("side-opponent"))
    } else {
        ("setup-side", words.color(Color::Black), words.color(Color::White))
    };
    let sides = [(Side::First, first), (Side::Second, second), (Side::Random, words.get("side-random"))];
    field(ui, words.get(caption), |ui| widgets::segments(ui, &mut choices.side, sides));
}

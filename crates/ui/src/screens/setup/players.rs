//! Who plays, and in which seat.

use egui::Ui;
use wuzi_view::{
    choices::{Choices, Contender, Mode, side_options},
    labels::contender_name,
};

use super::View;
use crate::{
    ContextExt,
    theme::GAP,
    widgets::{self, Assign, captioned},
};

/// The cross table has no room for more.
const MAX_ENTRANTS: usize = 8;
const SERIES_LENGTHS: &[usize] = &[1, 2, 4, 10, 20, 50, 100, 200, 500, 1000];

fn entrant(ui: &mut Ui, caption: String, index: usize, view: &View, choices: &mut Choices) {
    let text = ui.localizer();
    let label = |contender: &Contender| match contender_name(contender, &text) {
        name if view.suggested.map(Contender::Character).as_ref() == Some(contender) => {
            text.with("setup-suggested", [("name", name.into())])
        }
        name => name,
    };
    let options = view.contenders.iter().map(|contender| (contender.clone(), label(contender)));
    if let Some(picked) =
        captioned(ui, caption, |ui, name| widgets::dropdown(ui, name, &choices.entrant(index), options))
    {
        choices.set_entrant(index, picked);
    }
    if matches!(choices.entrant(index), Contender::External(_)) {
        widgets::hint(ui, text.get("engine-assisted"));
    }
}

fn watched(ui: &mut Ui, view: &View, choices: &mut Choices) {
    let (text, count) = (ui.localizer(), choices.entrants.len().max(2));
    for index in 0..count {
        entrant(ui, text.with("player-numbered", [("number", (index + 1).into())]), index, view, choices);
    }
    match widgets::plain_buttons(ui, [("series-add", count < MAX_ENTRANTS, true), ("series-remove", count > 2, false)])
    {
        Some(true) => choices.set_entrant(count, choices.entrant(count - 1)),
        Some(false) => choices.entrants.truncate(count - 1),
        None => {}
    }
    let (caption, games) = (text.get(if count > 2 { "series-games-each" } else { "series-length" }), choices.games);
    captioned(ui, caption, |ui, name| widgets::steps(ui, name, &games.to_string(), games, SERIES_LENGTHS))
        .assign_to(&mut choices.games);
}

pub fn show(ui: &mut Ui, view: &View, choices: &mut Choices) {
    let text = ui.localizer();
    match view.mode {
        Mode::Friends => return,
        Mode::Watch => return watched(ui, view, choices),
        Mode::Computer => entrant(ui, text.get("side-opponent"), 0, view, choices),
        Mode::Lan => {}
    }
    let (key, sides) = side_options(choices.protocol, &text);
    widgets::choice(ui, key, &mut choices.side, sides);
    if view.mode == Mode::Computer && !choices.strict {
        widgets::switch(ui, &text.get("setup-guided"), choices.guided).assign_to(&mut choices.guided);
        ui.add_space(-GAP);
        widgets::hint(ui, text.get("setup-guided-about"));
    }
}

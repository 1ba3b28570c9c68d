//! Opponents: the ladder with the player's rating, and beside it the Classic profiles and external engines.

mod ladder;

use std::{path::PathBuf, time::Duration};

use egui::{Align2, Ui, vec2};
use wuzi_arena::Rating;
use wuzi_view::{
    choices::{Contender, Mode},
    labels::contender_name,
};

use super::setup::duration_stepper;
use crate::{
    ContextExt, access,
    theme::{Font, GAP},
    widgets::{self, Variant},
};

const ENGINE_SECONDS: &[u64] = &[1, 2, 3, 5, 10, 15, 30, 60];

pub struct View<'a> {
    pub rating: &'a Rating,
    /// The names of the player's own Classic profiles.
    pub profiles: Vec<String>,
    pub engines: &'a [PathBuf],
    pub engine_time: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Play(Contender),
    Options(Mode),
    /// The default profile's name is empty.
    EditProfile(String),
    ImportProfile,
    AddEngine,
    RemoveEngine(PathBuf),
    EngineTime(Duration),
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let main = &mut widgets::area(ui, "ladder", ui.page().main);
    widgets::header(main, &main.tr("opponents-title"), &[], 320.0);
    let mut actions =
        Vec::from_iter(ladder::show(main, view.rating).map(|level| Action::Play(Contender::Level(level))));
    let corner = &mut widgets::area(ui, "modes", ui.page().header.with_min_x(ui.page().panel.left()));
    let modes = [("home-options", true, Mode::Computer), ("mode-friends", true, Mode::Friends)];
    actions.extend(widgets::plain_buttons(corner, modes).map(Action::Options));
    let ui = &mut widgets::panel(ui, "opponents");
    widgets::scroll_area(ui, ui.max_rect(), "others", |ui| others(ui, view, &mut actions));
    actions
}

/// A program's name, with one button of the caller's and one to play it.
fn entry(ui: &mut Ui, contender: Contender, key: &str, action: Action) -> Option<Action> {
    let ((id, row), name) = (widgets::card_row(ui, 48.0), contender_name(&contender, &ui.localizer()));
    let (words, buttons) = row.shrink(GAP).split_left_right_at_x(row.right() - 152.0);
    widgets::fitted(ui, words.shrink2(vec2(GAP, 0.0)), Align2::LEFT_CENTER, &name, Font::Body, ui.colors().text);
    let clicked = |index, key: &str, variant| {
        let response =
            widgets::button_at(ui, widgets::column(buttons, index, 2, 4.0), id.with(index), &ui.tr(key), variant);
        access::set(&response, |node| node.set_description(name.as_str()));
        response.clicked()
    };
    let (other, plays) = (clicked(0, key, Variant::Quiet), clicked(1, "opponents-play", Variant::Plain));
    other.then_some(action).or(plays.then_some(Action::Play(contender)))
}

fn others(ui: &mut Ui, view: &View, actions: &mut Vec<Action>) {
    let section = |ui: &mut Ui, key: &str| {
        ui.add_space(GAP);
        widgets::label(ui, ui.tr(key), Font::Strong, ui.colors().text);
        widgets::hint(ui, ui.tr(&format!("{key}-about")));
    };
    section(ui, "opponents-classic");
    for name in [String::new()].iter().chain(&view.profiles) {
        actions.extend(entry(ui, Contender::Classic(name.clone()), "viewer-edit", Action::EditProfile(name.clone())));
    }
    actions.extend(widgets::plain_buttons(ui, [("opponents-import", true, Action::ImportProfile)]));
    section(ui, "opponents-engines");
    for path in view.engines {
        actions.extend(entry(
            ui,
            Contender::External(path.clone()),
            "opponents-remove",
            Action::RemoveEngine(path.clone()),
        ));
    }
    actions.extend(widgets::plain_buttons(ui, [("opponents-add", true, Action::AddEngine)]));
    if !view.engines.is_empty() {
        let mut time = view.engine_time;
        duration_stepper(ui, "clock-per-move", &mut time, ENGINE_SECONDS);
        actions.extend((time != view.engine_time).then_some(Action::EngineTime(time)));
    }
}

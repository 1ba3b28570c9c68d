//! The Classic AI's profiles, and the outside engines.

use egui::{Align2, Ui, vec2};
use wuzi_view::{choices::Contender, labels::contender_name};

use super::{Action, View};
use crate::{
    ContextExt, access,
    screens::setup::duration_stepper,
    theme::{Font, GAP},
    widgets::{self, Variant},
};

const ENGINE_SECONDS: &[u64] = &[1, 2, 3, 5, 10, 15, 30, 60];

/// A program's name, with one button of the caller's and one to play it.
fn entry(ui: &mut Ui, contender: Contender, key: &str, action: Action) -> Option<Action> {
    let ((id, row), name) = (widgets::row(ui, 32.0), contender_name(&contender, &ui.localizer()));
    let (words, buttons) = row.split_left_right_at_x(row.right() - 132.0);
    widgets::fitted(
        ui,
        words.with_max_x(words.right() - GAP),
        Align2::LEFT_CENTER,
        &name,
        Font::Body,
        ui.colors().text,
    );
    let clicked = |index, key: &str, variant| {
        let place = widgets::column(buttons, index, 2, 4.0).expand2(vec2(0.0, 1.0));
        let response = widgets::button_at(ui, place, id.with(index), &ui.tr(key), variant);
        access::set(&response, |node| node.set_description(name.as_str()));
        response.clicked()
    };
    let (other, plays) = (clicked(0, key, Variant::Quiet), clicked(1, "opponents-play", Variant::Plain));
    other.then_some(action).or(plays.then_some(Action::Play(contender)))
}

fn heading(ui: &mut Ui, key: &str) {
    widgets::label(ui, ui.tr(key), Font::Title, ui.colors().text);
    widgets::label(ui, ui.tr(&format!("{key}-about")), Font::Note, ui.colors().muted);
    ui.add_space(GAP);
}

pub fn profiles(ui: &mut Ui, view: &View) -> Vec<Action> {
    heading(ui, "opponents-classic");
    let mut actions = Vec::new();
    for name in [String::new()].iter().chain(&view.profiles) {
        actions.extend(entry(ui, Contender::Classic(name.clone()), "viewer-edit", Action::EditProfile(name.clone())));
    }
    actions.extend(widgets::plain_buttons(ui, [("opponents-import", true, Action::ImportProfile)]));
    actions
}

pub fn engines(ui: &mut Ui, view: &View) -> Vec<Action> {
    heading(ui, "opponents-engines");
    let mut actions = Vec::new();
    for path in view.engines {
        let remove = Action::RemoveEngine(path.clone());
        actions.extend(entry(ui, Contender::External(path.clone()), "opponents-remove", remove));
    }
    actions.extend(widgets::plain_buttons(ui, [("opponents-add", true, Action::AddEngine)]));
    if !view.engines.is_empty() {
        let mut time = view.engine_time;
        duration_stepper(ui, "clock-per-move", &mut time, ENGINE_SECONDS);
        actions.extend((time != view.engine_time).then_some(Action::EngineTime(time)));
    }
    actions
}

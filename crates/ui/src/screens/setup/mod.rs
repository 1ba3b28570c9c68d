//! The choices before a game. The common ones are in view, and the rest are folded away.

mod clock;
mod more;
mod players;

use egui::{Align, Align2, Id, Ui, vec2};
use wuzi_arena::Character;
use wuzi_rules::{Protocol, Rule};
use wuzi_view::{
    board::BoardView,
    choices::{Choices, Contender, Mode, PRESETS},
    lobby::Purpose,
};

pub(super) use self::{clock::duration_stepper, more::board_size};
use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Icon, Variant, captioned},
};

pub struct View<'a> {
    pub mode: Mode,
    pub choices: &'a Choices,
    /// In a lobby: what the rules are for.
    pub purpose: Option<Purpose>,
    pub contenders: Vec<Contender>,
    /// The opponent that the player's rating suggests.
    pub suggested: Option<Character>,
    /// The label of the button that goes on with this mode's unfinished game, if there is one.
    pub unfinished: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Choose(Choices),
    Start,
    Continue,
}

/// The empty board, or the chosen opening.
pub fn board(view: &View) -> BoardView {
    let setup = view.choices.setup();
    BoardView::alternating(setup.size, &setup.stones)
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let text = ui.localizer();
    let (title, start) = match view.purpose {
        None => (text.get(&format!("mode-{}", view.mode.name())), "setup-start"),
        Some(Purpose::Open) => (text.get("lan-open-table"), "lan-open-table"),
        Some(Purpose::Challenge(_)) => (text.get("lan-challenge"), "lan-challenge"),
        Some(Purpose::Arrange) => (text.get("club-arrange-title"), "setup-start"),
        Some(Purpose::Tournament) => (text.get("club-tournament"), "club-create"),
        Some(_) => (text.get("lan-rules-for-all"), "settings-done"),
    };
    let ui = &mut widgets::panel(ui, "setup");
    widgets::header(ui, &title, &[], 0.0);
    let footer = CONTROL_HEIGHT + GAP + if view.unfinished.is_some() { CONTROL_HEIGHT + 4.0 * GAP } else { 0.0 };
    let (_, room) = widgets::row(ui, ui.available_height() - footer);
    let (mut choices, mut is_unfolded) = (view.choices.clone(), widgets::recall(ui, "unfolded"));
    widgets::scroll_area(ui, room, view.mode.name(), |ui| {
        game(ui, &mut choices, &mut is_unfolded);
        if !matches!(view.purpose, Some(Purpose::FixRules | Purpose::Arrange | Purpose::Tournament)) {
            players::show(ui, view, &mut choices);
        }
        fold(ui, &mut is_unfolded);
        if is_unfolded {
            more::show(ui, view.mode, &mut choices);
        }
    });
    widgets::remember(ui, "unfolded", is_unfolded);

    let mut actions = Vec::from_iter((choices != *view.choices).then_some(Action::Choose(choices)));
    if let Some(label) = &view.unfinished {
        let (_, row) = widgets::row(ui, 2.0 * GAP);
        widgets::fitted(ui, row, Align2::CENTER_CENTER, &text.get("setup-replaces"), Font::Small, ui.colors().muted);
        actions.extend(widgets::button(ui, label.clone(), Variant::Plain).then_some(Action::Continue));
    }
    actions.extend(widgets::button(ui, text.get(start), Variant::Primary).then_some(Action::Start));
    actions
}

fn fold(ui: &mut Ui, is_unfolded: &mut bool) {
    let ((_, row), name) = (widgets::row(ui, CONTROL_HEIGHT), ui.tr("setup-more"));
    let (response, ink) = widgets::surface(ui, row, Id::new("more options"), &name, Variant::Quiet);
    access::set(&response, |node| node.set_expanded(*is_unfolded));
    let label = widgets::paint_fitted(
        ui,
        row.shrink2(vec2(12.0, 0.0)),
        Align2::LEFT_CENTER,
        &name,
        Font::Body,
        ui.colors().text,
    );
    widgets::icon(
        ui,
        label.right_center() + vec2(2.0 * GAP, 0.0),
        if *is_unfolded { Icon::ChevronUp } else { Icon::ChevronDown },
        16.0,
        ink,
    );
    *is_unfolded ^= response.clicked();
    // What unfolds may lie below the edge of a small window.
    if response.clicked() && *is_unfolded {
        response.scroll_to_me(Some(Align::TOP));
    }
}

fn game(ui: &mut Ui, choices: &mut Choices, is_unfolded: &mut bool) {
    let text = ui.localizer();
    let presets =
        PRESETS.iter().map(|preset| (Some(preset), text.get(preset.key))).chain([(None, text.get("preset-custom"))]);
    match captioned(ui, text.get("setup-preset"), |ui, name| widgets::dropdown(ui, name, &choices.preset(), presets)) {
        Some(Some(preset)) => choices.adopt(preset),
        Some(None) => *is_unfolded = true,
        None => {}
    }
    if choices.protocol != Protocol::Free {
        widgets::hint(ui, text.about_protocol(choices.protocol));
    }
    widgets::choice(ui, "setup-rule", &mut choices.rule, Rule::ALL.iter().map(|&rule| (rule, text.rule(rule))));
    widgets::hint(ui, text.about_rule(choices.rule));
}

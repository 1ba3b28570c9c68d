//! The choices before a game. The common ones are in view, and the rest are folded away.

mod clock;
mod more;
mod players;

use bevy::prelude::{Local, MessageWriter, NextState, Res, ResMut, Result, State};
use bevy_egui::{
    EguiContexts,
    egui::{Align, Align2, Ui, vec2},
};
use wuzi_rules::{Protocol, Rule};

pub(super) use self::{clock::stepped, more::board_size};
use super::{Dialog, Screen, area_of, header_with_back};
use crate::{
    board::Layout,
    choices::{Choices, Mode, PRESETS},
    lan::{Lan, Purpose},
    opponents::{Roster, Standings},
    session::{Begin, SavedGames},
    settings::{Settings, Words},
    theme::{
        CONTROL_HEIGHT, GAP, Theme, Type, colors,
        widgets::{self, Look, field},
    },
};

pub fn show(
    mut contexts: EguiContexts,
    (layout, theme, words, dialog): (Res<Layout>, Res<Theme>, Res<Words>, Res<Dialog>),
    (screen, saved): (Res<State<Screen>>, Res<SavedGames>),
    mut settings: ResMut<Settings>,
    mut begin: MessageWriter<Begin>,
    mut next: ResMut<NextState<Screen>>,
    (lan, roster, standings): (Option<Res<Lan>>, Res<Roster>, Res<Standings>),
    mut is_unfolded: Local<bool>,
) -> Result {
    let &Screen::Setup(mode) = screen.get() else { return Ok(()) };
    let context = contexts.ctx_mut()?;
    let ui = &mut area_of(context, "setup", layout.panel);
    let purpose = lan.map(|lan| lan.purpose);
    let (title, start) = match purpose {
        None => (words.get(&format!("mode-{}", mode.name())), "setup-start"),
        Some(Purpose::Open) => (words.get("lan-open-table"), "lan-open-table"),
        Some(Purpose::Challenge(_)) => (words.get("lan-challenge"), "lan-challenge"),
        Some(_) => (words.get("lan-rules-for-all"), "settings-done"),
    };
    if header_with_back(ui, &title, &[], &dialog, &words) {
        next.set(if mode == Mode::Lan { Screen::Lobby } else { Screen::Home });
    }

    let replaces = saved.unfinished(mode).is_some() && mode != Mode::Watch;
    let footer = CONTROL_HEIGHT + 2.0 * GAP + if replaces { 3.0 * GAP } else { 0.0 };
    let suggested =
        (mode == Mode::Computer && !standings.rating.games().is_empty()).then(|| standings.rating.suggested_level());
    let offer = players::Offer { contenders: roster.contenders(&settings.engines), suggested };
    let choices = settings.choices_mut(mode);
    let room = ui.available_rect_before_wrap();
    widgets::scrolling(ui, room.with_max_y(room.bottom() - footer), mode.name(), |ui| {
        game(ui, choices, &words, &mut is_unfolded);
        if !matches!(purpose, Some(Purpose::FixRules)) {
            players::show(ui, mode, choices, &offer, &words);
        }
        if fold(ui, &words, &mut is_unfolded) {
            more::show(ui, mode, choices, &words, &theme);
        }
    });

    ui.add_space(ui.available_height() - footer + 2.0 * GAP);
    if replaces {
        let (_, row) = widgets::strip(ui, 2.0 * GAP);
        widgets::fitted(ui, row, Align2::CENTER_CENTER, &words.get("setup-replaces"), Type::Small, colors().muted);
    }
    if widgets::button(ui, words.get(start), Look::Primary) {
        begin.write(Begin::New(mode));
    }
    Ok(())
}

fn fold(ui: &mut Ui, words: &Words, is_unfolded: &mut bool) -> bool {
    let (id, row) = widgets::strip(ui, CONTROL_HEIGHT);
    let (response, _) = widgets::surface(ui, row, id, Look::Quiet);
    let label = widgets::fitted(
        ui,
        row.shrink2(vec2(12.0, 0.0)),
        Align2::LEFT_CENTER,
        &words.get("setup-more"),
        Type::Body,
        colors().text,
    );
    widgets::chevron(ui, label.right_center() + vec2(2.0 * GAP, 1.0), !*is_unfolded);
    *is_unfolded ^= response.clicked();
    // What unfolds may lie below the edge of a small window.
    if response.clicked() && *is_unfolded {
        response.scroll_to_me(Some(Align::TOP));
    }
    *is_unfolded
}

fn game(ui: &mut Ui, choices: &mut Choices, words: &Words, is_unfolded: &mut bool) {
    let presets =
        PRESETS.iter().map(|preset| (Some(preset), words.get(preset.key))).chain([(None, words.get("preset-custom"))]);
    match field(ui, words.get("setup-preset"), |ui| widgets::dropdown(ui, &choices.preset(), presets)) {
        Some(Some(preset)) => choices.adopt(preset),
        Some(None) => *is_unfolded = true,
        None => {}
    }
    if choices.protocol != Protocol::Free {
        widgets::text(ui, words.about_protocol(choices.protocol), Type::Small, colors().muted);
    }
    let rules = Rule::ALL.iter().map(|&rule| (rule, words.rule(rule)));
    field(ui, words.get("setup-rule"), |ui| widgets::segments(ui, &mut choices.rule, rules));
    widgets::text(ui, words.about_rule(choices.rule), Type::Small, colors().muted);
}

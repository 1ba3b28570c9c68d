//! The folded options.

use bevy_egui::egui::Ui;
use wuzi_rules::{NamedOpening, Protocol, Rule, Size};
use wuzi_table::{FoulPolicy, Setup};

use crate::{
    choices::{Choices, Mode, Start},
    screens::opening_title,
    settings::Words,
    theme::{
        self, Theme, Type, colors,
        widgets::{self, field},
    },
};

pub fn show(ui: &mut Ui, mode: Mode, choices: &mut Choices, words: &Words, theme: &Theme) {
    protocol(ui, &mut choices.protocol, words);

    let named = NamedOpening::all().map(|opening| (Start::Named(opening), opening_title(opening, words, theme)));
    let starts = [(Start::Empty, words.get("from-empty")), (Start::Balanced, words.get("from-balanced"))]
        .into_iter()
        .chain(named);
    let starts = starts.filter(|(start, _)| start.suits(choices.protocol));
    if let Some(start) = field(ui, words.get("setup-from"), |ui| widgets::dropdown(ui, &choices.start(), starts)) {
        choices.start = start;
    }

    if choices.rule == Rule::Renju {
        let policies = [FoulPolicy::Blocked, FoulPolicy::Loses, FoulPolicy::Claimed]
            .map(|policy| (policy, words.foul_policy(policy)));
        field(ui, words.get("setup-fouls"), |ui| widgets::segments(ui, &mut choices.fouls, policies));
        widgets::text(ui, words.about_foul_policy(choices.fouls), Type::Small, colors().muted);
    } else {
        choices.size = board_size(ui, choices.size, words).unwrap_or(choices.size);
    }

    super::clock::show(ui, &mut choices.time, words);
    if matches!(mode, Mode::Computer | Mode::Watch) {
        widgets::switch(ui, &mut choices.computer_resigns, &words.get("setup-resigns"));
    }
    if mode != Mode::Watch {
        widgets::switch(ui, &mut choices.strict, &words.get("setup-strict"));
        ui.add_space(-theme::GAP);
        widgets::text(ui, words.get("setup-strict-about"), Type::Small, colors().muted);
    }
}

/// Gives the size that it is changed to.
pub fn board_size(ui: &mut Ui, size: Size, words: &Words) -> Option<Size> {
    let side = size.width();
    let allows = |change| Setup::SIDES.contains(&(side + change));
    let change = field(ui, words.get("setup-size"), |ui| {
        widgets::stepper(ui, &format!("{side} × {side}"), allows(-1), allows(1))
    });
    Size::square(side + change?).ok()
}

fn protocol(ui: &mut Ui, protocol: &mut Protocol, words: &Words) {
    // The traditional opening is one entry, whatever its switches.
    let mut families = Protocol::ALL.to_vec();
    families.dedup_by_key(|protocol| protocol.family());
    let current = families.iter().copied().find(|family| family.family() == protocol.family()).unwrap_or(*protocol);
    let options = families.into_iter().map(|family| (family, words.protocol(family)));
    if let Some(picked) = field(ui, words.get("setup-protocol"), |ui| widgets::dropdown(ui, &current, options)) {
        *protocol = picked;
    }
    if let Protocol::Traditional { swap, fifths } = protocol {
        widgets::switch(ui, swap, &words.get("setup-swap"));
        widgets::switch(ui, fifths, &words.get("setup-fifths"));
    }
}

//! The folded options.

use egui::Ui;
use wuzi_rules::{NamedOpening, Protocol, Rule, Size};
use wuzi_table::Setup;
use wuzi_view::{
    choices::{Choices, FOUL_POLICIES, Mode, Start, protocol_options},
    labels::opening_title,
};

use crate::{
    ContextExt,
    theme::GAP,
    widgets::{self, Assign, captioned},
};

pub fn show(ui: &mut Ui, mode: Mode, choices: &mut Choices) {
    let (text, has_chinese) = (ui.localizer(), ui.environment().has_chinese_font);
    protocol(ui, &mut choices.protocol);

    let named = NamedOpening::all().map(|opening| (Start::Named(opening), opening_title(opening, &text, has_chinese)));
    let starts =
        [(Start::Empty, text.get("from-empty")), (Start::Balanced, text.get("from-balanced"))].into_iter().chain(named);
    let starts = starts.filter(|(start, _)| start.suits(choices.protocol));
    captioned(ui, text.get("setup-from"), |ui, name| widgets::dropdown(ui, name, &choices.start(), starts))
        .assign_to(&mut choices.start);

    if choices.rule == Rule::Renju {
        widgets::choice(
            ui,
            "setup-fouls",
            &mut choices.fouls,
            FOUL_POLICIES.map(|policy| (policy, text.foul_policy(policy))),
        );
        widgets::hint(ui, text.about_foul_policy(choices.fouls));
    } else {
        board_size(ui, choices.size).assign_to(&mut choices.size);
    }

    super::clock::show(ui, &mut choices.time);
    if matches!(mode, Mode::Computer | Mode::Watch) {
        widgets::switch(ui, &text.get("setup-resigns"), choices.computer_resigns)
            .assign_to(&mut choices.computer_resigns);
    }
    if mode != Mode::Watch {
        widgets::switch(ui, &text.get("setup-strict"), choices.strict).assign_to(&mut choices.strict);
        ui.add_space(-GAP);
        widgets::hint(ui, text.get("setup-strict-about"));
    }
}

/// Returns the size that it is changed to.
pub fn board_size(ui: &mut Ui, size: Size) -> Option<Size> {
    let side = size.width();
    let steps = [side - 1, side + 1].map(|side| Size::square(side).ok().filter(|_| Setup::SIDES.contains(&side)));
    captioned(ui, ui.tr("setup-size"), |ui, name| widgets::stepper(ui, name, &format!("{side} × {side}"), steps))
}

fn protocol(ui: &mut Ui, protocol: &mut Protocol) {
    let text = ui.localizer();
    let options = protocol_options(*protocol, &text);
    widgets::list_choice(ui, "setup-protocol", protocol, options);
    if let Protocol::Traditional { swap, fifths } = protocol {
        widgets::switch(ui, &text.get("setup-swap"), *swap).assign_to(swap);
        widgets::switch(ui, &text.get("setup-fifths"), *fifths).assign_to(fifths);
    }
}

//! The settings dialog.

use egui::Ui;
use wuzi_text::Language;

use super::dialogs::modal;
use crate::{
    Appearance, ContextExt,
    theme::{BoardStyle, GAP, Shade},
    widgets::{self, Assign, Variant, captioned},
};

const SCALES: &[u16] = &[80, 90, 100, 110, 125, 150, 175, 200];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct View {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub appearance: Appearance,
    pub scale_percent: u16,
    pub volume_percent: u8,
    pub move_numbers: bool,
    pub confirm_moves: bool,
    pub reactions: bool,
    pub full_screen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Change(View),
    Close,
}

fn appearance(ui: &mut Ui, edited: &mut View) {
    let (text, has_chinese) = (ui.localizer(), ui.environment().has_chinese_font);
    let readable = Language::ALL.iter().filter(|&&language| has_chinese || !language.needs_system_font());
    let named = readable.map(|&language| (Some(language), language.own_name().to_owned()));
    let languages = [(None, text.get("language-system"))].into_iter().chain(named);
    widgets::list_choice(ui, "settings-language", &mut edited.language, languages);
    let shades = [(Shade::Dark, "settings-dark"), (Shade::Light, "settings-light")];
    widgets::choice(
        ui,
        "settings-theme",
        &mut edited.appearance.shade,
        shades.map(|(shade, key)| (shade, text.get(key))),
    );
    let boards = [
        (BoardStyle::Maple, "settings-maple"),
        (BoardStyle::Cherry, "settings-cherry"),
        (BoardStyle::Contrast, "settings-contrast"),
    ];
    widgets::choice(ui, "setup-size", &mut edited.appearance.board, boards.map(|(board, key)| (board, text.get(key))));
    let scale = edited.scale_percent;
    captioned(ui, text.get("settings-scale"), |ui, name| widgets::steps(ui, name, &format!("{scale}%"), scale, SCALES))
        .assign_to(&mut edited.scale_percent);
}

fn behaviour(ui: &mut Ui, edited: &mut View) {
    let (text, volume) = (ui.localizer(), edited.volume_percent);
    let tenths = captioned(ui, text.with("settings-volume", [("percent", volume.into())]), |ui, name| {
        let (_, rect) = widgets::row(ui, 5.0 * GAP);
        widgets::slider(ui, rect, name, usize::from(volume / 10), 10)
    });
    tenths.map(|tenths| 10 * tenths as u8).assign_to(&mut edited.volume_percent);
    ui.add_space(GAP);
    let switches = [
        (&mut edited.appearance.coordinates, "settings-coordinates"),
        (&mut edited.move_numbers, "settings-numbers"),
        (&mut edited.confirm_moves, "settings-confirm"),
        (&mut edited.reactions, "settings-reactions"),
        (&mut edited.appearance.reduced_motion, "settings-motion"),
        (&mut edited.full_screen, "settings-full-screen"),
    ];
    for (value, key) in switches {
        widgets::switch(ui, &text.get(key), *value).assign_to(value);
    }
}

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    modal(ui, &ui.tr("home-settings"), 680.0, Action::Close, |ui| {
        let mut edited = *view;
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0 * GAP;
            ui.columns(2, |columns| {
                appearance(&mut columns[0], &mut edited);
                behaviour(&mut columns[1], &mut edited);
            });
        });
        if !ui.environment().has_chinese_font {
            widgets::hint(ui, ui.tr("language-no-font"));
        }
        ui.add_space(GAP);
        let is_done = widgets::button(ui, ui.tr("settings-done"), Variant::Primary);
        is_done.then_some(Action::Close).or((edited != *view).then_some(Action::Change(edited)))
    })
}

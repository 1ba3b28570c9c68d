//! The settings dialog.

use bevy_egui::egui::{Context, Ui};
use wuzi_text::Language;

use super::dialogs::wide_modal;
use crate::{
    settings::{Settings, Words},
    theme::{
        BoardStyle, GAP, Shade, Theme, Type, colors, controls,
        widgets::{self, Look, field},
    },
};

const SCALES: &[u16] = &[80, 90, 100, 110, 125, 150, 175, 200];

fn appearance(ui: &mut Ui, words: &Words, theme: &Theme, settings: &mut Settings) {
    let readable = Language::ALL.iter().filter(|&&language| theme.has_chinese || language != Language::Chinese);
    let named =
        readable.map(|&language| (Some(language), words.get(&format!("language-{}", language.tag().to_lowercase()))));
    let languages = [(None, words.get("language-system"))].into_iter().chain(named);
    field(ui, words.get("settings-language"), |ui| widgets::segments(ui, &mut settings.language, languages));
    let shades = [(Shade::Dark, "settings-dark"), (Shade::Light, "settings-light")];
    field(ui, words.get("settings-theme"), |ui| {
        widgets::segments(ui, &mut settings.shade, shades.map(|(shade, key)| (shade, words.get(key))))
    });
    let boards = [
        (BoardStyle::Maple, "settings-maple"),
        (BoardStyle::Cherry, "settings-cherry"),
        (BoardStyle::Contrast, "settings-contrast"),
    ];
    field(ui, words.get("setup-size"), |ui| {
        widgets::segments(ui, &mut settings.board, boards.map(|(board, key)| (board, words.get(key))))
    });
    let scale = format!("{}%", settings.scale_percent);
    field(ui, words.get("settings-scale"), |ui| widgets::steps(ui, &scale, &mut settings.scale_percent, SCALES));
}

fn behaviour(ui: &mut Ui, words: &Words, settings: &mut Settings) {
    let volume = if settings.sound { settings.volume_percent.min(100) } else { 0 };
    let (_, rect) =
        field(ui, words.with("settings-volume", [("percent", volume.into())]), |ui| widgets::strip(ui, 5.0 * GAP));
    if let Some(tenths) = controls::slider(ui, rect, "volume", usize::from(volume / 10), 10) {
        (settings.sound, settings.volume_percent) = (tenths > 0, 10 * tenths as u8);
    }
    ui.add_space(GAP);
    let switches = [
        (&mut settings.coordinates, "settings-coordinates"),
        (&mut settings.move_numbers, "settings-numbers"),
        (&mut settings.confirm_moves, "settings-confirm"),
        (&mut settings.reduced_motion, "settings-motion"),
        (&mut settings.full_screen, "settings-full-screen"),
    ];
    switches.into_iter().for_each(|(value, key)| widgets::switch(ui, value, &words.get(key)));
}

/// Whether the player is done with them.
pub fn show(context: &Context, words: &Words, theme: &Theme, settings: &mut Settings) -> bool {
    let mut is_done = false;
    let dismissed = wide_modal(context, "settings", words.get("home-settings"), 680.0, |ui| {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0 * GAP;
            ui.columns(2, |columns| {
                appearance(&mut columns[0], words, theme, settings);
                behaviour(&mut columns[1], words, settings);
            });
        });
        if !theme.has_chinese {
            widgets::text(ui, words.get("language-no-font"), Type::Small, colors().muted);
        }
        ui.add_space(GAP);
        is_done = widgets::button(ui, words.get("settings-done"), Look::Primary);
    });
    is_done || dismissed
}

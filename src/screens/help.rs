//! The help dialog: the rules, the keys, and what Wuzi is made of.

use bevy_egui::egui::{Align2, Context, Rect, Stroke, Ui, Vec2};
use wuzi_rules::{Color, Protocol, Rule, Size, parse_moves};

use super::dialogs::wide_modal;
use crate::{
    settings::Words,
    theme::{
        self, GAP, Type, colors, pictures,
        widgets::{self, Look},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Rules,
    Keys,
    About,
}

/// Black's stones on a small board, where the centre is forbidden.
const FOULS: [(&str, &str); 3] = [
    ("foul-double-three", "b4 c4 d5 d6"),
    ("foul-double-four", "a4 b4 c4 d5 d6 d7"),
    ("foul-overline", "a4 b4 c4 e4 f4"),
];

const KEYS: [(&str, &[(&str, &str)]); 3] = [
    (
        "help-anywhere",
        &[
            ("F1", "home-help"),
            ("F11", "settings-full-screen"),
            ("Tab, Enter, Esc", "keys-buttons"),
            ("Ctrl+N, Ctrl+O", "keys-new-open"),
            ("Ctrl+C, Ctrl+V", "keys-clipboard"),
        ],
    ),
    (
        "help-playing",
        &[
            ("H 8 Enter", "keys-typed"),
            ("← ↑ → ↓, Enter", "keys-cursor"),
            ("Ctrl+Z", "game-take-back"),
            ("?", "game-hint"),
            ("#", "settings-numbers"),
            ("Ctrl+P", "game-pause"),
            ("Home, PgUp, PgDn, End", "keys-look-back"),
        ],
    ),
    (
        "viewer-title",
        &[
            ("← →, Home, End", "keys-step"),
            ("↑ ↓", "keys-variation"),
            ("Space", "viewer-autoplay"),
            ("Delete", "keys-delete"),
            ("Ctrl+Z, Ctrl+Y", "keys-undo"),
            ("Ctrl+S, Ctrl+E, Ctrl+P", "keys-file"),
        ],
    ),
];

fn section(ui: &mut Ui, title: String, body: String) {
    ui.add_space(GAP / 2.0);
    widgets::text(ui, title, Type::Strong, colors().text);
    ui.add_space(-GAP / 2.0);
    widgets::text(ui, body, Type::Note, colors().muted);
}

fn fouls(ui: &mut Ui, words: &Words) {
    let (_, row) = widgets::strip(ui, 140.0);
    let Ok(size) = Size::square(7) else { return };
    for (index, (key, stones)) in FOULS.into_iter().enumerate() {
        let cell = widgets::column(row, index, FOULS.len(), GAP);
        let picture: Rect = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(116.0), cell);
        let stones = parse_moves(stones).unwrap_or_default().into_iter().map(|point| (point, Color::Black));
        let (place, radius) = pictures::miniature(ui, picture, size, stones);
        ui.painter().circle_stroke(place(size.center()), radius - 1.0, Stroke::new(3.0, theme::DANGER));
        widgets::fitted(ui, cell, Align2::CENTER_BOTTOM, &words.get(key), Type::Small, colors().muted);
    }
}

fn rules(ui: &mut Ui, words: &Words) {
    section(ui, words.get("help-aim"), words.get("help-aim-about"));
    Rule::ALL.iter().for_each(|&rule| section(ui, words.rule(rule), words.about_rule(rule)));
    fouls(ui, words);
    widgets::text(ui, words.get("help-fouls-about"), Type::Note, colors().muted);
    section(ui, words.get("help-openings"), words.get("help-openings-about"));
    let mut families = Protocol::ALL[1..].to_vec();
    families.dedup_by_key(|protocol| protocol.family());
    families.into_iter().for_each(|protocol| section(ui, words.protocol(protocol), words.about_protocol(protocol)));
}

fn keys(ui: &mut Ui, words: &Words) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (title, keys) in KEYS {
        let (_, row) = widgets::strip(ui, 36.0);
        widgets::fitted(ui, row, Align2::LEFT_CENTER, &words.get(title), Type::Strong, colors().text);
        for (key, meaning) in keys {
            let (_, row) = widgets::strip(ui, 26.0);
            let (left, right) = row.split_left_right_at_x(row.left() + 200.0);
            let key = if cfg!(target_os = "macos") { key.replace("Ctrl+", "⌘") } else { (*key).into() };
            widgets::fitted(ui, left, Align2::LEFT_CENTER, &key, Type::Note, colors().text);
            widgets::fitted(ui, right, Align2::LEFT_CENTER, &words.get(meaning), Type::Note, colors().muted);
        }
    }
}

fn about(ui: &mut Ui, words: &Words) {
    section(ui, format!("{} {}", words.get("app-name"), env!("CARGO_PKG_VERSION")), words.get("about-wuzi"));
    section(ui, words.get("about-licences"), words.get("about-licences-about"));
    widgets::text(
        ui,
        include_str!("../../LICENSE-MIT")
            .split("\n\n")
            .map(|part| part.replace('\n', " "))
            .collect::<Vec<_>>()
            .join("\n\n"),
        Type::Small,
        colors().muted,
    );
}

/// Whether the player is done with it.
pub fn show(context: &Context, words: &Words, page: &mut Page) -> bool {
    let mut is_done = false;
    let dismissed = wide_modal(context, "help", words.get("home-help"), 600.0, |ui| {
        let pages = [(Page::Rules, "help-rules"), (Page::Keys, "help-keys"), (Page::About, "help-about")];
        widgets::segments(ui, page, pages.map(|(page, key)| (page, words.get(key))));
        let (_, room) = widgets::strip(ui, (context.content_rect().height() - 240.0).min(560.0));
        widgets::scrolling(ui, room, &format!("{page:?}"), |ui| match page {
            Page::Rules => rules(ui, words),
            Page::Keys => keys(ui, words),
            Page::About => about(ui, words),
        });
        is_done = widgets::button(ui, words.get("settings-done"), Look::Primary);
    });
    is_done || dismissed
}

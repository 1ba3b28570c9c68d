//! The help dialog: the rules, the keys, and what Wuzi is made of.

use egui::{Align2, Rect, Stroke, Ui, Vec2};
use wuzi_rules::{Color, Protocol, Rule, Size, parse_moves};
use wuzi_text::Text;

use super::dialogs::modal;
use crate::{
    ContextExt,
    theme::{self, Font, GAP},
    widgets::{self, Miniature, Variant},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Show(Page),
    Close,
}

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
            ("Ctrl+N, Ctrl+O, Ctrl+Q", "keys-new-open"),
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
            ("Shift+← ↑ → ↓, Enter", "keys-cursor"),
            ("Space", "viewer-autoplay"),
            ("Delete", "keys-delete"),
            ("Ctrl+Z, Ctrl+Y", "keys-undo"),
            ("Ctrl+S, Ctrl+E, Ctrl+P", "keys-file"),
        ],
    ),
];

fn on_a_mac(keys: &str) -> String {
    let names = [
        ("F11", "⌃⌘F"),
        ("F1", "⌘?"),
        ("Ctrl+Y", "⇧⌘Z"),
        ("Ctrl+", "⌘"),
        ("Shift+", "⇧"),
        ("Delete", "⌘⌫"),
        ("Home", "⌘←"),
        ("End", "⌘→"),
        ("PgUp", "⌥←"),
        ("PgDn", "⌥→"),
        ("Enter", "Return"),
    ];
    names.into_iter().fold(keys.into(), |keys, (elsewhere, here)| keys.replace(elsewhere, here))
}

fn section(ui: &mut Ui, title: String, body: String) {
    ui.add_space(GAP / 2.0);
    widgets::label(ui, title, Font::Strong, ui.colors().text);
    ui.add_space(-GAP / 2.0);
    widgets::label(ui, body, Font::Note, ui.colors().muted);
}

fn fouls(ui: &mut Ui, text: &Text) {
    let (_, row) = widgets::row(ui, 140.0);
    let Ok(size) = Size::square(7) else { return };
    for (index, (key, stones)) in FOULS.into_iter().enumerate() {
        let cell = widgets::column(row, index, FOULS.len(), GAP);
        let picture: Rect = Align2::CENTER_TOP.align_size_within_rect(Vec2::splat(116.0), cell);
        let stones = parse_moves(stones).unwrap_or_default().into_iter().map(|point| (point, Color::Black));
        let board = Miniature::whole(picture, size);
        board.paint(ui, stones);
        ui.painter().circle_stroke(
            board.center_of(size.center()),
            board.stone_radius() - 1.0,
            Stroke::new(3.0, theme::DANGER),
        );
        widgets::fitted(ui, cell, Align2::CENTER_BOTTOM, &text.get(key), Font::Small, ui.colors().muted);
    }
}

fn rules(ui: &mut Ui, text: &Text) {
    section(ui, text.get("help-aim"), text.get("help-aim-about"));
    for &rule in Rule::ALL {
        section(ui, text.rule(rule), text.about_rule(rule));
    }
    fouls(ui, text);
    widgets::label(ui, text.get("help-fouls-about"), Font::Note, ui.colors().muted);
    section(ui, text.get("help-openings"), text.get("help-openings-about"));
    let mut families = Protocol::ALL[1..].to_vec();
    families.dedup_by_key(|protocol| protocol.family());
    for protocol in families {
        section(ui, text.protocol(protocol), text.about_protocol(protocol));
    }
}

fn keys(ui: &mut Ui, text: &Text) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (title, keys) in KEYS {
        let (_, row) = widgets::row(ui, 36.0);
        widgets::fitted(ui, row, Align2::LEFT_CENTER, &text.get(title), Font::Strong, ui.colors().text);
        for (key, meaning) in keys {
            let (_, row) = widgets::row(ui, 26.0);
            let (left, right) = row.split_left_right_at_x(row.left() + 200.0);
            let key = if cfg!(target_os = "macos") { on_a_mac(key) } else { (*key).into() };
            widgets::fitted(ui, left, Align2::LEFT_CENTER, &key, Font::Note, ui.colors().text);
            widgets::fitted(ui, right, Align2::LEFT_CENTER, &text.get(meaning), Font::Note, ui.colors().muted);
        }
    }
}

fn about(ui: &mut Ui, text: &Text) {
    section(ui, format!("{} {}", text.get("app-name"), env!("CARGO_PKG_VERSION")), text.get("about-wuzi"));
    section(ui, text.get("about-licences"), text.get("about-licences-about"));
    widgets::label(
        ui,
        include_str!("../../../../LICENSE-MIT")
            .split("\n\n")
            .map(|part| part.replace('\n', " "))
            .collect::<Vec<_>>()
            .join("\n\n"),
        Font::Small,
        ui.colors().muted,
    );
}

pub fn show(ui: &mut Ui, page: Page) -> Option<Action> {
    let text = &*ui.localizer();
    modal(ui, &text.get("home-help"), 600.0, Action::Close, |ui| {
        let pages = [(Page::Rules, "help-rules"), (Page::Keys, "help-keys"), (Page::About, "help-about")];
        let turned = widgets::tabs(ui, &page, pages.map(|(page, key)| (page, text.get(key))));
        let (_, room) = widgets::row(ui, (ui.content_rect().height() - 240.0).clamp(0.0, 560.0));
        widgets::scroll_area(ui, room, &format!("{page:?}"), |ui| match page {
            Page::Rules => rules(ui, text),
            Page::Keys => keys(ui, text),
            Page::About => about(ui, text),
        });
        widgets::button(ui, text.get("settings-done"), Variant::Primary)
            .then_some(Action::Close)
            .or(turned.map(Action::Show))
    })
}

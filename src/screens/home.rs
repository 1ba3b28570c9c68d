//! The first screen. One click on a mode starts it, or continues its unfinished game.

use bevy::prelude::{MessageWriter, NextState, Res, ResMut, Result};
use bevy_egui::{
    EguiContexts,
    egui::{Align2, Rect, Ui, vec2},
};
use wuzi_rules::Size;
use wuzi_text::Language;

use super::{Dialog, Screen, area_of, contender_name, labels::level_name};
use crate::{
    board::Layout,
    choices::{Choices, Mode},
    opponents::{Contender, Series},
    records::{FileOrder, Viewer},
    session::{Begin, SavedGames},
    settings::{Settings, Words},
    theme::{
        CONTROL_HEIGHT, GAP, Theme, Type, colors,
        widgets::{self, Look},
    },
};

const MODE_HEIGHT: f32 = 68.0;
const TITLE_HEIGHT: f32 = 104.0;

/// From the fullest wording to the shortest.
fn summaries(mode: Mode, choices: &Choices, words: &Words) -> Vec<String> {
    let rule = words.rule(choices.rule);
    let game = choices.preset().map_or_else(|| rule.clone(), |preset| words.get(preset.key));
    if mode != Mode::Computer {
        return vec![game, rule];
    }
    let opponent = contender_name(&choices.entrant(0), words);
    let short = match choices.entrant(0) {
        Contender::Level(level) => level_name(level, words),
        _ => opponent.clone(),
    };
    vec![format!("{game} · {opponent}"), format!("{game} · {short}"), format!("{rule} · {short}")]
}

fn title(ui: &mut Ui, words: &Words, theme: &Theme) {
    let (_, rect) = widgets::strip(ui, TITLE_HEIGHT);
    let line = rect.with_max_y(rect.top() + 64.0);
    let name = widgets::fitted(ui, line, Align2::LEFT_CENTER, &words.get("app-name"), Type::Display, colors().text);
    if theme.has_chinese {
        let other = if words.language() == Language::Chinese { &super::ENGLISH } else { &super::CHINESE };
        widgets::fitted(
            ui,
            line.with_min_x(name.right() + 2.0 * GAP),
            Align2::LEFT_CENTER,
            &other.get("app-name"),
            Type::Display,
            colors().faint,
        );
    }
    widgets::fitted(
        ui,
        rect.with_min_y(line.bottom()),
        Align2::LEFT_TOP,
        &words.get("app-tagline"),
        Type::Body,
        colors().muted,
    );
}

pub fn show(
    mut contexts: EguiContexts,
    (layout, theme, words): (Res<Layout>, Res<Theme>, Res<Words>),
    (settings, saved): (Res<Settings>, Res<SavedGames>),
    mut begin: MessageWriter<Begin>,
    mut next: ResMut<NextState<Screen>>,
    mut dialog: ResMut<Dialog>,
    mut files: MessageWriter<FileOrder>,
    (viewer, series): (Option<Res<Viewer>>, Option<Res<Series>>),
) -> Result {
    let height = TITLE_HEIGHT + 3.0 * MODE_HEIGHT + 4.0 * CONTROL_HEIGHT + 8.0 * GAP;
    let ui = &mut area_of(
        contexts.ctx_mut()?,
        "home",
        Rect::from_center_size(layout.panel.center().round(), vec2(layout.panel.width(), height)),
    );
    title(ui, &words, &theme);
    for mode in Mode::LOCAL {
        let (id, row) = widgets::strip(ui, MODE_HEIGHT);
        let (main, side) = (row.with_max_x(row.right() - 96.0), row.with_min_x(row.right() - 96.0 + GAP));
        let running = series
            .as_ref()
            .filter(|_| mode == Mode::Watch && saved.is_of_a_series())
            .and_then(|series| series.tournament.next_pairing());
        let unfinished = match running {
            Some(next) => Some(words.with("series-continue", [("number", (next.number + 1).into())])),
            None => saved
                .unfinished(mode)
                .map(|game| words.with("home-continue", [("number", (game.moves().len() + 1).into())])),
        };
        let look = if mode == Mode::Computer { Look::Primary } else { Look::Plain };
        let (response, ink) = widgets::surface(ui, main, id, look);
        let inner = main.shrink2(vec2(2.0 * GAP, 0.0));
        let detail = unfinished.clone().unwrap_or_else(|| {
            widgets::fitting(ui, inner.width(), Type::Small, summaries(mode, settings.choices(mode), &words))
        });
        let (name, detail_ink) =
            (words.get(&format!("mode-{}", mode.name())), if look == Look::Primary { ink } else { colors().muted });
        widgets::two_lines(ui, inner, (&name, ink), (&detail, detail_ink));
        if response.clicked() {
            begin.write(if unfinished.is_some() { Begin::Continue(mode) } else { Begin::New(mode) });
        }
        let label = words.get(if unfinished.is_some() { "home-new" } else { "home-options" });
        widgets::plate_at(ui, side);
        if widgets::button_at(ui, side, id.with("options"), &label, Look::Quiet).clicked() {
            next.set(Screen::Setup(mode));
        }
    }
    let rows = [
        [("mode-lan", Screen::Doorway), ("opponents-title", Screen::Opponents)],
        [("study-learn", Screen::Lessons), ("study-puzzles", Screen::Puzzles)],
        [("library-title", Screen::Library), ("viewer-title", Screen::Viewer)],
    ];
    for row in rows {
        match widgets::buttons(ui, row.map(|(key, screen)| (words.get(key), Look::Plain, screen))) {
            Some(Screen::Viewer) if viewer.is_none() => drop(files.write(FileOrder::New(Size::STANDARD))),
            Some(screen) => next.set(screen),
            None => {}
        }
    }
    ui.add_space(GAP);
    let last = [("home-settings", Some(Dialog::Settings)), ("home-help", Some(Dialog::HELP)), ("home-quit", None)];
    match widgets::buttons(ui, last.map(|(key, dialog)| (words.get(key), Look::Quiet, dialog))) {
        Some(Some(wanted)) => *dialog = wanted,
        Some(None) => drop(files.write(FileOrder::Quit)),
        None => {}
    }
    Ok(())
}

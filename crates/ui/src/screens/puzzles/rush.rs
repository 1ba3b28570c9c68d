//! The panel of a puzzle rush.

use std::time::Duration;

use egui::{Align2, Ui};
use wuzi_study::{Response, Rush};
use wuzi_text::Text;
use wuzi_view::labels::format_clock;

use super::{Action, Solving};
use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Variant},
};

const HURRY: Duration = Duration::from_secs(20);

pub struct RushView<'a> {
    pub rush: &'a Rush,
    pub time_left: Duration,
    pub best: u32,
    /// Once it is over: whether it set a new best.
    pub ending: Option<bool>,
}

fn scoreboard(ui: &mut Ui, view: &RushView) {
    let ((_, card), text, colors) = (widgets::card_row(ui, 112.0), ui.localizer(), ui.colors());
    let (figures, rest) = card.shrink2(egui::vec2(2.0 * GAP, 12.0)).split_top_bottom_at_y(card.top() + 64.0);
    let ink = if view.time_left <= HURRY { colors.danger_text } else { colors.text };
    widgets::fitted(ui, figures, Align2::LEFT_CENTER, &format_clock(view.time_left), Font::Display, ink);
    widgets::fitted(ui, figures, Align2::RIGHT_CENTER, &view.rush.score().to_string(), Font::Display, colors.accent);
    let (words, bar) = rest.split_top_bottom_at_y(rest.bottom() - 6.0);
    let lives = text.with("rush-lives", [("count", Rush::MAX_MISSES.saturating_sub(view.rush.misses()).into())]);
    if view.ending.is_none() || view.rush.misses() >= Rush::MAX_MISSES {
        widgets::fitted(ui, words, Align2::LEFT_TOP, &lives, Font::Note, colors.muted);
    }
    widgets::fitted(ui, words, Align2::RIGHT_TOP, &text.get("rush-solved"), Font::Note, colors.muted);
    widgets::share_bar(ui, bar, view.time_left.div_duration_f32(Rush::TIME), colors.accent, colors.control);
}

/// Whether the last move was right, and if not, why.
fn verdict(solving: &Solving, text: &Text) -> Option<(String, Option<String>)> {
    let color = solving.attempt.puzzle().position().to_move();
    Some(match solving.response.as_ref()?.as_ref().ok()? {
        Response::Wrong(refutation) => (text.get("rush-wrong"), Some(text.puzzle_failure(color, refutation.failure))),
        _ => (text.get("study-right"), None),
    })
}

pub fn show(ui: &mut Ui, view: &RushView, solving: Option<&Solving>) -> Option<Action> {
    let (text, colors) = (ui.localizer(), ui.colors());
    widgets::header(ui, &text.get("rush-title"), &[text.with("rush-best", [("count", view.best.into())])], 0.0);
    scoreboard(ui, view);
    widgets::card(ui, |ui| match (view.ending, solving.map(|solving| solving.attempt.puzzle())) {
        (None, Some(puzzle)) => {
            widgets::stone_heading(ui, puzzle.position().to_move(), &text.puzzle_title(puzzle));
            widgets::label(ui, text.puzzle_task(puzzle), Font::Body, colors.text);
            access::announce(ui, "puzzle", &format!("{}\n{}", view.rush.score(), text.puzzle_task(puzzle)));
        }
        (ending, _) => {
            let result = text.with("rush-over", [("count", view.rush.score().into())]);
            access::announce(ui, "puzzle", &result);
            widgets::label(ui, result, Font::Title, colors.text);
            if ending == Some(true) {
                widgets::label(ui, text.get("rush-new-best"), Font::Strong, colors.accent);
            }
        }
    });
    match solving.and_then(|solving| verdict(solving, &text)) {
        Some((title, sentence)) => widgets::card(ui, |ui| {
            access::announce(ui, "rush", &title);
            widgets::label(ui, title, Font::Strong, colors.accent);
            if let Some(sentence) = sentence {
                widgets::label(ui, sentence, Font::Note, colors.text);
            }
        }),
        None => widgets::hint(ui, text.get("rush-about")),
    }
    ui.add_space(ui.available_height() - CONTROL_HEIGHT);
    let stop =
        (text.get(if view.ending.is_some() { "settings-done" } else { "rush-stop" }), Variant::Plain, Action::EndRush);
    let again = view.ending.map(|_| (text.get("rush-again"), Variant::Primary, Action::StartRush));
    widgets::buttons(ui, [stop].into_iter().chain(again))
}

//! The tab that drills the player's own problems and repertoire.

use egui::Ui;
use wuzi_rules::Color;
use wuzi_study::{Drill, Exercise, Outcome};
use wuzi_text::Text;

use super::View;
use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Variant},
};

#[derive(Default)]
pub struct DrillView<'a> {
    pub drill: Option<&'a Drill>,
    pub is_judging: bool,
}

/// What the open record is drilled as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillSource {
    Problems,
    Repertoire(Color),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DrillAction {
    Start(DrillSource),
    /// Starts again with every card, whether it is due or not.
    StartAll,
    ShowAnswer,
    Next,
    End,
    PrintWorksheet,
}

fn choices(ui: &mut Ui, view: &View) -> Option<DrillAction> {
    let text = ui.localizer();
    widgets::card(ui, |ui| widgets::label(ui, text.get("desk-drill-about"), Font::Note, ui.colors().text));
    let has_problems = view.record.editor.record().problem_node().is_some();
    let ways = [
        ("desk-drill-problems", has_problems, DrillAction::Start(DrillSource::Problems)),
        ("desk-worksheet", has_problems, DrillAction::PrintWorksheet),
        ("desk-drill-black", !has_problems, DrillAction::Start(DrillSource::Repertoire(Color::Black))),
        ("desk-drill-white", !has_problems, DrillAction::Start(DrillSource::Repertoire(Color::White))),
    ];
    ways.into_iter().fold(None, |clicked, way| widgets::plain_buttons(ui, [way]).or(clicked))
}

fn result(ui: &mut Ui, drill: &Drill) -> Option<DrillAction> {
    let (text, (done, _)) = (ui.localizer(), drill.progress());
    let sentence = match done {
        0 => text.get("desk-drill-none-due"),
        _ => text.with("desk-drill-done", [("count", done.into()), ("missed", drill.failures().into())]),
    };
    access::announce(ui, "drill", &sentence);
    widgets::card(ui, |ui| widgets::label(ui, sentence, Font::Body, ui.colors().text));
    widgets::plain_buttons(
        ui,
        [("desk-drill-all", true, DrillAction::StartAll), ("desk-drill-end", true, DrillAction::End)],
    )
}

fn instruction(exercise: &Exercise, text: &Text) -> String {
    let is_problem = exercise.card().is_problem();
    match (exercise.shown_answer(), exercise.outcome()) {
        (Some([]), _) => text.get("desk-drill-no-answer"),
        (Some(_), _) => text.get("desk-drill-shown"),
        (_, Some(Outcome::Solved)) if exercise.is_right() == Some(true) => text.get("study-right"),
        (_, Some(Outcome::Solved)) => text.get("desk-drill-again"),
        (_, Some(Outcome::Wrong(point))) => {
            let key = if is_problem { "desk-drill-not-winning" } else { "desk-drill-not-known" };
            text.with(key, [("point", format!("{point:#}").into())])
        }
        (_, Some(_)) => text.get("desk-drill-go-on"),
        (_, None) => text.get(if is_problem { "desk-drill-solve" } else { "desk-drill-recall" }),
    }
}

fn question(ui: &mut Ui, view: &DrillView, drill: &Drill, exercise: &Exercise) -> Option<DrillAction> {
    let (text, card, (done, total)) = (ui.localizer(), exercise.card(), drill.progress());
    let is_solved = exercise.outcome() == Some(Outcome::Solved);
    let (_, place) = widgets::row(ui, ui.available_height() - 2.0 * (CONTROL_HEIGHT + GAP));
    let count = text.with("desk-drill-count", [("done", done.into()), ("count", total.into())]);
    let title = if card.title().is_empty() { text.get("desk-drill") } else { card.title().into() };
    let room = widgets::titled_card(ui, place, &title, &count);
    widgets::progress_bar(ui, room.with_max_y(room.top() + 6.0), done as f32 / total.max(1) as f32);
    widgets::scroll_area(ui, room.with_min_y(room.top() + 3.0 * GAP), "drill", |ui| {
        widgets::stone_heading(
            ui,
            card.color(),
            &text.with("study-you-play", [("color", text.color(card.color()).into())]),
        );
        let sentence = if view.is_judging { text.get("status-thinking") } else { instruction(exercise, &text) };
        access::announce(ui, "drill", &sentence);
        widgets::label(ui, sentence, Font::Body, ui.colors().text);
        // A repertoire's comment may name the move.
        if card.is_problem() || is_solved {
            widgets::label(ui, card.comment(), Font::Note, ui.colors().muted);
        }
    });
    let (key, variant) = if is_solved { ("study-next", Variant::Primary) } else { ("study-skip", Variant::Plain) };
    let answers = [
        (text.get("study-show-answer"), Variant::plain_if(!is_solved && !view.is_judging), DrillAction::ShowAnswer),
        (text.get(key), variant, DrillAction::Next),
    ];
    widgets::buttons(ui, answers).or(widgets::plain_buttons(ui, [("desk-drill-end", true, DrillAction::End)]))
}

pub fn show(ui: &mut Ui, view: &View) -> Option<DrillAction> {
    match view.drill.drill.map(|drill| (drill, drill.exercise())) {
        Some((drill, Some(exercise))) => question(ui, &view.drill, drill, exercise),
        Some((drill, None)) => result(ui, drill),
        None => {
            let room = ui.available_rect_before_wrap();
            widgets::scroll_area(ui, room, "drills", |ui| choices(ui, view))
        }
    }
}

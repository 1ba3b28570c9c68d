//! The tab where the engine gives its best moves and answers questions.

use std::mem::discriminant;

use egui::{Align2, Rect, Ui, vec2};
use wuzi_rules::{Color, Point, Position};
use wuzi_study::{Assessment, Candidate, Judgement, NoAnswer, ProofCursor};
use wuzi_text::Text;
use wuzi_view::labels::line_prefixes;

use super::{Action, Edit, View};
use crate::{
    ContextExt, access,
    theme::{self, Font, GAP},
    widgets::{self, Variant},
};

const ROW_HEIGHT: f32 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Threat,
    /// The point is `None` until it is clicked.
    WhyNot(Option<Point>),
    ForcedWin,
}

#[derive(Clone)]
pub enum Answer {
    Threat(Candidate),
    WhyNot(Judgement),
    /// The whole line, and the player's own way through the proof.
    Win(Vec<Point>, Box<ProofCursor>),
    NoWin,
    Unknown,
    None(NoAnswer),
}

#[derive(Default)]
pub struct AnalysisView<'a> {
    pub assessment: Option<Assessment>,
    pub question: Option<Question>,
    pub answer: Option<&'a Answer>,
    pub shows_threats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnalysisAction {
    /// `None` drops the question.
    Ask(Option<Question>),
    ShowThreats(bool),
    /// Tries this defence against the forced win.
    Defend(Point),
    TakeBackDefence,
}

/// The candidate whose row has the pointer or the focus.
pub fn pointed_candidate(ui: &Ui) -> Option<Point> {
    widgets::recall(ui, "pointed candidate")
}

/// Black's share from the left, and White's from the right.
fn balance(ui: &Ui, row: Rect, position: &Position, assessment: Option<&Assessment>) {
    let ((label, bar), text, colors) = (row.split_top_bottom_at_y(row.bottom() - 10.0), ui.localizer(), ui.colors());
    let Some((chances, depth)) = assessment.and_then(|found| Some((found.chances()?, found.depth))) else {
        let waiting = text.get(if position.outcome().is_some() { "refusal-game-over" } else { "status-thinking" });
        widgets::fitted(ui, label, Align2::LEFT_CENTER, &waiting, Font::Strong, colors.muted);
        return;
    };
    let depth = widgets::fitted(
        ui,
        label,
        Align2::RIGHT_CENTER,
        &text.with("watch-depth", [("depth", depth.into())]),
        Font::Small,
        colors.muted,
    );
    let mover = text.with("viewer-to-move", [("color", text.color(position.to_move()).into())]);
    let verdict = format!("{mover} · {}", text.chances(chances));
    widgets::fitted(ui, label.with_max_x(depth.left() - GAP), Align2::LEFT_CENTER, &verdict, Font::Strong, colors.text);
    let black = if position.to_move() == Color::Black { chances.win_rate } else { 1.0 - chances.win_rate };
    widgets::share_bar(ui, bar.shrink2(vec2(0.0, 1.0)), black, theme::BLACK_STONE, theme::WHITE_STONE);
}

pub fn candidate_row(ui: &Ui, rect: Rect, candidate: &Candidate) -> egui::Response {
    let (point, chances, colors) =
        (format!("{:#}", candidate.point), ui.localizer().chances(candidate.chances), ui.colors());
    let (response, _) =
        widgets::surface(ui, rect, ui.id().with(rect.top() as i32), &format!("{point} · {chances}"), Variant::Quiet);
    let inner = rect.shrink2(vec2(GAP, 0.0));
    widgets::paint_fitted(ui, inner, Align2::LEFT_CENTER, &point, Font::Strong, colors.text);
    let (for_chances, for_line) = inner.with_min_x(inner.left() + 40.0).split_left_right_at_x(inner.left() + 116.0);
    widgets::paint_fitted(
        ui,
        for_chances.with_max_x(for_chances.right() - 4.0),
        Align2::LEFT_CENTER,
        &chances,
        Font::Note,
        colors.text,
    );
    let line = widgets::first_fitting(
        ui,
        for_line.width(),
        Font::Small,
        line_prefixes(candidate.line.get(1..).unwrap_or_default()),
    );
    widgets::paint_fitted(ui, for_line, Align2::LEFT_CENTER, &line, Font::Small, colors.muted);
    response
}

fn answer_sentence(question: Question, answer: Option<&Answer>, mover: Color, text: &Text) -> String {
    match answer {
        _ if question == Question::WhyNot(None) => text.get("study-click-a-point"),
        None => text.get("status-thinking"),
        Some(Answer::Threat(threat)) => text.threat(!mover, threat),
        Some(Answer::WhyNot(judgement)) => {
            format!("{} · {}", text.move_verdict(judgement.verdict), text.judgement(judgement))
        }
        Some(Answer::NoWin) => text.get("study-no-win"),
        Some(Answer::Unknown) => text.get("study-unknown"),
        Some(Answer::None(reason)) => text.no_answer(reason),
        Some(Answer::Win(_, proof)) if proof.moves_left() == 0 => text.get("study-walk-done"),
        Some(Answer::Win(line, proof)) => {
            let (key, count) = if proof.moves().len() == 1 {
                ("study-win", line.len().div_ceil(2))
            } else {
                ("study-walk", proof.moves_left() as usize)
            };
            text.with(key, [("color", text.color(mover).into()), ("count", count.into())])
        }
    }
}

fn answer(ui: &mut Ui, view: &View) -> Option<AnalysisAction> {
    let Some(question) = view.analysis.question else {
        widgets::hint(ui, ui.tr("study-about"));
        return None;
    };
    let sentence = answer_sentence(question, view.analysis.answer, view.position.to_move(), &ui.localizer());
    access::announce(ui, "answer", &sentence);
    widgets::label(ui, sentence, Font::Note, ui.colors().text);
    let Some(Answer::Win(_, proof)) = view.analysis.answer else { return None };
    let defence = proof.longest_defence().map(AnalysisAction::Defend);
    let steps = [
        ("study-best-defence", defence.is_some(), defence),
        ("game-take-back", proof.moves().len() > 1, Some(AnalysisAction::TakeBackDefence)),
    ];
    widgets::plain_buttons(ui, steps).flatten()
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let (analysis, text, mut actions, mut pointed) = (&view.analysis, ui.localizer(), Vec::new(), None);
    let rows = match ui.available_height() {
        400.0.. => 5,
        // An answer needs the room more than the list does.
        _ if analysis.question.is_some() => 0,
        _ => 3,
    };
    let (_, card) = widgets::card_row(ui, 52.0 + rows as f32 * ROW_HEIGHT);
    let (top, list) = card.shrink2(vec2(GAP, 4.0)).split_top_bottom_at_y(card.top() + 46.0);
    balance(ui, top.shrink2(vec2(GAP, 2.0)), &view.position, analysis.assessment.as_ref());
    for (index, candidate) in analysis.assessment.iter().flat_map(|found| &found.candidates).take(rows).enumerate() {
        let response = candidate_row(
            ui,
            list.with_max_y(list.top() + ROW_HEIGHT).translate(vec2(0.0, index as f32 * ROW_HEIGHT)),
            candidate,
        );
        pointed = (response.hovered() || response.has_focus()).then_some(candidate.point).or(pointed);
        actions.extend(response.clicked().then_some(Action::Edit(Edit::Play(candidate.point))));
    }
    widgets::remember(ui, "pointed candidate", pointed);

    let questions = [
        ("study-threat", Question::Threat),
        ("study-why-not", Question::WhyNot(None)),
        ("study-find-win", Question::ForcedWin),
    ];
    let buttons = questions.map(|(key, question)| match analysis.question {
        Some(asked) if discriminant(&asked) == discriminant(&question) => (text.get(key), Variant::Selected, None),
        _ => (text.get(key), Variant::plain_if(view.position.outcome().is_none()), Some(question)),
    });
    let asked = widgets::buttons(ui, buttons).map(AnalysisAction::Ask);
    let threats =
        widgets::switch(ui, &text.get("study-show-rows"), analysis.shows_threats).map(AnalysisAction::ShowThreats);
    let card = ui.available_rect_before_wrap();
    widgets::paint_card(ui, card);
    let step = widgets::scroll_area(ui, card.shrink2(vec2(2.0 * GAP, 12.0)), "answer", |ui| answer(ui, view));
    actions.extend(asked.or(threats).or(step).map(Action::Analysis));
    actions
}

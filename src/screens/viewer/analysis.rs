//! The tab where the engine gives its best moves and answers questions.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use wuzi_rules::{Color, Position};
use wuzi_study::{Assessment, Candidate};

use super::Bench;
use crate::{
    coach::{Answer, Question},
    screens::labels::shortenings,
    theme::{
        self, GAP, Type, colors,
        widgets::{self, Look},
    },
};

const ROW_HEIGHT: f32 = 28.0;
/// More than this many ghosts hide the position.
pub const LONGEST_PREVIEW: usize = 9;

impl Bench<'_> {
    /// Black's share from the left, White's from the right.
    fn balance(&self, ui: &Ui, row: Rect, position: &Position, assessment: Option<&Assessment>) {
        let (label, bar) = row.split_top_bottom_at_y(row.bottom() - 10.0);
        let mover = self.words.with("viewer-to-move", [("color", self.words.color(position.to_move()).into())]);
        let Some((chances, depth)) = assessment.and_then(|found| Some((found.chances()?, found.depth))) else {
            let waiting =
                self.words.get(if position.outcome().is_some() { "refusal-game-over" } else { "status-thinking" });
            widgets::fitted(ui, label, Align2::LEFT_CENTER, &waiting, Type::Strong, colors().muted);
            return;
        };
        let depth = widgets::fitted(
            ui,
            label,
            Align2::RIGHT_CENTER,
            &self.words.with("watch-depth", [("depth", depth.into())]),
            Type::Small,
            colors().muted,
        );
        let verdict = format!("{mover} · {}", self.words.chances(chances));
        widgets::fitted(
            ui,
            label.with_max_x(depth.left() - GAP),
            Align2::LEFT_CENTER,
            &verdict,
            Type::Strong,
            colors().text,
        );
        let black = if position.to_move() == Color::Black { chances.win_rate } else { 1.0 - chances.win_rate };
        widgets::share_bar(ui, bar.shrink2(vec2(0.0, 1.0)), black, theme::BLACK_STONE, theme::WHITE_STONE);
    }

    fn candidate(&mut self, ui: &Ui, rect: Rect, candidate: &Candidate) {
        let (response, _) = widgets::surface(ui, rect, ui.id().with(rect.top() as i32), Look::Quiet);
        let inner = rect.shrink2(vec2(GAP, 0.0));
        widgets::fitted(ui, inner, Align2::LEFT_CENTER, &format!("{:#}", candidate.point), Type::Strong, colors().text);
        let (chances, line) = inner.with_min_x(inner.left() + 40.0).split_left_right_at_x(inner.left() + 116.0);
        widgets::fitted(
            ui,
            chances,
            Align2::LEFT_CENTER,
            &self.words.chances(candidate.chances),
            Type::Note,
            colors().text,
        );
        widgets::fitted(
            ui,
            line,
            Align2::LEFT_CENTER,
            &widgets::fitting(ui, line.width(), Type::Small, shortenings(candidate.line.get(1..).unwrap_or_default())),
            Type::Small,
            colors().muted,
        );
        if response.hovered() || response.has_focus() {
            self.reading.pointed_at = Some(candidate.point);
        }
        if response.clicked() {
            self.viewer.editor.play(candidate.point).ok();
        }
    }

    fn answer(&mut self, ui: &mut Ui, position: &Position) {
        let words = &self.words;
        let sentence = match (&self.analysis.answer, self.analysis.question()) {
            (_, None) => return widgets::text(ui, words.get("study-about"), Type::Small, colors().muted),
            (_, Some(Question::WhyNot(None))) => words.get("study-click-a-point"),
            (None, _) => words.get("status-thinking"),
            (Some(Answer::Threat(threat)), _) => words.threat(!position.to_move(), threat),
            (Some(Answer::WhyNot(judgement)), _) => {
                format!("{} · {}", words.move_verdict(judgement.verdict), words.judgement(judgement))
            }
            (Some(Answer::NoWin), _) => words.get("study-no-win"),
            (Some(Answer::Unknown), _) => words.get("study-unknown"),
            (Some(Answer::None(reason)), _) => words.no_answer(reason),
            (Some(Answer::Win(_, walk)), _) if walk.moves_left() == 0 => words.get("study-walk-done"),
            (Some(Answer::Win(line, walk)), _) => {
                let count = if walk.moves().len() == 1 { line.len().div_ceil(2) } else { walk.moves_left() as usize };
                let key = if walk.moves().len() == 1 { "study-win" } else { "study-walk" };
                words.with(key, [("color", words.color(position.to_move()).into()), ("count", count.into())])
            }
        };
        widgets::text(ui, sentence, Type::Note, colors().text);
        let Some(Answer::Win(_, walk)) = &mut self.analysis.answer else { return };
        let steps = [
            ("study-best-defence", walk.longest_defence().is_some(), true),
            ("game-take-back", walk.moves().len() > 1, false),
        ];
        match widgets::buttons(
            ui,
            steps.map(|(key, applies, defends)| (words.get(key), Look::plain_if(applies), defends)),
        ) {
            Some(true) => _ = walk.longest_defence().map(|point| walk.defend(point)),
            Some(false) => _ = walk.take_back(),
            None => {}
        }
    }

    pub(super) fn analysis(&mut self, ui: &mut Ui) {
        let position = self.viewer.position();
        let (assessment, rows) =
            (self.analysis.assessment(&position), if ui.available_height() > 400.0 { 5 } else { 3 });
        // An answer needs the room more than the list does.
        let rows = if rows < 5 && self.analysis.question().is_some() { 0 } else { rows };
        let (_, card) = widgets::plate(ui, 52.0 + rows as f32 * ROW_HEIGHT);
        let (top, list) = card.shrink2(vec2(GAP, 4.0)).split_top_bottom_at_y(card.top() + 46.0);
        self.balance(ui, top.shrink2(vec2(GAP, 2.0)), &position, assessment.as_ref());
        for (index, candidate) in assessment.iter().flat_map(|found| &found.candidates).take(rows).enumerate() {
            self.candidate(
                ui,
                list.with_max_y(list.top() + ROW_HEIGHT).translate(vec2(0.0, index as f32 * ROW_HEIGHT)),
                candidate,
            );
        }

        let is_asked = |question: Question| {
            self.analysis
                .question()
                .is_some_and(|asked| std::mem::discriminant(&asked) == std::mem::discriminant(&question))
        };
        let questions = [
            ("study-threat", Question::Threat),
            ("study-why-not", Question::WhyNot(None)),
            ("study-find-win", Question::ForcedWin),
        ];
        let buttons = questions.map(|(key, question)| match is_asked(question) {
            true => (self.words.get(key), Look::Chosen, None),
            false => (self.words.get(key), Look::plain_if(position.outcome().is_none()), Some(question)),
        });
        if let Some(question) = widgets::buttons(ui, buttons) {
            self.analysis.ask(question, &self.pacing);
        }
        widgets::switch(ui, &mut self.settings.threats, &self.words.get("study-show-rows"));
        let card = ui.available_rect_before_wrap();
        widgets::plate_at(ui, card);
        widgets::scrolling(ui, card.shrink2(vec2(2.0 * GAP, 12.0)), "answer", |ui| self.answer(ui, &position));
    }
}

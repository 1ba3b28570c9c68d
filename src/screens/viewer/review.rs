//! The tab with a game's review, and the second try at its mistakes.

use bevy_egui::egui::{Align2, Color32, Pos2, Sense, Stroke, Ui, pos2, vec2};
use wuzi_rules::Color;
use wuzi_study::{Review, ReviewedMove, Verdict};

use super::Bench;
use crate::theme::{
    self, CONTROL_HEIGHT, GAP, Type, colors,
    widgets::{self, Look},
};

/// A verdict's sign, as in chess notation, and its colour.
pub fn badge(verdict: Verdict) -> (&'static str, Color32) {
    match verdict {
        Verdict::Best => ("★", theme::JADE),
        Verdict::Inaccuracy => ("?!", theme::CAUTION),
        Verdict::Mistake => ("?", theme::WARNING),
        Verdict::Blunder => ("??", theme::DANGER),
        Verdict::MissedWin => ("×", theme::DANGER),
        Verdict::Forced => ("□", theme::NEUTRAL),
        _ => ("✓", theme::NEUTRAL),
    }
}

fn draw_badge(ui: &Ui, center: Pos2, verdict: Verdict) {
    let (sign, fill) = badge(verdict);
    ui.painter().circle_filled(center, 10.0, fill);
    ui.painter().text(center, Align2::CENTER_CENTER, sign, theme::bold(12.0), Color32::WHITE);
}

fn move_name(reviewed: &ReviewedMove) -> String {
    format!(
        "{}. {}",
        reviewed.number,
        reviewed.judgement.point.map_or_else(|| "–".into(), |point| format!("{point:#}"))
    )
}

impl Bench<'_> {
    fn offer_review(&mut self, ui: &mut Ui) {
        let has_moves = self.viewer.editor.line().len() > 1;
        widgets::card(ui, |ui| match self.reviewer.percent() {
            Some(percent) => {
                widgets::text(ui, self.words.get("study-reviewing"), Type::Strong, colors().text);
                let (_, bar) = widgets::strip(ui, GAP);
                widgets::share_bar(ui, bar, percent as f32 / 100.0, colors().accent, colors().control);
                if widgets::button(ui, self.words.get("game-cancel"), Look::Plain) {
                    self.reviewer.cancel();
                }
            }
            None => {
                widgets::text(
                    ui,
                    self.words.get(if has_moves { "study-review-about" } else { "study-nothing-to-review" }),
                    Type::Note,
                    colors().muted,
                );
                if widgets::button(
                    ui,
                    self.words.get("study-review"),
                    if has_moves { Look::Primary } else { Look::Disabled },
                ) {
                    self.reviewer.start(&self.viewer, &self.pacing);
                }
            }
        });
    }

    fn graph(&mut self, ui: &mut Ui, review: &Review) {
        let (id, card) = widgets::plate(ui, if ui.available_height() > 400.0 { 136.0 } else { 96.0 });
        let (plot, foot) = card.shrink2(vec2(12.0, GAP)).split_top_bottom_at_y(card.bottom() - 28.0);
        let chart = self.theme.chart_of_chances(ui, plot, review.moves().len());
        chart.curve(
            ui,
            review.graph().into_iter().enumerate().map(|(ply, chances)| pos2(ply as f32, chances)),
            colors().text,
            false,
        );
        for (index, reviewed) in review.moves().iter().enumerate() {
            let place = chart.place(pos2(index as f32 + 1.0, reviewed.black_win_rate()));
            if reviewed.node == self.viewer.editor.cursor() {
                ui.painter().vline(place.x, plot.y_range(), Stroke::new(1.5, colors().accent));
            }
            if reviewed.judgement.verdict.is_fault() {
                ui.painter().circle_filled(place, 4.0, badge(reviewed.judgement.verdict).1);
            }
        }
        let pointed = ui.interact(chart.rect, id, Sense::CLICK | Sense::DRAG).interact_pointer_pos();
        let ply = pointed.map(|place| {
            ((place.x - chart.rect.left()) / chart.rect.width() * review.moves().len() as f32).round() as usize
        });
        if let Some(reviewed) = ply.and_then(|ply| review.moves().get(ply.saturating_sub(1))) {
            self.viewer.editor.go_to(reviewed.node);
        }
        for (index, color) in Color::ALL.into_iter().enumerate() {
            let accuracy =
                review.accuracy(color).map(|accuracy| self.words.accuracy(color, accuracy)).unwrap_or_default();
            let align = if index == 0 { Align2::LEFT_BOTTOM } else { Align2::RIGHT_BOTTOM };
            widgets::fitted(ui, widgets::column(foot, index, 2, GAP), align, &accuracy, Type::Small, colors().muted);
        }
    }

    fn verdicts(&mut self, ui: &mut Ui, review: &Review) {
        let (cursor, words) = (self.viewer.editor.cursor(), &self.words);
        match review.moves().iter().find(|reviewed| reviewed.node == cursor) {
            Some(reviewed) => {
                let (_, row) = widgets::strip(ui, 22.0);
                draw_badge(ui, row.left_center() + vec2(10.0, 0.0), reviewed.judgement.verdict);
                let title = format!("{} · {}", move_name(reviewed), words.move_verdict(reviewed.judgement.verdict));
                widgets::fitted(
                    ui,
                    row.with_min_x(row.left() + 28.0),
                    Align2::LEFT_CENTER,
                    &title,
                    Type::Strong,
                    colors().text,
                );
                widgets::text(ui, words.reviewed_move(reviewed), Type::Note, colors().text);
            }
            None => widgets::text(ui, words.get("study-step-through"), Type::Note, colors().muted),
        }
        review
            .losing_move()
            .into_iter()
            .for_each(|lost| widgets::text(ui, words.losing_move(lost), Type::Note, colors().accent));
        ui.spacing_mut().item_spacing.y = 0.0;
        for fault in review.moves().iter().filter(|reviewed| reviewed.judgement.verdict.is_fault()) {
            let (id, row) = widgets::strip(ui, 28.0);
            let (response, _) =
                widgets::surface(ui, row, id, if fault.node == cursor { Look::Chosen } else { Look::Quiet });
            let inner = row.shrink2(vec2(GAP, 0.0));
            widgets::stone(
                ui,
                &self.theme,
                fault.judgement.color,
                inner.left_center() + vec2(7.0, 0.0),
                vec2(14.0, 14.0),
            );
            widgets::fitted(
                ui,
                inner.with_min_x(inner.left() + 22.0),
                Align2::LEFT_CENTER,
                &move_name(fault),
                Type::Note,
                colors().text,
            );
            widgets::fitted(
                ui,
                inner.with_max_x(inner.right() - 28.0),
                Align2::RIGHT_CENTER,
                &words.move_verdict(fault.judgement.verdict),
                Type::Small,
                colors().muted,
            );
            draw_badge(ui, inner.right_center() - vec2(10.0, 0.0), fault.judgement.verdict);
            if response.clicked() {
                self.viewer.editor.go_to(fault.node);
            }
        }
    }

    fn retry(&mut self, ui: &mut Ui) {
        let (Some(retry), words) = (&mut self.reviewer.retry, &self.words) else { return };
        let (fault, next) = (retry.fault().clone(), retry.index + 1);
        let played = fault.judgement.point.map_or_else(|| words.get("action-pass"), |point| format!("{point:#}"));
        let (title, sentence) = match &retry.verdict {
            _ if retry.is_revealed => ("study-answer", words.reviewed_move(&fault)),
            _ if retry.is_judging() => ("status-thinking", String::new()),
            None => (
                "study-find-better",
                words.with(
                    "study-was-played",
                    [("color", words.color(fault.judgement.color).into()), ("point", played.into())],
                ),
            ),
            Some(Ok(judgement)) if retry.is_right() => ("study-right", words.judgement(judgement)),
            // The better move is not given away.
            Some(Ok(judgement)) => (
                "study-try-again",
                words.with("study-not-better", [("verdict", words.move_verdict(judgement.verdict).into())]),
            ),
            Some(Err(reason)) => ("study-try-again", words.no_answer(reason)),
        };
        widgets::card(ui, |ui| {
            widgets::text(
                ui,
                words.with("study-mistake-of", [("number", next.into()), ("count", retry.faults.len().into())]),
                Type::Small,
                colors().muted,
            );
            widgets::text(
                ui,
                words.get(title),
                Type::Strong,
                if retry.is_right() { colors().accent } else { colors().text },
            );
            widgets::text(ui, sentence, Type::Note, colors().muted);
        });
        let (is_done, count) = (retry.is_right() || retry.is_revealed, retry.faults.len());
        let on = if is_done { Look::Primary } else { Look::Plain };
        let buttons = [
            Some(("study-show-answer", Look::plain_if(!is_done), None)),
            (next < count).then_some(("study-next", on, Some(next))),
            Some(("settings-done", if next < count { Look::Plain } else { on }, Some(count))),
        ];
        let buttons = buttons.into_iter().flatten().map(|(key, look, index)| (words.get(key), look, index));
        match widgets::buttons(ui, buttons) {
            Some(None) => (retry.is_revealed, retry.verdict) = (true, None),
            Some(Some(index)) => self.reviewer.go_to_fault(index, &mut self.viewer.editor),
            None => {}
        }
    }

    pub(super) fn review(&mut self, ui: &mut Ui) {
        if self.reviewer.retry.is_some() {
            return self.retry(ui);
        }
        let Some(review) = self.reviewer.review.clone().filter(|_| self.reviewer.percent().is_none()) else {
            return self.offer_review(ui);
        };
        self.graph(ui, &review);
        let (_, card) = widgets::plate(ui, ui.available_height() - CONTROL_HEIGHT - GAP);
        widgets::scrolling(ui, card.shrink2(vec2(2.0 * GAP, 12.0)), "verdicts", |ui| self.verdicts(ui, &review));
        let me = self.viewer.record().info.origin.me;
        let button = |color: Color| {
            let label = if me.is_some() {
                self.words.get("study-retry-mine")
            } else {
                self.words.with("study-retry", [("color", self.words.color(color).into())])
            };
            (label, if review.faults(color).next().is_some() { Look::Primary } else { Look::Disabled }, color)
        };
        if let Some(color) =
            widgets::buttons(ui, Color::ALL.into_iter().filter(|&color| me.is_none_or(|me| me == color)).map(button))
        {
            self.reviewer.begin_retry(color, &mut self.viewer.editor);
        }
    }
}

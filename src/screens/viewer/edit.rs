//! The tab that arranges a position, marks it, and says who played.

use bevy_egui::egui::Ui;
use wuzi_record::{GameResult, Mark, Transform};
use wuzi_rules::{Color, Rule};

use super::Bench;
use crate::{
    records::{FileOrder, Tool},
    screens::setup::board_size,
    theme::{
        typing::Field,
        widgets::{self, Look, field},
    },
};

impl Bench<'_> {
    pub(super) fn edit(&mut self, ui: &mut Ui) {
        widgets::scrolling(ui, ui.max_rect(), "edit", |ui| {
            self.tools(ui);
            self.facts(ui);
        });
    }

    fn tools(&mut self, ui: &mut Ui) {
        let (viewer, words) = (&mut *self.viewer, &self.words);
        let stones = [(Tool::Move, words.get("viewer-tool-move"))]
            .into_iter()
            .chain(Color::ALL.map(|color| (Tool::Stone(color), words.color(color))));
        field(ui, words.get("viewer-tool"), |ui| widgets::segments(ui, &mut viewer.tool, stones));
        let marks = [(Mark::Circle, "○"), (Mark::Square, "□"), (Mark::Triangle, "△"), (Mark::Cross, "×")];
        let marks =
            marks.map(|(mark, sign)| (Tool::Mark(mark), sign.into())).into_iter().chain([(Tool::Label, "A".into())]);
        widgets::segments(ui, &mut viewer.tool, marks);

        let mut to_move = viewer.editor.view().to_move;
        field(ui, words.get("viewer-side"), |ui| {
            widgets::segments(ui, &mut to_move, Color::ALL.map(|color| (color, words.color(color))))
        });
        if to_move != viewer.editor.view().to_move {
            viewer.editor.set_to_move(to_move);
        }
        let buttons = [
            ("viewer-rotate", Some(Transform::RotateClockwise)),
            ("viewer-mirror", Some(Transform::MirrorLeftRight)),
            ("action-pass", None),
        ];
        match widgets::buttons(ui, buttons.map(|(key, transform)| (words.get(key), Look::Plain, transform))) {
            Some(Some(transform)) => viewer.editor.transform(transform),
            Some(None) => self.notices.toast = viewer.editor.pass().err().map(|error| words.edit_error(error)),
            None => {}
        }
        if viewer.name.is_none() && viewer.editor.line().len() == 1 && viewer.editor.view().stones.is_empty() {
            self.files.write_batch(board_size(ui, viewer.record().size(), words).map(FileOrder::New));
        }
    }

    fn facts(&mut self, ui: &mut Ui) {
        let (mut info, mut rule, words) = (self.viewer.record().info.clone(), self.viewer.rule(), &self.words);
        field(ui, words.get("setup-rule"), |ui| {
            widgets::segments(ui, &mut rule, Rule::ALL.iter().map(|&rule| (rule, words.rule(rule))))
        });
        if rule != self.viewer.rule() {
            info.rule = Some(rule);
        }
        let mut line = |key: &str, text: &mut String| {
            field(ui, words.get(key), |ui| Field::new(key, text, 200).show(ui));
        };
        line("color-black", &mut info.players[Color::Black]);
        line("color-white", &mut info.players[Color::White]);
        line("viewer-event", &mut info.event);
        line("viewer-date", &mut info.date);
        let results = [None, Some(Some(Color::Black)), Some(Some(Color::White)), Some(None)]
            .map(|winner| winner.map(GameResult::new));
        let others = results.into_iter().filter(|result| *result != info.result);
        let results = [info.result.clone()]
            .into_iter()
            .chain(others)
            .map(|result| (result.clone(), words.recorded_result(result.as_ref())));
        if let Some(result) = field(ui, words.get("viewer-result"), |ui| widgets::dropdown(ui, &info.result, results)) {
            info.result = result;
        }
        if info != self.viewer.record().info {
            self.viewer.editor.set_info(info);
        }
    }
}

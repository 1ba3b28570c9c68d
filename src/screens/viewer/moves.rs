//! The tab with the players, the variations and the comment.

use bevy_egui::egui::{Align2, Ui, vec2};
use wuzi_rules::Color;

use super::{Bench, tree};
use crate::{
    screens::{clock_face, labels::recorded_player},
    theme::{
        CONTROL_HEIGHT, GAP, Type, colors,
        typing::Field,
        widgets::{self, Look},
    },
};

#[derive(Clone, Copy)]
pub enum Change {
    Promote,
    Delete,
    Undo,
    Redo,
}

impl Bench<'_> {
    pub(super) fn change(&mut self, change: Change) {
        let editor = &mut self.viewer.editor;
        match change {
            Change::Promote => editor.promote(),
            Change::Delete => editor.delete_branch(),
            Change::Undo => editor.undo(),
            Change::Redo => editor.redo(),
        };
    }

    fn players(&self, ui: &mut Ui) {
        let (info, words) = (&self.viewer.record().info, &self.words);
        if info.result.is_none() && Color::ALL.iter().all(|&color| info.players[color].is_empty()) {
            return;
        }
        let (_, card) = widgets::plate(ui, 56.0);
        let (names, facts) = card.shrink2(vec2(12.0, 6.0)).split_top_bottom_at_fraction(0.55);
        for (index, color) in Color::ALL.into_iter().enumerate() {
            let half = widgets::column(names, index, 2, GAP);
            widgets::stone(ui, &self.theme, color, half.left_center() + vec2(8.0, 0.0), vec2(16.0, 16.0));
            let name = recorded_player(&info.players[color], color, words);
            widgets::fitted(
                ui,
                half.with_min_x(half.left() + 24.0),
                Align2::LEFT_CENTER,
                &name,
                Type::Body,
                colors().text,
            );
        }
        let parts = [
            words.recorded_result(info.result.as_ref()),
            info.rule.map(|rule| words.rule(rule)).unwrap_or_default(),
            info.date.clone(),
        ];
        let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        widgets::fitted(ui, facts, Align2::LEFT_CENTER, &parts.join(" · "), Type::Small, colors().muted);
    }

    pub(super) fn moves(&mut self, ui: &mut Ui) {
        self.players(ui);
        let spare = ui.available_height() - CONTROL_HEIGHT - 2.0 * GAP;
        let (_, card) = widgets::plate(ui, (0.56 * spare).round());
        let is_open = self.viewer.position().outcome().is_none();
        let editor = &mut self.viewer.editor;
        let (room, foot) = card.shrink(GAP).split_top_bottom_at_y(card.bottom() - 26.0);
        tree::show(ui, room, editor, &self.words).into_iter().for_each(|node| _ = editor.go_to(node));
        let notes = editor.record().node(editor.cursor()).notes();
        let next = self.words.with("viewer-to-move", [("color", self.words.color(editor.view().to_move).into())]);
        let facts: Vec<String> = self
            .words
            .decisions(notes)
            .into_iter()
            .chain(is_open.then_some(next))
            .chain(notes.time_left.map(clock_face))
            .collect();
        widgets::fitted(
            ui,
            foot.shrink2(vec2(GAP / 2.0, 0.0)),
            Align2::LEFT_BOTTOM,
            &facts.join(" · "),
            Type::Small,
            colors().muted,
        );

        let (_, rect) = widgets::strip(ui, ui.available_height() - CONTROL_HEIGHT - GAP);
        let mut comment = notes.comment.clone();
        let field = Field::new("comment", &mut comment, usize::MAX).hint(self.words.get("viewer-comment"));
        if field.show_lines(ui, rect) {
            editor.set_comment(&comment);
        }

        let (record, cursor) = (editor.record(), editor.cursor());
        let is_main = record.path_to(cursor).windows(2).all(|pair| record.node(pair[0]).first_child() == Some(pair[1]));
        let buttons = [
            ("viewer-promote", !is_main, Change::Promote),
            ("viewer-delete", record.node(cursor).parent().is_some(), Change::Delete),
            ("viewer-undo", editor.can_undo(), Change::Undo),
            ("viewer-redo", editor.can_redo(), Change::Redo),
        ];
        if let Some(change) = widgets::buttons(
            ui,
            buttons.map(|(key, applies, change)| (self.words.get(key), Look::plain_if(applies), change)),
        ) {
            self.change(change);
        }
    }
}

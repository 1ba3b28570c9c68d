//! The tab with the players, the variations and the comment.

use egui::{Align2, Ui, vec2};
use wuzi_record::{GameInfo, Limit};
use wuzi_rules::{Color, Point, Position};
use wuzi_study::Remark;
use wuzi_text::Text;
use wuzi_view::labels::{format_clock, joined};

use super::{Edit, View, tree};
use crate::{
    ContextExt,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, TextField},
};

fn players(ui: &mut Ui, info: &GameInfo) {
    let ((_, card), text) = (widgets::card_row(ui, 56.0), ui.localizer());
    let (names, facts) = card.shrink2(vec2(12.0, 6.0)).split_top_bottom_at_fraction(0.55);
    for (index, color) in Color::ALL.into_iter().enumerate() {
        let half = widgets::column(names, index, 2, GAP);
        widgets::stone(ui, color, half.left_center() + vec2(8.0, 0.0), vec2(16.0, 16.0));
        let name = text.player_name(&info.players[color], color);
        widgets::fitted(
            ui,
            half.with_min_x(half.left() + 24.0),
            Align2::LEFT_CENTER,
            &name,
            Font::Body,
            ui.colors().text,
        );
    }
    let parts = [text.recorded_result(info.result.as_ref()), info.date.clone()];
    widgets::fitted(ui, facts, Align2::LEFT_CENTER, &joined(parts), Font::Small, ui.colors().muted);
}

fn remark(view: &View, text: &Text) -> Option<String> {
    let (shown, players) = (view.editor.view(), &view.editor.record().info.players);
    let (color, point) = shown.last_move.and_then(|played| Some((played.color, played.point?)))?;
    let mut board = shown.board.clone();
    board.set(point, None);
    let earlier: Vec<Point> = shown.stones.iter().map(|stone| stone.point).filter(|&stone| stone != point).collect();
    let remark = Remark::on(&Position::from_board(view.position.rule(), board, color), point, &earlier)?;
    let [player, opponent] = [color, !color].map(|color| text.player_name(&players[color], color));
    Some(text.remark(&remark, point, &player, &opponent))
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Edit> {
    let (editor, text) = (view.editor, ui.localizer());
    let (record, cursor) = (editor.record(), editor.cursor());
    if record.info.result.is_some() || record.info.names_a_player() {
        players(ui, &record.info);
    }
    let (_, card) = widgets::card_row(ui, (0.56 * (ui.available_height() - CONTROL_HEIGHT - 2.0 * GAP)).round());
    let (room, foot) = card.shrink(GAP).split_top_bottom_at_y(card.bottom() - 26.0);
    let mut edits = Vec::from_iter(tree::show(ui, room, editor).map(Edit::GoTo));
    let mover = text.with("viewer-to-move", [("color", text.color(view.position.to_move()).into())]);
    let next = [mover]
        .into_iter()
        .chain(record.mover_clock_at(cursor).map(format_clock))
        .filter(|_| view.position.outcome().is_none());
    let facts = joined(text.decisions_at(record, cursor).into_iter().chain(next));
    widgets::fitted(
        ui,
        foot.shrink2(vec2(GAP / 2.0, 0.0)),
        Align2::LEFT_BOTTOM,
        &facts,
        Font::Small,
        ui.colors().muted,
    );

    let (_, rect) = widgets::row(ui, ui.available_height() - CONTROL_HEIGHT - GAP);
    let (mut comment, name) = (text.comment_at(record, cursor).into_owned(), text.get("viewer-comment"));
    // Where nobody has written a comment, the commentator speaks.
    let hint = remark(view, &text).unwrap_or(name.clone());
    if TextField::new(&name, &mut comment, Limit::CommentCharacters.most()).hint(hint).show_lines(ui, rect) {
        edits.push(Edit::Comment(comment));
    }

    let is_main = record.path_to(cursor).windows(2).all(|pair| record.node(pair[0]).first_child() == Some(pair[1]));
    let buttons = [
        ("viewer-promote", !is_main, Edit::Promote),
        ("viewer-delete", record.node(cursor).parent().is_some(), Edit::Delete),
        ("viewer-undo", editor.can_undo(), Edit::Undo),
        ("viewer-redo", editor.can_redo(), Edit::Redo),
    ];
    edits.extend(widgets::plain_buttons(ui, buttons));
    edits
}

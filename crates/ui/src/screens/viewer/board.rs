//! The record's position, with its marks and variations.

use egui::Ui;
use wuzi_rules::{Color, Point};
use wuzi_view::board::{BoardView, Mark, Stone, StoneKind, Symbol};

use super::{Tool, View, coaching};
use crate::ContextExt;

pub fn board(ui: &Ui, view: &View) -> BoardView {
    if let Some(moments) = view.moments() {
        return super::moments::board(moments, crate::board::pointer(ui), &ui.localizer());
    }
    let (record, cursor, shown) = (view.editor.record(), view.editor.cursor(), view.editor.view());
    let (notes, pointer) = (record.node(cursor).notes(), crate::board::pointer(ui));
    let stones = shown.stones.iter().map(|stone| Stone {
        point: stone.point,
        color: stone.color,
        kind: stone.number.map_or(StoneKind::Arranged, StoneKind::Played),
    });
    let offers = notes.offers().filter(|&point| shown.board.is_vacant(point));
    let mut board = BoardView {
        size: record.size(),
        stones: stones
            .chain(offers.map(|point| Stone { point, color: shown.to_move, kind: StoneKind::Offered }))
            .collect(),
        last_move: shown.last_move.and_then(|played| played.point),
        shows_numbers: view.shows_numbers,
        is_interactive: true,
        ..BoardView::default()
    };
    match view.tool {
        Tool::Move => board.hover(pointer, shown.to_move),
        Tool::Stone(color) => board.hover(pointer, color),
        Tool::Mark(_) | Tool::Label => {}
    }
    coaching::preview(&mut board, view, super::analysis::pointed_candidate(ui), pointer);

    let is_previewed = |point| board.stone_at(point).is_some_and(|stone| matches!(stone.kind, StoneKind::Preview(_)));
    let fouls = view.position.fouls().filter(|&(point, _)| shown.to_move == Color::Black && !is_previewed(point));
    board.marks = fouls.map(|(point, _)| Mark::Forbidden(point)).collect();
    board.mark_fives(&view.position);
    if view.is_autoplaying {
        board.mark_threats(&view.position);
    }
    let is_free = |point: Point| {
        notes.marks.get(point).is_none() && notes.labels.get(point).is_none() && shown.board.is_vacant(point)
    };
    for (index, child) in record.children(cursor).enumerate().filter(|_| record.node(cursor).is_fork()) {
        let played = record
            .node(child)
            .played()
            .and_then(|played| Some((played.point.filter(|&point| is_free(point))?, played.color)));
        board.marks.extend(played.map(|(point, color)| Mark::Variation { point, color, is_main: index == 0 }));
    }
    let symbol = |mark: &wuzi_record::Mark| match mark {
        wuzi_record::Mark::Square => Symbol::Square,
        wuzi_record::Mark::Triangle => Symbol::Triangle,
        wuzi_record::Mark::Cross => Symbol::Cross,
        _ => Symbol::Circle,
    };
    board.marks.extend(notes.marks.iter().map(|(point, mark)| Mark::Symbol(point, symbol(mark))));
    board.marks.extend(notes.labels.iter().map(|(point, label)| Mark::Label(point, label.clone())));
    coaching::mark(&mut board, view);
    if let Some(point) = pointer.filter(|_| view.tool == Tool::Move && !board.has_preview()) {
        coaching::explain_ruling(&mut board, &view.position, point, &ui.localizer());
    }
    board
}

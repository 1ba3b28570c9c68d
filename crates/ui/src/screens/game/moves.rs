//! The list of moves, and the arrows that step through it.

use egui::{Align2, Rect, Ui, vec2};
use wuzi_view::table::{Intent, TableAction, TableView};

use crate::{
    ContextExt,
    theme::{Font, GAP},
    widgets::{self, Variant},
};

const TITLE_HEIGHT: f32 = 44.0;
const ROW_HEIGHT: f32 = 30.0;
const COLUMNS: usize = 4;

/// In a small window a long question takes the room: first the arrows', then the list's, then the title's.
pub fn show(ui: &mut Ui, card: Rect, table: &TableView, offers_analysis: bool) -> Option<TableAction> {
    let (moves, height) = (&table.moves, Some(card.height()).filter(|&height| height >= ROW_HEIGHT)?);
    widgets::paint_card(ui, card);
    let has_list = height >= TITLE_HEIGHT + ROW_HEIGHT;
    let latest = moves
        .names
        .as_ref()
        .filter(|_| !has_list)
        .and_then(|names| Some(format!("{}. {}", names.len(), names.last()?)));
    let (top, rest) = card.split_top_bottom_at_y(card.top() + height.min(TITLE_HEIGHT));
    let (title, corner) = top.with_min_x(top.left() + 2.0 * GAP).split_left_right_at_x(top.right() - 80.0);
    widgets::fitted(
        ui,
        title,
        Align2::LEFT_CENTER,
        latest.as_ref().unwrap_or(&moves.title),
        Font::Strong,
        ui.colors().text,
    );
    let button = Rect::from_center_size(corner.center(), vec2(72.0, 28.0));
    let analyses = offers_analysis
        && table.may_analyse
        && widgets::button_at(ui, button, ui.id().with("analyse"), &ui.tr("viewer-analyse"), Variant::Quiet).clicked();
    let rest = rest.shrink2(vec2(GAP, 0.0)).translate(vec2(0.0, -4.0));
    let shown = match &moves.names {
        _ if !has_list => None,
        Some(names) => list_with_arrows(ui, rest, names, moves.shown),
        None => {
            widgets::placeholder(ui, rest, ui.tr("game-moves-hidden"));
            None
        }
    };
    analyses.then_some(TableAction::Analyse).or(shown.map(|moves| Intent::ShowMove(moves).into()))
}

/// Returns the number of moves that the player asks to see.
fn list_with_arrows(ui: &mut Ui, room: Rect, names: &[String], shown: usize) -> Option<usize> {
    let has_arrows = room.height() >= 3.0 * ROW_HEIGHT + GAP;
    let (list, arrows) = room.split_top_bottom_at_y(room.bottom() - if has_arrows { 36.0 } else { 0.0 });
    let list = list.with_max_y(list.top() + (list.height() / ROW_HEIGHT).floor() * ROW_HEIGHT);
    if names.is_empty() {
        widgets::placeholder(ui, list, ui.tr("game-no-moves"));
    }
    let (mut clicked, wanted) = (None, shown.saturating_sub(1) / COLUMNS);
    widgets::virtual_list(
        ui,
        list,
        "moves",
        ROW_HEIGHT,
        names.len().div_ceil(COLUMNS),
        Some(wanted),
        |ui, line, row| {
            for (column, name) in names[line * COLUMNS..].iter().take(COLUMNS).enumerate() {
                let (number, rect) =
                    (line * COLUMNS + column + 1, widgets::column(row, column, COLUMNS, 0.0).shrink(1.0));
                let (response, ink) =
                    widgets::list_item(ui, rect, ui.id().with(number), &format!("{number}. {name}"), number == shown);
                let (left, right) = rect.split_left_right_at_fraction(0.38);
                widgets::paint_fitted(
                    ui,
                    left,
                    Align2::RIGHT_CENTER,
                    &number.to_string(),
                    Font::Small,
                    ui.colors().muted,
                );
                let ink = if number == shown { ink } else { ui.colors().text };
                widgets::paint_fitted(
                    ui,
                    right.with_min_x(right.left() + 7.0),
                    Align2::LEFT_CENTER,
                    name,
                    Font::Body,
                    ink,
                );
                clicked = response.clicked().then_some(number).or(clicked);
            }
        },
    );
    let row = Rect::from_center_size(arrows.center(), vec2(240.0, 32.0));
    has_arrows.then(|| widgets::step_arrows(ui, row, shown, names.len())).flatten().or(clicked)
}

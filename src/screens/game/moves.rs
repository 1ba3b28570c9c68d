//! The list of moves, and the arrows that step through it.

use bevy_egui::egui::{Align2, Rect, ScrollArea, Ui, UiBuilder, vec2};
use wuzi_table::Move;

use super::{Panel, Request};
use crate::{
    board::is_covered,
    input::Intent,
    screens::{opening_title, viewer::Tab},
    theme::{
        GAP, Type, colors, controls,
        widgets::{self, Look},
    },
};

const TITLE_HEIGHT: f32 = 44.0;
const ROW_HEIGHT: f32 = 30.0;
const COLUMNS: usize = 4;

fn name_of(played: &Move) -> String {
    played.point.map_or_else(|| "–".into(), |point| format!("{point:#}"))
}

pub fn show(ui: &mut Ui, panel: &Panel, card: Rect) -> Option<Request> {
    // In a small window, a long question takes the room: first the arrows', then the list's, then the title's.
    let height = Some(card.height()).filter(|&height| height >= ROW_HEIGHT)?;
    widgets::plate_at(ui, card);
    let (game, words) = (panel.session.game(), panel.words);
    let has_list = height >= TITLE_HEIGHT + ROW_HEIGHT;
    let latest = game.moves().last().filter(|_| !has_list && !is_covered(panel.session));
    let title = match (latest, game.named_opening()) {
        (Some(latest), _) => format!("{}. {}", game.moves().len(), name_of(latest)),
        (None, Some(opening)) => opening_title(opening, words, panel.theme),
        (None, None) => words.get("game-moves"),
    };
    let (top, rest) = card.split_top_bottom_at_y(card.top() + height.min(TITLE_HEIGHT));
    // The corner leads to the chat at a LAN table, and elsewhere to the analysis board.
    let (top, corner) = top.split_left_right_at_x(top.right() - 80.0);
    widgets::fitted(
        ui,
        top.with_min_x(top.left() + 2.0 * GAP),
        Align2::LEFT_CENTER,
        &title,
        Type::Strong,
        colors().text,
    );
    if panel.lan.is_none() && panel.may_analyse() {
        let button = Rect::from_center_size(corner.center(), vec2(72.0, 28.0));
        if widgets::button_at(ui, button, ui.id().with("analyse"), &words.get("viewer-analyse"), Look::Quiet).clicked()
        {
            return Some(Request::Study(Tab::Analysis));
        }
    }
    let rest = rest.shrink2(vec2(GAP, 0.0)).translate(vec2(0.0, -4.0));
    if !has_list {
        return None;
    }
    if is_covered(panel.session) {
        widgets::placeholder(ui, rest, words.get("game-moves-hidden"));
        return None;
    }
    let has_arrows = rest.height() >= 2.0 * ROW_HEIGHT + GAP;
    let (list_room, arrows_room) = rest.split_top_bottom_at_y(rest.bottom() - if has_arrows { 36.0 } else { 0.0 });
    let list_room = list_room.with_max_y(list_room.top() + (list_room.height() / ROW_HEIGHT).floor() * ROW_HEIGHT);
    if game.moves().is_empty() {
        widgets::fitted(ui, list_room, Align2::CENTER_CENTER, &words.get("game-no-moves"), Type::Note, colors().faint);
    }
    let clicked = list(&mut ui.new_child(UiBuilder::new().max_rect(list_room)), panel);
    let row = Rect::from_center_size(arrows_room.center(), vec2(240.0, 32.0));
    let stepped =
        has_arrows.then(|| controls::arrows(ui, row, panel.shown_moves(), game.moves().len(), words)).flatten();
    clicked.or(stepped).map(|moves| Request::Intent(Intent::Look(moves)))
}

fn list(ui: &mut Ui, panel: &Panel) -> Option<usize> {
    let (moves, shown) = (panel.session.game().moves(), panel.shown_moves());
    // The list follows the shown move, but leaves the player free to scroll while that stays the same.
    let state = (shown, ui.available_height() as i32);
    let has_moved = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), state) != state);
    let mut clicked = None;
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false).show(ui, |ui| {
        for (row_index, row_moves) in moves.chunks(COLUMNS).enumerate() {
            let (id, row) = widgets::strip(ui, ROW_HEIGHT);
            if has_moved && row_index == shown.saturating_sub(1) / COLUMNS {
                ui.scroll_to_rect(row, None);
            }
            for (column, played) in row_moves.iter().enumerate().filter(|_| ui.is_rect_visible(row)) {
                let (number, rect) =
                    (row_index * COLUMNS + column + 1, widgets::column(row, column, COLUMNS, 0.0).shrink(1.0));
                let is_shown = number == shown;
                let (response, ink) = widgets::unfocusable_surface(
                    ui,
                    rect,
                    id.with(column),
                    if is_shown { Look::Chosen } else { Look::Quiet },
                );
                let (left, right) = rect.split_left_right_at_fraction(0.38);
                widgets::fitted(ui, left, Align2::RIGHT_CENTER, &number.to_string(), Type::Small, colors().muted);
                widgets::fitted(
                    ui,
                    right.with_min_x(right.left() + 7.0),
                    Align2::LEFT_CENTER,
                    &name_of(played),
                    Type::Body,
                    if is_shown { ink } else { colors().text },
                );
                clicked = clicked.or(response.clicked().then_some(number));
            }
        }
    });
    clicked
}

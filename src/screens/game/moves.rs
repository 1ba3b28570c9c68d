//! The list of moves, and the arrows that step through it.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, ScrollArea, Shape, Stroke, Ui, UiBuilder, vec2};

use super::{Panel, Request};
use crate::{
    board::is_covered,
    input::Intent,
    screens::opening_title,
    theme::{
        self, GAP, Type,
        widgets::{self, Look},
    },
};

const ROW_HEIGHT: f32 = 30.0;
const COLUMNS: usize = 4;

pub fn show(ui: &mut Ui, panel: &Panel, card: Rect) -> Option<Request> {
    // In a small window, a long question takes the room: first the arrows', then the list's, then the title's.
    let height = Some(card.height()).filter(|&height| height >= ROW_HEIGHT)?;
    ui.painter().rect_filled(card, theme::RADIUS, theme::CARD);
    let (game, words) = (panel.session.game(), panel.words);
    let title = game
        .named_opening()
        .map_or_else(|| words.get("game-moves"), |opening| opening_title(opening, words, panel.theme));
    let (top, rest) = card.split_top_bottom_at_y(card.top() + height.min(44.0));
    // At a LAN table the way back to the chat is in the corner.
    let top = top.with_max_x(top.right() - if panel.lan.is_some() { 64.0 } else { 0.0 });
    widgets::fitted(ui, top.shrink2(vec2(2.0 * GAP, 0.0)), Align2::LEFT_CENTER, &title, Type::Strong, theme::TEXT);
    let rest = rest.shrink2(vec2(GAP, 0.0)).translate(vec2(0.0, -4.0));
    if rest.height() < ROW_HEIGHT || is_covered(panel.session) {
        return None;
    }
    let has_arrows = rest.height() >= 2.0 * ROW_HEIGHT + GAP;
    let (list_room, arrows_room) = rest.split_top_bottom_at_y(rest.bottom() - if has_arrows { 36.0 } else { 0.0 });
    let list_room = list_room.with_max_y(list_room.top() + (list_room.height() / ROW_HEIGHT).floor() * ROW_HEIGHT);
    if game.moves().is_empty() {
        widgets::fitted(ui, list_room, Align2::CENTER_CENTER, &words.get("game-no-moves"), Type::Note, theme::FAINT);
    }
    let clicked = list(&mut ui.new_child(UiBuilder::new().max_rect(list_room)), panel);
    let stepped = has_arrows.then(|| arrows(ui, arrows_room, panel)).flatten();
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
                let name = played.point.map_or_else(|| "–".into(), |point| format!("{point:#}"));
                widgets::fitted(ui, left, Align2::RIGHT_CENTER, &number.to_string(), Type::Small, theme::MUTED);
                widgets::fitted(
                    ui,
                    right.with_min_x(right.left() + 7.0),
                    Align2::LEFT_CENTER,
                    &name,
                    Type::Body,
                    if is_shown { ink } else { theme::TEXT },
                );
                clicked = clicked.or(response.clicked().then_some(number));
            }
        }
    });
    clicked
}

fn arrow(ui: &Ui, center: Pos2, direction: f32, has_bar: bool, color: Color32) {
    let corners = [vec2(5.0, 0.0), vec2(-5.0, 6.0), vec2(-5.0, -6.0)].map(|corner| center + corner * direction);
    ui.painter().add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
    if has_bar {
        ui.painter().rect_filled(
            Rect::from_center_size(center + vec2(7.0 * direction, 0.0), vec2(2.0, 12.0)),
            0.0,
            color,
        );
    }
}

fn arrows(ui: &Ui, room: Rect, panel: &Panel) -> Option<usize> {
    let (shown, all) = (panel.shown_moves(), panel.session.game().moves().len());
    let row = Rect::from_center_size(room.center(), vec2(240.0, 32.0));
    let steps = [
        ("game-first", 0),
        ("game-previous", shown.saturating_sub(1)),
        ("game-next", all.min(shown + 1)),
        ("game-latest", all),
    ];
    let mut clicked = None;
    for (index, (key, target)) in steps.into_iter().enumerate() {
        let rect = widgets::column(row, index, steps.len(), GAP);
        let (response, ink) =
            widgets::surface(ui, rect, ui.id().with(key), if target == shown { Look::Disabled } else { Look::Quiet });
        arrow(ui, rect.center(), if index < 2 { -1.0 } else { 1.0 }, index % 3 == 0, ink);
        clicked = clicked.or(response.on_hover_text(panel.words.get(key)).clicked().then_some(target));
    }
    clicked
}

//! A card for each table of the lobby. Those with a free seat come first.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use wuzi_net::{
    Lobby,
    wire::{Request, Stage, TableInfo},
};
use wuzi_table::Seat;

use super::{owner_name, rules_line};
use crate::{
    screens::sitter_name,
    settings::Words,
    theme::{
        GAP, Type, colors,
        widgets::{self, Look},
    },
};

const HEIGHT: f32 = 104.0;
const COLUMNS: usize = 2;

pub fn show(ui: &mut Ui, lobby: &Lobby, words: &Words) -> Option<Request> {
    let room = ui.available_rect_before_wrap();
    if lobby.tables.is_empty() {
        widgets::plate_at(ui, room);
        widgets::placeholder(ui, room, words.get("lan-no-tables"));
    }
    let mut tables: Vec<&TableInfo> = lobby.tables.values().collect();
    tables.sort_by_key(|table| !lobby.may_sit(table));
    widgets::scrolling(ui, room, "tables", |ui| {
        let mut request = None;
        for pair in tables.chunks(COLUMNS) {
            let (_, row) = widgets::strip(ui, HEIGHT);
            for (column, table) in pair.iter().enumerate().filter(|_| ui.is_rect_visible(row.expand(HEIGHT))) {
                request = card(ui, widgets::column(row, column, COLUMNS, GAP), table, lobby, words).or(request);
            }
        }
        request
    })
}

fn card(ui: &Ui, rect: Rect, table: &TableInfo, lobby: &Lobby, words: &Words) -> Option<Request> {
    widgets::plate_at(ui, rect);
    let (top, bottom) = rect.shrink2(vec2(2.0 * GAP, 12.0)).split_top_bottom_at_y(rect.bottom() - 44.0);
    let names = Seat::ALL.map(|seat| table.sitters[seat].as_ref().map(|sitter| sitter_name(sitter, words)));
    let title = match names {
        [Some(first), Some(second)] => format!("{first} – {second}"),
        [None, None] => words.get("lan-players-left"),
        _ => owner_name(table, words),
    };
    widgets::two_lines(
        ui,
        top.with_max_y(top.top() + 40.0),
        (&title, colors().text),
        (&rules_line(&table.setup, words), colors().muted),
    );

    let may_sit = lobby.may_sit(table);
    let state = words.get(match table.stage {
        _ if may_sit => "lan-stage-open",
        Stage::Waiting => "lan-stage-reserved",
        Stage::Playing => "lan-stage-playing",
        _ => "lan-stage-finished",
    });
    let watching = Some(lobby.spectators(table).count()).filter(|&count| count > 0);
    let parts = [format!("#{}", table.id), state]
        .into_iter()
        .chain(watching.map(|count| words.with("lan-watching", [("count", count.into())])));
    let (status, button) = bottom.split_left_right_at_x(bottom.right() - 72.0);
    let ink = if may_sit { colors().accent } else { colors().muted };
    widgets::fitted(ui, status, Align2::LEFT_CENTER, &parts.collect::<Vec<_>>().join(" · "), Type::Small, ink);
    let (key, look, request) = if may_sit {
        ("lan-sit", Look::Primary, Request::Sit(table.id))
    } else {
        ("lan-watch", Look::Plain, Request::Watch(table.id))
    };
    widgets::button_at(ui, button, ui.id().with(table.id), &words.get(key), look).clicked().then_some(request)
}

//! The lobby: its tables, and the people and their chat beside them.

use egui::{Align2, Rect, Ui, vec2};
use wuzi_view::{
    ButtonState,
    labels::joined,
    lobby::{LobbyAction, LobbyView, PersonRow, TableCard},
};

use super::chat;
use crate::{
    ContextExt, access,
    theme::{Font, GAP},
    widgets::{self, Icon, Variant},
};

const TABLE_HEIGHT: f32 = 104.0;

/// How others can reach the lobby that is hosted here.
#[derive(Clone)]
pub struct HostAddresses {
    pub machine: String,
    /// Each with its port.
    pub addresses: Vec<String>,
    pub is_announced: bool,
}

pub struct View<'a> {
    pub lobby: LobbyView,
    pub hosting: Option<&'a HostAddresses>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Lobby(LobbyAction),
    /// Leaves the lobby, which closes it if it is hosted here.
    Leave,
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let (lobby, mut chosen) = (&view.lobby, Vec::new());
    let main = &mut widgets::area(ui, "hall", ui.page().main);
    widgets::header(main, &lobby.name, &[], 320.0);
    let (corner, open) = (widgets::header_corner(main, 312.0), &lobby.open_table);
    let opens = widgets::button_at(
        main,
        widgets::column(corner, 0, 2, GAP),
        main.id().with("open"),
        &open.label,
        open.state.into(),
    );
    chosen.extend(opens.clicked().then(|| open.action.clone()));
    let leave = main.tr(if view.hosting.is_some() { "lan-close" } else { "confirm-leave-yes" });
    let leaves =
        widgets::button_at(main, widgets::column(corner, 1, 2, GAP), main.id().with("leave"), &leave, Variant::Plain)
            .clicked();
    if let Some(hosting) = view.hosting {
        addresses(main, hosting);
    }
    if !lobby.host_buttons.is_empty() {
        chosen.extend(widgets::offered(main, &lobby.host_buttons));
    }
    // The line is always there, so that a notice moves nothing under the pointer.
    let ((_, line), colors) = (widgets::row(main, 2.5 * GAP), main.colors());
    widgets::fitted(
        main,
        line,
        Align2::LEFT_CENTER,
        &lobby.status,
        Font::Note,
        if lobby.is_status_urgent { colors.accent } else { colors.muted },
    );
    access::announce(main, "lobby", if lobby.is_status_urgent { &lobby.status } else { "" });
    chosen.extend(tables(main, &lobby.tables));

    let ui = &mut widgets::panel(ui, "people");
    let (_, card) = widgets::row(ui, (0.45 * ui.available_height()).round());
    let list =
        widgets::titled_card(ui, card, &ui.tr("lan-people"), &lobby.people.len().to_string()).expand2(vec2(GAP, 0.0));
    widgets::virtual_list(ui, list, "people", 4.0 * GAP, lobby.people.len(), None, |ui, index, rect| {
        chosen.extend(person(ui, rect, &lobby.people[index]));
    });
    chosen.extend(chat::card(ui, ui.available_rect_before_wrap(), &lobby.chat));
    chosen.into_iter().map(Action::Lobby).chain(leaves.then_some(Action::Leave)).collect()
}

fn addresses(ui: &mut Ui, hosting: &HostAddresses) {
    let ((id, card), text) = (widgets::card_row(ui, 64.0), ui.localizer());
    let Some(first) = hosting.addresses.first() else {
        return widgets::placeholder(ui, card, text.get("lan-no-network"));
    };
    let inner = card.shrink2(vec2(2.0 * GAP, 12.0));
    let (words, button) = inner.split_left_right_at_x(inner.right() - 80.0);
    let key = if hosting.is_announced { "lan-hosted-on" } else { "lan-hosted-unannounced" };
    let about = text.with(key, [("machine", hosting.machine.as_str().into())]);
    widgets::two_lines(ui, words.with_max_x(words.right() - GAP), &hosting.addresses.join("   "), &about);
    let is_copied = widgets::recall(ui, "address copied");
    let response = widgets::button_at(
        ui,
        button,
        id,
        &text.get(if is_copied { "lan-copied" } else { "lan-copy" }),
        Variant::Plain,
    );
    widgets::remember(ui, "address copied", response.clicked() || (is_copied && response.hovered()));
    if response.clicked() {
        ui.copy_text(first.clone());
    }
}

fn tables(ui: &mut Ui, tables: &[TableCard]) -> Option<LobbyAction> {
    let (room, mut chosen) = (ui.available_rect_before_wrap(), None);
    if tables.is_empty() {
        widgets::paint_card(ui, room);
        widgets::empty_state(ui, room, Icon::Grid3x3, ui.tr("lan-no-tables"));
    }
    let columns = ((room.width() / 300.0) as usize).max(1);
    widgets::virtual_list(
        ui,
        room,
        "tables",
        TABLE_HEIGHT + GAP,
        tables.len().div_ceil(columns),
        None,
        |ui, line, row| {
            for (column, table) in tables[line * columns..].iter().take(columns).enumerate() {
                if table_card(ui, widgets::column(row.with_max_y(row.bottom() - GAP), column, columns, GAP), table) {
                    chosen = Some(table.button.action.clone());
                }
            }
        },
    );
    chosen
}

/// Returns whether its button is clicked.
fn table_card(ui: &Ui, rect: Rect, table: &TableCard) -> bool {
    widgets::paint_card(ui, rect);
    let (top, bottom) = rect.shrink2(vec2(2.0 * GAP, 12.0)).split_top_bottom_at_y(rect.bottom() - 44.0);
    widgets::two_lines(ui, top.with_max_y(top.top() + 40.0), &table.title, &table.rules);
    let (status, button) = bottom.split_left_right_at_x(bottom.right() - 80.0);
    let ink = if table.button.state == ButtonState::Primary { ui.colors().accent } else { ui.colors().muted };
    widgets::fitted(ui, status, Align2::LEFT_CENTER, &table.status, Font::Small, ink);
    let response =
        widgets::button_at(ui, button, ui.id().with(table.id), &table.button.label, table.button.state.into());
    access::set(&response, |node| node.set_description(table.title.as_str()));
    response.clicked()
}

/// A click on someone shows what can be done with them.
fn person(ui: &Ui, rect: Rect, person: &PersonRow) -> Option<LobbyAction> {
    let (name, variant) =
        (joined([person.name.clone(), person.status.clone()]), Variant::Quiet.enabled_if(!person.buttons.is_empty()));
    let (response, _) = widgets::surface(ui, rect, ui.id().with(person.id), &name, variant);
    widgets::paint_pair(
        ui,
        rect.shrink2(vec2(GAP, 0.0)),
        &person.name,
        (&person.status, Font::Small, ui.colors().muted),
    );
    widgets::menu(&response, person.buttons.iter().map(|button| (button.label.clone(), &button.action))).cloned()
}

//! The wall: every table as a live miniature.

use egui::{Align2, Rect, Ui, vec2};
use wuzi_view::{
    Button, ButtonState,
    lobby::{LobbyAction, TableCard},
};

use crate::{
    ContextExt, access,
    screens::lan::table_card::{self, CardLayout},
    theme::{Font, GAP},
    widgets::{self, Icon, Variant},
};

const NARROWEST_CARD: f32 = 176.0;
const LINE: f32 = 24.0;

pub fn show(ui: &mut Ui, host_buttons: &[Button<LobbyAction>], tables: &[TableCard]) -> Option<LobbyAction> {
    let mut chosen = (!host_buttons.is_empty()).then(|| widgets::offered(ui, host_buttons)).flatten();
    let room = ui.available_rect_before_wrap();
    if tables.is_empty() {
        widgets::paint_card(ui, room);
        widgets::empty_state(ui, room, Icon::Grid3x3, ui.tr("lan-no-tables"));
    }
    // A few tables are drawn larger, as long as one row of them fits.
    let most = (((room.width() + GAP) / (NARROWEST_CARD + GAP)) as usize).max(1);
    let fewest = ((room.width() + GAP) / (room.height() - 2.6 * LINE).clamp(NARROWEST_CARD, 380.0)).ceil() as usize;
    let columns = tables.len().max(fewest).clamp(1, most);
    let height = CardLayout::height(widgets::column(room, 0, columns, GAP).width(), LINE).round();
    widgets::virtual_list(ui, room, "tables", height + GAP, tables.len().div_ceil(columns), None, |ui, line, row| {
        for (column, table) in tables[line * columns..].iter().take(columns).enumerate() {
            chosen = card(ui, widgets::column(row.with_max_y(row.bottom() - GAP), column, columns, GAP), table)
                .or(chosen.take());
        }
    });
    chosen
}

fn card(ui: &Ui, rect: Rect, table: &TableCard) -> Option<LobbyAction> {
    let (mut layout, button) = (CardLayout::new(rect, LINE), &table.button);
    let name = format!("{}: {}", button.label, table.title);
    let (response, _) = widgets::surface(ui, rect, ui.id().with(table.id), &name, Variant::Card);
    access::set(&response, |node| node.set_description(table_card::spoken(table)));
    let mut chosen = None;
    if !table.menu.is_empty() {
        let place =
            Align2::RIGHT_CENTER.align_size_within_rect(vec2(LINE, LINE), layout.title).translate(vec2(4.0, 0.0));
        let name = ui.localizer().with("club-table-menu", [("name", (&table.title).into())]);
        chosen = widgets::offered_menu(
            &widgets::icon_button(ui, place, Icon::EllipsisVertical, &name, Variant::Quiet),
            &table.menu,
        );
        layout.title.max.x = place.left();
    }
    table_card::paint(ui, &layout, table, [Font::Small, Font::Note, Font::Button]);
    if button.state == ButtonState::Primary {
        let (colors, middle) =
            (ui.colors(), Rect::from_center_size(layout.board.center(), vec2(layout.board.width() - 2.0 * GAP, 72.0)));
        ui.painter().rect_filled(middle, GAP, colors.card);
        let (rules, call) = middle.shrink(6.0).split_top_bottom_at_y(middle.top() + 28.0);
        let wordings = [table.rules.clone(), table.rules.split(" · ").next().unwrap_or_default().into()];
        let wording = widgets::first_fitting(ui, rules.width(), Font::Caption, wordings);
        widgets::paint_fitted(ui, rules, Align2::CENTER_CENTER, &wording, Font::Caption, colors.text);
        ui.painter().rect_filled(call, GAP, if response.hovered() { colors.accent_hovered } else { colors.accent });
        widgets::paint_fitted(ui, call, Align2::CENTER_CENTER, &button.label, Font::Button, colors.on_accent);
    }
    chosen.or(response
        .on_hover_text(format!("{} · {}", button.label, table.rules))
        .clicked()
        .then(|| button.action.clone()))
}

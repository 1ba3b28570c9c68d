//! The wall, the standings or one board, for the whole room. Every size follows the window's.

use std::time::Duration;

use egui::{Align2, Rect, Ui, accesskit::Role, vec2};
use wuzi_view::{
    board::BoardView,
    lobby::{Projected, ProjectorView, Sheet, TableCard},
};

use super::table_card::{self, CardLayout};
use crate::{ContextExt, access, theme::Font, widgets};

/// What does not fit is shown in pages, each for this long.
pub const PAGE_TIME: Duration = Duration::from_secs(10);
/// More than these could not be read from the back of a room.
const BOARDS_PER_PAGE: usize = 10;
const ROWS_PER_COLUMN: usize = 12;

/// `None` unless one board is shown.
pub fn board(view: &ProjectorView) -> Option<BoardView> {
    match &view.content {
        Projected::Board(card) => Some(card.board.clone()),
        Projected::Lesson(class) => Some(BoardView { is_interactive: false, ..class.board.clone() }),
        _ => None,
    }
}

/// `time` is how long it has been shown, by which its pages turn.
pub fn show(ui: &mut Ui, view: &ProjectorView, time: Duration) {
    let (page, colors) = (ui.page(), ui.colors());
    let (unit, turns) = (page.header.height(), (time.as_secs() / PAGE_TIME.as_secs()) as usize);
    let (ui, body) = (&mut widgets::area(ui, "projector", page.panel), page.body());
    let pages = match &view.content {
        Projected::Wall(cards) => wall(ui, body, cards, turns),
        Projected::Sheet(table) => sheet(ui, body, table, turns),
        Projected::Board(card) => {
            one_board(ui, page.panel.with_max_y(page.main.bottom()), card, unit);
            1
        }
        Projected::Invitation(urls) => invitation(ui, body, urls, turns),
        Projected::Lesson(class) => {
            ui.add_space(unit / 2.0);
            widgets::label(ui, &class.heading, Font::Sized(0.7 * unit), colors.accent);
            widgets::label(
                ui,
                &class.body,
                Font::Sized(if class.body.chars().count() > 100 { 0.4 } else { 0.55 } * unit),
                colors.text,
            );
            1
        }
    };
    let note = match pages {
        _ if time < PAGE_TIME => ui.tr("club-project-hint"),
        0 | 1 => String::new(),
        _ => ui.localizer().with("club-page", [("number", (turns % pages + 1).into()), ("count", pages.into())]),
    };
    let header = page.header.with_max_y(page.header.bottom() - unit / 6.0);
    let note = widgets::fitted(ui, header, Align2::RIGHT_CENTER, &note, Font::Sized(0.3 * unit), colors.muted);
    let title = widgets::fitted(
        ui,
        header.with_max_x(header.center().x),
        Align2::LEFT_CENTER,
        &view.title,
        Font::Sized(0.65 * unit),
        colors.text,
    );
    let between = header.with_min_x(title.right() + unit / 2.0).with_max_x(note.left() - unit / 2.0);
    widgets::fitted(ui, between, Align2::LEFT_CENTER, &view.about, Font::Sized(0.4 * unit), colors.accent);
}

/// Returns the number of pages.
fn wall(ui: &Ui, room: Rect, cards: &[TableCard], turns: usize) -> usize {
    /// A line of a card's text, as a share of the card's width.
    const LINE: f32 = 0.135;
    if cards.is_empty() {
        widgets::fitted(
            ui,
            room,
            Align2::CENTER_CENTER,
            &ui.tr("club-no-games"),
            Font::Sized(room.height() / 16.0),
            ui.colors().muted,
        );
        return 1;
    }
    let (pages, gap) = (cards.len().div_ceil(BOARDS_PER_PAGE), room.height() / 60.0);
    let per_page = cards.len().div_ceil(pages);
    let width_with = |columns: usize| {
        let rows = per_page.div_ceil(columns) as f32;
        ((room.width() + gap) / columns as f32 - gap)
            .min(((room.height() + gap) / rows - gap) / CardLayout::height(1.0, LINE))
    };
    let columns =
        (1..=per_page).rev().max_by(|&one, &other| width_with(one).total_cmp(&width_with(other))).unwrap_or(1);
    let (width, line) = (width_with(columns), LINE * width_with(columns));
    let step = vec2(width + gap, CardLayout::height(width, line) + gap);
    let corner =
        room.center() - (step * vec2(columns as f32, per_page.div_ceil(columns) as f32) - vec2(gap, gap)) / 2.0;
    for (index, card) in cards.iter().skip(turns % pages * per_page).take(per_page).enumerate() {
        let rect = Rect::from_min_size(
            corner + step * vec2((index % columns) as f32, (index / columns) as f32),
            step - vec2(gap, gap),
        );
        widgets::paint_card(ui, rect);
        table_card::paint(
            ui,
            &CardLayout::new(rect, line),
            card,
            [0.5, 0.72, 0.72].map(|share| Font::Sized(share * line)),
        );
        access::painted(ui, rect, Role::Image, &table_card::spoken(card));
    }
    pages
}

/// Returns the number of pages. A long table runs in two columns.
fn sheet(ui: &Ui, room: Rect, sheet: &Sheet, turns: usize) -> usize {
    let count = sheet.rows.len().saturating_sub(1);
    let columns = if count > ROWS_PER_COLUMN && sheet.name_columns.len() == 1 { 2 } else { 1 };
    let pages = count.div_ceil(columns * ROWS_PER_COLUMN).max(1);
    let per_column = count.div_ceil(pages * columns).max(1);
    let height = room.height() / (per_column.max(8) + 1) as f32;
    let fonts = [Font::Sized(0.34 * height), Font::Sized(0.58 * height)];
    for column in 0..columns {
        let place = widgets::column(room, column, columns, height / 2.0);
        let needed = widgets::sheet_widths(ui, sheet, place.width(), fonts);
        let widths: Vec<f32> = needed.iter().map(|width| width * place.width() / needed.iter().sum::<f32>()).collect();
        let first = 1 + (turns % pages * columns + column) * per_column;
        for (line, index) in [0].into_iter().chain(first..sheet.rows.len().min(first + per_column)).enumerate() {
            let rect = Rect::from_min_size(place.min + vec2(0.0, line as f32 * height), vec2(place.width(), height));
            widgets::sheet_row(ui, rect, sheet, index, &widths, fonts[usize::from(index > 0)]);
        }
    }
    pages
}

/// Returns the number of pages. A machine on several networks has an address on each, and two are shown at a time.
fn invitation(ui: &Ui, room: Rect, urls: &[String], turns: usize) -> usize {
    let (line, pages) = (room.height() / 9.0, urls.len().div_ceil(2).max(1));
    let (advice, room) = room.split_top_bottom_at_y(room.top() + line);
    widgets::fitted(
        ui,
        advice,
        Align2::CENTER_CENTER,
        &ui.tr("web-scan-about"),
        Font::Sized(0.34 * line),
        ui.colors().text,
    );
    let shown = urls.chunks(2).nth(turns % pages).unwrap_or_default();
    for (index, url) in shown.iter().enumerate() {
        let (code, address) =
            widgets::column(room, index, shown.len(), line).split_top_bottom_at_y(room.bottom() - 1.3 * line);
        widgets::qr_code(ui, code, url);
        access::painted(ui, code, Role::Image, &ui.localizer().with("web-qr-code", [("address", url.as_str().into())]));
        let size = (0.7 * line).min(address.width() / 16.0);
        widgets::fitted(ui, address, Align2::CENTER_CENTER, url, Font::Sized(size), ui.colors().accent);
    }
    pages
}

fn one_board(ui: &Ui, panel: Rect, card: &TableCard, unit: f32) {
    let line =
        |center: f32| Rect::from_center_size(panel.lerp_inside(vec2(0.5, center)), vec2(panel.width(), 1.4 * unit));
    for (seat, center) in card.seats.iter().zip([0.12, 0.88]) {
        table_card::seat(ui, line(center), seat, [Font::Sized(0.9 * unit); 2]);
    }
    widgets::paint_fitted(
        ui,
        line(0.42),
        Align2::CENTER_CENTER,
        &card.title,
        Font::Sized(0.6 * unit),
        ui.colors().muted,
    );
    let ink = table_card::status_color(ui, card.tone);
    widgets::paint_fitted(ui, line(0.54), Align2::CENTER_CENTER, &card.status, Font::Sized(0.9 * unit), ink);
    access::painted(ui, panel, Role::Label, &table_card::spoken(card));
}

//! A table of text.

use egui::{Align, Align2, Color32, Rect, ScrollArea, Ui, accesskit::Role, vec2};
use wuzi_view::{labels::joined, lobby::Sheet};

use super::{paint_fitted, width_of, with_bar_room};
use crate::{
    ContextExt, access,
    text_layout::paragraph,
    theme::{Font, GAP},
};

const ROW_HEIGHT: f32 = 30.0;
const WIDEST_COLUMN: f32 = 320.0;

/// The width of each column, so that they fill at least `room`. Names get what is spare.
pub fn sheet_widths(ui: &Ui, sheet: &Sheet, room: f32, [heading, body]: [Font; 2]) -> Vec<f32> {
    let Some((headings, rows)) = sheet.rows.split_first() else { return Vec::new() };
    let needed = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column)).map(|cell| width_of(ui, cell, body));
        cells.fold(width_of(ui, &headings[column], heading), f32::max) + body.font().size + 2.0
    };
    let mut widths: Vec<f32> = (0..headings.len()).map(needed).collect();
    let spare = (room - widths.iter().sum::<f32>()).max(0.0);
    let count = widths.len() as f32;
    for (column, width) in widths.iter_mut().enumerate() {
        let share = if sheet.name_columns.contains(&column) { 1.0 / sheet.name_columns.len() as f32 } else { 0.0 };
        *width += spare * (share + 1.0 / count) / 2.0;
    }
    widths
}

/// Paints the row with this index, the headings being the first.
pub fn sheet_row(ui: &Ui, rect: Rect, sheet: &Sheet, index: usize, widths: &[f32], font: Font) {
    let (colors, row, mut left) = (ui.colors(), &sheet.rows[index], rect.left());
    ui.painter().rect_filled(rect, 4.0, if index % 2 == 1 { colors.control_disabled } else { Color32::TRANSPARENT });
    for (column, (cell, width)) in row.iter().zip(widths).enumerate() {
        let place =
            Rect::from_x_y_ranges(left..=left + width, rect.y_range()).shrink2(vec2(font.font().size / 2.0, 0.0));
        let align = if sheet.name_columns.contains(&column) { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        let ink = match cell.chars().next() {
            _ if index == 0 => colors.muted,
            Some('✓') => colors.accent,
            _ => colors.text,
        };
        paint_fitted(ui, place, align, cell, font, ink);
        left += width;
    }
    let spoken = row
        .iter()
        .zip(&sheet.rows[0])
        .filter(|(cell, _)| !cell.is_empty())
        .map(|(cell, heading)| format!("{heading} {cell}"));
    if index > 0 && access::is_on(ui) {
        access::painted(ui, rect.intersect(ui.clip_rect()), Role::Label, &joined(spoken));
    }
}

/// Paints the legend at the foot of `room`, and returns the room above it.
fn legend(ui: &Ui, room: Rect, legend: &str) -> Rect {
    if legend.is_empty() {
        return room;
    }
    let ink = ui.colors().muted;
    let galley = paragraph(ui.painter(), legend, Font::Small.font(), ink, room.width() - GAP, Align::LEFT);
    let place = Align2::LEFT_BOTTOM.align_size_within_rect(galley.size(), room.with_min_x(room.left() + GAP));
    ui.painter().galley(place.min, galley, ink);
    access::painted(ui, place, Role::Label, legend);
    room.with_max_y(place.top() - GAP)
}

/// Fills `room`, and scrolls both ways under its headings.
pub fn sheet(ui: &mut Ui, room: Rect, name: &str, sheet: &Sheet) {
    let room = legend(ui, room, &sheet.legend);
    let mut widths = sheet_widths(ui, sheet, room.width(), [Font::Small, Font::Note]);
    if widths.iter().sum::<f32>() > room.width() + 1.0 {
        widths.iter_mut().for_each(|width| *width = width.min(WIDEST_COLUMN));
    }
    let size = vec2(widths.iter().sum(), sheet.rows.len() as f32 * ROW_HEIGHT);
    let area = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).animated(false);
    area.show_viewport(&mut with_bar_room(ui, room, name), |ui, view| {
        let whole = Rect::from_min_size(ui.max_rect().min, size);
        ui.set_min_size(size - vec2(1.0, 0.0));
        let place = |top: f32| Rect::from_min_size(whole.min + vec2(0.0, top), vec2(size.x, ROW_HEIGHT));
        for index in
            ((view.top() / ROW_HEIGHT) as usize + 1)..sheet.rows.len().min((view.bottom() / ROW_HEIGHT).ceil() as usize)
        {
            sheet_row(ui, place(index as f32 * ROW_HEIGHT), sheet, index, &widths, Font::Note);
        }
        if !sheet.rows.is_empty() {
            ui.painter().rect_filled(place(view.top()).expand2(vec2(GAP, 0.0)), 0.0, ui.colors().card);
            sheet_row(ui, place(view.top()), sheet, 0, &widths, Font::Small);
        }
    });
}

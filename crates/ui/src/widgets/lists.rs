//! Areas and lists that scroll.

use egui::{Frame, Margin, Rect, ScrollArea, Ui, UiBuilder, accesskit::Role, vec2};

use crate::access;

/// Room to the right of a list for its scroll bar.
const BAR_ROOM: f32 = 12.0;

pub(crate) fn with_bar_room(ui: &mut Ui, room: Rect, name: &str) -> Ui {
    let wider = room.with_max_x(room.right() + BAR_ROOM);
    let mut list = ui.new_child(UiBuilder::new().id_salt(name).max_rect(wider));
    list.set_clip_rect(wider);
    access::container(&list, Role::ScrollView, room, None);
    list
}

/// Fills `room` and scrolls.
pub fn scroll_area<R>(ui: &mut Ui, room: Rect, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().inner_margin(Margin { right: BAR_ROOM as i8, ..Margin::ZERO });
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show(&mut with_bar_room(ui, room, name), |ui| frame.show(ui, contents).inner).inner
}

/// A list of any length, of which only the rows in view cost anything. It scrolls to the one that is `wanted`.
pub fn virtual_list(
    ui: &mut Ui,
    room: Rect,
    name: &str,
    height: f32,
    count: usize,
    wanted: Option<usize>,
    mut row: impl FnMut(&Ui, usize, Rect),
) {
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
    area.show_viewport(&mut with_bar_room(ui, room, name), |ui, view| {
        ui.set_height(count as f32 * height);
        // egui would scroll past a row by this spacing.
        ui.spacing_mut().item_spacing.y = 0.0;
        let place = |index: usize| {
            Rect::from_min_size(ui.max_rect().min + vec2(0.0, index as f32 * height), vec2(room.width(), height))
        };
        // The list follows `wanted` when that changes, and otherwise leaves the player free to scroll.
        let state = (wanted, room.height() as i32);
        let has_changed = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), state) != state);
        if let Some(index) = wanted.filter(|_| has_changed) {
            ui.scroll_to_rect(place(index), None);
        }
        for index in (view.top() / height) as usize..count.min((view.bottom() / height).ceil() as usize) {
            row(ui, index, place(index));
        }
    });
}

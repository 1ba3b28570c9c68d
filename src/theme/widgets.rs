//! The few controls that every screen is made of.

use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, Frame, Margin, Popup, Pos2, Rect, RectAlign, Response, RichText, ScrollArea,
    Sense, Shape, Stroke, StrokeKind, Ui, UiBuilder, Vec2, pos2, text::LayoutJob, vec2,
};

use super::{CONTROL_HEIGHT, GAP, RADIUS, Theme, Type, colors};

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// The one thing to do next.
    Primary,
    Plain,
    /// No background until it is pointed at.
    Quiet,
    /// The chosen one of several.
    Chosen,
    Disabled,
    /// Disabled, and with no background.
    Inert,
}

impl Look {
    pub fn plain_if(enabled: bool) -> Look {
        if enabled { Look::Plain } else { Look::Disabled }
    }

    fn fill_and_ink(self, lit: bool) -> (Color32, Color32) {
        match (self, lit) {
            (Look::Primary, _) => (if lit { colors().accent_lit } else { colors().accent }, colors().on_accent),
            (Look::Plain, _) => (if lit { colors().control_lit } else { colors().control }, colors().text),
            (Look::Quiet, true) => (colors().control_lit, colors().text),
            (Look::Quiet, false) => (Color32::TRANSPARENT, colors().muted),
            (Look::Chosen, _) => (colors().accent_wash, colors().accent),
            (Look::Inert, _) => (Color32::TRANSPARENT, colors().faint),
            (Look::Disabled, _) => (colors().control_off, colors().faint),
        }
    }
}

pub fn text(ui: &mut Ui, text: impl Into<String>, kind: Type, color: Color32) {
    ui.add(egui::Label::new(RichText::new(text).font(kind.font()).color(color)).wrap());
}

/// One line inside `rect`, made smaller and at last cut short if it does not fit.
pub fn fitted(ui: &Ui, rect: Rect, align: Align2, text: &str, kind: Type, color: Color32) -> Rect {
    const SMALLEST: f32 = 12.0;
    let mut font = kind.font();
    let natural = ui.painter().layout_no_wrap(text.into(), font.clone(), color).size().x;
    font.size = (font.size * rect.width() / natural.max(1.0)).floor().clamp(SMALLEST, font.size);
    let mut job = LayoutJob::simple_singleline(text.into(), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    let place = align.align_size_within_rect(galley.size(), rect);
    ui.painter().galley(place.min, galley, color);
    place
}

/// The background of any control, and the colour for what is drawn on it.
pub fn surface(ui: &Ui, rect: Rect, id: egui::Id, look: Look) -> (Response, Color32) {
    surface_sensing(
        ui,
        rect,
        id,
        look,
        if matches!(look, Look::Disabled | Look::Inert) { Sense::hover() } else { Sense::click() },
    )
}

/// For the items of a long list, which Tab should skip.
pub fn unfocusable_surface(ui: &Ui, rect: Rect, id: egui::Id, look: Look) -> (Response, Color32) {
    surface_sensing(ui, rect, id, look, Sense::CLICK)
}

fn surface_sensing(ui: &Ui, rect: Rect, id: egui::Id, look: Look, sense: Sense) -> (Response, Color32) {
    let mut response = ui.interact(rect, id, sense);
    let (fill, ink) = look.fill_and_ink(response.hovered() || response.has_focus());
    let radius = f32::from(RADIUS).min(rect.height() / 4.0);
    ui.painter().rect_filled(rect, radius, fill);
    if response.has_focus() {
        ui.painter().rect_stroke(rect, radius, Stroke::new(2.0, colors().text), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if look != Look::Disabled {
        response = response.on_hover_cursor(CursorIcon::PointingHand);
    }
    (response, ink)
}

pub fn button_at(ui: &Ui, rect: Rect, id: egui::Id, label: &str, look: Look) -> Response {
    let (response, ink) = surface(ui, rect, id, look);
    let kind = if look == Look::Primary { Type::Strong } else { Type::Body };
    fitted(ui, rect.shrink2(vec2(4.0, 0.0)), Align2::CENTER_CENTER, label, kind, ink);
    response
}

/// The full width, at this height.
pub fn strip(ui: &mut Ui, height: f32) -> (egui::Id, Rect) {
    ui.allocate_space(vec2(ui.available_width(), height))
}

/// One of `count` equal parts, side by side.
pub fn column(row: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let width = (row.width() + gap) / count as f32;
    Rect::from_min_size(row.min + vec2(width * index as f32, 0.0), vec2(width - gap, row.height()))
}

/// Buttons that share the width. Gives the value of the one that is clicked.
pub fn buttons<T>(ui: &mut Ui, buttons: impl IntoIterator<Item = (String, Look, T)>) -> Option<T> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    let ((id, row), count) = (strip(ui, CONTROL_HEIGHT), buttons.len());
    let mut clicked = None;
    for (index, (label, look, value)) in buttons.into_iter().enumerate() {
        if button_at(ui, column(row, index, count, GAP), id.with(index), &label, look).clicked() {
            clicked = Some(value);
        }
    }
    clicked
}

pub fn button(ui: &mut Ui, label: String, look: Look) -> bool {
    buttons(ui, [(label, look, ())]).is_some()
}

/// A few options, all in view.
pub fn segments<T: PartialEq>(ui: &mut Ui, value: &mut T, options: impl IntoIterator<Item = (T, String)>) {
    let options: Vec<_> = options.into_iter().collect();
    let (id, row) = strip(ui, CONTROL_HEIGHT);
    ui.painter().rect_filled(row, RADIUS, colors().control);
    // Each gets the room that its label needs, and an equal share of the rest.
    let needed = |label: &String| ui.painter().layout_no_wrap(label.clone(), Type::Body.font(), colors().text).size().x;
    let mut rest = row.shrink(3.0);
    let spare = (rest.width() - options.iter().map(|(_, label)| needed(label)).sum::<f32>()) / options.len() as f32;
    for (index, (option, label)) in options.into_iter().enumerate() {
        let (rect, is_chosen) = (rest.with_max_x(rest.left() + needed(&label) + spare), option == *value);
        rest.min.x = rect.right();
        if button_at(ui, rect, id.with(index), &label, if is_chosen { Look::Chosen } else { Look::Quiet }).clicked() {
            *value = option;
        }
        if is_chosen {
            ui.painter().rect_stroke(rect, GAP, Stroke::new(1.0, colors().accent), StrokeKind::Inside);
        }
    }
}

/// A row of a menu or a list.
pub fn menu_item(ui: &mut Ui, label: &str, is_chosen: bool) -> bool {
    let (id, rect) = strip(ui, 4.0 * GAP);
    let (response, ink) = surface(ui, rect, id, if is_chosen { Look::Chosen } else { Look::Quiet });
    fitted(
        ui,
        rect.shrink2(vec2(GAP, 0.0)),
        Align2::LEFT_CENTER,
        label,
        Type::Body,
        if is_chosen { ink } else { colors().text },
    );
    response.clicked()
}

/// Many options, behind the chosen one. Gives the one that is picked.
pub fn dropdown<T: PartialEq>(ui: &mut Ui, value: &T, options: impl IntoIterator<Item = (T, String)>) -> Option<T> {
    let options: Vec<_> = options.into_iter().collect();
    let (id, rect) = strip(ui, CONTROL_HEIGHT);
    let (response, ink) = surface(ui, rect, id, Look::Plain);
    let label = options.iter().find(|(option, _)| option == value).map_or("", |(_, label)| label);
    let inner = rect.shrink2(vec2(12.0, 0.0));
    fitted(ui, inner.with_max_x(inner.right() - 20.0), Align2::LEFT_CENTER, label, Type::Body, ink);
    chevron(ui, inner.right_center() - vec2(6.0, 0.0), true);
    let mut picked = None;
    Popup::menu(&response).width(rect.width() - 2.0 * GAP).gap(4.0).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().max_height(330.0).show(ui, |ui| {
            for (option, label) in options {
                if menu_item(ui, &label, option == *value) {
                    picked = Some(option);
                }
            }
        });
    });
    picked
}

pub fn chevron(ui: &Ui, center: Pos2, points_down: bool) {
    let tip = if points_down { 2.5 } else { -2.5 };
    let points = vec![center + vec2(-5.0, -tip), center + vec2(0.0, tip), center + vec2(5.0, -tip)];
    ui.painter().add(Shape::line(points, Stroke::new(1.6, colors().muted)));
}

/// Less and more, with the value between. Gives -1 or 1 when one is clicked.
pub fn stepper(ui: &mut Ui, label: &str, can_fall: bool, can_rise: bool) -> Option<i32> {
    let (id, row) = strip(ui, CONTROL_HEIGHT);
    ui.painter().rect_filled(row, RADIUS, colors().control);
    fitted(ui, row, Align2::CENTER_CENTER, label, Type::Body, colors().text);
    let mut step = None;
    for (change, sign, side, enabled) in
        [(-1, "−", Align2::LEFT_CENTER, can_fall), (1, "+", Align2::RIGHT_CENTER, can_rise)]
    {
        let rect =
            side.align_size_within_rect(vec2(56.0_f32.min(row.width() / 3.0), row.height() - 6.0), row.shrink(3.0));
        let (response, ink) = surface(ui, rect, id.with(change), Look::plain_if(enabled));
        fitted(ui, rect.translate(vec2(0.0, -1.0)), Align2::CENTER_CENTER, sign, Type::Title, ink);
        step = step.or(response.clicked().then_some(change));
    }
    step
}

pub fn switch(ui: &mut Ui, value: &mut bool, label: &str) {
    let (id, rect) = strip(ui, 4.0 * GAP);
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    *value ^= response.clicked();
    let track = Align2::RIGHT_CENTER.align_size_within_rect(vec2(40.0, 22.0), rect);
    fitted(ui, rect.with_max_x(track.left() - GAP), Align2::LEFT_CENTER, label, Type::Body, colors().text);
    ui.painter().rect_filled(track, 11.0, if *value { colors().accent } else { colors().control_lit });
    if response.has_focus() {
        ui.painter().rect_stroke(track, 11.0, Stroke::new(2.0, colors().text), StrokeKind::Outside);
    }
    let along = ui.ctx().animate_bool(id, *value);
    let knob = pos2(track.left() + 11.0 + 18.0 * along, track.center().y);
    ui.painter().circle_filled(knob, 8.0, if *value { colors().on_accent } else { colors().muted });
}

/// A caption over a control.
pub fn field<R>(ui: &mut Ui, caption: String, control: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(4.0);
    text(ui, caption, Type::Small, colors().muted);
    ui.add_space(-2.0);
    control(ui)
}

pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().fill(colors().card).corner_radius(RADIUS).inner_margin(Margin::symmetric(16, 12));
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// A stone beside text. Black gets a rim, to stand out from the dark card.
pub fn stone(ui: &Ui, theme: &Theme, color: wuzi_rules::Color, center: Pos2, size: Vec2) {
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    ui.painter().add(Shape::ellipse_filled(center, size / 2.0 + Vec2::splat(0.8), colors().faint));
    ui.painter().image(theme.stones[color].id(), Rect::from_center_size(center, size), whole, Color32::WHITE);
}

/// Room to the right of a list for its scroll bar.
const BAR_ROOM: f32 = 12.0;

fn with_bar_room(ui: &mut Ui, room: Rect, name: &str) -> Ui {
    let wider = room.with_max_x(room.right() + BAR_ROOM);
    let mut list = ui.new_child(UiBuilder::new().id_salt(name).max_rect(wider));
    list.set_clip_rect(wider);
    list
}

/// Fills `room` and scrolls.
pub fn scrolling<R>(ui: &mut Ui, room: Rect, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = Frame::new().inner_margin(Margin { right: BAR_ROOM as i8, ..Margin::ZERO });
    let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    area.show(&mut with_bar_room(ui, room, name), |ui| frame.show(ui, contents).inner).inner
}

/// A list of any length, of which only the rows in view cost anything. It scrolls to the one that is `wanted`.
pub fn rows(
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
        let place = |index: usize| {
            Rect::from_min_size(ui.max_rect().min + vec2(0.0, index as f32 * height), vec2(room.width(), height))
        };
        wanted.into_iter().for_each(|index| ui.scroll_to_rect(place(index), None));
        ((view.top() / height) as usize..count.min((view.bottom() / height).ceil() as usize))
            .for_each(|index| row(ui, index, place(index)));
    });
}

/// A stepper through a list of usual values, in rising order.
pub fn steps<T: Copy + PartialOrd>(ui: &mut Ui, label: &str, value: &mut T, usual: &[T]) {
    let (less, more) = (usual.iter().rfind(|&step| step < value), usual.iter().find(|&step| step > value));
    let change = stepper(ui, label, less.is_some(), more.is_some());
    *value = *change.and_then(|change| if change < 0 { less } else { more }).unwrap_or(value);
}

/// The menu that `opener` opens. Gives the value of the item that is clicked.
pub fn menu<T>(opener: &Response, items: impl IntoIterator<Item = (String, T)>) -> Option<T> {
    let shown = Popup::menu(opener).align(RectAlign::BOTTOM_END).width(208.0).gap(4.0).show(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        items.into_iter().filter(|(label, _)| menu_item(ui, label, false)).last()
    });
    shown?.inner.map(|(_, value)| value)
}

/// A title with a line of small print below it.
pub fn two_lines(ui: &Ui, rect: Rect, (title, ink): (&str, Color32), (detail, detail_ink): (&str, Color32)) {
    let lines = Rect::from_center_size(rect.center(), vec2(rect.width(), 40.0));
    fitted(ui, lines, Align2::LEFT_TOP, title, Type::Strong, ink);
    fitted(ui, lines, Align2::LEFT_BOTTOM, detail, Type::Small, detail_ink);
}

/// Why there is nothing in `rect`.
pub fn placeholder(ui: &Ui, rect: Rect, text: String) {
    let mut job = LayoutJob::simple(text, Type::Note.font(), colors().muted, (rect.width() - 4.0 * GAP).min(360.0));
    job.halign = egui::Align::Center;
    let galley = ui.painter().layout_job(job);
    ui.painter().with_clip_rect(rect).galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley, colors().muted);
}

/// A bar whose left part is `share` of it.
pub fn share_bar(ui: &Ui, rect: Rect, share: f32, left: Color32, right: Color32) {
    let radius = rect.height() / 2.0;
    ui.painter().rect_filled(rect, radius, right);
    ui.painter()
        .with_clip_rect(rect.split_left_right_at_fraction(share).0.intersect(ui.clip_rect()))
        .rect_filled(rect, radius, left);
    ui.painter().rect_stroke(rect, radius, Stroke::new(1.0, colors().control_lit), StrokeKind::Outside);
}

//! Fields to type in.

use egui::{
    Align, Event, Frame, Id, ImeEvent, Key, Margin, Rect, Response, RichText, ScrollArea, Stroke, StrokeKind, TextEdit,
    Ui, UiBuilder, vec2,
};

use super::{Variant, button_at, row};
use crate::{
    ContextExt,
    theme::{CONTROL_HEIGHT, Font, GAP, RADIUS},
};

pub struct TextField<'a> {
    /// What a screen reader calls it. It also tells the field from the others on the screen.
    name: &'a str,
    text: &'a mut String,
    hint: String,
    most_characters: usize,
    is_secret: bool,
}

/// Whether Enter was meant for the field. During composition it belongs to the input method, which may also pass it on
/// in the very frame that the composition ends.
fn is_submitted(events: &[Event], is_composing: &mut bool) -> bool {
    let mut touches_composition = *is_composing;
    for event in events {
        match event {
            Event::Ime(ImeEvent::Preedit { text, .. }) => *is_composing = !text.is_empty(),
            Event::Ime(ImeEvent::Commit(_)) => (*is_composing, touches_composition) = (false, true),
            _ => {}
        }
        touches_composition |= *is_composing;
    }
    !touches_composition
        && events.iter().any(|event| matches!(event, Event::Key { key: Key::Enter, pressed: true, .. }))
}

impl<'a> TextField<'a> {
    pub fn new(name: &'a str, text: &'a mut String, most_characters: usize) -> TextField<'a> {
        TextField { name, text, hint: String::new(), most_characters, is_secret: false }
    }

    /// Its text shows only while it is being typed, as the screen may be a classroom's.
    pub fn password(name: &'a str, text: &'a mut String) -> TextField<'a> {
        TextField { is_secret: true, ..TextField::new(name, text, 64) }
    }

    /// Shown while it is empty.
    pub fn hint(self, hint: String) -> TextField<'a> {
        TextField { hint, ..self }
    }

    /// One line, at the full width. Returns whether Enter was pressed in it.
    pub fn show(self, ui: &mut Ui) -> bool {
        let (_, rect) = row(ui, CONTROL_HEIGHT);
        self.show_at(ui, rect)
    }

    pub fn show_at(self, ui: &mut Ui, rect: Rect) -> bool {
        let edit = TextEdit::singleline(self.text).return_key(None).vertical_align(Align::Center).min_size(rect.size());
        let edit = edit.hint_text(RichText::new(self.hint).color(ui.colors().muted)).char_limit(self.most_characters);
        let edit = edit.password(self.is_secret && !ui.memory(|memory| memory.has_focus(Id::new(self.name))));
        let response = framed(ui, rect, self.name, |ui| ui.add_sized(rect.size(), plain(edit, self.name)));
        let mut is_composing = response.has_focus() && ui.data(|data| data.get_temp(response.id)).unwrap_or(false);
        let submitted = response.has_focus() && ui.input(|input| is_submitted(&input.events, &mut is_composing));
        ui.data_mut(|data| data.insert_temp(response.id, is_composing));
        submitted
    }

    /// With a button beside it. Returns whether either was used to go ahead.
    pub fn with_button(self, ui: &mut Ui, label: String, variant: Variant) -> bool {
        let (id, whole) = row(ui, CONTROL_HEIGHT);
        let (left, right) = whole.split_left_right_at_x(whole.right() - 88.0);
        self.show_at(ui, left.with_max_x(left.right() - GAP)) | button_at(ui, right, id, &label, variant).clicked()
    }

    /// Any number of lines. Returns whether the text was changed.
    pub fn show_lines(self, ui: &mut Ui, rect: Rect) -> bool {
        let edit = TextEdit::multiline(self.text).desired_rows(1).min_size(rect.size() - vec2(0.0, 4.0));
        let edit = edit.hint_text(RichText::new(self.hint).color(ui.colors().muted)).char_limit(self.most_characters);
        let scrolled = |ui: &mut Ui| {
            ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| ui.add(plain(edit, self.name))).inner
        };
        framed(ui, rect, self.name, scrolled).changed()
    }
}

fn plain<'a>(edit: TextEdit<'a>, name: &str) -> TextEdit<'a> {
    let frame = Frame::new().inner_margin(Margin::symmetric(12, 8));
    edit.id(Id::new(name)).font(Font::Body.font()).frame(frame).desired_width(f32::INFINITY)
}

fn framed(ui: &mut Ui, rect: Rect, name: &str, add: impl FnOnce(&mut Ui) -> Response) -> Response {
    ui.painter().rect_filled(rect, RADIUS, ui.colors().background);
    let response = add(&mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect)));
    ui.accesskit_node_builder(response.id, |node| node.set_label(name));
    let color = if response.has_focus() { ui.colors().accent } else { ui.colors().control_hovered };
    ui.painter().rect_stroke(rect, RADIUS, Stroke::new(1.0, color), StrokeKind::Inside);
    response
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn enter_sends_only_outside_a_composition() {
        let enter = Event::Key {
            key: Key::Enter,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Default::default(),
        };
        let preedit = |text: &str| Event::Ime(ImeEvent::Preedit { text: text.into(), active_range_chars: None });
        let commit = Event::Ime(ImeEvent::Commit("你好".into()));
        let frames =
            [vec![preedit("nihao")], vec![enter.clone()], vec![preedit(""), commit, enter.clone()], vec![enter]];
        let mut is_composing = false;
        assert_eq!(frames.map(|events| is_submitted(&events, &mut is_composing)), [false, false, false, true]);
    }
}

//! What is wrong with a screen, going by what a screen reader is told and what is drawn.

use egui::{
    Rect, Shape,
    accesskit::{Action, Role},
};
use egui_kittest::{Node, kittest::NodeT};
use wuzi_ui::ContextExt;

use crate::window::Window;

#[derive(Debug, PartialEq)]
pub enum Fault {
    Nameless(Role),
    NoRole(String),
    /// A switch, a tab, a list or a slider that does not say how it is set.
    NoState(String),
    OutsideWindow(String),
    CutShort(String),
    /// A message's key is shown because the message is missing.
    Untranslated(String),
    MissingGlyph(char),
}

pub fn is_control(node: &Node) -> bool {
    let node = node.accesskit_node();
    // egui makes a dialog's backdrop and a scroll area's contents clickable, as groups.
    let is_group = matches!(node.role(), Role::GenericContainer | Role::Dialog | Role::Menu | Role::ScrollBar);
    let is_operable = [Action::Click, Action::Focus].into_iter().any(|action| node.data().supports_action(action));
    !is_group && (is_operable || node.is_disabled())
}

pub fn name(node: &Node) -> String {
    let node = node.accesskit_node();
    node.label().or_else(|| node.value().filter(|_| node.role() == Role::Label)).unwrap_or_default()
}

fn is_scrolled(node: &Node) -> bool {
    std::iter::successors(node.accesskit_node().parent(), |node| node.parent())
        .any(|node| node.role() == Role::ScrollView)
}

fn of_node(node: &Node, window: Rect) -> Option<Fault> {
    let (data, name) = (node.accesskit_node(), name(node));
    let is_shown = is_control(node) || matches!(data.role(), Role::Label | Role::Heading | Role::ScrollView);
    let has_state = match data.role() {
        Role::CheckBox | Role::RadioButton => data.toggled().is_some(),
        Role::Tab | Role::ListBoxOption => data.is_selected().is_some(),
        Role::ComboBox => data.value().is_some_and(|value| !value.is_empty()),
        Role::Slider => data.numeric_value().is_some(),
        _ => true,
    };
    // A list may go on below the window, but never beside it.
    let is_inside = |rect: Rect| {
        window.expand(0.5).contains_rect(if is_scrolled(node) {
            Rect::from_x_y_ranges(rect.x_range(), window.y_range())
        } else {
            rect
        })
    };
    match data.role() {
        role if is_control(node) && name.trim().is_empty() => Some(Fault::Nameless(role)),
        Role::Unknown if is_control(node) => Some(Fault::NoRole(name)),
        _ if !has_state => Some(Fault::NoState(name)),
        _ if is_shown && !is_inside(node.rect()) => Some(Fault::OutsideWindow(name)),
        _ => None,
    }
}

pub fn of(window: &Window) -> Vec<Fault> {
    let context = &window.ctx;
    let mut faults: Vec<Fault> =
        window.root().children_recursive().filter_map(|node| of_node(&node, context.content_rect())).collect();
    for shape in &window.output().shapes {
        let Shape::Text(text) = &shape.shape else { continue };
        let words = text.galley.text();
        faults.extend(text.galley.elided.then(|| Fault::CutShort(words.into())));
        let is_key = words.contains('-') && words.chars().all(|next| next.is_ascii_lowercase() || next == '-');
        faults.extend(
            (is_key && !words.starts_with("pbrain") && context.tr(words) == words)
                .then(|| Fault::Untranslated(words.into())),
        );
        if let Some(font) = text.galley.job.sections.first().map(|section| &section.format.font_id) {
            let is_missing = |&character: &char| {
                !character.is_ascii() && context.fonts_mut(|fonts| fonts.glyph_width(font, character)) == 0.0
            };
            faults.extend(words.chars().filter(is_missing).map(Fault::MissingGlyph));
        }
    }
    faults
}

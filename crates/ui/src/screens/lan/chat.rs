//! A room's lines, and the field to add one.

use egui::{Align, Align2, Id, Rect, ScrollArea, TextFormat, Ui, accesskit::Role, vec2};
use wuzi_net::wire::ChatText;
use wuzi_view::{
    chat::{ChatEntry, ChatView},
    lobby::LobbyAction,
};

use crate::{
    ContextExt, access,
    text_layout::styled_paragraph,
    theme::{self, Font, GAP},
    widgets::{self, TextField, Variant},
};

const TITLE_HEIGHT: f32 = 40.0;
const FIELD_HEIGHT: f32 = 36.0;

/// The place of the `index`th button from the right of a card's title.
fn corner(card: Rect, index: usize) -> Rect {
    Rect::from_min_size(card.right_top() + vec2(-72.0 * (index + 1) as f32 - 4.0, 6.0), vec2(72.0, 28.0))
}

pub fn card(ui: &mut Ui, card: Rect, view: &ChatView) -> Option<LobbyAction> {
    titled(ui, card, view, 0)
}

/// Whether a shared card shows the chat rather than the moves.
pub fn is_in_front(ui: &Ui) -> bool {
    !widgets::recall::<bool>(ui, "moves in front of chat")
}

/// In a small window the chat takes turns with the list of moves, which is drawn first.
pub fn shared_card(ui: &mut Ui, card: Rect, view: &ChatView) -> Option<LobbyAction> {
    if card.height() < TITLE_HEIGHT {
        return None;
    }
    let (is_shown, lines) = (is_in_front(ui), Some(Id::new(&view.lines)));
    let action = is_shown.then(|| titled(ui, card, view, 1)).flatten();
    if is_shown {
        widgets::remember(ui, "chat that was read", lines);
    }
    let (label, variant) = match is_shown {
        true => (ui.tr("game-moves"), Variant::Quiet),
        false if widgets::recall::<Option<Id>>(ui, "chat that was read") != lines => {
            (ui.tr("lan-chat") + " •", Variant::Selected)
        }
        false => (ui.tr("lan-chat"), Variant::Quiet),
    };
    if widgets::button_at(ui, corner(card, 0), ui.id().with("chat or moves"), &label, variant).clicked() {
        widgets::remember(ui, "moves in front of chat", is_shown);
    }
    action
}

/// The last `reserved` places of the title are left for the caller's buttons.
fn titled(ui: &mut Ui, card: Rect, view: &ChatView, reserved: usize) -> Option<LobbyAction> {
    widgets::paint_card(ui, card);
    let (top, rest) = card.split_top_bottom_at_y(card.top() + TITLE_HEIGHT);
    let title = top.with_min_x(top.left() + 2.0 * GAP).with_max_x(corner(card, reserved).left());
    widgets::fitted(ui, title, Align2::LEFT_CENTER, &view.title, Font::Strong, ui.colors().text);
    let muted = view.mute.as_ref().filter(|mute| {
        widgets::button_at(ui, corner(card, reserved), ui.id().with("mute"), &mute.label, Variant::Quiet).clicked()
    });
    let latest = view.lines.last().filter(|line| !line.is_own).map(|line| format!("{}: {}", line.name, line.text));
    access::announce(ui, "chat", &latest.unwrap_or_default());
    let said = (rest.height() >= FIELD_HEIGHT + GAP).then(|| conversation(ui, rest, view)).flatten();
    muted.map(|mute| mute.action.clone()).or(said)
}

fn line(ui: &mut Ui, entry: &ChatEntry) {
    let (colors, name) = (ui.colors(), format!("{}: ", entry.name));
    let spans = [
        (name.as_str(), TextFormat::simple(theme::bold(14.0), if entry.is_own { colors.accent } else { colors.muted })),
        (entry.text.as_str(), TextFormat::simple(Font::Note.font(), colors.text)),
    ];
    let response = ui.label(styled_paragraph(ui.painter(), &spans, ui.available_width(), Align::LEFT));
    access::describe(&response, Role::Label, &format!("{name}{}", entry.text));
}

fn conversation(ui: &mut Ui, rect: Rect, view: &ChatView) -> Option<LobbyAction> {
    let inner = rect.shrink2(vec2(GAP, 0.0)).with_max_y(rect.bottom() - GAP);
    let (above, field) = inner.split_top_bottom_at_y(inner.bottom() - FIELD_HEIGHT);
    let list = above.shrink2(vec2(GAP, 0.0)).with_max_y(above.bottom() - GAP / 2.0);
    if view.lines.is_empty() && list.height() >= 3.0 * GAP {
        widgets::placeholder(ui, list, ui.tr("lan-no-chat"));
    } else if list.height() >= 2.0 * GAP {
        let list = &mut widgets::with_bar_room(ui, list.with_max_x(list.right() - GAP), "chat lines");
        list.spacing_mut().item_spacing.y = GAP / 2.0;
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).stick_to_bottom(true).show(list, |ui| {
            for entry in &view.lines {
                line(ui, entry);
            }
        });
    }
    if !view.may_type {
        widgets::placeholder(ui, field, view.hint.clone());
        return None;
    }
    let mut draft: String = widgets::recall(ui, "chat draft");
    let is_entered =
        TextField::new(&ui.tr("lan-say"), &mut draft, ChatText::MAX_CHARS).hint(view.hint.clone()).show_at(ui, field);
    let said = ChatText::new(&draft).ok().filter(|_| is_entered && view.may_send);
    widgets::remember(ui, "chat draft", if said.is_some() { String::new() } else { draft });
    said.map(|text| LobbyAction::Say(view.room, text))
}

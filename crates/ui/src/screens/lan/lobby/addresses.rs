//! How others reach the lobby that is hosted here: its address, and the QR code for phones.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use wuzi_view::lobby::{LobbyAction, Projection};

use super::HostAddresses;
use crate::{
    ContextExt,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Icon, Variant},
};

/// The side of the QR code in a panel of this height or more, and in a lower one.
const TALL_PANEL: f32 = 680.0;
const CODE_SIDES: [f32; 2] = [96.0, 66.0];

pub fn show(ui: &mut Ui, hosting: &HostAddresses) -> Option<LobbyAction> {
    let (text, is_tall) = (ui.localizer(), ui.available_height() >= TALL_PANEL);
    let (url, side) = (hosting.urls.first(), CODE_SIDES[usize::from(!is_tall)]);
    let (_, card) = widgets::card_row(ui, CONTROL_HEIGHT + 2.0 * GAP + if url.is_some() { side } else { 36.0 });
    if hosting.addresses.is_empty() {
        widgets::placeholder(ui, card, text.get("lan-no-network"));
        return None;
    }
    let inner = card.shrink2(vec2(1.5 * GAP, GAP));
    let (line, rest) = inner.split_top_bottom_at_y(inner.top() + CONTROL_HEIGHT - 2.0);
    address(ui, line, &hosting.addresses);
    let key = if hosting.is_announced { "lan-hosted-on" } else { "lan-hosted-unannounced" };
    let sentence = text.with(key, [("machine", hosting.machine.as_str().into())]);
    let Some(url) = url else {
        let (words, ink) =
            hosting.web_failure.clone().map_or((sentence, ui.colors().muted), |it| (it, ui.colors().danger_text));
        widgets::label(&mut widgets::area(ui, "hosted on", rest), words, Font::Caption, ink);
        return None;
    };
    let code = Rect::from_min_size(rest.min, Vec2::splat(side));
    let (response, _) = widgets::surface(ui, code, ui.id().with("code"), &text.get("web-enlarge"), Variant::Quiet);
    widgets::qr_code(ui, code, url);
    let words = &mut widgets::area(ui, "hosted on", rest.with_min_x(code.right() + GAP));
    words.spacing_mut().item_spacing.y = 2.0;
    widgets::label(words, text.get("web-scan"), Font::Note, ui.colors().text);
    let about =
        if is_tall { format!("{}\n{sentence}", text.get("web-click-code")) } else { text.get("web-click-code") };
    widgets::label(words, about, Font::Caption, ui.colors().muted);
    response.clicked().then_some(LobbyAction::Project(Projection::Invitation))
}

fn address(ui: &Ui, line: Rect, addresses: &[String]) {
    let (words, button) = line.split_left_right_at_x(line.right() - CONTROL_HEIGHT);
    let shown = widgets::first_fitting(ui, words.width(), Font::Strong, [addresses.join("   "), addresses[0].clone()]);
    widgets::fitted(ui, words, Align2::LEFT_CENTER, &shown, Font::Strong, ui.colors().text);

    let is_copied = widgets::recall(ui, "address copied");
    let (glyph, key) = if is_copied { (Icon::Check, "lan-copied") } else { (Icon::Copy, "lan-copy") };
    let response =
        widgets::icon_button(ui, button, glyph, &ui.tr(key), Variant::Plain).on_hover_text(addresses.join("\n"));
    widgets::remember(ui, "address copied", response.clicked() || (is_copied && response.hovered()));
    if response.clicked() {
        ui.copy_text(addresses[0].clone());
    }
}

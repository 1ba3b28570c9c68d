//! The top of a panel.

use bevy_egui::egui::{self, Align2, Key};

use super::{Dialog, keys_are_free};
use crate::{
    settings::Words,
    theme::{
        self, Type, colors,
        widgets::{self, Look},
    },
};

/// Says whether the player goes back, by its button or by Escape.
pub fn header_with_back(ui: &mut egui::Ui, title: &str, details: &[String], dialog: &Dialog, words: &Words) -> bool {
    header(ui, title, details, &words.get("setup-back")).clicked() || escapes(ui.ctx(), dialog)
}

pub fn escapes(context: &egui::Context, dialog: &Dialog) -> bool {
    keys_are_free(context, dialog) && context.input(|input| input.key_pressed(Key::Escape))
}

/// A panel's title with small print beside it, and a button in the corner.
pub fn header(ui: &mut egui::Ui, title: &str, details: &[String], button: &str) -> egui::Response {
    let [response] = header_with(ui, title, details, [button.into()]);
    response
}

pub fn header_with<const N: usize>(
    ui: &mut egui::Ui,
    title: &str,
    details: &[String],
    buttons: [String; N],
) -> [egui::Response; N] {
    let (id, row) = widgets::strip(ui, theme::CONTROL_HEIGHT);
    let needed: f32 = buttons.iter().map(|label| widgets::width_of(ui, label, Type::Body) + 24.0).sum();
    let (room, corner) = row.split_left_right_at_x(row.right() - needed);
    let title = widgets::fitted(ui, room, Align2::LEFT_CENTER, title, Type::Title, colors().text);
    let beside = room.with_min_x(title.right() + 12.0).translate(egui::vec2(0.0, 3.0));
    // What is too long for one line goes on two.
    let set = |text: String| ui.painter().layout_no_wrap(text, Type::Small.font(), colors().muted);
    let mut galley = set(details.join(" · "));
    if let Some((first, rest)) = details.split_first().filter(|_| galley.size().x > beside.width()) {
        galley = set(format!("{first}\n{}", rest.join(" · ")));
    }
    ui.painter().with_clip_rect(room.expand2(egui::vec2(theme::GAP, 0.0))).galley(
        Align2::LEFT_CENTER.align_size_within_rect(galley.size(), beside).min,
        galley,
        colors().muted,
    );
    let places = widgets::places_for(ui, corner.shrink2(egui::vec2(0.0, 4.0)), 0.0, &buttons);
    std::array::from_fn(|index| widgets::button_at(ui, places[index], id.with(index), &buttons[index], Look::Quiet))
}

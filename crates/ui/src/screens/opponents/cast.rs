//! The characters: a card for each, and a page for the chosen one.

use egui::{Align, Align2, Layout, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use wuzi_arena::Character;
use wuzi_rules::Color;
use wuzi_view::{
    choices::{Choices, Contender, Mode, PRESETS, Side},
    labels::joined,
    stars::Star,
    table::Mood,
};

use super::{Action, View};
use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP, RADIUS},
    widgets::{self, Assign, Icon, Variant},
};

/// A game is even if the ratings are closer than this.
const EVEN: i32 = 150;

/// A card that chooses a page. Returns whether it is clicked.
pub fn selectable_card(ui: &Ui, rect: Rect, name: &str, about: String, is_chosen: bool) -> bool {
    let (response, _) = widgets::surface(ui, rect, ui.id().with(name), name, Variant::Card);
    access::set(&response, |node| {
        node.set_toggled(is_chosen.into());
        node.set_description(about);
    });
    if is_chosen {
        ui.painter().rect_stroke(rect, RADIUS, Stroke::new(2.0, ui.colors().accent), StrokeKind::Inside);
    }
    response.clicked()
}

pub fn card(ui: &Ui, rect: Rect, character: Character, view: &View, is_chosen: bool) -> bool {
    let (text, colors, earned) = (ui.localizer(), ui.colors(), view.stars.of(character));
    let (name, details) = (text.character(character), joined([text.manner(character), character.rating().to_string()]));
    let count = [("number", earned.iter().filter(|&&has| has).count().into()), ("count", earned.len().into())];
    let clicked = selectable_card(ui, rect, &name, joined([details, text.with("star-count", count)]), is_chosen);
    let side = (rect.height() - 88.0).min(0.62 * rect.width()).round();
    let top = rect.center().y - (side + 66.0) / 2.0;
    let line =
        |below: f32| Rect::from_center_size(pos2(rect.center().x, top + side + below), vec2(rect.width() - GAP, 18.0));
    let picture = Rect::from_center_size(pos2(rect.center().x, top + side / 2.0), Vec2::splat(side));
    widgets::portrait(ui, picture, character, if is_chosen { Mood::Happy } else { Mood::Calm });
    widgets::paint_fitted(ui, line(16.0), Align2::CENTER_CENTER, &name, Font::Strong, colors.text);
    widgets::paint_fitted(ui, line(37.0), Align2::CENTER_CENTER, &text.manner(character), Font::Small, colors.muted);
    let rating = character.rating().to_string();
    let beside_stars = line(58.0).with_min_x(rect.center().x + 16.0);
    widgets::paint_fitted(ui, beside_stars, Align2::LEFT_CENTER, &rating, Font::Small, colors.muted);
    widgets::stars(ui, line(58.0).center() - vec2(18.0, 0.0), 15.0, earned);
    clicked
}

fn introduction(ui: &mut Ui, character: Character, view: &View) {
    let (text, colors) = (ui.localizer(), ui.colors());
    let side = (ui.available_height() - 420.0).clamp(56.0, 150.0).round();
    let (_, row) = widgets::row(ui, side);
    widgets::portrait(ui, Rect::from_center_size(row.center(), Vec2::splat(side)), character, Mood::Calm);
    ui.with_layout(Layout::top_down(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::label(ui, text.character(character), Font::Title, colors.text);
        widgets::label(ui, text.motto(character), Font::Body, colors.text);
        let key = match character.rating() - view.rating.value() {
            lead if lead < -EVEN => "opponents-easy",
            lead if lead > EVEN => "opponents-hard",
            _ => "opponents-even",
        };
        widgets::hint(ui, joined([character.rating().to_string(), text.get(key)]));
    });
    ui.add_space(4.0);
    for star in Star::ALL {
        let ((_, row), is_earned, name) = (widgets::row(ui, 20.0), view.stars.has(character, star), star.name(&text));
        widgets::star(ui, row.left_center() + vec2(9.0, 0.0), 17.0, is_earned);
        widgets::paint_fitted(
            ui,
            row.with_min_x(row.left() + 30.0),
            Align2::LEFT_CENTER,
            &name,
            Font::Body,
            colors.text,
        );
        let spoken = if is_earned { text.with("star-earned", [("name", name.into())]) } else { name };
        access::painted(ui, row, egui::accesskit::Role::Label, &spoken);
    }
}

fn choices(ui: &mut Ui, choices: &Choices) -> Option<Action> {
    let (text, mut edited) = (ui.localizer(), choices.clone());
    widgets::switch(ui, &text.get("setup-guided"), choices.guided).assign_to(&mut edited.guided);
    let presets =
        PRESETS.iter().map(|preset| (Some(preset), text.get(preset.key))).chain([(None, text.get("preset-custom"))]);
    let preset = widgets::dropdown(ui, &text.get("setup-preset"), &choices.preset(), presets);
    if let Some(preset) = preset.flatten() {
        edited.adopt(preset);
    }
    let sides = [
        (Side::First, text.color(Color::Black)),
        (Side::Second, text.color(Color::White)),
        (Side::Random, text.get("side-random")),
    ];
    widgets::segments(ui, &text.get("setup-side"), &choices.side, sides).assign_to(&mut edited.side);
    (preset == Some(None))
        .then_some(Action::Options(Mode::Computer))
        .or((edited != *choices).then_some(Action::Choose(edited)))
}

pub fn page(ui: &mut Ui, character: Character, view: &View) -> Option<Action> {
    introduction(ui, character, view);
    ui.add_space(ui.available_height() - 4.0 * GAP - 2.0 * CONTROL_HEIGHT - 48.0 - 3.0 * GAP);
    let chosen = choices(ui, view.choices);
    let (_, row) = widgets::row(ui, 48.0);
    let plays =
        widgets::labelled_icon_button(ui, row, Icon::Play, &ui.tr("opponents-play"), Variant::Primary).clicked();
    plays.then_some(Action::Play(Contender::Character(character))).or(chosen)
}

//! The card of the next opponent, with the button that starts the game.

use egui::{Align2, Color32, Mesh, Rect, Ui, pos2, vec2};
use wuzi_arena::Character;
use wuzi_view::{
    choices::{Contender, Mode, PRESETS},
    labels::{joined, short_contender_name},
    table::Mood,
};

use super::{Action, View};
use crate::{
    ContextExt,
    theme::{self, CARD_RADIUS, Font, GAP},
    widgets::{self, Icon, Variant},
};

/// The card, fading from the accent's tint at its left.
fn background(ui: &Ui, card: Rect) {
    let (colors, radius) = (ui.colors(), f32::from(CARD_RADIUS));
    widgets::paint_card(ui, card);
    let cap = card.with_max_x(card.left() + radius);
    ui.painter().with_clip_rect(cap).rect_filled(card, CARD_RADIUS, colors.accent_tint);
    let (fade, mut mesh) =
        (card.with_min_x(cap.right()).with_max_x(card.center().x + 0.1 * card.width()), Mesh::default());
    for (x, color) in [(fade.left(), colors.accent_tint), (fade.right(), colors.card)] {
        mesh.colored_vertex(pos2(x, fade.top()), color);
        mesh.colored_vertex(pos2(x, fade.bottom()), color);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 2, 3);
    ui.painter().add(mesh);
}

/// Any program but a character gets a sign on a stone.
fn portrait(ui: &Ui, rect: Rect, opponent: &Contender) {
    const BACKGROUND: Color32 = Color32::from_rgb(0x6f, 0xa3, 0xb5);
    if let &Contender::Character(character) = opponent {
        return widgets::portrait(ui, rect, character, Mood::Calm);
    }
    ui.painter().circle_filled(rect.center(), rect.width() / 2.0, BACKGROUND);
    widgets::stone(ui, wuzi_rules::Color::White, rect.center(), 0.66 * rect.size());
    widgets::icon(ui, rect.center(), Icon::Cpu, (0.3 * rect.width()).round(), theme::BLACK_STONE);
}

pub fn show(ui: &Ui, card: Rect, view: &View) -> Option<Action> {
    let (text, colors) = (ui.localizer(), ui.colors());
    background(ui, card);
    let margin = if card.width() < 640.0 { 2.0 * GAP } else { 4.0 * GAP };
    let side = (card.width() - 3.0 * margin - 352.0).min(0.62 * card.height()).round();
    let picture = Align2::LEFT_CENTER.align_size_within_rect(vec2(side, side), card.shrink(margin));
    portrait(ui, picture, &view.opponent);

    let column = Rect::from_center_size(card.center(), vec2(card.width() - 2.0 * margin, 184.0))
        .with_min_x(picture.right() + margin);
    let line = |top: f32, height: f32| Rect::from_min_size(column.min + vec2(0.0, top), vec2(column.width(), height));
    let character = if let Contender::Character(character) = view.opponent { Some(character) } else { None };
    let overline = match view.continues_at {
        Some(number) => text.with("home-unfinished", [("number", number.into())]),
        None => {
            let place = |rank: usize| [("number", rank.into()), ("count", Character::ALL.len().into())];
            joined(
                [text.get("home-next-opponent")]
                    .into_iter()
                    .chain(character.map(|character| text.with("home-lesson-count", place(character.rank())))),
            )
        }
    };
    widgets::fitted(ui, line(0.0, 20.0), Align2::LEFT_CENTER, &overline, Font::Note, colors.accent);
    widgets::fitted(
        ui,
        line(22.0, 50.0),
        Align2::LEFT_CENTER,
        &short_contender_name(&view.opponent, &text),
        Font::Display,
        colors.text,
    );
    let motto = character.map_or_else(|| text.get("mode-computer"), |character| text.motto(character));
    widgets::fitted(ui, line(74.0, 24.0), Align2::LEFT_CENTER, &motto, Font::Body, colors.text);
    if let Some(character) = character {
        let about = joined([
            text.manner(character),
            text.with("home-rated", [("rating", character.rating().to_string().into())]),
        ]);
        let words = widgets::fitted(ui, line(100.0, 20.0), Align2::LEFT_CENTER, &about, Font::Note, colors.muted);
        widgets::stars(ui, words.right_center() + vec2(40.0, 0.0), 14.0, view.stars.of(character));
    }
    buttons(ui, line(136.0, 48.0), view)
}

fn buttons(ui: &Ui, row: Rect, view: &View) -> Option<Action> {
    let text = ui.localizer();
    let (play, rest) = row.split_left_right_at_x(row.left() + if view.continues_at.is_some() { 144.0 } else { 112.0 });
    let rest = rest.with_min_x(rest.left() + GAP);
    let label = text.get(if view.continues_at.is_some() { "library-continue" } else { "opponents-play" });
    let plays = widgets::labelled_icon_button(ui, play, Icon::Play, &label, Variant::Primary).clicked();
    let options = Action::Options(Mode::Computer);
    let other = if view.continues_at.is_some() {
        let new_game = rest.with_max_x(rest.left() + 128.0);
        widgets::button_at(ui, new_game, ui.id().with("new"), &text.get("home-new"), Variant::Plain)
            .clicked()
            .then_some(options)
    } else {
        let list = rest.with_max_x(rest.left() + (rest.width() - 44.0).min(240.0));
        let presets = PRESETS
            .iter()
            .map(|preset| (Some(preset), text.get(preset.key)))
            .chain([(None, text.get("preset-custom"))]);
        let picked = widgets::dropdown_at(ui, list, &text.get("setup-preset"), &view.choices.preset(), presets);
        let corner = Rect::from_min_size(list.right_top() + vec2(4.0, 0.0), vec2(40.0, row.height()));
        let opens =
            widgets::icon_button(ui, corner, Icon::SlidersHorizontal, &text.get("home-options"), Variant::Quiet)
                .clicked();
        picked.map(|preset| preset.map_or(options, Action::ChoosePreset)).or(opens.then_some(options))
    };
    plays.then_some(Action::Play(Mode::Computer)).or(other)
}

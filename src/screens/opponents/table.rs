//! A profile's controls: the size of the search, and a row for each shape.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Color32, Id, Rect, Sense, Stroke, Ui, UiBuilder, Vec2, vec2};
use wuzi_arena::classic::{Profile, ProfileWarning, Shape};

use crate::{
    settings::Words,
    theme::{
        self, CONTROL_HEIGHT, GAP, Type, colors, controls, pictures,
        typing::Field,
        widgets::{self, field},
    },
};

fn number(ui: &mut Ui, caption: String, value: u32, range: RangeInclusive<u32>) -> u32 {
    let step =
        field(ui, caption, |ui| widgets::stepper(ui, &value.to_string(), value > *range.start(), value < *range.end()));
    value.saturating_add_signed(step.unwrap_or(0))
}

fn search(ui: &mut Ui, profile: &mut Profile, words: &Words) {
    ui.columns(2, |columns| {
        profile.set_depth(number(&mut columns[0], words.get("editor-depth"), profile.depth(), Profile::DEPTHS));
        profile.set_candidates(number(
            &mut columns[1],
            words.get("editor-candidates"),
            profile.candidates(),
            Profile::CANDIDATES,
        ));
    });
    let caption = words
        .with("editor-balance", [("attack", profile.attack().into()), ("defence", (100 - profile.attack()).into())]);
    let (_, rect) = field(ui, caption, |ui| widgets::strip(ui, 3.0 * GAP));
    // In steps of five, so that the middle is easy to find again.
    if let Some(fifth) = controls::slider(ui, rect, "attack", profile.attack() as usize / 5, 20) {
        profile.set_attack(5 * fifth as u32);
    }
}

/// What is typed stays as it is until it is a score. Gives whether it is none.
fn score(ui: &mut Ui, rect: Rect, profile: &mut Profile, shape: Shape) -> bool {
    let id = Id::new(shape.key());
    let typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| ui.memory(|memory| memory.has_focus(id)));
    let mut text = typed.unwrap_or_else(|| profile.score(shape).to_string());
    Field::new(shape.key(), &mut text, 8).show_at(ui, rect);
    let score = text.trim().parse().ok().filter(|score| Profile::SCORES.contains(score));
    score.into_iter().for_each(|score| profile.set_score(shape, score));
    ui.data_mut(|data| data.insert_temp(id, text));
    score.is_none()
}

fn row(ui: &mut Ui, profile: &mut Profile, shape: Shape, words: &Words) {
    let (id, card) = widgets::plate(ui, 80.0);
    let (picture, example) = (Rect::from_min_size(card.min + Vec2::splat(GAP), Vec2::splat(64.0)), shape.example());
    let (place, radius) = pictures::miniature(ui, picture, example.board.size(), example.board.stones());
    ui.painter().circle(place(example.point), radius - 0.5, Color32::from_gray(20), Stroke::new(2.0, theme::DANGER));
    let (top, bottom) =
        card.shrink(GAP).with_min_x(picture.right() + 12.0).split_top_bottom_at_y(card.bottom() - CONTROL_HEIGHT - 4.0);
    ui.interact(picture.union(top), id, Sense::hover()).on_hover_text(words.about_shape(shape));
    widgets::fitted(
        ui,
        top,
        Align2::LEFT_CENTER,
        &words.shape(shape),
        Type::Note,
        if profile.is_on(shape) { colors().text } else { colors().muted },
    );
    let (entry, rest) = bottom.split_left_right_at_x(bottom.left() + 104.0);
    let is_bad = score(ui, entry, profile, shape);
    let mut is_on = profile.is_on(shape);
    widgets::switch(&mut ui.new_child(UiBuilder::new().max_rect(rest.shrink2(vec2(4.0, 2.0)))), &mut is_on, "");
    profile.set_on(shape, is_on);
    if is_bad {
        let values = [("shape", words.shape(shape).into()), ("most", Profile::SCORES.end().into())];
        widgets::text(ui, words.with("editor-bad-score", values), Type::Small, colors().danger_text);
    }
    let is_about = |warning: &ProfileWarning| match *warning {
        ProfileWarning::OutOfOrder { lower, .. } => lower == shape,
        _ => shape == Shape::Five,
    };
    for warning in profile.warnings().into_iter().filter(is_about) {
        widgets::text(ui, words.profile_warning(warning), Type::Small, colors().accent);
    }
}

pub fn show(ui: &mut Ui, profile: &mut Profile, words: &Words) {
    widgets::text(ui, words.get("editor-about"), Type::Small, colors().muted);
    search(ui, profile, words);
    Shape::ALL.into_iter().for_each(|shape| ui.push_id(shape.key(), |ui| row(ui, profile, shape, words)).inner);
}

//! A profile's controls: the size of the search, and a row for each shape.

use std::ops::RangeInclusive;

use egui::{Align2, Color32, Id, Rect, Sense, Stroke, Ui, Vec2, vec2};
use wuzi_arena::classic::{Profile, ProfileWarning, Shape};

use crate::{
    ContextExt,
    theme::{self, CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Miniature, TextField, captioned},
};

fn number(ui: &mut Ui, key: &str, value: u32, range: RangeInclusive<u32>) -> u32 {
    let steps = [value.wrapping_sub(1), value + 1].map(|step| range.contains(&step).then_some(step));
    captioned(ui, ui.tr(key), |ui, name| widgets::stepper(ui, name, &value.to_string(), steps)).unwrap_or(value)
}

fn search(ui: &mut Ui, profile: &mut Profile) {
    ui.columns(2, |columns| {
        profile.set_depth(number(&mut columns[0], "editor-depth", profile.depth(), Profile::DEPTHS));
        profile.set_candidates(number(&mut columns[1], "editor-candidates", profile.candidates(), Profile::CANDIDATES));
    });
    let attack = profile.attack();
    let caption =
        ui.localizer().with("editor-balance", [("attack", attack.into()), ("defence", (100 - attack).into())]);
    // It moves in steps of five, so that the middle is easy to find again.
    let step = captioned(ui, caption, |ui, name| {
        let (_, rect) = widgets::row(ui, 3.0 * GAP);
        widgets::slider(ui, rect, name, attack as usize / 5, 20)
    });
    if let Some(step) = step {
        profile.set_attack(5 * step as u32);
    }
}

/// Keeps what is typed until it is a valid score. Returns whether it is one.
fn score(ui: &mut Ui, rect: Rect, name: &str, profile: &mut Profile, shape: Shape) -> bool {
    let has_focus = ui.memory(|memory| memory.has_focus(Id::new(name)));
    let typed = widgets::recall::<Option<String>>(ui, name).filter(|_| has_focus);
    let mut typed = typed.unwrap_or_else(|| profile.score(shape).to_string());
    TextField::new(name, &mut typed, 8).show_at(ui, rect);
    let score = typed.trim().parse().ok().filter(|score| Profile::SCORES.contains(score));
    if let Some(score) = score {
        profile.set_score(shape, score);
    }
    widgets::remember(ui, name, Some(typed));
    score.is_some()
}

fn row(ui: &mut Ui, profile: &mut Profile, shape: Shape) {
    let ((id, card), text, colors) = (widgets::card_row(ui, 80.0), ui.localizer(), ui.colors());
    let (picture, example, name) =
        (Rect::from_min_size(card.min + Vec2::splat(GAP), Vec2::splat(64.0)), shape.example(), text.shape(shape));
    let board = Miniature::whole(picture, example.board.size());
    board.paint(ui, example.board.stones());
    ui.painter().circle(
        board.center_of(example.point),
        board.stone_radius() - 0.5,
        Color32::from_gray(20),
        Stroke::new(2.0, theme::DANGER),
    );
    let (top, bottom) =
        card.shrink(GAP).with_min_x(picture.right() + 12.0).split_top_bottom_at_y(card.bottom() - CONTROL_HEIGHT - 4.0);
    ui.interact(picture.union(top), id, Sense::hover()).on_hover_text(text.about_shape(shape));
    widgets::paint_fitted(
        ui,
        top,
        Align2::LEFT_CENTER,
        &name,
        Font::Note,
        if profile.is_on(shape) { colors.text } else { colors.muted },
    );
    let (field, rest) = bottom.split_left_right_at_x(bottom.left() + 104.0);
    let is_valid = score(ui, field, &name, profile, shape);
    if let Some(is_on) = widgets::switch_at(ui, rest.shrink2(vec2(4.0, 2.0)), &name, profile.is_on(shape)) {
        profile.set_on(shape, is_on);
    }
    if !is_valid {
        let values = [("shape", name.into()), ("most", Profile::SCORES.end().into())];
        widgets::label(ui, text.with("editor-bad-score", values), Font::Small, colors.danger_text);
    }
    let is_about_shape = |warning: &ProfileWarning| match *warning {
        ProfileWarning::OutOfOrder { lower, .. } => lower == shape,
        _ => shape == Shape::Five,
    };
    for warning in profile.warnings().into_iter().filter(is_about_shape) {
        widgets::label(ui, text.profile_warning(warning), Font::Small, colors.accent);
    }
}

pub fn show(ui: &mut Ui, profile: &mut Profile) {
    widgets::hint(ui, ui.tr("editor-about"));
    search(ui, profile);
    for shape in Shape::ALL {
        ui.push_id(shape.key(), |ui| row(ui, profile, shape));
    }
}

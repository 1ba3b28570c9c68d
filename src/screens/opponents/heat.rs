//! The editor's board: every point as the Classic AI scores it.

use bevy::prelude::{MessageReader, Res, ResMut, Result};
use bevy_egui::{
    EguiContexts,
    egui::{Color32, Rect, Vec2},
};
use wuzi_arena::classic::heat_map;
use wuzi_rules::{Position, Size};

use super::editor::Workshop;
use crate::{
    board::{Layout, Marks, Scene, alternating},
    choices::Mode,
    input::{Intent, Viewing},
    settings::{Settings, Words},
    theme::colors,
};

const COOL: Color32 = Color32::from_rgb(0xe9, 0xc9, 0x8f);
const HOT: Color32 = Color32::from_rgb(0xc4, 0x24, 0x1c);

fn position(workshop: &Workshop, settings: &Settings) -> Position {
    let mut position = Position::new(settings.choices(Mode::Computer).rule, Size::STANDARD);
    workshop.stones.iter().for_each(|&point| position.play_unchecked(point));
    position
}

/// A click on a stone takes it back, with all that came after it.
pub fn click(mut intents: MessageReader<Intent>, mut workshop: ResMut<Workshop>) {
    for intent in intents.read() {
        let &Intent::Point(point) = intent else { continue };
        match workshop.stones.iter().position(|&stone| stone == point) {
            Some(ply) => workshop.stones.truncate(ply),
            None => workshop.stones.push(point),
        }
    }
}

pub fn compose(mut scene: ResMut<Scene>, workshop: Res<Workshop>) {
    (scene.size, scene.stones) = (Size::STANDARD, alternating(workshop.stones.clone()));
}

fn short(score: f64) -> String {
    match score.round() {
        score if score >= 999_500.0 => format!("{:.0}M", score / 1e6),
        score if score >= 1000.0 => format!("{:.0}k", score / 1e3),
        score => score.to_string(),
    }
}

pub fn draw(
    mut contexts: EguiContexts,
    (layout, workshop, viewing): (Res<Layout>, Res<Workshop>, Res<Viewing>),
    (settings, words): (Res<Settings>, Res<Words>),
) -> Result {
    let (marks, position) = (Marks::new(contexts.ctx_mut()?, &layout), position(&workshop, &settings));
    let map = heat_map(&position, &workshop.profile);
    let hottest = map.iter().map(|heat| heat.score).fold(1.0, f64::max);
    for heat in &map {
        if heat.own.is_forbidden() {
            marks.cross(heat.point, false);
        } else if heat.score > 0.0 {
            // The scores span many powers of ten.
            let warmth = (heat.score.ln_1p() / hottest.ln_1p()).powi(2) as f32;
            // Squares, so that none is taken for a stone.
            let square = Rect::from_center_size(layout.center_of(heat.point), Vec2::splat(0.84 * layout.cell));
            marks.painter.rect_filled(square, 0.14 * layout.cell, COOL.lerp_to_gamma(HOT, warmth));
            marks.caption_of_size(
                heat.point,
                &short(heat.score),
                0.27,
                if warmth > 0.5 { Color32::WHITE } else { colors().ink },
            );
        }
    }
    if let Some(&last) = workshop.stones.last() {
        marks.ring(last, 0.4, colors().accent);
    }
    if let Some(heat) = map.iter().find(|heat| Some(heat.point) == viewing.pointer) {
        let title = format!(
            "{} · {}",
            words.with("viewer-to-move", [("color", words.color(position.to_move()).into())]),
            words.heat_title(heat)
        );
        marks.bubble(heat.point, title, Some(words.heat_reasons(heat).join("\n")), &workshop.stones);
    }
    Ok(())
}

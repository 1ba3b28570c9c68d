//! The characters' faces, and their stars.

use egui::{Color32, ColorImage, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};
use wuzi_arena::Character;
use wuzi_view::{portrait::drawing, table::Mood};

use super::pictures::{WHOLE_TEXTURE, texture};
use crate::ContextExt;

/// Pictures are drawn at multiples of this many pixels, so that resizing the window makes few of them.
const SIZE_STEP: u32 = 32;

pub fn portrait(ui: &Ui, rect: Rect, character: Character, mood: Mood) {
    let pixels = ((rect.width() * ui.pixels_per_point()) as u32).clamp(1, 512).next_multiple_of(SIZE_STEP);
    let paint = || {
        let rgba = wuzi_diagram::rasterize(&drawing(character, mood), pixels).expect("the portraits are valid");
        ColorImage::from_rgba_unmultiplied([pixels as usize; 2], &rgba)
    };
    ui.painter().image(
        texture(ui, &format!("{character:?} {mood:?} {pixels}"), paint),
        rect,
        WHOLE_TEXTURE,
        Color32::WHITE,
    );
}

/// A star that is filled if it has been earned.
pub fn star(ui: &Ui, center: Pos2, size: f32, is_earned: bool) {
    let corner = |index: usize| {
        let radius = if index.is_multiple_of(2) { 0.52 * size } else { 0.24 * size };
        center + radius * Vec2::angled((index as f32 / 10.0 - 0.25) * std::f32::consts::TAU)
    };
    let color = if is_earned { ui.colors().accent } else { ui.colors().faint };
    // egui fills only convex shapes, so each ray is one.
    for ray in (0..10).step_by(2).filter(|_| is_earned) {
        let kite = vec![center, corner(ray + 9), corner(ray), corner(ray + 1)];
        ui.painter().add(Shape::convex_polygon(kite, color, Stroke::new(1.0, color)));
    }
    ui.painter().add(Shape::closed_line((0..10).map(corner).collect(), Stroke::new(1.2, color)));
}

/// Three stars side by side.
pub fn stars(ui: &Ui, center: Pos2, size: f32, earned: [bool; 3]) {
    for (offset, is_earned) in [-1.0, 0.0, 1.0].into_iter().zip(earned) {
        star(ui, center + vec2(offset * 1.25 * size, 0.0), size, is_earned);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_animal_has_three_expressions_of_its_own() {
        let moods = [Mood::Calm, Mood::Happy, Mood::Surprised];
        let faces = Character::ALL.into_iter().flat_map(|character| moods.map(|mood| drawing(character, mood)));
        let pictures: HashSet<Vec<u8>> = faces.map(|svg| wuzi_diagram::rasterize(&svg, 32).unwrap()).collect();
        assert_eq!(pictures.len(), 12 * moods.len() + 1);
    }
}

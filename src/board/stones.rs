//! A sprite for each stone of the [`Scene`]. New ones drop and settle; those that are gone lift away.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_art::Sound;
use wuzi_rules::{ByColor, Size};

use super::{
    Layout, Scene,
    scene::{Presence, Stone},
    surface::image,
};
use crate::{notices::Cue, pacing::Pacing, screens::Screen, theme::BoardStyle};

const DROP_TIME: Duration = Duration::from_millis(150);
const LIFT_TIME: Duration = Duration::from_millis(200);

/// Painted at the very size that they are shown, which keeps them crisp.
#[derive(Resource, Default)]
pub struct StoneImages {
    of: (u32, BoardStyle),
    stones: ByColor<Handle<Image>>,
    shadow: Handle<Image>,
}

/// A stone and its shadow are two of these, which move apart as the stone rises.
#[derive(Component)]
pub struct StoneSprite {
    stone: Stone,
    is_shadow: bool,
    is_leaving: bool,
    since: Duration,
}

pub fn repaint(layout: Res<Layout>, mut painted: ResMut<StoneImages>, mut images: ResMut<Assets<Image>>) {
    let pixels = layout.stone_pixels();
    if painted.of != (pixels, layout.style) {
        let paint = if layout.style == BoardStyle::Contrast { wuzi_art::flat_stone } else { wuzi_art::stone };
        let stones = ByColor::from_fn(|color| images.add(image(paint(color, pixels))));
        *painted =
            StoneImages { of: (pixels, layout.style), stones, shadow: images.add(image(wuzi_art::shadow(pixels))) };
    }
}

pub fn follow_scene(
    mut commands: Commands,
    scene: Res<Scene>,
    mut sprites: Query<(Entity, &mut StoneSprite)>,
    (pacing, screen): (Res<Pacing>, Res<State<Screen>>),
    mut cues: MessageWriter<Cue>,
    mut last_size: Local<Size>,
) {
    // Stones of another board would move from places that mean nothing on this one.
    let is_same_board = std::mem::replace(&mut *last_size, scene.size) == scene.size && !screen.is_changed();
    let animates = is_same_board && !scene.is_hidden && !scene.is_hurried;
    let mut missing = scene.stones.clone();
    for (entity, mut sprite) in sprites.iter_mut().filter(|(_, sprite)| !sprite.is_leaving) {
        if scene.stones.contains(&sprite.stone) {
            missing.retain(|&stone| stone != sprite.stone);
        } else if sprite.stone.is_ghost() || !animates {
            commands.entity(entity).despawn();
        } else {
            (sprite.is_leaving, sprite.since) = (true, pacing.now());
        }
    }
    // A game's sounds follow from its events instead.
    let is_one_move =
        matches!(missing.iter().filter(|stone| matches!(stone.presence, Presence::Played(_))).count(), 1 | 2);
    cues.write_batch((animates && is_one_move && *screen != Screen::Game).then_some(Cue(Sound::Stone)));
    for stone in missing {
        let since = if animates && !stone.is_ghost() { pacing.now() } else { Duration::ZERO };
        for is_shadow in [false, true].into_iter().filter(|&is_shadow| !(is_shadow && stone.is_ghost())) {
            commands.spawn((StoneSprite { stone, is_shadow, is_leaving: false, since }, Sprite::default()));
        }
    }
}

pub fn animate(
    mut commands: Commands,
    layout: Res<Layout>,
    painted: Res<StoneImages>,
    mut sprites: Query<(Entity, &StoneSprite, &mut Sprite, &mut Transform)>,
    mut pacing: ResMut<Pacing>,
) {
    let diameter = 2.0 * layout.stone_radius();
    for (entity, &StoneSprite { stone, is_shadow, is_leaving, since }, mut sprite, mut transform) in &mut sprites {
        let progress = pacing.progress(since, if is_leaving { LIFT_TIME } else { DROP_TIME });
        if is_leaving && progress == 1.0 {
            commands.entity(entity).despawn();
        }
        // From 0, resting on the wood, to 1, in the hand.
        let height = if is_leaving { progress } else { (1.0 - progress).powi(2) };
        let presence = 1.0 - height * height;
        let (image, growth, offset, opacity, depth) = if is_shadow {
            (
                &painted.shadow,
                1.3 + 0.3 * height,
                vec3(0.055, -0.09, 0.0) * (1.0 + 2.0 * height),
                if layout.style == BoardStyle::Contrast { 0.0 } else { 0.8 * (1.0 - height) },
                3.0,
            )
        } else {
            (
                &painted.stones[stone.color],
                1.0 + 0.25 * height,
                vec3(0.0, 0.16 * height, 0.0),
                stone.opacity() * presence,
                4.0 + height,
            )
        };
        sprite.image = image.clone();
        sprite.custom_size = Some(Vec2::splat(diameter * growth));
        sprite.color = Color::WHITE.with_alpha(opacity);
        transform.translation = layout.in_world(layout.center_of(stone.point), depth) + offset * diameter;
    }
}

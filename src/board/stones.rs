//! A sprite for each stone of the [`Scene`]. New ones drop and settle; those that are gone lift away.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_art::Sound;
use wuzi_rules::{ByColor, Size};
use wuzi_ui::theme::BoardStyle;
use wuzi_view::board::{Stone, StoneKind};

use super::{Geometry, Scene, surface::image};
use crate::{
    navigation::{Navigation, Screen},
    notices::PlaySound,
    pacing::Pacing,
};

const DROP_TIME: Duration = Duration::from_millis(150);
const LIFT_TIME: Duration = Duration::from_millis(200);

/// They are painted at the very size that they are shown, which keeps them crisp.
#[derive(Resource, Default)]
pub struct StoneImages {
    painted_for: (u32, BoardStyle),
    stones: ByColor<Handle<Image>>,
    shadow: Handle<Image>,
}

/// A stone and its shadow are two of these, which move apart as the stone rises.
#[derive(Component)]
pub struct StoneSprite {
    stone: Stone,
    is_shadow: bool,
    is_leaving: bool,
    /// When it began to drop or lift; `None` for one that appeared at rest.
    since: Option<Duration>,
}

/// Sprites blend in linear light, where black needs more opacity than white to look as solid.
fn opacity(stone: Stone) -> f32 {
    match (stone.kind, stone.color) {
        (StoneKind::Played(_) | StoneKind::Arranged, _) => 1.0,
        (StoneKind::Offered | StoneKind::Preview(_), _) => 0.88,
        (StoneKind::Hovered, wuzi_rules::Color::Black) => 0.72,
        (StoneKind::Hovered, wuzi_rules::Color::White) => 0.55,
    }
}

pub(super) fn repaint(geometry: Res<Geometry>, mut painted: ResMut<StoneImages>, mut images: ResMut<Assets<Image>>) {
    let wanted = geometry.0.map(|placed| (placed.grid.stone_pixels(), placed.style));
    if let Some((pixels, style)) = wanted.filter(|&wanted| wanted != painted.painted_for) {
        let paint = if style == BoardStyle::Contrast { wuzi_art::flat_stone } else { wuzi_art::stone };
        let stones = ByColor::from_fn(|color| images.add(image(paint(color, pixels))));
        *painted =
            StoneImages { painted_for: (pixels, style), stones, shadow: images.add(image(wuzi_art::shadow(pixels))) };
    }
}

pub(super) fn follow_scene(
    mut commands: Commands,
    (scene, pacing, navigation): (Res<Scene>, Res<Pacing>, Res<Navigation>),
    mut sprites: Query<(Entity, &mut StoneSprite)>,
    mut sounds: MessageWriter<PlaySound>,
    mut last_board: Local<Option<(Screen, Size)>>,
) {
    // Stones of another board would move from places that mean nothing on this one.
    let board = scene.board.as_ref().map(|board| (navigation.screen(), board.size));
    let animates = std::mem::replace(&mut *last_board, board) == board && board.is_some() && !scene.is_hurried;
    let stones = scene.board.as_ref().map_or(&[][..], |board| &board.stones);
    let mut missing = stones.to_vec();
    for (entity, mut sprite) in &mut sprites {
        if !sprite.is_leaving && stones.contains(&sprite.stone) {
            missing.retain(|&stone| stone != sprite.stone);
        } else if sprite.stone.is_ghost() || !animates {
            commands.entity(entity).despawn();
        } else if !sprite.is_leaving {
            (sprite.is_leaving, sprite.since) = (true, Some(pacing.now()));
        }
    }
    // A game's sounds follow from its events instead.
    let is_one_move =
        matches!(missing.iter().filter(|stone| matches!(stone.kind, StoneKind::Played(_))).count(), 1 | 2);
    if animates && is_one_move && !matches!(navigation.screen(), Screen::Game(_)) {
        sounds.write(PlaySound(Sound::Stone));
    }
    for stone in missing {
        let since = (animates && !stone.is_ghost()).then(|| pacing.now());
        for is_shadow in [false, true].into_iter().filter(|&is_shadow| !(is_shadow && stone.is_ghost())) {
            commands.spawn((StoneSprite { stone, is_shadow, is_leaving: false, since }, Sprite::default()));
        }
    }
}

pub(super) fn animate(
    mut commands: Commands,
    (geometry, painted): (Res<Geometry>, Res<StoneImages>),
    mut sprites: Query<(Entity, &StoneSprite, &mut Sprite, &mut Transform)>,
    mut pacing: ResMut<Pacing>,
) {
    let Some(placed) = geometry.0 else { return };
    let diameter = 2.0 * placed.grid.stone_radius();
    for (entity, &StoneSprite { stone, is_shadow, is_leaving, since }, mut sprite, mut transform) in &mut sprites {
        let progress =
            since.map_or(1.0, |since| pacing.progress(since, if is_leaving { LIFT_TIME } else { DROP_TIME }));
        if is_leaving && progress == 1.0 {
            commands.entity(entity).despawn();
        }
        // The height runs from 0, resting on the wood, to 1, in the hand.
        let height = if is_leaving { progress } else { (1.0 - progress).powi(2) };
        let (image, growth, offset, alpha, depth) = if is_shadow {
            let alpha = if placed.style == BoardStyle::Contrast { 0.0 } else { 0.8 * (1.0 - height) };
            (&painted.shadow, 1.3 + 0.3 * height, vec3(0.055, -0.09, 0.0) * (1.0 + 2.0 * height), alpha, 3.0)
        } else {
            let alpha = opacity(stone) * (1.0 - height * height);
            (&painted.stones[stone.color], 1.0 + 0.25 * height, vec3(0.0, 0.16 * height, 0.0), alpha, 4.0 + height)
        };
        sprite.image = image.clone();
        sprite.custom_size = Some(Vec2::splat(diameter * growth));
        sprite.color = Color::WHITE.with_alpha(alpha);
        transform.translation = placed.in_world(placed.grid.center_of(stone.point), depth) + offset * diameter;
    }
}

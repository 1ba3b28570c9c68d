//! The wood with its edge and shadow, its lines and its star points.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui::{self, Color32, Rect};
use wuzi_art::Picture;
use wuzi_ui::{
    board::Grid,
    theme::{Palette, Shade},
};

use super::Geometry;
use crate::theme::sprite_color;

/// The wood is painted once. Its grain is soft enough to be stretched over a larger board.
const WOOD_PIXELS: u32 = 900;
const SHADOW_PIXELS: u32 = 128;

#[derive(Component)]
pub struct Surface;

pub fn image(picture: Picture) -> Image {
    let size = Extent3d { width: picture.side, height: picture.side, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, picture.rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD)
}

pub(super) fn rebuild(
    mut commands: Commands,
    geometry: Res<Geometry>,
    old: Query<Entity, With<Surface>>,
    mut images: ResMut<Assets<Image>>,
    mut painted: Local<Option<[Handle<Image>; 2]>>,
) {
    for part in &old {
        commands.entity(part).despawn();
    }
    let Some(placed) = geometry.0 else { return };
    let mut spawn = |rect: Rect, depth: f32, image: Handle<Image>, color: Color| {
        let sprite = Sprite { image, color, custom_size: Some(vec2(rect.width(), rect.height())), ..default() };
        commands.spawn((Surface, sprite, Transform::from_translation(placed.in_world(rect.center(), depth))));
    };
    let paint = || {
        [wuzi_art::wood(WOOD_PIXELS), wuzi_art::board_shadow(SHADOW_PIXELS)].map(|picture| images.add(image(picture)))
    };
    let ([wood, shadow], grid) = (painted.get_or_insert_with(paint).clone(), placed.grid);
    let (face, tint) = placed.style.wood_tint().map_or((default(), Color32::WHITE), |tint| (wood, tint));
    let below = |points: f32| grid.board.translate(egui::vec2(0.0, points));
    let darkness = if placed.shade == Shade::Dark { 0.9 } else { 0.55 };
    spawn(
        below(2.0 * Grid::THICKNESS).expand(wuzi_art::BOARD_SHADOW_MARGIN * grid.board.width()),
        -2.0,
        shadow,
        Color::WHITE.with_alpha(darkness),
    );
    spawn(below(Grid::THICKNESS), -1.0, face.clone(), sprite_color(tint * Color32::from_rgb(0xa0, 0x8c, 0x70)));
    spawn(grid.board, 0.0, face, sprite_color(tint));

    let ink = sprite_color(Palette::new(placed.shade, placed.style).ink);
    for line in grid.line_rects() {
        spawn(line, 1.0, default(), ink);
    }
    let (star, side) = (images.add(image(wuzi_art::disc(grid.star_pixels()))), grid.star_pixels() as f32 / grid.scale);
    for point in grid.star_points() {
        spawn(Rect::from_center_size(grid.center_of(point), egui::Vec2::splat(side)), 2.0, star.clone(), ink);
    }
}

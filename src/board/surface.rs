//! The wood, its lines and its star points.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui::{self, Rect};
use wuzi_art::Picture;

use super::{Layout, Scene};
use crate::theme::{self, BoardStyle, colors};

/// The wood is painted once. Its grain is soft enough to be stretched over a larger board.
const WOOD_PIXELS: u32 = 900;

#[derive(Component)]
pub struct Surface;

pub fn image(picture: Picture) -> Image {
    let size = Extent3d { width: picture.side, height: picture.side, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, picture.rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD)
}

pub fn rebuild(
    mut commands: Commands,
    layout: Res<Layout>,
    old: Query<Entity, With<Surface>>,
    mut images: ResMut<Assets<Image>>,
    mut wood: Local<Option<Handle<Image>>>,
) {
    old.iter().for_each(|part| commands.entity(part).despawn());
    let mut spawn = |rect: Rect, depth: f32, image: Handle<Image>, color: Color| {
        let sprite = Sprite { image, color, custom_size: Some(vec2(rect.width(), rect.height())), ..default() };
        commands.spawn((Surface, sprite, Transform::from_translation(layout.in_world(rect.center(), depth))));
    };
    let wood = wood.get_or_insert_with(|| images.add(image(wuzi_art::wood(WOOD_PIXELS))));
    match layout.style {
        BoardStyle::Maple => spawn(layout.board, 0.0, wood.clone(), Color::WHITE),
        BoardStyle::Cherry => spawn(layout.board, 0.0, wood.clone(), Color::srgb(0.86, 0.72, 0.73)),
        BoardStyle::Contrast => spawn(layout.board, 0.0, default(), Color::WHITE),
    }

    let (grid, thin, ink) = (layout.grid(), layout.line_width(), theme::for_sprite(colors().ink));
    let last = layout.size.width() - 1;
    for index in 0..=last {
        // The frame is twice as thick, and grows outwards.
        let (before, after) = (if index == 0 { 1.5 } else { 0.5 }, if index == last { 1.5 } else { 0.5 });
        let across = |start: f32| {
            let middle = start + layout.cell * index as f32;
            middle - before * thin..=middle + after * thin
        };
        let frame = grid.expand(1.5 * thin);
        spawn(Rect::from_x_y_ranges(across(grid.left()), frame.y_range()), 1.0, default(), ink);
        spawn(Rect::from_x_y_ranges(frame.x_range(), across(grid.top())), 1.0, default(), ink);
    }
    let pixels =
        (thin * layout.scale).round() as u32 + 2 * (layout.cell * layout.scale * 0.085).round().max(3.0) as u32;
    let star = images.add(image(wuzi_art::disc(pixels)));
    for point in layout.size.star_points() {
        let rect = Rect::from_center_size(layout.center_of(point), egui::Vec2::splat(pixels as f32 / layout.scale));
        spawn(rect, 2.0, star.clone(), ink);
    }
}

pub fn hide(scene: Res<Scene>, mut parts: Query<&mut Visibility, With<Surface>>) {
    let wanted = if scene.is_hidden { Visibility::Hidden } else { Visibility::Inherited };
    parts.iter_mut().for_each(|mut visibility| _ = visibility.set_if_neq(wanted));
}

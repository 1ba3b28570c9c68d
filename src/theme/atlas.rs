//! Takes new letters to the screen quickly, and in the frame that first draws them.

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{
    EguiManagedTextures, EguiPostUpdateSet, EguiRenderOutput,
    egui::{ColorImage, ImageData, TextureId},
};

pub(super) fn plugin(app: &mut App) {
    // Or the renderer would hear of the changed texture a frame late, and a clock's new digit would blink.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    let in_time = apply_patches.after(EguiPostUpdateSet::ProcessOutput).before(EguiPostUpdateSet::PostProcessOutput);
    app.add_systems(PostUpdate, in_time);
}

/// bevy_egui would convert each pixel to floats and back, which takes milliseconds for a row of letters.
fn apply_patches(
    mut outputs: Query<(Entity, &mut EguiRenderOutput)>,
    textures: Res<EguiManagedTextures>,
    mut images: ResMut<Assets<Image>>,
) {
    for (context, mut output) in &mut outputs {
        output.textures_delta.set.retain(|&id, changes| {
            let TextureId::Managed(id) = id else { return true };
            let patches: Option<Vec<_>> = changes.iter().map(|change| Some((change.pos?, &change.image))).collect();
            let image = textures.get(&(context, id)).and_then(|texture| images.get_mut(&texture.handle));
            // A new texture is left to bevy_egui.
            let (Some(patches), Some(mut image)) = (patches, image) else { return true };
            patches.into_iter().for_each(|(corner, ImageData::Color(patch))| paste(&mut image, corner, patch));
            false
        });
    }
}

fn paste(image: &mut Image, [left, top]: [usize; 2], patch: &ColorImage) {
    let width = image.width() as usize;
    let (pixels, _) = image.data.as_deref_mut().unwrap_or_default().as_chunks_mut::<4>();
    for (row, colors) in pixels.chunks_mut(width).skip(top).zip(patch.pixels.chunks(patch.width().max(1))) {
        row.iter_mut().skip(left).zip(colors).for_each(|(pixel, color)| *pixel = color.to_array());
    }
}

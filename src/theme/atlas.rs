//! Takes new letters to the screen quickly, and in the frame that first draws them.

use bevy::{asset::AssetEventSystems, prelude::*};
use bevy_egui::{
    EguiManagedTextures, EguiPostUpdateSet, EguiRenderOutput,
    egui::{ImageData, TextureId, epaint::ImageDelta},
};

pub(super) fn plugin(app: &mut App) {
    // Otherwise the renderer would hear of the changed texture a frame late, and a clock's new digit would blink.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    let in_time = update_atlas.after(EguiPostUpdateSet::ProcessOutput).before(EguiPostUpdateSet::PostProcessOutput);
    app.add_systems(PostUpdate, in_time);
}

/// bevy_egui makes the texture. It would also change it, but pixel by pixel, which takes milliseconds.
fn update_atlas(
    mut outputs: Query<(Entity, &mut EguiRenderOutput)>,
    textures: Res<EguiManagedTextures>,
    mut images: ResMut<Assets<Image>>,
) {
    /// egui's letters are its first texture.
    const ATLAS: u64 = 0;
    for (context, mut output) in &mut outputs {
        if let Some(atlas) = textures.get(&(context, ATLAS))
            && let Some(changes) = output.textures_delta.set.remove(&TextureId::Managed(ATLAS))
            && let Some(mut image) = images.get_mut(&atlas.handle)
        {
            for change in &changes {
                apply(change, &mut image);
            }
        }
    }
}

fn apply(change: &ImageDelta, image: &mut Image) {
    const PIXEL_BYTES: usize = 4;
    let ImageData::Color(patch) = &change.image;
    let Some([left, top]) = change.pos else {
        let size = &mut image.texture_descriptor.size;
        [size.width, size.height] = patch.size.map(|side| side as u32);
        image.data = Some(patch.as_raw().to_vec());
        return;
    };
    let row_bytes = PIXEL_BYTES * image.width() as usize;
    let rows = image.data.as_deref_mut().unwrap_or_default().chunks_mut(row_bytes).skip(top);
    for (row, new) in rows.zip(patch.as_raw().chunks(PIXEL_BYTES * patch.width().max(1))) {
        row[PIXEL_BYTES * left..][..new.len()].copy_from_slice(new);
    }
}

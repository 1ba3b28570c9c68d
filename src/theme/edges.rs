//! Makes egui's soft edges blend as egui means them to.
//!
//! Its colours are premultiplied in sRGB, but Bevy blends in linear light. Left alone, that puts a dark fringe on light
//! shapes and leaves dark letters thin.

use bevy::{prelude::*, shader::Source};
use bevy_egui::render::EGUI_SHADER_HANDLE;

/// The end of bevy_egui's fragment shader.
const THEIRS: &str = "return vec4<f32>(linear_from_gamma_rgb(color_gamma.rgb), color_gamma.a);";

/// The colour itself is converted. Its coverage is bent to what a blend in sRGB gives on the opposite shade.
const OURS: &str = "
    let cover = color_gamma.a;
    let plain = min(color_gamma.rgb / max(cover, 0.001), vec3(1.0));
    let lightness = dot(plain, vec3(0.3, 0.6, 0.1));
    let bent = mix(cover * (2.0 - cover), cover * cover, lightness);
    return vec4(linear_from_gamma_rgb(plain) * bent, bent);";

pub(super) fn patch_shader(mut shaders: ResMut<Assets<Shader>>) {
    match shaders.get_mut(&EGUI_SHADER_HANDLE).map(|shader| &mut shader.into_inner().source) {
        Some(Source::Wgsl(source)) if source.contains(THEIRS) => *source = source.replace(THEIRS, OURS).into(),
        _ => warn!("bevy_egui's shader has changed, so edges are drawn as it draws them"),
    }
}

//! Gives each frame its language, colours and layout, and mends how bevy_egui draws.

mod atlas;
mod edges;
mod fonts;

use bevy::{prelude::*, window::PrimaryWindow};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Color32},
};
pub use fonts::SystemFonts;
use wuzi_ui::{ContextExt, Environment, Layout};

use crate::{
    navigation::Navigation,
    pacing::Pacing,
    schedule::Layer,
    settings::{Localizer, Settings},
    window::Zoom,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>().add_plugins((atlas::plugin, fonts::plugin));
    app.add_systems(Startup, edges::patch_shader);
    app.add_systems(EguiPrimaryContextPass, begin_frame.in_set(Layer::Environment));
}

pub fn sprite_color(color: Color32) -> Color {
    Color::srgb_u8(color.r(), color.g(), color.b())
}

fn begin_frame(
    mut contexts: EguiContexts,
    window: Single<&Window, With<PrimaryWindow>>,
    (settings, text, fonts): (Res<Settings>, Res<Localizer>, Res<SystemFonts>),
    (navigation, zoom): (Res<Navigation>, Res<Zoom>),
    (mut clear, mut pacing): (ResMut<ClearColor>, ResMut<Pacing>),
) -> Result {
    let (context, size) = (contexts.ctx_mut()?, egui::vec2(window.width(), window.height()) / zoom.0);
    let layout = Layout::new(size, window.scale_factor() * zoom.0, navigation.screen().page_kind());
    let appearance = settings.preferences().appearance;
    wuzi_ui::begin_frame(
        context,
        Environment { text: text.shared(), appearance, has_chinese_font: fonts.has_chinese, layout },
    );
    (clear.0, pacing.reduced_motion) = (sprite_color(context.colors().background), appearance.reduced_motion);
    Ok(())
}

//! The board: sprites for what lies on it, and egui's painter for what is written over it.

mod layout;
mod marks;
mod overlay;
mod pointer;
mod scene;
mod stones;
mod surface;

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, window::PrimaryWindow};
use bevy_egui::{EguiPrimaryContextPass, egui};
pub use layout::Layout;
pub use scene::{Scene, is_covered};
use wuzi_rules::Size;

use crate::{Phase, pacing::Pacing, screens::Layer, session::Session};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>().init_resource::<stones::StoneImages>();
    app.insert_resource(Layout::new(egui::Vec2::ZERO, 1.0, Size::STANDARD));
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    });
    let resized = (surface::rebuild, stones::repaint).run_if(resource_changed::<Layout>);
    app.add_systems(
        Update,
        (scene::compose, fit_window, resized, surface::hide, stones::follow_scene, stones::animate)
            .chain()
            .in_set(Phase::Draw),
    );
    let in_game = (pointer::read, overlay::draw).chain().run_if(resource_exists::<Session>);
    app.add_systems(EguiPrimaryContextPass, (overlay::coordinates, in_game).chain().in_set(Layer::Board));
}

fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    scene: Res<Scene>,
    mut layout: ResMut<Layout>,
    mut pacing: ResMut<Pacing>,
) {
    if layout.set_if_neq(Layout::new(egui::vec2(window.width(), window.height()), window.scale_factor(), scene.size)) {
        pacing.stir();
    }
}

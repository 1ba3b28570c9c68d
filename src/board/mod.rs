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
pub use marks::Marks;
pub use overlay::{five, stone_labels};
pub use scene::{Presence, Scene, Stone, alternating, is_covered};
use wuzi_rules::Size;

use crate::{
    Phase,
    pacing::Pacing,
    screens::{Layer, Screen},
    session::Session,
    settings::Settings,
    window::Zoom,
};

/// Where a screen without a [`Session`] puts its own stones into the [`Scene`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Exhibit;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>().init_resource::<stones::StoneImages>();
    app.insert_resource(Layout::new(egui::Vec2::ZERO, 1.0, Size::STANDARD));
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    });
    app.configure_sets(Update, Exhibit.after(scene::compose).before(fit_window).in_set(Phase::Draw));
    let resized = (surface::rebuild, stones::repaint).run_if(resource_changed::<Layout>);
    app.add_systems(
        Update,
        (scene::compose, fit_window, resized, surface::hide, stones::follow_scene, stones::animate)
            .chain()
            .in_set(Phase::Draw),
    );
    let is_shown = |scene: Res<Scene>| !scene.is_hidden;
    let takes_clicks = |screen: Res<State<Screen>>| screen.has_a_live_board();
    let parts =
        (overlay::coordinates, pointer::read.run_if(takes_clicks), overlay::draw.run_if(resource_exists::<Session>));
    app.add_systems(EguiPrimaryContextPass, parts.chain().run_if(is_shown).in_set(Layer::Board));
}

fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    scene: Res<Scene>,
    (settings, zoom): (Res<Settings>, Res<Zoom>),
    mut projection: Single<&mut Projection>,
    (mut layout, mut pacing): (ResMut<Layout>, ResMut<Pacing>),
) {
    let mut fitted =
        Layout::new(egui::vec2(window.width(), window.height()) / zoom.0, window.scale_factor() * zoom.0, scene.size);
    fitted.style = settings.board;
    if layout.set_if_neq(fitted) {
        **projection = Projection::Orthographic(OrthographicProjection {
            scale: 1.0 / zoom.0,
            ..OrthographicProjection::default_2d()
        });
        pacing.stir();
    }
}

//! The board: sprites for what lies on it, and egui's painter for what is written over it.

mod stones;
mod surface;

use bevy::{
    asset::AssetEventSystems, camera::visibility::VisibilitySystems, core_pipeline::tonemapping::Tonemapping,
    prelude::*,
};
use bevy_egui::{EguiContexts, EguiPostUpdateSet, EguiPrimaryContextPass, egui::Pos2};
use wuzi_ui::{
    ContextExt,
    board::{Click, Grid},
    theme::{BoardStyle, Shade},
};
use wuzi_view::board::BoardView;

use crate::{
    navigation::{Navigation, Screen},
    schedule::Layer,
};

/// What the current screen has put on the board in this frame.
#[derive(Resource, Default)]
pub struct Scene {
    /// `None` on a screen without a board.
    pub board: Option<BoardView>,
    /// Moves come too fast to be animated or heard.
    pub is_hurried: bool,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct BoardClick {
    pub screen: Screen,
    pub click: Click,
}

/// Where the board is drawn, and how. It is `None` while no board is shown.
#[derive(Resource, Default, PartialEq)]
struct Geometry(Option<Placed>);

#[derive(Clone, Copy, PartialEq)]
struct Placed {
    grid: Grid,
    window: bevy_egui::egui::Vec2,
    style: BoardStyle,
    shade: Shade,
}

impl Placed {
    /// Converts from egui's points. For sprites the origin is the middle of the window, and y goes up.
    fn in_world(&self, place: Pos2, depth: f32) -> Vec3 {
        vec3(place.x - self.window.x / 2.0, self.window.y / 2.0 - place.y, depth)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>().add_message::<BoardClick>();
}

pub fn window_plugin(app: &mut App) {
    app.init_resource::<Geometry>().init_resource::<stones::StoneImages>();
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
    });
    let resized = (surface::rebuild, stones::repaint).run_if(resource_changed::<Geometry>);
    app.add_systems(EguiPrimaryContextPass, (|mut scene: ResMut<Scene>| *scene = default()).in_set(Layer::Environment));
    app.add_systems(
        EguiPrimaryContextPass,
        (overlay, resized, stones::follow_scene, stones::animate).chain().in_set(Layer::Board),
    );
    // The sprites change during egui's pass, and must be drawn in the same frame as the marks over them.
    let pass = EguiPostUpdateSet::EndPass.before(TransformSystems::Propagate).before(AssetEventSystems);
    app.configure_sets(
        PostUpdate,
        pass.before(VisibilitySystems::CalculateBounds).before(VisibilitySystems::VisibilityPropagate),
    );
}

fn overlay(
    mut contexts: EguiContexts,
    (scene, navigation, mut geometry): (Res<Scene>, Res<Navigation>, ResMut<Geometry>),
    mut clicks: MessageWriter<BoardClick>,
) -> Result {
    let context = contexts.ctx_mut()?;
    let (page, look) = (context.page(), context.environment().appearance);
    let place = |board: &BoardView| Placed {
        grid: Grid::of(&page, board),
        window: page.window,
        style: look.board,
        shade: look.shade,
    };
    geometry.set_if_neq(Geometry(scene.board.as_ref().map(place)));
    if let Some(board) = &scene.board {
        let clicked = wuzi_ui::board::show(&mut context.root_ui("board"), board);
        clicks.write_batch(clicked.into_iter().map(|click| BoardClick { screen: navigation.screen(), click }));
    }
    Ok(())
}

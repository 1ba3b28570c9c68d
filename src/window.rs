//! The window itself: its size, its scale, full screen, its title and its icon.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PrimaryWindow, WindowCreated, WindowMode, WindowResizeConstraints, WindowResolution},
    winit::WINIT_WINDOWS,
};
use bevy_egui::EguiContexts;
use wuzi_ui::Layout;

use crate::{
    navigation::{Navigation, Screen},
    pacing::Pacing,
    records::{Viewer, set_dialog_owner},
    schedule::Phase,
    settings::{Localizer, Settings},
};

const SMALLEST: Vec2 = vec2(Layout::SMALLEST.x, Layout::SMALLEST.y);
const LARGEST: Vec2 = vec2(7680.0, 4320.0);
/// A size is stored once it has lasted this long, and not at every step of a drag.
const SETTLING_TIME: Duration = Duration::from_millis(700);

/// Logical pixels to a point of the layout.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Zoom(pub f32);

pub fn primary() -> Window {
    let resize_constraints = WindowResizeConstraints { min_width: SMALLEST.x, min_height: SMALLEST.y, ..default() };
    Window { resize_constraints, name: Some("wuzi".into()), ..default() }
}

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let size = UVec2::from(world.resource::<Settings>().window_size).as_vec2().clamp(SMALLEST, LARGEST).as_uvec2();
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution = WindowResolution::new(size.x, size.y);
    }
    app.insert_resource(Zoom(1.0));
    let systems = (title, icon.run_if(on_message::<WindowCreated>), full_screen, remember_size, zoom);
    app.add_systems(Update, systems.in_set(Phase::Follow));
    if cfg!(windows) {
        app.add_systems(Update, (fit_screen, own_dialogs).run_if(on_message::<WindowCreated>));
    }
}

/// On the analysis board it names the record, as the title of a document's window does.
fn title(
    (text, navigation, viewer): (Res<Localizer>, Res<Navigation>, Option<Res<Viewer>>),
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let title = match viewer.filter(|_| navigation.screen().shows_record()) {
        Some(viewer) => {
            format!("{} – {}", viewer.name.clone().unwrap_or_else(|| text.get("viewer-untitled")), text.get("app-name"))
        }
        None => text.get("app-name"),
    };
    if window.title != title {
        window.title = title;
    }
}

fn icon(_main_thread: NonSendMarker) {
    const PIXELS: u32 = 64;
    let icon = wuzi_diagram::rasterize(include_str!("../assets/icon.svg"), PIXELS).ok();
    let icon = icon.and_then(|rgba| winit::window::Icon::from_rgba(rgba, PIXELS, PIXELS).ok());
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

/// Windows would let the window reach below a small screen, such as one of 1366×768 or a laptop's at 150%.
fn fit_screen(_main_thread: NonSendMarker) {
    const TASKBAR_HEIGHT: f64 = 48.0;
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            let Some(screen) = window.current_monitor().map(|monitor| monitor.size()) else { continue };
            let (size, taskbar) = (window.outer_size(), (TASKBAR_HEIGHT * window.scale_factor()) as u32);
            if size.width > screen.width || size.height + taskbar > screen.height {
                window.set_maximized(true);
            }
        }
    });
}

/// On Windows a file dialog without an owner is lost behind the window at the next click.
fn own_dialogs(_main_thread: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|all| {
        if let Some(window) = all.windows.values().next() {
            set_dialog_owner(window);
        }
    });
}

fn full_screen(
    settings: Res<Settings>,
    navigation: Res<Navigation>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let wanted = if settings.full_screen || navigation.screen() == Screen::Projector {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != wanted {
        window.mode = wanted;
    }
}

fn remember_size(
    window: Single<&Window, With<PrimaryWindow>>,
    (mut settings, mut pacing): (ResMut<Settings>, ResMut<Pacing>),
    mut seen: Local<(UVec2, Duration)>,
) {
    let (size, now) = (window.size().round().as_uvec2(), pacing.now());
    let is_windowed = window.mode == WindowMode::Windowed && !settings.full_screen;
    if seen.0 != size || !is_windowed {
        *seen = (size, now);
    }
    if settings.window_size != size.to_array() && is_windowed {
        match (seen.1 + SETTLING_TIME).checked_sub(now) {
            Some(wait) => pacing.wake_in(wait),
            None => {
                settings.window_size = size.into();
                pacing.request_redraw();
            }
        }
    }
}

/// Applies the scale that was asked for, as far as everything still fits.
fn zoom(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut zoom: ResMut<Zoom>,
    mut contexts: EguiContexts,
    mut projection: Single<&mut Projection>,
    mut pacing: ResMut<Pacing>,
) {
    let wanted = (f32::from(settings.scale_percent) / 100.0).min((window.size() / SMALLEST).min_element()).max(0.5);
    if let Ok(context) = contexts.ctx_mut()
        && zoom.set_if_neq(Zoom(wanted))
    {
        context.set_zoom_factor(wanted);
        **projection = Projection::Orthographic(OrthographicProjection {
            scale: 1.0 / wanted,
            ..OrthographicProjection::default_2d()
        });
        pacing.request_redraw();
    }
}

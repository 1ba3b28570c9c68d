//! Wuzi's window. `docs/architecture.md` follows one move through these plugins.

// Bevy's systems name all that they use as arguments.
#![allow(clippy::too_many_arguments)]

mod ai;
mod audio;
mod board;
mod choices;
mod input;
mod pacing;
mod screens;
mod session;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod theme;

use bevy::{
    app::TaskPoolThreadAssignmentPolicy,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{WindowResizeConstraints, WindowResolution},
};
use bevy_egui::EguiPlugin;
use clap::Parser;
use wuzi_text::Language;

use crate::{choices::Mode, session::Begin, settings::Words, storage::Storage};

/// Gomoku and Renju.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Watch the computer play itself.
    #[arg(long)]
    watch: bool,
    /// en or zh-CN, for this run only.
    #[arg(long)]
    lang: Option<Language>,
}

/// The order of a frame. The screens are drawn after all of it, and what is clicked there starts the next.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// People and computers give their orders.
    Decide,
    /// The table carries them out.
    Referee,
    /// The autosave, the next search and the sounds follow from its events.
    Follow,
    Draw,
}

/// All that works without a window.
fn game_plugin(app: &mut App) {
    app.configure_sets(Update, (Phase::Decide, Phase::Referee, Phase::Follow, Phase::Draw).chain());
    app.add_plugins((pacing::plugin, settings::plugin, session::plugin, ai::plugin, input::plugin));
}

fn bevy_plugins() -> impl PluginGroup {
    let window = Window {
        resolution: WindowResolution::new(1280, 800),
        resize_constraints: WindowResizeConstraints { min_width: 900.0, min_height: 600.0, ..default() },
        name: Some("wuzi".into()),
        ..default()
    };
    // A move, a hint and an answer to a draw offer may all be wanted at once.
    let async_compute =
        TaskPoolThreadAssignmentPolicy { min_threads: 3, max_threads: 3, ..TaskPoolOptions::default().async_compute };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions { async_compute, ..default() } })
        // Frames are drawn only on demand, so the first must be complete.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .set(LogPlugin { level: Level::WARN, ..default() })
}

fn main() -> AppExit {
    let arguments = Arguments::parse();
    let font_search = theme::FontSearch::start();
    let mut app = App::new();
    app.insert_resource(Storage::new(wuzi_record::Folders::locate())).insert_resource(font_search);
    app.add_plugins((bevy_plugins(), EguiPlugin::default(), game_plugin));
    app.add_plugins((pacing::window_plugin, theme::plugin, board::plugin, screens::plugin, audio::plugin));
    if let Some(language) = arguments.lang {
        app.insert_resource(Words::new(Some(language)));
    }
    if arguments.watch {
        app.world_mut().write_message(Begin::New(Mode::Watch));
    }
    app.run()
}

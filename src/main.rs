//! Wuzi's window. `docs/architecture.md` follows one move through these plugins.

// Bevy's systems name all that they use as arguments.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]
// Or a console would open beside the window.
#![cfg_attr(all(windows, not(test)), windows_subsystem = "windows")]

mod ai;
mod audio;
mod board;
mod choices;
mod chords;
mod coach;
mod crash;
mod errand;
mod frame_times;
mod input;
mod lan;
mod notices;
mod opponents;
mod pacing;
mod records;
mod screens;
mod session;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod theme;
mod window;

use std::{net::SocketAddr, path::PathBuf};

use bevy::{
    app::PanicHandlerPlugin,
    log::{DEFAULT_FILTER, Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin,
        settings::{MemoryHints, WgpuSettings},
    },
};
use bevy_egui::EguiPlugin;
use clap::Parser;
use wuzi_net::{Destination, wire::Name};
use wuzi_record::Folders;
use wuzi_text::Language;

use crate::{
    choices::Mode,
    lan::{Doorway, Enter},
    session::Begin,
    settings::{Settings, Words},
    storage::Storage,
};

/// These libraries warn of what is in order, such as a lobby that its host has closed.
const ROUTINE_LOGS: &str = "renetcode=off,winit=error,bevy_egui::render=error";

/// Gomoku and Renju.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// A record to open, in any format.
    #[arg(group = "start")]
    file: Option<PathBuf>,
    /// Watch the computer play itself.
    #[arg(long, group = "start")]
    watch: bool,
    /// Host a LAN lobby.
    #[arg(long, group = "start")]
    host: bool,
    /// Join the lobby at this IP address or host name, with or without a port.
    #[arg(long, group = "start", value_name = "ADDR")]
    join: Option<String>,
    /// Your name in LAN play.
    #[arg(long)]
    name: Option<Name>,
    /// The password of the lobby that you host or join.
    #[arg(long)]
    password: Option<String>,
    /// Where a hosted lobby listens: an IP address of this machine, with or without a port.
    #[arg(long, value_name = "ADDR", value_parser = wuzi_net::parse_bind)]
    bind: Option<SocketAddr>,
    /// Neither announce lobbies nor look for them.
    #[arg(long)]
    no_discovery: bool,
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
    app.init_resource::<notices::Notices>().add_message::<notices::Cue>();
    app.add_plugins((pacing::plugin, settings::plugin, session::plugin, ai::plugin, input::plugin, lan::plugin));
    app.add_plugins((records::plugin, opponents::plugin, coach::plugin, storage::plugin));
}

fn bevy_plugins() -> impl PluginGroup {
    // Smaller blocks of memory, so that the textures of a window's earlier size are given back.
    let graphics = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window::primary()), close_when_requested: false, ..default() })
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions { async_compute: ai::threads(), ..default() } })
        // Frames are drawn only on demand, so the first must be complete.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, render_creation: graphics.into(), ..default() })
        .set(LogPlugin { level: Level::WARN, filter: format!("{DEFAULT_FILTER}{ROUTINE_LOGS}"), ..default() })
        // It would keep a system's error from `crash`.
        .disable::<PanicHandlerPlugin>()
        // It buys a frame rate that a board has no use for, with a frame's delay after every click.
        .disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
}

fn main() -> AppExit {
    let arguments = Arguments::parse();
    let mut app = App::new();
    app.insert_resource(theme::FontSearch::start()).insert_resource(Storage::claim(Folders::locate()));
    app.add_plugins(settings::load);
    if let Some(language) = arguments.lang {
        app.insert_resource(Words::new(Some(language)));
    }
    app.add_plugins((crash::plugin, bevy_plugins(), EguiPlugin::default(), game_plugin));
    app.add_plugins((
        window::plugin,
        chords::plugin,
        pacing::window_plugin,
        frame_times::plugin,
        theme::plugin,
        board::plugin,
        screens::plugin,
        audio::plugin,
    ));
    let world = app.world_mut();
    // The systems are so short that handing them to other threads takes longer, above all while the engine has the cores.
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
    }
    if let Some(name) = arguments.name {
        world.resource_mut::<Settings>().name = name.into();
    }
    let mut doorway = world.resource_mut::<Doorway>();
    doorway.password = arguments.password.unwrap_or_default();
    doorway.own_password = doorway.password.clone();
    doorway.placement.bind = arguments.bind.unwrap_or(doorway.placement.bind);
    doorway.placement.discovery = !arguments.no_discovery;
    match arguments.join {
        Some(address) => drop(world.write_message(Enter::Join(Destination::Typed(address)))),
        None if let Some(file) = arguments.file => drop(world.write_message(records::FileOrder::Open(file))),
        None if arguments.host => drop(world.write_message(Enter::Host)),
        None if arguments.watch => drop(world.write_message(Begin::New(Mode::Watch))),
        None => drop(world.write_message(Enter::Again)),
    }
    app.run()
}

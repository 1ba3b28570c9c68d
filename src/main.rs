//! Wuzi's window. `docs/architecture.md` follows one move through these plugins.

// Bevy's systems name all that they use as arguments.
#![allow(clippy::too_many_arguments, clippy::type_complexity)]
// Otherwise a console would open beside the window.
#![cfg_attr(all(windows, not(test)), windows_subsystem = "windows")]

mod accessibility;
mod ai;
mod audio;
mod board;
mod chords;
mod club;
mod coach;
mod crash;
mod desk;
mod frame_times;
mod graphics;
mod input;
mod lan;
mod mac_keys;
#[cfg(target_os = "macos")]
mod mac_menu;
mod navigation;
mod notices;
mod opponents;
mod pacing;
mod records;
mod roster;
mod schedule;
mod screens;
mod session;
mod settings;
mod signals;
mod storage;
mod tasks;
#[cfg(test)]
mod tests;
mod theme;
mod window;

use std::{net::SocketAddr, path::PathBuf};

use bevy::{
    app::{PanicHandlerPlugin, TerminalCtrlCHandlerPlugin},
    log::{DEFAULT_FILTER, Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
};
use bevy_egui::EguiPlugin;
use clap::Parser;
use wuzi_net::{Destination, wire::Name};
use wuzi_record::Folders;
use wuzi_text::Language;
use wuzi_view::choices::Mode;

use crate::{
    graphics::{Outcome, Supervised},
    lan::{EnterLobby, LanConnect},
    session::Begin,
    settings::{Localizer, Settings},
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
    /// Your name in LAN play. It is for this run only, unless no name is stored yet.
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
    /// Do not let phones and browsers join a hosted lobby.
    #[arg(long)]
    no_web: bool,
    /// A language tag such as en, zh-CN or ja, for this run only.
    #[arg(long)]
    lang: Option<Language>,
    /// The graphics back end, in a copy that Wuzi itself has started.
    #[arg(long, hide = true)]
    supervised: Option<String>,
}

/// On Windows the game has no console, so help and mistakes are shown in a dialog unless they are redirected.
fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| {
        #[cfg(windows)]
        if !(if error.use_stderr() { is_redirected(std::io::stderr()) } else { is_redirected(std::io::stdout()) }) {
            // A dialog's font would not keep the columns in line.
            let without_columns = |line: &str| {
                line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(" – ") + "\n"
            };
            crash::show("Wuzi".into(), error.to_string().lines().map(without_columns).collect());
        }
        error.exit()
    })
}

/// A program without a console may be given no handle, one that is not valid, or its parent's console.
#[cfg(windows)]
fn is_redirected(stream: impl std::os::windows::io::AsHandle + std::io::IsTerminal) -> bool {
    use std::os::windows::io::AsRawHandle;
    !stream.is_terminal() && stream.as_handle().try_clone_to_owned().is_ok_and(|copy| !copy.as_raw_handle().is_null())
}

/// All that works without a window.
fn game_plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        pacing::plugin,
        notices::plugin,
        storage::plugin,
        settings::plugin,
        roster::plugin,
    ));
    app.add_plugins((
        session::plugin,
        ai::plugin,
        input::plugin,
        lan::plugin,
        records::plugin,
        opponents::plugin,
        coach::plugin,
    ));
    app.add_plugins((navigation::plugin, club::plugin, desk::plugin, board::plugin, screens::plugin));
}

fn bevy_plugins(supervised: &Supervised) -> impl PluginGroup + use<> {
    let graphics = graphics::settings(supervised);
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window::primary()), close_when_requested: false, ..default() })
        .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions { async_compute: tasks::threads(), ..default() } })
        // Frames are drawn only on demand, so the first must be complete.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, render_creation: graphics.into(), ..default() })
        .set(LogPlugin { level: Level::WARN, filter: format!("{DEFAULT_FILTER}{ROUTINE_LOGS}"), ..default() })
        // Bevy's panic handler would hide system errors from our crash log.
        .disable::<PanicHandlerPlugin>()
        // Bevy's Ctrl+C handler waits for a frame, which an idle window never draws.
        .disable::<TerminalCtrlCHandlerPlugin>()
        // Pipelined rendering delays every click by a frame, for a frame rate that a board has no use for.
        .disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
}

fn main() -> AppExit {
    let arguments = parse_arguments();
    let supervised = Supervised(arguments.supervised);
    let outcome =
        if supervised.0.is_none() { graphics::supervise(&Folders::locate().data) } else { Outcome::Unsupervised };
    if let Outcome::Ended(status) = outcome {
        std::process::exit(status);
    }
    let mut app = App::new();
    app.insert_resource(Storage::claim(Folders::locate()));
    app.add_plugins(settings::load);
    if let Some(language) = arguments.lang {
        app.insert_resource(Localizer::new(Some(language)));
    }
    if outcome == Outcome::NothingWorks {
        return crash::report_no_backend(app.world());
    }
    app.insert_resource(theme::SystemFonts::search(app.world().resource::<Localizer>().language()));
    app.insert_resource(supervised.clone());
    app.add_plugins((crash::plugin, signals::plugin, bevy_plugins(&supervised), EguiPlugin::default(), game_plugin));
    app.add_plugins((
        graphics::plugin,
        window::plugin,
        chords::plugin,
        mac_keys::plugin,
        pacing::window_plugin,
        frame_times::plugin,
        theme::plugin,
        board::window_plugin,
        accessibility::plugin,
        audio::plugin,
    ));
    #[cfg(target_os = "macos")]
    app.add_plugins(mac_menu::plugin);
    let world = app.world_mut();
    // The systems are so short that handing them to other threads takes longer, above all while the engine has the cores.
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
    }
    if let Some(name) = arguments.name {
        world.resource_mut::<Settings>().set_name_for_this_run(name.into());
    }
    let mut connect = world.resource_mut::<LanConnect>();
    connect.join_password = arguments.password.unwrap_or_default();
    connect.host_password = connect.join_password.clone();
    connect.host_options.bind = arguments.bind.unwrap_or(connect.host_options.bind);
    connect.host_options.discovery = !arguments.no_discovery;
    connect.is_web_off = arguments.no_web;
    match arguments.join {
        Some(address) => _ = world.write_message(EnterLobby::Join(Destination::Typed(address))),
        None if let Some(file) = arguments.file => _ = world.write_message(records::FileCommand::Open(file)),
        None if arguments.host => _ = world.write_message(EnterLobby::Host),
        None if arguments.watch => _ = world.write_message(Begin::New(Mode::Watch)),
        None => _ = app.add_systems(Startup, lan::rejoin),
    }
    app.run()
}

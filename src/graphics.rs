//! Finds a graphics back end that works.
//!
//! A poor driver may refuse, hang, or take the whole process down. So on Windows the program that the player starts
//! only supervises: it runs itself again with each back end in turn, until one of those copies draws.

use std::{
    env, fs,
    io::{self, Read, Write},
    path::Path,
    process::{Command, Stdio},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    render::{
        error_handler::RenderErrorHandler,
        settings::{Backends, MemoryHints, WgpuSettings},
    },
};
use wuzi_record::write_atomically;

use crate::pacing::Pacing;

/// By wgpu's names. Linux and macOS are built with one back end each, so there is nothing to choose from.
const BACKENDS: &[&str] = if cfg!(windows) { &["dx12", "vulkan", "gl"] } else { &[] };

/// The exit status with which a copy asks for the next back end.
pub const FAILED: i32 = 75;

/// A copy that has drawn nothing after this long is taken to hang.
const START_TIMEOUT: Duration = Duration::from_secs(60);

/// wgpu reports an error a frame after its cause, and a screen takes three frames to settle.
const FRAMES_TO_PROVE: u8 = 5;

/// The back end that a supervisor has told this copy to use.
#[derive(Resource, Clone, Default)]
pub struct Supervised(pub Option<String>);

#[derive(Debug, PartialEq)]
pub enum Outcome {
    /// This process is to open the window itself.
    Unsupervised,
    /// A copy has run, and ended with this status.
    Ended(i32),
    NothingWorks,
}

pub fn settings(Supervised(backend): &Supervised) -> WgpuSettings {
    // Smaller blocks of memory, so that the textures of a window's earlier size are given back.
    let mut settings = WgpuSettings { memory_hints: MemoryHints::MemoryUsage, ..default() };
    settings.backends = backend.as_deref().map(Backends::from_comma_list).or(settings.backends);
    settings
}

pub fn plugin(app: &mut App) {
    // Bevy would close the window without a word. A panic saves the game, and tells the player or the supervisor.
    app.insert_resource(RenderErrorHandler(|error, _, _| panic!("wgpu error: {:?}: {}", error.ty, error.description)));
    if app.world().resource::<Supervised>().0.is_some() {
        app.add_systems(Update, report_drawing);
    }
}

fn report_drawing(mut frames: Local<u8>, mut pacing: ResMut<Pacing>) {
    if *frames < FRAMES_TO_PROVE {
        pacing.request_redraw();
    } else if *frames == FRAMES_TO_PROVE {
        // The supervisor may have been killed.
        writeln!(io::stdout()).ok();
    }
    *frames = frames.saturating_add(1);
}

/// Runs the game in copies of this program, unless there is no choice of back end or the player has made it.
pub fn supervise(data_folder: &Path) -> Outcome {
    let is_chosen = BACKENDS.is_empty() || Backends::from_env().is_some();
    let Some(program) = env::current_exe().ok().filter(|_| !is_chosen) else { return Outcome::Unsupervised };
    try_in_turn(BACKENDS, &data_folder.join("graphics.txt"), START_TIMEOUT, |backend| {
        let mut copy = Command::new(&program);
        copy.args(["--supervised", backend]).args(env::args_os().skip(1));
        copy
    })
}

/// `memory` names the back end that drew last, which is tried first.
fn try_in_turn(backends: &[&str], memory: &Path, timeout: Duration, copy: impl Fn(&str) -> Command) -> Outcome {
    let remembered = fs::read_to_string(memory).unwrap_or_default();
    let mut backends = backends.to_vec();
    backends.sort_by_key(|&backend| !backend.eq_ignore_ascii_case(remembered.trim_start_matches('\u{feff}').trim()));
    for &backend in &backends {
        // The machine may only be slow, and nothing comes after the last.
        let timeout = if backends.last() == Some(&backend) { Duration::MAX } else { timeout };
        let remember = || _ = write_atomically(memory, backend.as_bytes());
        match run(copy(backend), timeout, remember) {
            Ok(Some(status)) => return Outcome::Ended(status),
            Ok(None) => {}
            Err(_) => return Outcome::Unsupervised,
        }
    }
    Outcome::NothingWorks
}

/// Returns the copy's exit status, or `None` if its back end has failed.
fn run(mut copy: Command, timeout: Duration, on_drawing: impl FnOnce()) -> io::Result<Option<i32>> {
    let mut copy = copy.stdout(Stdio::piped()).spawn()?;
    let (mut output, (sender, drawing)) = (copy.stdout.take().expect("it is piped"), mpsc::channel());
    thread::spawn(move || {
        if output.read_exact(&mut [0]).is_ok() && sender.send(()).is_ok() {
            io::copy(&mut output, &mut io::stdout()).ok();
        }
    });
    let report = drawing.recv_timeout(timeout);
    match report {
        Ok(()) => on_drawing(),
        Err(RecvTimeoutError::Timeout) => _ = copy.kill(),
        Err(RecvTimeoutError::Disconnected) => {}
    }
    let status = copy.wait()?.code();
    Ok(match report {
        Ok(()) => Some(status.unwrap_or(1)).filter(|&status| status != FAILED),
        // The player has closed the window, or has been told of a fault that is not the driver's.
        Err(RecvTimeoutError::Disconnected) => status.filter(|status| matches!(status, 0 | 1)),
        Err(RecvTimeoutError::Timeout) => None,
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::cell::RefCell;

    use super::*;

    /// Each back end is named by the shell script that stands for its copy. Returns how many were tried, too.
    fn supervise_scripts(scripts: &[&str], memory: &Path) -> (Outcome, usize) {
        let tried = RefCell::new(0);
        let outcome = try_in_turn(scripts, memory, Duration::from_secs(2), |script| {
            *tried.borrow_mut() += 1;
            let mut shell = Command::new("sh");
            shell.args(["-c", script]);
            shell
        });
        (outcome, tried.into_inner())
    }

    #[test]
    fn back_ends_that_refuse_crash_hang_or_fail_later_are_passed_over_and_not_tried_first_again() {
        let folder = tempfile::tempdir().unwrap();
        let memory = folder.path().join("graphics.txt");
        let scripts = ["exit 75", "kill -KILL $$", "exec sleep 60", "echo; exit 75", "echo; exit 0", "exit 1"];
        assert_eq!(supervise_scripts(&scripts, &memory), (Outcome::Ended(0), 5));
        assert_eq!(supervise_scripts(&scripts, &memory), (Outcome::Ended(0), 1));
        assert_eq!(supervise_scripts(&scripts[..2], &memory), (Outcome::NothingWorks, 2));
    }

    #[test]
    fn the_stored_back_end_comes_first_also_as_an_editor_saves_it() {
        let stored = include_str!("../testdata/graphics/format-1.txt");
        for contents in [stored, "\u{feff}GL\r\n"] {
            let folder = tempfile::tempdir().unwrap();
            let memory = folder.path().join("graphics.txt");
            fs::write(&memory, contents).unwrap();
            let outcome = try_in_turn(&["dx12", "vulkan", "gl"], &memory, Duration::from_secs(2), |backend| {
                Command::new(if backend == "gl" { "true" } else { "false" })
            });
            assert_eq!(outcome, Outcome::Ended(0), "{contents:?}");
        }
    }

    #[test]
    fn other_endings_start_no_second_window() {
        for (script, status) in [("exit 0", 0), ("exit 1", 1), ("echo; exit 130", 130), ("echo; kill -KILL $$", 1)] {
            let folder = tempfile::tempdir().unwrap();
            let outcome = supervise_scripts(&[script, "echo"], &folder.path().join("graphics.txt"));
            assert_eq!(outcome, (Outcome::Ended(status), 1), "{script}");
        }
    }
}

//! The real program on a virtual screen, with real mouse clicks. It needs Xvfb and xdotool.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

use bevy_egui::egui::vec2;
use tempfile::TempDir;
use wuzi_rules::{Point, Size};
use wuzi_ui::{Layout, PageKind, board::Grid};

/// Only a hang takes this long.
const TIMEOUT: Duration = Duration::from_secs(120);
/// An input is read in one frame and acted on in the next, and what follows from it is laid out and drawn after that.
const FRAMES_TO_SETTLE: usize = 6;

/// Dropping it is `kill -9`.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    _server: Process,
    pub display: String,
    home: TempDir,
    /// The number of frames that the program has reported.
    frames: Arc<AtomicUsize>,
}

impl Desktop {
    pub fn start() -> Desktop {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped());
        let mut server = Process(xvfb.spawn().expect("Xvfb is missing: scripts/test installs it"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb did not start").unwrap();
        Desktop {
            _server: server,
            display: format!(":{number}"),
            home: tempfile::tempdir().unwrap(),
            frames: Arc::default(),
        }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Returns once the window takes input. `wrapper` is a command that runs the program.
    pub fn launch(&self, wrapper: &[&str], arguments: &[&str]) -> Process {
        let words = [wrapper, &[env!("CARGO_BIN_EXE_wuzi"), "--lang", "en"], arguments].concat();
        let mut command = self.command(words[0]);
        command.args(&words[1..]).env("WUZI_HOME", self.home()).env("WUZI_FRAME_TIMES", "1").stderr(Stdio::piped());
        let (mut program, frames) = (Process(command.spawn().unwrap()), self.frames.clone());
        let (log, before) = (BufReader::new(program.0.stderr.take().unwrap()), frames.load(Ordering::Relaxed));
        thread::spawn(move || {
            for line in log.lines().map_while(Result::ok) {
                if line.starts_with("frame ") {
                    frames.fetch_add(1, Ordering::Relaxed);
                } else {
                    eprintln!("{line}");
                }
            }
        });
        self.wait_for_frame_after(before);
        // Without a window manager nothing else gives it the keyboard.
        self.input("search --sync --onlyvisible --class wuzi windowfocus --sync");
        program
    }

    fn wait_for_frame_after(&self, before: usize) {
        until(|| (self.frames.load(Ordering::Relaxed) > before).then_some(()));
    }

    /// Returns what it prints. The arguments are split at spaces.
    pub fn xdotool(&self, arguments: &str) -> String {
        let output = self.command("xdotool").args(arguments.split(' ')).output().expect("xdotool is missing");
        assert!(output.status.success(), "xdotool {arguments}");
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Runs a few frames, however slow the machine. A tap of Shift causes one, and does nothing else.
    pub fn settle(&self) {
        for _ in 0..FRAMES_TO_SETTLE {
            let before = self.frames.load(Ordering::Relaxed);
            self.xdotool("key Shift_L");
            self.wait_for_frame_after(before);
        }
    }

    /// Returns once the program has acted on it.
    pub fn input(&self, arguments: &str) {
        self.xdotool(arguments);
        self.settle();
    }

    pub fn click(&self, (x, y): (i32, i32)) {
        self.input(&format!("mousemove {x} {y}"));
        self.input("click 1");
    }
}

pub fn pixel_of(point: Point) -> (i32, i32) {
    let place = Grid::new(&Layout::new(vec2(1280.0, 800.0), 1.0, PageKind::Board), Size::STANDARD).center_of(point);
    (place.x as i32, place.y as i32)
}

/// Waits for what the program does in the background. `look` only looks: it sends no input.
#[track_caller]
pub fn until<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < TIMEOUT, "it never came about");
        thread::sleep(Duration::from_millis(10));
    }
}

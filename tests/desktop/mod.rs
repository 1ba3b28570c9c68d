//! The real program on a virtual screen, with real mouse clicks. It needs Xvfb and xdotool.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;
use wuzi_rules::{Point, Size};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Where the board is in the 1280×800 window.
const TOP_LEFT_POINT: (i32, i32) = (88, 71);
const CELL: i32 = 47;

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
}

impl Desktop {
    pub fn start() -> Desktop {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped());
        let mut server = Process(xvfb.spawn().expect("Xvfb is missing: scripts/test installs it"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb did not start").unwrap();
        Desktop { _server: server, display: format!(":{number}"), home: tempfile::tempdir().unwrap() }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// `wrapper` is a command that runs the program.
    pub fn launch(&self, wrapper: &[&str], arguments: &[&str]) -> Process {
        let words = [wrapper, &[env!("CARGO_BIN_EXE_wuzi"), "--lang", "en"], arguments].concat();
        Process(self.command(words[0]).args(&words[1..]).env("WUZI_HOME", self.home()).spawn().unwrap())
    }

    /// The arguments are split at spaces.
    pub fn xdotool(&self, arguments: &str) {
        assert!(self.command("xdotool").args(arguments.split(' ')).status().expect("xdotool is missing").success());
    }

    pub fn click(&self, (x, y): (i32, i32)) {
        self.xdotool(&format!("mousemove {x} {y} sleep 0.1 click 1 sleep 0.2"));
    }
}

pub fn pixel_of(point: Point) -> (i32, i32) {
    (TOP_LEFT_POINT.0 + CELL * point.column(), TOP_LEFT_POINT.1 + CELL * Size::STANDARD.row_from_top(point))
}

pub fn until<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "it never came about");
        sleep(Duration::from_millis(50));
    }
}

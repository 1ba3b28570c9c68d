//! The real program on a virtual screen, played with real mouse clicks. It needs Xvfb and xdotool.
#![cfg(target_os = "linux")]

use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use wuzi_engine::{Engine, Limits, Options, Request};
use wuzi_rules::{Point, Rule, Size};
use wuzi_table::{Ending, Game, Replica, Seat};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Where things are in the 1280×800 window.
const PLAY: (i32, i32) = (985, 344);
const OPTIONS: (i32, i32) = (1190, 344);
const RENJU: (i32, i32) = (1166, 198);
const START: (i32, i32) = (1034, 752);
const TOP_LEFT_POINT: (i32, i32) = (88, 71);
const CELL: i32 = 47;

/// Dropping it is `kill -9`.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desktop {
    _server: Process,
    display: String,
    home: PathBuf,
}

impl Desktop {
    fn new(home: &Path) -> Desktop {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"])
            .stdout(Stdio::piped());
        let mut server = Process(xvfb.spawn().expect("Xvfb is missing: scripts/test installs it"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().expect("Xvfb did not start").unwrap();
        Desktop { _server: server, display: format!(":{number}"), home: home.into() }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    fn launch(&self) -> Process {
        Process(
            self.command(env!("CARGO_BIN_EXE_wuzi"))
                .env("WUZI_HOME", &self.home)
                .args(["--lang", "en"])
                .spawn()
                .unwrap(),
        )
    }

    fn click(&self, (x, y): (i32, i32)) {
        let arguments = format!("mousemove {x} {y} sleep 0.1 click 1 sleep 0.2");
        assert!(self.command("xdotool").args(arguments.split(' ')).status().expect("xdotool is missing").success());
    }

    /// The game as the autosave has it.
    fn game(&self) -> Option<Game> {
        let saved: serde_json::Value =
            serde_json::from_slice(&fs::read(self.home.join("current/computer.json")).ok()?).unwrap();
        Some(Replica::restore(serde_json::from_value(saved["game"].clone()).unwrap()).unwrap().game().clone())
    }

    /// One click must be enough.
    fn play(&self, point: Point) -> Game {
        self.click(pixel_of(point));
        until(|| self.game().filter(|game| game.stones().contains(&point) && !awaits_computer(game)))
    }
}

fn pixel_of(point: Point) -> (i32, i32) {
    (TOP_LEFT_POINT.0 + CELL * point.column(), TOP_LEFT_POINT.1 + CELL * Size::STANDARD.row_from_top(point))
}

fn awaits_computer(game: &Game) -> bool {
    game.awaited().is_some_and(|(seat, _)| seat == Seat::Second)
}

fn until<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "it never came about");
        sleep(Duration::from_millis(50));
    }
}

#[test]
fn a_whole_game_is_clicked_through_and_outlives_a_crash() {
    let home = tempfile::tempdir().unwrap();
    let desktop = Desktop::new(home.path());
    let mut program = desktop.launch();
    // Clicks are lost until the window is up, and these do no harm when repeated.
    until(|| {
        desktop.click(OPTIONS);
        desktop.click(RENJU);
        fs::read_to_string(home.path().join("settings.toml")).ok().filter(|settings| settings.contains("renju"))
    });
    desktop.click(START);
    let mut game = until(|| desktop.game());
    assert_eq!((game.setup().rule, game.moves().len()), (Rule::Renju, 0));

    let mut engine = Engine::new(Options::default());
    let mut best = |game: &Game| {
        engine.search(&Request::new(game.position().clone(), Limits::nodes(200_000))).best_move().unwrap()
    };
    for _ in 0..2 {
        game = desktop.play(best(&game));
    }

    drop(program);
    program = desktop.launch();
    let (before, next) = (game.stones(), best(&game));
    until(|| {
        desktop.click(PLAY);
        desktop.click(pixel_of(next));
        desktop.game().filter(|game| game.stones().contains(&next))
    });
    game = until(|| desktop.game().filter(|game| !awaits_computer(game)));
    assert_eq!(game.stones()[..4], before);

    while game.verdict().is_none() {
        game = desktop.play(best(&game));
    }
    assert_eq!(game.verdict().map(|verdict| (verdict.winner, verdict.ending)), Some((Some(Seat::First), Ending::Five)));
    assert!(program.0.try_wait().unwrap().is_none(), "the program has ended");
}

//! Clicks and keys in the real window.
#![cfg(target_os = "linux")]

mod desktop;

use std::fs;

use desktop::{Desktop, pixel_of, until};
use wuzi_engine::{Engine, Limits, Options, Request};
use wuzi_rules::{Point, Rule};
use wuzi_table::{Ending, Game, Replica, Seat};
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

const PLAY: (i32, i32) = (985, 276);
const OPTIONS: (i32, i32) = (1190, 276);
const RENJU: (i32, i32) = (1166, 198);
const START: (i32, i32) = (1034, 752);

impl Desktop {
    /// The game as the autosave has it.
    fn game(&self) -> Option<Game> {
        let saved: serde_json::Value =
            serde_json::from_slice(&fs::read(self.home().join("current/computer.json")).ok()?).unwrap();
        Some(Replica::restore(serde_json::from_value(saved["game"].clone()).unwrap()).unwrap().game().clone())
    }

    /// As a window manager's close button does.
    fn ask_to_close(&self) {
        let found = self.command("xdotool").args(["search", "--sync", "--class", "wuzi"]).output().unwrap();
        let window = String::from_utf8(found.stdout).unwrap().trim().parse().unwrap();
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom = |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let request = ClientMessageEvent::new(32, window, atom("WM_PROTOCOLS"), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        server.send_event(false, window, EventMask::NO_EVENT, request).unwrap().check().unwrap();
    }

    /// One click must be enough.
    fn play(&self, point: Point) -> Game {
        self.click(pixel_of(point));
        until(|| self.game().filter(|game| game.stones().contains(&point) && !awaits_computer(game)))
    }
}

fn awaits_computer(game: &Game) -> bool {
    game.awaited().is_some_and(|(seat, _)| seat == Seat::Second)
}

#[test]
fn a_whole_game_is_clicked_through_and_outlives_a_crash() {
    let desktop = Desktop::start();
    let mut program = desktop.launch(&[], &["--no-discovery"]);
    // Clicks are lost until the window is up, and these do no harm when repeated.
    until(|| {
        desktop.click(OPTIONS);
        desktop.click(RENJU);
        fs::read_to_string(desktop.home().join("settings.toml")).ok().filter(|settings| settings.contains("renju"))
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
    program = desktop.launch(&[], &["--no-discovery"]);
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

#[test]
fn a_position_is_copied_pasted_and_added_to_by_keys_alone() {
    // Nothing tells when a key has been read, so a slow machine gets more than one try.
    until(|| {
        let desktop = Desktop::start();
        let read = |name: &str| fs::read_to_string(desktop.home().join(name)).ok();
        let file = desktop.home().join("game.sgf");
        fs::write(&file, "(;GM[4];B[hh]C[which is not copied];W[ig])").unwrap();
        let _program = desktop.launch(&[], &["--no-discovery", file.to_str().unwrap()]);
        until(|| read("settings.toml").filter(|settings| settings.contains("game.sgf")));
        desktop.xdotool("search --sync --class wuzi windowfocus sleep 2");
        ["End", "ctrl+c", "ctrl+v", "a 1", "Return"]
            .iter()
            .for_each(|keys| desktop.xdotool(&format!("key {keys} sleep 1")));
        desktop.xdotool("sleep 3");
        read("current/unsaved.sgf").filter(|edits| edits.contains(";B[hh];W[ig];B[ao]"))
    });
}

#[test]
fn closing_the_window_on_a_record_ends_the_program_cleanly() {
    let desktop = Desktop::start();
    let file = desktop.home().join("game.sgf");
    fs::write(&file, "(;GM[4];B[hh];W[ig])").unwrap();
    let mut program = desktop.launch(&[], &["--no-discovery", file.to_str().unwrap()]);
    until(|| fs::read_to_string(desktop.home().join("settings.toml")).ok().filter(|text| text.contains("game.sgf")));
    // The viewer is shown a frame after the file is noted.
    desktop.xdotool("sleep 2");
    desktop.ask_to_close();
    assert_eq!(until(|| program.0.try_wait().unwrap()).code(), Some(0));
}

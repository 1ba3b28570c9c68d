//! Clicks and keys in the real window.
#![cfg(target_os = "linux")]

mod desktop;

use std::{fs, process::Command};

use desktop::{Desktop, pixel_of, until};
use wuzi_engine::{Engine, Limits, Options, Request};
use wuzi_rules::{Point, Rule};
use wuzi_table::{Ending, Game, Replica, Seat};
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

const PLAY: (i32, i32) = (450, 308);
const OPTIONS: (i32, i32) = (765, 308);
const RENJU: (i32, i32) = (1194, 198);
const START: (i32, i32) = (1062, 754);

impl Desktop {
    /// The game as the autosave has it.
    fn game(&self) -> Option<Game> {
        let saved: serde_json::Value =
            serde_json::from_slice(&fs::read(self.home().join("current/computer.json")).ok()?).unwrap();
        Some(Replica::restore(serde_json::from_value(saved["game"].clone()).unwrap()).unwrap().game().clone())
    }

    /// As a window manager's close button does.
    fn ask_to_close(&self) {
        let window = self.xdotool("search --class wuzi").parse().unwrap();
        let (server, _) = x11rb::connect(Some(&self.display)).unwrap();
        let atom = |name: &str| server.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let request = ClientMessageEvent::new(32, window, atom("WM_PROTOCOLS"), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        server.send_event(false, window, EventMask::NO_EVENT, request).unwrap().check().unwrap();
    }

    fn wait_for_title(&self, title: &str) {
        until(|| (self.xdotool("search --class wuzi getwindowname") == title).then_some(()));
        self.settle();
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
    for place in [OPTIONS, RENJU, START] {
        desktop.click(place);
    }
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
    let before = game.stones();
    desktop.click(PLAY);
    game = desktop.play(best(&game));
    assert_eq!(game.stones()[..4], before);

    while game.verdict().is_none() {
        game = desktop.play(best(&game));
    }
    assert_eq!(game.verdict().map(|verdict| (verdict.winner, verdict.ending)), Some((Some(Seat::First), Ending::Five)));
    assert!(program.0.try_wait().unwrap().is_none(), "the program has ended");
}

#[test]
fn a_position_is_copied_pasted_and_added_to_by_keys_alone() {
    let desktop = Desktop::start();
    let file = desktop.home().join("game.sgf");
    fs::write(&file, "(;GM[4];B[hh]C[which is not copied];W[ig])").unwrap();
    let _program = desktop.launch(&[], &["--no-discovery", file.to_str().unwrap()]);
    desktop.wait_for_title("game.sgf – Wuzi");
    for keys in ["key End", "key ctrl+c", "key ctrl+v"] {
        desktop.input(keys);
    }
    desktop.wait_for_title("New record – Wuzi");
    desktop.input("key a 1");
    desktop.input("key Return");
    let edits = until(|| fs::read_to_string(desktop.home().join("current/unsaved.sgf")).ok());
    assert!(edits.trim_end().ends_with(";B[hh];W[ig];B[ao])"), "{edits}");
}

#[test]
fn closing_the_window_on_a_record_ends_the_program_cleanly() {
    let desktop = Desktop::start();
    let file = desktop.home().join("game.sgf");
    fs::write(&file, "(;GM[4];B[hh];W[ig])").unwrap();
    let mut program = desktop.launch(&[], &["--no-discovery", file.to_str().unwrap()]);
    desktop.wait_for_title("game.sgf – Wuzi");
    desktop.ask_to_close();
    assert_eq!(until(|| program.0.try_wait().unwrap()).code(), Some(0));
}

#[test]
fn an_idle_window_ends_on_a_signal_and_its_game_can_be_continued() {
    let desktop = Desktop::start();
    let mut program = desktop.launch(&[], &["--no-discovery"]);
    desktop.click(PLAY);
    let game = desktop.play("h8".parse().unwrap());
    assert!(Command::new("kill").args(["-INT", &program.0.id().to_string()]).status().unwrap().success());
    assert_eq!(until(|| program.0.try_wait().unwrap()).code(), Some(130));
    assert_eq!(desktop.game().map(|saved| (saved.stones(), saved.verdict().is_some())), Some((game.stones(), false)));
}

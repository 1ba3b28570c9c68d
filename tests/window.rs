//! A game against the computer in the real window.
#![cfg(target_os = "linux")]

mod desktop;

use std::fs;

use desktop::{Desktop, pixel_of, until};
use wuzi_engine::{Engine, Limits, Options, Request};
use wuzi_rules::{Point, Rule};
use wuzi_table::{Ending, Game, Replica, Seat};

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

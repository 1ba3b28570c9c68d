//! What several test files need. Each uses only some of it.
#![allow(dead_code)]

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_arena::{Level, Player, Program, SearchContext, SearchInfo};
use wuzi_rules::{Action, Point, Position, Rule, Size, parse_moves};
use wuzi_table::{Actor, Command, Game, Setup, Table};

pub fn point(text: &str) -> Point {
    text.parse().unwrap()
}

pub fn level(number: u8) -> Program {
    Program::Level(Level::new(number).unwrap())
}

pub fn game_of(setup: Setup) -> Game {
    Table::new(setup, Duration::ZERO).unwrap().game().clone()
}

pub fn game_after(rule: Rule, stones: Vec<Point>) -> Game {
    let mut setup = Setup::new(rule);
    setup.stones = stones;
    game_of(setup)
}

pub fn game(rule: Rule, moves: &str) -> Game {
    game_after(rule, parse_moves(moves).unwrap())
}

/// A Renju game of moves that are separated by spaces, where `pass` is one.
pub fn renju_with_passes(moves: &str) -> Game {
    let mut table = Table::new(Setup::new(Rule::Renju), Duration::ZERO).unwrap();
    for word in moves.split(' ') {
        let (seat, turn) = (table.game().awaited().unwrap().0, table.game().turn());
        let action = word.parse().map_or(Action::Pass, Action::Place);
        table.handle(Duration::ZERO, Actor::Seat(seat), Command::Act { turn, action }).unwrap();
    }
    table.game().clone()
}

/// An unfinished game of legal moves scattered around the centre, which is full of threes and fours.
pub fn scattered_game(rule: Rule, seed: u64) -> Game {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (mut position, mut stones) = (Position::new(rule, Size::STANDARD), Vec::new());
    for _ in 0..rng.random_range(10..70) {
        let point = Point::new(rng.random_range(4..12), rng.random_range(4..12)).unwrap();
        if !position.makes_five(point, position.to_move()) && position.play(point).is_ok() {
            stones.push(point);
        }
    }
    game_after(rule, stones)
}

pub fn move_of(player: &mut dyn Player, game: &Game, context: &SearchContext) -> Point {
    match player.decide(game, context) {
        Ok(Command::Act { action: Action::Place(point), .. }) => point,
        other => panic!("{other:?}"),
    }
}

pub fn seeded_move(player: &mut dyn Player, game: &Game, seed: u64) -> Point {
    player.new_game(seed);
    move_of(player, game, &SearchContext::default())
}

/// The player's move, and every progress report on the way to it.
pub fn observed_move(player: &mut dyn Player, game: &Game, context: SearchContext) -> (Point, Vec<SearchInfo>) {
    let infos = Arc::new(Mutex::new(Vec::new()));
    let log = infos.clone();
    let point = move_of(player, game, &context.with_observer(move |info| log.lock().unwrap().push(info.clone())));
    (point, infos.lock().unwrap().clone())
}

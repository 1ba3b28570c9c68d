//! The record crate as its users see it.

mod editor;
mod encodings;
mod formats;
mod problems;
mod properties;
mod samples;
mod sgf;
mod store;
mod tables;
mod wrapping;

use wuzi_record::{Collection, Format, Problem, ReadOptions, Record, read_bytes, write};
use wuzi_rules::{Color, Point};

fn read(bytes: impl AsRef<[u8]>, name: &str) -> Result<Collection, Problem> {
    read_bytes(bytes.as_ref(), name, &ReadOptions::default())
}

/// The only game of a file that gives no warning.
fn one(bytes: impl AsRef<[u8]>) -> Record {
    let games = read(bytes, "").unwrap();
    assert_eq!((games.game_count(), games.warnings()), (1, &[][..]));
    games.into_record(0).unwrap()
}

fn moves(record: &Record) -> String {
    let names = record.main_moves().map(|played| played.point.map_or("pass".into(), |point| point.to_string()));
    names.collect::<Vec<_>>().join(" ")
}

fn main_lines(games: &Collection) -> String {
    String::from_utf8(write(games.records(), Format::Moves).unwrap().bytes).unwrap()
}

fn warnings(games: &Collection) -> Vec<String> {
    games.warnings().iter().map(ToString::to_string).collect()
}

fn players(record: &Record) -> [&str; 2] {
    Color::ALL.map(|color| record.info.players[color].as_str())
}

fn winner(record: &Record) -> Option<Color> {
    record.info.result.as_ref().expect("a result").winner
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

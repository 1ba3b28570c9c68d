//! The record crate as its users see it.

mod championship;
mod database;
mod diagrams;
mod editor;
mod encodings;
mod formats;
mod index;
mod limits;
mod merge;
mod noise;
mod other_programs;
mod problems;
mod properties;
mod samples;
mod sgf;
mod store;
mod tables;
mod typed;
mod wrapping;

use std::path::{Path, PathBuf};

use wuzi_record::{Collection, Format, Problem, ReadOptions, Record, read_bytes, read_path, write};
use wuzi_rules::{Color, Point};

fn read(bytes: impl AsRef<[u8]>, name: &str) -> Result<Collection, Problem> {
    read_bytes(bytes.as_ref(), name, &ReadOptions::default())
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testdata/records").join(name)
}

fn open_fixture(name: &str) -> Collection {
    read_path(&fixture(name), &ReadOptions::default()).unwrap_or_else(|problem| panic!("{name}: {problem}"))
}

/// The stones at the end of the main line and the side to move, as `h8 i8 / h9, White`.
fn board(record: &Record) -> String {
    let view = record.view_at(record.end());
    let of = |color| view.stones.iter().filter(|stone| stone.color == color).map(|stone| stone.point).collect();
    describe(Color::ALL.map(of), view.to_move)
}

fn describe(stones: [Vec<Point>; 2], to_move: Color) -> String {
    let [black, white] = stones.map(|mut points| {
        points.sort_by_key(|point| (point.column(), point.row()));
        points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
    });
    format!("{black} / {white}, {to_move:?}")
}

/// The position that most of the fixtures hold, as [`board`] gives it.
const POSITION: &str = "h8 i8 j8 / g5 h10 i11, Black";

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

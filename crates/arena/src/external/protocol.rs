//! The manager's side of the Gomocup protocol, as text.

use std::time::Duration;

use wuzi_engine::Limits;
use wuzi_rules::{Point, Size};
use wuzi_table::{Fault, Game, Move};

use super::process::is_error;

/// The time allowed for a move that is limited by nodes or depth alone.
const MAX_MOVE_TIME: Duration = Duration::from_secs(30);
const MEMORY: u64 = 350 << 20;
const UNLIMITED_MS: u128 = i32::MAX as u128;
/// The `show_detail` value that asks Rapfi and compatible engines for search progress at each depth. Other engines
/// ignore the key.
const FULL_DETAIL: u128 = 2;

pub fn move_time(limits: Limits) -> Duration {
    limits.move_time.or(limits.clock.map(|clock| clock.remaining)).unwrap_or(MAX_MOVE_TIME)
}

pub fn start(size: Size) -> String {
    format!("START {}\n", size.width())
}

/// The answer to `START`, if the line is one.
pub fn parse_start_reply(line: &str) -> Option<Result<(), Fault>> {
    if is_error(line) { Some(Err(Fault::Refused)) } else { line.eq_ignore_ascii_case("OK").then_some(Ok(())) }
}

pub fn settings(game: &Game, limits: Limits, threads: usize, wants_detail: bool) -> String {
    let settings = [
        ("rule", Some(game.setup().rule.gomocup_code().into())),
        ("timeout_turn", Some(move_time(limits).as_millis())),
        ("timeout_match", Some(limits.clock.map_or(0, |clock| clock.remaining.as_millis()))),
        ("time_increment", limits.clock.map(|clock| clock.increment.as_millis())),
        ("max_node", limits.nodes.map(u128::from)),
        ("max_depth", limits.depth.map(u128::from)),
        ("max_memory", Some(MEMORY.into())),
        ("thread_num", Some(threads as u128)),
        ("show_detail", wants_detail.then_some(FULL_DETAIL)),
    ];
    settings.into_iter().filter_map(|(key, value)| Some(format!("INFO {key} {}\n", value?))).collect()
}

pub fn time_left(limits: Limits) -> String {
    format!("INFO time_left {}\n", limits.clock.map_or(UNLIMITED_MS, |clock| clock.remaining.as_millis()))
}

pub fn turn(size: Size, last: Point) -> String {
    format!("TURN {}\n", format_point(size, last))
}

/// Asks an engine with an empty board for its move.
pub fn whole_board(game: &Game) -> String {
    let (size, us) = (game.setup().size, game.position().to_move());
    let line = |played: &Move| {
        Some(format!("{},{}\n", format_point(size, played.point?), if played.color == us { 1 } else { 2 }))
    };
    let stones: String = game.moves().iter().filter_map(line).collect();
    if stones.is_empty() { "BEGIN\n".into() } else { format!("BOARD\n{stones}DONE\n") }
}

fn format_point(size: Size, point: Point) -> String {
    format!("{},{}", point.column(), size.row_from_top(point))
}

/// Parses `x,y` as a column and a row from the top.
pub fn coordinates(text: &str) -> Option<(i32, i32)> {
    let (column, row) = text.split_once(',')?;
    Some((column.trim().parse().ok()?, row.trim().parse().ok()?))
}

//! The manager's side of the Gomocup protocol, as text.

use std::time::Duration;

use wuzi_engine::Limits;
use wuzi_rules::{Color, Point, Rule, Size};
use wuzi_table::{Fault, Move};

use super::process::is_error;

/// The time allowed for a move that is limited by nodes or depth alone.
const MAX_MOVE_TIME: Duration = Duration::from_secs(30);
const MEMORY: u64 = 350 << 20;
const UNLIMITED_MS: u128 = i32::MAX as u128;
/// The `show_detail` value that asks Rapfi and compatible engines for search progress at each depth. Other engines
/// ignore the key.
const FULL_DETAIL: u128 = 2;
/// A pass, as Rapfi writes it.
pub const PASS: &str = "-1,-1";

/// An engine's answer to a request for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    /// The column, and the row from the top.
    coordinates: (i32, i32),
    /// Whether the engine waits for `PLAY` before it puts the stone on its own board.
    pub is_suggestion: bool,
}

impl Reply {
    /// Parses `x,y` or `SUGGEST x,y`.
    pub fn parse(line: &str) -> Option<Reply> {
        let suggested = line.split_once(char::is_whitespace).filter(|(word, _)| word.eq_ignore_ascii_case("SUGGEST"));
        let coordinates = coordinates(suggested.map_or(line, |(_, rest)| rest))?;
        Some(Reply { coordinates, is_suggestion: suggested.is_some() })
    }

    pub fn is_pass(self) -> bool {
        Some(self.coordinates) == coordinates(PASS)
    }

    /// The point that is meant, if it is on the board.
    pub fn point(self, size: Size) -> Option<Point> {
        size.point_from_top(self.coordinates.0, self.coordinates.1)
    }
}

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

pub fn settings(rule: Rule, limits: Limits, threads: usize, wants_detail: bool) -> String {
    let settings = [
        ("rule", Some(rule.gomocup_code().into())),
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

pub fn turn(size: Size, last: Option<Point>) -> String {
    format!("TURN {}\n", format_move(size, last))
}

/// Accepts a suggested move.
pub fn play(size: Size, suggested: Option<Point>) -> String {
    format!("PLAY {}\n", format_move(size, suggested))
}

/// Asks an engine with an empty board for its move as `us`.
pub fn whole_board(size: Size, moves: &[Move], us: Color) -> String {
    let line =
        |played: &Move| format!("{},{}\n", format_move(size, played.point), if played.color == us { 1 } else { 2 });
    let lines: String = moves.iter().map(line).collect();
    if moves.is_empty() { "BEGIN\n".into() } else { format!("BOARD\n{lines}DONE\n") }
}

fn format_move(size: Size, point: Option<Point>) -> String {
    point.map_or(PASS.into(), |point| format!("{},{}", point.column(), size.row_from_top(point)))
}

/// Parses `x,y` as a column and a row from the top.
pub fn coordinates(text: &str) -> Option<(i32, i32)> {
    let (column, row) = text.split_once(',')?;
    Some((column.trim().parse().ok()?, row.trim().parse().ok()?))
}

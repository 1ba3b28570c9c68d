//! Finds out whether an engine understands `-1,-1` as a pass. The protocol has no pass and no way to ask, and an engine
//! that skips the line says nothing and plays by the wrong colour's rules. So it is given a problem.

use std::time::Duration;

use wuzi_engine::{Limits, StopFlag};
use wuzi_rules::{ByColor, Color, Rule, Size, parse_moves};

use super::{
    move_list::alternating,
    process::{Process, is_error},
    protocol::{self, Reply},
};

/// Black has passed, so White is to move with equal numbers of stones. White wins at F10 by an overline. An engine that
/// takes itself for Black cannot win there, and plays L4 instead, to make or to block Black's five.
const BLACK: &str = "h4 i4 j4 k4 a15 o15";
const WHITE: &str = "c10 d10 e10 g10 h10 g4";
const WINNING_MOVE: &str = "f10";
const THINKING_TIME: Duration = Duration::from_millis(200);

/// Whether the engine solves the problem within `timeout`. If it does not, its state is unknown.
pub fn takes_passes(process: &Process, timeout: Duration, stop: &StopFlag) -> bool {
    let (size, limits) = (Size::STANDARD, Limits::move_time(THINKING_TIME));
    let points = |text| parse_moves(text).expect("the problem is well formed");
    let stones = ByColor::from_fn(|color| points(if color == Color::Black { BLACK } else { WHITE }));
    process.send(protocol::start(size));
    if process.expect(timeout, stop, protocol::parse_start_reply) != Ok(Ok(())) {
        return false;
    }
    process.send(protocol::settings(Rule::Renju, limits, 1, false) + &protocol::time_left(limits));
    process.send(protocol::whole_board(size, &alternating(&stones, Color::White), Color::White));
    // An error ends the wait only if it quotes the pass, as any other may be about an unknown `INFO` key.
    let answer = process.expect(timeout, stop, |line| match Reply::parse(line) {
        Some(reply) => Some(reply.point(size)),
        None => (is_error(line) && line.contains(protocol::PASS)).then_some(None),
    });
    answer.ok().flatten().is_some_and(|point| points(WINNING_MOVE) == [point])
}

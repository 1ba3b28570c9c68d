use std::time::Duration;

use wuzi_engine::{Clock, Limits, StopFlag};
use wuzi_table::{Command, Fault, Game, TimeControl};

/// A program that can fill a seat.
pub trait Player: Send {
    /// Forgets the last game. The seed decides how the next one varies.
    fn new_game(&mut self, seed: u64);

    /// The awaited seat's next command.
    fn decide(&mut self, game: &Game, thinking: &Thinking) -> Result<Command, Fault>;
}

/// What a player may spend on one decision, beside what the game's clock allows.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Thinking {
    pub limits: Limits,
    pub stop: StopFlag,
}

impl Thinking {
    pub fn new(limits: Limits, stop: StopFlag) -> Thinking {
        Thinking { limits, stop }
    }
}

/// `limits`, tightened by the awaited seat's clock.
pub(crate) fn within_clock(mut limits: Limits, game: &Game) -> Limits {
    /// For the move to reach the table through a slow frame.
    const RESERVE: Duration = Duration::from_millis(400);
    let left = game.awaited().and_then(|(seat, _)| game.time_left(seat, Duration::ZERO));
    let Some(usable) = left.map(|left| left - RESERVE.min(left / 2)) else { return limits };
    match game.setup().time {
        TimeControl::PerMove { .. } => {
            limits.move_time = Some(limits.move_time.map_or(usable, |time| time.min(usable)))
        }
        time => limits.clock = Some(Clock::new(usable, time.increment())),
    }
    limits
}

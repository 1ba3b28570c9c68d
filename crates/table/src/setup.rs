use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};
use wuzi_rules::{BadAction, Board, Color, Point, Protocol, Rule, Size};

use crate::{TimeControl, play::Play};

/// What happens when Black plays a forbidden point in Renju.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FoulPolicy {
    /// The move is refused.
    #[default]
    Blocked,
    /// The move is played, and loses at once.
    Loses,
    /// The move is played, and loses only if White points at it before moving.
    Claimed,
}

/// All that is agreed before a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    pub rule: Rule,
    pub size: Size,
    pub protocol: Protocol,
    /// A position to begin from instead of the empty board. It needs the free protocol.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    /// Prepared first moves, alternating from the side to move. The protocol goes on from where they end.
    pub stones: Vec<Point>,
    pub fouls: FoulPolicy,
    pub time: TimeControl,
    /// No takebacks or hints, and leaving loses.
    pub strict: bool,
}

/// An arranged position, which play need not be able to reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub stones: Vec<(Point, Color)>,
    pub to_move: Color,
}

impl Start {
    /// No point may repeat, so no more stones are read than the board holds.
    pub(crate) fn board(&self, size: Size) -> Result<Board, BadSetup> {
        let mut board = Board::new(size);
        for &(point, color) in &self.stones {
            if !board.is_vacant(point) {
                return Err(BadSetup::StartStone(point));
            }
            board.set(point, Some(color));
        }
        Ok(board)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSetup {
    #[error("a board is square, with 9 to 20 points a side")]
    Size,
    #[error("Renju is played on 15×15")]
    RenjuSize,
    #[error("a clock starts with at least a second, and at most a day")]
    Time,
    #[error("opening move {number} ({point}) cannot be played: {reason}")]
    Stone { number: usize, point: Point, reason: BadAction },
    #[error("the opening moves already end the game")]
    Finished,
    #[error("the arranged stone {0} is off the board, or named twice")]
    StartStone(Point),
    #[error("an arranged position cannot be followed by an opening protocol")]
    StartProtocol,
}

impl Setup {
    /// The sides that a board may have. Renju's is always 15.
    pub const SIDES: RangeInclusive<i32> = 9..=20;

    /// A free opening on 15×15, without clocks.
    pub fn new(rule: Rule) -> Setup {
        Setup {
            rule,
            size: Size::STANDARD,
            protocol: Protocol::Free,
            start: None,
            stones: Vec::new(),
            fouls: FoulPolicy::Blocked,
            time: TimeControl::Unlimited,
            strict: false,
        }
    }

    /// Whether a game can begin from this.
    pub fn check(&self) -> Result<(), BadSetup> {
        Play::new(self).map(drop)
    }

    pub(crate) fn check_limits(&self) -> Result<(), BadSetup> {
        const DAY: Duration = Duration::from_secs(24 * 60 * 60);
        if self.size.width() != self.size.height() || !Self::SIDES.contains(&self.size.width()) {
            return Err(BadSetup::Size);
        }
        if self.rule == Rule::Renju && self.size != Size::STANDARD {
            return Err(BadSetup::RenjuSize);
        }
        if self.start.is_some() && self.protocol != Protocol::Free {
            return Err(BadSetup::StartProtocol);
        }
        let is_usable = |time| (Duration::from_secs(1)..=DAY).contains(&time);
        if !self.time.initial().is_none_or(is_usable) || self.time.increment() > DAY {
            return Err(BadSetup::Time);
        }
        Ok(())
    }
}

impl Default for Setup {
    fn default() -> Setup {
        Setup::new(Rule::default())
    }
}

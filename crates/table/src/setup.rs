use std::{ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};
use wuzi_rules::{BadAction, Board, Color, Point, Protocol, Rule, Size};

use crate::{TimeControl, play::PlayState};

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
    /// The move is played, and loses only if White points at it before moving. An overline can also be claimed on any
    /// later turn, except under [`Protocol::Traditional`].
    Claimed,
}

/// All that is agreed before a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// What wins, and what is forbidden.
    pub rule: Rule,
    /// The board's size. It must be square, with a side in [`Setup::SIDES`].
    pub size: Size,
    /// How the game is opened.
    pub protocol: Protocol,
    /// A position to begin from instead of the empty board. It needs the free protocol.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    /// Prepared first moves, alternating from the side to move. The protocol goes on from where they end.
    pub stones: Vec<Point>,
    /// What happens when Black plays a forbidden point. It matters only in Renju.
    pub fouls: FoulPolicy,
    /// The time that each player has.
    pub time: TimeControl,
    /// Whether takebacks and hints are ruled out, and leaving loses.
    pub strict: bool,
}

/// An arranged position, which play need not be able to reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// The stones on the board. No point may be named twice.
    pub stones: Vec<(Point, Color)>,
    /// The side that moves first from this position.
    pub to_move: Color,
}

impl Start {
    /// Builds the board. It stops at the first repeated point, so even a huge list costs no more than a full board.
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

/// Why no game can begin from a [`Setup`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSetup {
    /// The board is not square, or its side is outside [`Setup::SIDES`].
    #[error("a board is square, with 9 to 20 points a side")]
    Size,
    /// The rule is Renju, but the board is not 15×15.
    #[error("Renju is played on 15×15")]
    RenjuSize,
    /// A clock would start below a second or above a day, or the increment is above a day.
    #[error("a clock starts with at least a second, and at most a day")]
    Time,
    /// One of [`Setup::stones`] cannot be played.
    #[error("opening move {number} ({point}) cannot be played: {reason}")]
    Stone {
        /// Its place in the list, counting from one.
        number: usize,
        /// Where it was to be played.
        point: Point,
        /// Why it is not allowed.
        reason: BadAction,
    },
    /// The game would be over before the players' first action.
    #[error("the opening moves already end the game")]
    Finished,
    /// This point of the arranged position is off the board, or named twice.
    #[error("the arranged stone {0} is off the board, or named twice")]
    StartStone(Point),
    /// An arranged position was combined with a protocol other than the free one.
    #[error("an arranged position cannot be followed by an opening protocol")]
    StartProtocol,
}

impl Setup {
    /// The sides that a board may have. Renju's is always 15.
    pub const SIDES: RangeInclusive<i32> = 9..=20;

    /// The most time that a clock may start with, or be given at once.
    pub const MAX_TIME: Duration = Duration::from_secs(24 * 60 * 60);

    /// Creates a set-up with a free opening on 15×15, without clocks.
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

    /// Checks that a game can begin from this set-up.
    pub fn check(&self) -> Result<(), BadSetup> {
        PlayState::new(self).map(drop)
    }

    pub(crate) fn check_limits(&self) -> Result<(), BadSetup> {
        if self.size.width() != self.size.height() || !Self::SIDES.contains(&self.size.width()) {
            return Err(BadSetup::Size);
        }
        if self.rule == Rule::Renju && self.size != Size::STANDARD {
            return Err(BadSetup::RenjuSize);
        }
        if self.start.is_some() && self.protocol != Protocol::Free {
            return Err(BadSetup::StartProtocol);
        }
        let is_usable = |time| (Duration::from_secs(1)..=Setup::MAX_TIME).contains(&time);
        if !self.time.initial().is_none_or(is_usable) || self.time.increment() > Setup::MAX_TIME {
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

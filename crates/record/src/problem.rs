//! What can be wrong with a file, and where.

use std::{fmt, io};

use wuzi_rules::Point;

/// A fault in a file. Every number counts from one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    pub cause: Cause,
    /// Only in a file of several games.
    pub game: Option<usize>,
    pub line: Option<usize>,
    pub move_number: Option<usize>,
}

/// Any text in a cause is a short excerpt from the file, without control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    #[error("{message}")]
    Io { kind: io::ErrorKind, message: String },
    #[error("it is empty")]
    Empty,
    #[error("it is not a game record in any format that Wuzi knows")]
    UnknownFormat,
    #[error("it holds no game")]
    NoGame,
    #[error("it is over the limit of {} {}", .0.most(), .0.unit())]
    OverLimit(Limit),
    #[error("the file ends in the middle of a game")]
    CutShort,
    #[error("the next game begins before this one is closed")]
    Unclosed,
    #[error("the moves do not end with a result, so some may be missing")]
    NoEnding,
    #[error("\"{0}\" is out of place")]
    Unexpected(String),
    #[error("the property {0} has no value")]
    NoValue(String),
    #[error("the value of {0} makes no sense")]
    BadValue(String),
    #[error("game type {0} is not five-in-a-row")]
    OtherGame(String),
    #[error("\"{0}\" is not a board of 5 to 22 points a side")]
    BadSize(String),
    #[error("\"{0}\" is not a point on this board")]
    BadPoint(String),
    #[error("{0} is occupied")]
    Occupied(Point),
    #[error("\"{0}\" is not part of a game")]
    StrayText(String),
    #[error("some characters are damaged")]
    DamagedText,
    #[error("the XML is broken: {0}")]
    BadXml(String),
    #[error("RenLib version {0} is newer than 3.4")]
    NewerVersion(String),
    #[error("the file counts {declared} moves but holds {found}")]
    WrongCount { declared: usize, found: usize },
    #[error("{0} bytes follow the last move")]
    TrailingBytes(usize),
    #[error("no size is given and the moves do not fit 15×15, so the board is taken to be {0}×{0}")]
    SizeGuessed(i32),
    #[error("the points seem to count from 0, not 1, and are read so")]
    ZeroBased,
    #[error("the winner is given by seat, and nothing tells that seat's colour")]
    WinnerUnknown,
    #[error("{0} more warnings are not listed")]
    MoreWarnings(usize),
}

/// Bounds far above real use, which keep any file from exhausting time or memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    FileMegabytes,
    /// For a `.rif`, which is streamed, after unpacking.
    DatabaseMegabytes,
    Games,
    /// In one game. The points that a file's set-up stones and marks cover have the same limit.
    Nodes,
    /// Nodes on one line of play, and so also the nesting of variations.
    Depth,
}

/// A problem that did not keep the file from opening.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    pub problem: Problem,
    pub effect: Effect,
}

/// What a problem cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    GameSkipped,
    /// The line of play, or the file, stops at the problem.
    RestSkipped,
    /// No move is lost.
    PartSkipped,
    Nothing,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Limit::FileMegabytes => (crate::MAX_FILE_BYTES >> 20) as usize,
            Limit::DatabaseMegabytes => 512,
            Limit::Games => 1_000_000,
            Limit::Nodes => 20_000_000,
            Limit::Depth => 10_000,
        }
    }

    fn unit(self) -> &'static str {
        match self {
            Limit::FileMegabytes | Limit::DatabaseMegabytes => "MB",
            Limit::Games => "games",
            Limit::Nodes => "nodes",
            Limit::Depth => "nodes in one line of play",
        }
    }
}

impl Problem {
    pub(crate) fn on_line(self, line: usize) -> Problem {
        Problem { line: self.line.or(Some(line)), ..self }
    }
}

impl Cause {
    pub(crate) fn on_line(self, line: usize) -> Problem {
        Problem::from(self).on_line(line)
    }

    pub(crate) fn at_move(self, number: usize) -> Problem {
        Problem { move_number: Some(number), ..self.into() }
    }
}

impl From<Cause> for Problem {
    fn from(cause: Cause) -> Problem {
        Problem { cause, game: None, line: None, move_number: None }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Problem {
        Cause::Io { kind: error.kind(), message: error.to_string() }.into()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [("game", self.game), ("line", self.line), ("move", self.move_number)];
        let place: Vec<_> = parts.iter().filter_map(|(name, number)| Some(format!("{name} {}", (*number)?))).collect();
        write!(f, "{}{}{}", place.join(", "), if place.is_empty() { "" } else { ": " }, self.cause)
    }
}

impl std::error::Error for Problem {}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let effect = match self.effect {
            Effect::GameSkipped => "; the game is skipped",
            Effect::RestSkipped => "; what follows from there is skipped",
            Effect::PartSkipped => "; it is skipped",
            Effect::Nothing => "",
        };
        write!(f, "{}{effect}", self.problem)
    }
}

/// Enough of a bad value to find it by.
pub(crate) fn excerpt(value: &str) -> String {
    value.trim().chars().take(24).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

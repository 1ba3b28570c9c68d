use std::fmt;

use serde::{Deserialize, Serialize};
use wuzi_rules::{FoulKind, Point};

use crate::Seat;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// `None` for a draw.
    pub winner: Option<Seat>,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    Five,
    /// Black's foul, at once or on White's claim.
    Foul(FoulKind),
    WrongClaims,
    Resignation,
    Time,
    /// The loser left the table.
    Left,
    Forfeit(Fault),
    BoardFull,
    NoFivePossible,
    TwoPasses,
    Agreement,
}

/// What a program in a seat did to lose without playing on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    #[error("did not answer in time")]
    Silent,
    #[error("stopped running")]
    Crashed,
    #[error("flooded its output")]
    Flooded,
    #[error("answered with an error")]
    Refused,
    /// The point is `None` where the answer lies on no board.
    #[error("played an illegal move{}", .0.map(|point| format!(", {point}")).unwrap_or_default())]
    IllegalMove(Option<Point>),
}

impl Verdict {
    pub(crate) fn win(winner: Seat, ending: Ending) -> Verdict {
        Verdict { winner: Some(winner), ending }
    }

    pub(crate) fn draw(ending: Ending) -> Verdict {
        Verdict { winner: None, ending }
    }
}

/// For records and logs. The window has its own sentences.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Five => f.write_str("five in a row"),
            Ending::Foul(kind) => write!(f, "played a forbidden {kind}"),
            Ending::WrongClaims => f.write_str("made three wrong claims"),
            Ending::Resignation => f.write_str("resigned"),
            Ending::Time => f.write_str("ran out of time"),
            Ending::Left => f.write_str("left the game"),
            Ending::Forfeit(fault) => fault.fmt(f),
            Ending::BoardFull => f.write_str("the board is full"),
            Ending::NoFivePossible => f.write_str("neither side can make five"),
            Ending::TwoPasses => f.write_str("both sides passed"),
            Ending::Agreement => f.write_str("by agreement"),
        }
    }
}

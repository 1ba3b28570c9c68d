use std::fmt;

use serde::{Deserialize, Serialize};
use wuzi_rules::{FoulKind, Point};

use crate::Seat;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The seat that won, or `None` for a draw.
    pub winner: Option<Seat>,
    /// Why the game ended.
    pub ending: Ending,
}

/// The reason that a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// The winner made five in a row.
    Five,
    /// Black played a foul, which lost at once or on White's claim.
    Foul(FoulKind),
    /// The loser claimed a foul wrongly three times.
    WrongClaims,
    /// The loser resigned.
    Resignation,
    /// The loser's clock ran out.
    Time,
    /// The loser left the table.
    Left,
    /// The loser was a program, and it failed.
    Forfeit(Fault),
    /// The game is drawn because no point is vacant.
    BoardFull,
    /// The game is drawn because neither side can still make five.
    NoFivePossible,
    /// The game is drawn because both sides passed in succession.
    TwoPasses,
    /// The players agreed to a draw.
    Agreement,
    /// The host decided the result.
    Adjudication,
}

/// How a program in a seat failed, which forfeits its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fault {
    /// It did not answer in time.
    #[error("did not answer in time")]
    Silent,
    /// It stopped running.
    #[error("stopped running")]
    Crashed,
    /// It wrote more output than is allowed.
    #[error("flooded its output")]
    Flooded,
    /// It answered with an error.
    #[error("answered with an error")]
    Refused,
    /// It played an illegal move. The point is `None` if the answer lies on no board.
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

/// Writes an English phrase for records and logs. `wuzi-text` has the translated sentences.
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
            Ending::Adjudication => f.write_str("by the host's decision"),
        }
    }
}

//! Why a move is a fault, in facts that the rules or the checker have confirmed.

use wuzi_rules::{Foul, Point, Position};

use crate::{
    Row, WinMethod,
    rows::{after, rows},
};

/// Why a move is a fault. Each count of moves is the winner's, including the five.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The move is forbidden.
    Foul(Foul),
    /// The player had a forced win.
    MissedWin {
        /// The move that begins the win.
        first: Point,
        /// How many moves the win takes.
        moves: u32,
        /// How the win is forced.
        means: WinMethod,
    },
    /// The opponent's four or open three was on the board, and now wins.
    IgnoredThreat {
        /// The row that needed an answer.
        row: Row,
        /// How many moves the opponent now needs.
        moves: u32,
    },
    /// The move gives the opponent a forced win.
    AllowsWin {
        /// The move that begins the opponent's win.
        first: Point,
        /// How many moves that win takes.
        moves: u32,
        /// How that win is forced.
        means: WinMethod,
    },
    /// Nothing is forced, but the win rate falls.
    LosesGround,
}

/// What a search found. The rest of a reason can be read from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Foul,
    MissedWin(u32),
    AllowsWin(u32),
    LosesGround,
}

impl Reason {
    /// Builds the reason from its cause and the judgement's `line`. Returns `None` where the cause does not fit the
    /// move, as in a damaged file.
    pub(super) fn explain(cause: Cause, position: &Position, point: Option<Point>, line: &[Point]) -> Option<Reason> {
        Some(match cause {
            Cause::Foul => Reason::Foul(position.foul_at(point?)?),
            Cause::MissedWin(moves) => {
                Reason::MissedWin { first: *line.first()?, moves, means: WinMethod::of(position, line) }
            }
            Cause::AllowsWin(moves) => {
                let (reached, win) = (after(position, point), line.get(usize::from(point.is_some())..)?);
                let (first, them) = (*win.first()?, reached.to_move());
                let stood = rows(position, them);
                let is_ignored =
                    |row: &Row| row.points.contains(&first) && stood.iter().any(|old| old.line == row.line);
                match rows(&reached, them).into_iter().find(is_ignored) {
                    Some(row) => Reason::IgnoredThreat { row, moves },
                    None => Reason::AllowsWin { first, moves, means: WinMethod::of(&reached, win) },
                }
            }
            Cause::LosesGround => Reason::LosesGround,
        })
    }

    pub(super) fn cause(&self) -> Cause {
        match *self {
            Reason::Foul(_) => Cause::Foul,
            Reason::MissedWin { moves, .. } => Cause::MissedWin(moves),
            Reason::IgnoredThreat { moves, .. } | Reason::AllowsWin { moves, .. } => Cause::AllowsWin(moves),
            Reason::LosesGround => Cause::LosesGround,
        }
    }
}

//! Trying defences against a proof.

use wuzi_rules::{Point, Position};

use super::ProvenWin;
use crate::{NoAnswer, rows::after};

/// Steps through a proof, answering whichever defences the caller tries. The defender is always to move, until the five
/// is on the board.
#[derive(Clone, Debug)]
pub struct ProofCursor {
    /// The win whose first move was played last.
    current: ProvenWin,
    earlier: Vec<ProvenWin>,
    position: Position,
    moves: Vec<Point>,
}

impl ProofCursor {
    pub(super) fn new(win: ProvenWin) -> ProofCursor {
        let (position, moves) = (after(&win.position, win.first_move), vec![win.first_move]);
        ProofCursor { current: win, earlier: Vec::new(), position, moves }
    }

    /// The position after the attacker's latest move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Both sides' moves since the proof's position, the attacker's first.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// The most moves that the attacker may still need; zero once the five is made.
    pub fn moves_left(&self) -> u32 {
        self.current.moves() - 1
    }

    /// The defence that delays the five longest; `None` once the five is made.
    pub fn longest_defence(&self) -> Option<Point> {
        self.current.longest_defence()
    }

    /// Plays a defence and the attacker's reply, which it returns.
    pub fn defend(&mut self, defence: Point) -> Result<Point, NoAnswer> {
        if self.moves_left() > 0 {
            self.position.check(defence)?;
        }
        let next = self.current.after(defence).ok_or(NoAnswer::Over)?;
        self.position = after(&next.position, next.first_move);
        self.moves.extend([defence, next.first_move]);
        self.earlier.push(std::mem::replace(&mut self.current, next));
        Ok(self.current.first_move)
    }

    /// Takes back the last defence and its reply, and returns whether there was one.
    pub fn take_back(&mut self) -> bool {
        let Some(earlier) = self.earlier.pop() else { return false };
        self.position = after(&earlier.position, earlier.first_move);
        self.moves.truncate(self.moves.len() - 2);
        self.current = earlier;
        true
    }
}

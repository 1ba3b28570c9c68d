//! What one thread has learned from the nodes that it has searched.

use wuzi_rules::{ByColor, Color};

use super::PLY;
use crate::board::{Board, CELLS, Cell};

/// Corrections are stored in units of one point divided by this.
const FRACTION: i32 = 256;
/// One search's error is capped at this many points.
const MAX_ERROR: i32 = 150;
const MAX_CORRECTION: i32 = 100;

pub struct History {
    /// By move: how often it has caused a cutoff lately.
    cutoffs: ByColor<[i16; CELLS]>,
    /// By the opponent's last move: the move that last refuted it.
    replies: ByColor<[Option<Cell>; CELLS]>,
    /// By the opponent's last move: how far searches have lately come out above the evaluation.
    corrections: ByColor<[i32; CELLS]>,
}

impl Default for History {
    fn default() -> History {
        History {
            cutoffs: ByColor::from_fn(|_| [0; CELLS]),
            replies: ByColor::from_fn(|_| [None; CELLS]),
            corrections: ByColor::from_fn(|_| [0; CELLS]),
        }
    }
}

#[inline]
fn last_move(board: &Board) -> usize {
    board.recent(0).unwrap_or_default().index()
}

impl History {
    pub const LIMIT: i32 = 1 << 13;

    #[inline]
    pub fn get(&self, color: Color, cell: Cell) -> i32 {
        i32::from(self.cutoffs[color][cell.index()])
    }

    /// Moves the record towards the limit on the side of `change`, more slowly as it nears it.
    #[inline]
    pub fn update(&mut self, color: Color, cell: Cell, change: i32) {
        let record = &mut self.cutoffs[color][cell.index()];
        *record += (change - i32::from(*record) * change.abs() / Self::LIMIT) as i16;
    }

    #[inline]
    pub fn reply(&self, board: &Board) -> Option<Cell> {
        self.replies[board.to_move()][last_move(board)]
    }

    #[inline]
    pub fn set_reply(&mut self, board: &Board, cell: Cell) {
        self.replies[board.to_move()][last_move(board)] = Some(cell);
    }

    /// The points to add to the evaluation after the board's last move.
    #[inline]
    pub fn correction(&self, board: &Board) -> i32 {
        self.corrections[board.to_move()][last_move(board)] / FRACTION
    }

    /// Notes that a search to `depth` came out `error` points above the corrected evaluation. Old errors fade.
    #[inline]
    pub fn correct(&mut self, board: &Board, error: i32, depth: i32) {
        let record = &mut self.corrections[board.to_move()][last_move(board)];
        let weight = (2 + 2 * depth / PLY).min(16);
        let corrected = *record - *record / 64 + error.clamp(-MAX_ERROR, MAX_ERROR) * weight;
        *record = corrected.clamp(-MAX_CORRECTION * FRACTION, MAX_CORRECTION * FRACTION);
    }
}

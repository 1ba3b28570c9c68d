//! Depth-first search for a win by continuous fours.

use wuzi_rules::Color;

use super::limiter::WorkLimiter;
use crate::board::{Board, Cell, CellSet, Threats};

/// The table of failures starts this small and grows, because most searches end before a large table could even be
/// paged in.
const INITIAL_SLOTS: usize = 1 << 9;
const MAX_SLOTS: usize = 1 << 18;

/// Which fours are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// Only fours that build another line and share a line with the previous four.
    Likely,
    Every,
}

/// A four and the block that it forces. The last of a line has none: it cannot be blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Four {
    pub cell: Cell,
    pub block: Option<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Run {
    /// The winning line, which is empty where a five can be made at once.
    Wins(Vec<Four>),
    Fails,
    Unfinished,
}

pub struct Fours {
    breadth: Breadth,
    /// A position's key, with its low byte replaced by the number of fours that are known not to suffice.
    failures: Vec<u64>,
    stored: usize,
    /// The winning line, last four first.
    line: Vec<Four>,
    last_node: u64,
    /// Whether the limit on length has hidden anything from the node being searched.
    was_cut: bool,
    is_unfinished: bool,
}

impl Fours {
    /// More fours than any board has room for.
    pub const ANY_LENGTH: u8 = u8::MAX;

    pub fn new(breadth: Breadth) -> Fours {
        Fours {
            breadth,
            failures: vec![0; INITIAL_SLOTS],
            stored: 0,
            line: Vec::new(),
            last_node: 0,
            was_cut: false,
            is_unfinished: false,
        }
    }

    /// A win for the side to move in at most `most` fours, trying at most `budget` in all.
    pub fn search(&mut self, board: &mut Board, limiter: &mut WorkLimiter, most: u8, budget: u64) -> Run {
        (self.last_node, self.was_cut, self.is_unfinished) = (limiter.nodes.saturating_add(budget), false, false);
        if self.wins(board, limiter, most, None) {
            return Run::Wins(self.line.drain(..).rev().collect());
        }
        if self.is_unfinished { Run::Unfinished } else { Run::Fails }
    }

    /// Whether a longer line might win where the last search failed.
    pub fn was_cut(&self) -> bool {
        self.was_cut
    }

    fn slot(&mut self, key: u64) -> &mut u64 {
        let mask = self.failures.len() - 1;
        &mut self.failures[(key >> 8) as usize & mask]
    }

    fn remember(&mut self, failure: u64) {
        self.stored += 1;
        if 2 * self.stored > self.failures.len() && self.failures.len() < MAX_SLOTS {
            let larger = vec![0; 8 * self.failures.len()];
            for known in std::mem::replace(&mut self.failures, larger) {
                *self.slot(known) = known;
            }
        }
        *self.slot(failure) = failure;
    }

    fn wins(&mut self, board: &mut Board, limiter: &mut WorkLimiter, most: u8, previous: Option<Cell>) -> bool {
        let us = board.to_move();
        let (ours, theirs) = (board.available(us), board.available(!us));
        if ours.any(Threats::FIVE) || !ours.any(Threats::FOUR) {
            return ours.any(Threats::FIVE);
        }
        if theirs.any(Threats::FIVE) {
            let mut fives = board.cells_with(!us, Threats::FIVE).into_iter();
            let (Some(block), None) = (fives.next(), fives.next()) else { return false };
            return board.threats(block, us).any(Threats::FOUR) && self.four_wins(board, limiter, block, most);
        }
        if ours.any(Threats::OPEN_FOUR)
            && board
                .cells_with(us, Threats::OPEN_FOUR)
                .into_iter()
                .any(|cell| self.four_wins(board, limiter, cell, most))
        {
            return true;
        }

        let key = board.key();
        let known = *self.slot(key);
        if known >> 8 == key >> 8 && known as u8 >= most {
            self.was_cut |= known as u8 != Self::ANY_LENGTH;
            return false;
        }
        let was_cut_before = std::mem::take(&mut self.was_cut);
        // A bare four leads nowhere by itself, unless Black's block may be forbidden.
        let likely = if theirs.any(Threats::SUSPECT) { Threats::FOUR } else { Threats::BUILDING_FOUR };
        let mut first = board.cells_with(us, likely);
        if let Some(previous) = previous {
            first = first.into_iter().filter(|&cell| board.share_a_line(previous, cell)).collect();
        }
        let rest =
            if self.breadth == Breadth::Every { board.cells_with(us, Threats::FOUR) } else { CellSet::default() };
        let mut in_order = first.into_iter().chain(rest.into_iter().filter(|&cell| !first.contains(cell)));
        let wins = in_order.any(|cell| self.four_wins(board, limiter, cell, most));
        // Which likely fours were tried depends on the previous four, so a failure that depends on it is not stored.
        if !wins && !self.is_unfinished && (self.breadth == Breadth::Every || previous.is_none()) {
            self.remember(key & !0xFF | u64::from(if self.was_cut { most } else { Self::ANY_LENGTH }));
        }
        self.was_cut |= was_cut_before;
        wins
    }

    fn four_wins(&mut self, board: &mut Board, limiter: &mut WorkLimiter, cell: Cell, most: u8) -> bool {
        let us = board.to_move();
        self.is_unfinished |= limiter.is_exhausted || limiter.nodes >= self.last_node;
        if self.is_unfinished || board.is_forbidden(cell, us) {
            return false;
        }
        limiter.count();
        let block = board.only_block(cell, us);
        let wins = block.is_none_or(|block| {
            if most == 1 {
                self.was_cut = true;
                return false;
            }
            board.play(cell);
            board.play(block);
            let wins = self.wins(board, limiter, most - 1, Some(cell));
            board.undo();
            board.undo();
            wins
        });
        if wins {
            self.line.push(Four { cell, block });
        }
        wins
    }
}

impl Board {
    /// The defender's one legal answer to the four that `color` makes on `cell`, if there is one.
    pub(super) fn only_block(&mut self, cell: Cell, color: Color) -> Option<Cell> {
        let block =
            self.five_cells(cell, color).next().filter(|_| !self.threats(cell, color).any(Threats::OPEN_FOUR))?;
        if !self.threats(block, !color).any(Threats::SUSPECT) {
            return Some(block);
        }
        self.place(cell, color);
        let is_forbidden = self.is_forbidden(block, !color);
        self.remove_last();
        (!is_forbidden).then_some(block)
    }
}

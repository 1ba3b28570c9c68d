//! The order in which a node tries its moves.

use crate::{
    board::{CELLS, Cell},
    eval::{RATING_SCALE, RatedMove},
};

/// The rating difference of one logit: a move rated this much higher is e times as likely to be best.
pub const RATING_PER_LOGIT: i32 = 1 << RATING_SCALE;

/// Moves this far below the best are seldom searched, so they are set aside unsorted.
const LIKELY_SPAN: i32 = 5 * RATING_PER_LOGIT;

/// A node's moves, handed out best first.
pub struct MoveList {
    pub moves: [RatedMove; CELLS],
    count: usize,
    /// The moves before this index are the likely ones.
    likely: usize,
    taken: usize,
    /// The rating that a move would have if it were certain.
    certain: i32,
}

impl Default for MoveList {
    fn default() -> MoveList {
        MoveList { moves: [RatedMove::default(); CELLS], count: 0, likely: 0, taken: 0, certain: 0 }
    }
}

/// Approximates 2¹⁶ × 2^(−exponent / 64), interpolating linearly between whole powers.
#[inline]
fn exp2_negative(exponent: i32) -> u32 {
    ((1 << 16) - ((exponent as u32 % 64) << 9)) >> (exponent / 64)
}

/// Approximates the natural logarithm in rating units, interpolating linearly between whole powers of two.
#[inline]
pub fn logarithm(number: u32) -> i32 {
    let whole = number.max(1).ilog2();
    let base_two = 64 * whole as i32 + ((u64::from(number.max(1)) << 6) >> whole) as i32 - 64;
    base_two * 177 / 256
}

impl MoveList {
    /// Starts on the first `count` moves, after adding `bonus` to the ratings of the likely ones.
    #[inline]
    pub fn start(&mut self, count: usize, bonus: impl Fn(Cell) -> i32) {
        let moves = &mut self.moves[..count];
        let best = moves.iter().map(|candidate| i32::from(candidate.rating)).max().unwrap_or(0);
        let mut likely = 0;
        for index in 0..count {
            let is_likely = i32::from(moves[index].rating) > best - LIKELY_SPAN;
            moves.swap(likely, index);
            likely += usize::from(is_likely);
        }
        let mut best = i32::MIN;
        for candidate in &mut moves[..likely] {
            candidate.rating = candidate.rating.saturating_add(bonus(candidate.cell) as i16);
            best = best.max(i32::from(candidate.rating));
        }
        let share = |candidate: &RatedMove| exp2_negative(((best - i32::from(candidate.rating)) * 369 / 256).min(1023));
        let total: u32 = moves[..likely].iter().map(share).sum();
        self.certain = best.saturating_add(logarithm(total) - logarithm(1 << 16));
        (self.count, self.likely, self.taken) = (count, likely, 0);
    }

    /// The best move left, and its surprise: minus the logarithm of its chance to be the best of all.
    #[inline]
    pub fn take_best(&mut self) -> Option<(Cell, i32)> {
        let end = if self.taken < self.likely { self.likely } else { self.count };
        let left = &mut self.moves[self.taken..end];
        let rank = |(index, candidate): (usize, &RatedMove)| i32::from(candidate.rating) << 16 | index as i32;
        let best = left.iter().enumerate().map(rank).max()? as usize % CELLS;
        left.swap(0, best);
        self.taken += 1;
        Some((left[0].cell, self.certain - i32::from(left[0].rating)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_come_best_first_with_their_surprise() {
        let mut list = MoveList::default();
        for (index, rating) in [-900, 100, -700, 100, 36].into_iter().enumerate() {
            list.moves[index] = RatedMove { cell: Cell(index as u16), rating };
        }
        list.start(5, |_| 0);
        let taken: Vec<(Cell, i32)> = std::iter::from_fn(|| list.take_best()).collect();
        assert_eq!(taken[2..].iter().map(|(cell, _)| cell.0).collect::<Vec<_>>(), [4, 2, 0]);
        // The two best each have the chance 1 / (2 + 1/e), whose logarithm is -0.862.
        assert!((taken[0].1 - 55).abs() <= 4, "{taken:?}");
        assert_eq!(taken[2].1 - taken[0].1, RATING_PER_LOGIT);
    }
}

//! The linear pattern tables: a weight for each combination of four shapes.
//! Training starts from these, and the network is measured against them.

use bytemuck::{Pod, Zeroable};
use wuzi_rules::Color;

use super::{DistanceBonus, THREAT_SETS, threat_set};
use crate::{
    board::{CELLS, Cell, Patterns, Shape, Window},
    tactics::AvailableThreats,
};

/// How many ways there are to choose four shapes, in any order and with repeats.
pub const COMBINATIONS: usize = 3876;

/// The index of a cell's four shapes, whatever their order.
#[inline]
pub fn combination(shapes: [Shape; 4]) -> usize {
    let ordered = |a: usize, b: usize| (a.min(b), a.max(b));
    let [a, b, c, d] = shapes.map(|shape| shape as usize);
    let ((a, b), (c, d)) = (ordered(a, b), ordered(c, d));
    let ((a, c), (b, d)) = (ordered(a, c), ordered(b, d));
    let (b, c) = ordered(b, c);
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

/// What one combination is worth, to the value and to a move's rating.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct PatternWeights {
    /// The contribution to the value, in sixteenths of a score point.
    pub value: i16,
    /// The contribution to the rating of a move on the cell.
    pub rating: i16,
}

/// [`PatternWeights::value`] is in units of one score point divided by this.
pub const VALUE_FRACTION: i32 = 16;

/// The weights for one side to move.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct SideTables {
    /// The weights of the mover's shapes on a cell, by [`combination`].
    pub ours: [PatternWeights; COMBINATIONS],
    /// The weights of the opponent's shapes on a cell, by [`combination`].
    pub theirs: [PatternWeights; COMBINATIONS],
    /// Score points by the threats that the mover and the opponent have available.
    pub initiative: [[i16; THREAT_SETS]; THREAT_SETS],
    /// The bonus to a move's rating for being near the last two stones.
    pub distance_bonus: DistanceBonus,
}

/// All the linear model's weights, laid out as a weight file stores them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Tables {
    /// The weights for Black to move, and for White to move.
    pub sides: [SideTables; 2],
}

/// What each cell of one board is worth with either side to move, and the sums.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct CellScores {
    cells: [[PatternWeights; 2]; CELLS],
    sums: [i32; 2],
}

impl Tables {
    pub(super) fn update(&self, state: &mut CellScores, patterns: &Patterns, changed: &[(Cell, [Window; 4])]) {
        for (cell, windows) in changed {
            let combinations = Color::ALL.map(|color| combination(patterns.shapes(windows, color)));
            for (mover, side) in self.sides.iter().enumerate() {
                let (ours, theirs) = (side.ours[combinations[mover]], side.theirs[combinations[1 - mover]]);
                let new = PatternWeights {
                    value: ours.value.saturating_add(theirs.value),
                    rating: ours.rating.saturating_add(theirs.rating),
                };
                let old = std::mem::replace(&mut state.cells[cell.index()][mover], new);
                state.sums[mover] += i32::from(new.value) - i32::from(old.value);
            }
        }
    }

    pub(super) fn value(&self, state: &CellScores, mover: Color, available_threats: AvailableThreats) -> i32 {
        let initiative = self.sides[mover as usize].initiative[threat_set(available_threats.ours)]
            [threat_set(available_threats.theirs)];
        state.sums[mover as usize] / VALUE_FRACTION + i32::from(initiative)
    }
}

impl CellScores {
    #[inline]
    pub(super) fn rating(&self, mover: Color, cell: Cell) -> i32 {
        i32::from(self.cells[cell.index()][mover as usize].rating)
    }
}

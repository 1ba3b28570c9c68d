//! The linear pattern tables: a weight for each combination of four shapes.
//! Training starts from these, and the network is measured against them.

use bytemuck::{Pod, Zeroable};
use wuzi_rules::Color;

use super::{Nearness, THREAT_SETS, threat_set};
use crate::{
    board::{CELLS, Cell, Patterns, Shape, Window},
    tactics::Outlook,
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
pub struct Worth {
    /// The contribution to the value, in sixteenths of a score point.
    pub value: i16,
    pub rating: i16,
}

pub const VALUE_FRACTION: i32 = 16;

/// The weights for one side to move.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct SideTables {
    pub ours: [Worth; COMBINATIONS],
    pub theirs: [Worth; COMBINATIONS],
    /// Score points by the threats that the mover and the opponent have available.
    pub initiative: [[i16; THREAT_SETS]; THREAT_SETS],
    pub nearness: Nearness,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Tables {
    /// The weights for Black to move, and for White to move.
    pub sides: [SideTables; 2],
}

/// What each cell of one board is worth with either side to move, and the sums.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Worths {
    cells: [[Worth; 2]; CELLS],
    sums: [i32; 2],
}

impl Tables {
    pub(super) fn update(&self, state: &mut Worths, patterns: &Patterns, changed: &[(Cell, [Window; 4])]) {
        for (cell, windows) in changed {
            let combinations = Color::ALL.map(|color| combination(patterns.shapes(windows, color)));
            for (mover, side) in self.sides.iter().enumerate() {
                let (ours, theirs) = (side.ours[combinations[mover]], side.theirs[combinations[1 - mover]]);
                let new = Worth {
                    value: ours.value.saturating_add(theirs.value),
                    rating: ours.rating.saturating_add(theirs.rating),
                };
                let old = std::mem::replace(&mut state.cells[cell.index()][mover], new);
                state.sums[mover] += i32::from(new.value) - i32::from(old.value);
            }
        }
    }

    pub(super) fn value(&self, state: &Worths, mover: Color, outlook: Outlook) -> i32 {
        let initiative = self.sides[mover as usize].initiative[threat_set(outlook.ours)][threat_set(outlook.theirs)];
        state.sums[mover as usize] / VALUE_FRACTION + i32::from(initiative)
    }
}

impl Worths {
    #[inline]
    pub(super) fn rating(&self, mover: Color, cell: Cell) -> i32 {
        i32::from(self.cells[cell.index()][mover as usize].rating)
    }
}

//! The pattern network.
//!
//! Each lively cell adds up the embeddings of its four windows and clips the
//! sum. Those cell vectors, summed over the board, feed one hidden layer, which
//! gives the value and also a vector of tastes; a move's rating is its cell's
//! vector times those tastes.

use bytemuck::{Pod, Zeroable};
use wuzi_rules::Color;

use super::{
    Nearness, THREAT_SETS,
    simd::{Simd, WeightPairs},
    threat_set,
};
use crate::{
    Score,
    board::{CELLS, Cell, MAX_WINDOWS, Window},
    tactics::Outlook,
};

/// Half of them see the cell as Black does, half as White does.
pub const CHANNELS: usize = 64;
pub const HIDDEN: usize = 32;

/// What the number one is stored as, as a power of two, at each stage.
pub mod scale {
    pub const EMBEDDING: u32 = 10;
    /// A cell's vector lies between zero and one. At this scale a whole board's sum fits 16 bits.
    pub const CELL: u32 = 7;
    /// The hidden layer sees the board's sum divided by eight.
    pub const POOL_DIVISOR: u32 = 3;
    pub const WEIGHT: u32 = 10;
    pub const HIDDEN: u32 = 9;
    /// Hidden units are clipped here, as a plain number.
    pub const HIDDEN_LIMIT: i32 = 16;
    pub const TASTE: u32 = 8;
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Vector(pub [i16; CHANNELS]);

/// The layers above the cell vectors, for one side to move.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub hidden: [[WeightPairs; HIDDEN / 8]; CHANNELS / 2],
    pub tastes: [[WeightPairs; CHANNELS / 8]; HIDDEN / 2],
    /// The hidden layer's biases, by the threats that each side has at hand.
    pub our_threats: [[i16; HIDDEN]; THREAT_SETS],
    pub their_threats: [[i16; HIDDEN]; THREAT_SETS],
    pub taste_bias: [i16; CHANNELS],
    pub value: [i16; HIDDEN],
    pub nearness: Nearness,
    /// In score points. The rest of the array keeps the next head aligned.
    pub value_bias: [i16; 32],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Network {
    /// For Black to move and White to move.
    pub heads: [Head; 2],
    /// By window. That of [`Window::OCCUPIED`] is zero.
    pub embeddings: [Vector; MAX_WINDOWS],
}

/// The cell vectors of one board, and their sum.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Activations {
    cells: [Vector; CELLS],
    sum: Vector,
}

impl Network {
    pub fn head(&self, mover: Color) -> &Head {
        &self.heads[mover as usize]
    }

    /// Recomputes the vectors of the `changed` cells.
    #[inline(always)]
    pub(super) fn update(&self, state: &mut Activations, changed: &[(Cell, [Window; 4])]) {
        const SHIFT: u32 = scale::EMBEDDING - scale::CELL;
        let mut sum = state.sum.0;
        for (cell, windows) in changed {
            let embedding = |line: usize| &self.embeddings[windows[line].index()].0;
            let (a, b, c, d) = (embedding(0), embedding(1), embedding(2), embedding(3));
            let mut new = [0; CHANNELS];
            for channel in 0..CHANNELS {
                let total = a[channel].wrapping_add(b[channel]).wrapping_add(c[channel]).wrapping_add(d[channel]);
                new[channel] = (total >> SHIFT).clamp(0, 1 << scale::CELL);
            }
            let old = &mut state.cells[cell.index()].0;
            for channel in 0..CHANNELS {
                sum[channel] = sum[channel].wrapping_add(new[channel].wrapping_sub(old[channel]));
            }
            *old = new;
        }
        state.sum.0 = sum;
    }
}

impl Head {
    #[inline(always)]
    pub(super) fn hidden(&self, simd: impl Simd, state: &Activations, outlook: Outlook) -> [i16; HIDDEN] {
        const SHIFT: u32 = scale::CELL - 1 + scale::POOL_DIVISOR + scale::WEIGHT - scale::HIDDEN;
        // The sum is unsigned; halving it makes room for the sign that the multiplication expects.
        let mut pooled = [0; CHANNELS];
        for (half, &sum) in pooled.iter_mut().zip(&state.sum.0) {
            *half = (sum as u16 >> 1) as i16;
        }
        let sums = simd.multiply(&self.hidden, &pooled);
        let ours = &self.our_threats[threat_set(outlook.ours)];
        let theirs = &self.their_threats[threat_set(outlook.theirs)];
        let mut hidden = [0; HIDDEN];
        for (unit, &sum) in sums.as_flattened().iter().enumerate() {
            let total = (sum >> SHIFT) + i32::from(ours[unit]) + i32::from(theirs[unit]);
            hidden[unit] = total.clamp(0, scale::HIDDEN_LIMIT << scale::HIDDEN) as i16;
        }
        hidden
    }

    /// In score points.
    #[inline(always)]
    pub(super) fn value(&self, simd: impl Simd, hidden: &[i16; HIDDEN]) -> i32 {
        let logit = i64::from(simd.dot(hidden, &self.value));
        ((logit * i64::from(Score::POINTS_PER_LOGIT)) >> (scale::HIDDEN + scale::WEIGHT)) as i32
            + i32::from(self.value_bias[0])
    }

    #[inline(always)]
    pub(super) fn tastes(&self, simd: impl Simd, hidden: &[i16; HIDDEN]) -> [i16; CHANNELS] {
        const SHIFT: u32 = scale::HIDDEN + scale::WEIGHT - scale::TASTE;
        let sums = simd.multiply(&self.tastes, hidden);
        let mut tastes = self.taste_bias;
        for (taste, &sum) in tastes.iter_mut().zip(sums.as_flattened()) {
            *taste = taste.wrapping_add((sum >> SHIFT) as i16);
        }
        tastes
    }
}

impl Activations {
    #[inline(always)]
    pub(super) fn rating(&self, simd: impl Simd, tastes: &[i16; CHANNELS], cell: Cell) -> i32 {
        simd.dot(&self.cells[cell.index()].0, tastes) >> (scale::CELL + scale::TASTE - super::RATING_SCALE)
    }
}

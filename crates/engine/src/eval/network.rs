//! The pattern network.
//!
//! An active cell's *own* vector is the clipped sum of its four windows' embeddings. A tactical cell also has a *mixed*
//! vector, which adds up the own vectors of the cells along each of its lines, multiplied by a gate that depends on the
//! shapes on that line. So it can tell that a stone here would lead to a threat there. Both vectors are pooled over the
//! board for two hidden layers, which give the value and a policy query. A move's rating is the dot product of its
//! cell's vectors with that query.

use bytemuck::{Pod, Zeroable, cast};
use wuzi_rules::{Color, Size};

use super::{
    DistanceBonus, RATING_SCALE, RatedMove, THREAT_SETS,
    simd::{Packed, Simd, WeightPairs},
    threat_set,
};
pub use crate::eval::simd::{LANES, Vector};
use crate::{
    Score,
    board::{Board, CELLS, Cell, CellSet, MAX_WINDOWS, ShapePair, Window},
    tactics::AvailableThreats,
};

/// The first half of a cell's vector sees the cell as Black does, the second half as White does.
pub const VIEW: usize = LANES / 2;
/// The head reads the sum of the own vectors, and the sum and the maximum of the mixed ones.
pub const POOLS: usize = 3;
/// The second layer reads the first, and the products of that layer's two halves.
pub const SECOND_INPUTS: usize = LANES + LANES / 2;
/// How many values [`phase`] can have.
pub const PHASES: usize = 16;

/// Cells up to this distance send all their channels to a mixed vector.
pub const NEAR_REACH: usize = 2;
/// Cells up to this distance send the first [`FAR_CHANNELS`] of each view.
pub const FAR_REACH: usize = 3;
/// How many of each view's channels are sent beyond [`NEAR_REACH`].
pub const FAR_CHANNELS: usize = VIEW / 2;

/// Cells are laid out on a grid with a margin of zeros, so that no line needs a test for the edge.
pub mod grid {
    use super::*;

    const WIDTH: usize = Size::MAX_SIDE as usize + FAR_REACH;
    /// What one step along each line adds to a place.
    pub const STRIDES: [usize; 4] = [1, WIDTH, WIDTH + 1, WIDTH - 1];
    /// The largest offset on the grid between a cell and one that sends to it.
    pub const MARGIN: usize = FAR_REACH * (WIDTH + 1);
    /// The length of a grid, including its margins.
    pub const PLACES: usize = Size::MAX_SIDE as usize * WIDTH + 2 * MARGIN;

    /// A cell's index on the grid.
    #[inline(always)]
    pub fn place(board: &Board, cell: Cell) -> usize {
        let (column, row) = board.coordinates(cell);
        MARGIN + row as usize * WIDTH + column as usize
    }

    /// The part of a grid that has `place` in its middle, at index [`MARGIN`].
    #[inline(always)]
    pub fn around<T>(grid: &[T; PLACES], place: usize) -> &[T; 2 * MARGIN + 1] {
        grid[place - MARGIN..].first_chunk().expect("the margin surrounds every cell")
    }
}

/// The fixed-point scale of each stage: 1.0 is stored as two to this power.
pub mod scale {
    /// The scale of the windows' embeddings.
    pub const EMBEDDING: u32 = 10;
    /// The scale of a cell's own and mixed vectors.
    pub const CELL: u32 = 7;
    /// Cell vectors are clipped here, as stored. A whole board's sum then fits 16 bits, and a line's messages 8.
    pub const CELL_LIMIT: i16 = 124;
    /// The scale of an own vector when it is sent to other cells.
    pub const MESSAGE: u32 = 5;
    /// The scale of the gates.
    pub const GATE: u32 = 14;
    /// The head sees the board's sums divided by eight.
    pub const POOL_DIVISOR: u32 = 3;
    /// The scale of the dense layers' weights.
    pub const WEIGHT: u32 = 10;
    /// The scale of the hidden units and their biases.
    pub const HIDDEN: u32 = 9;
    /// The leaky ReLU divides a negative unit by eight instead of zeroing it, so that the unit never stops learning.
    pub const LEAK_DIVISOR: u32 = 3;
    /// Hidden units are clipped at plus and minus this value, before scaling.
    pub const HIDDEN_LIMIT: i32 = 8;
    /// The second layer sees products divided by four.
    pub const PRODUCT_DIVISOR: u32 = 2;
    /// The scale of the policy query.
    pub const QUERY: u32 = 8;
}

/// How far the game has gone, as the head's biases count it.
#[inline]
pub fn phase(board: &Board) -> usize {
    (board.stone_count() / 8).min(PHASES - 1)
}

/// What one window gives to its cell.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Embedding {
    /// The window's term in the own vector.
    pub own: Vector,
    /// The mixed vector before any message.
    pub base: Vector,
}

/// The layers above the own vectors, for one side to move.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// What the messages from along a line are multiplied by, by Black's and White's shapes on it.
    pub gates: [Vector; ShapePair::COUNT],
    /// The bias of every mixed vector.
    pub mixed_bias: Vector,
    /// The first layer's weights, from the pooled vectors.
    pub first: [WeightPairs; POOLS * LANES / 2],
    /// The second layer's weights.
    pub second: [WeightPairs; SECOND_INPUTS / 2],
    /// The second layer's biases.
    pub second_bias: Vector,
    /// The weights from the hidden units to the value.
    pub value: Vector,
    /// The weights of the policy query: one matrix for the own vector, and one for the mixed vector.
    pub queries: [[WeightPairs; LANES / 2]; 2],
    /// The biases of the policy query's two parts.
    pub query_biases: [Vector; 2],
    /// The first layer's biases by the threats that the mover has available.
    pub our_threats: [Vector; THREAT_SETS],
    /// The first layer's biases by the threats that the opponent has available.
    pub their_threats: [Vector; THREAT_SETS],
    /// The first layer's biases by the [`phase`].
    pub phases: [Vector; PHASES],
    /// The bonus to a move's rating for being near the last two stones.
    pub distance_bonus: DistanceBonus,
    /// The first number is the value's bias in score points. The rest is padding that keeps the next head aligned.
    pub value_bias: Vector,
}

/// All the network's weights, laid out as a weight file stores them.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Network {
    /// The head for Black to move, and the head for White to move.
    pub heads: [Head; 2],
    /// The embedding of each window. That of [`Window::OCCUPIED`] is zero.
    pub embeddings: [Embedding; MAX_WINDOWS],
}

/// What computing a cell's mixed vector needs: its shapes, and its place on the grid.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct MixInput {
    shapes: [ShapePair; 4],
    place: u16,
}

/// The cell vectors of one board. Own vectors are zero where cells are not active, and mixed vectors where they are not
/// tactical.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Activations {
    own: [Vector; CELLS],
    base: [Vector; CELLS],
    mixed: [Vector; CELLS],
    messages: [Packed; grid::PLACES],
    mix_inputs: [MixInput; CELLS],
    pools: [Vector; POOLS],
}

#[inline(always)]
fn clip<S: Simd>(simd: S, sum: S::Words) -> S::Words {
    let scaled = simd.shift_right(sum, scale::EMBEDDING - scale::CELL);
    simd.min(simd.max(scaled, simd.splat(0)), simd.splat(scale::CELL_LIMIT))
}

#[inline(always)]
fn activate(sum: i32) -> i16 {
    const LIMIT: i32 = scale::HIDDEN_LIMIT << scale::HIDDEN;
    sum.max(sum >> scale::LEAK_DIVISOR).clamp(-LIMIT, LIMIT) as i16
}

impl Network {
    /// The head to use when `mover` is to move.
    pub fn head(&self, mover: Color) -> &Head {
        &self.heads[mover as usize]
    }

    /// Recomputes the own vectors of the `changed` cells. [`Head::mix`] must follow.
    #[inline(always)]
    pub(super) fn update<S: Simd>(
        &self,
        simd: S,
        state: &mut Activations,
        board: &Board,
        changed: &[(Cell, [Window; 4])],
    ) {
        const SHIFT: u32 = scale::CELL - scale::MESSAGE;
        let (patterns, mut pool) = (board.patterns(), simd.load(&state.pools[0]));
        for (cell, windows) in changed {
            let (mut own, mut base) = (simd.splat(0), simd.splat(0));
            let input = &mut state.mix_inputs[cell.index()];
            input.place = grid::place(board, *cell) as u16;
            for (shapes, &window) in input.shapes.iter_mut().zip(windows) {
                let embedding = &self.embeddings[window.index()];
                *shapes = patterns.shape_pair(window);
                own = simd.add(own, simd.load(&embedding.own));
                base = simd.add(base, simd.load(&embedding.base));
            }
            let own = clip(simd, own);
            pool = simd.add(pool, simd.subtract(own, simd.load(&state.own[cell.index()])));
            state.own[cell.index()] = cast(own);
            state.base[cell.index()] = cast(base);
            let message = simd.shift_right(simd.add(own, simd.splat(1 << (SHIFT - 1))), SHIFT);
            state.messages[usize::from(input.place)] = cast(simd.narrow(message));
            state.mixed[cell.index()] = Vector::zeroed();
        }
        state.pools[0] = cast(pool);
    }
}

impl Head {
    /// Recomputes every mixed vector, because one stone's lines cross those of nearly all `tactical` cells.
    #[inline(always)]
    pub(super) fn mix<S: Simd>(&self, simd: S, state: &mut Activations, tactical: &CellSet) {
        let mut far_channels = Vector::zeroed();
        for channel in 0..LANES {
            far_channels.0[channel] = if channel % VIEW < FAR_CHANNELS { 0xFF } else { 0 };
        }
        let far_channels = simd.narrow(simd.load(&far_channels));
        let (bias, mut sum, mut greatest) = (simd.load(&self.mixed_bias), simd.splat(0), simd.splat(0));
        for cell in *tactical {
            let MixInput { shapes, place } = &state.mix_inputs[cell.index()];
            let around = grid::around(&state.messages, usize::from(*place));
            let mut mixed = simd.add(bias, simd.load(&state.base[cell.index()]));
            // The loop is unrolled, so that every offset on the grid is a constant.
            mixed = simd.add(mixed, self.gated::<_, 0>(simd, around, shapes, far_channels));
            mixed = simd.add(mixed, self.gated::<_, 1>(simd, around, shapes, far_channels));
            mixed = simd.add(mixed, self.gated::<_, 2>(simd, around, shapes, far_channels));
            mixed = simd.add(mixed, self.gated::<_, 3>(simd, around, shapes, far_channels));
            let mixed = clip(simd, mixed);
            (sum, greatest) = (simd.add(sum, mixed), simd.max(greatest, mixed));
            state.mixed[cell.index()] = cast(mixed);
        }
        (state.pools[1], state.pools[2]) = (cast(sum), cast(greatest));
    }

    /// The messages from along one of a cell's lines, times that line's gate.
    #[inline(always)]
    fn gated<S: Simd, const LINE: usize>(
        &self,
        simd: S,
        around: &[Packed; 2 * grid::MARGIN + 1],
        shapes: &[ShapePair; 4],
        far_channels: S::Bytes,
    ) -> S::Words {
        const SHIFT: u32 = 16 + scale::EMBEDDING - scale::MESSAGE - scale::GATE;
        let mut incoming = S::Bytes::zeroed();
        for steps in (1..FAR_REACH + 1).rev() {
            if steps == NEAR_REACH {
                incoming = simd.and_bytes(incoming, far_channels);
            }
            let offset = steps * grid::STRIDES[LINE];
            let pair = simd.add_bytes(cast(around[grid::MARGIN - offset]), cast(around[grid::MARGIN + offset]));
            incoming = simd.add_bytes(incoming, pair);
        }
        simd.multiply_high(simd.shift_left(simd.widen(incoming), SHIFT), simd.load(&self.gates[shapes[LINE].index()]))
    }

    /// The hidden units that the value and the query are read from.
    #[inline(always)]
    pub(super) fn hidden(
        &self,
        simd: impl Simd,
        state: &Activations,
        board: &Board,
        available_threats: AvailableThreats,
    ) -> Vector {
        const INPUT: u32 = scale::CELL + scale::POOL_DIVISOR - 1;
        let mut inputs: [[i16; LANES]; POOLS] = cast(state.pools);
        let [sums @ .., greatest] = &mut inputs;
        // The sums are unsigned; halving them makes room for the sign that the multiplication expects.
        for sum in sums.as_flattened_mut() {
            *sum = (*sum as u16 >> 1) as i16;
        }
        for channel in greatest {
            *channel <<= INPUT - scale::CELL;
        }
        let sums = simd.multiply(&self.first, inputs.as_flattened());
        let ours = simd.load(&self.our_threats[threat_set(available_threats.ours)]);
        let theirs = simd.load(&self.their_threats[threat_set(available_threats.theirs)]);
        let biases: Vector = cast(simd.add(simd.add(ours, theirs), simd.load(&self.phases[phase(board)])));
        let mut first = [0; SECOND_INPUTS];
        for at in 0..LANES {
            let sum = sums[at] >> (INPUT + scale::WEIGHT - scale::HIDDEN);
            first[at] = activate(sum + i32::from(biases.0[at]));
        }
        for at in 0..LANES / 2 {
            let product = i32::from(first[at]) * i32::from(first[LANES / 2 + at]);
            first[LANES + at] = (product >> (scale::HIDDEN + scale::PRODUCT_DIVISOR)) as i16;
        }
        let sums = simd.multiply(&self.second, &first);
        let mut hidden = Vector::zeroed();
        for at in 0..LANES {
            hidden.0[at] = first[at] + activate((sums[at] >> scale::WEIGHT) + i32::from(self.second_bias.0[at]));
        }
        hidden
    }

    /// The position's value for the side to move, in score points.
    #[inline(always)]
    pub(super) fn value<S: Simd>(&self, simd: S, hidden: &Vector) -> i32 {
        let products = simd.multiply_add(S::Sums::zeroed(), simd.load(hidden), simd.load(&self.value));
        let logit = i64::from(simd.totals([products; 4])[0]);
        ((logit * i64::from(Score::POINTS_PER_LOGIT)) >> (scale::HIDDEN + scale::WEIGHT)) as i32
            + i32::from(self.value_bias.0[0])
    }

    /// Rates the moves four at a time, which shares the work of adding up each one's lanes.
    #[inline(always)]
    pub(super) fn rate<S: Simd>(&self, simd: S, state: &Activations, hidden: &Vector, moves: &mut [[RatedMove; 4]]) {
        let mut policy_query = self.query_biases;
        for (policy_query, weights) in policy_query.iter_mut().zip(&self.queries) {
            let sums = simd.multiply(weights, &hidden.0);
            for (channel, sum) in policy_query.0.iter_mut().zip(sums) {
                *channel = channel.wrapping_add((sum >> (scale::HIDDEN + scale::WEIGHT - scale::QUERY)) as i16);
            }
        }
        let (for_own, for_mixed) = (simd.load(&policy_query[0]), simd.load(&policy_query[1]));
        for group in moves {
            let mut sums = [S::Sums::zeroed(); 4];
            for (sum, candidate) in sums.iter_mut().zip(&*group) {
                *sum = simd.multiply_add(*sum, simd.load(&state.own[candidate.cell.index()]), for_own);
                *sum = simd.multiply_add(*sum, simd.load(&state.mixed[candidate.cell.index()]), for_mixed);
            }
            for (candidate, total) in group.iter_mut().zip(simd.totals(sums)) {
                candidate.rating = (total >> (scale::CELL + scale::QUERY - RATING_SCALE)) as i16;
            }
        }
    }
}

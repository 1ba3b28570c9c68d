//! The forward and backward passes for each active cell's two vectors. View 0 is the mover's, and view 1 the
//! opponent's.

use wuzi_engine::internals::network::{FAR_CHANNELS, FAR_REACH, NEAR_REACH, POOLS, VIEW, grid, scale};
use wuzi_rules::Color;

use super::{BASE, Channels, Embedding, OWN, Units, head::Head};
use crate::fit::samples::CellFeatures;

const ZERO: Channels = Channels::ZERO;
const LIMIT: Channels = Channels::splat(scale::CELL_LIMIT as f32 / (1 << scale::CELL) as f32);
const POOL_SHARE: f32 = 1.0 / (1 << scale::POOL_DIVISOR) as f32;
/// A mask that is one for each channel that distant cells send, and zero for the others.
const IS_FAR: Channels = {
    let (mut channels, mut channel) = ([0.0; VIEW], 0);
    while channel < FAR_CHANNELS {
        channels[channel] = 1.0;
        channel += 1;
    }
    Channels::from_array(channels)
};

/// The sum of the own vectors, and the sum and the maximum of the mixed ones.
pub type Pools = [Units; POOLS];
/// The policy query: one part for the own vector, and one for the mixed vector.
pub type PolicyQuery = [Units; 2];

/// One view of one cell.
#[derive(Clone, Copy, Default)]
struct Activation {
    own: Channels,
    mixed: Channels,
}

/// The gradients that the head passes back to the cells.
pub struct Errors<'a> {
    pub pools: &'a Pools,
    pub policy_query: &'a PolicyQuery,
    /// The gradient of every cell's rating.
    pub ratings: &'a [f32],
}

pub struct Cells {
    activations: [Vec<Activation>; 2],
    /// The indices of the cells that have a mixed vector.
    tactical: Vec<usize>,
    /// For each tactical cell, the sum of the messages on each of its lines.
    incoming: [Vec<[Channels; 4]>; 2],
    greatest: Units,
    own_errors: Vec<Channels>,
    mixed_errors: Vec<Channels>,
    /// Scratch space, which is all zero between uses.
    grid: Box<[Channels; grid::PLACES]>,
}

impl Default for Cells {
    fn default() -> Cells {
        let (activations, tactical, incoming, greatest, own_errors, mixed_errors) = Default::default();
        Cells { activations, tactical, incoming, greatest, own_errors, mixed_errors, grid: bytemuck::zeroed_box() }
    }
}

#[inline(always)]
fn clip(sum: Channels) -> Channels {
    sum.fast_max(ZERO).fast_min(LIMIT)
}

/// The backward pass of [`clip`]: the part of `error` where the input was not clipped.
#[inline(always)]
fn clip_backward(clipped: Channels, error: Channels) -> Channels {
    clipped.simd_gt(ZERO) & clipped.simd_lt(LIMIT) & error
}

/// The sum of one part of the cell's four embeddings, as `color` sees them.
#[inline(always)]
fn embed(embeddings: &[Embedding], cell: &CellFeatures, color: usize, part: usize) -> Channels {
    let [a, b, c, d] = cell.windows.map(|window| embeddings[window.index()][color % 2][part]);
    (a + b) + (c + d)
}

/// The sum of the grid along one line through `cell`. The operation is symmetric, so the backward pass uses it too.
#[inline(always)]
fn sum_along_line<const LINE: usize>(grid: &[Channels; grid::PLACES], cell: &CellFeatures) -> Channels {
    let (around, stride) = (grid::around(grid, cell.place.into()), grid::STRIDES[LINE]);
    let pair = |steps: usize| around[grid::MARGIN - steps * stride] + around[grid::MARGIN + steps * stride];
    let (near, far) = ((2..NEAR_REACH + 1).map(pair), (NEAR_REACH + 1..FAR_REACH + 1).map(pair));
    far.fold(near.fold(pair(1), |sum, pair| sum + pair), |sum, pair| pair.mul_add(IS_FAR, sum))
}

impl Cells {
    pub fn forward(&mut self, embeddings: &[Embedding], head: &Head, features: &[CellFeatures], mover: Color) -> Pools {
        self.tactical.resize(features.len(), 0);
        let mut count = 0;
        for (index, cell) in features.iter().enumerate() {
            self.tactical[count] = index;
            count += usize::from(cell.is_tactical);
        }
        self.tactical.truncate(count);

        let mut pools = Pools::default();
        for (view, color) in [mover as usize, !mover as usize].into_iter().enumerate() {
            let (activations, incoming) = (&mut self.activations[view], &mut self.incoming[view]);
            let (mut own_sum, mut mixed_sum, mut greatest) = (ZERO, ZERO, ZERO);
            activations.clear();
            activations.extend(features.iter().map(|cell| {
                let own = clip(embed(embeddings, cell, color, OWN));
                self.grid[usize::from(cell.place)] = own;
                own_sum += own;
                Activation { own, mixed: ZERO }
            }));
            incoming.resize(incoming.len().max(count), [ZERO; 4]);
            for (&index, incoming) in self.tactical.iter().zip(incoming) {
                let (cell, grid) = (&features[index], &*self.grid);
                *incoming = [
                    sum_along_line::<0>(grid, cell),
                    sum_along_line::<1>(grid, cell),
                    sum_along_line::<2>(grid, cell),
                    sum_along_line::<3>(grid, cell),
                ];
                let mut sum = head.mixed_bias[view] + embed(embeddings, cell, color, BASE);
                for (incoming, shapes) in incoming.iter().zip(cell.shapes) {
                    sum = incoming.mul_add(head.gates[shapes.index()][view], sum);
                }
                let mixed = clip(sum);
                (activations[index].mixed, mixed_sum, greatest) = (mixed, mixed_sum + mixed, greatest.fast_max(mixed));
            }
            self.clear_grid(features);
            (pools[0][view], pools[1][view], pools[2][view]) = (own_sum * POOL_SHARE, mixed_sum * POOL_SHARE, greatest);
        }
        self.greatest = pools[2];
        pools
    }

    fn clear_grid(&mut self, features: &[CellFeatures]) {
        for cell in features {
            self.grid[usize::from(cell.place)] = ZERO;
        }
    }

    fn both_views(&self) -> impl Iterator<Item = (&Activation, &Activation)> {
        self.activations[0].iter().zip(&self.activations[1])
    }

    pub fn ratings(&self, [own, mixed]: &PolicyQuery) -> impl Iterator<Item = f32> {
        self.both_views().map(move |(ours, theirs)| {
            let by_ours = ours.own.mul_add(own[0], ours.mixed * mixed[0]);
            theirs.own.mul_add(own[1], theirs.mixed.mul_add(mixed[1], by_ours)).reduce_add()
        })
    }

    pub fn query_error(&self, rating_errors: &[f32]) -> PolicyQuery {
        let [mut own, mut mixed] = PolicyQuery::default();
        for ((ours, theirs), &error) in self.both_views().zip(rating_errors) {
            let error = Channels::splat(error);
            own = [ours.own.mul_add(error, own[0]), theirs.own.mul_add(error, own[1])];
            mixed = [ours.mixed.mul_add(error, mixed[0]), theirs.mixed.mul_add(error, mixed[1])];
        }
        [own, mixed]
    }

    pub fn backward(
        &mut self,
        head: &Head,
        features: &[CellFeatures],
        mover: Color,
        errors: &Errors,
        gradients: &mut [Embedding],
        head_gradient: &mut Head,
    ) {
        for view in 0..2 {
            let (color, activations) = ((mover as usize + view) % 2, &self.activations[view]);
            let [own_error, mixed_error, mut greatest_error] = errors.pools.map(|pool| pool[view]);
            let (own_error, mixed_error) = (own_error * POOL_SHARE, mixed_error * POOL_SHARE);
            let [own_query, mixed_query] = errors.policy_query.map(|policy_query| policy_query[view]);
            self.mixed_errors.clear();
            self.mixed_errors.extend(self.tactical.iter().zip(&self.incoming[view]).map(|(&index, incoming)| {
                let mixed = activations[index].mixed;
                // Of cells that share the maximum, the first takes all its error.
                let as_greatest = mixed.simd_eq(self.greatest[view]) & greatest_error;
                greatest_error -= as_greatest;
                let error =
                    clip_backward(mixed, mixed_query.mul_add(errors.ratings[index].into(), mixed_error + as_greatest));
                let CellFeatures { windows, shapes, .. } = features[index];
                head_gradient.mixed_bias[view] += error;
                for line in 0..4 {
                    gradients[windows[line].index()][color][BASE] += error;
                    let gate = &mut head_gradient.gates[shapes[line].index()][view];
                    *gate = error.mul_add(incoming[line], *gate);
                }
                error
            }));
            self.own_errors.clear();
            self.own_errors.extend(errors.ratings.iter().map(|&rating| own_query.mul_add(rating.into(), own_error)));
            self.backward_along_line::<0>(head, features, view);
            self.backward_along_line::<1>(head, features, view);
            self.backward_along_line::<2>(head, features, view);
            self.backward_along_line::<3>(head, features, view);
            for ((cell, &error), activation) in features.iter().zip(&self.own_errors).zip(&self.activations[view]) {
                let error = clip_backward(activation.own, error);
                for line in 0..4 {
                    gradients[cell.windows[line].index()][color][OWN] += error;
                }
            }
        }
        self.clear_grid(features);
    }

    /// Passes the mixed vectors' errors back along one line, to the own vectors that they were computed from.
    fn backward_along_line<const LINE: usize>(&mut self, head: &Head, features: &[CellFeatures], view: usize) {
        for (&index, &error) in self.tactical.iter().zip(&self.mixed_errors) {
            let cell = &features[index];
            self.grid[usize::from(cell.place)] = error * head.gates[cell.shapes[LINE].index()][view];
        }
        for (cell, error) in features.iter().zip(&mut self.own_errors) {
            *error += sum_along_line::<LINE>(&self.grid, cell);
        }
    }
}

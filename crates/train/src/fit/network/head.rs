//! The network's layers above the pooled cells, forwards and backwards.

use std::mem::offset_of;

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut, from_bytes, from_bytes_mut};
use rand::{Rng, RngExt};
use wuzi_engine::internals::{
    ShapePair, THREAT_SETS,
    network::{LANES, PHASES, POOLS, SECOND_INPUTS, VIEW, scale},
    threat_set,
};

use super::{
    Channels, Units,
    cells::{PolicyQuery, Pools},
};
use crate::fit::{
    DISTANCE_BONUSES,
    samples::{CellFeatures, Sample},
};

const ZERO: Channels = Channels::ZERO;
const LIMIT: Channels = Channels::splat(scale::HIDDEN_LIMIT as f32);
const LEAK: f32 = 1.0 / (1 << scale::LEAK_DIVISOR) as f32;
const PRODUCT_SHARE: f32 = 1.0 / (1 << scale::PRODUCT_DIVISOR) as f32;

/// The head's weights. Each matrix has a row for each input.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// The gate for each pair of the mover's shape and the opponent's.
    pub gates: [Units; ShapePair::COUNT],
    pub mixed_bias: Units,
    pub first: [Units; POOLS * LANES],
    pub first_bias: Units,
    pub our_threats: [Units; THREAT_SETS],
    pub their_threats: [Units; THREAT_SETS],
    pub phases: [Units; PHASES],
    pub second: [[Units; VIEW]; SECOND_INPUTS / VIEW],
    pub second_bias: Units,
    pub value: Units,
    /// The first number is the value's bias. The rest pads the field to a whole row.
    pub value_bias: [f32; LANES],
    pub queries: [[Units; LANES]; 2],
    pub query_biases: PolicyQuery,
    pub distance_bonus: [f32; DISTANCE_BONUSES],
}

pub struct Layers {
    /// The first layer's units, and then the products of their two halves.
    first: [Channels; SECOND_INPUTS / VIEW],
    second: Units,
    /// The sum of the two layers' units.
    hidden: Units,
}

#[inline(always)]
fn add(a: Units, b: Units) -> Units {
    [a[0] + b[0], a[1] + b[1]]
}

#[inline(always)]
fn add_scaled(sum: Units, part: Units, scale: f32) -> Units {
    let scale = Channels::splat(scale);
    [part[0].mul_add(scale, sum[0]), part[1].mul_add(scale, sum[1])]
}

#[inline(always)]
fn dot(a: Units, b: Units) -> f32 {
    a[0].mul_add(b[0], a[1] * b[1]).reduce_add()
}

fn activate(sums: Units) -> Units {
    sums.map(|sum| sum.fast_max(sum * LEAK).fast_clamp(-LIMIT, LIMIT))
}

/// The backward pass of [`activate`], given its outputs `units`.
fn activate_backward(units: &[Channels], errors: Units) -> Units {
    [0, 1].map(|half| {
        units[half].abs().simd_lt(LIMIT) & units[half].simd_gt(ZERO).select(errors[half], errors[half] * LEAK)
    })
}

fn linear(weights: &[Units], bias: Units, inputs: &[Channels]) -> Units {
    weights.iter().zip(cast_slice(inputs)).fold(bias, |sum, (&row, &input)| add_scaled(sum, row, input))
}

/// Adds to the gradient of [`linear`]'s weights, and to the errors of its inputs.
fn linear_backward(
    weights: &[Units],
    inputs: &[Channels],
    error: Units,
    gradient: &mut [Units],
    input_errors: &mut [Channels],
) {
    let inputs = cast_slice(inputs).iter().zip(cast_slice_mut::<_, f32>(input_errors));
    for ((&row, gradient), (&input, input_errors)) in weights.iter().zip(gradient).zip(inputs) {
        *gradient = add_scaled(*gradient, error, input);
        *input_errors += dot(row, error);
    }
}

impl Head {
    /// The head that `rows` begin with.
    pub fn within(rows: &[Units]) -> &Head {
        from_bytes(&cast_slice(rows)[..size_of::<Head>()])
    }

    pub fn within_mut(rows: &mut [Units]) -> &mut Head {
        from_bytes_mut(&mut cast_slice_mut(rows)[..size_of::<Head>()])
    }

    /// Which of the head's dense matrices holds this row, if any.
    pub fn matrix_of(row: usize) -> Option<usize> {
        let matrices = [
            (offset_of!(Head, first), POOLS * LANES),
            (offset_of!(Head, second), SECOND_INPUTS),
            (offset_of!(Head, queries), LANES),
            (offset_of!(Head, queries) + size_of::<[Units; LANES]>(), LANES),
        ];
        matrices.iter().position(|&(offset, rows)| row.wrapping_sub(offset / size_of::<Units>()) < rows)
    }

    pub fn initial(rng: &mut impl Rng) -> Head {
        let mut head =
            Head { first_bias: [Channels::splat(0.5); 2], second_bias: [Channels::splat(0.1); 2], ..Head::zeroed() };
        let matrices: [&mut [f32]; 4] = [
            cast_slice_mut(&mut head.first),
            cast_slice_mut(&mut head.second),
            cast_slice_mut(&mut head.value),
            cast_slice_mut(&mut head.queries),
        ];
        for weight in matrices.into_iter().flatten() {
            *weight = rng.random_range(-0.1..0.1);
        }
        head
    }

    pub fn forward(&self, sample: &Sample, pools: &Pools) -> Layers {
        let (ours, theirs) = (threat_set(sample.available_threats.ours), threat_set(sample.available_threats.theirs));
        let bias = add(
            add(self.first_bias, self.phases[sample.phase]),
            add(self.our_threats[ours], self.their_threats[theirs]),
        );
        let [low, high] = activate(linear(&self.first, bias, pools.as_flattened()));
        let first = [low, high, low * high * PRODUCT_SHARE];
        let second = activate(linear(self.second.as_flattened(), self.second_bias, &first));
        Layers { first, second, hidden: add([low, high], second) }
    }

    /// The position's value for the mover, as a logit.
    pub fn value(&self, layers: &Layers) -> f32 {
        dot(layers.hidden, self.value) + self.value_bias[0]
    }

    pub fn policy_query(&self, layers: &Layers) -> PolicyQuery {
        [0, 1].map(|part| linear(&self.queries[part], self.query_biases[part], &layers.hidden))
    }

    #[inline]
    pub fn distance_bonus(&self, cell: &CellFeatures) -> f32 {
        self.distance_bonus[usize::from(cell.distance_bonus[0])]
            + self.distance_bonus[usize::from(cell.distance_bonus[1])]
    }

    pub fn add_to_distance_bonus(&mut self, cells: &[CellFeatures], amounts: &[f32]) {
        for (cell, amount) in cells.iter().zip(amounts) {
            for index in cell.distance_bonus {
                self.distance_bonus[usize::from(index)] += amount;
            }
        }
    }

    /// Adds to `gradient`, and returns the errors of the pools.
    pub fn backward(
        &self,
        sample: &Sample,
        pools: &Pools,
        layers: &Layers,
        logit_error: f32,
        query_error: &PolicyQuery,
        gradient: &mut Head,
    ) -> Pools {
        gradient.value = add_scaled(gradient.value, layers.hidden, logit_error);
        gradient.value_bias[0] += logit_error;
        let mut hidden_error = add_scaled(Units::default(), self.value, logit_error);
        for (part, &error) in query_error.iter().enumerate() {
            gradient.query_biases[part] = add(gradient.query_biases[part], error);
            linear_backward(&self.queries[part], &layers.hidden, error, &mut gradient.queries[part], &mut hidden_error);
        }

        let second_error = activate_backward(&layers.second, hidden_error);
        gradient.second_bias = add(gradient.second_bias, second_error);
        let mut errors = [hidden_error[0], hidden_error[1], ZERO];
        let (weights, weight_gradient) = (self.second.as_flattened(), gradient.second.as_flattened_mut());
        linear_backward(weights, &layers.first, second_error, weight_gradient, &mut errors);

        let ([low, high, _], by_product) = (layers.first, errors[2] * PRODUCT_SHARE);
        let first_error =
            activate_backward(&layers.first, [errors[0] + by_product * high, errors[1] + by_product * low]);
        for bias in [
            &mut gradient.first_bias,
            &mut gradient.phases[sample.phase],
            &mut gradient.our_threats[threat_set(sample.available_threats.ours)],
            &mut gradient.their_threats[threat_set(sample.available_threats.theirs)],
        ] {
            *bias = add(*bias, first_error);
        }
        let mut pool_errors = Pools::default();
        linear_backward(
            &self.first,
            pools.as_flattened(),
            first_error,
            &mut gradient.first,
            pool_errors.as_flattened_mut(),
        );
        pool_errors
    }
}

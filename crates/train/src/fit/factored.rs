//! Weights that share what they learn.
//!
//! Each row that a model reads is the sum of a few factors: some common to many rows, one perhaps its own.
//! A rare pattern then starts from what its relatives taught. Adam trains the factors.

use std::{collections::HashMap, hash::Hash};

use bytemuck::{cast_slice, cast_slice_mut};

const MOMENTUM: f32 = 0.9;
const SPREAD_MOMENTUM: f32 = 0.995;
/// Keeps a factor that is seldom met from leaping when it is. Gradients are sums over a batch.
const SPREAD_FLOOR: f32 = 0.02;

/// The size of one step.
#[derive(Clone, Copy)]
pub struct Step {
    pub rate: f32,
    /// The share of each factor that a step of rate one would remove.
    pub decay: f32,
}

pub struct Factored<const WIDTH: usize> {
    pub rows: Vec<[f32; WIDTH]>,
    /// For each row, since the last step.
    pub gradients: Vec<[f32; WIDTH]>,
    recipes: Vec<Vec<u32>>,
    /// Each factor, its mean gradient and its mean squared gradient.
    factors: Vec<[[f32; WIDTH]; 3]>,
    factor_gradients: Vec<[f32; WIDTH]>,
}

#[inline]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], part: &[f32; N], scale: f32) {
    sum.iter_mut().zip(part).for_each(|(sum, part)| *sum += part * scale);
}

impl<const WIDTH: usize> Factored<WIDTH> {
    /// `recipes` names the factors of each row; `initial` gives each number of a new factor.
    pub fn new<Name: Hash + Eq>(
        recipes: impl Iterator<Item = Vec<Name>>,
        mut initial: impl FnMut(&Name) -> f32,
    ) -> Self {
        let mut factors = Vec::new();
        let mut known = HashMap::new();
        let mut number = |name| {
            *known.entry(name).or_insert_with_key(|name| {
                factors.push([std::array::from_fn(|_| initial(name)), [0.0; WIDTH], [1.0; WIDTH]]);
                factors.len() as u32 - 1
            })
        };
        let recipes: Vec<Vec<u32>> = recipes.map(|names| names.into_iter().map(&mut number).collect()).collect();
        let zeros = |count| vec![[0.0; WIDTH]; count];
        let (rows, gradients, factor_gradients) = (zeros(recipes.len()), zeros(recipes.len()), zeros(factors.len()));
        let mut factored = Factored { rows, gradients, recipes, factors, factor_gradients };
        factored.add_up_rows();
        factored
    }

    pub fn step(&mut self, Step { rate, decay }: Step) {
        for (recipe, gradient) in self.recipes.iter().zip(&mut self.gradients) {
            recipe.iter().for_each(|&factor| add_scaled(&mut self.factor_gradients[factor as usize], gradient, 1.0));
            *gradient = [0.0; WIDTH];
        }
        for ([weights, means, spreads], gradient) in self.factors.iter_mut().zip(&mut self.factor_gradients) {
            for at in 0..WIDTH {
                // The tiny terms keep an unused factor from fading into subnormal numbers, which are slow.
                means[at] += (1.0 - MOMENTUM) * (gradient[at] + 1e-12 - means[at]);
                spreads[at] += (1.0 - SPREAD_MOMENTUM) * (gradient[at] * gradient[at] + 1e-12 - spreads[at]);
                weights[at] -= rate * (means[at] / (spreads[at].sqrt() + SPREAD_FLOOR) + decay * weights[at]);
            }
            *gradient = [0.0; WIDTH];
        }
        self.add_up_rows();
    }

    fn add_up_rows(&mut self) {
        for (row, recipe) in self.rows.iter_mut().zip(&self.recipes) {
            let mut sum = [0.0; WIDTH];
            recipe.iter().for_each(|&factor| add_scaled(&mut sum, &self.factors[factor as usize][0], 1.0));
            *row = sum;
        }
    }

    /// All that training has changed, in this machine's byte order.
    pub fn state(&self) -> &[u8] {
        cast_slice(&self.factors)
    }

    /// Takes back a [`Factored::state`], if it has the right length.
    pub fn restore(&mut self, state: &[u8]) -> bool {
        let bytes: &mut [u8] = cast_slice_mut(&mut self.factors);
        let fits = bytes.len() == state.len();
        if fits {
            bytes.copy_from_slice(state);
            self.add_up_rows();
        }
        fits
    }
}

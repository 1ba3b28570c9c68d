//! Factorised weights, which share parameters between rows.
//!
//! Each row that a model reads is the sum of a few factors: some shared by many rows, and perhaps one of its own. A
//! rare pattern then starts from what similar patterns have learned. Adam trains most factors.

use std::{
    collections::{BTreeMap, HashMap},
    hash::Hash,
};

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use rayon::prelude::*;

use super::orthogonal::{COLUMNS, MatrixRow, orthogonalise};

const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;
/// Adam's epsilon. It is large, so that a factor that seldom has a gradient does not jump when it gets one. Gradients
/// are sums over a batch.
const EPSILON: f32 = 0.02;
/// Fewer rows than this are not worth handing to another thread.
const ROWS_PER_JOB: usize = 256;

/// A few `f32`s, in any arrangement.
pub trait Row: Pod + Send + Sync {
    #[inline(always)]
    fn numbers(&self) -> &[f32] {
        cast_slice(std::slice::from_ref(self))
    }

    #[inline(always)]
    fn numbers_mut(&mut self) -> &mut [f32] {
        cast_slice_mut(std::slice::from_mut(self))
    }

    fn add(&mut self, other: &Self);
}

/// The size of one step.
#[derive(Clone, Copy)]
pub struct Step {
    pub rate: f32,
    /// The share of each factor that a step of rate one would remove.
    pub decay: f32,
}

/// The optimiser of a factor. Its number multiplies the learning rate.
#[derive(Clone, Copy)]
pub enum Update {
    Adam(f32),
    /// An orthogonalised step, together with the other rows of one matrix. Rows must have [`COLUMNS`] numbers.
    Matrix {
        number: usize,
        rate_scale: f32,
    },
}

pub struct Factored<R> {
    pub rows: Vec<R>,
    /// The factors of all rows, concatenated. `ends` holds where each row's list ends.
    members: Vec<u32>,
    ends: Vec<u32>,
    factors: Vec<R>,
    /// Each factor's mean gradient and mean squared gradient.
    moments: Vec<[R; 2]>,
    updates: Vec<Update>,
    /// The factors of each matrix, and its learning-rate multiplier.
    matrices: BTreeMap<usize, (Vec<usize>, f32)>,
}

/// The gradients that one thread has accumulated since the last step.
pub struct Gradients<R> {
    pub rows: Vec<R>,
    factors: Vec<R>,
}

impl<R: Row> Factored<R> {
    /// `factor_lists` names the factors of each row; `initial` gives each number of a new factor, by its place in the row.
    pub fn new<Name: Hash + Eq>(
        factor_lists: impl Iterator<Item = Vec<Name>>,
        mut initial: impl FnMut(&Name, usize) -> f32,
        update: impl Fn(&Name) -> Update,
    ) -> Self {
        let mut updates = Vec::new();
        let (mut members, mut ends, mut factors) = (Vec::new(), Vec::new(), Vec::new());
        let mut known = HashMap::new();
        for factor_list in factor_lists {
            members.extend(factor_list.into_iter().map(|name| {
                *known.entry(name).or_insert_with_key(|name| {
                    let mut factor = R::zeroed();
                    for (place, number) in factor.numbers_mut().iter_mut().enumerate() {
                        *number = initial(name, place);
                    }
                    factors.push(factor);
                    updates.push(update(name));
                    factors.len() as u32 - 1
                })
            }));
            ends.push(members.len() as u32);
        }
        let mut matrices = BTreeMap::new();
        for (factor, &update) in updates.iter().enumerate() {
            if let Update::Matrix { number, rate_scale } = update {
                matrices.entry(number).or_insert((Vec::new(), rate_scale)).0.push(factor);
            }
        }
        let mut ones = R::zeroed();
        ones.numbers_mut().fill(1.0);
        let (rows, moments) = (vec![R::zeroed(); ends.len()], vec![[R::zeroed(), ones]; factors.len()]);
        let mut factored = Factored { rows, members, ends, factors, moments, updates, matrices };
        factored.add_up_rows();
        factored
    }

    pub fn gradients(&self) -> Gradients<R> {
        Gradients { rows: vec![R::zeroed(); self.rows.len()], factors: vec![R::zeroed(); self.factors.len()] }
    }

    #[inline]
    fn factor_list(&self, row: usize) -> impl Iterator<Item = usize> {
        let start = row.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.members[start as usize..self.ends[row] as usize].iter().map(|&factor| factor as usize)
    }

    /// Propagates the rows' gradients to their factors, ready for a step.
    pub fn gather(&self, gradients: &mut Gradients<R>) {
        gradients.factors.fill(R::zeroed());
        for (row, gradient) in gradients.rows.iter_mut().enumerate() {
            if gradient.numbers().iter().fold(0, |bits, number| bits | number.to_bits()) != 0 {
                let gradient = std::mem::replace(gradient, R::zeroed());
                for factor in self.factor_list(row) {
                    gradients.factors[factor].add(&gradient);
                }
            }
        }
    }

    pub fn step(&mut self, Step { rate, decay }: Step, gathered: &[&Gradients<R>]) {
        let factors = self.factors.par_iter_mut().zip(&mut self.moments).enumerate().with_min_len(ROWS_PER_JOB);
        factors.for_each(|(index, (factor, [means, mean_squares]))| {
            let mut total = R::zeroed();
            for part in gathered {
                total.add(&part.factors[index]);
            }
            let moments = means.numbers_mut().iter_mut().zip(mean_squares.numbers_mut());
            let rate = match self.updates[index] {
                Update::Adam(rate_scale) => rate * rate_scale,
                Update::Matrix { .. } => 0.0,
            };
            for ((weight, gradient), (mean, mean_square)) in
                factor.numbers_mut().iter_mut().zip(total.numbers()).zip(moments)
            {
                // The tiny terms keep an unused factor from fading into subnormal numbers, which are slow.
                *mean += (1.0 - BETA_1) * (gradient + 1e-12 - *mean);
                *mean_square += (1.0 - BETA_2) * (gradient * gradient + 1e-12 - *mean_square);
                *weight -= rate * (*mean / (mean_square.sqrt() + EPSILON) + decay * *weight);
            }
        });
        for (factors, rate_scale) in self.matrices.values() {
            let mean = |&factor: &usize| self.moments[factor][0].numbers().try_into().expect("a matrix's rows fit");
            let mut steps: Vec<MatrixRow> = factors.iter().map(mean).collect();
            orthogonalise(&mut steps);
            // An orthogonal step's numbers are then about as large as those of Adam's.
            let scale = 0.2 * (steps.len().max(COLUMNS) as f32).sqrt();
            for (&factor, step) in factors.iter().zip(steps) {
                for (weight, step) in self.factors[factor].numbers_mut().iter_mut().zip(step) {
                    *weight -= rate * rate_scale * (scale * step + decay * *weight);
                }
            }
        }
        self.add_up_rows();
    }

    fn add_up_rows(&mut self) {
        let mut rows = std::mem::take(&mut self.rows);
        rows.par_iter_mut().enumerate().with_min_len(ROWS_PER_JOB).for_each(|(index, row)| {
            let mut sum = R::zeroed();
            for factor in self.factor_list(index) {
                sum.add(&self.factors[factor]);
            }
            *row = sum;
        });
        self.rows = rows;
    }

    /// All that training has changed, in this machine's byte order.
    pub fn state(&self) -> Vec<u8> {
        [cast_slice(&self.factors), cast_slice(&self.moments)].concat()
    }

    /// Loads a [`Factored::state`], and returns whether it had the right length.
    pub fn restore(&mut self, state: &[u8]) -> bool {
        let (factors, moments): (&mut [u8], &mut [u8]) =
            (cast_slice_mut(&mut self.factors), cast_slice_mut(&mut self.moments));
        let fits = factors.len() + moments.len() == state.len();
        if fits {
            factors.copy_from_slice(&state[..factors.len()]);
            moments.copy_from_slice(&state[factors.len()..]);
            self.add_up_rows();
        }
        fits
    }
}

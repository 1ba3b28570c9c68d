//! The loss of a model on a sample, and its gradients.

use std::{fmt, iter::Sum};

use wide::f32x16;

use super::samples::{CellFeatures, Sample};

/// How much the value counts against the choice of move.
const VALUE_WEIGHT: f32 = 3.0;

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// Running totals of cross-entropy.
#[derive(Default)]
pub struct Losses {
    samples: f64,
    value: f64,
    move_weight: f64,
    moves: f64,
    hits: f64,
}

impl Losses {
    /// Adds the value's loss, and returns its gradient with respect to `logit`.
    pub fn add_value_loss(&mut self, sample: &Sample, logit: f32) -> f32 {
        self.samples += 1.0;
        self.value += f64::from((1.0 + (-logit.abs()).exp()).ln() + logit.max(0.0) - sample.win_rate * logit);
        VALUE_WEIGHT * (sigmoid(logit) - sample.win_rate)
    }

    /// Adds the policy's loss, and replaces the candidates' ratings, in the sample's order, with their gradients.
    pub fn add_policy_loss(&mut self, sample: &Sample, cells: &[CellFeatures], ratings: &mut Vec<f32>) {
        /// The rating that pads the last vector. It is so low that its softmax share is negligible.
        const NO_MOVE: f32 = -1e9;
        let count = ratings.len();
        let wanted: f32 = ratings.iter().zip(cells).map(|(rating, cell)| rating * cell.target).sum();
        ratings.resize(count.next_multiple_of(16), NO_MOVE);
        let vectors = ratings.as_chunks_mut::<16>().0;
        let top = vectors.iter().fold(f32x16::splat(NO_MOVE), |top, &vector| top.fast_max(vector.into()));
        let (top, weight) = (top.fast_reduce_max(), f64::from(sample.move_weight));
        self.hits += if vectors[0][0] == top { weight } else { 0.0 };
        let mut total = f32x16::ZERO;
        for vector in vectors {
            let shares = (f32x16::from_array(*vector) - top).fast_max(f32x16::splat(-20.0)).exp();
            (*vector, total) = (shares.to_array(), total + shares);
        }
        let total = total.reduce_add();
        self.move_weight += weight;
        self.moves += weight * f64::from(total.ln() + top - wanted);
        ratings.truncate(count);
        let scale = sample.move_weight / total;
        for (share, cell) in ratings.iter_mut().zip(cells) {
            *share = *share * scale - sample.move_weight * cell.target;
        }
    }

    pub fn value(&self) -> f64 {
        self.value / self.samples
    }

    pub fn moves(&self) -> f64 {
        self.moves / self.move_weight
    }

    /// The total loss, of which the gradients are the derivatives.
    #[cfg(test)]
    pub fn objective(&self) -> f64 {
        f64::from(VALUE_WEIGHT) * self.value + self.moves
    }
}

impl Sum for Losses {
    fn sum<I: Iterator<Item = Losses>>(parts: I) -> Losses {
        parts.fold(Losses::default(), |sum, part| Losses {
            samples: sum.samples + part.samples,
            value: sum.value + part.value,
            move_weight: sum.move_weight + part.move_weight,
            moves: sum.moves + part.moves,
            hits: sum.hits + part.hits,
        })
    }
}

impl fmt::Display for Losses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let hits = 100.0 * self.hits / self.move_weight;
        write!(f, "value {:.4}, moves {:.4}, best move first {hits:.1}%", self.value(), self.moves())
    }
}

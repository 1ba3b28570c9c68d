//! How wrong a model is about a sample, and which way to correct it.

use super::samples::Sample;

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
    /// The gradient for the value's `logit`.
    pub fn judge_value(&mut self, sample: &Sample, logit: f32) -> f32 {
        self.samples += 1.0;
        self.value += f64::from((1.0 + (-logit.abs()).exp()).ln() + logit.max(0.0) - sample.win_rate * logit);
        VALUE_WEIGHT * (sigmoid(logit) - sample.win_rate)
    }

    /// Replaces the candidates' ratings, the best move's first, with their gradients.
    pub fn judge_moves(&mut self, sample: &Sample, ratings: &mut [f32]) {
        let top = ratings.iter().copied().fold(f32::MIN, f32::max);
        let weight = f64::from(sample.move_weight);
        self.move_weight += weight;
        self.hits += if ratings[0] == top { weight } else { 0.0 };
        ratings.iter_mut().for_each(|rating| *rating = (*rating - top).max(-20.0).exp());
        let total: f32 = ratings.iter().sum();
        self.moves -= weight * f64::from((ratings[0] / total).ln());
        ratings.iter_mut().for_each(|share| *share *= sample.move_weight / total);
        ratings[0] -= sample.move_weight;
    }

    pub fn value(&self) -> f64 {
        self.value / self.samples
    }

    pub fn moves(&self) -> f64 {
        self.moves / self.move_weight
    }
}

impl std::fmt::Display for Losses {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let hits = 100.0 * self.hits / self.move_weight;
        write!(f, "value {:.4}, moves {:.4}, best move first {hits:.1}%", self.value(), self.moves())
    }
}

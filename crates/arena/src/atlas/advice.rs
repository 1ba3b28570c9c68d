//! What the values of the fifth moves mean for swapping and declaring.

use super::Fourth;
use crate::computer::DECISIVE;

/// A number of fifth moves to declare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Declaration {
    /// How many fifth moves Black must offer.
    pub count: usize,
    /// Black's score after White has picked the worst of them.
    pub score: i32,
}

impl Declaration {
    /// The number up to `most` that leaves the game most even, and so gives the opponent least to gain by swapping.
    fn most_even(most: usize, score_with: impl Fn(usize) -> i32) -> Declaration {
        let with = |count| Declaration { count, score: score_with(count) };
        (1..=most).map(with).min_by_key(|declaration| declaration.score.abs()).unwrap_or_else(|| with(1))
    }
}

impl Fourth {
    /// Black's score when having to offer `count` fifth moves, of which White picks the worst.
    pub fn score_with(&self, count: usize) -> i32 {
        self.fifths.get(count.saturating_sub(1)).map_or(-DECISIVE, |fifth| fifth.score)
    }

    /// What to declare with this fourth move, as under Soosyrv-8.
    pub fn declaration(&self, most: usize) -> Declaration {
        Declaration::most_even(most, |count| self.score_with(count))
    }

    /// White's best fourth move when Black must offer `count` fifths.
    pub fn strongest(fourths: &[Fourth], count: usize) -> Option<&Fourth> {
        fourths.iter().min_by_key(|fourth| fourth.score_with(count))
    }

    /// What to declare before White has chosen among `fourths`, as under Yamaguchi.
    pub fn declaration_before(fourths: &[Fourth], most: usize) -> Declaration {
        Declaration::most_even(most, |count| Fourth::strongest(fourths, count).map_or(0, |best| best.score_with(count)))
    }
}

//! A match's results, and the Elo difference that they imply.

use std::{collections::HashMap, fmt, str::FromStr};

use super::Entrant;

/// A match's results, from the first entrant's side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The games that the first entrant won.
    pub wins: u32,
    /// The games that the first entrant lost.
    pub losses: u32,
    /// The games that were drawn.
    pub draws: u32,
    /// The pentanomial counts: how many openings gave 0 to 4 half points over their two games.
    pairs: [u32; 5],
    unpaired: HashMap<u32, usize>,
}

/// A sequential probability ratio test between two Elo differences, with a 5% error rate each way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    /// The Elo difference of the null hypothesis.
    pub lower: f64,
    /// The Elo difference of the alternative hypothesis, which must be the greater.
    pub upper: f64,
}

/// Why the bounds of an [`Sprt`] could not be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSprt {
    /// The text is not two numbers with a comma between them.
    #[error("give two bounds, as in 0,20")]
    NotTwoNumbers,
    /// The first bound is not less than the second.
    #[error("the lower bound comes first")]
    OutOfOrder,
}

impl FromStr for Sprt {
    type Err = BadSprt;

    /// Reads the two bounds, as in `0,20`.
    fn from_str(text: &str) -> Result<Sprt, BadSprt> {
        let (lower, upper) = text.split_once(',').ok_or(BadSprt::NotTwoNumbers)?;
        let (Ok(lower), Ok(upper)) = (lower.parse(), upper.parse()) else { return Err(BadSprt::NotTwoNumbers) };
        if lower < upper { Ok(Sprt { lower, upper }) } else { Err(BadSprt::OutOfOrder) }
    }
}

/// The bound that an [`Sprt`] has accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    /// The results fit [`Sprt::lower`] better.
    Lower,
    /// The results fit [`Sprt::upper`] better.
    Upper,
}

pub(crate) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

impl Tally {
    /// Counts a game; a `winner` of `None` is a draw. Games `2n` and `2n + 1` are taken to share an opening.
    pub fn add(&mut self, game: u32, winner: Option<Entrant>) {
        let (count, half_points) = match winner {
            Some(Entrant::First) => (&mut self.wins, 2),
            None => (&mut self.draws, 1),
            Some(Entrant::Second) => (&mut self.losses, 0),
        };
        *count += 1;
        match self.unpaired.remove(&(game / 2)) {
            Some(other) => self.pairs[other + half_points] += 1,
            None => {
                self.unpaired.insert(game / 2, half_points);
            }
        }
    }

    /// How many games have been counted.
    pub fn games(&self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// The first entrant's points: one for a win and a half for a draw.
    pub fn points(&self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    /// The first entrant's share of the points, from 0 to 1. It is 0.5 before any game.
    pub fn score(&self) -> f64 {
        if self.games() == 0 { 0.5 } else { f64::from(2 * self.wins + self.draws) / f64::from(2 * self.games()) }
    }

    /// Converts a score to Elo. A score of 0 or 1 is moved inwards by a quarter of a point, to keep the result finite.
    fn elo_of(&self, score: f64) -> f64 {
        let nearest = 0.25 / f64::from(self.games().max(1));
        let score = score.clamp(nearest, 1.0 - nearest);
        400.0 * (score / (1.0 - score)).log10()
    }

    /// The estimated Elo by which the first entrant is stronger. It is always finite.
    pub fn elo(&self) -> f64 {
        self.elo_of(self.score())
    }

    /// Half the width of the Elo's 95% interval.
    pub fn margin(&self) -> f64 {
        let spread = 1.96 * self.score_variance().sqrt();
        (self.elo_of(self.score() + spread) - self.elo_of(self.score() - spread)) / 2.0
    }

    /// The variance of the score. The two games of an opening are not independent, so each pair is one sample. A prior
    /// of one pair, spread over all results, keeps a short run from seeming certain.
    fn score_variance(&self) -> f64 {
        let weights = self.pairs.map(|count| f64::from(count) + 0.2);
        let total: f64 = weights.iter().sum();
        let deviation = |half_points: usize| half_points as f64 / 4.0 - self.score();
        weights.iter().enumerate().map(|(result, weight)| weight * deviation(result).powi(2)).sum::<f64>()
            / total
            / total
    }

    /// The hypothesis that the results have settled on, if they have.
    pub fn test(&self, sprt: Sprt) -> Option<Hypothesis> {
        const MIN_PAIRS: u32 = 10;
        let (lower, upper) = (expected_score(sprt.lower), expected_score(sprt.upper));
        let log_ratio = (upper - lower) * (2.0 * self.score() - lower - upper) / (2.0 * self.score_variance());
        let is_settled = self.pairs.iter().sum::<u32>() >= MIN_PAIRS && log_ratio.abs() >= (0.95f64 / 0.05).ln();
        is_settled.then_some(if log_ratio > 0.0 { Hypothesis::Upper } else { Hypothesis::Lower })
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { wins, losses, draws, .. } = self;
        write!(
            f,
            "+{wins} -{losses} ={draws}, {:.1}%, {:+.0} ± {:.0} Elo",
            100.0 * self.score(),
            self.elo(),
            self.margin()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(results: &str, times: usize) -> Tally {
        let mut tally = Tally::default();
        for (game, result) in (0..).zip(results.repeat(times).chars()) {
            tally.add(game, (result != '=').then_some(if result == '+' { Entrant::First } else { Entrant::Second }));
        }
        tally
    }

    #[test]
    fn elo_and_margin_match_the_textbook() {
        // Independent even games: 1.96 × 0.5 / √800 is 3.5%, or 24 Elo.
        assert_eq!(tally("+++--+--", 100).to_string(), "+400 -400 =0, 50.0%, +0 ± 24 Elo");
        assert_eq!(tally("++==", 100).elo().round(), 191.0);
        assert!(tally("+-", 400).margin() < 3.0, "openings that decide both games add no doubt");
    }

    #[test]
    fn figures_stay_finite() {
        for tally in [tally("", 0), tally("+", 1), tally("-", 20), tally("=", 20)] {
            assert!(tally.elo().is_finite() && tally.margin().is_finite() && tally.margin() > 0.0, "{tally}");
        }
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let sprt = Sprt { lower: 0.0, upper: 30.0 };
        assert_eq!(tally("+++--+--", 5).test(sprt), None);
        assert_eq!(tally("+++--+--", 200).test(sprt), Some(Hypothesis::Lower));
        assert_eq!(tally("+++-", 20).test(sprt), Some(Hypothesis::Upper));
    }
}

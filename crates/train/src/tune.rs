//! Tuning several of the search's numbers at once, by simultaneous perturbation (SPSA).

use anyhow::Result;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_arena::Match;
use wuzi_engine::internals::Tuning;

use crate::trial::{self, Conditions, setting};

/// Play numbers that are nudged one way against numbers nudged the other, and move towards the winners. Confirm the
/// outcome with `compare`, on another seed.
#[derive(clap::Args)]
pub struct Tune {
    /// A number from `crates/engine/src/search/tuning.rs`, and how far to nudge it each way.
    #[arg(required = true, value_name = "NAME=NUDGE", value_parser = setting)]
    numbers: Vec<(String, i32)>,
    /// In each round, every thread plays about two openings with both colours.
    #[arg(long, default_value_t = 500)]
    rounds: u32,
    /// The share of its nudge by which one net win moves a number at first. It falls to a fifth of that.
    #[arg(long, default_value_t = 0.03)]
    rate: f64,
    #[command(flatten)]
    conditions: Conditions,
}

impl Tune {
    pub fn run(&self) -> Result<()> {
        let (threads, mut setups) = (self.conditions.threads.count(), self.conditions.setups());
        let values = self.optimise(|tunings| {
            let players = (0..threads).map(|_| tunings.map(|tuning| trial::player(&[], tuning))).collect();
            let contest = Match::new(4 * threads as u32, self.conditions.limits());
            let tally = contest.run(players, setups.by_ref(), |_, _| {})?;
            Ok(f64::from(tally.wins) - f64::from(tally.losses))
        })?;
        println!("{}", self.as_flags(&values));
        Ok(())
    }

    /// Runs the tuning rounds. `play` returns the net wins of the first tuning against the second.
    fn optimise(&self, mut play: impl FnMut([Tuning; 2]) -> Result<f64>) -> Result<Vec<f64>> {
        let built_in = |(name, _): &(String, i32)| Tuning::default().field(name).map_or(0.0, |&mut value| value.into());
        let mut values: Vec<f64> = self.numbers.iter().map(built_in).collect();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(!self.conditions.seed);
        for round in 0..self.rounds {
            let nudges: Vec<f64> =
                self.numbers.iter().map(|&(_, nudge)| f64::from(if rng.random() { nudge } else { -nudge })).collect();
            let net_wins = play([1.0, -1.0].map(|sign| {
                let nudged = values.iter().zip(&nudges).map(|(value, nudge)| (value + sign * nudge).round() as i32);
                trial::tuning(self.numbers.iter().map(|(name, _)| name).zip(nudged))
            }))?;
            let rate = self.rate * (1.0 - 0.8 * f64::from(round) / f64::from(self.rounds));
            for (value, nudge) in values.iter_mut().zip(nudges) {
                *value += rate * net_wins * nudge;
            }
            if (round + 1).is_multiple_of(50) {
                eprintln!("round {}: {}", round + 1, self.as_flags(&values));
            }
        }
        Ok(values)
    }

    fn as_flags(&self, values: &[f64]) -> String {
        let flags = self.numbers.iter().zip(values).map(|((name, _), value)| format!("--set {name}={}", value.round()));
        flags.collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::Command;

    #[test]
    fn two_numbers_move_to_where_they_win() {
        let arguments = ["wuzi-train", "tune", "aspiration=10", "killer_bonus=20"];
        let Command::Tune(tune) = Command::parse_from(arguments) else { unreachable!() };
        let strength = |tuning: Tuning| {
            -(f64::from(tuning.aspiration - 70) / 20.0).powi(2) - (f64::from(tuning.killer_bonus + 10) / 40.0).powi(2)
        };
        let values = tune.optimise(|[first, second]| Ok(strength(first) - strength(second))).unwrap();
        assert!((values[0] - 70.0).abs() < 2.0 && (values[1] + 10.0).abs() < 4.0, "{values:?}");
    }
}

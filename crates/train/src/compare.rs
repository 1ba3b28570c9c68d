//! A change to the weights or the search, tried in a match against the engine without it.

use anyhow::Result;
use wuzi_arena::{Hypothesis, Match, Sprt, Tally};
use wuzi_rules::Rule;

use crate::{
    trial::{self, Conditions, setting},
    weights::WeightSource,
};

/// Play a challenger against a champion. The rules take turns.
#[derive(clap::Args)]
pub struct Compare {
    /// The challenger's weights: `built-in`, `untrained`, or a folder of weight files.
    #[arg(long, default_value = "built-in")]
    weights: WeightSource,
    /// One of the challenger's search numbers, from `crates/engine/src/search/tuning.rs`.
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    set: Vec<(String, i32)>,
    /// The champion's weights.
    #[arg(long, default_value = "built-in")]
    against: WeightSource,
    /// One of the champion's search numbers.
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    against_set: Vec<(String, i32)>,
    /// The most games under each rule.
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// Stop once the Elo difference is shown to be near one of two bounds, as in 0,20.
    #[arg(long, value_name = "LOWER,UPPER", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[command(flatten)]
    conditions: Conditions,
}

impl Compare {
    pub fn run(&self) -> Result<()> {
        let (total, by_rule) = self.play()?;
        for (rule, tally) in Rule::ALL.iter().zip(by_rule) {
            eprintln!("{rule}: {tally}");
        }
        println!("{total}");
        match self.sprt.map(|sprt| total.test(sprt)) {
            Some(Some(Hypothesis::Upper)) => println!("The sequential test accepts the upper bound."),
            Some(Some(Hypothesis::Lower)) => println!("The sequential test accepts the lower bound."),
            Some(None) => println!("The games ran out before the sequential test was settled."),
            None => {}
        }
        Ok(())
    }

    /// The challenger's results in all, and by rule.
    fn play(&self) -> Result<(Tally, Vec<Tally>)> {
        let models = [self.weights.load_all()?, self.against.load_all()?];
        let tunings = [&self.set, &self.against_set].map(|set| trial::tuning(set.iter().map(|(name, to)| (name, *to))));
        let pair = |_| [0, 1].map(|side| trial::player(&models[side], tunings[side]));
        let players = (0..self.conditions.threads.count()).map(pair).collect();
        let mut contest = Match::new(self.games.saturating_mul(Rule::ALL.len() as u32), self.conditions.limits());
        contest.sprt = self.sprt;
        let mut by_rule = vec![Tally::default(); Rule::ALL.len()];
        let total = contest.run(players, self.conditions.setups(), |finished, total| {
            by_rule[finished.game.setup().rule as usize].add(finished.number, finished.winner());
            if total.games().is_multiple_of(300) {
                eprintln!("so far: {total}");
            }
        })?;
        Ok((total, by_rule))
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::Command;

    #[test]
    fn the_sequential_test_soon_stops_a_match_against_untrained_weights() {
        let arguments = "wuzi-train compare --against untrained --nodes 200 --games 500 --sprt 0,50 --threads 1";
        let Command::Compare(compare) = Command::parse_from(arguments.split(' ')) else { unreachable!() };
        let (total, by_rule) = compare.play().unwrap();
        assert_eq!(total.test(compare.sprt.unwrap()), Some(Hypothesis::Upper));
        assert!(total.games() < 100 && by_rule.iter().all(|tally| tally.games() >= 6), "{total}");
    }
}

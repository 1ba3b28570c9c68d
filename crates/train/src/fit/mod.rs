//! Fitting weights to self-play games.

mod factored;
mod loss;
mod network;
mod samples;
mod tables;
#[cfg(test)]
mod tests;

use std::{fs, path::PathBuf, time::Instant};

use anyhow::Result;
pub use loss::sigmoid;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
pub use tables::all_combinations;
use wuzi_engine::internals::{DISTANCES, Model, Nearness, RATING_SCALE, Weights};
use wuzi_rules::{Color, Rule};

use self::{
    factored::{Factored, Step},
    loss::Losses,
    network::NetworkLearner,
    samples::{CellFeatures, Sample, Samples},
    tables::TablesLearner,
};
use crate::{shard, weights, write_file};

const BATCH: usize = 1024;
/// One game in this many is kept out of training, to measure the fit on.
const HELD_OUT: usize = 40;
const NEARNESSES: usize = 2 * DISTANCES * DISTANCES;

/// A model in training.
trait Learner<const WIDTH: usize> {
    /// The largest step.
    const RATE: f32;

    fn weights(&mut self) -> &mut Factored<WIDTH>;

    /// Judges one sample, adds up its gradients, and returns its value as a logit.
    fn study(&mut self, sample: &Sample, cells: &[CellFeatures], losses: &mut Losses) -> f32;

    fn export(&self, rule: Rule) -> Weights;
}

/// A colour under a rule, where the colour matters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Role {
    rule: Rule,
    restricted: bool,
}

impl Role {
    fn of(rule: Rule, color: Color) -> Role {
        Role { rule, restricted: rule.restricts(color) }
    }

    /// For each rule, Black's and then White's.
    fn all() -> impl Iterator<Item = Role> {
        Rule::ALL.iter().flat_map(|&rule| Color::ALL.map(|color| Role::of(rule, color)))
    }
}

/// `number` times two to the power `scale`, rounded.
fn fixed(number: f32, scale: u32) -> i16 {
    (number * (1 << scale) as f32).round() as i16
}

/// Training counts the longer distance first; the engine looks up either order.
fn nearness(learned: impl Fn(usize) -> f32) -> Nearness {
    let bonus = |age, a: usize, b| fixed(learned((age * DISTANCES + a.max(b)) * DISTANCES + a.min(b)), RATING_SCALE);
    [0, 1].map(|age| std::array::from_fn(|across| std::array::from_fn(|up| bonus(age, across, up))))
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Kind {
    Tables,
    Network,
}

/// Fit weights for every rule. A stopped run resumes at its last whole epoch.
#[derive(clap::Args, Debug)]
pub struct Fit {
    /// Shards, or folders of them.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The folder for the weight files.
    #[arg(long)]
    out: PathBuf,
    #[arg(long, value_enum, default_value_t = Kind::Network)]
    kind: Kind,
    #[arg(long, default_value_t = 10)]
    epochs: u64,
    /// How strongly weights are pulled towards zero.
    #[arg(long, default_value_t = 0.03)]
    decay: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Fit {
    pub fn run(&self) -> Result<()> {
        let games = shard::read_all(&self.games)?;
        let part = |held_out| {
            let games = games.iter().enumerate().filter(move |(index, _)| (index % HELD_OUT == 0) == held_out);
            Samples::of(games.map(|(_, game)| game))
        };
        let (training, held_out) = (part(false), part(true));
        eprintln!("{} games, {} positions", games.len(), training.list.len() + held_out.list.len());
        match self.kind {
            Kind::Tables => self.fit(TablesLearner::new(), &training, &held_out),
            Kind::Network => {
                let learner = NetworkLearner::new(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed));
                self.fit(learner, &training, &held_out)
            }
        }
    }

    fn fit<const W: usize>(&self, mut learner: impl Learner<W>, training: &Samples, held_out: &Samples) -> Result<()> {
        let checkpoint = self.out.join("checkpoint");
        // A checkpoint serves only the very run that wrote it.
        let label = |epochs_done: u64| format!("{self:?} {} {epochs_done}\n", training.list.len()).into_bytes();
        let saved = fs::read(&checkpoint).unwrap_or_default();
        let resumes =
            |&done: &u64| saved.strip_prefix(&*label(done)).is_some_and(|state| learner.weights().restore(state));
        for epoch in (1..=self.epochs).find(resumes).unwrap_or(0)..self.epochs {
            let started = Instant::now();
            let trained = self.epoch(&mut learner, training, epoch);
            let measured = measure(&mut learner, held_out);
            eprintln!("epoch {}: {trained}; held out: {measured} ({:.0?})", epoch + 1, started.elapsed());
            write_file(&checkpoint, &[&label(epoch + 1), learner.weights().state()].concat())?;
        }
        for &rule in Rule::ALL {
            weights::save(&self.out, &Model { rule, weights: learner.export(rule) })?;
        }
        // Another run may have been quicker to remove it.
        fs::remove_file(checkpoint).ok();
        Ok(())
    }

    /// The steps shrink evenly to nothing over the whole run.
    fn epoch<const W: usize, L: Learner<W>>(&self, learner: &mut L, samples: &Samples, epoch: u64) -> Losses {
        let mut order: Vec<&Sample> = samples.list.iter().collect();
        order.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed << 32 | epoch));
        let mut losses = Losses::default();
        for (index, batch) in order.chunks_mut(BATCH).enumerate() {
            // One rule at a time keeps its weights in the cache.
            batch.sort_by_key(|sample| sample.rule as u8);
            for sample in batch {
                learner.study(sample, samples.cells(sample), &mut losses);
            }
            let progress = (epoch as f32 + (index * BATCH) as f32 / samples.list.len() as f32) / self.epochs as f32;
            learner.weights().step(Step { rate: L::RATE * (1.0 - progress), decay: self.decay });
        }
        losses
    }
}

fn measure<const W: usize>(learner: &mut impl Learner<W>, samples: &Samples) -> Losses {
    let mut losses = Losses::default();
    for sample in &samples.list {
        learner.study(sample, samples.cells(sample), &mut losses);
    }
    learner.weights().gradients.fill([0.0; W]);
    losses
}

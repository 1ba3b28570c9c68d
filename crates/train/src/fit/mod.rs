//! Fitting weights to self-play games.

mod factored;
mod loss;
mod network;
mod orthogonal;
mod planes;
mod positions;
mod samples;
mod tables;
mod teacher;
#[cfg(test)]
mod tests;
mod trainer;

use std::{fs, num::NonZeroUsize, path::PathBuf, time::Instant};

use anyhow::{Context, Result, ensure};
pub use loss::sigmoid;
pub use positions::Positions;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
pub use tables::all_combinations;
use wuzi_engine::internals::{DISTANCES, DistanceBonus, Model, RATING_SCALE, Weights};
use wuzi_rules::{Color, Rule};

use self::{
    factored::{Factored, Row, Step},
    loss::Losses,
    network::NetworkLearner,
    samples::{CellFeatures, Sample},
    tables::TablesLearner,
    teacher::Teacher,
    trainer::Trainer,
};
use crate::{
    Threads,
    shard::{self, Game},
    weights, write_file,
};

/// One game in this many is kept out of training, to measure the fit on.
const HELD_OUT: usize = 41;
const HINDSIGHT: f32 = 0.75;
const DISTANCE_BONUSES: usize = 2 * DISTANCES * DISTANCES;
/// The share of a run over which the steps grow to their full size.
const WARM_UP: f32 = 0.02;
/// The file that holds a finished run's floats, for `--start`.
const FACTORS: &str = "factors";

/// A model in training.
trait Learner: Sync {
    type Row: Row;
    /// Memory that one thread reuses from sample to sample.
    type Scratch: Default + Send;

    /// The peak learning rate.
    const RATE: f32;

    fn weights(&self) -> &Factored<Self::Row>;

    fn weights_mut(&mut self) -> &mut Factored<Self::Row>;

    /// Runs one sample forwards and backwards: adds to `losses` and to the rows' `gradients`, and returns the value as
    /// a logit.
    fn forward_backward(
        &self,
        sample: &Sample,
        cells: &[CellFeatures],
        scratch: &mut Self::Scratch,
        gradients: &mut [Self::Row],
        losses: &mut Losses,
    ) -> f32;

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

    /// Black's and then White's role, for each rule.
    fn all() -> impl Iterator<Item = Role> {
        Rule::ALL.iter().flat_map(|&rule| Color::ALL.map(|color| Role::of(rule, color)))
    }
}

/// `number` times two to the power `scale`, rounded.
fn fixed(number: f32, scale: u32) -> i16 {
    (number * (1 << scale) as f32).round() as i16
}

/// Exports the distance bonuses. Training indexes them with the longer distance first, while the engine looks up either
/// order.
fn distance_bonus(learned: impl Fn(usize) -> f32) -> DistanceBonus {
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
    /// Shards, or folders of them. One that is named twice counts twice.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The folder for the weight files.
    #[arg(long)]
    out: PathBuf,
    /// Go on from an earlier run's folder, instead of from random weights.
    #[arg(long, value_name = "FOLDER")]
    start: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t = Kind::Network)]
    kind: Kind,
    #[arg(long, default_value_t = 10)]
    epochs: u64,
    /// Positions for each step.
    #[arg(long, default_value = "1024")]
    batch: NonZeroUsize,
    /// The largest step, if not the one that suits the kind.
    #[arg(long)]
    rate: Option<f32>,
    /// How strongly weights are pulled towards zero.
    #[arg(long, default_value_t = 0.03)]
    decay: f32,
    /// How much a value target trusts what the game went on to show over the search at that turn, from 0 to 1.
    #[arg(long, default_value_t = HINDSIGHT)]
    hindsight: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
    /// With a teacher, how many plausible moves are played on from each position, each for one more position.
    #[arg(long, default_value_t = 3, requires = "teacher")]
    detours: usize,
    /// A command that labels the positions, such as `python3 crates/train/teacher.py label FILE`.
    #[arg(last = true)]
    teacher: Vec<String>,
}

/// Whether a game belongs to the validation set. That depends on its opening alone, so that adding shards or naming one
/// twice moves no game between the sets.
fn is_held_out(game: &Game) -> bool {
    let sum: i32 = (1..).zip(&game.opening).map(|(ply, point)| ply * (point.row() * 23 + point.column())).sum();
    (sum as usize).is_multiple_of(HELD_OUT)
}

impl Fit {
    pub fn run(&self) -> Result<()> {
        let games = shard::read_all(&self.games)?;
        let (held_out, training): (Vec<&Game>, Vec<&Game>) = games.iter().partition(|game| is_held_out(game));
        ensure!(!training.is_empty(), "there are too few games to learn from");
        eprintln!("{} games, {} turns", games.len(), games.iter().map(|game| game.turns.len()).sum::<usize>());
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.count()).build()?;
        pool.install(|| match self.kind {
            Kind::Tables => self.fit(TablesLearner::new(), &training, &held_out),
            Kind::Network => {
                self.fit(NetworkLearner::new(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed)), &training, &held_out)
            }
        })
    }

    fn fit<L: Learner>(&self, mut learner: L, training: &[&Game], held_out: &[&Game]) -> Result<()> {
        if let Some(folder) = &self.start {
            let file = folder.join(FACTORS);
            let state = fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
            ensure!(learner.weights_mut().restore(&state), "{} is from another shape of model", file.display());
        }
        let checkpoint = self.out.join("checkpoint");
        // A checkpoint is labelled with the run's arguments, so that no other run resumes from it.
        let label = |epochs_done: u64| format!("{self:?} {} {epochs_done}\n", training.len()).into_bytes();
        let saved = fs::read(&checkpoint).unwrap_or_default();
        let resumes =
            |&done: &u64| saved.strip_prefix(&*label(done)).is_some_and(|state| learner.weights_mut().restore(state));
        let first_epoch = (1..=self.epochs).find(resumes).unwrap_or(0);
        let teacher = if self.teacher.is_empty() { None } else { Some((Teacher::start(&self.teacher)?, self.detours)) };
        let mut trainer = Trainer::new(learner, self.threads.count(), self.hindsight, teacher);
        for epoch in first_epoch..self.epochs {
            let started = Instant::now();
            let trained = self.epoch(&mut trainer, training, epoch)?;
            let measured = trainer.measure(held_out);
            eprintln!("epoch {}: {trained}; held out: {measured} ({:.0?})", epoch + 1, started.elapsed());
            write_file(&checkpoint, &[label(epoch + 1), trainer.learner.weights().state()].concat())?;
        }
        for &rule in Rule::ALL {
            weights::save(&self.out, &Model { rule, weights: trainer.learner.export(rule) })?;
        }
        write_file(&self.out.join(FACTORS), &trainer.learner.weights().state())?;
        // Another run may have been quicker to remove it.
        fs::remove_file(checkpoint).ok();
        Ok(())
    }

    /// Trains for one epoch. After a short warm-up, the learning rate falls linearly to zero over the whole run.
    fn epoch<L: Learner>(&self, trainer: &mut Trainer<L>, games: &[&Game], epoch: u64) -> Result<Losses> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed << 32 | epoch);
        trainer.epoch(games, epoch, self.batch.get(), &mut rng, |share_of_epoch| {
            let progress = (epoch as f32 + share_of_epoch) / self.epochs as f32;
            Step { rate: self.rate.unwrap_or(L::RATE) * (progress / WARM_UP).min(1.0 - progress), decay: self.decay }
        })
    }
}

//! A change to the weights or the search, tried in a match against the engine without it.

use std::time::Duration;

use anyhow::{Context, Result};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_arena::{Balance, Computer, Match, Player, Tally, balanced_opening};
use wuzi_engine::{Engine, Limits, Options, internals::Tuning};
use wuzi_rules::Rule;
use wuzi_table::Setup;

use crate::{shard::SIZE, weights::WeightSource};

/// Quick to find, which matters when games take a fraction of a second.
const OPENINGS: Balance = Balance::new(4000, 100);

/// Play a challenger against a champion, under each rule in turn.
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
    /// Games under each rule.
    #[arg(long, default_value_t = 200)]
    games: u32,
    /// Nodes for each move. The result is then the same on every machine.
    #[arg(long, default_value_t = 8000)]
    nodes: u64,
    /// Time for each move instead, for a change that alters the speed.
    #[arg(long, value_name = "MS")]
    move_time: Option<u64>,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn setting(text: &str) -> Result<(String, i32)> {
    let (name, value) = text.split_once('=').context("write NAME=VALUE")?;
    Ok((name.into(), value.parse::<i16>()?.into()))
}

impl Compare {
    pub fn run(&self) -> Result<()> {
        let mut tuning = Tuning::default();
        for (name, value) in &self.set {
            *tuning.field(name).with_context(|| format!("there is no search number {name}"))? = *value;
        }
        let limits =
            self.move_time.map_or(Limits::nodes(self.nodes), |time| Limits::move_time(Duration::from_millis(time)));
        let engine = || Engine::new(Options::default().with_table_bytes(2 << 20));
        let mut total = Tally::default();
        for &rule in Rule::ALL {
            let player = |weights: &WeightSource, tuning| -> Result<Box<dyn Player>> {
                let mut engine = engine();
                engine.experiment(Some(weights.load(rule)?), tuning);
                Ok(Box::new(Computer::best(engine)))
            };
            let pair = |_| Ok([player(&self.weights, tuning)?, player(&self.against, Tuning::default())?]);
            let (mut judge, mut rng) = (engine(), Xoshiro256PlusPlus::seed_from_u64(self.seed));
            let setups = std::iter::repeat_with(|| {
                let mut setup = Setup::new(rule);
                setup.stones = balanced_opening(&mut judge, rule, SIZE, OPENINGS, &mut rng);
                setup
            });
            let first_number = total.games().next_multiple_of(2);
            let players = (0..self.threads.max(1)).map(pair).collect::<Result<_>>()?;
            let tally = Match::new(self.games, limits)
                .run(players, setups, |finished, _| total.add(first_number + finished.number, finished.winner()))?;
            eprintln!("{rule}: {tally}");
        }
        println!("{total}");
        Ok(())
    }
}

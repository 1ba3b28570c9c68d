//! Quick games between two versions of the engine.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_arena::{Balance, Computer, Player, balanced_opening};
use wuzi_engine::{
    Engine, Limits, Options,
    internals::{Model, Tuning},
};
use wuzi_rules::{Rule, Size};
use wuzi_table::Setup;

use crate::Threads;

/// The openings are only loosely checked, because finding them must be quick when games take a fraction of a second.
const OPENINGS: Balance = Balance::new(2000, 100);

#[derive(clap::Args)]
pub struct Conditions {
    /// Nodes for each move. The result is then the same on every machine.
    #[arg(long, default_value_t = 8000)]
    nodes: u64,
    /// Time for each move instead, for a change that alters the speed.
    #[arg(long, value_name = "MS")]
    move_time: Option<u64>,
    /// The side of the board.
    #[arg(long, default_value = "15", value_parser = side)]
    size: Size,
    #[command(flatten)]
    pub threads: Threads,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

fn side(text: &str) -> Result<Size> {
    let size = Size::square(text.parse()?)?;
    let mut setup = Setup::new(Rule::Freestyle);
    setup.size = size;
    setup.check()?;
    Ok(size)
}

/// Parses `NAME=NUMBER`, where the name is that of a search parameter.
pub fn setting(text: &str) -> Result<(String, i32)> {
    let (name, figure) = text.split_once('=').context("write NAME=NUMBER")?;
    Tuning::default().field(name).with_context(|| format!("there is no search number {name}"))?;
    Ok((name.into(), figure.parse::<i16>()?.into()))
}

/// The built-in search parameters, with these [`setting`]s applied.
pub fn tuning<'a>(settings: impl IntoIterator<Item = (&'a String, i32)>) -> Tuning {
    let mut tuning = Tuning::default();
    for (name, value) in settings {
        *tuning.field(name).expect("settings are checked as they are parsed") = value;
    }
    tuning
}

fn engine() -> Engine {
    Engine::new(Options::default().with_table_bytes(2 << 20))
}

pub fn player(models: &[Arc<Model>], tuning: Tuning) -> Box<dyn Player> {
    let mut engine = engine();
    engine.set_weights_and_tuning(models.to_vec(), tuning);
    Box::new(Computer::best(engine))
}

impl Conditions {
    pub fn limits(&self) -> Limits {
        self.move_time.map_or(Limits::nodes(self.nodes), |time| Limits::move_time(Duration::from_millis(time)))
    }

    /// Balanced openings without end, under each rule in turn.
    pub fn setups(&self) -> impl Iterator<Item = Setup> + Send + use<> {
        let (mut judge, mut rng, size) = (engine(), Xoshiro256PlusPlus::seed_from_u64(self.seed), self.size);
        Rule::ALL.iter().cycle().map(move |&rule| {
            let mut setup = Setup::new(rule);
            setup.size = size;
            setup.stones = balanced_opening(&mut judge, rule, size, OPENINGS, &mut rng);
            setup
        })
    }
}

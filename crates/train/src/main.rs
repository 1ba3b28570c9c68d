//! `wuzi-train`: makes the engine's weights, and tests changes to the engine. `docs/training.md` has the recipe.

mod calibrate;
mod compare;
mod detour;
mod fit;
mod puzzles;
mod selfplay;
mod shard;
mod trial;
mod tune;
mod weights;

use std::{path::Path, process::ExitCode};

use anyhow::Context;
use clap::Parser;

/// Self-play and weight fitting for Wuzi's engine.
#[derive(Parser)]
enum Command {
    SelfPlay(selfplay::SelfPlay),
    Fit(fit::Fit),
    Positions(fit::Positions),
    Compare(compare::Compare),
    Tune(tune::Tune),
    Calibrate(calibrate::Calibrate),
    Puzzles(puzzles::Puzzles),
}

impl Command {
    fn run(&self) -> anyhow::Result<()> {
        match self {
            Command::SelfPlay(command) => command.run(),
            Command::Fit(command) => command.run(),
            Command::Positions(command) => command.run(),
            Command::Compare(command) => command.run(),
            Command::Tune(command) => command.run(),
            Command::Calibrate(command) => command.run(),
            Command::Puzzles(command) => command.run(),
        }
    }
}

#[derive(clap::Args, Clone, Copy, Debug)]
struct Threads {
    /// By default, one for each core.
    #[arg(long)]
    threads: Option<usize>,
}

impl Threads {
    fn count(self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from)).max(1)
    }
}

fn write_file(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    wuzi_record::write_atomically(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn main() -> ExitCode {
    match Command::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("wuzi-train: {error:#}");
            ExitCode::FAILURE
        }
    }
}

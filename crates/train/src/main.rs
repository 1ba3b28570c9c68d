//! `wuzi-train`: makes the engine's weights and search numbers. `docs/training.md` has the recipe.

mod fit;
mod selfplay;
mod shard;
mod weights;

use std::process::ExitCode;

use clap::Parser;

/// Self-play and weight fitting for Wuzi's engine.
#[derive(Parser)]
enum Command {
    SelfPlay(selfplay::SelfPlay),
    Fit(fit::Fit),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::SelfPlay(command) => command.run(),
        Command::Fit(command) => command.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("wuzi-train: {error:#}");
            ExitCode::FAILURE
        }
    }
}

//! `wuzi-cli`: all that Wuzi does without a window.

mod analyse;
mod bench;
mod bot;
mod completions;
mod convert;
mod explore;
mod inputs;
mod matches;
mod openings;
mod outputs;
mod players;
mod review;
mod serve;
mod solve;

use std::{io, process::ExitCode};

use clap::{Parser, error::ErrorKind};

/// Gomoku and Renju without a window: matches, analysis, proofs, records and LAN lobbies.
#[derive(Parser)]
#[command(name = "wuzi-cli", version)]
enum Command {
    #[command(alias = "analyze")]
    Analyse(analyse::Analyse),
    Bench(bench::Bench),
    Bot(bot::Bot),
    Completions(completions::Completions),
    Convert(convert::Convert),
    Explore(explore::Explore),
    Match(Box<matches::MatchCommand>),
    Openings(openings::Openings),
    Serve(serve::Serve),
    Review(review::ReviewCommand),
    Solve(solve::Solve),
}

fn fail(message: &str, code: u8) -> ExitCode {
    eprintln!("wuzi-cli: {}", message.split_whitespace().collect::<Vec<_>>().join(" "));
    ExitCode::from(code)
}

fn main() -> ExitCode {
    let result = match Command::try_parse() {
        Ok(Command::Analyse(command)) => command.run(),
        Ok(Command::Bench(command)) => command.run(),
        Ok(Command::Bot(command)) => command.run(),
        Ok(Command::Completions(command)) => command.run(),
        Ok(Command::Convert(command)) => command.run(),
        Ok(Command::Explore(command)) => command.run(),
        Ok(Command::Match(command)) => command.run(),
        Ok(Command::Openings(command)) => command.run(),
        Ok(Command::Serve(command)) => command.run(),
        Ok(Command::Review(command)) => command.run(),
        Ok(Command::Solve(command)) => command.run(),
        Err(help) if !help.use_stderr() || help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            help.exit()
        }
        Err(error) => {
            let text = error.to_string();
            return fail(text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default(), 2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => fail(&format!("{error:#}"), 1),
    }
}

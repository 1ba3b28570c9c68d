use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::json;
use wuzi_engine::{Engine, Instructions, Limits, Options, Request};
use wuzi_rules::{Position, Rule, Size, parse_moves};

use crate::outputs::print;

/// Open middle games, each searched under every rule.
const POSITIONS: [&str; 5] =
    ["h8h9j10", "h8i9j6g7i7", "d4e6g5f5g4e4e5", "l12k11m10j12k13j13j14l10m9", "h8h9h6i10i6i9g9g8j11i7i8k8j9k10"];

/// Search fixed positions to a fixed depth. The node count is the same on every machine.
#[derive(clap::Args)]
pub struct Bench {
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=100))]
    depth: u32,
    /// Use no instructions beyond those that every processor has.
    #[arg(long)]
    portable: bool,
    /// Use this set of instructions: portable, AVX2 or AVX-512. By default, the fastest that the processor has.
    #[arg(long, value_name = "SET", value_parser = instructions, conflicts_with = "portable")]
    instructions: Option<Instructions>,
    /// Search threads. With more than one, the node count varies.
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=Options::MAX_THREADS as i64))]
    threads: u8,
    #[arg(long)]
    json: bool,
}

fn instructions(name: &str) -> Result<Instructions> {
    let names = || Instructions::available().map(Instructions::name).collect::<Vec<_>>().join(", ");
    let found = Instructions::available().find(|set| set.name().eq_ignore_ascii_case(name));
    found.with_context(|| format!("this processor has only: {}", names()))
}

impl Bench {
    pub fn run(&self) -> Result<()> {
        let mut options = Options::default().with_threads(self.threads.into());
        if let Some(chosen) = self.instructions.or(self.portable.then_some(Instructions::PORTABLE)) {
            options.instructions = chosen;
        }
        let mut engine = Engine::new(options);
        let (mut nodes, mut elapsed) = (0, Duration::ZERO);
        for (&rule, moves) in Rule::ALL.iter().flat_map(|rule| POSITIONS.map(|moves| (rule, moves))) {
            let position = Position::from_moves(rule, Size::STANDARD, &parse_moves(moves)?)?;
            engine.clear();
            let analysis = engine.search(&Request::new(position, Limits::depth(self.depth)));
            (nodes, elapsed) = (nodes + analysis.nodes, elapsed + analysis.elapsed);
        }
        let (speed, instructions) = ((nodes as f64 / elapsed.as_secs_f64()) as u64, options.instructions.name());
        if self.json {
            return print(
                json!({ "nodes": nodes, "nodes_per_second": speed, "instructions": instructions, "ms": elapsed.as_millis() }),
            );
        }
        print(format!("{nodes} nodes\n{speed} nodes per second ({instructions})"))
    }
}

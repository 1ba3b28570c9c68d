use std::time::Duration;

use anyhow::Result;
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
    #[arg(long)]
    json: bool,
}

impl Bench {
    pub fn run(&self) -> Result<()> {
        let mut options = Options::default();
        if self.portable {
            options.instructions = Instructions::PORTABLE;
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
            return print(json!({ "nodes": nodes, "nodes_per_second": speed, "instructions": instructions }));
        }
        print(format!("{nodes} nodes\n{speed} nodes per second ({instructions})"))
    }
}

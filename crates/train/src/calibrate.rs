//! Measures how well scores predict results.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use wuzi_engine::{Engine, Limits, Options, Request, Score};
use wuzi_rules::{Color, Position, Rule};
use wuzi_study::win_rate;

use crate::{
    fit::sigmoid,
    shard::{self, Game},
};

const BANDS: usize = 10;

/// Compare the coach's win rates with how stored games ended, and find the scale that fits them best.
#[derive(clap::Args)]
pub struct Calibrate {
    /// Shards, or folders of them.
    #[arg(required = true)]
    shards: Vec<PathBuf>,
    /// Search one position in this many.
    #[arg(long, default_value = "5")]
    every: std::num::NonZeroUsize,
    /// Nodes for each search.
    #[arg(long, default_value_t = 4000)]
    nodes: u64,
}

/// A position's score and its game's result, both for the mover.
struct Sample {
    rule: Rule,
    score: Score,
    result: f32,
}

impl Calibrate {
    pub fn run(&self) -> Result<()> {
        let mut engine = Engine::new(Options::default().with_table_bytes(1 << 20));
        let games = shard::read_all(&self.shards)?;
        let sample = |(position, result): (Position, f32)| {
            let rule = position.rule();
            let score = engine.search(&Request::new(position, Limits::nodes(self.nodes))).score()?;
            score.win_in().or(score.loss_in()).is_none().then_some(Sample { rule, score, result })
        };
        let samples: Vec<Sample> =
            games.iter().flat_map(positions).step_by(self.every.get()).filter_map(sample).collect();
        ensure!(!samples.is_empty(), "the games hold no undecided position");

        println!("{} undecided positions of {} games\nwin rate  positions  shown  scored", samples.len(), games.len());
        let mut error = 0.0;
        for band in 0..BANDS {
            let inside: Vec<&Sample> =
                samples.iter().filter(|s| (win_rate(s.score) * BANDS as f32) as usize == band).collect();
            let mean =
                |of: fn(&Sample) -> f32| 100.0 * inside.iter().map(|s| of(s)).sum::<f32>() / inside.len().max(1) as f32;
            let (shown, scored) = (mean(|sample| win_rate(sample.score)), mean(|sample| sample.result));
            println!("{:3}-{:3}% {:10} {shown:6.1} {scored:7.1}", 10 * band, 10 * band + 10, inside.len());
            error += (shown - scored).abs() * inside.len() as f32 / samples.len() as f32;
        }
        println!("mean gap: {error:.1} points\nbest scale: {}", best_scale(samples.iter()));
        for &rule in Rule::ALL {
            println!("best scale in {rule}: {}", best_scale(samples.iter().filter(|sample| sample.rule == rule)));
        }
        Ok(())
    }
}

/// A game's positions, each with the mover's result. A game that was left undecided counts as a draw.
fn positions(game: &Game) -> Vec<(Position, f32)> {
    let last_mover = Color::after_plies(game.opening.len() + game.turns.len() + 1);
    let ending = game.turns.last().filter(|turn| turn.score.is_forced()).map_or(0.5, |turn| turn.score.win_rate());
    let Ok(mut position) = Position::from_moves(game.rule, game.size, &game.opening) else { return Vec::new() };
    let step = |turn: &shard::Turn| {
        let before = position.clone();
        position.play_unchecked(turn.played);
        let result = if before.to_move() == last_mover { ending } else { 1.0 - ending };
        (before, result)
    };
    game.turns.iter().map(step).collect()
}

/// The maximum-likelihood scale for win rate = 1 / (1 + e^(−score / scale)).
fn best_scale<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> u32 {
    let log_loss = |scale: u32| -> f32 {
        let each = |sample: &Sample| {
            let expected = sigmoid(sample.score.points() as f32 / scale as f32).clamp(0.001, 0.999);
            -sample.result * expected.ln() - (1.0 - sample.result) * (1.0 - expected).ln()
        };
        samples.clone().map(each).sum()
    };
    (50..=800).step_by(5).min_by(|&a, &b| log_loss(a).total_cmp(&log_loss(b))).unwrap_or_default()
}

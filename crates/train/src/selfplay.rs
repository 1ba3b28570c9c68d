//! The engine against itself, to make games to learn from.

use std::{
    path::PathBuf,
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    time::Instant,
};

use anyhow::Result;
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_arena::{Balance, balanced_opening};
use wuzi_engine::{
    Engine, Instructions, Limits, Options, Request,
    internals::{Board, CELLS, Evaluator, Outlook, RATING_SCALE, RatedMove, Situation, Tuning},
};
use wuzi_rules::{Point, Position, Rule};

use crate::{
    shard::{self, Game, PackedScore, SIZE, Turn},
    weights::WeightSource,
};

/// Games still open after this many turns teach little that is new.
const MAX_TURNS: usize = 100;
/// A game ends once its win is this near.
const PLIES_TO_SPARE: u32 = 7;
/// How often a plausible move is played instead of the best. The search meets many such positions.
const DETOUR_CHANCE: f64 = 0.07;
/// Above one, detours take less likely moves than the policy would.
const DETOUR_TEMPERATURE: f32 = 1.6;
const OPENING_MARGIN: i32 = 180;

/// Play games and store them in shards. Shards that exist already are kept, so a stopped run resumes.
#[derive(clap::Args)]
pub struct SelfPlay {
    /// The folder for the shards.
    #[arg(long)]
    out: PathBuf,
    /// Decides every game and names the shards. Give each run its own.
    #[arg(long)]
    seed: u32,
    #[arg(long, default_value_t = 1)]
    shards: u32,
    /// Games in a shard. The rules take turns.
    #[arg(long, default_value_t = 1500)]
    games: usize,
    /// Nodes for each move.
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// `built-in`, `untrained`, or a folder of weight files.
    #[arg(long, default_value = "built-in")]
    weights: WeightSource,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

impl SelfPlay {
    pub fn run(&self) -> Result<()> {
        let next = AtomicU32::new(0);
        let work = || std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < self.shards);
        std::thread::scope(|scope| {
            let threads: Vec<_> = (0..self.threads.max(1))
                .map(|_| scope.spawn(|| work().try_for_each(|index| self.fill(index))))
                .collect();
            threads.into_iter().try_for_each(|thread| thread.join().expect("self-play does not panic"))
        })
    }

    fn fill(&self, index: u32) -> Result<()> {
        let path = self.out.join(format!("{:04}-{index:03}.{}", self.seed, shard::EXTENSION));
        if path.exists() {
            return Ok(());
        }
        let started = Instant::now();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(u64::from(self.seed) << 32 | u64::from(index));
        let mut games = Vec::new();
        for (turn, &rule) in Rule::ALL.iter().enumerate() {
            let model = self.weights.load(rule)?;
            let mut engine = Engine::new(Options::default().with_table_bytes(1 << 20));
            engine.experiment(Some(model.clone()), Tuning::default());
            let mut player = Player { engine, evaluator: Evaluator::new(model, Instructions::detect()), rule };
            games.extend((turn..self.games).step_by(Rule::ALL.len()).map(|_| player.play(self.nodes, &mut rng)));
        }
        let turns: usize = games.iter().map(|game| game.turns.len()).sum();
        eprintln!("{}: {turns} turns in {:.0?}", path.display(), started.elapsed());
        shard::write(&path, &games)
    }
}

struct Player {
    engine: Engine,
    evaluator: Evaluator,
    rule: Rule,
}

impl Player {
    fn play(&mut self, nodes: u64, rng: &mut impl Rng) -> Game {
        let balance = Balance::new(nodes / 2, OPENING_MARGIN);
        let opening = balanced_opening(&mut self.engine, self.rule, SIZE, balance, rng);
        let position = Position::from_moves(self.rule, SIZE, &opening).expect("openings are legal");
        let mut board = Board::new(&position, &opening);
        let mut request = Request::new(position, Limits::nodes(nodes));
        request.history.clone_from(&opening);
        let mut turns = Vec::new();
        while turns.len() < MAX_TURNS {
            let (turn, is_last) = match board.situation() {
                Situation::Block(cell) => {
                    let block = board.point(cell);
                    (Turn { best: block, played: block, score: PackedScore::default() }, false)
                }
                situation => {
                    let analysis = self.engine.search(&request);
                    let Some((best, score)) = analysis.best_move().zip(analysis.score()) else { break };
                    let played = match situation {
                        Situation::Open(outlook) if rng.random_bool(DETOUR_CHANCE) => {
                            self.plausible_move(&mut board, outlook, rng).unwrap_or(best)
                        }
                        _ => best,
                    };
                    let is_last = score.win_in().or(score.loss_in()).is_some_and(|plies| plies <= PLIES_TO_SPARE);
                    (Turn { best, played, score: PackedScore::new(score) }, is_last)
                }
            };
            turns.push(turn);
            if is_last {
                break;
            }
            board.play(board.cell(turn.played));
            request.position.play_unchecked(turn.played);
            request.history.push(turn.played);
        }
        Game { rule: self.rule, opening, turns }
    }

    /// A move drawn from the policy, by adding Gumbel noise to the ratings.
    fn plausible_move(&mut self, board: &mut Board, outlook: Outlook, rng: &mut impl Rng) -> Option<Point> {
        let defences = board.defences(outlook).map(|defences| defences.cells);
        let mut rated = [RatedMove::default(); CELLS];
        let count = self.evaluator.rate_moves(board, outlook, defences.as_ref(), &mut rated);
        let spread = DETOUR_TEMPERATURE * (1 << RATING_SCALE) as f32;
        let legal = rated[..count].iter().filter(|rated| !board.is_forbidden(rated.cell, board.to_move()));
        let drawn =
            legal.map(|rated| (f32::from(rated.rating) - spread * (-rng.random::<f32>().ln()).ln(), rated.cell));
        let (_, cell) = drawn.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(board.point(cell))
    }
}

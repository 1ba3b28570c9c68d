//! The engine against itself, to make games to learn from.

use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Instant,
};

use anyhow::{Result, ensure};
use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_arena::{Balance, balanced_opening, central_opening};
use wuzi_engine::{
    Engine, Instructions, Limits, Options, Request,
    internals::{Board, CellSet, Evaluator, Model, Situation, Tuning},
};
use wuzi_rules::{Position, Rule, Size};

use crate::{
    Threads,
    detour::plausible_move,
    shard::{self, Effort, Game, PackedScore, Turn},
    weights::WeightSource,
};

/// Games still open after this many turns teach little that is new, so they are finished quickly.
const QUICK_AFTER: usize = 80;
/// A game ends once its five is at most this many plies away.
const ADJUDICATION_PLIES: u32 = 7;
/// How often a plausible move is played instead of the best.
const EXPLORATION_RATE: f64 = 0.07;
const EXPLORATION_TEMPERATURE: f32 = 1.6;
const OPENING_MARGIN: i32 = 180;
/// How often a game begins in the middle of the board, as people's games do.
const CENTRAL_CHANCE: f64 = 0.3;
/// How often a freestyle game is played on Gomocup's large board.
const LARGE_CHANCE: f64 = 0.4;
const LARGE_SIDE: i32 = 20;
/// The points by which a runner-up may trail.
const RUNNER_UP_MARGIN: i32 = 15;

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
    /// The share of turns that get four times the nodes, and look for a second move as good.
    #[arg(long, default_value_t = 0.05, value_parser = share)]
    thorough: f64,
    /// `built-in`, `untrained`, or a folder of weight files.
    #[arg(long, default_value = "built-in")]
    weights: WeightSource,
    #[command(flatten)]
    threads: Threads,
}

fn share(text: &str) -> Result<f64> {
    let share = text.parse()?;
    ensure!((0.0..=1.0).contains(&share), "a share lies between 0 and 1");
    Ok(share)
}

impl SelfPlay {
    pub fn run(&self) -> Result<()> {
        let next = AtomicU32::new(0);
        let work = || std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&index| index < self.shards);
        std::thread::scope(|scope| {
            let threads: Vec<_> = (0..self.threads.count())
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
            engine.set_weights_and_tuning(vec![model.clone()], Tuning::default());
            let mut player = Player { engine, model, rule };
            for _ in (turn..self.games).step_by(Rule::ALL.len()) {
                let is_large = rule == Rule::Freestyle && rng.random_bool(LARGE_CHANCE);
                games.push(player.play(
                    self,
                    if is_large { Size::square(LARGE_SIDE)? } else { Size::STANDARD },
                    &mut rng,
                ));
            }
        }
        let turns: usize = games.iter().map(|game| game.turns.len()).sum();
        eprintln!("{}: {turns} turns in {:.0?}", path.display(), started.elapsed());
        shard::write(&path, &games)
    }
}

struct Player {
    engine: Engine,
    model: Arc<Model>,
    rule: Rule,
}

impl Player {
    fn play(&mut self, settings: &SelfPlay, size: Size, rng: &mut impl Rng) -> Game {
        let balance = Balance::new(settings.nodes / 2, OPENING_MARGIN);
        let opening = if rng.random_bool(CENTRAL_CHANCE) {
            central_opening(&mut self.engine, self.rule, size, balance, rng)
        } else {
            balanced_opening(&mut self.engine, self.rule, size, balance, rng)
        };
        let position = Position::from_moves(self.rule, size, &opening).expect("openings are legal");
        let mut board = Board::new(&position, &opening);
        // An evaluator serves one size of board.
        let mut evaluator = Evaluator::new(self.model.clone(), Instructions::detect());
        let mut request = Request::new(position, Limits::default());
        request.history.clone_from(&opening);
        let mut game = Game { rule: self.rule, size, opening, turns: Vec::new(), is_drawn: false };
        loop {
            let effort = match game.turns.len() {
                QUICK_AFTER.. => Effort::Quick,
                _ if rng.random_bool(settings.thorough) => Effort::Thorough,
                _ => Effort::Usual,
            };
            let situation = board.situation();
            let searched = match situation {
                Situation::Block(cell) => Some((Turn::plain(board.point(cell), PackedScore::default()), false)),
                _ if board.active_cells() == CellSet::default() => None,
                _ => self.search(&mut request, settings.nodes, effort),
            };
            let Some((mut turn, is_last)) = searched else { return Game { is_drawn: true, ..game } };
            if let Situation::Open(available_threats) = situation
                && effort != Effort::Quick
                && rng.random_bool(EXPLORATION_RATE)
            {
                let drawn = plausible_move(&mut evaluator, &mut board, available_threats, EXPLORATION_TEMPERATURE, rng);
                turn.played = drawn.map_or(turn.best, |cell| board.point(cell));
            }
            game.turns.push(turn);
            if is_last {
                return game;
            }
            board.play(board.cell(turn.played));
            request.position.play_unchecked(turn.played);
            request.history.push(turn.played);
        }
    }

    /// The turn, and whether it is near enough to a five to end the game. `None` if there is no legal move.
    fn search(&mut self, request: &mut Request, nodes: u64, effort: Effort) -> Option<(Turn, bool)> {
        (request.limits.nodes, request.variations) = match effort {
            Effort::Quick => (Some(nodes / 4), 1),
            Effort::Usual => (Some(nodes), 1),
            Effort::Thorough => (Some(nodes * 4), 2),
        };
        let variations = self.engine.search(request).variations;
        let (best, score) = variations.first().map(|best| (best.moves[0], best.score))?;
        let runner_up = variations.get(1).filter(|second| score.points() - second.score.points() <= RUNNER_UP_MARGIN);
        let runner_up = runner_up.map(|second| second.moves[0]);
        let is_last = score.win_in().or(score.loss_in()).is_some_and(|plies| plies <= ADJUDICATION_PLIES);
        Some((Turn { runner_up, effort, ..Turn::plain(best, PackedScore::new(score)) }, is_last))
    }
}

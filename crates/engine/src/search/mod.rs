//! Iterative-deepening alpha-beta, on one thread or several that share a table and divide the moves between them.

mod claims;
mod deepen;
mod expand;
mod fours;
mod history;
mod moves;
mod node;
mod picker;
mod request;
mod root;
mod table;
mod table_file;
mod time;
mod tuning;
mod worker;

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    thread,
    time::Instant,
};

pub use request::{Analysis, Clock, Limits, NodeCounter, Noise, Request, StopFlag, Variation};
pub(crate) use time::Budget;
pub use tuning::Tuning;

use self::{
    claims::Claims,
    table::Table,
    worker::{Scratch, Shared, Worker},
};
use crate::{
    Score,
    board::{Board, Cell},
    eval::{Evaluator, Instructions, model::Model},
};

/// One ply of depth. Moves cost, and are reduced by, fractions of it.
const PLY: i32 = 64;
pub(crate) const MAX_DEPTH: u32 = 100;
const MAX_PLY: usize = 160;

/// How much of the machine an engine may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The number of search threads, clamped to between one and [`Options::MAX_THREADS`].
    pub threads: usize,
    /// The size of the transposition table. Less is used if the system will not give that much.
    pub table_bytes: usize,
    /// The instruction set for the evaluation, by default the fastest available.
    pub instructions: Instructions,
}

impl Options {
    /// The most threads that one engine uses.
    pub const MAX_THREADS: usize = 64;

    /// Sets the number of search threads.
    pub fn with_threads(self, threads: usize) -> Options {
        Options { threads, ..self }
    }

    /// Sets the size of the transposition table.
    pub fn with_table_bytes(self, table_bytes: usize) -> Options {
        Options { table_bytes, ..self }
    }
}

impl Default for Options {
    fn default() -> Options {
        Options { threads: 1, table_bytes: 16 << 20, instructions: Instructions::detect() }
    }
}

/// The search, with what it remembers from move to move. On one thread and
/// without a time limit, the same calls always give the same answers.
pub struct Engine {
    options: Options,
    table: Table,
    scratches: Vec<Scratch>,
    /// Weights to use instead of the built-in ones.
    models: Vec<Arc<Model>>,
    tuning: Tuning,
}

impl Engine {
    /// Creates an engine with an empty transposition table. It can search under any rule and on any size of board.
    pub fn new(options: Options) -> Engine {
        let scratches = (0..options.threads.clamp(1, Options::MAX_THREADS)).map(|_| Scratch::default()).collect();
        Engine {
            options,
            table: Table::new(options.table_bytes),
            scratches,
            models: Vec::new(),
            tuning: Tuning::default(),
        }
    }

    /// The options that the engine was created with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
        for scratch in &mut self.scratches {
            scratch.history = Default::default();
            for frame in &mut scratch.frames {
                frame.killer = None;
            }
        }
    }

    /// The share of the transposition table that is in use, from 0 to 1. It is estimated from a sample.
    pub fn table_usage(&self) -> f32 {
        self.table.usage()
    }

    /// Replaces the built-in weights and search parameters. It is for the trainer, and no part of the stable interface.
    #[doc(hidden)]
    pub fn set_weights_and_tuning(&mut self, models: Vec<Arc<Model>>, tuning: Tuning) {
        (self.models, self.tuning) = (models, tuning);
    }

    /// The move that earlier searches found to make five within `plies`, in the position with this key.
    pub(crate) fn stored_win(&self, key: u64, plies: u32) -> Option<Cell> {
        let entry = self.table.probe(key, 0).filter(|entry| entry.bound.settles(entry.score, 0))?;
        entry.best.filter(|_| Score(entry.score).win_in().is_some_and(|needed| needed <= plies))
    }

    /// Searches until a limit is reached, the stop flag is raised, or the result is certain. It blocks the calling
    /// thread.
    pub fn search(&mut self, request: &Request) -> Analysis {
        self.search_reporting(request, |_| {})
    }

    /// As [`Engine::search`], calling `report` after each depth.
    pub fn search_reporting(&mut self, request: &Request, mut report: impl FnMut(&Analysis)) -> Analysis {
        let started = Instant::now();
        self.table.next_generation();
        let rule = request.position.rule();
        let model =
            self.models.iter().find(|model| model.rule == rule).cloned().unwrap_or_else(|| Model::built_in(rule));
        let budget = Budget::new(&request.limits);
        let claims = (self.scratches.len() > 1).then(Claims::default);
        let stones = request.position.board().stone_count();
        let plies_left = request.stone_limit.filter(|&limit| limit > stones).map_or(usize::MAX, |limit| limit - stones);
        let shared =
            Shared { request, table: &self.table, claims, started, budget, nodes: 0.into(), finished: false.into() };
        let (tuning, instructions) = (self.tuning, self.options.instructions);
        let run = |scratch: &mut Scratch, is_main: bool, report: &mut dyn FnMut(&Analysis)| {
            let mut worker = Worker {
                shared: &shared,
                tuning,
                board: Board::new(&request.position, &request.history),
                evaluator: Evaluator::new(model.clone(), instructions),
                frames: &mut scratch.frames,
                history: &mut scratch.history,
                nodes: 0,
                deepest_ply: 0,
                plies_left,
                stopped: false,
            };
            let analysis = worker.deepen(is_main, report);
            shared.nodes.fetch_add(worker.unreported_nodes(), Relaxed);
            analysis
        };
        let (main, helpers) = self.scratches.split_first_mut().expect("an engine has a thread");
        let best = thread::scope(|scope| {
            // If a thread cannot be started, the search runs without it.
            let helpers: Vec<_> = helpers
                .iter_mut()
                .filter_map(|scratch| {
                    thread::Builder::new().spawn_scoped(scope, || run(scratch, false, &mut |_| {})).ok()
                })
                .collect();
            let ours = run(main, true, &mut report);
            helpers.into_iter().filter_map(|helper| helper.join().ok()).fold(ours, better_result)
        });
        Analysis { nodes: shared.nodes.load(Relaxed), elapsed: started.elapsed(), ..best }
    }
}

/// Picks between two threads' results: the shorter forced win, or else the deeper search.
fn better_result(ours: Analysis, theirs: Analysis) -> Analysis {
    let quality = |analysis: &Analysis| (analysis.score().filter(|score| score.win_in().is_some()), analysis.depth);
    if quality(&theirs) > quality(&ours) { theirs } else { ours }
}

//! One search thread's private state.

use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Instant,
};

use super::{MAX_PLY, Request, Tuning, claims::Claims, history::History, moves::MoveList, table::Table, time::Budget};
use crate::{
    board::{Board, Cell},
    eval::Evaluator,
};

/// The nodes between checks of the clock and the stop flag, which take well under a millisecond.
const NODES_PER_CHECK: u64 = 128;

/// What all threads of one search share.
pub struct Shared<'a> {
    pub request: &'a Request,
    pub table: &'a Table,
    /// The positions that threads are searching; `None` if there is only one thread.
    pub claims: Option<Claims>,
    pub started: Instant,
    pub budget: Option<Budget>,
    pub nodes: AtomicU64,
    /// Raised when any thread reaches a limit or an answer.
    pub finished: AtomicBool,
}

/// What a thread remembers of one ply.
pub struct Frame {
    pub moves: MoveList,
    /// The best line from this ply on.
    pub line: [Cell; MAX_PLY],
    pub line_length: usize,
    /// The move that last caused a cutoff at this ply.
    pub killer: Option<Cell>,
    /// The evaluation, where the node had one.
    pub eval: Option<i32>,
}

/// The memory that a thread keeps from one search to the next.
pub struct Scratch {
    pub frames: Box<[Frame]>,
    pub history: History,
}

impl Default for Scratch {
    fn default() -> Scratch {
        let frame = |_| Frame {
            moves: MoveList::default(),
            line: [Cell(0); MAX_PLY],
            line_length: 0,
            killer: None,
            eval: None,
        };
        Scratch { frames: (0..MAX_PLY + 2).map(frame).collect(), history: History::default() }
    }
}

pub struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub tuning: Tuning,
    pub board: Box<Board>,
    pub evaluator: Evaluator,
    pub frames: &'a mut [Frame],
    pub history: &'a mut History,
    pub nodes: u64,
    pub deepest_ply: usize,
    /// The plies from the root until the game is drawn by its limit on stones.
    pub plies_left: usize,
    /// Once set, scores mean nothing and the search unwinds.
    pub stopped: bool,
}

impl Worker<'_> {
    #[inline]
    pub fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) {
            self.check_limits();
        }
    }

    #[cold]
    fn check_limits(&mut self) {
        let Shared { request, started, budget, nodes, finished, .. } = self.shared;
        let total = nodes.fetch_add(NODES_PER_CHECK, Relaxed) + NODES_PER_CHECK;
        if let Some(counter) = &request.node_counter {
            counter.add(NODES_PER_CHECK);
        }
        self.stopped = finished.load(Relaxed)
            || request.stop.is_raised()
            || request.limits.nodes.is_some_and(|limit| total >= limit)
            || budget.is_some_and(|budget| started.elapsed() >= budget.hard);
    }

    /// This thread's nodes since its last check, which the shared count lacks.
    pub fn unreported_nodes(&self) -> u64 {
        self.nodes % NODES_PER_CHECK
    }

    /// Makes the line at `ply` be `cell` and then the line of the next ply.
    #[inline]
    pub fn extend_line(&mut self, ply: usize, cell: Cell) {
        let [frame, next, ..] = &mut self.frames[ply..] else { return };
        let rest = next.line_length.min(MAX_PLY - 1);
        frame.line[0] = cell;
        frame.line[1..=rest].copy_from_slice(&next.line[..rest]);
        frame.line_length = rest + 1;
    }

    #[inline]
    pub fn end_line_with(&mut self, ply: usize, cell: Cell) {
        self.frames[ply].line[0] = cell;
        self.frames[ply].line_length = 1;
    }
}

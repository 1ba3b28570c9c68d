//! A search's input and its result.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use wuzi_rules::{Point, Position};

use crate::Score;

/// When a search ends. The first limit reached ends it; with none, it runs until it is stopped or its result is
/// certain.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// The most time for this search.
    pub move_time: Option<Duration>,
    /// The mover's clock, of which the engine decides how much to spend on this move.
    pub clock: Option<Clock>,
    /// The most nodes, counted over all threads. The search may overshoot by a few.
    pub nodes: Option<u64>,
    /// The last depth of iterative deepening.
    pub depth: Option<u32>,
}

impl Limits {
    /// A limit on time alone.
    pub fn move_time(time: Duration) -> Limits {
        Limits { move_time: Some(time), ..Limits::default() }
    }

    /// A limit on nodes alone, which gives repeatable results on one thread.
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    /// A limit on depth alone.
    pub fn depth(depth: u32) -> Limits {
        Limits { depth: Some(depth), ..Limits::default() }
    }
}

/// The mover's time for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The time left on the clock.
    pub remaining: Duration,
    /// The time that is added with each move.
    pub increment: Duration,
}

impl Clock {
    /// Creates a clock with `remaining` left, which gains `increment` with each move.
    pub fn new(remaining: Duration, increment: Duration) -> Clock {
        Clock { remaining, increment }
    }
}

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    /// Asks every search that shares this flag to stop. A raised flag cannot be lowered.
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether this flag or any clone of it has been raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Counts the nodes of a search while it runs, for another thread to show. Clones share one count.
#[derive(Clone, Debug, Default)]
pub struct NodeCounter(Arc<AtomicU64>);

impl NodeCounter {
    /// The nodes so far, of every search that shares this counter.
    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }

    pub(super) fn add(&self, nodes: u64) {
        self.0.fetch_add(nodes, Relaxed);
    }
}

/// A random bonus for each move at the root, so that games vary. It never outweighs a forced result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noise {
    seed: u64,
    points: u16,
}

impl Noise {
    /// Creates noise under which the chosen move may be up to `points` worse than the best.
    pub fn new(seed: u64, points: u16) -> Noise {
        Noise { seed, points: points.min(crate::score::MAX_EVAL as u16) }
    }

    pub(super) fn bias(self, key: u64) -> i32 {
        let random = (key ^ self.seed).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48;
        ((random * u64::from(self.points)) >> 16) as i32
    }
}

/// A position to search, and how to search it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The position, which is searched for its side to move.
    pub position: Position,
    /// When the search ends.
    pub limits: Limits,
    /// The moves that led here, if they are known. The last two help to order the search.
    pub history: Vec<Point>,
    /// How many of the best moves get a score and a line.
    pub variations: usize,
    /// Restricts the search to these moves at the root.
    pub only: Option<Vec<Point>>,
    /// Moves that are left out at the root, even if [`Request::only`] names them. They may still come later in a line.
    pub blocked: Vec<Point>,
    /// Randomises the choice among moves of similar score.
    pub noise: Option<Noise>,
    /// Points that are added to the scores of these moves at the root, to give a player a taste of its own. Like the
    /// noise, they never outweigh a forced result.
    pub bonuses: Vec<(Point, i16)>,
    /// Raising it ends the search, which still returns its best move so far.
    pub stop: StopFlag,
    /// The game is drawn once this many stones are on the board, as Gomocup's Renju games are at 200. A limit that the
    /// position has already reached is ignored.
    pub stone_limit: Option<usize>,
    /// Is kept up to date during the search.
    pub node_counter: Option<NodeCounter>,
    /// Whether an only move is searched up to the limits, as an analysis wants. Otherwise it gets a brief look.
    pub deepens_only_move: bool,
    /// Whether the search may call the solver. It is false when the solver is the caller.
    pub(crate) asks_solver: bool,
}

impl Request {
    /// A request for the single best move, without history or noise.
    pub fn new(position: Position, limits: Limits) -> Request {
        let stop = StopFlag::default();
        Request {
            position,
            limits,
            history: Vec::new(),
            variations: 1,
            only: None,
            blocked: Vec::new(),
            noise: None,
            bonuses: Vec::new(),
            stop,
            stone_limit: None,
            node_counter: None,
            deepens_only_move: false,
            asks_solver: true,
        }
    }

    /// Iterates over the legal moves that [`Request::only`] and [`Request::blocked`] leave, row by row from `a1`.
    pub fn allowed_moves(&self) -> impl Iterator<Item = Point> + '_ {
        let is_named = |point: &Point| self.only.as_ref().is_none_or(|only| only.contains(point));
        self.position.legal_moves().filter(move |point| is_named(point) && !self.blocked.contains(point))
    }
}

/// A move, the play expected after it, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    /// The score of the first move, for the side that plays it.
    pub score: Score,
    /// The move and the expected line after it. It is never empty, and may end before the five of a forced win.
    pub moves: Vec<Point>,
}

/// The result of a search, or its progress after one depth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The best moves, best first. The list is empty only when the request allows no legal move.
    pub variations: Vec<Variation>,
    /// The last depth that was searched in full.
    pub depth: u32,
    /// The length of the longest line that was searched, also called the selective depth.
    pub deepest_ply: u32,
    /// The nodes that all threads have searched.
    pub nodes: u64,
    /// The time since the search began.
    pub elapsed: Duration,
}

impl Analysis {
    /// The first move of the best variation; `None` if there is no legal move.
    pub fn best_move(&self) -> Option<Point> {
        self.variations.first().map(|variation| variation.moves[0])
    }

    /// The best variation's score for the side to move; `None` if there is no legal move.
    pub fn score(&self) -> Option<Score> {
        self.variations.first().map(|variation| variation.score)
    }

    /// The mean speed of the search, over all threads.
    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}

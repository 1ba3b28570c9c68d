//! What a search is asked, and what it answers.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use wuzi_rules::{Point, Position};

use crate::Score;

/// When to stop. The first limit reached ends the search; with none it runs until it is stopped or sure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    pub move_time: Option<Duration>,
    /// The engine decides how much of it this move deserves.
    pub clock: Option<Clock>,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
}

impl Limits {
    pub fn move_time(time: Duration) -> Limits {
        Limits { move_time: Some(time), ..Limits::default() }
    }

    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    pub fn depth(depth: u32) -> Limits {
        Limits { depth: Some(depth), ..Limits::default() }
    }
}

/// The mover's time for the rest of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    pub remaining: Duration,
    /// Gained with each move.
    pub increment: Duration,
}

impl Clock {
    pub fn new(remaining: Duration, increment: Duration) -> Clock {
        Clock { remaining, increment }
    }
}

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct StopFlag(Arc<AtomicBool>);

impl StopFlag {
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// A random liking for each move, so that games vary. It never outweighs a forced result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Noise {
    seed: u64,
    points: u16,
}

impl Noise {
    /// The move chosen may be up to `points` worse than the best.
    pub fn new(seed: u64, points: u16) -> Noise {
        Noise { seed, points: points.min(crate::score::MAX_EVAL as u16) }
    }

    pub(super) fn bias(self, key: u64) -> i32 {
        let random = (key ^ self.seed).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 48;
        ((random * u64::from(self.points)) >> 16) as i32
    }
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    pub position: Position,
    pub limits: Limits,
    /// The moves that led here, if they are known. The last two help to order the search.
    pub history: Vec<Point>,
    /// How many of the best moves get a score and a line.
    pub variations: usize,
    /// Chooses among these moves only.
    pub only: Option<Vec<Point>>,
    pub noise: Option<Noise>,
    pub stop: StopFlag,
    /// The game is drawn once this many stones are on the board, as Gomocup's Renju games are at 200. A limit that the
    /// position has already reached is ignored.
    pub stone_limit: Option<usize>,
    /// Off where the solver itself is asking.
    pub(crate) asks_solver: bool,
}

impl Request {
    pub fn new(position: Position, limits: Limits) -> Request {
        let stop = StopFlag::default();
        Request {
            position,
            limits,
            history: Vec::new(),
            variations: 1,
            only: None,
            noise: None,
            stop,
            stone_limit: None,
            asks_solver: true,
        }
    }
}

/// A move, the play expected after it, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation {
    pub score: Score,
    /// Never empty. It ends where the search ends, which may be before the five.
    pub moves: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Best first. Empty only when there is no legal move.
    pub variations: Vec<Variation>,
    /// The last depth that was searched in full.
    pub depth: u32,
    pub deepest_ply: u32,
    pub nodes: u64,
    pub elapsed: Duration,
}

impl Analysis {
    pub fn best_move(&self) -> Option<Point> {
        self.variations.first().map(|variation| variation.moves[0])
    }

    pub fn score(&self) -> Option<Score> {
        self.variations.first().map(|variation| variation.score)
    }

    pub fn nodes_per_second(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}

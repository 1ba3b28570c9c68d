use std::time::{Duration, Instant};

use crate::{Limits, StopFlag};

const NODES_PER_CHECK: u64 = 256;

/// Counts the solver's work against its limits.
pub struct WorkLimiter {
    limits: Limits,
    stop: StopFlag,
    started: Instant,
    pub nodes: u64,
    pub is_exhausted: bool,
    /// Whether a search has been given up for its size, as any larger one would be.
    pub is_out_of_memory: bool,
}

impl WorkLimiter {
    pub fn new(limits: Limits, stop: StopFlag) -> WorkLimiter {
        WorkLimiter { limits, stop, started: Instant::now(), nodes: 0, is_exhausted: false, is_out_of_memory: false }
    }

    /// Runs `work` with at most `nodes` more to spend.
    pub fn within<T>(&mut self, nodes: u64, work: impl FnOnce(&mut WorkLimiter) -> T) -> T {
        let (limit, end) = (self.limits.nodes, self.nodes.saturating_add(nodes));
        self.limits.nodes = Some(limit.map_or(end, |limit| limit.min(end)));
        let result = work(self);
        self.limits.nodes = limit;
        self.is_exhausted = self.has_reached_a_limit();
        result
    }

    /// The nodes and the time that remain.
    pub fn left(&self) -> Limits {
        Limits {
            nodes: self.limits.nodes.map(|limit| limit.saturating_sub(self.nodes)),
            move_time: self.limits.move_time.map(|limit| limit.saturating_sub(self.elapsed())),
            ..Limits::default()
        }
    }

    fn has_reached_a_limit(&self) -> bool {
        self.stop.is_raised()
            || self.limits.nodes.is_some_and(|limit| self.nodes >= limit)
            || self.limits.move_time.is_some_and(|limit| self.elapsed() >= limit)
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    #[inline]
    pub fn count(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) {
            self.is_exhausted |= self.has_reached_a_limit();
        }
    }
}

use std::time::{Duration, Instant};

use crate::{Limits, StopFlag};

const NODES_PER_CHECK: u64 = 256;

/// Counts the solver's work against its limits.
pub struct Meter {
    limits: Limits,
    stop: StopFlag,
    started: Instant,
    pub nodes: u64,
    pub is_spent: bool,
}

impl Meter {
    pub fn new(limits: Limits, stop: StopFlag) -> Meter {
        Meter { limits, stop, started: Instant::now(), nodes: 0, is_spent: false }
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    #[inline]
    pub fn count(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_CHECK) {
            self.is_spent |= self.stop.is_raised()
                || self.limits.nodes.is_some_and(|limit| self.nodes >= limit)
                || self.limits.move_time.is_some_and(|limit| self.elapsed() >= limit);
        }
    }
}

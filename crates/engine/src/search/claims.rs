//! Which positions the threads are searching just now. A thread puts off a move that another has begun, and takes the
//! next one instead, so the threads share a node's moves rather than repeat them (the ABDADA scheme).

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// There are far more slots than claims held by all threads at once, so that few claims overwrite another.
const SLOTS: usize = 1 << 12;

/// The keys of the positions being searched. A lost or stale claim only changes the order of moves, so relaxed atomics
/// suffice.
pub struct Claims(Box<[AtomicU64]>);

impl Default for Claims {
    fn default() -> Claims {
        Claims((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }
}

impl Claims {
    #[inline]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }

    #[inline]
    pub fn holds(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    #[inline]
    pub fn claim(&self, key: u64) {
        self.slot(key).store(key, Relaxed);
    }

    #[inline]
    pub fn release(&self, key: u64) {
        if self.holds(key) {
            self.slot(key).store(0, Relaxed);
        }
    }
}

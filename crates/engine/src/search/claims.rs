//! Which positions the threads are searching just now. A thread puts off a move that another has begun, and takes the
//! next one instead, so the threads share a node's moves rather than repeat them (the ABDADA scheme).

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Far more than the plies that all threads are in at once, so that few claims displace another.
const SLOTS: usize = 1 << 12;

/// A lost or stale claim only changes the order of moves, so no access needs to be ordered.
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

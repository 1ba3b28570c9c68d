//! Work that may wait for a disk or a dialog. It gets a thread of its own, so that it never holds up a search.

use std::sync::{Arc, Mutex, PoisonError};

use crate::pacing::Pacing;

/// Dropping it discards the result.
pub struct Errand<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> Errand<T> {
    pub fn spawn(pacing: &Pacing, work: impl FnOnce() -> T + Send + 'static) -> Errand<T> {
        let (slot, waker) = (Arc::new(Mutex::new(None)), pacing.waker.clone());
        let shared = slot.clone();
        std::thread::spawn(move || {
            let result = work();
            *shared.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
            waker.wake();
        });
        Errand(slot)
    }

    /// Empties `errand` once it is done, and gives its result.
    pub fn finish(errand: &mut Option<Errand<T>>) -> Option<T> {
        let result = errand.as_ref()?.0.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        *errand = None;
        Some(result)
    }
}

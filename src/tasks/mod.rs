//! Work that must not hold up a frame. Each task wakes the window when it is done.

mod search;

use std::sync::{Arc, Mutex, PoisonError};

pub use search::{AiTask, threads};

use crate::pacing::Pacing;

/// Work that may wait for a disk or a dialog. It runs on the `blocking` pool, so it never delays a search.
/// Dropping it discards the result.
pub struct BackgroundTask<T>(Arc<Mutex<Option<T>>>);

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn spawn(pacing: &Pacing, work: impl FnOnce() -> T + Send + 'static) -> BackgroundTask<T> {
        let (result, waker) = (Arc::new(Mutex::new(None)), pacing.waker.clone());
        let slot = result.clone();
        // The result is in place before the window wakes, so the frame that follows finds it.
        let task = blocking::unblock(move || {
            let done = work();
            *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(done);
            waker.wake();
        });
        task.detach();
        BackgroundTask(result)
    }

    /// Empties `task` once it is done, and returns its result.
    pub fn finish(task: &mut Option<BackgroundTask<T>>) -> Option<T> {
        let result = task.as_ref()?.0.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        *task = None;
        Some(result)
    }
}

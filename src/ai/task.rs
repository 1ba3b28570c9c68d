use std::sync::{Arc, OnceLock};

use bevy::tasks::{AsyncComputeTaskPool, Task};
use wuzi_engine::StopFlag;

use crate::pacing::Pacing;

/// A search on the async compute pool. Dropping it stops the search and discards the result.
pub struct AiTask<T> {
    stop: StopFlag,
    result: Arc<OnceLock<T>>,
    _task: Task<()>,
}

impl<T: Send + Sync + 'static> AiTask<T> {
    pub fn spawn(pacing: &Pacing, work: impl FnOnce(StopFlag) -> T + Send + 'static) -> AiTask<T> {
        let (stop, result) = (StopFlag::default(), Arc::new(OnceLock::new()));
        let (flag, slot, waker) = (stop.clone(), result.clone(), pacing.waker.clone());
        // The result is in place before the window wakes, so the frame that follows finds it.
        let task = AsyncComputeTaskPool::get().spawn(async move {
            slot.get_or_init(|| work(flag));
            waker.wake();
        });
        AiTask { stop, result, _task: task }
    }

    /// The result still comes, from what has been done so far.
    pub fn stop(&self) {
        self.stop.raise();
    }

    pub fn result(&self) -> Option<&T> {
        self.result.get()
    }
}

/// Dropping a Bevy task does not interrupt it.
impl<T> Drop for AiTask<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

//! Searches, which run at a low priority and stop when they are dropped.

use std::sync::{Arc, OnceLock};

use bevy::{
    app::{TaskPoolOptions, TaskPoolThreadAssignmentPolicy},
    tasks::{AsyncComputeTaskPool, Task},
};
use wuzi_engine::StopFlag;

use crate::pacing::Pacing;

/// The threads of the async compute pool. A move, a hint and an answer to a draw offer may all be wanted at once.
pub fn threads() -> TaskPoolThreadAssignmentPolicy {
    TaskPoolThreadAssignmentPolicy {
        min_threads: 3,
        max_threads: 3,
        on_thread_spawn: Some(Arc::new(lower_priority)),
        ..TaskPoolOptions::default().async_compute
    }
}

/// Lets a frame run at once even when searches hold every core. On other Unixes `nice` would slow the window too.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(10).ok();
}

/// A search on the async compute pool. Dropping it stops the search and discards the result.
pub struct AiTask<T> {
    stop: StopFlag,
    result: Arc<OnceLock<T>>,
    _task: Option<Task<()>>,
}

impl<T: Send + Sync + 'static> AiTask<T> {
    pub fn spawn(pacing: &Pacing, work: impl FnOnce(StopFlag) -> T + Send + 'static) -> AiTask<T> {
        AiTask::start(pacing, work, |run| Some(AsyncComputeTaskPool::get().spawn(async move { run() })))
    }

    /// As [`AiTask::spawn`], on a thread of its own. It is for a search without a limit, which would hold up the pool.
    pub fn spawn_unlimited(pacing: &Pacing, work: impl FnOnce(StopFlag) -> T + Send + 'static) -> AiTask<T> {
        AiTask::start(pacing, work, |run| {
            std::thread::spawn(move || {
                lower_priority();
                run();
            });
            None
        })
    }

    fn start(
        pacing: &Pacing,
        work: impl FnOnce(StopFlag) -> T + Send + 'static,
        spawn: impl FnOnce(Box<dyn FnOnce() + Send>) -> Option<Task<()>>,
    ) -> AiTask<T> {
        let (stop, result) = (StopFlag::default(), Arc::new(OnceLock::new()));
        let (flag, slot, waker) = (stop.clone(), result.clone(), pacing.waker.clone());
        // The result is in place before the window wakes, so the frame that follows finds it.
        let task = spawn(Box::new(move || {
            slot.get_or_init(|| work(flag));
            waker.wake();
        }));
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

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_searching_thread_has_a_low_priority_and_the_window_does_not() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let (before, start) = (niceness(), threads().on_thread_spawn.unwrap());
        let searching = std::thread::spawn(move || {
            start();
            niceness()
        });
        assert_eq!((searching.join().unwrap(), niceness()), ((before + 10).min(19), before));
    }
}

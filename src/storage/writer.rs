//! Writes files in order on a thread of its own, as flushing one to disk takes longer than a frame may.

use std::{
    io,
    path::PathBuf,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::Duration,
};

type Job = Box<dyn FnOnce() -> io::Result<()> + Send>;

#[derive(Default)]
struct State {
    pending: usize,
    done: Vec<(PathBuf, io::Result<()>)>,
}

/// The writes that are still to be done. Any thread but the window's may wait for them.
#[derive(Default)]
pub struct WriteQueue {
    state: Mutex<State>,
    shortened: Condvar,
}

impl WriteQueue {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn wait(&self) {
        drop(self.shortened.wait_while(self.state(), |state| state.pending > 0));
    }

    pub fn wait_at_most(&self, timeout: Duration) {
        drop(self.shortened.wait_timeout_while(self.state(), timeout, |state| state.pending > 0));
    }
}

pub(super) struct BackgroundWriter {
    jobs: mpsc::Sender<(PathBuf, Job)>,
    pub queue: Arc<WriteQueue>,
}

impl BackgroundWriter {
    pub fn start() -> BackgroundWriter {
        let ((jobs, received), queue) = (mpsc::channel::<(PathBuf, Job)>(), Arc::<WriteQueue>::default());
        let shared = queue.clone();
        thread::spawn(move || {
            for (path, write) in received {
                let written = write();
                let mut state = shared.state();
                state.pending -= 1;
                state.done.push((path, written));
                shared.shortened.notify_all();
            }
        });
        BackgroundWriter { jobs, queue }
    }

    /// `path` names the file in the job's result.
    pub fn write(&self, path: PathBuf, write: impl FnOnce() -> io::Result<()> + Send + 'static) {
        let mut state = self.queue.state();
        state.pending += usize::from(self.jobs.send((path, Box::new(write))).is_ok());
    }

    /// What has been done since the last call, and whether more is to come.
    pub fn results(&self) -> (Vec<(PathBuf, io::Result<()>)>, bool) {
        let mut state = self.queue.state();
        (std::mem::take(&mut state.done), state.pending > 0)
    }
}

impl Drop for BackgroundWriter {
    fn drop(&mut self) {
        self.queue.wait();
    }
}

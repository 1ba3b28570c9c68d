//! Writes files in order on a thread of its own. Flushing one to disk takes longer than a frame may.

use std::{
    io,
    path::PathBuf,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
};

type Job = (PathBuf, Box<dyn FnOnce() -> io::Result<()> + Send>);

#[derive(Default)]
struct Ledger {
    pending: usize,
    done: Vec<(PathBuf, io::Result<()>)>,
}

pub(super) struct Scribe {
    jobs: mpsc::Sender<Job>,
    shared: Arc<(Mutex<Ledger>, Condvar)>,
}

impl Scribe {
    pub fn start() -> Scribe {
        let ((jobs, queue), shared) = (mpsc::channel::<Job>(), Arc::<(Mutex<Ledger>, Condvar)>::default());
        let theirs = shared.clone();
        thread::spawn(move || {
            for (path, write) in queue {
                let written = write();
                let mut ledger = theirs.0.lock().unwrap_or_else(PoisonError::into_inner);
                ledger.pending -= 1;
                ledger.done.push((path, written));
                theirs.1.notify_all();
            }
        });
        Scribe { jobs, shared }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.shared.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn write(&self, path: PathBuf, write: impl FnOnce() -> io::Result<()> + Send + 'static) {
        let mut ledger = self.ledger();
        ledger.pending += usize::from(self.jobs.send((path, Box::new(write))).is_ok());
    }

    /// Returns when all is written.
    pub fn settle(&self) {
        drop(self.shared.1.wait_while(self.ledger(), |ledger| ledger.pending > 0));
    }

    /// What has been done since the last call, and whether more is to come.
    pub fn results(&self) -> (Vec<(PathBuf, io::Result<()>)>, bool) {
        let mut ledger = self.ledger();
        (std::mem::take(&mut ledger.done), ledger.pending > 0)
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.settle();
    }
}

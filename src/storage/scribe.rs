//! Writes files in order on a thread of its own. Flushing one to disk takes longer than a frame may.

use std::{
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::Duration,
};

type Job = Box<dyn FnOnce() -> io::Result<()> + Send>;

#[derive(Default)]
struct Ledger {
    pending: VecDeque<PathBuf>,
    done: Vec<(PathBuf, io::Result<()>)>,
}

impl Ledger {
    fn has(&self, path: &Path) -> bool {
        self.pending.iter().any(|pending| pending == path)
    }
}

/// What is still to be written. Any thread can wait for it.
#[derive(Default)]
pub struct Backlog {
    ledger: Mutex<Ledger>,
    shortened: Condvar,
}

impl Backlog {
    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn await_all(&self) {
        drop(self.shortened.wait_while(self.ledger(), |ledger| !ledger.pending.is_empty()));
    }

    pub fn await_all_within(&self, patience: Duration) {
        drop(self.shortened.wait_timeout_while(self.ledger(), patience, |ledger| !ledger.pending.is_empty()));
    }

    pub(super) fn await_file(&self, path: &Path) {
        drop(self.shortened.wait_while(self.ledger(), |ledger| ledger.has(path)));
    }

    pub(super) fn has(&self, path: &Path) -> bool {
        self.ledger().has(path)
    }
}

pub(super) struct Scribe {
    jobs: mpsc::Sender<Job>,
    pub backlog: Arc<Backlog>,
}

impl Scribe {
    pub fn start() -> Scribe {
        let ((jobs, queue), backlog) = (mpsc::channel::<Job>(), Arc::<Backlog>::default());
        let shared = backlog.clone();
        thread::spawn(move || {
            for write in queue {
                let written = write();
                let mut ledger = shared.ledger();
                let path = ledger.pending.pop_front().unwrap_or_default();
                ledger.done.push((path, written));
                shared.shortened.notify_all();
            }
        });
        Scribe { jobs, backlog }
    }

    pub fn write(&self, path: PathBuf, write: impl FnOnce() -> io::Result<()> + Send + 'static) {
        let mut ledger = self.backlog.ledger();
        ledger.pending.extend(self.jobs.send(Box::new(write)).ok().map(|()| path));
    }

    /// What has been done since the last call, and whether more is to come.
    pub fn results(&self) -> (Vec<(PathBuf, io::Result<()>)>, bool) {
        let mut ledger = self.backlog.ledger();
        (std::mem::take(&mut ledger.done), !ledger.pending.is_empty())
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.backlog.await_all();
    }
}

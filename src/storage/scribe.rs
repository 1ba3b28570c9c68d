//! Writes files in order on a thread of its own. Flushing one to disk takes longer than a frame may.

use std::{
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc},
    thread,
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

pub(super) struct Scribe {
    jobs: mpsc::Sender<Job>,
    shared: Arc<(Mutex<Ledger>, Condvar)>,
}

impl Scribe {
    pub fn start() -> Scribe {
        let ((jobs, queue), shared) = (mpsc::channel::<Job>(), Arc::<(Mutex<Ledger>, Condvar)>::default());
        let theirs = shared.clone();
        thread::spawn(move || {
            for write in queue {
                let written = write();
                let mut ledger = theirs.0.lock().unwrap_or_else(PoisonError::into_inner);
                let path = ledger.pending.pop_front().unwrap_or_default();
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
        ledger.pending.extend(self.jobs.send(Box::new(write)).ok().map(|()| path));
    }

    /// Returns when all is written.
    pub fn settle(&self) {
        drop(self.shared.1.wait_while(self.ledger(), |ledger| !ledger.pending.is_empty()));
    }

    pub fn await_file(&self, path: &Path) {
        drop(self.shared.1.wait_while(self.ledger(), |ledger| ledger.has(path)));
    }

    pub fn is_writing(&self, path: &Path) -> bool {
        self.ledger().has(path)
    }

    /// What has been done since the last call, and whether more is to come.
    pub fn results(&self) -> (Vec<(PathBuf, io::Result<()>)>, bool) {
        let mut ledger = self.ledger();
        (std::mem::take(&mut ledger.done), !ledger.pending.is_empty())
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.settle();
    }
}

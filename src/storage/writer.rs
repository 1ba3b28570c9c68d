//! Writes files in order on a thread of its own, as flushing one to disk takes longer than a frame may.

use std::{
    io,
    path::PathBuf,
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

type Write = Box<dyn FnMut() -> io::Result<()> + Send>;

pub(super) enum Job {
    /// Writes a whole file. If it fails it is tried again, until it succeeds or a later job has the same path.
    Write(PathBuf, Write),
    /// A change that would do harm if it came late, such as a rename.
    Once(PathBuf, Box<dyn FnOnce() -> io::Result<()> + Send>),
    /// Tries the failed writes again now.
    Retry,
}

/// A file whose latest contents are not on the disk.
#[derive(Clone, Debug, PartialEq)]
pub struct UnwrittenFile {
    pub path: PathBuf,
    /// The system's message.
    pub cause: String,
}

#[derive(Default)]
struct State {
    pending: usize,
    done: Vec<(PathBuf, io::Result<()>)>,
    unwritten: Vec<UnwrittenFile>,
}

/// The writes that are still to be done. Any thread but the window's may wait for them.
pub struct WriteQueue {
    jobs: mpsc::Sender<Job>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    shortened: Condvar,
}

impl Shared {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl WriteQueue {
    /// Starts the thread, which ends with the queue.
    pub(super) fn start(retry_interval: Duration) -> WriteQueue {
        let ((jobs, received), shared) = (mpsc::channel(), Arc::<Shared>::default());
        let mut writer = Writer { shared: shared.clone(), failed: Vec::new() };
        thread::spawn(move || {
            loop {
                match received.recv_timeout(if writer.failed.is_empty() { Duration::MAX } else { retry_interval }) {
                    Ok(job) => writer.run(job),
                    Err(RecvTimeoutError::Timeout) => writer.retry(),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        WriteQueue { jobs, shared }
    }

    pub(super) fn push(&self, job: Job) {
        let mut state = self.shared.state();
        state.pending += usize::from(self.jobs.send(job).is_ok());
    }

    /// What has been done since the last call, and whether more is to come.
    pub(super) fn results(&self) -> (Vec<(PathBuf, io::Result<()>)>, bool) {
        let mut state = self.shared.state();
        (std::mem::take(&mut state.done), state.pending > 0)
    }

    /// Waits until every queued write has been tried.
    pub fn wait(&self) {
        drop(self.shared.shortened.wait_while(self.shared.state(), |state| state.pending > 0));
    }

    /// Tries the failed writes once more, waits for all writes, and returns those that still fail.
    pub fn flush(&self) -> Vec<UnwrittenFile> {
        self.push(Job::Retry);
        self.wait();
        self.shared.state().unwritten.clone()
    }

    /// As [`WriteQueue::flush`], for a program that must end even if the disk never answers.
    pub fn flush_within(&self, timeout: Duration) {
        self.push(Job::Retry);
        drop(self.shared.shortened.wait_timeout_while(self.shared.state(), timeout, |state| state.pending > 0));
    }
}

struct Writer {
    shared: Arc<Shared>,
    /// In the order in which they were queued.
    failed: Vec<(UnwrittenFile, Write)>,
}

impl Writer {
    fn run(&mut self, job: Job) {
        if let Job::Write(path, _) | Job::Once(path, _) = &job {
            self.failed.retain(|(file, _)| file.path != *path);
        }
        let result = match job {
            Job::Write(path, write) => Some((path.clone(), self.attempt(path, write))),
            Job::Once(path, change) => Some((path, change())),
            Job::Retry => {
                self.retry();
                None
            }
        };
        let mut state = self.shared.state();
        state.done.extend(result);
        state.unwritten = self.failed.iter().map(|(file, _)| file.clone()).collect();
        state.pending -= 1;
        self.shared.shortened.notify_all();
    }

    fn attempt(&mut self, path: PathBuf, mut write: Write) -> io::Result<()> {
        write().inspect_err(|error| self.failed.push((UnwrittenFile { path, cause: error.to_string() }, write)))
    }

    /// A failure has been reported once already, so only a success is a result.
    fn retry(&mut self) {
        for (UnwrittenFile { path, .. }, write) in std::mem::take(&mut self.failed) {
            if self.attempt(path.clone(), write).is_ok() {
                self.shared.state().done.push((path, Ok(())));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fails this many times, and then sends `contents`.
    fn flaky(path: &str, mut failures: u32, contents: u32, disk: &mpsc::Sender<u32>) -> Job {
        let disk = disk.clone();
        let write = move || {
            let Some(left) = failures.checked_sub(1) else { return disk.send(contents).map_err(io::Error::other) };
            failures = left;
            Err(io::ErrorKind::StorageFull.into())
        };
        Job::Write(path.into(), Box::new(write))
    }

    #[test]
    fn a_failed_write_is_tried_again_unasked() {
        let (queue, (disk, written)) = (WriteQueue::start(Duration::from_millis(1)), mpsc::channel());
        queue.push(flaky("game", 3, 7, &disk));
        drop(disk);
        assert_eq!(written.recv(), Ok(7));
    }

    #[test]
    fn an_older_write_never_lands_on_a_newer_one() {
        let (queue, (disk, written)) = (WriteQueue::start(Duration::MAX), mpsc::channel());
        for (path, failures, contents) in [("game", 1, 1), ("rating", 1, 2), ("game", 0, 3), ("settings", 2, 4)] {
            queue.push(flaky(path, failures, contents, &disk));
        }
        let left: Vec<PathBuf> = queue.flush().into_iter().map(|file| file.path).collect();
        assert_eq!((written.try_iter().collect::<Vec<_>>(), left), (vec![3, 2], vec!["settings".into()]));
    }
}

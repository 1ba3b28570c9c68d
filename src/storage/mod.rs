//! Where the window keeps its files.

mod file;
mod notice;
mod shared;
mod writer;

use std::{
    collections::{HashSet, VecDeque},
    fs::{self, TryLockError},
    io,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wuzi_record::{Folders, GameStore, Loaded, load_or_set_aside, write_atomically, write_privately};

use self::writer::{Job, WriteQueue};
pub use self::{
    file::{File, merged},
    notice::{Cause, Notice, NoticeKind},
    shared::SharedFile,
    writer::UnwrittenFile,
};
use crate::{pacing::Pacing, schedule::Phase, tasks::BackgroundTask};

/// Writes that fail this close together have one cause.
const ONE_FAILURE: Duration = Duration::from_secs(10);

const RETRY_INTERVAL: Duration = Duration::from_secs(3);

#[derive(Resource)]
pub struct Storage {
    pub folders: Folders,
    writer: Arc<WriteQueue>,
    /// Which of the windows on these folders this is, from one.
    number: u32,
    _lock: Option<fs::File>,
    /// Files that could be neither read nor moved aside, and so are never written.
    untouchable: HashSet<File>,
    /// Folders where the last write failed. The player hears of it once, not after every move.
    failing: HashSet<PathBuf>,
    last_told: Option<Instant>,
    /// What the writer's thread has come across.
    late_notices: Arc<Mutex<Vec<Notice>>>,
    pub notices: VecDeque<Notice>,
}

impl Storage {
    pub fn new(folders: Folders) -> Storage {
        Storage {
            folders,
            writer: Arc::new(WriteQueue::start(RETRY_INTERVAL)),
            number: 1,
            _lock: None,
            untouchable: default(),
            failing: default(),
            last_told: None,
            late_notices: default(),
            notices: default(),
        }
    }

    /// Takes the first folder for games under way that no running window has.
    pub fn claim(folders: Folders) -> Storage {
        let mut storage = Storage::new(folders);
        loop {
            let folder = storage.current_folder();
            // A folder that cannot be written shows itself at the first save.
            let Ok(lock) = fs::create_dir_all(&folder).and_then(|()| fs::File::create(folder.join("lock"))) else {
                return storage;
            };
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => storage.number += 1,
                _ => {
                    storage._lock = Some(lock);
                    return storage;
                }
            }
        }
    }

    /// The folder for what is under way in this window.
    pub fn current_folder(&self) -> PathBuf {
        self.folder_of(self.number)
    }

    fn folder_of(&self, number: u32) -> PathBuf {
        self.folders.data.join(if number == 1 { "current".into() } else { format!("current-{number}") })
    }

    /// If this window has no such file, it takes one that a later window, no longer running, has left.
    pub fn adopt(&self, name: &str) {
        let own = self.current_folder().join(name);
        for folder in (self.number + 1..).map(|number| self.folder_of(number)).take_while(|folder| folder.exists()) {
            let lock = fs::File::create(folder.join("lock"));
            if !own.exists() && folder.join(name).exists() && lock.as_ref().is_ok_and(|lock| lock.try_lock().is_ok()) {
                fs::rename(folder.join(name), &own).ok();
            }
        }
    }

    pub fn write_queue(&self) -> Arc<WriteQueue> {
        self.writer.clone()
    }

    /// Runs `work` in the background, once all that has been saved is in its files.
    pub fn after_writes<T: Send + 'static>(
        &self,
        pacing: &Pacing,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> BackgroundTask<T> {
        let queue = self.write_queue();
        BackgroundTask::spawn(pacing, move || {
            queue.wait();
            work()
        })
    }

    pub fn games(&self) -> GameStore {
        GameStore::new(self.folders.games())
    }

    pub fn path(&self, file: File) -> PathBuf {
        match file {
            File::Settings => self.folders.settings.join("settings.toml"),
            File::Game(mode) => self.current_folder().join(format!("{}.json", mode.name())),
            File::Rating => self.folders.data.join("rating.json"),
            File::Progress => self.folders.data.join("progress.json"),
            File::Drills => self.folders.data.join("drills.json"),
            File::Series => self.current_folder().join("series.json"),
            File::Reconnect(number) => self.folders.lan().join(format!("player-{number}.json")),
        }
    }

    /// Reads a file at startup. One that does not parse, or that `check` refuses, is set aside.
    pub fn load<T: DeserializeOwned>(&mut self, file: File, check: impl FnOnce(&T) -> Result<(), String>) -> Option<T> {
        let path = self.path(file);
        let parse = |bytes: &[u8]| {
            file.read(bytes).and_then(|content| check(&content).map(|()| content).map_err(Cause::damaged))
        };
        let notice = match load_or_set_aside(&path, parse) {
            Ok(Loaded::Found(content)) => return Some(content),
            Ok(Loaded::Missing) => return None,
            Ok(Loaded::SetAside { kept_as, cause }) => Notice { kind: NoticeKind::SetAside, path: kept_as, cause },
            Err(error) => {
                self.untouchable.insert(file);
                Notice { kind: NoticeKind::Unreadable, path, cause: Cause::System(error) }
            }
        };
        self.report(notice);
        None
    }

    /// Writes a file in the background, as no frame may wait for a disk.
    pub fn save<T: Serialize + Send + 'static>(&self, file: File, content: T) {
        if !self.untouchable.contains(&file) {
            let path = self.path(file);
            let write = if file.holds_password() { write_privately } else { write_atomically };
            self.write(path.clone(), move || write(&path, file.write(&content)?.as_bytes()));
        }
    }

    /// Queues the writing of a whole file. If it fails the player is told, and it is tried again until it succeeds or
    /// something else is queued for this path.
    pub fn write(&self, path: PathBuf, write: impl FnMut() -> io::Result<()> + Send + 'static) {
        self.writer.push(Job::Write(path, Box::new(write)));
    }

    /// Queues a change that is not tried again, such as a rename.
    pub fn change_once(&self, path: PathBuf, change: impl FnOnce() -> io::Result<()> + Send + 'static) {
        self.writer.push(Job::Once(path, Box::new(change)));
    }

    /// Takes note of what has been written in the background, and returns whether more is to come.
    fn collect_results(&mut self) -> bool {
        let (results, is_writing) = self.writer.results();
        for (path, written) in results {
            self.note_writing(path, written);
        }
        let late = std::mem::take(&mut *self.late_notices.lock().unwrap_or_else(PoisonError::into_inner));
        self.notices.extend(late);
        is_writing
    }

    fn note_writing(&mut self, path: PathBuf, written: io::Result<()>) {
        let folder = path.parent().map(PathBuf::from).unwrap_or_default();
        // A full disk fails in every folder at once.
        let is_told = self.last_told.is_some_and(|told| told.elapsed() < ONE_FAILURE);
        match written {
            Ok(()) => _ = self.failing.remove(&folder),
            Err(cause) if self.failing.insert(folder) && !is_told => {
                self.last_told = Some(Instant::now());
                self.report(Notice { kind: NoticeKind::Unsaved, path, cause: Cause::System(cause) })
            }
            Err(_) => {}
        }
    }

    pub fn report(&mut self, notice: Notice) {
        warn!("{notice:?}");
        self.notices.push_back(notice);
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        for file in self.writer.flush() {
            warn!("{file:?}");
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch_writing.in_set(Phase::Present));
}

/// Frames go on until all is written, so that a failure is told at once.
fn watch_writing(mut storage: ResMut<Storage>, mut pacing: ResMut<Pacing>) {
    if storage.collect_results() {
        pacing.wake_in(Duration::from_millis(200));
    }
}

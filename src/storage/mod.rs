//! Where the window keeps its files.

mod file;
mod scribe;
mod trouble;

use std::{
    collections::{HashSet, VecDeque},
    fs::{self, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use wuzi_record::{Folders, GameStore, Loaded, load_or_set_aside, write_atomically};

use self::scribe::{Backlog, Scribe};
pub use self::{
    file::File,
    trouble::{Cause, Notice, Trouble},
};
use crate::{Phase, pacing::Pacing};

/// Writes that fail this close together have one cause.
const ONE_TROUBLE: Duration = Duration::from_secs(10);

#[derive(Resource)]
pub struct Storage {
    pub folders: Folders,
    scribe: Scribe,
    /// Which of the windows on these folders this is, from one.
    number: u32,
    _lock: Option<fs::File>,
    untouchable: HashSet<File>,
    /// Folders where the last write failed. The player hears of it once, not after every move.
    failing: HashSet<PathBuf>,
    last_told: Option<Instant>,
    pub notices: VecDeque<Notice>,
}

impl Storage {
    pub fn new(folders: Folders) -> Storage {
        Storage {
            folders,
            scribe: Scribe::start(),
            number: 1,
            _lock: None,
            untouchable: default(),
            failing: default(),
            last_told: None,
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
                _ => return Storage { _lock: Some(lock), ..storage },
            }
        }
    }

    /// For what is under way in this window.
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

    /// Returns when all that was saved is in its files.
    pub fn settle(&self) {
        self.scribe.backlog.await_all();
    }

    pub fn backlog(&self) -> Arc<Backlog> {
        self.scribe.backlog.clone()
    }

    pub fn games(&self) -> GameStore {
        self.settle();
        GameStore::new(self.folders.games())
    }

    pub fn path(&self, file: File) -> PathBuf {
        match file {
            File::Settings => self.folders.settings.join("settings.toml"),
            File::Game(mode) => self.current_folder().join(format!("{}.json", mode.name())),
            File::Rating => self.folders.data.join("rating.json"),
            File::Progress => self.folders.data.join("progress.json"),
            File::Series => self.current_folder().join("series.json"),
            File::Recall(number) => self.folders.lan().join(format!("player-{number}.json")),
        }
    }

    /// A file that does not parse, or that `check` refuses, is set aside.
    pub fn load<T: DeserializeOwned>(&mut self, file: File, check: impl FnOnce(&T) -> Result<(), String>) -> Option<T> {
        let path = self.path(file);
        self.scribe.backlog.await_file(&path);
        let parse = |bytes: &[u8]| {
            file.read(bytes).and_then(|content| check(&content).map(|()| content).map_err(Cause::damaged))
        };
        let notice = match load_or_set_aside(&path, parse) {
            Ok(Loaded::Found(content)) => return Some(content),
            Ok(Loaded::Missing) => return None,
            Ok(Loaded::SetAside { kept_as, cause }) => Notice { trouble: Trouble::SetAside, path: kept_as, cause },
            Err(error) => {
                self.untouchable.insert(file);
                Notice { trouble: Trouble::Unreadable, path, cause: Cause::System(error) }
            }
        };
        self.report(notice);
        None
    }

    /// A file as another window may have left it, unless this one's last save to it failed and would be lost.
    pub fn reload<T: DeserializeOwned>(&mut self, file: File) -> Option<T> {
        let path = self.path(file);
        self.scribe.backlog.await_file(&path);
        self.hear_scribe();
        let is_failing = path.parent().is_some_and(|folder| self.failing.contains(folder));
        if is_failing || self.untouchable.contains(&file) { None } else { self.load(file, |_| Ok(())) }
    }

    /// It is written in the background, as no frame may wait for a disk.
    pub fn save<T: Serialize>(&self, file: File, content: &T) {
        if !self.untouchable.contains(&file) {
            let (path, text) = (self.path(file), file.write(content));
            self.scribe.write(path.clone(), move || write_atomically(&path, text?.as_bytes()));
        }
    }

    /// Writes only the settings that have changed.
    pub fn save_changes<T: Serialize>(&mut self, old: &T, new: &T) {
        let (Ok(old), Ok(changed)) = (toml::Table::try_from(old), toml::Table::try_from(new)) else {
            return self.save(File::Settings, new);
        };
        let stored = self.reload(File::Settings).unwrap_or_default();
        self.save(File::Settings, &file::merged(&old, changed, stored));
    }

    pub fn save_game(&self, id: String, save: impl FnOnce(&GameStore, &str) -> io::Result<PathBuf> + Send + 'static) {
        let store = GameStore::new(self.folders.games());
        self.scribe.write(self.game_path(&id), move || save(&store, &id).map(drop));
    }

    pub fn game_path(&self, id: &str) -> PathBuf {
        GameStore::new(self.folders.games()).path_of(id)
    }

    /// Whether the file has yet to get what was last saved to it.
    pub fn is_writing(&self, path: &Path) -> bool {
        self.scribe.backlog.has(path)
    }

    /// Takes note of what has been written in the background, and says whether more is to come.
    fn hear_scribe(&mut self) -> bool {
        let (results, is_writing) = self.scribe.results();
        results.into_iter().for_each(|(path, written)| self.note_writing(path, written));
        is_writing
    }

    pub fn note_writing(&mut self, path: PathBuf, written: io::Result<()>) {
        let folder = path.parent().map(PathBuf::from).unwrap_or_default();
        // A full disk fails in every folder at once.
        let is_told = self.last_told.is_some_and(|told| told.elapsed() < ONE_TROUBLE);
        match written {
            Ok(()) => drop(self.failing.remove(&folder)),
            Err(cause) if self.failing.insert(folder) && !is_told => {
                self.last_told = Some(Instant::now());
                self.report(Notice { trouble: Trouble::Unsaved, path, cause: Cause::System(cause) })
            }
            Err(_) => {}
        }
    }

    pub fn report(&mut self, notice: Notice) {
        warn!("{notice:?}");
        self.notices.push_back(notice);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, watch_writing.in_set(Phase::Draw));
}

/// Frames go on until all is written, so that a failure is told at once.
fn watch_writing(mut storage: ResMut<Storage>, mut pacing: ResMut<Pacing>) {
    if storage.hear_scribe() {
        pacing.wake_in(Duration::from_millis(200));
    }
    if !storage.notices.is_empty() {
        pacing.stir();
    }
}

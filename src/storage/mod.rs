//! Where Wuzi keeps its files, and what it tells the player when that goes wrong.

mod scribe;

use std::{
    collections::{HashSet, VecDeque},
    fs::{self, TryLockError},
    io,
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use toml::Value::Array;
use wuzi_record::{Folders, GameStore, Loaded, decode_text, load_or_set_aside, write_atomically};

use self::scribe::Scribe;
use crate::{choices::Mode, pacing::Pacing};

/// Stored in every file. Raising it needs a migration from each earlier one.
pub const FORMAT_VERSION: u32 = 1;
/// Writes that fail this close together have one cause.
const ONE_TROUBLE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum File {
    /// TOML, for people to edit.
    Settings,
    /// JSON: the latest game of one mode.
    Game(Mode),
    /// JSON: the lobby in which the window with this number has a game running.
    Recall(u32),
    /// JSON: the rated games.
    Rating,
    /// JSON: the latest series of watched games.
    Series,
    /// JSON: puzzles and lessons.
    Progress,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    SetAside,
    /// It could be neither read nor moved, so it is left alone.
    Unreadable,
    Unsaved,
}

#[derive(Debug)]
pub enum Cause {
    OtherFormat(u32),
    /// In the words of whatever could not read it.
    Damaged(String),
    System(String),
}

impl Cause {
    /// A parser may quote any amount of the file.
    fn damaged(detail: String) -> Cause {
        Cause::Damaged(detail.chars().take(200).collect())
    }
}

#[derive(Debug)]
pub struct Notice {
    pub trouble: Trouble,
    pub path: PathBuf,
    pub cause: Cause,
}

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

#[derive(Serialize, Deserialize)]
struct Version {
    version: u32,
}

#[derive(Serialize)]
struct Versioned<'a, T> {
    version: u32,
    #[serde(flatten)]
    content: &'a T,
}

impl File {
    fn parse<T: DeserializeOwned>(self, text: &str) -> Result<T, String> {
        match self {
            File::Settings => toml::from_str(text).map_err(|error| {
                let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
                format!("line {}: {}", 1 + before.matches('\n').count(), error.message())
            }),
            _ => serde_json::from_str(text).map_err(|error| error.to_string()),
        }
    }

    fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, Cause> {
        let text = decode_text(bytes).ok_or_else(|| Cause::damaged("it is not UTF-8 text".into()))?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        match self.parse::<Version>(&text).map_err(Cause::damaged)?.version {
            FORMAT_VERSION => self.parse(&text).map_err(Cause::damaged),
            other => Err(Cause::OtherFormat(other)),
        }
    }

    fn write<T: Serialize>(self, content: &T) -> Result<String, String> {
        let versioned = Versioned { version: FORMAT_VERSION, content };
        match self {
            File::Settings => toml::to_string(&versioned).map_err(|error| error.to_string()),
            _ => serde_json::to_string(&versioned).map_err(|error| error.to_string()),
        }
    }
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

    /// Returns when all that was to be saved soon is in its files.
    pub fn settle(&self) {
        self.scribe.settle();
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
        let parse = |bytes: &[u8]| {
            file.read(bytes).and_then(|content| check(&content).map(|()| content).map_err(Cause::damaged))
        };
        let notice = match load_or_set_aside(&path, parse) {
            Ok(Loaded::Found(content)) => return Some(content),
            Ok(Loaded::Missing) => return None,
            Ok(Loaded::SetAside { kept_as, cause }) => Notice { trouble: Trouble::SetAside, path: kept_as, cause },
            Err(error) => {
                self.untouchable.insert(file);
                Notice { trouble: Trouble::Unreadable, path, cause: Cause::System(error.to_string()) }
            }
        };
        self.report(notice);
        None
    }

    pub fn save<T: Serialize>(&mut self, file: File, content: &T) {
        if self.untouchable.contains(&file) {
            return;
        }
        let path = self.path(file);
        let text = file.write(content);
        let written = text.and_then(|text| write_atomically(&path, text.as_bytes()).map_err(|error| error.to_string()));
        self.note_writing(path, written);
    }

    /// For what is saved while a game goes on, which must not hold up the frame.
    pub fn save_soon<T: Serialize>(&self, file: File, content: &T) {
        if !self.untouchable.contains(&file) {
            let (path, text) = (self.path(file), file.write(content).map_err(io::Error::other));
            self.scribe.write(path.clone(), move || write_atomically(&path, text?.as_bytes()));
        }
    }

    /// Writes only the settings that have changed, and so keeps what another window or an editor has done to the rest.
    pub fn save_changes<T: Serialize>(&mut self, old: &T, new: &T) {
        let (Ok(old), Ok(mut settings)) = (toml::Table::try_from(old), toml::Table::try_from(new)) else {
            return self.save(File::Settings, new);
        };
        let stored: toml::Table = self.load(File::Settings, |_| Ok(())).unwrap_or_default();
        for (key, value) in stored.into_iter().filter(|(key, _)| key != "version") {
            if old.get(&key) == settings.get(&key) {
                settings.insert(key, value);
            } else if let (Some(Array(old)), Some(Array(list)), Array(theirs)) =
                (old.get(&key), settings.get_mut(&key), value)
            {
                let added: Vec<_> =
                    theirs.into_iter().filter(|item| !old.contains(item) && !list.contains(item)).collect();
                list.extend(added.into_iter().filter(toml::Value::is_str));
            }
        }
        self.save(File::Settings, &settings);
    }

    /// Whether the file holds all that was last saved to it, so that reading it again loses nothing.
    pub fn is_sound(&self, file: File) -> bool {
        !self.untouchable.contains(&file)
            && self.path(file).parent().is_some_and(|folder| !self.failing.contains(folder))
    }

    pub fn save_game_soon(
        &self,
        id: String,
        save: impl FnOnce(&GameStore, &str) -> io::Result<PathBuf> + Send + 'static,
    ) {
        let store = GameStore::new(self.folders.games());
        self.scribe.write(store.path_of(&id), move || save(&store, &id).map(drop));
    }

    pub fn note_writing(&mut self, path: PathBuf, written: Result<(), String>) {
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

/// Tells of whatever could not be saved in the background.
pub fn hear_scribe(mut storage: ResMut<Storage>, mut pacing: ResMut<Pacing>) {
    let (results, is_writing) = storage.scribe.results();
    for (path, written) in results {
        if written.is_err() {
            pacing.stir();
        }
        storage.note_writing(path, written.map_err(|error| error.to_string()));
    }
    if is_writing {
        pacing.wake_in(Duration::from_millis(200));
    }
}

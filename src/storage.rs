//! Where Wuzi keeps its files, and what it tells the player when that goes wrong.

use std::{
    collections::{HashSet, VecDeque},
    path::PathBuf,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wuzi_record::{Folders, Loaded, decode_text, load_or_set_aside, write_atomically};

use crate::choices::Mode;

/// Stored in every file. Raising it needs a migration from each earlier one.
pub const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum File {
    /// TOML, for people to edit.
    Settings,
    /// JSON: the latest game of one mode.
    Game(Mode),
    /// JSON: the lobby in which the window with this number has a game running.
    Recall(u32),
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
    untouchable: HashSet<File>,
    /// Files whose last write failed. The player hears of it once, not after every move.
    failing: HashSet<File>,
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
            File::Game(_) | File::Recall(_) => serde_json::from_str(text).map_err(|error| error.to_string()),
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
            File::Game(_) | File::Recall(_) => serde_json::to_string(&versioned).map_err(|error| error.to_string()),
        }
    }
}

impl Storage {
    pub fn new(folders: Folders) -> Storage {
        Storage { folders, untouchable: default(), failing: default(), notices: default() }
    }

    pub fn path(&self, file: File) -> PathBuf {
        match file {
            File::Settings => self.folders.settings.join("settings.toml"),
            File::Game(mode) => self.folders.data.join("current").join(format!("{}.json", mode.name())),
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
        match file
            .write(content)
            .and_then(|text| write_atomically(&path, text.as_bytes()).map_err(|error| error.to_string()))
        {
            Ok(()) => drop(self.failing.remove(&file)),
            Err(cause) if self.failing.insert(file) => {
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

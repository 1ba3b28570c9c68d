//! The Classic AI's profiles, each a TOML file named after it.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};
use wuzi_arena::{Level, Program, classic::Profile};
use wuzi_record::{read_limited, write_atomically};
use wuzi_text::Text;

use crate::{notices::Alert, storage::Storage};

/// A program as the player picks it, by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Contender {
    Level(Level),
    /// The default profile's name is empty.
    Classic(String),
    Outside(PathBuf),
}

#[derive(Resource)]
pub struct Roster {
    folder: PathBuf,
    profiles: BTreeMap<String, Profile>,
}

impl Roster {
    pub const LONGEST_NAME: usize = 32;

    /// A file that cannot be read stays where it is, for the player to mend.
    pub(super) fn load(folder: PathBuf, text: &Text) -> (Roster, Vec<Alert>) {
        let files = fs::read_dir(&folder).into_iter().flatten().flatten().map(|file| file.path());
        let (mut profiles, mut alerts) = (BTreeMap::new(), Vec::new());
        for path in files.filter(|path| path.extension().is_some_and(|extension| extension == "toml")) {
            match Roster::read(&path, text) {
                Ok((name, profile)) => drop(profiles.insert(name, profile)),
                Err(alert) => alerts.push(alert),
            }
        }
        (Roster { folder, profiles }, alerts)
    }

    pub fn read(path: &Path, text: &Text) -> Result<(String, Profile), Alert> {
        let alert =
            |reason| Alert { title: text.get("editor-unread"), lines: vec![path.display().to_string(), reason] };
        let bytes = read_limited(path).map_err(|error| alert(text.problem(&error.into())))?;
        let profile = Profile::from_toml(&bytes).map_err(|error| alert(text.profile_error(&error)))?;
        Ok((path.file_stem().unwrap_or_default().to_string_lossy().into(), profile))
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.profiles.keys()
    }

    /// The default one, if there is none of that name.
    pub fn profile(&self, name: &str) -> Profile {
        self.profiles.get(name).cloned().unwrap_or_default()
    }

    pub fn program(&self, contender: &Contender) -> Program {
        match contender {
            Contender::Level(level) => Program::Level(*level),
            Contender::Classic(name) if self.profiles.contains_key(name) => {
                Program::Classic { name: name.clone(), profile: self.profile(name) }
            }
            Contender::Classic(_) => Program::classic(),
            Contender::Outside(path) => Program::Outside(path.clone()),
        }
    }

    pub fn contenders(&self, engines: &[PathBuf]) -> Vec<Contender> {
        let profiles = [String::new()].into_iter().chain(self.names().cloned()).map(Contender::Classic);
        Level::all()
            .map(Contender::Level)
            .chain(profiles)
            .chain(engines.iter().cloned().map(Contender::Outside))
            .collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.toml"))
    }

    /// As near to `wanted` as a file's name can be on any system, and not in use.
    fn free_name(&self, wanted: &str) -> String {
        let is_safe = |character: &char| character.is_alphanumeric() || " -_+(),".contains(*character);
        let safe: String = wanted.chars().filter(is_safe).take(Roster::LONGEST_NAME).collect();
        let is_device = ["con", "prn", "aux", "nul", "com", "lpt", ""]
            .contains(&safe.trim().to_lowercase().trim_end_matches(|last: char| last.is_ascii_digit()));
        let stem = if is_device { format!("Classic {}", safe.trim()) } else { safe };
        let is_free = |name: &String| {
            !self.path(name).exists() && !self.names().any(|used| used.to_lowercase() == name.to_lowercase())
        };
        let numbered = (2..).map(|number| format!("{} {number}", stem.trim()));
        [stem.trim().to_owned()].into_iter().chain(numbered).find(is_free).expect("some number is free")
    }

    /// The profile is used from now on even if its file cannot be written.
    pub fn save(&mut self, name: &str, profile: Profile, storage: &mut Storage) {
        let written = write_atomically(&self.path(name), profile.to_toml().as_bytes());
        storage.note_writing(self.path(name), written);
        self.profiles.insert(name.into(), profile);
    }

    /// Gives the name that it got.
    pub fn add(&mut self, wanted: &str, profile: Profile, storage: &mut Storage) -> String {
        let name = self.free_name(wanted);
        self.save(&name, profile, storage);
        name
    }

    fn move_file(&mut self, name: &str, to: &Path, storage: &mut Storage) -> Option<Profile> {
        let moved = fs::rename(self.path(name), to);
        let profile = moved.is_ok().then(|| self.profiles.remove(name)).flatten();
        storage.note_writing(to.into(), moved);
        profile
    }

    /// Gives the name that it has afterwards.
    pub fn rename(&mut self, name: &str, wanted: &str, storage: &mut Storage) -> String {
        let new = self.free_name(wanted);
        let moved = (wanted.trim() != name).then(|| self.move_file(name, &self.path(&new), storage)).flatten();
        let Some(profile) = moved else { return name.into() };
        self.profiles.insert(new.clone(), profile);
        new
    }

    /// Takes it off the list, and gives the name under which its file is kept.
    pub fn set_aside(&mut self, name: &str, storage: &mut Storage) -> Option<String> {
        let mut names = (1..).map(|number| format!("{name}.toml.deleted-{number}"));
        let kept_as = names.find(|file| !self.folder.join(file).exists())?;
        self.move_file(name, &self.folder.join(&kept_as), storage).map(|_| kept_as)
    }
}

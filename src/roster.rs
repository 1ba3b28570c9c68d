//! The Classic AI's profiles, each a TOML file named after it.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use wuzi_arena::{Character, Program, classic::Profile};
use wuzi_record::{read_limited, write_atomically};
use wuzi_text::Text;
use wuzi_ui::screens::classic::MAX_NAME_CHARS;
use wuzi_view::choices::Contender;

use crate::{
    notices::{Alert, Notices},
    settings::Localizer,
    storage::Storage,
};

#[derive(Resource)]
pub struct Roster {
    folder: PathBuf,
    profiles: BTreeMap<String, Profile>,
    /// The names of the files that could not be read, which no new profile may take.
    unreadable: Vec<String>,
}

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (roster, alerts) =
        Roster::load(world.resource::<Storage>().folders.settings.join("profiles"), world.resource::<Localizer>());
    world.resource_mut::<Notices>().alerts.extend(alerts);
    world.insert_resource(roster);
}

fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// Where a profile's file is kept when it is deleted or replaced.
fn kept_path(path: &Path) -> PathBuf {
    path.with_added_extension(format!("deleted-{}", jiff::Timestamp::now().as_millisecond()))
}

/// Another window may have taken the name since this one started.
fn make_room(path: &Path) -> io::Result<()> {
    if path.exists() { fs::rename(path, kept_path(path)) } else { Ok(()) }
}

impl Roster {
    /// A file that cannot be read stays where it is, for the player to mend.
    fn load(folder: PathBuf, text: &Text) -> (Roster, Vec<Alert>) {
        let files = fs::read_dir(&folder).into_iter().flatten().flatten().map(|file| file.path());
        let (mut profiles, mut unreadable, mut alerts) = (BTreeMap::new(), Vec::new(), Vec::new());
        for path in files.filter(|path| path.extension().is_some_and(|extension| extension == "toml")) {
            match Roster::read(&path, text) {
                Ok((name, profile)) => _ = profiles.insert(name, profile),
                Err(alert) => {
                    unreadable.push(name_of(&path));
                    alerts.push(alert);
                }
            }
        }
        (Roster { folder, profiles, unreadable }, alerts)
    }

    pub fn read(path: &Path, text: &Text) -> Result<(String, Profile), Alert> {
        let alert =
            |reason| Alert { title: text.get("editor-unread"), lines: vec![path.display().to_string(), reason] };
        let bytes = read_limited(path).map_err(|error| alert(text.problem(&error.into())))?;
        let profile = Profile::from_toml(&bytes).map_err(|error| alert(text.profile_error(&error)))?;
        Ok((name_of(path), profile))
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.profiles.keys()
    }

    /// Returns the default profile if there is none of that name.
    pub fn profile(&self, name: &str) -> Profile {
        self.profiles.get(name).cloned().unwrap_or_default()
    }

    pub fn program(&self, contender: &Contender) -> Program {
        match contender {
            &Contender::Character(character) => character.into(),
            Contender::Classic(name) if self.profiles.contains_key(name) => {
                Program::Classic { name: name.clone(), profile: self.profile(name) }
            }
            Contender::Classic(_) => Program::classic(),
            Contender::External(path) => Program::Outside(path.clone()),
        }
    }

    pub fn contenders(&self, engines: &[PathBuf]) -> Vec<Contender> {
        let profiles = [String::new()].into_iter().chain(self.names().cloned()).map(Contender::Classic);
        Character::ALL
            .into_iter()
            .map(Contender::Character)
            .chain(profiles)
            .chain(engines.iter().cloned().map(Contender::External))
            .collect()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.toml"))
    }

    /// An unused name that is as near to `wanted` as a file's name can be on any system.
    fn free_name(&self, wanted: &str) -> String {
        let is_safe = |character: &char| character.is_alphanumeric() || " -_+(),".contains(*character);
        let safe: String = wanted.chars().filter(is_safe).take(MAX_NAME_CHARS).collect();
        let is_device = ["con", "prn", "aux", "nul", "com", "lpt", ""]
            .contains(&safe.trim().to_lowercase().trim_end_matches(|last: char| last.is_ascii_digit()));
        let stem = if is_device { format!("Classic {}", safe.trim()) } else { safe };
        let is_free = |name: &String| {
            !self.names().chain(&self.unreadable).any(|used| used.to_lowercase() == name.to_lowercase())
        };
        let numbered = (2..).map(|number| format!("{} {number}", stem.trim()));
        [stem.trim().to_owned()].into_iter().chain(numbered).find(is_free).expect("some number is free")
    }

    /// The profile is used from now on even if its file cannot be written.
    pub fn save(&mut self, name: &str, profile: Profile, storage: &Storage) {
        let (path, toml) = (self.path(name), profile.to_toml());
        storage.write(path.clone(), move || write_atomically(&path, toml.as_bytes()));
        self.profiles.insert(name.into(), profile);
    }

    /// Returns the name that it got.
    pub fn add(&mut self, wanted: &str, profile: Profile, storage: &Storage) -> String {
        let name = self.free_name(wanted);
        let path = self.path(&name);
        storage.change_once(path.clone(), move || make_room(&path));
        self.save(&name, profile, storage);
        name
    }

    /// Returns the name that it has afterwards.
    pub fn rename(&mut self, name: &str, wanted: &str, storage: &Storage) -> String {
        let new = self.free_name(wanted);
        let Some(profile) = (wanted.trim() != name).then(|| self.profiles.remove(name)).flatten() else {
            return name.into();
        };
        let (from, to) = (self.path(name), self.path(&new));
        storage.change_once(from.clone(), move || make_room(&to).and_then(|()| fs::rename(from, to)));
        // The old file may lack a change that could not be written.
        self.save(&new, profile, storage);
        new
    }

    /// Takes it off the list, and returns the name under which its file is kept.
    pub fn set_aside(&mut self, name: &str, storage: &Storage) -> String {
        self.profiles.remove(name);
        let (from, to) = (self.path(name), kept_path(&self.path(name)));
        let kept_as = to.file_name().unwrap_or_default().to_string_lossy().into();
        storage.change_once(from.clone(), move || fs::rename(from, to));
        kept_as
    }
}

//! Which program sits in a seat, as something to choose, store and start.

use std::{
    io,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use wuzi_engine::{Engine, Options};

use crate::{
    BadLevel, Character, Computer, ExternalEngine, Level, Player,
    classic::{Classic, Profile, ProfileError},
};

/// Describes a computer player, so that it can be chosen, stored and started.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Program {
    /// Wuzi's engine at full strength, within the limits that it is given.
    Best,
    /// Wuzi's engine at one of its levels.
    Level(Level),
    /// The Classic AI.
    Classic {
        /// The profile's name, which is empty for the default profile.
        name: String,
        /// The profile itself, so that a saved game outlives the profile's file.
        profile: Profile,
    },
    /// The Gomocup engine at this path.
    Outside(PathBuf),
    /// A character that is no level. [`Program::from`] gives the right variant for any character.
    Character(Character),
}

impl From<Character> for Program {
    fn from(character: Character) -> Program {
        character.level().map_or(Program::Character(character), Program::Level)
    }
}

/// Options for starting a [`Program`]. Each kind of program ignores those that do not apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerOptions {
    /// The number of search threads, for full strength and external engines.
    pub threads: usize,
    /// Whether full strength and the levels resign lost games.
    pub may_resign: bool,
}

impl Default for PlayerOptions {
    fn default() -> PlayerOptions {
        PlayerOptions { threads: 1, may_resign: false }
    }
}

impl PlayerOptions {
    /// Sets the number of search threads.
    pub fn with_threads(self, threads: usize) -> PlayerOptions {
        PlayerOptions { threads, ..self }
    }

    /// Sets whether the player resigns lost games.
    pub fn resigning(self, may_resign: bool) -> PlayerOptions {
        PlayerOptions { may_resign, ..self }
    }
}

/// Why a command-line argument does not describe a [`Program`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BadProgram {
    /// The number after `level:` is not a level.
    #[error(transparent)]
    Level(#[from] BadLevel),
    /// The profile's file could not be read.
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable {
        /// The file that was named.
        path: PathBuf,
        /// The error from reading it.
        cause: io::Error,
    },
    /// The file is not a valid profile.
    #[error("cannot read {}: {cause}", path.display())]
    Profile {
        /// The file that was named.
        path: PathBuf,
        /// What is wrong with its contents.
        cause: ProfileError,
    },
}

impl Program {
    /// The Classic AI with its default profile.
    pub fn classic() -> Program {
        Program::Classic { name: String::new(), profile: Profile::default() }
    }

    /// The Classic AI with the profile in a file, named after it.
    fn classic_from_file(path: &Path) -> Result<Program, BadProgram> {
        let bytes = wuzi_record::read_limited(path);
        let bytes = bytes.map_err(|cause| BadProgram::Unreadable { path: path.into(), cause })?;
        let profile = Profile::from_toml(&bytes).map_err(|cause| BadProgram::Profile { path: path.into(), cause })?;
        Ok(Program::Classic { name: path.file_stem().unwrap_or_default().to_string_lossy().into(), profile })
    }

    /// The character that this program is, if it is one.
    pub fn character(&self) -> Option<Character> {
        match *self {
            Program::Level(level) => Some(level.into()),
            Program::Character(character) => Some(character),
            _ => None,
        }
    }

    /// Parses `best`, `level:N`, an animal from `rabbit` to `dragon`, `classic`, or `classic:FILE`, whose file is read
    /// at once. Anything else is taken for an engine's path.
    pub fn from_argument(text: &str) -> Result<Program, BadProgram> {
        match text.split_once(':') {
            Some(("level", number)) => Ok(Program::Level(number.parse::<u8>().map_err(|_| BadLevel)?.try_into()?)),
            Some(("classic", path)) => Program::classic_from_file(Path::new(path)),
            None if text == "best" => Ok(Program::Best),
            None if text == "classic" => Ok(Program::classic()),
            _ => {
                let animal = Character::named(text).filter(|&named| named != Character::Wuzi);
                Ok(animal.map_or_else(|| Program::Outside(text.into()), Program::from))
            }
        }
    }

    /// The player's name in English, for records and logs.
    pub fn name(&self) -> String {
        match self {
            Program::Best => "Wuzi".into(),
            Program::Level(level) => format!("Wuzi level {level}"),
            Program::Character(character) => format!("Wuzi {}", character.name()),
            Program::Classic { name, .. } if name.is_empty() => "Classic".into(),
            Program::Classic { name, .. } => format!("Classic ({name})"),
            Program::Outside(path) => path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into(),
        }
    }

    /// Starts the player with the default options. It fails only for an external engine that cannot be run at all.
    pub fn start(&self) -> io::Result<Box<dyn Player>> {
        self.start_with(PlayerOptions::default())
    }

    /// As [`Program::start`], with these options.
    pub fn start_with(&self, PlayerOptions { threads, may_resign }: PlayerOptions) -> io::Result<Box<dyn Player>> {
        Ok(match self {
            Program::Best => {
                let computer = Computer::best(Engine::new(Options::default().with_threads(threads)));
                Box::new(computer.growing_its_table().resigning(may_resign))
            }
            Program::Level(level) => Box::new(Computer::at_level(*level).resigning(may_resign)),
            Program::Character(character) => Box::new(Computer::playing(*character).resigning(may_resign)),
            Program::Classic { profile, .. } => Box::new(Classic::new(profile.clone())),
            Program::Outside(path) => Box::new(ExternalEngine::start(path.clone(), threads)?),
        })
    }
}

//! The PLAYER arguments.

use std::{path::PathBuf, str::FromStr};

use anyhow::{Context, Result};
use wuzi_arena::{BadLevel, Computer, Level, Outside, Player};
use wuzi_engine::{Engine, Options};

#[derive(Clone)]
pub enum PlayerSpec {
    Best,
    Level(Level),
    Outside(PathBuf),
}

impl FromStr for PlayerSpec {
    type Err = BadLevel;

    fn from_str(text: &str) -> Result<PlayerSpec, BadLevel> {
        Ok(match text.strip_prefix("level:") {
            Some(number) => PlayerSpec::Level(number.parse().unwrap_or(0u8).try_into()?),
            None if text == "best" => PlayerSpec::Best,
            None => PlayerSpec::Outside(text.into()),
        })
    }
}

impl PlayerSpec {
    pub fn name(&self) -> String {
        match self {
            PlayerSpec::Best => "Wuzi".into(),
            PlayerSpec::Level(level) => format!("Wuzi level {level}"),
            PlayerSpec::Outside(path) => path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into(),
        }
    }

    pub fn start(&self, threads: usize) -> Result<Box<dyn Player>> {
        Ok(match self {
            PlayerSpec::Best => Box::new(Computer::best(Engine::new(Options::default().with_threads(threads)))),
            PlayerSpec::Level(level) => Box::new(Computer::at_level(*level)),
            PlayerSpec::Outside(path) => Box::new(Outside::start(path.clone(), threads).with_context(|| {
                format!("cannot run {} (a player is best, level:N or an engine's path)", path.display())
            })?),
        })
    }
}

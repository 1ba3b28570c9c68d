//! The window's own files, and how each is written as text.

use std::io;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use toml::Value::Array;
use wuzi_record::decode_text;
use wuzi_view::choices::Mode;

use super::Cause;

/// Stored in every file. Raising it needs a migration from each earlier one.
pub(super) const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum File {
    /// TOML, for people to edit.
    Settings,
    /// JSON: the latest game of one mode.
    Game(Mode),
    /// JSON: the lobby in which the window with this number has a game running.
    Reconnect(u32),
    /// JSON: the rated games.
    Rating,
    /// JSON: the latest series of watched games.
    Series,
    /// JSON: puzzles and lessons.
    Progress,
    /// JSON: when each position of the player's drills comes back.
    Drills,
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
    pub(super) fn holds_password(self) -> bool {
        matches!(self, File::Reconnect(_))
    }

    fn parse<T: DeserializeOwned>(self, text: &str) -> Result<T, String> {
        match self {
            File::Settings => toml::from_str(text).map_err(|error| {
                let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
                format!("line {}: {}", 1 + before.matches('\n').count(), error.message())
            }),
            _ => serde_json::from_str(text).map_err(|error| error.to_string()),
        }
    }

    pub(super) fn read<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, Cause> {
        let text = decode_text(bytes).ok_or_else(|| Cause::damaged("it is not UTF-8 text".into()))?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        match self.parse::<Version>(&text).map_err(Cause::damaged)?.version {
            FORMAT_VERSION => self.parse(&text).map_err(Cause::damaged),
            other => Err(Cause::OtherFormat(other)),
        }
    }

    pub(super) fn write<T: Serialize>(self, content: &T) -> io::Result<String> {
        let versioned = Versioned { version: FORMAT_VERSION, content };
        match self {
            File::Settings => toml::to_string(&versioned).map_err(io::Error::other),
            _ => serde_json::to_string(&versioned).map_err(io::Error::other),
        }
    }
}

/// Applies the changes from `old` to `new` to the `stored` settings, keeping what another window or an editor has done.
pub fn merged(old: &toml::Table, mut new: toml::Table, stored: toml::Table) -> toml::Table {
    for (key, value) in stored.into_iter().filter(|(key, _)| key != "version") {
        if old.get(&key) == new.get(&key) {
            new.insert(key, value);
        } else if let (Some(Array(old)), Some(Array(list)), Array(theirs)) = (old.get(&key), new.get_mut(&key), value) {
            let added: Vec<_> = theirs.into_iter().filter(|item| !old.contains(item) && !list.contains(item)).collect();
            list.extend(added.into_iter().filter(toml::Value::is_str));
        }
    }
    new
}

//! Listing the folder. An index spares reading files that have not changed; it is only a cache, and may be lost.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, SystemTime},
};

use serde::{Deserialize, Serialize};

use super::{GameStore, is_plain_id};
use crate::{Cause, Format, Problem, ReadOptions, Summary, read_path, write_atomically};

/// The number changes with the entries' shape or meaning.
const INDEX: &str = ".index-2.json";
/// A file this fresh could change again without its time changing.
const SETTLING: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    /// The newest first.
    pub games: Vec<SavedGame>,
    /// They stay where they are.
    pub unreadable: Vec<UnreadableFile>,
}

/// A file, by its first game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    pub path: PathBuf,
    pub summary: Summary,
    /// More than one where the user has put a collection in the folder.
    pub games_in_file: usize,
    /// Opening the file tells which.
    pub has_warnings: bool,
    pub modified: SystemTime,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnreadableFile {
    pub path: PathBuf,
    pub problem: Problem,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    length: u64,
    modified: SystemTime,
    summary: Summary,
    games_in_file: usize,
    has_warnings: bool,
}

impl SavedGame {
    /// The id under which [`GameStore::save`] replaces this file; `None` if it has none, or holds other games too.
    pub fn id(&self) -> Option<&str> {
        let id = self.path.file_name()?.to_str()?.strip_suffix(".sgf")?;
        (is_plain_id(id) && self.games_in_file == 1).then_some(id)
    }
}

impl GameStore {
    /// Every record file in the folder, as it is now.
    pub fn list(&self) -> io::Result<Listing> {
        let files = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Listing::default()),
            files => files?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<PathBuf>>>()?,
        };
        let index = fs::read(self.folder.join(INDEX)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let mut index: HashMap<String, Entry> = index.unwrap_or_default();

        let (mut listing, mut entries, mut unread) = (Listing::default(), Vec::new(), Vec::new());
        let (indexed, settled) = (index.len(), SystemTime::now() - SETTLING);
        for path in files.into_iter().filter(|path| is_record(path)) {
            match fs::metadata(&path).and_then(|file| Ok((file.is_file(), file.len(), file.modified()?))) {
                Ok((false, ..)) => {}
                Ok((true, length, modified)) => match name(&path).and_then(|name| index.remove(name)) {
                    Some(entry) if (entry.length, entry.modified) == (length, modified) => entries.push((path, entry)),
                    _ => unread.push((path, length, modified)),
                },
                Err(error) => listing.unreadable.push(UnreadableFile { path, problem: error.into() }),
            }
        }
        let unchanged = entries.len();
        for (entry, (path, ..)) in read_entries(&unread).into_iter().zip(unread) {
            match entry {
                Ok(entry) => entries.push((path, entry)),
                Err(problem) => listing.unreadable.push(UnreadableFile { path, problem }),
            }
        }

        let lasting = entries.iter().filter(|(_, entry)| (SystemTime::UNIX_EPOCH..settled).contains(&entry.modified));
        let lasting: HashMap<&str, &Entry> = lasting.filter_map(|(path, entry)| Some((name(path)?, entry))).collect();
        if (lasting.len(), unchanged) != (indexed, indexed)
            && let Ok(bytes) = serde_json::to_vec(&lasting)
        {
            // A folder that cannot be written is still listed.
            write_atomically(&self.folder.join(INDEX), &bytes).ok();
        }

        listing.games.extend(entries.into_iter().map(|(path, entry)| {
            let Entry { modified, summary, games_in_file, has_warnings, .. } = entry;
            SavedGame { path, summary, games_in_file, has_warnings, modified }
        }));
        listing.games.sort_unstable_by(|a, b| age_key(b).cmp(&age_key(a)));
        listing.unreadable.sort_by(|a, b| a.path.cmp(&b.path));
        Ok(listing)
    }
}

fn age_key(game: &SavedGame) -> (&str, &str, SystemTime, &std::ffi::OsStr) {
    (&game.summary.date, &game.summary.time, game.modified, game.path.as_os_str())
}

fn name(path: &Path) -> Option<&str> {
    path.file_name()?.to_str()
}

/// Hidden files are the index, and writes that are under way.
fn is_record(path: &Path) -> bool {
    let is_hidden = path.file_name().is_none_or(|name| name.as_encoded_bytes().starts_with(b"."));
    let is_known = |extension: &std::ffi::OsStr| Format::EXTENSIONS.iter().any(|e| extension.eq_ignore_ascii_case(e));
    !is_hidden && path.extension().is_some_and(is_known)
}

/// In order, on all cores where there are many.
fn read_entries(files: &[(PathBuf, u64, SystemTime)]) -> Vec<Result<Entry, Problem>> {
    let read = |files: &[(PathBuf, u64, SystemTime)]| -> Vec<_> {
        files.iter().map(|(path, length, modified)| read_entry(path, *length, *modified)).collect()
    };
    let share = files.len().div_ceil(thread::available_parallelism().map_or(1, usize::from)).max(256);
    thread::scope(|scope| {
        let workers: Vec<_> = files.chunks(share).map(|files| scope.spawn(move || read(files))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("readers do not panic")).collect()
    })
}

fn read_entry(path: &Path, length: u64, modified: SystemTime) -> Result<Entry, Problem> {
    let games = read_path(path, &ReadOptions::default())?;
    let summary = games.summary(0).ok_or(Cause::NoGame)?;
    Ok(Entry {
        length,
        modified,
        summary,
        games_in_file: games.game_count(),
        has_warnings: !games.warnings().is_empty(),
    })
}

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

/// The index's file name. Raise its number whenever the shape or meaning of the entries changes.
const INDEX: &str = ".index-2.json";
/// Files younger than this are not indexed, because they could change again and keep the same modification time.
const MIN_INDEXED_AGE: Duration = Duration::from_secs(2);

/// The contents of a [`GameStore`] at one moment.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Listing {
    /// The files that could be read, the newest game first.
    pub games: Vec<SavedGame>,
    /// The files that could not be read, sorted by path. They are left in the folder.
    pub unreadable: Vec<UnreadableFile>,
}

/// A file in the store, described by its first game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedGame {
    /// Where the file is.
    pub path: PathBuf,
    /// What a list shows of the file's first game.
    pub summary: Summary,
    /// The number of games, which is more than one if the user has put a collection in the folder.
    pub games_in_file: usize,
    /// Whether reading the file gave warnings. Open it with [`read_path`] to see them.
    pub has_warnings: bool,
    /// When the file was last written.
    pub modified: SystemTime,
}

/// A file in the store that has a record's extension but could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct UnreadableFile {
    /// Where the file is.
    pub path: PathBuf,
    /// Why it could not be read.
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
    /// Lists every record file in the folder. Only files that are new or changed are read, and a missing folder lists
    /// as empty.
    pub fn list(&self) -> io::Result<Listing> {
        let files = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Listing::default()),
            files => files?.map(|file| Ok(file?.path())).collect::<io::Result<Vec<PathBuf>>>()?,
        };
        let index = fs::read(self.folder.join(INDEX)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let mut index: HashMap<String, Entry> = index.unwrap_or_default();

        let (mut listing, mut entries, mut unread) = (Listing::default(), Vec::new(), Vec::new());
        let (indexed, settled) = (index.len(), SystemTime::now() - MIN_INDEXED_AGE);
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

        let cacheable = entries.iter().filter(|(_, entry)| (SystemTime::UNIX_EPOCH..settled).contains(&entry.modified));
        let cacheable: HashMap<&str, &Entry> =
            cacheable.filter_map(|(path, entry)| Some((name(path)?, entry))).collect();
        if (cacheable.len(), unchanged) != (indexed, indexed)
            && let Ok(bytes) = serde_json::to_vec(&cacheable)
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

/// Whether a file should be listed. Hidden files, such as the index and unfinished writes, are not.
fn is_record(path: &Path) -> bool {
    let is_hidden = path.file_name().is_none_or(|name| name.as_encoded_bytes().starts_with(b"."));
    let is_known = |extension: &std::ffi::OsStr| Format::EXTENSIONS.iter().any(|e| extension.eq_ignore_ascii_case(e));
    !is_hidden && path.extension().is_some_and(is_known)
}

/// Reads the files, on all cores if there are many files, and returns their entries in the same order.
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

//! The saved games: a folder of ordinary SGF files. Each write replaces one file in one step and the folder is the only
//! truth, so several programs, and the user, may change it at once.

mod listing;
mod query;

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering},
};

use jiff::{SignedDuration, Timestamp, ZonedDateTime};
pub use listing::{Listing, SavedGame, UnreadableFile};
pub use query::{Filter, PlayerResult, Score, scores};

use crate::{Record, write_atomically, write_sgf};

const TRASH: &str = ".deleted";
const TRASH_RETENTION: SignedDuration = SignedDuration::from_hours(30 * 24);

/// A folder of saved games, one SGF file each. Several programs may use the same folder at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameStore {
    folder: PathBuf,
}

/// A deleted game, which [`GameStore::restore`] brings back for thirty days.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deleted {
    was: PathBuf,
    kept_as: PathBuf,
}

/// Whether someone has added variations, marks, comments or details to the record that Wuzi saved.
fn is_annotated(record: &Record) -> bool {
    let has_notes = record.walk().any(|(id, _)| {
        let (node, notes) = (record.node(id), record.node(id).notes());
        let is_result_comment = record.split_result_comment(id).is_some_and(|(_, added)| added.is_empty());
        node.is_fork()
            || !notes.marks.is_empty()
            || !notes.labels.is_empty()
            || !(notes.comment.is_empty() || is_result_comment)
    });
    has_notes || [&record.info.title, &record.info.event, &record.info.place].iter().any(|text| !text.is_empty())
}

impl GameStore {
    /// Uses `folder` as a store. The folder is created when the first game is saved.
    pub fn new(folder: PathBuf) -> GameStore {
        GameStore { folder }
    }

    /// Returns the store's folder, which may not exist yet.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// An id that no other game on this machine has: the time, the process and a count.
    pub fn new_id() -> String {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let count = COUNT.fetch_add(1, Ordering::Relaxed);
        format!("{}-{:x}-{count}", ZonedDateTime::now().strftime("%Y-%m-%d-%H%M%S"), std::process::id())
    }

    /// The file of the game with this id. Any text is a safe id.
    pub fn path_of(&self, id: &str) -> PathBuf {
        if is_plain_id(id) {
            return self.folder.join(format!("{id}.sgf"));
        }
        // FNV-1a, which unlike the standard hasher is the same in every version.
        let hash = id
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3));
        self.folder.join(format!("game-{hash:016x}.sgf"))
    }

    /// Saves a game and returns its path, replacing any file with the same id. A record without a date is dated now.
    pub fn save(&self, id: &str, record: &Record) -> io::Result<PathBuf> {
        let text = if record.info.date.is_empty() {
            let mut dated = record.clone();
            dated.info.set_time(&ZonedDateTime::now());
            write_sgf(&dated)
        } else {
            write_sgf(record)
        };
        let path = self.path_of(id);
        write_atomically(&path, text.as_bytes()).map(|()| path)
    }

    /// As [`GameStore::save`], but never replaces a file that someone has annotated. If that file lacks a result, the
    /// game is saved beside it under another id.
    pub fn save_sparing_annotations(&self, id: &str, record: &Record) -> io::Result<PathBuf> {
        let path = self.path_of(id);
        let stored =
            crate::read_path(&path, &crate::ReadOptions::default()).ok().and_then(|found| found.into_record(0));
        match stored.filter(is_annotated) {
            Some(stored) if stored.info.result.is_some() => Ok(path),
            Some(_) => self.save_sparing_annotations(&format!("{id}-on"), record),
            None => self.save(id, record),
        }
    }

    /// Moves one of the listed files to a hidden trash folder, and removes anything that has been there for thirty
    /// days.
    pub fn delete(&self, path: &Path) -> io::Result<Deleted> {
        let name = path.file_name().filter(|_| path.parent() == Some(&self.folder));
        let was = self.folder.join(name.ok_or(io::ErrorKind::InvalidInput)?);
        let trash = self.folder.join(TRASH);
        fs::create_dir_all(&trash)?;
        let now = Timestamp::now();
        for old in fs::read_dir(&trash)?.flatten() {
            let deleted = old.file_name().to_str().and_then(|name| name.split_once('_')?.0.parse::<i64>().ok());
            if deleted.is_some_and(|deleted| deleted < (now - TRASH_RETENTION).as_second()) {
                // What cannot be removed now is tried again the next time.
                fs::remove_file(old.path()).ok();
            }
        }
        let kept_as = trash.join(format!("{}_{}.sgf", now.as_second(), GameStore::new_id()));
        fs::rename(&was, &kept_as)?;
        Ok(Deleted { was, kept_as })
    }

    /// Undoes a deletion. If its name has been taken since, the game gets another, which is returned.
    pub fn restore(&self, deleted: &Deleted) -> io::Result<PathBuf> {
        let is_free = deleted.was.symlink_metadata().is_err();
        let path = if is_free { deleted.was.clone() } else { self.path_of(&GameStore::new_id()) };
        fs::rename(&deleted.kept_as, &path).map(|()| path)
    }
}

/// Whether `id` can be used as a file name on every system, even those that ignore case or reserve names such as `con`.
fn is_plain_id(id: &str) -> bool {
    let is_plain = |byte: u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_');
    let is_reserved = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&id.trim_end_matches(char::is_numeric));
    (1..=100).contains(&id.len()) && id.bytes().all(is_plain) && !id.starts_with('-') && !is_reserved
}

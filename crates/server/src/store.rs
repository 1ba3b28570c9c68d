//! Where a server's journal, roster and finished games go.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use wuzi_net::wire::GameId;
use wuzi_record::{
    Folders, GameKind, GameStore, ReadOptions, Record, read_limited, read_path, write_atomically, write_privately,
};
use wuzi_table::{BySeat, Game};

/// Storage for a server's journal, roster and finished games. A write that returns `Ok` must survive a crash.
pub trait Store: Send {
    /// Reads the whole journal, which is empty if there is none yet.
    fn read_journal(&mut self) -> io::Result<Vec<u8>>;
    /// Appends whole lines to the journal.
    fn append_to_journal(&mut self, bytes: &[u8]) -> io::Result<()>;
    /// Replaces the journal atomically.
    fn replace_journal(&mut self, bytes: &[u8]) -> io::Result<()>;
    /// Backs up a damaged journal, and returns the name of the copy.
    fn back_up(&mut self, bytes: &[u8]) -> io::Result<String>;
    /// Saves a finished or abandoned game as a record.
    fn archive(&mut self, id: GameId, game: &Game, names: &BySeat<String>) -> io::Result<()>;
    /// Reads a saved game, if it is still there.
    fn read_game(&mut self, id: GameId) -> Option<Record>;
    /// Deletes a saved game for good, if it is still there.
    fn delete_game(&mut self, id: GameId) -> io::Result<()>;
    /// Reads the club's file, which is empty if there is none yet.
    fn read_club(&mut self) -> io::Result<Vec<u8>>;
    /// Replaces the club's file atomically.
    fn write_club(&mut self, bytes: &[u8]) -> io::Result<()>;
    /// Moves a damaged club's file out of the way, and returns its new name.
    fn set_club_aside(&mut self) -> io::Result<String>;
}

/// A store in the data folder. Each port has its own journal and roster, so that several servers can share the folder.
pub struct DiskStore {
    folders: Folders,
    journal: PathBuf,
    club: PathBuf,
    appending: Option<File>,
    _lock: Option<File>,
}

impl DiskStore {
    /// Locks the port's journal; `None` if another server has it. A folder that cannot be written causes an error only
    /// at the first write.
    pub fn open(folders: Folders, port: u16) -> Option<DiskStore> {
        let journal = folders.lan().join(format!("journal-{port}.jsonl"));
        let lock = fs::create_dir_all(folders.lan()).and_then(|()| File::create(journal.with_extension("lock"))).ok();
        let is_taken = lock.as_ref().is_some_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock)));
        let club = folders.lan().join(format!("club-{port}.json"));
        (!is_taken).then_some(DiskStore { folders, journal, club, appending: None, _lock: lock })
    }

    fn with_journal_path(&self, error: io::Error) -> io::Error {
        with_path(&self.journal, error)
    }

    fn path_of(&self, id: GameId) -> PathBuf {
        GameStore::new(self.folders.games()).path_of(&id.to_string())
    }
}

fn with_path(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// Takes a file that does not exist for an empty one.
fn or_empty<T: Default>(path: &Path, outcome: io::Result<T>) -> io::Result<T> {
    match outcome {
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(T::default())
        }
        outcome => outcome.map_err(|error| with_path(path, error)),
    }
}

impl Store for DiskStore {
    fn read_journal(&mut self) -> io::Result<Vec<u8>> {
        or_empty(&self.journal, read_limited(&self.journal))
    }

    fn append_to_journal(&mut self, bytes: &[u8]) -> io::Result<()> {
        let opened = self.appending.take().map_or_else(|| File::options().append(true).open(&self.journal), Ok);
        let written = opened.and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_data()).map(|()| file));
        self.appending = Some(written.map_err(|error| self.with_journal_path(error))?);
        Ok(())
    }

    fn replace_journal(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.appending = None;
        // It holds the solutions of a lesson's problems.
        write_privately(&self.journal, bytes).map_err(|error| self.with_journal_path(error))
    }

    fn back_up(&mut self, bytes: &[u8]) -> io::Result<String> {
        let path = wuzi_record::spare_name(&self.journal);
        write_atomically(&path, bytes).map_err(|error| self.with_journal_path(error))?;
        Ok(path.display().to_string())
    }

    fn archive(&mut self, id: GameId, game: &Game, names: &BySeat<String>) -> io::Result<()> {
        let mut record = Record::of_game(game, names);
        record.info.origin.kind = Some(GameKind::Lan);
        GameStore::new(self.folders.games()).save_sparing_annotations(&id.to_string(), &record)?;
        Ok(())
    }

    fn read_game(&mut self, id: GameId) -> Option<Record> {
        read_path(&self.path_of(id), &ReadOptions::default()).ok()?.into_record(0)
    }

    fn delete_game(&mut self, id: GameId) -> io::Result<()> {
        or_empty(&self.path_of(id), fs::remove_file(self.path_of(id)))
    }

    fn read_club(&mut self) -> io::Result<Vec<u8>> {
        or_empty(&self.club, read_limited(&self.club))
    }

    fn write_club(&mut self, bytes: &[u8]) -> io::Result<()> {
        write_privately(&self.club, bytes).map_err(|error| with_path(&self.club, error))
    }

    fn set_club_aside(&mut self) -> io::Result<String> {
        let path = wuzi_record::spare_name(&self.club);
        fs::rename(&self.club, &path).map_err(|error| with_path(&self.club, error))?;
        Ok(path.display().to_string())
    }
}

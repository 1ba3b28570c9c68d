//! Where a server's journal and finished games go.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::PathBuf,
};

use wuzi_net::wire::GameId;
use wuzi_record::{Folders, GameKind, GameStore, Record, read_limited, write_atomically};
use wuzi_table::{BySeat, Game};

/// Storage for a server's journal and finished games. A write that returns `Ok` must survive a crash.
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
}

/// A store in the data folder. Each port has its own journal, so that several servers can share the folder.
pub struct DiskStore {
    folders: Folders,
    journal: PathBuf,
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
        (!is_taken).then_some(DiskStore { folders, journal, appending: None, _lock: lock })
    }

    fn with_journal_path(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), format!("{}: {error}", self.journal.display()))
    }
}

impl Store for DiskStore {
    fn read_journal(&mut self) -> io::Result<Vec<u8>> {
        match read_limited(&self.journal) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(Vec::new())
            }
            read => read.map_err(|error| self.with_journal_path(error)),
        }
    }

    fn append_to_journal(&mut self, bytes: &[u8]) -> io::Result<()> {
        let opened = self.appending.take().map_or_else(|| File::options().append(true).open(&self.journal), Ok);
        let written = opened.and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_data()).map(|()| file));
        self.appending = Some(written.map_err(|error| self.with_journal_path(error))?);
        Ok(())
    }

    fn replace_journal(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.appending = None;
        write_atomically(&self.journal, bytes).map_err(|error| self.with_journal_path(error))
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
}

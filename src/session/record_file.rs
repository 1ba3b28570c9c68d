//! A game's file among the saved games.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use wuzi_record::{GameStore, ReadOptions, Record, read_bytes, read_limited, write_sgf};

use crate::storage::Storage;

#[derive(Clone, Debug, Serialize, Deserialize)]
struct State {
    #[serde(default = "GameStore::new_id")]
    id: String,
    /// The checksum of the file as play last wrote it.
    checksum: Option<u32>,
}

/// Clones share one state, as the writer's thread may move the game to a new file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "State", into = "State")]
pub struct RecordFile {
    state: Arc<Mutex<State>>,
    /// All writes are queued under the first id, so that each replaces a failed one even after the game has moved.
    first_id: String,
}

impl From<State> for RecordFile {
    fn from(state: State) -> RecordFile {
        RecordFile { first_id: state.id.clone(), state: Arc::new(Mutex::new(state)) }
    }
}

impl From<RecordFile> for State {
    fn from(file: RecordFile) -> State {
        file.state().clone()
    }
}

fn checksum(record: &Record) -> Option<u32> {
    Some(crc32fast::hash(write_sgf(record).as_bytes()))
}

/// A file names the version that wrote it, so one from an earlier release is also tried as this one would write it.
fn has_checksum(bytes: &[u8], expected: Option<u32>) -> bool {
    let rewritten = || {
        let games = read_bytes(bytes, "", &ReadOptions::default()).ok();
        checksum(&games.filter(|games| games.game_count() == 1 && games.warnings().is_empty())?.into_record(0)?)
    };
    expected.is_some() && (Some(crc32fast::hash(bytes)) == expected || rewritten() == expected)
}

impl RecordFile {
    pub fn new(id: String) -> RecordFile {
        State { id, checksum: None }.into()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn id(&self) -> String {
        self.state().id.clone()
    }

    /// Says what the file holds if only play has written it.
    pub(super) fn expect(&self, record: &Record) {
        self.state().checksum = checksum(record);
    }

    /// Play writes the whole file again, so it goes on in a new one if anything else has written to the old.
    pub(super) fn save(&self, record: Record, storage: &Storage) {
        let (file, store) = (self.clone(), storage.games());
        storage.write(store.path_of(&self.first_id), move || {
            let State { id, checksum: expected } = file.clone().into();
            let is_ours = read_limited(&store.path_of(&id)).ok().is_none_or(|bytes| has_checksum(&bytes, expected));
            let id = if is_ours { id } else { GameStore::new_id() };
            store.save(&id, &record)?;
            let state = State { id, checksum: checksum(&record) };
            *file.state() = state;
            Ok(())
        });
    }
}

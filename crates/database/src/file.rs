//! The SQLite file: its format, its rows and its size limit.

use std::{fs, path::Path, time::Duration};

use rusqlite::{Connection, ErrorCode, OptionalExtension, Transaction, TransactionBehavior};
use wuzi_rules::Position;
use wuzi_study::Report;

use crate::row;

/// Stored as the file's `user_version`. Raising it needs a migration from each earlier one.
pub const FORMAT_VERSION: i64 = 1;
/// "Wuzi" in ASCII, stored as the file's `application_id`.
const APPLICATION_ID: i64 = 0x5775_7a69;
/// How long to wait for another program that is writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
const EVICTED_AT_ONCE: i64 = 32;

const SCHEMA: &str = "
    CREATE TABLE positions (key INTEGER PRIMARY KEY, is_decided INTEGER NOT NULL, stored INTEGER NOT NULL, moves TEXT NOT NULL);
    CREATE INDEX eviction_order ON positions (is_decided, stored);";

/// Why the database cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DatabaseError {
    /// The file has this format, which a later Wuzi wrote. It is left as it is.
    #[error("it has format {0}, which a later version of Wuzi wrote")]
    Newer(i64),
    /// The file is damaged, or is not Wuzi's. It is left as it is.
    #[error("it is damaged, or is not Wuzi's analysis database")]
    Damaged,
    /// The system or SQLite failed with this English message.
    #[error("{0}")]
    Failed(String),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> DatabaseError {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => DatabaseError::Damaged,
            _ => DatabaseError::Failed(error.to_string()),
        }
    }
}

/// How much a database holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Usage {
    /// The number of positions.
    pub positions: u64,
    /// The bytes that they take in the file.
    pub bytes: u64,
}

/// An open file of analysis results.
pub struct Database {
    connection: Connection,
    max_bytes: u64,
}

fn pragma(connection: &Connection, name: &str) -> rusqlite::Result<i64> {
    connection.pragma_query_value(None, name, |row| row.get(0))
}

fn used_bytes(connection: &Connection) -> rusqlite::Result<u64> {
    let pages = pragma(connection, "page_count")? - pragma(connection, "freelist_count")?;
    Ok((pages * pragma(connection, "page_size")?).unsigned_abs())
}

/// Whether the file has no tables yet. It fails if it has any that are not of this format.
fn is_blank(connection: &Connection) -> Result<bool, DatabaseError> {
    match (pragma(connection, "application_id")?, pragma(connection, "user_version")?) {
        (APPLICATION_ID, FORMAT_VERSION) => Ok(false),
        (APPLICATION_ID, newer) if newer > FORMAT_VERSION => Err(DatabaseError::Newer(newer)),
        (0, 0) if pragma(connection, "schema_version")? == 0 => Ok(true),
        _ => Err(DatabaseError::Damaged),
    }
}

fn get(connection: &Connection, position: &Position, only_decided: bool) -> rusqlite::Result<Option<Report>> {
    let mut query = connection.prepare_cached("SELECT moves FROM positions WHERE key = ?1 AND is_decided >= ?2")?;
    let text: Option<String> = query.query_row((row::key(position), only_decided), |row| row.get(0)).optional()?;
    Ok(text.and_then(|text| row::read(position, &text)))
}

/// Deletes the oldest estimates, and only then the oldest proven results, until the rest fits.
fn evict(transaction: &Transaction, max_bytes: u64) -> rusqlite::Result<()> {
    let delete = "DELETE FROM positions WHERE key IN (SELECT key FROM positions ORDER BY is_decided, stored LIMIT ?1)";
    while used_bytes(transaction)? > max_bytes && transaction.execute(delete, [EVICTED_AT_ONCE])? > 0 {}
    Ok(())
}

impl Database {
    /// Opens the file, or creates it and its folder. Once it would pass `max_bytes`, the oldest results make room.
    pub fn open(path: &Path, max_bytes: u64) -> Result<Database, DatabaseError> {
        let failed = |error: std::io::Error| DatabaseError::Failed(error.to_string());
        // An absolute path cannot be taken for one of SQLite's special names.
        let path = std::path::absolute(path).map_err(failed)?;
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        let mut connection = Connection::open(path)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        if is_blank(&connection)? {
            // So that the file shrinks when its limit is lowered.
            connection.pragma_update(None, "auto_vacuum", "FULL")?;
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if is_blank(&transaction)? {
                transaction.execute_batch(SCHEMA)?;
                transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
                transaction.pragma_update(None, "user_version", FORMAT_VERSION)?;
            }
            transaction.commit()?;
        }
        // With a write-ahead log, storing does not wait for the disk, and a crash still cannot damage the file.
        connection.pragma_update(None, "journal_mode", "WAL")?;
        connection.pragma_update(None, "synchronous", "NORMAL")?;
        Ok(Database { connection, max_bytes })
    }

    /// How much it holds. This counts the rows.
    pub fn usage(&self) -> Result<Usage, DatabaseError> {
        let positions: i64 = self.connection.query_row("SELECT count(*) FROM positions", [], |row| row.get(0))?;
        Ok(Usage { positions: positions.unsigned_abs(), bytes: used_bytes(&self.connection)? })
    }

    pub(crate) fn get(&self, position: &Position) -> Result<Option<Report>, DatabaseError> {
        Ok(get(&self.connection, position, false)?)
    }

    /// As `get`, for a position that is proved won or lost.
    pub(crate) fn get_decided(&self, position: &Position) -> Result<Option<Report>, DatabaseError> {
        Ok(get(&self.connection, position, true)?)
    }

    /// Replaces what is stored of a position with what `change` makes of it, in one transaction.
    pub(crate) fn update(
        &mut self,
        position: &Position,
        change: impl FnOnce(Report) -> Report,
    ) -> Result<(), DatabaseError> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let report = change(get(&transaction, position, false)?.unwrap_or_default());
        transaction.execute(
            "INSERT OR REPLACE INTO positions
             VALUES (?1, ?2, 1 + coalesce((SELECT max(stored) FROM positions WHERE is_decided = ?2), 0), ?3)",
            (row::key(position), report.verdict(position).is_some(), row::write(position, &report)),
        )?;
        evict(&transaction, self.max_bytes)?;
        Ok(transaction.commit()?)
    }
}

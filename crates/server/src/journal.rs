//! The journal from which a restarted server recovers, as JSON lines. After the header, each line holds all that
//! changed in one step, so a crash in the middle of a write loses only a step that no client has been told of.

use std::{collections::BTreeMap, io, time::Duration};

use serde::{Deserialize, Serialize};
use wuzi_net::wire::{GameState, LobbyId, Policy, TableId, TableInfo};
use wuzi_record::decode_text;
use wuzi_table::Event;

use crate::Store;

/// The journal's format. Raising it needs a migration from each earlier version.
const FORMAT_VERSION: u32 = 1;
/// The journal is compacted once this many bytes have been appended.
const GROWTH_LIMIT: usize = 8 << 20;
const RETRY: Duration = Duration::from_secs(5);

#[derive(Serialize, Deserialize)]
struct Heading {
    version: u32,
    lobby: LobbyId,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Policy(Policy),
    Table(TableInfo),
    Game { table: TableId, game: GameState },
    Event { table: TableId, event: Event },
    Closed(TableId),
}

/// The state that results from replaying a journal. None of it has been validated yet.
#[derive(Default)]
pub struct Recollection {
    pub lobby: Option<LobbyId>,
    pub policy: Option<Policy>,
    pub tables: BTreeMap<TableId, TableInfo>,
    pub games: BTreeMap<TableId, GameState>,
    pub is_damaged: bool,
}

impl Recollection {
    pub fn of(bytes: &[u8]) -> Recollection {
        let text = decode_text(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes));
        let mut lines = text.split_inclusive(['\n', '\r']).filter(|line| !line.trim().is_empty());
        let Some(first) = lines.next() else { return Recollection::default() };
        let heading = serde_json::from_str::<Heading>(first).ok().filter(|heading| heading.version == FORMAT_VERSION);
        let Some(heading) = heading else { return Recollection { is_damaged: true, ..Recollection::default() } };
        let mut recollection = Recollection { lobby: Some(heading.lobby), ..Recollection::default() };
        for line in lines {
            match serde_json::from_str::<Vec<Entry>>(line) {
                Ok(entries) => entries.into_iter().for_each(|entry| recollection.add(entry)),
                Err(_) => recollection.is_damaged |= line.ends_with(['\n', '\r']),
            }
        }
        recollection
    }

    fn add(&mut self, entry: Entry) {
        match entry {
            Entry::Policy(policy) => self.policy = Some(policy),
            Entry::Table(info) => drop(self.tables.insert(info.id, info)),
            Entry::Game { table, game } => drop(self.games.insert(table, game)),
            Entry::Event { table, event } => match self.games.get_mut(&table).map(|game| &mut game.snapshot.events) {
                Some(events) if events.len() == event.number => events.push(event),
                _ => self.is_damaged = true,
            },
            Entry::Closed(table) => drop((self.tables.remove(&table), self.games.remove(&table))),
        }
    }
}

fn line(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(value).expect("entries hold no maps and no floats");
    bytes.push(b'\n');
    bytes
}

pub struct Journal {
    lobby: LobbyId,
    /// The bytes appended since the last compaction; `None` when the file must be rewritten, at the start and after a
    /// failure.
    growth: Option<usize>,
    /// When to try again after a failed write; `None` once a write has succeeded.
    retry_at: Option<Duration>,
}

impl Journal {
    pub fn new(lobby: LobbyId) -> Journal {
        Journal { lobby, growth: None, retry_at: None }
    }

    pub fn is_failing(&self) -> bool {
        self.retry_at.is_some()
    }

    /// Appends `news`, or rewrites the journal from `everything`, which includes those entries. For a few seconds after
    /// a failure it writes nothing.
    pub fn commit(
        &mut self,
        store: &mut dyn Store,
        now: Duration,
        news: &[Entry],
        everything: impl FnOnce() -> Vec<Entry>,
    ) -> io::Result<()> {
        let written = match self.growth {
            Some(_) if news.is_empty() => return Ok(()),
            None if self.retry_at.is_some_and(|due| now < due) => return Ok(()),
            Some(growth) if growth < GROWTH_LIMIT => {
                let bytes = line(&news);
                store.append_to_journal(&bytes).map(|()| growth + bytes.len())
            }
            _ => {
                let mut bytes = line(&Heading { version: FORMAT_VERSION, lobby: self.lobby });
                bytes.extend(everything().iter().flat_map(|entry| line(&[entry])));
                store.replace_journal(&bytes).map(|()| 0)
            }
        };
        (self.growth, self.retry_at) = (written.as_ref().ok().copied(), written.is_err().then_some(now + RETRY));
        written.map(drop)
    }
}

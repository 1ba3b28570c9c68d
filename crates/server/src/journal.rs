//! The journal from which a restarted server recovers, as JSON lines. After the header, each line holds all that
//! changed in one step, so a crash in the middle of a write loses only a step that no client has been told of.

use std::{collections::BTreeMap, io, time::Duration};

use serde::{Deserialize, Serialize};
use wuzi_net::wire::{
    GameState, Lesson, LobbyId, NewProblem, Policy, ProblemId, TableId, TableInfo, TournamentEvent, TournamentState,
    Work,
};
use wuzi_record::decode_text;
use wuzi_table::Event;

use crate::{Store, lobby::Evening};

/// The journal's format. Version 1 is read as it is, because version 2 only added entries.
const FORMAT_VERSION: u32 = 2;
/// The journal is compacted once this many bytes have been appended.
const COMPACT_AFTER_BYTES: usize = 8 << 20;
const RETRY_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Serialize, Deserialize)]
struct Header {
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
    Evening(Evening),
    Tournament(Option<Box<TournamentState>>),
    TournamentEvent(TournamentEvent),
    Lesson(Option<Lesson>),
    Problems(Vec<(ProblemId, NewProblem)>),
    Work(Work),
}

/// The state that results from replaying a journal. None of it has been validated yet.
#[derive(Default)]
pub struct RecoveredState {
    pub lobby: Option<LobbyId>,
    pub policy: Option<Policy>,
    pub tables: BTreeMap<TableId, TableInfo>,
    pub games: BTreeMap<TableId, GameState>,
    pub evening: Evening,
    pub tournament: Option<Box<TournamentState>>,
    pub lesson: Option<Lesson>,
    pub problems: Vec<(ProblemId, NewProblem)>,
    pub work: Vec<Work>,
    pub is_damaged: bool,
}

impl RecoveredState {
    pub fn from_journal(bytes: &[u8]) -> RecoveredState {
        let text = decode_text(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes));
        let mut lines = text.split_inclusive(['\n', '\r']).filter(|line| !line.trim().is_empty());
        let Some(first) = lines.next() else { return RecoveredState::default() };
        let header =
            serde_json::from_str::<Header>(first).ok().filter(|header| (1..=FORMAT_VERSION).contains(&header.version));
        let Some(header) = header else { return RecoveredState { is_damaged: true, ..RecoveredState::default() } };
        let mut recovered = RecoveredState { lobby: Some(header.lobby), ..RecoveredState::default() };
        for line in lines {
            match serde_json::from_str::<Vec<Entry>>(line) {
                Ok(entries) => {
                    for entry in entries {
                        recovered.add(entry);
                    }
                }
                Err(_) => recovered.is_damaged |= line.ends_with(['\n', '\r']),
            }
        }
        recovered
    }

    fn add(&mut self, entry: Entry) {
        match entry {
            Entry::Policy(policy) => self.policy = Some(policy),
            Entry::Table(info) => {
                self.tables.insert(info.id, info);
            }
            Entry::Game { table, game } => {
                self.games.insert(table, game);
            }
            Entry::Event { table, event } => match self.games.get_mut(&table).map(|game| &mut game.snapshot.events) {
                Some(events) if events.len() == event.number => events.push(event),
                _ => self.is_damaged = true,
            },
            Entry::Closed(table) => {
                self.tables.remove(&table);
                self.games.remove(&table);
            }
            Entry::Evening(evening) => self.evening = evening,
            Entry::Tournament(state) => {
                self.tournament = state;
                self.is_damaged |= self.tournament.take_if(|state| !state.is_sound()).is_some();
            }
            Entry::TournamentEvent(event) => {
                self.is_damaged |= self.tournament.as_mut().is_none_or(|state| state.apply(&event).is_err());
            }
            Entry::Lesson(lesson) => self.lesson = lesson,
            Entry::Problems(problems) => (self.problems, self.work) = (problems, Vec::new()),
            Entry::Work(work) => self.work.push(work),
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
    appended_bytes: Option<usize>,
    /// When to try again after a failed write; `None` once a write has succeeded.
    retry_at: Option<Duration>,
}

impl Journal {
    pub fn new(lobby: LobbyId) -> Journal {
        Journal { lobby, appended_bytes: None, retry_at: None }
    }

    /// Has the next commit write the journal anew, so that nothing is left of what has been deleted.
    pub fn compact(&mut self) {
        self.appended_bytes = None;
    }

    pub fn is_failing(&self) -> bool {
        self.retry_at.is_some()
    }

    /// Appends `changes`, or rewrites the journal from `full_state`, which includes those entries. For a few seconds after
    /// a failure it writes nothing.
    pub fn commit(
        &mut self,
        store: &mut dyn Store,
        now: Duration,
        changes: &[Entry],
        full_state: impl FnOnce() -> Vec<Entry>,
    ) -> io::Result<()> {
        let written = match self.appended_bytes {
            Some(_) if changes.is_empty() => return Ok(()),
            None if self.retry_at.is_some_and(|due| now < due) => return Ok(()),
            Some(appended_bytes) if appended_bytes < COMPACT_AFTER_BYTES => {
                let bytes = line(&changes);
                store.append_to_journal(&bytes).map(|()| appended_bytes + bytes.len())
            }
            _ => {
                let mut bytes = line(&Header { version: FORMAT_VERSION, lobby: self.lobby });
                bytes.extend(full_state().iter().flat_map(|entry| line(&[entry])));
                store.replace_journal(&bytes).map(|()| 0)
            }
        };
        (self.appended_bytes, self.retry_at) =
            (written.as_ref().ok().copied(), written.is_err().then_some(now + RETRY_INTERVAL));
        written.map(drop)
    }
}

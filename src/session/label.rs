//! What is known of a game beside its moves, and its record among the saved games.

use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};
use wuzi_record::{GameInfo, GameKind, GameStore, ReadOptions, Record, read_path};
use wuzi_table::{BySeat, Seat};

use super::{Occupant, Session};
use crate::{
    choices::Mode,
    settings::{Settings, Words},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Label {
    /// Among the saved games.
    pub id: String,
    date: String,
    time: String,
    /// With a hint, a takeback, analysis or a chosen position. Such a game is not rated.
    pub assisted: bool,
    /// The id of its series, and its number there.
    pub series: Option<(String, usize)>,
}

/// A game that begins now.
impl Default for Label {
    fn default() -> Label {
        let mut info = GameInfo::default();
        info.set_time(&ZonedDateTime::now());
        Label { id: GameStore::new_id(), date: info.date, time: info.time, assisted: false, series: None }
    }
}

impl Label {
    pub fn assisted() -> Label {
        Label { assisted: true, ..Label::default() }
    }

    pub fn with_id(id: String) -> Label {
        Label { id, ..Label::default() }
    }

    /// Play writes the whole file again. If the player has added anything to it, the game goes on in a new one.
    pub(super) fn spare_annotations(&mut self, store: &GameStore) {
        let path = store.path_of(&self.id);
        let is_bare = |record: &Record| {
            record.walk().all(|(id, _)| {
                let (node, notes) = (record.node(id), record.node(id).notes());
                let is_closing_words = record.info.result.is_some() && node.first_child().is_none();
                !node.is_fork()
                    && notes.marks.is_empty()
                    && notes.labels.is_empty()
                    && (notes.comment.is_empty() || is_closing_words)
            })
        };
        let stored = read_path(&path, &ReadOptions::default()).ok().filter(|found| found.game_count() == 1);
        if path.exists() && !stored.and_then(|found| found.into_record(0)).is_some_and(|record| is_bare(&record)) {
            self.id = GameStore::new_id();
        }
    }
}

/// What a record keeps of its seats, so that the game can be continued from it.
#[derive(Serialize, Deserialize)]
pub(super) struct Seating {
    pub seats: BySeat<Occupant>,
    pub assisted: bool,
}

impl Seating {
    pub fn of(record: &Record) -> Option<Seating> {
        serde_json::from_str(&record.info.origin.seats).ok()
    }

    pub fn label(&self, record: &Record, id: Option<String>) -> Label {
        let (date, time) = (record.info.date.clone(), record.info.time.clone());
        Label { id: id.unwrap_or_else(GameStore::new_id), date, time, assisted: self.assisted, series: None }
    }
}

impl Session {
    pub fn record(&self, settings: &Settings, words: &Words) -> Record {
        let name = |seat: Seat| match &self.seats[seat] {
            _ if let Some(names) = &self.names => names[seat].clone(),
            Occupant::Person(number) if self.mode == Mode::Friends => {
                words.with("player-numbered", [("number", number.into())])
            }
            // Programs have one name in every language, so that the results against them add up.
            occupant => occupant.program().map_or_else(|| settings.own_name(words), |(program, _)| program.name()),
        };
        let mut record = Record::of_game(self.game(), &BySeat::from_fn(name));
        let info = &mut record.info;
        (info.date, info.time) = (self.label.date.clone(), self.label.time.clone());
        info.origin.me = self.sole_person().map(|seat| self.game().color_of(seat));
        info.origin.kind = Some(match self.mode {
            Mode::Computer => GameKind::Computer,
            Mode::Friends => GameKind::TwoPlayers,
            Mode::Watch => GameKind::Watched,
            Mode::Lan => GameKind::Lan,
        });
        // A record may be passed on, and an engine's path would tell of this machine.
        if self.game().verdict().is_none() && self.mode != Mode::Lan {
            let seats = BySeat::from_fn(|seat| self.seats[seat].without_folders());
            info.origin.seats =
                serde_json::to_string(&Seating { seats, assisted: self.label.assisted }).unwrap_or_default();
        }
        record
    }
}

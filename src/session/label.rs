//! What is known of a game beside its moves, and its record among the saved games.

use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};
use wuzi_record::{GameInfo, GameKind, GameStore, Record, read_limited, write_sgf};
use wuzi_table::{BySeat, Seat};

use super::{Occupant, Session};
use crate::{
    choices::Mode,
    settings::{Settings, Words},
    storage::Storage,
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
    /// Of its file, as play left it.
    checksum: Option<u32>,
    /// Of what the file held before that, and may still hold if the disk was full.
    #[serde(skip)]
    earlier: Vec<u32>,
    /// As a server or the game's file has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) names: Option<BySeat<String>>,
}

/// A game that begins now.
impl Default for Label {
    fn default() -> Label {
        let mut info = GameInfo::default();
        info.set_time(&ZonedDateTime::now());
        Label {
            id: GameStore::new_id(),
            date: info.date,
            time: info.time,
            assisted: false,
            series: None,
            checksum: None,
            earlier: Vec::new(),
            names: None,
        }
    }
}

impl Label {
    pub fn assisted() -> Label {
        Label { assisted: true, ..Label::default() }
    }

    pub fn with_id(id: String) -> Label {
        Label { id, ..Label::default() }
    }

    /// Play writes the whole file again, so it goes on in a new one if anything else has written to the old.
    pub(super) fn save(&mut self, record: Record, storage: &Storage) {
        let path = storage.game_path(&self.id);
        self.earlier.extend(self.checksum);
        // A file that is being written holds nothing but play, and waiting for it would hold up the frame.
        if !storage.is_writing(&path) {
            let found = read_limited(&path).ok().map(|bytes| crc32fast::hash(&bytes));
            if found.is_some_and(|found| !self.earlier.contains(&found)) {
                self.id = GameStore::new_id();
            }
            self.earlier.retain(|&earlier| Some(earlier) == found);
        }
        self.expect(&record);
        storage.save_game(self.id.clone(), move |store, id| store.save(id, &record));
    }

    /// Says what the game's file holds if only play has written it.
    pub(super) fn expect(&mut self, record: &Record) {
        self.checksum = Some(crc32fast::hash(write_sgf(record).as_bytes()));
    }
}

/// What a record keeps of its seats, so that the game can be continued from it.
#[derive(Serialize, Deserialize)]
pub(super) struct Seating {
    pub seats: BySeat<Occupant>,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<(String, usize)>,
}

impl Seating {
    pub fn of(record: &Record) -> Option<Seating> {
        serde_json::from_str(&record.info.origin.seats).ok()
    }

    pub fn label(&self, record: &Record, id: Option<String>) -> Label {
        let (date, time) = (record.info.date.clone(), record.info.time.clone());
        // A copy of a game is no part of a series.
        let series = self.series.clone().filter(|_| id.is_some());
        Label {
            id: id.unwrap_or_else(GameStore::new_id),
            date,
            time,
            assisted: self.assisted,
            series,
            checksum: None,
            earlier: Vec::new(),
            names: None,
        }
    }
}

impl Session {
    pub fn record(&self, settings: &Settings, words: &Words) -> Record {
        let name = |seat: Seat| match &self.seats[seat] {
            _ if let Some(names) = &self.label.names => names[seat].clone(),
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
            info.origin.seats = serde_json::to_string(&Seating {
                seats,
                assisted: self.label.assisted,
                series: self.label.series.clone(),
            })
            .unwrap_or_default();
        }
        record
    }
}

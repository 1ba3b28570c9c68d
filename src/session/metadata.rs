//! What is known of a game beside its moves, and the record that is made of it.

use jiff::ZonedDateTime;
use serde::{Deserialize, Serialize};
use wuzi_record::{GameInfo, GameKind, GameStore, Record};
use wuzi_table::{BySeat, Seat};
use wuzi_view::{Occupant, choices::Mode};

use super::{Session, record_file::RecordFile};
use crate::settings::{Localizer, Settings};

/// Tells a game from every other, in whichever file or window it goes on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameKey(String);

impl GameKey {
    /// The key of the unfinished game that this record holds.
    pub fn of(record: &Record) -> Option<GameKey> {
        Seating::of(record).map(|seating| seating.metadata(record, None).key())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct GameMetadata {
    #[serde(flatten)]
    pub file: RecordFile,
    /// Random, and kept by every copy of the unfinished game. Games of the first release have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<GameKey>,
    date: String,
    time: String,
    /// It had a hint, a takeback, analysis or a chosen position. Such a game is not rated.
    pub assisted: bool,
    /// It began from a chosen position, or from another's game, so it earns no star.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_head_start: bool,
    /// The coach shows threats and questions oversights.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub guided: bool,
    /// The id of its series, and its number there.
    pub series: Option<(String, usize)>,
    /// The players' names as a server or the game's file has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) names: Option<BySeat<String>>,
}

/// A game that begins now.
impl Default for GameMetadata {
    fn default() -> GameMetadata {
        let mut info = GameInfo::default();
        info.set_time(&ZonedDateTime::now());
        GameMetadata {
            file: RecordFile::new(GameStore::new_id()),
            key: Some(GameKey(format!("{:016x}", rand::random::<u64>()))),
            date: info.date,
            time: info.time,
            assisted: false,
            has_head_start: false,
            guided: false,
            series: None,
            names: None,
        }
    }
}

impl GameMetadata {
    pub fn with_head_start() -> GameMetadata {
        GameMetadata { assisted: true, has_head_start: true, ..GameMetadata::default() }
    }

    pub fn guided_if(self, guided: bool) -> GameMetadata {
        GameMetadata { guided, assisted: self.assisted || guided, ..self }
    }

    pub fn key(&self) -> GameKey {
        self.key.clone().unwrap_or_else(|| GameKey(format!("{} {}", self.date, self.time)))
    }

    pub fn with_id(id: String) -> GameMetadata {
        GameMetadata { file: RecordFile::new(id), ..GameMetadata::default() }
    }
}

/// What a record keeps of its seats, so that the game can be continued from it.
#[derive(Serialize, Deserialize)]
pub(super) struct Seating {
    pub seats: BySeat<Occupant>,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub series: Option<(String, usize)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    key: Option<GameKey>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_head_start: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    guided: bool,
}

impl Seating {
    pub fn of(record: &Record) -> Option<Seating> {
        serde_json::from_str(&record.info.origin.seats).ok()
    }

    pub fn metadata(&self, record: &Record, id: Option<String>) -> GameMetadata {
        let (date, time) = (record.info.date.clone(), record.info.time.clone());
        // A copy of a game is no part of a series.
        let series = self.series.clone().filter(|_| id.is_some());
        GameMetadata {
            file: RecordFile::new(id.unwrap_or_else(GameStore::new_id)),
            key: self.key.clone(),
            date,
            time,
            assisted: self.assisted,
            has_head_start: self.has_head_start,
            guided: self.guided,
            series,
            names: None,
        }
    }
}

impl Session {
    pub fn record(&self, settings: &Settings, text: &Localizer) -> Record {
        let name = |seat: Seat| match &self.seats[seat] {
            _ if let Some(names) = &self.metadata.names => names[seat].clone(),
            Occupant::Person(number) if self.mode == Mode::Friends => {
                text.with("player-numbered", [("number", number.into())])
            }
            // Programs have one name in every language, so that the results against them add up.
            occupant => occupant.program().map_or_else(|| settings.own_name(text), |(program, _)| program.name()),
        };
        let mut record = text.record_of_game(self.game(), &BySeat::from_fn(name));
        let info = &mut record.info;
        (info.date, info.time) = (self.metadata.date.clone(), self.metadata.time.clone());
        info.origin.me = self.perspective().sole_person().map(|seat| self.game().color_of(seat));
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
                assisted: self.metadata.assisted,
                series: self.metadata.series.clone(),
                key: self.metadata.key.clone(),
                has_head_start: self.metadata.has_head_start,
                guided: self.metadata.guided,
            })
            .unwrap_or_default();
        }
        record
    }
}

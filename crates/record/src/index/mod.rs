//! Finding a position in any number of games and libraries, whatever its move order and orientation.

mod filter;
mod query;

use std::collections::HashMap;

pub use filter::{BadDate, GameFilter, Period};
pub use query::{Continuation, Exploration, Occurrence, Results};
use wuzi_rules::{ByColor, Color, Point, PositionKey, Rule, SymmetricHash, Symmetry};

use crate::{NodeId, Record};

/// One way in which a game goes on from a position, or that it ends there.
#[derive(Clone, Copy, Debug)]
struct Entry {
    /// The key in two halves, which spares four bytes of padding.
    key: [u32; 2],
    game: u32,
    node: NodeId,
    /// In the game's own orientation.
    next: Option<Point>,
    /// The place in [`Symmetry::all`] of the one that turns the game's board into the canonical orientation.
    to_canonical: u8,
}

fn halves(key: PositionKey) -> [u32; 2] {
    [(key.bits() >> 32) as u32, key.bits() as u32]
}

/// What filters and results need of a game.
#[derive(Clone, Copy, Debug)]
struct Facts {
    /// Places in the list of names.
    players: ByColor<u32>,
    rule: Option<Rule>,
    period: Option<Period>,
    /// `Some(None)` is a draw.
    winner: Option<Option<Color>>,
}

/// Collects records for a [`PositionIndex`].
#[derive(Default)]
pub struct IndexBuilder {
    entries: Vec<Entry>,
    games: Vec<Facts>,
    names: HashMap<String, u32>,
}

/// Every position of some records, with all their variations. It takes 20 bytes for a move.
///
/// ```
/// use wuzi_record::{GameFilter, PositionIndex, read_pasted};
/// use wuzi_rules::{Position, Rule, Size, parse_moves};
///
/// let index = PositionIndex::of(read_pasted("h8 h9 j10 i9 i10 g10")?.records());
/// let mirrored = Position::from_moves(Rule::Renju, Size::STANDARD, &parse_moves("h8 h9 g10 g9 f10")?)?;
/// let found = index.explore(&mirrored, &GameFilter::default());
/// assert_eq!(found.moves[0].point, "i10".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct PositionIndex {
    /// Sorted by key, and then by game.
    entries: Vec<Entry>,
    games: Vec<Facts>,
    /// The players' names, in lower case.
    names: Vec<String>,
}

impl IndexBuilder {
    /// Adds a record. Records are numbered from zero in the order that they are added.
    pub fn add(&mut self, record: &Record) {
        let (game, info) = (self.games.len() as u32, &record.info);
        let players = ByColor::from_fn(|color| {
            let count = self.names.len() as u32;
            *self.names.entry(info.players[color].trim().to_lowercase()).or_insert(count)
        });
        let winner = info.result.as_ref().map(|result| result.winner);
        self.games.push(Facts { players, rule: info.rule, period: Period::of_record(&info.date), winner });

        record.visit_positions(|visited| {
            let (key, to_canonical) = (halves(visited.hash.key(visited.to_move)), symmetry_number(visited.hash));
            let entry = Entry { key, game, node: visited.node, next: None, to_canonical };
            let before = self.entries.len();
            for child in record.children(visited.node).map(|child| record.node(child)) {
                let played = child.played().filter(|played| played.color == visited.to_move);
                let next = played.and_then(|played| played.point).filter(|&point| visited.board.is_vacant(point));
                if next.is_some() && child.notes().setup.is_empty() {
                    self.entries.push(Entry { next, ..entry });
                }
            }
            if self.entries.len() == before {
                self.entries.push(entry);
            }
        });
    }

    /// Sorts what was added.
    pub fn finish(mut self) -> PositionIndex {
        self.entries
            .sort_unstable_by_key(|entry| (u64::from(entry.key[0]) << 32 | u64::from(entry.key[1]), entry.game));
        self.entries.shrink_to_fit();
        let mut names = vec![String::new(); self.names.len()];
        for (name, place) in self.names {
            names[place as usize] = name;
        }
        PositionIndex { entries: self.entries, games: self.games, names }
    }
}

fn symmetry_number(hash: &SymmetricHash) -> u8 {
    let wanted = hash.to_canonical();
    Symmetry::all().position(|symmetry| symmetry == wanted).unwrap_or_default() as u8
}

impl PositionIndex {
    /// Indexes these records. Use an [`IndexBuilder`] to show progress or to stop early.
    pub fn of<R: std::borrow::Borrow<Record>>(records: impl IntoIterator<Item = R>) -> PositionIndex {
        let mut builder = IndexBuilder::default();
        for record in records {
            builder.add(record.borrow());
        }
        builder.finish()
    }

    /// The number of records.
    pub fn game_count(&self) -> usize {
        self.games.len()
    }
}

//! renju.net's `.rif`: an XML database of many thousands of games, which share tables of players and tournaments.

mod read;
mod source;

use std::collections::HashMap;

pub use read::{read, start};
use wuzi_rules::{ByColor, Color, Point, Protocol, Rule, Size};
use wuzi_table::Move;

use super::{
    builder::add_offers,
    words::{Word, words},
};
use crate::{GameResult, Record};

/// The games in a compact form. Ids are looked up on demand, so the tables may come in any order.
#[derive(Clone, Debug, Default)]
pub struct Database {
    players: HashMap<Id, String>,
    rules: HashMap<Id, String>,
    openings: HashMap<Id, String>,
    cities: HashMap<Id, String>,
    tournaments: HashMap<Id, Tournament>,
    games: Vec<Game>,
}

type Id = u32;

#[derive(Clone, Debug, Default)]
struct Tournament {
    name: String,
    date: String,
    city: Option<Id>,
    rule: Option<Id>,
}

#[derive(Clone, Debug, Default)]
struct Game {
    players: ByColor<Option<Id>>,
    tournament: Option<Id>,
    rule: Option<Id>,
    opening: Option<Id>,
    /// The winner, which is `Some(None)` for a draw and `None` if the result is unknown.
    winner: Option<Option<Color>>,
    round: Box<str>,
    alternatives: Box<str>,
    /// The swaps and times as the file has them, and the game's note.
    remarks: String,
    moves: Box<[Option<Point>]>,
}

fn name(table: &HashMap<Id, String>, id: Option<Id>) -> &str {
    id.and_then(|id| table.get(&id)).map_or("", String::as_str)
}

/// The opening protocol of a rule whose name means one only on renju.net.
fn site_protocol(rule: &str) -> Option<Protocol> {
    match rule.to_lowercase().replace([' ', '-'], "").as_str() {
        "classic" | "renjuclassic" => Some(Protocol::Rif),
        "gomokupro" => Some(Protocol::Pro),
        "gomokuswap" => Some(Protocol::Swap),
        _ => None,
    }
}

impl Database {
    pub fn len(&self) -> usize {
        self.games.len()
    }

    fn tournament(&self, game: &Game) -> Option<&Tournament> {
        self.tournaments.get(&game.tournament?)
    }

    /// Returns Black's name, White's name, the event and the date.
    pub fn searched_fields(&self, index: usize) -> [&str; 4] {
        let game = &self.games[index];
        let [black, white] = Color::ALL.map(|color| name(&self.players, game.players[color]));
        let (event, date) = self.tournament(game).map_or(("", ""), |held| (&held.name, &held.date));
        [black, white, event, date]
    }

    pub fn record(&self, index: usize) -> Option<Record> {
        let game = self.games.get(index)?;
        let mut record = Record::new(Size::STANDARD);
        (0..).zip(&game.moves).fold(Record::ROOT, |parent, (plies, &point)| {
            record.add_child(parent, Some(Move { color: Color::after_plies(plies), point }))
        });

        let ([black, white, event, date], tournament) = (self.searched_fields(index), self.tournament(game));
        let info = &mut record.info;
        (info.players, info.event) = (ByColor::new(black.into(), white.into()), event.into());
        (info.date, info.round) = (date.into(), game.round.to_string());
        info.place = name(&self.cities, tournament.and_then(|held| held.city)).into();
        info.result = game.winner.map(GameResult::new);
        let rule = name(&self.rules, game.rule.or(tournament.and_then(|held| held.rule)));
        // It is a Renju database, so only a game of Gomoku has to say what it is.
        if !info.read_rule(rule) && !rule.is_empty() {
            info.rule = Some(if rule.to_lowercase().contains("gomoku") { Rule::Standard } else { Rule::Renju });
        }
        info.protocol = info.protocol.or_else(|| site_protocol(rule));

        let facts = [("rule", rule), ("opening", name(&self.openings, game.opening)), ("alt", &game.alternatives)];
        let root = record.notes_mut(Record::ROOT);
        for (label, text) in facts.into_iter().filter(|(_, text)| !text.is_empty()) {
            root.add_comment(&format!("{label}: {text}"));
        }
        root.add_comment(&game.remarks);
        let point = |word| if let Word::Move(point) = word { point } else { None };
        let rejected: Vec<Point> = words(&game.alternatives).filter_map(point).collect();
        if !rejected.is_empty() {
            add_offers(&mut record, game.moves.get(4).copied().flatten().into_iter().chain(rejected));
        }
        Some(record)
    }
}

use std::borrow::Cow;

use wuzi_rules::Color;

use crate::{
    Aliases, Format, Record, Summary, TextEncoding, Warning, formats::Database, search::Search, tree::PackedRecords,
};

/// The games of one file. There is at least one.
#[derive(Clone, Debug)]
pub struct Collection {
    pub(crate) format: Format,
    pub(crate) encoding: Option<TextEncoding>,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) games: Games,
}

#[derive(Clone, Debug)]
pub(crate) enum Games {
    Records(Box<PackedRecords>),
    /// The games of a `.rif` database, each of which is turned into a record on demand.
    Database(Box<Database>),
}

impl Collection {
    /// Returns the format that the file was read as.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Returns the encoding that the file's text was read in. Unless that is Unicode, it may be a guess.
    pub fn encoding(&self) -> TextEncoding {
        self.encoding.unwrap_or(TextEncoding::UTF_8)
    }

    /// As [`Collection::encoding`], but `None` for a binary file without text that another encoding would change.
    pub fn text_encoding(&self) -> Option<TextEncoding> {
        self.encoding
    }

    /// Returns the first hundred warnings, followed by one that counts the rest if there were more.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// Returns the number of games that could be read, which is at least one.
    pub fn game_count(&self) -> usize {
        match &self.games {
            Games::Records(records) => records.len(),
            Games::Database(database) => database.len(),
        }
    }

    /// Returns the game at `index`, counting from zero. Most games are stored compactly and are rebuilt by each call.
    pub fn record(&self, index: usize) -> Option<Cow<'_, Record>> {
        match &self.games {
            Games::Records(records) => records.record(index),
            Games::Database(database) => database.record(index).map(Cow::Owned),
        }
    }

    /// Iterates over the games in the order of the file.
    pub fn records(&self) -> impl Iterator<Item = Cow<'_, Record>> {
        (0..self.game_count()).filter_map(|index| self.record(index))
    }

    /// As [`Collection::record`], without copying the first game, which may be a large tree.
    pub fn into_record(self, index: usize) -> Option<Record> {
        match self.games {
            Games::Records(records) => records.into_record(index),
            Games::Database(database) => database.record(index),
        }
    }

    /// Summarises the game at `index`. This takes microseconds and is not cached, so a list should ask only for its
    /// visible rows.
    pub fn summary(&self, index: usize) -> Option<Summary> {
        self.record(index).map(|record| Summary::of(&record))
    }

    /// Whether any record is a problem; see [`Record::problem_node`]. This can visit every record, so keep the answer.
    pub fn has_problems(&self) -> bool {
        matches!(self.games, Games::Records(_)) && self.records().any(|record| record.problem_node().is_some())
    }

    /// Returns the indices of the games whose players, title, event and date contain every word of `text`.
    pub fn search(&self, text: &str) -> Vec<usize> {
        self.search_with_aliases(text, &Aliases::new())
    }

    /// As [`Collection::search`], where a player's alias may hold the words too.
    pub fn search_with_aliases(&self, text: &str, aliases: &Aliases) -> Vec<usize> {
        let search = Search::new(text, aliases);
        let fields = |index: usize| match &self.games {
            Games::Records(records) => records.info(index).map_or([""; 5], |info| {
                let [black, white] = Color::ALL.map(|color| &info.players[color]);
                [black, white, &info.event, &info.date, &info.title].map(String::as_str)
            }),
            Games::Database(database) => {
                let [black, white, event, date] = database.searched_fields(index);
                [black, white, event, date, ""]
            }
        };
        (0..self.game_count()).filter(|&index| search.finds(&fields(index))).collect()
    }
}

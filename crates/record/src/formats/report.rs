//! Collects the games of a file and the warnings about it, within the limits.

use super::{
    Format,
    budget::{Budget, text_bytes},
};
use crate::{
    Cause, Collection, Effect, GameInfo, Limit, Problem, Record, TextEncoding, Warning, collection::Games,
    tree::PackedRecords,
};

const MAX_WARNINGS: usize = 100;

#[derive(Default)]
pub struct Report {
    pub budget: Budget,
    records: PackedRecords,
    warnings: Vec<Warning>,
    unlisted: usize,
    /// The number of games met so far, whether or not they could be read.
    games: usize,
    in_game: bool,
    first_failure: Option<Problem>,
}

impl Report {
    pub fn warn(&mut self, problem: impl Into<Problem>, effect: Effect) {
        if self.warnings.len() < MAX_WARNINGS {
            let problem = Problem { game: self.in_game.then_some(self.games), ..problem.into() };
            self.warnings.push(Warning { problem, effect });
        } else {
            self.unlisted += 1;
        }
    }

    /// Reads one game. A bad one becomes a warning and `None`; only a limit of size stops the whole file.
    pub fn game<T>(&mut self, read: impl FnOnce(&mut Report) -> Result<T, Problem>) -> Result<Option<T>, Problem> {
        if self.games == Limit::Games.most() {
            return Err(Cause::OverLimit(Limit::Games).into());
        }
        (self.games, self.in_game) = (self.games + 1, true);
        self.budget.begin_game();
        let game = match read(self) {
            Ok(game) => Some(game),
            Err(Problem { cause: cause @ Cause::OverLimit(limit), .. }) if limit.stops_file() => {
                return Err(cause.into());
            }
            Err(problem) => {
                self.fail(problem, Effect::GameSkipped);
                None
            }
        };
        self.in_game = false;
        self.budget.end_game();
        Ok(game)
    }

    /// As [`Report::game`], and keeps the record.
    pub fn add_game(&mut self, read: impl FnOnce(&mut Report) -> Result<Record, Problem>) -> Result<(), Problem> {
        let (mut longest, mut bytes) = (0, size_of::<GameInfo>());
        let checked = self.game(|report| {
            let mut record = read(report)?;
            record.info.visit_texts(|text| {
                longest = longest.max(text.chars().count());
                bytes += text_bytes(text);
            });
            Limit::FieldCharacters.check(longest).map(|()| record)
        })?;
        let Some(record) = checked else { return Ok(()) };
        if !self.records.shares(&record.info) {
            self.budget.spend(bytes + text_bytes(&record.info.origin.seats))?;
        }
        self.records.push(record);
        self.budget.spend_node()
    }

    pub fn first_failure(&self) -> Option<&Problem> {
        self.first_failure.as_ref()
    }

    pub fn has_records(&self) -> bool {
        self.records.len() > 0
    }

    pub fn collect(mut self, format: Format, encoding: Option<TextEncoding>) -> Result<Collection, Problem> {
        let records = std::mem::take(&mut self.records);
        let warnings = self.finish(records.len())?;
        Ok(Collection { format, encoding, warnings, games: Games::Records(Box::new(records)) })
    }

    /// Adds a warning, which becomes the file's error if no game can be read.
    pub fn fail(&mut self, problem: Problem, effect: Effect) {
        self.first_failure.get_or_insert_with(|| problem.clone());
        self.warn(problem, effect);
    }

    pub fn finish(mut self, games_read: usize) -> Result<Vec<Warning>, Problem> {
        if games_read == 0 {
            return Err(self.first_failure.unwrap_or(Cause::NoGame.into()));
        }
        if self.games <= 1 {
            for warning in &mut self.warnings {
                warning.problem.game = None;
            }
        }
        if self.unlisted > 0 {
            self.warnings.push(Warning { problem: Cause::MoreWarnings(self.unlisted).into(), effect: Effect::Nothing });
        }
        Ok(self.warnings)
    }
}

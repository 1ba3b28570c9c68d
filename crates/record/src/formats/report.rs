//! Collects the warnings about a file, up to a limit.

use crate::{Cause, Effect, Limit, Problem, Warning};

const MAX_WARNINGS: usize = 100;

#[derive(Default)]
pub struct Report {
    warnings: Vec<Warning>,
    unlisted: usize,
    /// The number of games met so far, whether or not they could be read.
    games: usize,
    in_game: bool,
    points: usize,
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

    /// Reads one game. A bad one becomes a warning and `None`; only a limit stops the whole file.
    pub fn game<T>(&mut self, read: impl FnOnce(&mut Report) -> Result<T, Problem>) -> Result<Option<T>, Problem> {
        if self.games == Limit::Games.most() {
            return Err(Cause::OverLimit(Limit::Games).into());
        }
        (self.games, self.in_game) = (self.games + 1, true);
        let game = match read(self) {
            Ok(game) => Some(game),
            Err(problem @ Problem { cause: Cause::OverLimit(Limit::Nodes), .. }) => return Err(problem),
            Err(problem) => {
                self.fail(problem, Effect::GameSkipped);
                None
            }
        };
        self.in_game = false;
        Ok(game)
    }

    /// Counts points that SGF names by the rectangle, where a few bytes can cover a whole board.
    pub fn count_points(&mut self, points: usize) -> Result<(), Problem> {
        self.points += points;
        if self.points > Limit::Nodes.most() { Err(Cause::OverLimit(Limit::Nodes).into()) } else { Ok(()) }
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

//! Finding saved games, and counting their results.

use std::collections::BTreeMap;

use wuzi_rules::Rule;

use super::SavedGame;
use crate::{Aliases, GameKind, Summary, search::Search};

/// How a game went for this machine's player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerResult {
    /// This machine's player won.
    Won,
    /// This machine's player lost.
    Lost,
    /// The game was drawn.
    Drawn,
    /// The game has no result.
    Unfinished,
}

/// The conditions that a saved game must all meet to be listed. The default accepts every game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Filter {
    /// Words that must all occur in the players, the title, the event, the date or the file's name.
    pub text: String,
    /// Other names for players, which the words may match too.
    pub aliases: Aliases,
    /// The rule that the game must have, if any.
    pub rule: Option<Rule>,
    /// The way that the game must have been played, if any.
    pub kind: Option<GameKind>,
    /// The result that this machine's player must have had, if any.
    pub standing: Option<PlayerResult>,
}

/// The finished games against one opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The opponent's name, as the records have it.
    pub opponent: String,
    /// The games that this machine's player won.
    pub wins: usize,
    /// The games that the opponent won.
    pub losses: usize,
    /// The games that were drawn.
    pub draws: usize,
}

impl Summary {
    /// Returns how the game went for this machine's player, or `None` if it has a winner but was played by two others.
    pub fn player_result(&self) -> Option<PlayerResult> {
        match self.result.as_ref().map(|result| result.winner) {
            None => Some(PlayerResult::Unfinished),
            Some(None) => Some(PlayerResult::Drawn),
            Some(Some(winner)) => self.me.map(|me| if me == winner { PlayerResult::Won } else { PlayerResult::Lost }),
        }
    }
}

impl Filter {
    /// Returns the indices of the games that meet every condition.
    pub fn apply(&self, games: &[SavedGame]) -> Vec<usize> {
        let search = Search::new(&self.text, &self.aliases);
        let passes = |SavedGame { summary, path, .. }: &SavedGame| {
            let file = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or("");
            self.rule.is_none_or(|rule| summary.rule == Some(rule))
                && self.kind.is_none_or(|kind| summary.kind == Some(kind))
                && self.standing.is_none_or(|result| summary.player_result() == Some(result))
                && search.finds(&[&summary.black, &summary.white, &summary.title, &summary.event, &summary.date, file])
        };
        (0..games.len()).filter(|&index| passes(&games[index])).collect()
    }
}

impl Score {
    /// Returns the number of finished games.
    pub fn games(&self) -> usize {
        self.wins + self.losses + self.draws
    }
}

/// The results against each opponent, the most played first.
pub fn scores<'a>(games: impl IntoIterator<Item = &'a SavedGame>) -> Vec<Score> {
    let mut scores = BTreeMap::new();
    for summary in games.into_iter().map(|game| &game.summary) {
        let (Some(me), Some(result)) = (summary.me, &summary.result) else { continue };
        let opponent = summary.player(!me);
        let score = scores.entry(opponent).or_insert_with(|| Score { opponent: opponent.into(), ..Score::default() });
        match result.winner {
            None => score.draws += 1,
            Some(winner) if winner == me => score.wins += 1,
            Some(_) => score.losses += 1,
        }
    }
    let mut scores: Vec<Score> = scores.into_values().collect();
    scores.sort_by_key(|score| std::cmp::Reverse(score.games()));
    scores
}

//! What a player overlooks again and again, counted over several games.

use std::collections::BTreeMap;

use wuzi_engine::StopFlag;
use wuzi_record::Record;
use wuzi_rules::{Point, Position};

use crate::{
    Oversight, Theme,
    proof::{SolverBudget, within},
    review::plays,
    rows::{five_points, rows_made},
};

const BUDGET: SolverBudget = SolverBudget { to_find: 2_000, to_shorten: 0 };
/// Once is an accident.
const FEWEST_TIMES: usize = 2;

/// How often a player has missed the thing that each theme of puzzles is about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    games: usize,
    counts: BTreeMap<Theme, usize>,
}

impl Habits {
    /// Counts the oversights on the main line of a record that names whose game it is. Any other record is left out.
    pub fn add(&mut self, record: &Record) {
        let Some(me) = record.info.origin.me else { return };
        self.games += 1;
        let mine = plays(record, record.end(), record.info.rule.unwrap_or_default())
            .filter(|play| play.position.to_move() == me && !play.is_opening);
        let mut last = Vec::new();
        for play in mine {
            let themes = missed(&play.position, play.point);
            // What stays on the board for several moves is missed once.
            for &theme in themes.iter().filter(|theme| !last.contains(*theme)) {
                *self.counts.entry(theme).or_default() += 1;
            }
            last = themes;
        }
    }

    /// The number of games that were counted.
    pub fn games(&self) -> usize {
        self.games
    }

    /// How often this was missed.
    pub fn count(&self, theme: Theme) -> usize {
        self.counts.get(&theme).copied().unwrap_or(0)
    }

    /// The thing that was missed most often, if that was more than once.
    pub fn worst(&self) -> Option<Theme> {
        self.counts
            .iter()
            .filter(|&(_, &count)| count >= FEWEST_TIMES)
            .max_by_key(|&(_, count)| count)
            .map(|(&theme, _)| theme)
    }
}

fn missed(position: &Position, played: Option<Point>) -> Vec<Theme> {
    match Oversight::of(position, played) {
        Some(Oversight::Foul(_)) => vec![Theme::Fouls],
        Some(Oversight::MissedFive(_)) => vec![Theme::MakeFive],
        Some(Oversight::Unanswered { row, .. }) => Theme::of_blocking(&row),
        None => Vec::from_iter(missed_four_three(position, played).then_some(Theme::FourThree)),
    }
}

/// Whether a four-three was proved to win, and the move wins no sooner.
fn missed_four_three(position: &Position, played: Option<Point>) -> bool {
    let wins = |point| within(position, Some(point), 3, BUDGET, &StopFlag::default()).is_some();
    let is_four_three = |&point: &Point| Theme::of_rows(&rows_made(position, point)) == Some(Theme::FourThree);
    five_points(position, position.to_move()).next().is_none()
        && position
            .board()
            .vacant_points()
            .filter(is_four_three)
            .any(|point| position.check(point).is_ok() && wins(point))
        && !played.is_some_and(wins)
}

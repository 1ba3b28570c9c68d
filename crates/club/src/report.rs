//! Each member's rating, results and habits.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuzi_table::{BySeat, Seat};

use crate::{Club, ClubGame, Habits, Member, MemberId, Side};

/// Elo's K, which is larger for a member's first games so that a rating finds its level sooner.
const NEW_K: f64 = 64.0;
const SETTLED_K: f64 = 32.0;
const NEW_GAMES: u32 = 10;
/// Habits are counted over this many of a member's latest games, so that a mended one fades.
const HABIT_GAMES: usize = 20;
/// A report keeps this many of the latest evenings.
const EVENINGS: usize = 40;

/// Games won, drawn and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results(pub u32, pub u32, pub u32);

impl Results {
    /// The number of games.
    pub fn games(self) -> u32 {
        self.0.saturating_add(self.1).saturating_add(self.2)
    }

    fn add(&mut self, seat: Seat, winner: Option<Seat>) {
        match winner {
            Some(winner) if winner == seat => self.0 += 1,
            None => self.1 += 1,
            Some(_) => self.2 += 1,
        }
    }
}

/// A day on which a member played: its date, their results, and their rating at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evening(pub Date, pub Results, pub i32);

/// What a member's games say about them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The club rating.
    pub rating: i32,
    /// The results of all their games.
    pub results: Results,
    /// Their latest evenings, oldest first.
    pub evenings: Vec<Evening>,
    /// What they overlooked in the games that `reviewed` counts.
    pub habits: Habits,
    /// The number of their latest games that the habits come from.
    pub reviewed: usize,
}

impl Report {
    fn add(&mut self, game: &ClubGame, seat: Seat, opponent: Option<i32>) {
        if let Some(opponent) = opponent.filter(|_| game.is_even) {
            let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(opponent) - f64::from(self.rating)) / 400.0));
            let scored = game.winner.map_or(0.5, |winner| f64::from(winner == seat));
            let k = if self.results.games() < NEW_GAMES { NEW_K } else { SETTLED_K };
            self.rating += (k * (scored - expected)).round() as i32;
        }
        self.results.add(seat, game.winner);
        let today = self.evenings.pop_if(|Evening(date, ..)| *date == game.date);
        let mut results = today.map(|Evening(_, results, _)| results).unwrap_or_default();
        results.add(seat, game.winner);
        self.evenings.push(Evening(game.date, results, self.rating));
        self.evenings.drain(..self.evenings.len().saturating_sub(EVENINGS));
    }
}

impl Club {
    /// Goes through the games in order, and tells `before_game` the ratings with which each began.
    fn replay(&self, mut before_game: impl FnMut(BySeat<Option<i32>>)) -> BTreeMap<MemberId, Report> {
        let first =
            |member: &Member| Report { rating: member.first_rating.clamp(0, Member::MAX_RATING), ..Report::default() };
        let mut reports: BTreeMap<_, _> = self.members.iter().map(|(&id, member)| (id, first(member))).collect();
        for game in self.games() {
            let ratings = BySeat::from_fn(|seat| match game.sides[seat] {
                Side::Member(id) => reports.get(&id).map(|report| report.rating),
                Side::Deleted { rating } => Some(rating),
                Side::Guest => None,
            });
            before_game(ratings);
            for seat in Seat::ALL {
                if let Side::Member(id) = game.sides[seat]
                    && let Some(report) = reports.get_mut(&id)
                {
                    report.add(game, seat, ratings[!seat]);
                }
            }
        }
        reports
    }

    pub(crate) fn ratings_before_each_game(&self) -> Vec<BySeat<Option<i32>>> {
        let mut all = Vec::new();
        self.replay(|ratings| all.push(ratings));
        all
    }

    /// A report for each member.
    pub fn reports(&self) -> BTreeMap<MemberId, Report> {
        let mut reports = self.replay(drop);
        for (game, seat) in self.games().iter().rev().flat_map(|game| Seat::ALL.map(|seat| (game, seat))) {
            if let (Side::Member(id), Some(habits)) = (game.sides[seat], &game.habits)
                && let Some(report) = reports.get_mut(&id).filter(|report| report.reviewed < HABIT_GAMES)
            {
                report.reviewed += 1;
                for (habit, &count) in &habits[seat] {
                    let total = report.habits.entry(habit.clone()).or_default();
                    *total = total.saturating_add(count);
                }
            }
        }
        reports
    }
}

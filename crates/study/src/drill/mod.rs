//! Drilling a player's own problems and opening repertoire, with failed ones coming back.

mod cards;
mod exercise;
mod schedule;

use std::collections::VecDeque;

pub use cards::{Card, CardId, NoCards};
pub use exercise::{Exercise, Outcome, with_solution};
use jiff::civil::Date;
pub use schedule::Schedule;

/// A failed card comes back after this many others.
const CARDS_BEFORE_A_RETRY: usize = 3;

/// One sitting: the cards that are due, each until it has been answered without a mistake.
#[derive(Clone, Debug)]
pub struct Drill {
    exercise: Option<Exercise>,
    waiting: VecDeque<Card>,
    failed: Vec<CardId>,
    total: usize,
    done: usize,
}

impl Drill {
    /// Takes the cards that have come back, and then those that are new.
    pub fn of_due(mut cards: Vec<Card>, schedule: &Schedule, today: Date) -> Drill {
        cards.retain(|card| schedule.due(card.id()).is_none_or(|day| day <= today));
        cards.sort_by_key(|card| schedule.due(card.id()).is_none());
        Drill::of_all(cards)
    }

    /// Takes every card, in the order given.
    pub fn of_all(cards: Vec<Card>) -> Drill {
        let (total, mut waiting) = (cards.len(), VecDeque::from(cards));
        Drill { exercise: waiting.pop_front().map(Exercise::new), waiting, failed: Vec::new(), total, done: 0 }
    }

    /// The card at hand; `None` once all are done.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    /// Takes the exercise as it is after a move or a look at the answer. It returns the card's result if that is now
    /// known and is its first in this sitting, which is the one for the [`Schedule`].
    pub fn update(&mut self, exercise: Exercise) -> Option<(CardId, bool)> {
        let was_open = self.exercise.as_ref().is_some_and(|before| before.is_right().is_none());
        let (id, is_right) = (exercise.card().id(), exercise.is_right());
        self.exercise = Some(exercise);
        let is_right = is_right.filter(|_| was_open)?;
        self.done += usize::from(is_right);
        if self.failed.contains(&id) {
            return None;
        }
        self.failed.extend((!is_right).then_some(id));
        Some((id, is_right))
    }

    /// Goes on to the next card. A failed one is put back among those that wait, and an unanswered one is dropped.
    pub fn advance(&mut self) {
        let Some(exercise) = self.exercise.take() else { return };
        match exercise.is_right() {
            Some(true) => {}
            Some(false) => self.waiting.insert(CARDS_BEFORE_A_RETRY.min(self.waiting.len()), exercise.card().clone()),
            None => self.total -= 1,
        }
        self.exercise = self.waiting.pop_front().map(Exercise::new);
    }

    /// How many cards have been answered without a mistake, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.done, self.total)
    }

    /// How many cards were failed at least once.
    pub fn failures(&self) -> usize {
        self.failed.len()
    }
}

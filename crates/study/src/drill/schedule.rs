//! When each card of a drill comes back.

use std::collections::BTreeMap;

use jiff::{Span, civil::Date};
use serde::{Deserialize, Serialize};

use super::CardId;

/// The days until a card comes back: after a failure, and after one, two or more right answers in a row.
const INTERVALS: [i32; 6] = [1, 3, 7, 16, 35, 90];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    due: Date,
    streak: u8,
}

/// The results of every card that has been drilled. The caller stores it in a file, and passes in the date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Schedule {
    cards: BTreeMap<CardId, Entry>,
}

impl Schedule {
    /// The day on which a card comes back; `None` if it is new.
    pub fn due(&self, card: CardId) -> Option<Date> {
        self.cards.get(&card).map(|entry| entry.due)
    }

    /// Records an answer. A right one before the card is due changes nothing.
    pub fn record(&mut self, card: CardId, is_right: bool, today: Date) {
        let known = self.cards.get(&card);
        if is_right && known.is_some_and(|entry| entry.due > today) {
            return;
        }
        let streak = if is_right { known.map_or(0, |entry| entry.streak).saturating_add(1) } else { 0 };
        let days = INTERVALS[usize::from(streak).min(INTERVALS.len() - 1)];
        self.cards.insert(card, Entry { due: today.saturating_add(Span::new().days(days)), streak });
    }
}

//! How a character looks and what it says. It reacts only to blocks that have been made and to the result, so it gives
//! nothing away.

use serde::{Deserialize, Serialize};
use wuzi_arena::Character;
use wuzi_study::Threats;
use wuzi_table::Seat;

use super::TableState;
use crate::commentary::position_after;

/// Each occasion has this many lines.
const LINES: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mood {
    #[default]
    Calm,
    Happy,
    Surprised,
}

impl TableState<'_> {
    /// The mood of the character in this seat, and its words to the person opposite.
    pub(super) fn reaction(&self, seat: Seat, character: Character) -> (Mood, Option<String>) {
        let Some((mood, occasion)) = self.occasion(seat, character).filter(|_| self.has_reactions) else {
            return (Mood::Calm, None);
        };
        let line = 1 + (self.perspective.game.moves().len() / 4 + character.rank()) % LINES;
        (mood, self.perspective.seats[!seat].is_person().then(|| self.text.get(&format!("reaction-{occasion}-{line}"))))
    }

    fn occasion(&self, seat: Seat, character: Character) -> Option<(Mood, &'static str)> {
        let game = self.perspective.game;
        if let Some(verdict) = game.verdict() {
            return Some(match verdict.winner {
                Some(winner) if winner == seat => (Mood::Happy, "won"),
                Some(_) => (Mood::Surprised, "lost"),
                None => (Mood::Happy, "drawn"),
            });
        }
        if game.played_actions().iter().all(|played| played.seat == seat) {
            return Some((Mood::Happy, "greeting"));
        }
        // It speaks after its own move, and lets every third chance pass.
        let count = game.moves().len();
        if game.moves().last()?.color != game.color_of(seat) || (count / 2 + character.rank()).is_multiple_of(3) {
            return None;
        }
        let is_block = |back: usize| {
            let Some(index) = count.checked_sub(back) else { return false };
            game.moves()[index]
                .point
                .is_some_and(|point| Threats::of(&position_after(game, index)).must_defend.contains(&point))
        };
        [(1, "blocks"), (2, "blocked")]
            .into_iter()
            .find(|&(back, _)| is_block(back))
            .map(|(_, occasion)| (Mood::Surprised, occasion))
    }
}

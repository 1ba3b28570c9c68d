//! A card for each seat, with its colour and its clock.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_arena::Character;
use wuzi_net::wire::Score;
use wuzi_rules::{Color, Task};
use wuzi_table::Seat;

use super::{Mood, TableState};
use crate::{
    Occupant,
    labels::{format_clock, joined},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerCard {
    pub name: String,
    /// The face to show, and its expression.
    pub portrait: Option<(Character, Mood)>,
    /// What the character says just now.
    pub words: Option<String>,
    pub color: Color,
    /// "Black · Your move"
    pub status: String,
    /// It is this seat's turn, or this seat has won.
    pub is_active: bool,
    /// The player's connection is lost.
    pub is_away: bool,
    pub clock: Option<Clock>,
    /// Points against the same opponent, once a game has been finished.
    pub points: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub left: Duration,
    pub is_running: bool,
    pub is_low: bool,
}

impl TableState<'_> {
    pub(super) fn player_card(&self, seat: Seat) -> PlayerCard {
        let (game, text) = (self.perspective.game, self.text);
        let is_low = self.perspective.is_low_on_time(self.time_left[seat]);
        let (activity, grace) = (self.activity_key(seat, is_low), self.grace_left(seat));
        let score = self.lan_table().map(|table| table.score).filter(|&score| score != Score::default());
        let character = self.perspective.seats[seat].character();
        let (mood, words) = character.map(|character| self.reaction(seat, character)).unwrap_or_default();
        PlayerCard {
            name: self.name(seat),
            portrait: character.map(|character| (character, mood)),
            words,
            color: game.color_of(seat),
            status: match grace {
                Some(left) => text.with("lan-away-for", [("time", format_clock(left).into())]),
                None => joined([self.color_name(seat)].into_iter().chain(activity.map(|key| text.get(key)))),
            },
            is_active: activity.is_some(),
            is_away: grace.is_some(),
            clock: self.time_left[seat].map(|left| Clock {
                left,
                is_running: game.running_clock() == Some(seat),
                is_low,
            }),
            points: score.map(|score| (f64::from(score.wins[seat]) + f64::from(score.draws) / 2.0).to_string()),
        }
    }

    /// How much longer the game waits for a player whose connection is lost.
    pub fn grace_left(&self, seat: Seat) -> Option<Duration> {
        let Occupant::Remote(sitter) = &self.perspective.seats[seat] else { return None };
        let left = self.lobby.as_ref()?.lobby.grace_left(sitter.person()?, self.now);
        left.filter(|_| self.perspective.game.verdict().is_none())
    }

    fn activity_key(&self, seat: Seat, is_low_on_time: bool) -> Option<&'static str> {
        let (perspective, game) = (self.perspective, self.perspective.game);
        if game.verdict().is_some_and(|verdict| verdict.winner == Some(seat)) {
            return Some("status-winner");
        }
        let (_, step) = game.awaited().filter(|&(awaited, _)| awaited == seat && !game.is_paused())?;
        Some(match (matches!(step.task, Task::Move | Task::Place(_)), perspective.sole_person().is_some()) {
            _ if !perspective.seats[seat].is_person() => "status-thinking",
            _ if is_low_on_time => "status-low-time",
            (true, true) => "status-your-move",
            (true, false) => "status-to-move",
            (false, true) => "status-your-decision",
            (false, false) => "status-to-decide",
        })
    }
}

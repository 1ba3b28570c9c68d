//! The three stars that each opponent has to give.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use wuzi_arena::{Character, RatedResult, Rating};
use wuzi_rules::Color;
use wuzi_text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Star {
    Win,
    White,
    Unaided,
}

impl Star {
    pub const ALL: [Star; 3] = [Star::Win, Star::White, Star::Unaided];

    /// The stars that a win is worth.
    pub fn for_winning(color: Color, had_help: bool) -> Vec<Star> {
        let is_earned = |star: &Star| match star {
            Star::Win => true,
            Star::White => color == Color::White,
            Star::Unaided => !had_help,
        };
        Star::ALL.into_iter().filter(is_earned).collect()
    }

    pub fn name(self, text: &Text) -> String {
        text.get(match self {
            Star::Win => "star-win",
            Star::White => "star-white",
            Star::Unaided => "star-unaided",
        })
    }
}

/// The stars that a player has earned, by the opponent's name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stars(BTreeMap<String, BTreeSet<Star>>);

impl Stars {
    pub const TOTAL: usize = Character::ALL.len() * Star::ALL.len();

    pub fn has(&self, opponent: Character, star: Star) -> bool {
        self.0.get(opponent.name()).is_some_and(|earned| earned.contains(&star))
    }

    pub fn of(&self, opponent: Character) -> [bool; 3] {
        Star::ALL.map(|star| self.has(opponent, star))
    }

    pub fn count(&self) -> usize {
        self.0.values().map(BTreeSet::len).sum()
    }

    /// Returns those that are new.
    pub fn award(&mut self, opponent: Character, stars: &[Star]) -> Vec<Star> {
        stars.iter().copied().filter(|&star| self.0.entry(opponent.name().into()).or_default().insert(star)).collect()
    }

    /// Gives credit for rated wins from before there were stars. Their colour is not known.
    pub fn award_rated_wins(&mut self, rating: &Rating) {
        for won in rating.games().iter().filter(|game| game.result == RatedResult::Win) {
            self.award(won.opponent(), &[Star::Win, Star::Unaided]);
        }
    }
}

/// What a finished game has brought the player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reward {
    /// The rating before and after, if the game was rated.
    pub rating: Option<(i32, i32)>,
    /// Which of this opponent's stars the player now has.
    pub stars: [bool; 3],
    pub new_stars: Vec<Star>,
}

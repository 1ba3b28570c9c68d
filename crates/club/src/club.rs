//! A club's members, and the games that they have played.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wuzi_table::{BySeat, Seat};

/// Identifies a member, whatever their name becomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MemberId(pub u64);

/// Identifies a game, so that recording it again replaces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameKey(pub u64);

/// How often each thing was overlooked, under the name of the puzzle theme that trains it.
pub type Habits = BTreeMap<String, u32>;

/// What someone must do to take a member's name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Admission {
    /// Picking it is enough.
    #[default]
    Open,
    /// They must give the member's PIN.
    Pin,
    /// The host must agree.
    Approval,
}

/// Someone on the roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    /// The member's name.
    pub name: String,
    /// What proves the name under [`Admission::Pin`].
    pub pin: String,
    /// The rating before the first game.
    pub first_rating: i32,
}

impl Member {
    /// Where a rating starts, unless the roster says otherwise.
    pub const USUAL_RATING: i32 = 1000;
    /// The highest rating that a member can start with.
    pub const MAX_RATING: i32 = 4000;

    /// A member with no games. The rating is brought within its limits.
    pub fn new(name: String, pin: String, rating: Option<i32>) -> Member {
        Member { name, pin, first_rating: rating.unwrap_or(Member::USUAL_RATING).clamp(0, Member::MAX_RATING) }
    }
}

/// Who had one seat in a [`ClubGame`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// A member.
    Member(MemberId),
    /// A member who has been deleted. Only their rating at the time is left, so that no other rating moves.
    Deleted {
        /// That rating.
        rating: i32,
    },
    /// A visitor or the computer, against whom no game is rated.
    Guest,
}

/// A finished game with a member in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClubGame {
    /// Which game it is.
    pub key: GameKey,
    /// When it ended.
    pub date: Date,
    /// Who had each seat.
    pub sides: BySeat<Side>,
    /// The seat that won, or `None` for a draw.
    pub winner: Option<Seat>,
    /// Whether it began on equal terms. A handicap game moves no rating.
    pub is_even: bool,
    /// What each seat overlooked; `None` until the game has been reviewed.
    pub habits: Option<BySeat<Habits>>,
}

impl ClubGame {
    /// An even game that has not been reviewed.
    pub fn new(key: GameKey, date: Date, sides: BySeat<Side>, winner: Option<Seat>) -> ClubGame {
        ClubGame { key, date, sides, winner, is_even: true, habits: None }
    }

    fn has_a_member(&self) -> bool {
        Seat::ALL.into_iter().any(|seat| matches!(self.sides[seat], Side::Member(_)))
    }
}

/// A roster and its games. Ratings are worked out from the games, so a corrected result corrects them too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Club {
    /// What someone must do to take a member's name.
    pub admission: Admission,
    /// The roster.
    pub members: BTreeMap<MemberId, Member>,
    games: Vec<ClubGame>,
}

impl Club {
    /// The most members on a roster.
    pub const MAX_MEMBERS: usize = 500;

    /// The games, oldest first.
    pub fn games(&self) -> &[ClubGame] {
        &self.games
    }

    /// Adds a game, or corrects the winner of the one with its key. Returns whether that changed anything, which a game
    /// without a member never does.
    pub fn record(&mut self, game: ClubGame) -> bool {
        if let Some(known) = self.games.iter_mut().rfind(|known| known.key == game.key) {
            return std::mem::replace(&mut known.winner, game.winner) != game.winner;
        }
        let counts = game.has_a_member();
        self.games.extend(counts.then_some(game));
        counts
    }

    /// Removes a game whose result no longer stands, and returns whether it was there.
    pub fn annul(&mut self, key: GameKey) -> bool {
        self.games.extract_if(.., |game| game.key == key).count() > 0
    }

    /// Stores what a review of a game has found.
    pub fn set_habits(&mut self, key: GameKey, habits: BySeat<Habits>) {
        if let Some(game) = self.games.iter_mut().rfind(|game| game.key == key) {
            let of_member =
                |seat| if matches!(game.sides[seat], Side::Member(_)) { habits[seat].clone() } else { Habits::new() };
            game.habits = Some(BySeat::from_fn(of_member));
        }
    }

    /// Deletes a member and all that is known of them, and returns the games that they played in.
    pub fn delete(&mut self, member: MemberId) -> Vec<GameKey> {
        let (ratings, mut played) = (self.ratings_before_each_game(), Vec::new());
        for (game, ratings) in self.games.iter_mut().zip(ratings) {
            if let Some(seat) = Seat::ALL.into_iter().find(|&seat| game.sides[seat] == Side::Member(member)) {
                game.sides[seat] = ratings[seat].map_or(Side::Guest, |rating| Side::Deleted { rating });
                game.habits.iter_mut().for_each(|habits| habits[seat].clear());
                played.push(game.key);
            }
        }
        self.games.retain(ClubGame::has_a_member);
        self.members.remove(&member);
        played
    }
}

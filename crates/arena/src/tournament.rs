//! The schedule and the results of a round robin, whose games are played elsewhere, one at a time.

use std::{cmp::Reverse, ops::RangeInclusive};

use serde::{Deserialize, Serialize};
use wuzi_table::{BySeat, Seat};

use crate::{Entrant, Tally};

/// A round robin's schedule and results. Players are numbered from zero, and two of them make a series.
///
/// In each round every pair plays one opening from both seats, so the cross table fills evenly and may be read at any
/// time. Each result is stored in one byte.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Tournament {
    players: usize,
    games_per_pairing: usize,
    /// The winning seat of each game so far; `None` is a draw.
    #[serde(serialize_with = "write_results", rename = "results")]
    winners: Vec<Option<Seat>>,
}

/// Why a tournament could not be created or loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadTournament {
    /// The number of players is outside [`Tournament::PLAYERS`].
    #[error("a tournament has {} to {} players", Tournament::PLAYERS.start(), Tournament::PLAYERS.end())]
    Players,
    /// The number of games for each pair is outside [`Tournament::GAMES`].
    #[error("a pairing has {} to {} games", Tournament::GAMES.start(), Tournament::GAMES.end())]
    Games,
    /// The stored results have an unknown letter, or more games than the schedule.
    #[error("the results do not fit the schedule")]
    Results,
}

/// One game of the schedule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pairing {
    /// The game's place in the schedule, counting from zero.
    pub number: usize,
    /// The number of the player in each seat.
    pub players: BySeat<usize>,
    /// The number of the opening, counting from zero. Every pair plays the same openings.
    pub opening: usize,
}

/// One player's row in a tournament's standings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StandingsRow {
    /// The player's number.
    pub player: usize,
    /// The player's place, counting from one. Players with equal points share a place.
    pub rank: usize,
    /// The player's results against all the others.
    pub tally: Tally,
}

impl Tournament {
    /// How many players a tournament may have.
    pub const PLAYERS: RangeInclusive<usize> = 2..=16;
    /// How many games each pair may play. An odd number leaves the last opening played from one side only.
    pub const GAMES: RangeInclusive<usize> = 1..=10_000;

    /// Creates a tournament in which no game has been played.
    pub fn new(players: usize, games_per_pairing: usize) -> Result<Tournament, BadTournament> {
        if !Self::PLAYERS.contains(&players) {
            return Err(BadTournament::Players);
        }
        if !Self::GAMES.contains(&games_per_pairing) {
            return Err(BadTournament::Games);
        }
        Ok(Tournament { players, games_per_pairing, winners: Vec::new() })
    }

    /// How many players take part.
    pub fn players(&self) -> usize {
        self.players
    }

    /// How many games each pair plays in all.
    pub fn games_per_pairing(&self) -> usize {
        self.games_per_pairing
    }

    /// How many games the whole schedule has.
    pub fn total_games(&self) -> usize {
        self.pair_count() * self.games_per_pairing
    }

    /// How many games have a result.
    pub fn played(&self) -> usize {
        self.winners.len()
    }

    /// The game to play now; `None` once all are played.
    pub fn next_pairing(&self) -> Option<Pairing> {
        self.pairing(self.played())
    }

    /// Any game of the schedule, played or not.
    pub fn pairing(&self, number: usize) -> Option<Pairing> {
        if number >= self.total_games() {
            return None;
        }
        let games_per_round = 2 * self.pair_count();
        let (opening, place) = (number / games_per_round, number % games_per_round);
        let legs = (self.games_per_pairing - 2 * opening).min(2);
        let mut pairs = (1..self.players).flat_map(|higher| (0..higher).map(move |lower| (lower, higher)));
        let (lower, higher) = pairs.nth(place / legs)?;
        // An odd last game has no return game, so its first seat is shared out evenly among the players.
        let lower_opens = if legs == 2 { place % 2 == 0 } else { (lower + higher) % 2 == 1 };
        let (first, second) = if lower_opens { (lower, higher) } else { (higher, lower) };
        Some(Pairing { number, players: BySeat { first, second }, opening })
    }

    /// Gives the next game its result, `None` being a draw, and returns that game. Once all are played it does nothing.
    pub fn record(&mut self, winner: Option<Seat>) -> Option<Pairing> {
        let pairing = self.next_pairing()?;
        self.winners.push(winner);
        Some(pairing)
    }

    /// The games played, each with its winner.
    pub fn results(&self) -> impl Iterator<Item = (Pairing, Option<Seat>)> {
        self.winners.iter().enumerate().filter_map(|(number, &winner)| Some((self.pairing(number)?, winner)))
    }

    /// The running score of `player` against `opponent`, with its Elo and margin.
    pub fn tally(&self, player: usize, opponent: usize) -> Tally {
        self.tally_against(player, |other| other == opponent)
    }

    /// The results of `player` against all the others.
    pub fn against_field(&self, player: usize) -> Tally {
        self.tally_against(player, |_| true)
    }

    /// Each row's player against each column's; `None` on the diagonal.
    pub fn cross_table(&self) -> Vec<Vec<Option<Tally>>> {
        let row =
            |player| (0..self.players).map(|other| (other != player).then(|| self.tally(player, other))).collect();
        (0..self.players).map(row).collect()
    }

    /// A row for each player, with the most points first and then the most wins.
    pub fn standings(&self) -> Vec<StandingsRow> {
        let tallies: Vec<Tally> = (0..self.players).map(|player| self.against_field(player)).collect();
        let row = |(player, tally): (usize, &Tally)| {
            let ahead = tallies.iter().filter(|other| other.points() > tally.points()).count();
            StandingsRow { player, rank: ahead + 1, tally: tally.clone() }
        };
        let mut standings: Vec<StandingsRow> = tallies.iter().enumerate().map(row).collect();
        standings.sort_by_key(|row| (row.rank, Reverse(row.tally.wins)));
        standings
    }

    fn pair_count(&self) -> usize {
        self.players * (self.players - 1) / 2
    }

    fn tally_against(&self, player: usize, counts: impl Fn(usize) -> bool) -> Tally {
        let mut tally = Tally::default();
        for (Pairing { players, opening, .. }, winner) in self.results() {
            let seat = Seat::ALL.into_iter().find(|&seat| players[seat] == player && counts(players[!seat]));
            let Some(seat) = seat else { continue };
            // A tally pairs games 2n and 2n + 1, which must be one opening against one opponent.
            let game = 2 * (opening * self.players + players[!seat]) + seat as usize;
            tally.add(game as u32, winner.map(|winner| if winner == seat { Entrant::First } else { Entrant::Second }));
        }
        tally
    }
}

/// Stored results are a letter each, as TOML has no way to write `None` in a list.
const LETTERS: [(char, Option<Seat>); 3] = [('1', Some(Seat::First)), ('2', Some(Seat::Second)), ('=', None)];

fn write_results<S: serde::Serializer>(winners: &[Option<Seat>], serializer: S) -> Result<S::Ok, S::Error> {
    let letter = |winner: &Option<Seat>| LETTERS.iter().find(|entry| entry.1 == *winner).map(|entry| entry.0);
    serializer.serialize_str(&winners.iter().filter_map(letter).collect::<String>())
}

#[derive(Deserialize)]
struct Unchecked {
    players: usize,
    games_per_pairing: usize,
    results: String,
}

impl TryFrom<Unchecked> for Tournament {
    type Error = BadTournament;

    fn try_from(stored: Unchecked) -> Result<Tournament, BadTournament> {
        let mut tournament = Tournament::new(stored.players, stored.games_per_pairing)?;
        for letter in stored.results.chars() {
            let known = LETTERS.iter().find(|entry| entry.0 == letter);
            known.and_then(|&(_, winner)| tournament.record(winner)).ok_or(BadTournament::Results)?;
        }
        Ok(tournament)
    }
}

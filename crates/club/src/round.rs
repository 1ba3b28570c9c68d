//! One round of a tournament.

use serde::{Deserialize, Serialize};
use wuzi_table::{BySeat, Seat};

use crate::Points;

/// A player in a tournament, numbered from zero in the order of entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Entrant(pub u16);

impl Entrant {
    /// The number as an index into a list of all entrants.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// One pairing of a tournament. Both numbers count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct BoardId {
    /// The index of the round.
    pub round: usize,
    /// The index of the pairing in its round.
    pub board: usize,
}

/// How a pairing was decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    /// This seat won a game that was played.
    Win(Seat),
    /// The game was drawn.
    Draw,
    /// This seat won because the opponent did not come.
    WinByForfeit(Seat),
    /// Neither player came, and neither scores.
    DoubleForfeit,
}

impl GameResult {
    /// The result of a game that was played. No winner means a draw.
    pub fn of_winner(winner: Option<Seat>) -> GameResult {
        winner.map_or(GameResult::Draw, GameResult::Win)
    }

    /// The seat that scores a whole point, if either does.
    pub fn winner(self) -> Option<Seat> {
        if let GameResult::Win(seat) | GameResult::WinByForfeit(seat) = self { Some(seat) } else { None }
    }

    /// Whether a game was played.
    pub fn is_played(self) -> bool {
        matches!(self, GameResult::Win(_) | GameResult::Draw)
    }

    /// What `seat` scores.
    pub fn points(self, seat: Seat) -> Points {
        match self {
            GameResult::Draw => Points::HALF,
            _ if self.winner() == Some(seat) => Points::ONE,
            _ => Points::ZERO,
        }
    }
}

/// Why an entrant who takes part in a round has no opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Bye {
    /// The odd player of a Swiss round, who scores a point.
    Full,
    /// A player who is excused or entered late, and scores half a point.
    Half,
    /// A player who sits out a round of a round robin, and scores nothing.
    Rest,
}

impl Bye {
    /// What the player scores.
    pub fn points(self) -> Points {
        match self {
            Bye::Full => Points::ONE,
            Bye::Half => Points::HALF,
            Bye::Rest => Points::ZERO,
        }
    }
}

/// Two players who meet in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pairing {
    /// Who has each seat. The first seat opens.
    pub players: BySeat<Entrant>,
    /// `None` until the pairing is decided.
    pub result: Option<GameResult>,
    /// Whether the game is played on a wooden board, so that the host enters its result.
    pub is_wooden: bool,
}

impl Pairing {
    /// A pairing that is still to be played.
    pub fn new(first: Entrant, second: Entrant) -> Pairing {
        Pairing { players: BySeat { first, second }, result: None, is_wooden: false }
    }

    /// The seat that `entrant` has in this pairing, if any.
    pub fn seat_of(&self, entrant: Entrant) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.players[seat] == entrant)
    }
}

/// A round's pairings and byes. An entrant who has neither is absent, and scores nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// The pairings, from the top board down.
    pub pairings: Vec<Pairing>,
    /// The players without an opponent.
    pub byes: Vec<(Entrant, Bye)>,
}

impl Round {
    /// Whether every pairing has its result.
    pub fn is_complete(&self) -> bool {
        self.pairings.iter().all(|pairing| pairing.result.is_some())
    }

    pub(crate) fn entrants(&self) -> impl Iterator<Item = Entrant> {
        let paired = self.pairings.iter().flat_map(|pairing| [pairing.players.first, pairing.players.second]);
        paired.chain(self.byes.iter().map(|&(entrant, _)| entrant))
    }

    /// Puts each of two entrants in the other's place.
    pub(crate) fn exchange(&mut self, one: Entrant, other: Entrant) {
        let paired =
            self.pairings.iter_mut().flat_map(|pairing| [&mut pairing.players.first, &mut pairing.players.second]);
        for entrant in paired.chain(self.byes.iter_mut().map(|(entrant, _)| entrant)) {
            if *entrant == one {
                *entrant = other;
            } else if *entrant == other {
                *entrant = one;
            }
        }
    }
}

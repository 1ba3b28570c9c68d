//! A tournament's rounds as each entrant went through them.

use wuzi_table::Seat;

use crate::{Bye, Entrant, GameResult, Points, Tournament};

/// What one entrant did in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    /// The entrant was paired.
    Game {
        /// The entrant's own seat.
        seat: Seat,
        /// Who had the other seat.
        opponent: Entrant,
        /// `None` until the pairing is decided.
        result: Option<GameResult>,
    },
    /// The entrant had no opponent.
    Bye(Bye),
    /// The entrant took no part.
    Absent,
}

impl Played {
    /// What the entrant has scored in the round so far.
    pub fn points(self) -> Points {
        match self {
            Played::Game { seat, result: Some(result), .. } => result.points(seat),
            Played::Bye(bye) => bye.points(),
            _ => Points::ZERO,
        }
    }

    pub(crate) fn opponent(self) -> Option<Entrant> {
        if let Played::Game { opponent, .. } = self { Some(opponent) } else { None }
    }

    /// The seat in a game that was not forfeited.
    pub(crate) fn seat(self) -> Option<Seat> {
        match self {
            Played::Game { seat, result, .. } if result.is_none_or(GameResult::is_played) => Some(seat),
            _ => None,
        }
    }
}

pub(crate) fn score(history: &[Played]) -> Points {
    history.iter().map(|played| played.points()).sum()
}

impl Tournament {
    /// For each entrant, what they did in each round that has started.
    pub fn histories(&self) -> Vec<Vec<Played>> {
        let mut histories = vec![vec![Played::Absent; self.rounds().len()]; self.entrants().len()];
        for (index, round) in self.rounds().iter().enumerate() {
            for pairing in &round.pairings {
                for seat in Seat::ALL {
                    let played = Played::Game { seat, opponent: pairing.players[!seat], result: pairing.result };
                    histories[pairing.players[seat].index()][index] = played;
                }
            }
            for &(entrant, bye) in &round.byes {
                histories[entrant.index()][index] = Played::Bye(bye);
            }
        }
        histories
    }
}

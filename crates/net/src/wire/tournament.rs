//! A lobby's tournament, which its clients follow by the same events as the server.

use serde::{Deserialize, Serialize};
use wuzi_club::{Attendance, BadChange, BoardId, Change, Entrant, Tournament};
use wuzi_table::Setup;

use super::{GameId, Name, PersonId};

/// Who an entrant is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The person who is seated for the entrant's games, whenever they are in the lobby.
    pub id: PersonId,
    /// The name in the standings.
    pub name: Name,
}

/// A tournament, with its players' names and its games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TournamentState {
    /// Tells the tournament from any other. No game has this id or the next million, which stand for games on wooden
    /// boards.
    pub id: GameId,
    /// What the host has called it.
    pub name: Name,
    /// The rules of its games.
    pub setup: Setup,
    /// Its rounds and results.
    pub tournament: Tournament,
    /// One for each entrant.
    players: Vec<Player>,
    /// The latest game of each pairing that has had one.
    games: Vec<(BoardId, GameId)>,
}

/// One step of a lobby's tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TournamentEvent {
    /// A player has entered.
    Entered {
        /// Who it is.
        player: Player,
        /// The rating by which they are seeded.
        rating: i32,
    },
    /// An entrant has another name, or is another person.
    Identified(Entrant, Player),
    /// A pairing's game has begun.
    Began(BoardId, GameId),
    /// Any change but an entry.
    Changed(Change),
}

impl TournamentState {
    /// A tournament that nobody has entered. It is for the server, and no part of the stable interface.
    #[doc(hidden)]
    pub fn new(id: GameId, name: Name, setup: Setup, tournament: Tournament) -> TournamentState {
        TournamentState { id, name, setup, tournament, players: Vec::new(), games: Vec::new() }
    }

    /// Whether the parts fit together. Check it of a state that comes from a peer or a file.
    pub fn is_sound(&self) -> bool {
        self.players.len() == self.tournament.entrants().len() && self.setup.check().is_ok()
    }

    /// Who one of the tournament's entrants is.
    pub fn player(&self, entrant: Entrant) -> &Player {
        &self.players[entrant.index()]
    }

    /// Everyone who has entered, in that order.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The entrant who is this person, if they have entered.
    pub fn entrant_of(&self, person: PersonId) -> Option<Entrant> {
        self.tournament.entrants().find(|&entrant| self.player(entrant).id == person)
    }

    /// Whether the person is to be paired in a tournament that goes on.
    pub fn expects(&self, person: PersonId) -> bool {
        self.entrant_of(person).is_some_and(|entrant| self.tournament.attendance(entrant) == Attendance::Present)
            && !self.tournament.is_finished()
    }

    /// The latest game of each pairing that has had one, by round and board.
    pub fn games(&self) -> &[(BoardId, GameId)] {
        &self.games
    }

    /// The latest game of a pairing.
    pub fn game_of(&self, board: BoardId) -> Option<GameId> {
        self.games.iter().rfind(|&&(known, _)| known == board).map(|&(_, game)| game)
    }

    /// Applies an event. A refused one changes nothing.
    pub fn apply(&mut self, event: &TournamentEvent) -> Result<(), BadChange> {
        match event {
            TournamentEvent::Entered { player, rating } => {
                self.tournament.apply(&Change::Enter { rating: *rating })?;
                self.players.push(player.clone());
            }
            TournamentEvent::Identified(entrant, player) => {
                *self.players.get_mut(entrant.index()).ok_or(BadChange::Unknown)? = player.clone();
            }
            &TournamentEvent::Began(board, game) => {
                self.tournament.pairing(board).ok_or(BadChange::Unknown)?;
                self.games.retain(|&(known, _)| known != board);
                self.games.insert(self.games.partition_point(|&(known, _)| known < board), (board, game));
            }
            TournamentEvent::Changed(Change::Enter { .. }) => return Err(BadChange::Invalid),
            TournamentEvent::Changed(change) => self.tournament.apply(change)?,
        }
        Ok(())
    }
}

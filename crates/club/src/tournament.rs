//! A tournament's state, and the one place where it changes.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{BoardId, Bye, Entrant, GameResult, Pairing, Round, TieBreak};

/// Who meets whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// Players with close scores meet.
    Swiss {
        /// How many rounds are played, up to [`Tournament::MAX_SWISS_ROUNDS`].
        rounds: usize,
    },
    /// Everyone meets everyone once.
    RoundRobin,
}

/// How a tournament is run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Regulations {
    /// Who meets whom.
    pub format: Format,
    /// What separates equal scores, the first that differs deciding. None may be listed twice.
    pub tie_breaks: Vec<TieBreak>,
    /// Whether a late entry to a Swiss gets half a point for each round that it has missed.
    pub late_half_points: bool,
}

impl Regulations {
    /// The usual regulations for a format. Buchholz separates nobody in a round robin, and is left out there.
    pub fn new(format: Format) -> Regulations {
        let suits = |&tie_break: &TieBreak| format != Format::RoundRobin || tie_break != TieBreak::Buchholz;
        Regulations {
            format,
            tie_breaks: TieBreak::ALL.iter().copied().filter(suits).collect(),
            late_half_points: true,
        }
    }
}

/// Whether an entrant is paired in the rounds to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attendance {
    /// The entrant is paired.
    Present,
    /// The entrant misses rounds, and scores nothing for them.
    Absent,
    /// The entrant misses rounds, and in a Swiss scores half a point for each.
    Excused,
    /// The entrant has left for good, and a round robin no longer waits for their games.
    Withdrawn,
}

/// One step of a tournament. Applying the same steps gives the same tournament, which keeps its copies in step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Change {
    /// Adds the next entrant.
    Enter {
        /// The rating by which the entrant is seeded.
        rating: i32,
    },
    /// Sets whether an entrant is paired from now on.
    Attend(Entrant, Attendance),
    /// Replaces the regulations. A Swiss stays a Swiss, and keeps the rounds that have started.
    Regulate(Regulations),
    /// Proposes the next round, or with `None` withdraws the proposal.
    Draft(Option<Round>),
    /// Puts each of two players of the draft in the other's place.
    Exchange(Entrant, Entrant),
    /// Says whether a pairing of the draft is played on a wooden board.
    Wooden {
        /// The pairing's index.
        board: usize,
        /// Whether it is.
        is_wooden: bool,
    },
    /// Makes the draft the current round.
    Start,
    /// Enters or corrects a result. In the current round, `None` has the game played again.
    Result(BoardId, Option<GameResult>),
}

/// Why a tournament refused a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadChange {
    /// The regulations or the round break a limit, or name a player twice.
    #[error("that is no valid tournament or round")]
    Invalid,
    /// The entrant, the pairing or the draft does not exist.
    #[error("the tournament has no such player, pairing or draft")]
    Unknown,
    /// There is no room for another entrant.
    #[error("the tournament is full")]
    Full,
    /// The current round still lacks a result.
    #[error("the round is not over")]
    RoundOpen,
    /// Every round has been played.
    #[error("the tournament is over")]
    Finished,
    /// No two players who are present can meet.
    #[error("there are no two players to pair")]
    NobodyToPair,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Entry {
    rating: i32,
    attendance: Attendance,
}

/// A Swiss or a round robin. One that is deserialised has been checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Tournament {
    regulations: Regulations,
    entries: Vec<Entry>,
    rounds: Vec<Round>,
    draft: Option<Round>,
}

#[derive(Deserialize)]
struct Unchecked {
    regulations: Regulations,
    entries: Vec<Entry>,
    rounds: Vec<Round>,
    draft: Option<Round>,
}

impl TryFrom<Unchecked> for Tournament {
    type Error = BadChange;

    fn try_from(Unchecked { regulations, entries, rounds, draft }: Unchecked) -> Result<Tournament, BadChange> {
        let tournament = Tournament { regulations, entries, rounds, draft };
        tournament.check_regulations(&tournament.regulations)?;
        require(tournament.rounds.len() <= Tournament::MAX_ROUNDS, BadChange::Invalid)?;
        tournament.rounds.iter().chain(&tournament.draft).try_for_each(|round| tournament.check_round(round))?;
        Ok(tournament)
    }
}

fn require(holds: bool, otherwise: BadChange) -> Result<(), BadChange> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl Tournament {
    /// The most entrants in a Swiss.
    pub const MAX_ENTRANTS: usize = 256;
    /// The most entrants in a round robin.
    pub const MAX_ROUND_ROBIN_ENTRANTS: usize = 64;
    /// The most rounds in a Swiss.
    pub const MAX_SWISS_ROUNDS: usize = 30;
    /// Late entries and absences lengthen a round robin, and it ends here at the latest.
    const MAX_ROUNDS: usize = 160;

    /// A tournament that nobody has entered yet.
    pub fn new(regulations: Regulations) -> Result<Tournament, BadChange> {
        Unchecked { regulations, entries: Vec::new(), rounds: Vec::new(), draft: None }.try_into()
    }

    /// How the tournament is run.
    pub fn regulations(&self) -> &Regulations {
        &self.regulations
    }

    /// Everyone who has entered, in that order.
    pub fn entrants(&self) -> impl ExactSizeIterator<Item = Entrant> + Clone + use<> {
        (0..self.entries.len() as u16).map(Entrant)
    }

    /// How many more can enter.
    pub fn room(&self) -> usize {
        Tournament::capacity(self.regulations.format) - self.entries.len()
    }

    /// Whether an entrant is paired in the rounds to come. An unknown one counts as withdrawn.
    pub fn attendance(&self, entrant: Entrant) -> Attendance {
        self.entries.get(entrant.index()).map_or(Attendance::Withdrawn, |entry| entry.attendance)
    }

    pub(crate) fn rating(&self, entrant: Entrant) -> i32 {
        self.entries[entrant.index()].rating
    }

    /// The rounds that have started. The last is the current one.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The next round, while the host can still change it.
    pub fn draft(&self) -> Option<&Round> {
        self.draft.as_ref()
    }

    /// A pairing of a round that has started.
    pub fn pairing(&self, id: BoardId) -> Option<&Pairing> {
        self.rounds.get(id.round)?.pairings.get(id.board)
    }

    /// The pairings of the current round that have no result yet.
    pub fn undecided(&self) -> impl Iterator<Item = (BoardId, &Pairing)> {
        let round = self.rounds.len().saturating_sub(1);
        let pairings = self.rounds.last().into_iter().flat_map(|current| current.pairings.iter().enumerate());
        pairings
            .filter(|(_, pairing)| pairing.result.is_none())
            .map(move |(board, pairing)| (BoardId { round, board }, pairing))
    }

    /// How many rounds the whole tournament takes. For a round robin it is the fewest that can still do.
    pub fn planned_rounds(&self) -> usize {
        match self.regulations.format {
            Format::Swiss { rounds } => rounds,
            Format::RoundRobin => Tournament::MAX_ROUNDS.min(self.rounds.len() + self.round_robin_rounds_left()),
        }
    }

    /// Whether the last round has all its results.
    pub fn is_finished(&self) -> bool {
        self.rounds.last().is_some_and(Round::is_complete) && self.rounds.len() >= self.planned_rounds()
    }

    /// Checks that a next round is due.
    pub fn check_next_round(&self) -> Result<(), BadChange> {
        require(self.rounds.last().is_none_or(Round::is_complete), BadChange::RoundOpen)?;
        require(!self.is_finished(), BadChange::Finished)
    }

    fn capacity(format: Format) -> usize {
        if format == Format::RoundRobin { Tournament::MAX_ROUND_ROBIN_ENTRANTS } else { Tournament::MAX_ENTRANTS }
    }

    fn check_regulations(&self, regulations: &Regulations) -> Result<(), BadChange> {
        let has_rounds = match regulations.format {
            Format::Swiss { rounds } => (self.rounds.len().max(1)..=Tournament::MAX_SWISS_ROUNDS).contains(&rounds),
            Format::RoundRobin => true,
        };
        let is_distinct = BTreeSet::from_iter(&regulations.tie_breaks).len() == regulations.tie_breaks.len();
        require(has_rounds && is_distinct, BadChange::Invalid)?;
        require(self.entries.len() <= Tournament::capacity(regulations.format), BadChange::Full)
    }

    fn check_round(&self, round: &Round) -> Result<(), BadChange> {
        let mut seen = BTreeSet::new();
        let is_sound = round.entrants().all(|entrant| entrant.index() < self.entries.len() && seen.insert(entrant));
        require(is_sound && !round.pairings.is_empty(), BadChange::Invalid)
    }

    /// Applies a change. A refused one leaves the tournament as it was. One that the draft was not made for, such as an
    /// entry or a corrected result, discards the draft.
    pub fn apply(&mut self, change: &Change) -> Result<(), BadChange> {
        match *change {
            Change::Enter { rating } => self.enter(rating)?,
            Change::Attend(entrant, attendance) => {
                self.entries.get_mut(entrant.index()).ok_or(BadChange::Unknown)?.attendance = attendance;
            }
            Change::Regulate(ref regulations) => {
                let is_round_robin = |regulations: &Regulations| regulations.format == Format::RoundRobin;
                let keeps_format = is_round_robin(regulations) == is_round_robin(&self.regulations);
                require(keeps_format || self.rounds.is_empty(), BadChange::Invalid)?;
                self.check_regulations(regulations)?;
                self.regulations = regulations.clone();
            }
            Change::Draft(None) => {}
            Change::Draft(Some(ref round)) => {
                self.check_next_round()?;
                self.check_round(round)?;
                self.draft = Some(round.clone());
                return Ok(());
            }
            Change::Exchange(one, other) => {
                let has_both =
                    |draft: &&mut Round| [one, other].iter().all(|&wanted| draft.entrants().any(|it| it == wanted));
                self.draft.as_mut().filter(has_both).ok_or(BadChange::Unknown)?.exchange(one, other);
                return Ok(());
            }
            Change::Wooden { board, is_wooden } => {
                let pairing = self.draft.as_mut().and_then(|draft| draft.pairings.get_mut(board));
                pairing.ok_or(BadChange::Unknown)?.is_wooden = is_wooden;
                return Ok(());
            }
            Change::Start => self.rounds.push(self.draft.take().ok_or(BadChange::Unknown)?),
            Change::Result(id, result) => {
                self.pairing(id).ok_or(BadChange::Unknown)?;
                require(result.is_some() || id.round + 1 == self.rounds.len(), BadChange::Invalid)?;
                self.rounds[id.round].pairings[id.board].result = result;
            }
        }
        self.draft = None;
        Ok(())
    }

    fn enter(&mut self, rating: i32) -> Result<(), BadChange> {
        require(self.room() > 0, BadChange::Full)?;
        if self.regulations.late_half_points && self.regulations.format != Format::RoundRobin {
            for round in &mut self.rounds {
                round.byes.push((Entrant(self.entries.len() as u16), Bye::Half));
            }
        }
        self.entries.push(Entry { rating, attendance: Attendance::Present });
        Ok(())
    }
}

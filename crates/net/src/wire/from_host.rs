use serde::{Deserialize, Serialize};
use wuzi_club::{Admission, Change, Regulations};
use wuzi_table::{BySeat, Seat, Setup};

use super::{ChatText, GameId, Name, NewMember, NewProblem, PersonId, Slide};

/// What only a host may ask for, from version 2 on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HostRequest {
    /// Says something to everyone, also to those who are playing.
    Announce(ChatText),
    /// Pauses all games, or resumes them.
    Pause(bool),
    /// Keeps a person from chatting and from changing their name, or lets them again.
    Silence(PersonId, bool),
    /// Renames a person, a member or an entrant.
    Rename(PersonId, Name),
    /// Adds time to a clock that runs for the whole game.
    AddTime {
        /// The game.
        game: GameId,
        /// Whose clock it is.
        seat: Seat,
        /// How much is added.
        seconds: u16,
    },
    /// Ends a running game.
    Adjudicate {
        /// The game.
        game: GameId,
        /// The seat that wins, or `None` for a draw.
        winner: Option<Seat>,
    },
    /// Lets someone on another machine go on as a person who is not connected, with that name, seat and entry.
    GiveSeat {
        /// Who is on the other machine.
        to: PersonId,
        /// Who they really are.
        of: PersonId,
    },
    /// Starts games at once, whatever rules the policy fixes.
    StartGames {
        /// Who plays, or `None` to pair everyone who is waiting.
        players: Option<BySeat<PersonId>>,
        /// The rules and the position.
        setup: Setup,
        /// What each seat gets on top of its main time.
        extra_seconds: BySeat<u16>,
    },
    /// Adds to the roster.
    AddMembers(Vec<NewMember>),
    /// Deletes a member, their rating and habits, and the host's records of their games.
    DeleteMember(PersonId),
    /// Gives a member a new PIN.
    ResetPin(PersonId),
    /// Sets what someone must do to take a member's name.
    SetAdmission(Admission),
    /// Allows or refuses this person's claim to a name.
    AnswerClaim(PersonId, bool),
    /// Begins a tournament, and enters everyone but the hosts. There must be no other.
    NewTournament {
        /// What it is called.
        name: Name,
        /// The rules of its games.
        setup: Setup,
        /// How it is run.
        regulations: Regulations,
    },
    /// Enters a person in the lobby, or a member.
    Enter(PersonId),
    /// Enters someone who has no machine.
    EnterByName(Name),
    /// Drafts the next round.
    PairRound,
    /// Changes the tournament. Entries are made by the requests above.
    ChangeTournament(Change),
    /// Forgets the tournament. Its running games go on as ordinary ones.
    CloseTournament,
    /// Puts a slide on every screen, or with `None` ends the lesson.
    Show(Option<Slide>),
    /// Lets one pupil place stones on the teacher's board, or nobody.
    HandStones(Option<PersonId>),
    /// Sets more problems.
    AddProblems(Vec<NewProblem>),
    /// Takes all problems away, with the work on them.
    ClearProblems,
}

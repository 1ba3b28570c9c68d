use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Action, BadAction, Point};

use crate::{Fault, Seat, clock::milliseconds};

/// Identifies one awaited decision. Numbers never repeat, even after a takeback, so a late answer can always be
/// refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Turn(pub(crate) u64);

/// A request that needs the opponent's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proposal {
    /// Ends the game as a draw.
    Draw,
    /// Undoes the latest actions.
    TakeBack {
        /// How many of [`crate::Game::played_actions`] remain.
        keep: usize,
    },
}

/// What a player or the host asks [`crate::Table::handle`] to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Command {
    /// Plays a move or makes an opening decision.
    Act {
        /// The turn that this answers. The command is refused if that turn has passed.
        turn: Turn,
        /// The move or decision.
        action: Action,
    },
    /// Claims, as White, that Black's last move was a foul, or that Black has made an overline which has not lapsed.
    Claim {
        /// The current turn.
        turn: Turn,
        /// The stone that is claimed to be a foul. For an overline it may be any stone of the row.
        point: Point,
    },
    /// Asks the opponent for a draw or a takeback. Each player may do so once a turn.
    Propose {
        /// The current turn.
        turn: Turn,
        /// What is asked for.
        proposal: Proposal,
    },
    /// Answers the open proposal. The player who made it withdraws it by declining.
    Answer {
        /// The turn in which the proposal was made.
        turn: Turn,
        /// The proposal being answered, which must be the open one.
        proposal: Proposal,
        /// Whether the proposal is accepted.
        accept: bool,
    },
    /// Concedes the game.
    Resign,
    /// Gives up the seat, which loses the game.
    Leave,
    /// Takes actions back without asking, and reopens a finished game. Only the host may send it.
    TakeBack {
        /// The current turn.
        turn: Turn,
        /// How many of [`crate::Game::played_actions`] remain.
        keep: usize,
    },
    /// Stops the clocks and refuses moves. Only the host may send it.
    Pause,
    /// Ends a pause. Only the host may send it.
    Resume,
    /// Ends the game because a program has failed. Only the host may send it.
    Forfeit {
        /// The program's seat, which loses.
        seat: Seat,
        /// How the program failed.
        fault: Fault,
    },
    /// Adds time to a clock that runs for the whole game. Only the host may send it.
    AddTime {
        /// Whose clock it is.
        seat: Seat,
        /// The time that is added.
        #[serde(with = "milliseconds", rename = "time_ms")]
        time: Duration,
    },
    /// Ends the game with a result of the host's choice. Only the host may send it.
    Adjudicate {
        /// The seat that wins, or `None` for a draw.
        winner: Option<Seat>,
    },
}

/// Why the table did not carry out a command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The sender may not give this command, or tried to accept their own proposal.
    #[error("that command is not yours to give")]
    NotAllowed,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The game is paused.
    #[error("the game is paused")]
    Paused,
    /// There is no pause to end.
    #[error("the game is not paused")]
    NotPaused,
    /// The game waits for the other seat.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The command names a [`Turn`] other than the current one.
    #[error("that turn has passed")]
    StaleTurn,
    /// The rules or the opening protocol do not allow the action.
    #[error(transparent)]
    Action(#[from] BadAction),
    /// The sender may not claim a foul now, or the point holds no black stone.
    #[error("only White claims, in a game of claimed fouls, by pointing at a black stone")]
    NoClaim,
    /// A takeback was asked for in a strict game.
    #[error("a strict game has no takebacks")]
    Strict,
    /// The takeback would undo no action.
    #[error("there is nothing to take back")]
    NothingToTakeBack,
    /// Another proposal has not been answered yet.
    #[error("a proposal is waiting for its answer")]
    ProposalOpen,
    /// The sender has already made a proposal in this turn.
    #[error("you have already made a proposal this turn")]
    AlreadyProposed,
    /// The answer does not match the open proposal, or none is open.
    #[error("that proposal is no longer open")]
    NoSuchProposal,
}

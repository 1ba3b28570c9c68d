use serde::{Deserialize, Serialize};
use wuzi_rules::{Action, BadAction, Point};

use crate::{Fault, Seat};

/// Names one awaited decision. Numbers never repeat, even after a takeback, so a late answer is always known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Turn(pub(crate) u64);

/// What needs the opponent's consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proposal {
    Draw,
    /// Go back to when only the first `keep` of [`crate::Game::deeds`] were done.
    TakeBack {
        keep: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Command {
    /// A move or an opening decision.
    Act {
        turn: Turn,
        action: Action,
    },
    /// White points at the stone that it holds to be a foul.
    Claim {
        turn: Turn,
        point: Point,
    },
    Propose {
        turn: Turn,
        proposal: Proposal,
    },
    /// Answers the proposal that was made in `turn`. Its maker withdraws it by declining.
    Answer {
        turn: Turn,
        proposal: Proposal,
        accept: bool,
    },
    Resign,
    /// Gives up the seat, and so the game.
    Leave,
    /// From the host: a takeback without asking. It also reopens a finished game.
    TakeBack {
        turn: Turn,
        keep: usize,
    },
    /// From the host.
    Pause,
    /// From the host.
    Resume,
    /// From the host: the program in `seat` has failed.
    Forfeit {
        seat: Seat,
        fault: Fault,
    },
}

/// Why the table did not carry out a command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("that command is not yours to give")]
    NotAllowed,
    #[error("the game is over")]
    GameOver,
    #[error("the game is paused")]
    Paused,
    #[error("the game is not paused")]
    NotPaused,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("that turn has passed")]
    StaleTurn,
    #[error(transparent)]
    Action(#[from] BadAction),
    #[error("only White claims, in a game of claimed fouls, by pointing at a black stone")]
    NoClaim,
    #[error("a strict game has no takebacks")]
    Strict,
    #[error("there is nothing to take back")]
    NothingToTakeBack,
    #[error("a proposal is waiting for its answer")]
    ProposalOpen,
    #[error("you have already made a proposal this turn")]
    AlreadyProposed,
    #[error("that proposal is no longer open")]
    NoSuchProposal,
}

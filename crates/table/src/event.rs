use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Action, Point};

use crate::{Proposal, Seat, Verdict, clock::milliseconds};

/// One thing that happened at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// The event's index in the game, counting from zero without gaps.
    pub number: usize,
    /// The time since the previous event. It is deducted from the clock that was running, if any.
    #[serde(with = "milliseconds", rename = "elapsed_ms")]
    pub elapsed: Duration,
    /// What happened.
    pub change: Change,
}

/// What an [`Event`] does to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Change {
    /// A player moved or made an opening decision.
    Acted {
        /// The player who acted.
        seat: Seat,
        /// The move or decision.
        action: Action,
    },
    /// A player claimed a foul that was none. The third wrong claim loses.
    WrongClaim {
        /// The player who claimed.
        seat: Seat,
        /// The stone that was claimed to be a foul.
        point: Point,
    },
    /// A player asked for a draw or a takeback.
    Proposed {
        /// The player who asked.
        seat: Seat,
        /// What was asked for.
        proposal: Proposal,
    },
    /// The open proposal was declined by the opponent, or withdrawn by the player who made it.
    Declined {
        /// The player who declined or withdrew it.
        seat: Seat,
    },
    /// The latest actions were undone, and the clocks were set back to what they showed before them.
    TookBack {
        /// How many of [`crate::Game::played_actions`] remain.
        keep: usize,
    },
    /// The host stopped the clocks.
    Paused,
    /// The host ended the pause.
    Resumed,
    /// The game is over.
    Ended(Verdict),
    /// The host added time to a clock. A takeback does not remove it.
    AddedTime {
        /// Whose clock it is.
        seat: Seat,
        /// The time that was added.
        #[serde(with = "milliseconds", rename = "time_ms")]
        time: Duration,
    },
}

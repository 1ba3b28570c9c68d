use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Action, Point};

use crate::{Proposal, Seat, Verdict, clock::milliseconds};

/// One thing that happened at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// Counting from zero, without gaps.
    pub number: usize,
    /// The time since the event before. It comes off the clock that was running, if one was.
    #[serde(with = "milliseconds", rename = "elapsed_ms")]
    pub elapsed: Duration,
    pub change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Change {
    Acted {
        seat: Seat,
        action: Action,
    },
    WrongClaim {
        seat: Seat,
        point: Point,
    },
    Proposed {
        seat: Seat,
        proposal: Proposal,
    },
    /// By the opponent, or withdrawn by its maker.
    Declined {
        seat: Seat,
    },
    /// Only the first `keep` deeds remain, and the clocks show what they did then.
    TookBack {
        keep: usize,
    },
    Paused,
    Resumed,
    Ended(Verdict),
}

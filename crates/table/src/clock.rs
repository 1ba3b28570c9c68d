use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::Action;

/// How much time each player has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum TimeControl {
    /// The game has no clocks.
    #[default]
    Unlimited,
    /// Each player has a fixed time for the whole game.
    SuddenDeath {
        /// Each player's time at the start.
        #[serde(with = "milliseconds", rename = "main_ms")]
        main: Duration,
    },
    /// Each stone placed, and each pass, earns the increment.
    Fischer {
        /// Each player's time at the start.
        #[serde(with = "milliseconds", rename = "main_ms")]
        main: Duration,
        /// The time added after each stone or pass.
        #[serde(with = "milliseconds", rename = "increment_ms")]
        increment: Duration,
    },
    /// Each decision has its own limit, and unused time is not carried over.
    PerMove {
        /// The time allowed for one decision.
        #[serde(with = "milliseconds", rename = "limit_ms")]
        limit: Duration,
    },
}

impl TimeControl {
    /// Returns what each clock shows at the start, or `None` if there are no clocks.
    pub fn initial(self) -> Option<Duration> {
        match self {
            TimeControl::Unlimited => None,
            TimeControl::SuddenDeath { main } | TimeControl::Fischer { main, .. } => Some(main),
            TimeControl::PerMove { limit } => Some(limit),
        }
    }

    /// Returns each player's time for the whole game, or `None` if there is no such clock.
    pub fn main(self) -> Option<Duration> {
        self.initial().filter(|_| !matches!(self, TimeControl::PerMove { .. }))
    }

    /// Returns the Fischer increment, which is zero under every other time control.
    pub fn increment(self) -> Duration {
        match self {
            TimeControl::Fischer { increment, .. } => increment,
            _ => Duration::ZERO,
        }
    }

    /// What a clock shows once its player has taken `action` with `left` to spare.
    pub(crate) fn after(self, action: Action, left: Duration) -> Duration {
        match (self, action) {
            (TimeControl::PerMove { limit }, _) => limit,
            (_, Action::Place(_) | Action::Pass) => left.saturating_add(self.increment()),
            _ => left,
        }
    }
}

/// Stored times are whole milliseconds.
pub(crate) mod milliseconds {
    use std::time::Duration;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn floor(time: Duration) -> Duration {
        Duration::from_millis(count(time))
    }

    fn count(time: Duration) -> u64 {
        time.as_millis().try_into().unwrap_or(u64::MAX)
    }

    pub fn serialize<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(count(*time))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
        u64::deserialize(deserializer).map(Duration::from_millis)
    }
}

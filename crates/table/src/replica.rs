use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{BadSetup, Change, Event, Game, Refusal, Setup};

/// A whole game, to save or to send to a newcomer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Snapshot {
    /// What was agreed before the game.
    pub setup: Setup,
    /// Every event so far, in order.
    pub events: Vec<Event>,
}

impl Snapshot {
    /// The same game before anything has happened in it.
    pub fn without_events(&self) -> Snapshot {
        Snapshot { setup: self.setup.clone(), events: Vec::new() }
    }
}

/// Why a [`Replica`] refused an event.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadEvent {
    /// An event was skipped or repeated.
    #[error("event {found} came where event {expected} was due")]
    OutOfOrder {
        /// The number that the next event must have.
        expected: usize,
        /// The number that the event had.
        found: usize,
    },
    /// The event is not possible in the game's current state.
    #[error("event {number} cannot have happened: {reason}")]
    Impossible {
        /// The event's number.
        number: usize,
        /// Why a table would have refused it.
        reason: Refusal,
    },
}

/// Why a [`Snapshot`] could not be restored.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSnapshot {
    /// No game can begin from its set-up.
    #[error(transparent)]
    Setup(#[from] BadSetup),
    /// One of its events is invalid.
    #[error(transparent)]
    Event(#[from] BadEvent),
}

/// A viewer's copy of a game, kept in step by the table's events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replica {
    game: Game,
    events: Vec<Event>,
}

impl Replica {
    pub(crate) fn new(setup: Setup) -> Result<Replica, BadSetup> {
        Ok(Replica { game: Game::new(setup)?, events: Vec::new() })
    }

    /// Rebuilds a game from a snapshot, checking every event.
    pub fn restore(snapshot: Snapshot) -> Result<Replica, BadSnapshot> {
        let mut replica = Replica::new(snapshot.setup)?;
        snapshot.events.iter().try_for_each(|event| replica.apply(event))?;
        Ok(replica)
    }

    /// Returns the game after the latest event.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns every event so far, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Copies the set-up and the events, for saving or sending.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { setup: self.game.setup().clone(), events: self.events.clone() }
    }

    /// Checks the next event and applies it. A bad event leaves the replica as it was.
    pub fn apply(&mut self, event: &Event) -> Result<(), BadEvent> {
        let number = self.events.len();
        if event.number != number {
            return Err(BadEvent::OutOfOrder { expected: number, found: event.number });
        }
        self.game.apply(event.elapsed, event.change).map_err(|reason| BadEvent::Impossible { number, reason })?;
        self.events.push(*event);
        Ok(())
    }

    /// Applies a change that the table has decided, and gives its event the next number.
    pub(crate) fn record(&mut self, elapsed: Duration, change: Change) -> Result<Event, Refusal> {
        self.game.apply(elapsed, change)?;
        let event = Event { number: self.events.len(), elapsed, change };
        self.events.push(event);
        Ok(event)
    }
}

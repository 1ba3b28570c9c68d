use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{BadSetup, Change, Event, Game, Refusal, Setup};

/// A whole game, to save or to send to a newcomer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Snapshot {
    pub setup: Setup,
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadEvent {
    #[error("event {found} came where event {expected} was due")]
    OutOfOrder { expected: usize, found: usize },
    #[error("event {number} cannot have happened: {reason}")]
    Impossible { number: usize, reason: Refusal },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSnapshot {
    #[error(transparent)]
    Setup(#[from] BadSetup),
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

    pub fn restore(snapshot: Snapshot) -> Result<Replica, BadSnapshot> {
        let mut replica = Replica::new(snapshot.setup)?;
        snapshot.events.iter().try_for_each(|event| replica.apply(event))?;
        Ok(replica)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot { setup: self.game.setup().clone(), events: self.events.clone() }
    }

    /// A bad event leaves the replica as it was.
    pub fn apply(&mut self, event: &Event) -> Result<(), BadEvent> {
        let number = self.events.len();
        if event.number != number {
            return Err(BadEvent::OutOfOrder { expected: number, found: event.number });
        }
        self.game.apply(event.elapsed, event.change).map_err(|reason| BadEvent::Impossible { number, reason })?;
        self.events.push(*event);
        Ok(())
    }

    /// For the table, which numbers the events itself.
    pub(crate) fn record(&mut self, elapsed: Duration, change: Change) -> Result<Event, Refusal> {
        self.game.apply(elapsed, change)?;
        let event = Event { number: self.events.len(), elapsed, change };
        self.events.push(event);
        Ok(event)
    }
}

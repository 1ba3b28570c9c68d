//! Messages as a client of version 1 can follow them. It skips unknown fields, but knows no added time, no adjudication
//! and nothing of the club.

use std::time::Duration;

use wuzi_net::wire::{Denial, GameState, ServerMessage};
use wuzi_table::{BySeat, Change, Ending, Replica, Seat, Setup, TimeControl};

use super::{Lobby, milliseconds};

fn is_added_time(change: Change) -> bool {
    matches!(change, Change::AddedTime { .. })
}

/// An adjudication becomes the loser's resignation, or an agreed draw.
fn old_change(change: Change) -> Change {
    match change {
        Change::Ended(mut verdict) if verdict.ending == Ending::Adjudication => {
            verdict.ending = if verdict.winner.is_some() { Ending::Resignation } else { Ending::Agreement };
            Change::Ended(verdict)
        }
        other => other,
    }
}

/// The same game without added time, in which the clocks still show what they should: both start with the larger
/// addition, and the seat that got less is charged the difference as soon as its clock runs.
fn old_game(mut state: GameState) -> Option<GameState> {
    let mut replica = Replica::restore(state.snapshot.without_events()).ok()?;
    let mut added = BySeat::<Duration>::default();
    for event in &state.snapshot.events {
        if let Change::AddedTime { seat, time } = event.change {
            added[seat] += time;
        }
    }
    let mut bonus = added.first.max(added.second);
    if let TimeControl::SuddenDeath { main } | TimeControl::Fischer { main, .. } = &mut state.snapshot.setup.time {
        bonus = bonus.min(Setup::MAX_TIME - *main);
        *main += bonus;
    }
    let difference = BySeat::from_fn(|seat| bonus.saturating_sub(added[seat]));
    // The charge is taken back with the action that bore it, and is then due again.
    let (mut owed, mut charged_at) = (difference, BySeat::<Option<usize>>::default());
    let mut events = Vec::new();
    for mut event in std::mem::take(&mut state.snapshot.events) {
        let (running, actions) = (replica.game().running_clock(), replica.game().played_actions().len());
        replica.apply(&event).ok()?;
        if let Some(seat) = running {
            owed[seat] += event.elapsed;
            if !is_added_time(event.change) {
                event.elapsed = std::mem::take(&mut owed[seat]);
                charged_at[seat].get_or_insert(actions);
            }
        }
        if let Change::TookBack { keep } = event.change {
            for seat in Seat::ALL {
                if charged_at[seat].take_if(|charged| *charged >= keep).is_some() {
                    owed[seat] = difference[seat];
                }
            }
        }
        if !is_added_time(event.change) {
            (event.number, event.change) = (events.len(), old_change(event.change));
            events.push(event);
        }
    }
    let running = replica.game().running_clock().map_or(0, |seat| milliseconds(owed[seat]));
    (state.snapshot.events, state.since_last_event_ms) = (events, state.since_last_event_ms.saturating_add(running));
    Some(state)
}

impl Lobby {
    /// `None` if such a client is told nothing.
    pub(super) fn in_version_1(&self, message: ServerMessage) -> Option<ServerMessage> {
        Some(match message {
            ServerMessage::Club(_) => return None,
            ServerMessage::Game(state) => ServerMessage::Game(old_game(state)?),
            ServerMessage::Missed(state) => ServerMessage::Missed(old_game(state)?),
            ServerMessage::Event { game, mut event } => {
                let table_game = self.tables[&self.table_with(game)?].table_game.as_ref()?;
                if !table_game.events().iter().take(event.number + 1).any(|earlier| is_added_time(earlier.change)) {
                    event.change = old_change(event.change);
                    return Some(ServerMessage::Event { game, event });
                }
                let mut state = table_game.state(self.now);
                state.snapshot.events.truncate(event.number + 1);
                let state = old_game(state)?;
                // Only a whole game can set the clock of a seat that has yet to be charged.
                match is_added_time(event.change) || state.since_last_event_ms >= 1000 {
                    true => ServerMessage::Game(state),
                    false => ServerMessage::Event { game, event: *state.snapshot.events.last()? },
                }
            }
            ServerMessage::Refused(denial) => ServerMessage::Refused(match denial {
                Denial::Silenced => Denial::ChatOff,
                Denial::InTournament => Denial::Playing,
                // The other new reasons answer only new requests.
                known => known,
            }),
            other => other,
        })
    }
}

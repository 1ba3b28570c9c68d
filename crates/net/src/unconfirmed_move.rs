//! A move that was made while the link was cut, or that was lost with it, is sent again.

use wuzi_table::{Change, Command, Replica, Turn};

use crate::wire::{GameId, MAX_EVENTS, Request, ServerMessage};

/// The latest move that the server has neither played nor refused. It names its game and its turn, so sending it twice
/// cannot play it twice.
#[derive(Default)]
pub struct UnconfirmedMove(Option<(GameId, Turn, Request)>);

impl UnconfirmedMove {
    pub fn note(&mut self, request: &Request) {
        if let Request::Play { game, command: Command::Act { turn, .. } } = *request {
            self.0 = Some((game, turn, request.clone()));
        }
    }

    /// Returns the move if this message shows that the server is waiting for it.
    pub fn follow(&mut self, message: &ServerMessage) -> Option<Request> {
        let (game, turn, request) = self.0.as_ref()?;
        match message {
            ServerMessage::Game(state) => {
                let is_plausible = state.id == *game && state.snapshot.events.len() <= MAX_EVENTS;
                let replica = is_plausible.then(|| Replica::restore(state.snapshot.clone()).ok()).flatten();
                if let Some(replica) = replica.filter(|replica| replica.game().turn() == *turn) {
                    return (!replica.game().is_paused()).then(|| request.clone());
                }
            }
            ServerMessage::Event { event, .. } => match event.change {
                Change::Resumed => return Some(request.clone()),
                Change::Acted { .. } | Change::TookBack { .. } | Change::Ended(_) => {}
                _ => return None,
            },
            ServerMessage::Refused(_) => {}
            _ => return None,
        }
        self.0 = None;
        None
    }
}

//! What the programs of a watched game think.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use bevy::prelude::Resource;
use wuzi_arena::SearchInfo;
use wuzi_rules::Color;
use wuzi_table::{BySeat, Game, Seat};
use wuzi_ui::screens::game::Opinion;

use crate::pacing::Waker;

/// Figures that change faster than this cannot be read, and each change costs a frame.
const REFRESH: Duration = Duration::from_millis(300);

#[derive(Resource, Default)]
pub struct Watching {
    opinions: BySeat<Arc<Mutex<Opinion>>>,
    /// The game pauses again after the next action.
    pub is_stepping: bool,
    /// The next move is kept back until the spectator has guessed it.
    pub awaits_guess: bool,
}

impl Watching {
    pub fn opinion(&self, seat: Seat) -> Opinion {
        self.opinions[seat].lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// A callback for the thread that thinks about the awaited move.
    pub(super) fn observer(
        &self,
        seat: Seat,
        game: &Game,
        waker: Waker,
    ) -> impl Fn(&SearchInfo) + Send + Sync + 'static {
        let (opinion, woken) = (self.opinions[seat].clone(), Mutex::new(Instant::now()));
        let (ply, is_black) = (game.moves().len(), game.position().to_move() == Color::Black);
        move |info| {
            let mut opinion = opinion.lock().unwrap_or_else(PoisonError::into_inner);
            opinion.curve.retain(|&(before, _)| before < ply);
            opinion.curve.extend(info.win_rate.map(|rate| (ply, if is_black { rate } else { 1.0 - rate })));
            opinion.latest = info.clone();
            let mut woken = woken.lock().unwrap_or_else(PoisonError::into_inner);
            if woken.elapsed() >= REFRESH {
                *woken = Instant::now();
                waker.wake();
            }
        }
    }
}

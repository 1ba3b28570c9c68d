//! What the programs of a watched game think, and how fast it is shown.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};
use wuzi_arena::Insight;
use wuzi_rules::Color;
use wuzi_table::{BySeat, Game, Seat};

use crate::pacing::Waker;

/// Figures that change faster than this cannot be read, and each change costs a frame.
const REFRESH: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    /// As fast as the programs think.
    Full,
}

impl Speed {
    pub const ALL: [(Speed, &str); 4] = [
        (Speed::Slow, "speed-slow"),
        (Speed::Normal, "speed-normal"),
        (Speed::Fast, "speed-fast"),
        (Speed::Full, "speed-full"),
    ];

    pub fn scaled(self, pause: Duration) -> Duration {
        match self {
            Speed::Slow => pause * 3,
            Speed::Normal => pause,
            Speed::Fast => pause / 4,
            Speed::Full => Duration::ZERO,
        }
    }
}

/// What one program has said so far.
#[derive(Clone, Default)]
pub struct Opinion {
    pub latest: Insight,
    /// The number of moves before the one that `latest` is about.
    pub ply: usize,
    /// Black's chances, as it rated them at each of its moves.
    pub curve: Vec<(usize, f32)>,
}

#[derive(Resource, Default)]
pub struct Commentary {
    opinions: BySeat<Arc<Mutex<Opinion>>>,
    /// The game pauses again after the next action.
    pub is_stepping: bool,
}

impl Commentary {
    pub fn opinion(&self, seat: Seat) -> Opinion {
        self.opinions[seat].lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// For the thread that thinks about the awaited move.
    pub(super) fn observer(&self, seat: Seat, game: &Game, waker: Waker) -> impl Fn(&Insight) + Send + Sync + 'static {
        let (opinion, woken) = (self.opinions[seat].clone(), Mutex::new(Instant::now()));
        let (ply, is_black) = (game.moves().len(), game.position().to_move() == Color::Black);
        move |insight| {
            let mut opinion = opinion.lock().unwrap_or_else(PoisonError::into_inner);
            opinion.curve.retain(|&(before, _)| before < ply);
            opinion.curve.extend(insight.win_rate.map(|rate| (ply, if is_black { rate } else { 1.0 - rate })));
            (opinion.latest, opinion.ply) = (insight.clone(), ply);
            let mut woken = woken.lock().unwrap_or_else(PoisonError::into_inner);
            if woken.elapsed() >= REFRESH {
                *woken = Instant::now();
                waker.wake();
            }
        }
    }
}

//! Scores as win rates.

use wuzi_engine::Score;

/// The points by which the odds of winning grow e-fold in played games, as `wuzi-train calibrate` fits them. The
/// engine's own scale is steeper, because it expects no errors from either side.
const POINTS_PER_LOGIT: f32 = 465.0;
/// Only a proof makes a result certain.
const LEAST_DOUBT: f32 = 0.01;

/// How one player stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chances {
    /// The expected result from 0 to 1, a draw counting half.
    pub win_rate: f32,
    /// Only where the independent checker has passed a proof.
    pub forced: Option<Forced>,
}

/// The count is of the winner's moves, the five included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forced {
    WinIn(u32),
    LossIn(u32),
}

/// The expected result of the player whose score this is, a draw counting half.
pub fn win_rate(score: Score) -> f32 {
    (1.0 / (1.0 + (-score.points() as f32 / POINTS_PER_LOGIT).exp())).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT)
}

impl Chances {
    pub(crate) fn estimated(win_rate: f32) -> Chances {
        Chances { win_rate, forced: None }
    }

    pub(crate) fn proven(forced: Forced) -> Chances {
        Chances { win_rate: if matches!(forced, Forced::WinIn(_)) { 1.0 } else { 0.0 }, forced: Some(forced) }
    }
}

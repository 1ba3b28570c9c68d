//! Scores as win rates.

use wuzi_engine::Score;

/// Win rate = 1 / (1 + e^(−score / POINTS_PER_LOGIT)), as `wuzi-train calibrate` fits it to played games. The engine's
/// own curve is steeper, because it expects no errors from either side.
const POINTS_PER_LOGIT: f32 = 465.0;
/// Estimated win rates stay this far from 0 and 1, because only a proof makes a result certain.
const MIN_UNCERTAINTY: f32 = 0.01;

/// One player's chances of winning.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chances {
    /// The expected result from 0 to 1, a draw counting half.
    pub win_rate: f32,
    /// The forced result, if the independent checker has passed a proof of one.
    pub forced: Option<Forced>,
}

/// A proven result. Its length counts the winner's moves, including the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forced {
    /// The player wins in at most this many moves.
    WinIn(u32),
    /// The opponent wins in at most this many moves.
    LossIn(u32),
}

/// The expected result of the player whose score this is, a draw counting half.
pub fn win_rate(score: Score) -> f32 {
    win_rate_of_points(score.points())
}

/// As [`win_rate`], for a score that is given as its [`Score::points`].
pub fn win_rate_of_points(points: i32) -> f32 {
    (1.0 / (1.0 + (-(points as f32) / POINTS_PER_LOGIT).exp())).clamp(MIN_UNCERTAINTY, 1.0 - MIN_UNCERTAINTY)
}

impl Chances {
    /// Chances that rest on an evaluation.
    pub fn estimated(win_rate: f32) -> Chances {
        Chances { win_rate, forced: None }
    }

    /// These chances with `points` taken off their score, unless they are proven or as good as certain.
    pub(crate) fn lessened(self, points: i32) -> Chances {
        if self.win_rate >= 1.0 - MIN_UNCERTAINTY || self.forced.is_some() {
            return self;
        }
        let score = POINTS_PER_LOGIT * (self.win_rate / (1.0 - self.win_rate)).ln();
        Chances::estimated(win_rate_of_points((score.round() as i32).saturating_sub(points)))
    }

    /// The chances of a proven result.
    pub fn proven(forced: Forced) -> Chances {
        Chances { win_rate: if matches!(forced, Forced::WinIn(_)) { 1.0 } else { 0.0 }, forced: Some(forced) }
    }
}

use std::{fmt, ops::Neg};

/// The score of making five at once, before counting that ply.
pub(crate) const WIN: i32 = 30_000;
/// Scores at least this far from zero are forced results.
pub(crate) const DECIDED: i32 = 29_000;
pub(crate) const INFINITE: i32 = WIN + 1;
/// Evaluations are clamped to plus and minus this.
pub(crate) const MAX_EVAL: i32 = 3_000;

/// How good a position is for the side to move. It is written as a number, or
/// as `+M5` or `-M4` for a five forced in that many plies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// The scale of scores: win rate = 1 / (1 + e^(−points / `POINTS_PER_LOGIT`)).
    pub const POINTS_PER_LOGIT: i32 = 200;

    /// The score as a number. Zero is even, and forced results lie far beyond any evaluation.
    pub fn points(self) -> i32 {
        self.0
    }

    /// The plies until the mover's five, if the search found a forced win.
    pub fn win_in(self) -> Option<u32> {
        (self.0 >= DECIDED).then(|| (WIN - self.0) as u32)
    }

    /// The plies until the opponent's five, if the search found a forced loss.
    pub fn loss_in(self) -> Option<u32> {
        (-self).win_in()
    }

    /// The expected result from 0 to 1, a draw counting half.
    pub fn win_rate(self) -> f32 {
        1.0 / (1.0 + (-self.0 as f32 / Self::POINTS_PER_LOGIT as f32).exp())
    }
}

impl Neg for Score {
    type Output = Score;

    fn neg(self) -> Score {
        Score(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.win_in(), self.loss_in()) {
            (Some(plies), _) => write!(f, "+M{plies}"),
            (_, Some(plies)) => write!(f, "-M{plies}"),
            _ => write!(f, "{}", self.0),
        }
    }
}

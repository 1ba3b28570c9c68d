use std::{fmt, iter::Sum};

/// A score or a tie-break. It is exact to a quarter of a point, which is the least that Sonneborn-Berger gives.
///
/// `Display` writes `2.5`, and `{:#}` writes `2½`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    /// The points for a loss.
    pub const ZERO: Points = Points(0);
    /// The points for a draw.
    pub const HALF: Points = Points(2);
    /// The points for a win.
    pub const ONE: Points = Points(4);

    /// The number of whole half points.
    pub fn halves(self) -> u32 {
        self.0 / 2
    }

    pub(crate) fn times(self, other: Points) -> Points {
        Points(self.0 * other.0 / 4)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        Points(all.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (whole, fraction) = (self.0 / 4, ["", "¼", "½", "¾"][self.0 as usize % 4]);
        match self.0 {
            _ if !f.alternate() => write!(f, "{}", f64::from(self.0) / 4.0),
            1..4 => f.write_str(fraction),
            _ => write!(f, "{whole}{fraction}"),
        }
    }
}

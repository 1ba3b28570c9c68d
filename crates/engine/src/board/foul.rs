//! Renju's forbidden moves, on the search's board.

use wuzi_rules::Color;

use super::{Board, Cell, Threats};

impl Board {
    /// Whether `color` may not play on the vacant `cell`. The board is left as it was.
    #[inline]
    pub fn is_forbidden(&mut self, cell: Cell, color: Color) -> bool {
        let threats = self.threats(cell, color);
        threats.any(Threats::SUSPECT) && (threats == Threats::SUSPECT || self.makes_two_real_threes(cell))
    }

    fn makes_two_real_threes(&mut self, cell: Cell) -> bool {
        self.place(cell, Color::Black);
        let real = (0..4).filter(|&line| self.has_real_three(cell, line)).take(2).count();
        self.remove_last();
        real == 2
    }

    /// Whether the black stone on `cell` is in a three along `line` that a
    /// legal move, not itself a five, turns into a straight four.
    pub(crate) fn has_real_three(&mut self, cell: Cell, line: usize) -> bool {
        let facts = self.facts(cell, line, Color::Black);
        facts.shape.is_open_three()
            && self.along(cell, line, facts.upgrades).any(|extension| {
                !self.threats(extension, Color::Black).any(Threats::FIVE) && !self.is_forbidden(extension, Color::Black)
            })
    }
}

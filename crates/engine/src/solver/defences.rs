//! The moves that might stop a threatened win by fours.

use super::fours::Four;
use crate::board::{Board, CellSet, Threats};

impl Board {
    /// Every move after which the line of fours `threat` might no longer win unchanged.
    pub(super) fn defences_against_fours(&mut self, threat: &[Four]) -> CellSet {
        let attacker = !self.to_move();
        let mut cells = self.cells_with(!attacker, Threats::FOUR);
        let mut depends_on_a_foul = false;
        for &Four { cell, block } in threat {
            cells.extend(self.five_cells(cell, attacker).chain([cell]));
            depends_on_a_foul |= self.threats(cell, attacker).any(Threats::SUSPECT)
                || (block.is_none() && !self.threats(cell, attacker).any(Threats::OPEN_FOUR));
            if let Some(block) = block {
                self.place(cell, attacker);
                // A stone on one of these would make the block a four.
                for line in 0..4 {
                    cells.extend(self.along(block, line, self.facts(block, line, !attacker).fours));
                }
                self.place(block, !attacker);
            }
        }
        for _ in 0..2 * (threat.len() - 1) {
            self.remove_last();
        }
        if depends_on_a_foul {
            // A stone almost anywhere can change what is forbidden, so each is simply tried.
            for cell in self.vacant_cells() {
                self.play(cell);
                if !cells.contains(cell) && !self.still_wins(threat) {
                    cells.insert(cell);
                }
                self.undo();
            }
        }
        cells
    }

    /// Whether `line` still wins as far as fouls are concerned, assuming that nothing else has changed for it.
    fn still_wins(&mut self, line: &[Four]) -> bool {
        let Some((&Four { cell, block }, rest)) = line.split_first() else { return false };
        if self.is_forbidden(cell, self.to_move()) {
            return false;
        }
        let Some(answer) = self.only_block(cell, self.to_move()) else { return true };
        if block != Some(answer) {
            return false;
        }
        self.play(cell);
        self.play(answer);
        let wins = self.still_wins(rest);
        self.undo();
        self.undo();
        wins
    }
}

//! The quick search for a win by continuous fours (VCF) that ends each line.

use super::worker::Worker;
use crate::{
    board::{Cell, CellSet, Threats},
    tactics::{AvailableThreats, Situation},
};

/// The most fours that are tried from one node. Longer runs are left to the main search.
const BUDGET: u32 = 120;

impl Worker<'_> {
    /// The first move and the plies to five of a winning run of fours, if one turns up quickly.
    #[inline]
    pub(super) fn run_of_fours(&mut self, available_threats: AvailableThreats) -> Option<(Cell, i32)> {
        let mut budget = BUDGET;
        let fours = self.promising_fours(available_threats)?;
        self.try_fours(fours, None, &mut budget)
    }

    /// The fours worth trying. One that builds no other line leads nowhere, unless Black's block may be forbidden.
    #[inline]
    fn promising_fours(&self, available_threats: AvailableThreats) -> Option<CellSet> {
        let kind = if available_threats.theirs.any(Threats::SUSPECT) { Threats::FOUR } else { Threats::BUILDING_FOUR };
        available_threats.ours.any(kind).then(|| self.board.cells_with(self.board.to_move(), kind))
    }

    /// After the first four, tries only those that share a line with the `previous` one.
    fn try_fours(&mut self, fours: CellSet, previous: Option<Cell>, budget: &mut u32) -> Option<(Cell, i32)> {
        for cell in fours {
            if *budget > 0
                && previous.is_none_or(|previous| self.board.share_a_line(previous, cell))
                && let Some(plies) = self.try_four(cell, budget)
            {
                return Some((cell, plies));
            }
        }
        None
    }

    fn try_four(&mut self, cell: Cell, budget: &mut u32) -> Option<i32> {
        let us = self.board.to_move();
        if self.board.is_forbidden(cell, us) {
            return None;
        }
        if self.board.threats(cell, us).any(Threats::OPEN_FOUR) {
            return Some(3);
        }
        let block = self.board.five_cells(cell, us).next()?;
        *budget = budget.saturating_sub(1);
        self.count_node();
        self.board.play(cell);
        let rest = if self.board.is_forbidden(block, !us) {
            Some(1)
        } else {
            self.board.play(block);
            let rest = match self.board.situation() {
                Situation::Win { plies, .. } => Some(plies),
                Situation::Lost => None,
                Situation::Block(ours) => {
                    self.board.threats(ours, us).any(Threats::FOUR).then(|| self.try_four(ours, budget)).flatten()
                }
                Situation::Open(available_threats) => self
                    .promising_fours(available_threats)
                    .and_then(|fours| self.try_fours(fours, Some(cell), budget))
                    .map(|(_, plies)| plies),
            };
            self.board.undo();
            rest
        };
        self.board.undo();
        rest.map(|plies| plies + 2)
    }
}

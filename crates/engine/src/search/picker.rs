//! Which moves a node tries, one at a time.

use super::{
    PLY, claims::Claims, expand::PickedMove, history::History, moves::RATING_PER_LOGIT, node::Node, worker::Worker,
};
use crate::{
    board::Cell,
    score::DECIDED,
    tactics::{AvailableThreats, Defences},
};

/// Shallower searches are not claimed, because they end before another thread could gain by avoiding them.
const MIN_CLAIM_DEPTH: i32 = 2 * PLY;
const MAX_DEFERRED: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The transposition table's move comes first. It often causes a cutoff, and then the other moves need no rating.
    Stored,
    Unlisted,
    Listed,
    /// The moves that another thread was searching when their turn came.
    Deferred,
}

pub struct MovePicker {
    stage: Stage,
    available_threats: AvailableThreats,
    defences: Option<Defences>,
    stored: Option<Cell>,
    place: i32,
    deferred: [PickedMove; MAX_DEFERRED],
    deferred_count: usize,
}

impl MovePicker {
    #[inline]
    pub fn new(available_threats: AvailableThreats, defences: Option<Defences>, stored: Option<Cell>) -> MovePicker {
        MovePicker {
            stage: Stage::Stored,
            available_threats,
            defences,
            stored,
            place: 0,
            deferred: Default::default(),
            deferred_count: 0,
        }
    }
}

impl<'a> Worker<'a> {
    /// The next legal move that is not pruned.
    #[inline]
    pub(super) fn pick_move(
        &mut self,
        picker: &mut MovePicker,
        node: &Node,
        eval: i32,
        best_score: i32,
    ) -> Option<PickedMove> {
        while let Some((cell, surprise)) = self.next_move(picker, node.ply) {
            // Pruning starts only once some move avoids a loss, or it could report a forced loss that is not real.
            if best_score > -DECIDED && self.should_prune(node, eval, picker.place, surprise) {
                break;
            }
            if self.board.is_forbidden(cell, self.board.to_move()) {
                continue;
            }
            let depth = node.depth - self.cost(cell, picker.defences.as_ref().map(|defences| defences.danger));
            let picked = PickedMove { cell, place: picker.place, surprise, depth };
            picker.place += 1;
            if picker.deferred_count == MAX_DEFERRED || !self.is_taken_by_another_thread(&picked) {
                return Some(picked);
            }
            picker.deferred[picker.deferred_count] = picked;
            picker.deferred_count += 1;
        }
        picker.stage = Stage::Deferred;
        picker.deferred_count = picker.deferred_count.checked_sub(1)?;
        Some(picker.deferred[picker.deferred_count])
    }

    /// The next move in order, and its surprise.
    #[inline]
    fn next_move(&mut self, picker: &mut MovePicker, ply: usize) -> Option<(Cell, i32)> {
        if picker.stage == Stage::Stored {
            picker.stage = Stage::Unlisted;
            if let Some(cell) = picker.stored {
                return Some((cell, 0));
            }
        }
        if picker.stage == Stage::Unlisted {
            picker.stage = Stage::Listed;
            self.list_moves(ply, picker.available_threats, picker.defences.as_ref());
        }
        let list = (picker.stage == Stage::Listed).then_some(&mut self.frames[ply].moves)?;
        std::iter::from_fn(|| list.take_best()).find(|&(cell, _)| Some(cell) != picker.stored)
    }

    /// The claims table, if there are several threads and this move is searched deeply enough to be claimed.
    #[inline]
    pub(super) fn claims_for(&self, picked: &PickedMove) -> Option<&'a Claims> {
        self.shared.claims.as_ref().filter(|_| picked.depth >= MIN_CLAIM_DEPTH)
    }

    /// Whether another thread has claimed this move. The first move is never deferred, because the other moves need its
    /// score.
    #[inline]
    pub(super) fn is_taken_by_another_thread(&self, picked: &PickedMove) -> bool {
        picked.place > 0
            && self.claims_for(picked).is_some_and(|claims| claims.holds(self.board.key_after(picked.cell)))
    }

    fn list_moves(&mut self, ply: usize, available_threats: AvailableThreats, defences: Option<&Defences>) {
        let frame = &mut self.frames[ply];
        let cells = defences.map(|defences| &defences.cells);
        let count = self.evaluator.rate_moves(&self.board, available_threats, cells, &mut frame.moves.moves);
        let (us, killer, tuning, history) = (self.board.to_move(), frame.killer, &self.tuning, &*self.history);
        let reply = history.reply(&self.board);
        frame.moves.start(count, |cell| {
            history.get(us, cell) * tuning.history_weight / History::LIMIT
                + i32::from(killer == Some(cell)) * tuning.killer_bonus
                + i32::from(reply == Some(cell)) * tuning.reply_bonus
        });
    }

    /// Whether this move, and so all after it, are unlikely enough to be pruned.
    #[inline]
    fn should_prune(&self, node: &Node, eval: i32, place: i32, surprise: i32) -> bool {
        let tuning = &self.tuning;
        let behind = (node.alpha - eval).clamp(0, 600);
        let tolerated = tuning.skip_surprise + tuning.skip_surprise_per_ply * node.depth / PLY
            - tuning.skip_when_behind * behind / 16
            + i32::from(node.is_principal()) * RATING_PER_LOGIT;
        place > 0
            && (surprise > tolerated
                || 16 * place >= tuning.move_allowance + tuning.move_allowance_per_ply * node.depth / PLY)
    }
}

//! The learned evaluation: how good a position is, and how likely each move is to be best.
//!
//! The evaluator does not follow moves and takebacks. When asked, it compares
//! the board's windows with those it last saw and recomputes the cells that
//! differ, so forced sequences that are never evaluated cost it nothing.

pub mod model;
pub mod network;
mod simd;
pub mod tables;

use std::sync::Arc;

use bytemuck::zeroed_box;
pub use simd::Instructions;
use wuzi_rules::Color;

use self::{
    model::{Model, Weights},
    network::Activations,
    simd::{Kernel, Simd},
    tables::CellScores,
};
use crate::{
    board::{BLOCK, Board, CELLS, Cell, CellSet, Threats, Window},
    score::MAX_EVAL,
    tactics::AvailableThreats,
};

/// A move's rating is its log-odds of being best, times two to this power.
pub const RATING_SCALE: u32 = 6;

/// How many combinations of threats a side can have available when a position is evaluated.
pub const THREAT_SETS: usize = 128;

/// The index of a set of threats in the weights, below [`THREAT_SETS`].
#[inline]
pub fn threat_set(threats: Threats) -> usize {
    usize::from(threats.0) % THREAT_SETS
}

/// Distances are capped at one less than this.
pub const DISTANCES: usize = 8;

/// The bonus to a move's rating by its distance in columns and rows from the last stone, and from the one before.
pub type DistanceBonus = [[[i16; DISTANCES]; DISTANCES]; 2];

/// The columns and rows between two cells, as [`DistanceBonus`] counts them.
#[inline]
pub fn distances(board: &Board, cell: Cell, other: Option<Cell>) -> (usize, usize) {
    const FAR: usize = DISTANCES - 1;
    let Some(other) = other else { return (FAR, FAR) };
    let ((column, row), (other_column, other_row)) = (board.coordinates(cell), board.coordinates(other));
    ((column.abs_diff(other_column) as usize).min(FAR), (row.abs_diff(other_row) as usize).min(FAR))
}

/// A move and the policy's rating of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RatedMove {
    /// Where the move is played.
    pub cell: Cell,
    /// The move's log-odds of being best, scaled by [`RATING_SCALE`].
    pub rating: i16,
}

/// Evaluates positions and rates moves with one model, recomputing only the cells that changed since its last call.
pub struct Evaluator {
    model: Arc<Model>,
    instructions: Instructions,
    seen: Box<[[Window; 4]; CELLS]>,
    active: CellSet,
    tactical: CellSet,
    /// The mover whose gates the mixed vectors were last computed with.
    mixed_for: Option<Color>,
    changed: Box<[(Cell, [Window; 4]); CELLS]>,
    activations: Box<Activations>,
    cell_scores: Box<CellScores>,
}

impl Evaluator {
    /// Creates an evaluator, which can be used for any boards of one size under the model's rule.
    pub fn new(model: Arc<Model>, instructions: Instructions) -> Evaluator {
        Evaluator {
            model,
            instructions,
            seen: zeroed_box(),
            active: CellSet::default(),
            tactical: CellSet::default(),
            mixed_for: None,
            changed: Box::new([Default::default(); CELLS]),
            activations: zeroed_box(),
            cell_scores: zeroed_box(),
        }
    }

    /// The position's score for the side to move.
    #[inline]
    pub fn evaluate(&mut self, board: &Board, available_threats: AvailableThreats) -> i32 {
        self.instructions.run(Evaluate { evaluator: self, board, available_threats }).clamp(-MAX_EVAL, MAX_EVAL)
    }

    /// Rates the given cells, or else every active one, and returns how many it rated.
    #[inline]
    pub fn rate_moves(
        &mut self,
        board: &Board,
        available_threats: AvailableThreats,
        cells: Option<&CellSet>,
        rated: &mut [RatedMove; CELLS],
    ) -> usize {
        self.instructions.run(RateMoves { evaluator: self, board, available_threats, cells, rated })
    }

    #[inline(always)]
    fn sync_with_board(&mut self, simd: impl Simd, board: &Board) {
        let patterns = board.patterns();
        let mut count = 0;
        for block in 0..board.blocks() {
            let seen = &mut self.seen.as_chunks_mut::<BLOCK>().0[block];
            let now = &board.windows().as_chunks::<BLOCK>().0[block];
            let mut differences = simd.differences(seen, now);
            let was_active = self.active.0[block];
            let (mut active, mut tactical) = (was_active & !differences, self.tactical.0[block] & !differences);
            while differences != 0 {
                let bit = differences.trailing_zeros() as usize % BLOCK;
                differences &= differences - 1;
                seen[bit] = now[bit];
                let activity = patterns.activity(&now[bit]);
                let is_active = activity.is_active();
                tactical |= u64::from(activity.is_tactical()) << bit;
                active |= u64::from(is_active) << bit;
                let windows = std::hint::select_unpredictable(is_active, now[bit], [Window::OCCUPIED; 4]);
                self.changed[count % CELLS] = (Cell((block * BLOCK + bit) as u16), windows);
                count += ((active | was_active) >> bit) as usize & 1;
            }
            (self.active.0[block], self.tactical.0[block]) = (active, tactical);
        }
        let changed = &self.changed[..count];
        match &self.model.weights {
            Weights::Network(network) => {
                network.update(simd, &mut self.activations, board, changed);
                if self.mixed_for.replace(board.to_move()) != Some(board.to_move()) || count > 0 {
                    network.head(board.to_move()).mix(simd, &mut self.activations, &self.tactical);
                }
            }
            Weights::Tables(tables) => tables.update(&mut self.cell_scores, patterns, changed),
        }
    }
}

struct Evaluate<'a> {
    evaluator: &'a mut Evaluator,
    board: &'a Board,
    available_threats: AvailableThreats,
}

impl Kernel for Evaluate<'_> {
    type Output = i32;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> i32 {
        let Evaluate { evaluator, board, available_threats } = self;
        evaluator.sync_with_board(simd, board);
        match &evaluator.model.weights {
            Weights::Network(network) => {
                let head = network.head(board.to_move());
                head.value(simd, &head.hidden(simd, &evaluator.activations, board, available_threats))
            }
            Weights::Tables(tables) => tables.value(&evaluator.cell_scores, board.to_move(), available_threats),
        }
    }
}

struct RateMoves<'a> {
    evaluator: &'a mut Evaluator,
    board: &'a Board,
    available_threats: AvailableThreats,
    cells: Option<&'a CellSet>,
    rated: &'a mut [RatedMove; CELLS],
}

impl Kernel for RateMoves<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> usize {
        let RateMoves { evaluator, board, available_threats, cells, rated } = self;
        evaluator.sync_with_board(simd, board);
        let mover = board.to_move();
        let mut count = 0;
        for cell in *cells.unwrap_or(&evaluator.active) {
            rated[count % CELLS].cell = cell;
            count += 1;
        }
        let distance_bonus = match &evaluator.model.weights {
            Weights::Network(network) => {
                let head = network.head(mover);
                let hidden = head.hidden(simd, &evaluator.activations, board, available_threats);
                head.rate(simd, &evaluator.activations, &hidden, &mut rated.as_chunks_mut().0[..count.div_ceil(4)]);
                &head.distance_bonus
            }
            Weights::Tables(tables) => {
                for candidate in &mut rated[..count] {
                    candidate.rating = evaluator.cell_scores.rating(mover, candidate.cell) as i16;
                }
                &tables.sides[mover as usize].distance_bonus
            }
        };
        for (age, bonuses) in distance_bonus.iter().enumerate() {
            let stone = board.recent(age);
            for candidate in &mut rated[..count] {
                let (across, up) = distances(board, candidate.cell, stone);
                candidate.rating = candidate.rating.wrapping_add(bonuses[across][up]);
            }
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::{board::tests::on_random_boards, tactics::Situation};

    fn evaluation(
        evaluator: &mut Evaluator,
        board: &Board,
        available_threats: AvailableThreats,
    ) -> (i32, Vec<RatedMove>) {
        let mut rated = [RatedMove::default(); CELLS];
        let count = evaluator.rate_moves(board, available_threats, None, &mut rated);
        (evaluator.evaluate(board, available_threats), rated[..count].to_vec())
    }

    #[test]
    fn incremental_vector_code_equals_fresh_portable_code() {
        let mut incremental = HashMap::new();
        let mut values = std::collections::HashSet::new();
        on_random_boards(10, |board, position| {
            let Situation::Open(available_threats) = board.situation() else { return };
            let new = |instructions| Evaluator::new(Model::built_in(position.rule()), instructions);
            let fresh = evaluation(&mut new(Instructions::PORTABLE), board, available_threats);
            for instructions in Instructions::available() {
                let kept = incremental.entry((position.rule(), position.size(), instructions.name()));
                assert_eq!(evaluation(kept.or_insert_with(|| new(instructions)), board, available_threats), fresh);
            }
            values.insert(fresh.0);
        });
        assert!(values.len() > 100, "the evaluation hardly varies");
    }
}

//! Moves that are plausible but perhaps not best. The search meets many more positions after these than good play does.

use rand::{Rng, RngExt};
use wuzi_engine::internals::{AvailableThreats, Board, CELLS, Cell, Evaluator, RATING_SCALE, RatedMove};

/// A move drawn from the policy, by adding Gumbel noise to the ratings. A `temperature` above one gives less likely
/// moves than the policy would pick.
pub fn plausible_move(
    evaluator: &mut Evaluator,
    board: &mut Board,
    available_threats: AvailableThreats,
    temperature: f32,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let defences = board.defences(available_threats).map(|defences| defences.cells);
    let mut rated = [RatedMove::default(); CELLS];
    let count = evaluator.rate_moves(board, available_threats, defences.as_ref(), &mut rated);
    let spread = temperature * (1 << RATING_SCALE) as f32;
    let legal = rated[..count].iter().filter(|rated| !board.is_forbidden(rated.cell, board.to_move()));
    let drawn = legal.map(|rated| (f32::from(rated.rating) - spread * (-rng.random::<f32>().ln()).ln(), rated.cell));
    drawn.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, cell)| cell)
}

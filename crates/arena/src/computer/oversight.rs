//! How the weak levels err: they play sensibly on a board from which some stones are missing.

use rand::{Rng, RngExt};
use wuzi_engine::Request;
use wuzi_rules::{Point, Position};

/// Hides stones from the search. Its own five is never missed, and a four only if `blocks_fours` is false.
pub fn overlook(request: &mut Request, chance: f64, blocks_fours: bool, rng: &mut impl Rng) {
    let real = &request.position;
    let us = real.to_move();
    let legal: Vec<Point> = real.legal_moves().collect();
    let can_make_five = |color| legal.iter().any(|&point| real.makes_five(point, color));
    if can_make_five(us) || (can_make_five(!us) && (blocks_fours || !rng.random_bool(chance))) {
        return;
    }
    let mut seen = real.board().clone();
    for (stone, _) in real.board().stones() {
        // The eye rests on the last move.
        let is_in_view = request.history.last().is_some_and(|last| last.distance(stone) <= 1);
        if rng.random_bool(if is_in_view { chance / 2.0 } else { chance }) {
            seen.set(stone, None);
        }
    }
    let near_play = |point: &Point| real.board().stones().any(|(stone, _)| stone.distance(*point) <= 2);
    let seen = Position::from_board(real.rule(), seen, us);
    let choices: Vec<Point> = legal.into_iter().filter(near_play).filter(|&point| seen.check(point).is_ok()).collect();
    if !choices.is_empty() && seen.board().stone_count() > 0 {
        (request.position, request.only) = (seen, Some(choices));
    }
}

//! How the weak levels err: they fail to notice some rows, and play sensibly on the board that they do see.

use rand::{Rng, RngExt};
use wuzi_engine::Request;
use wuzi_rules::{Board, Point, Position};

use super::rows::{Row, rows, rows_through};

#[derive(Clone, Copy)]
pub struct Oversight {
    /// The odds of overlooking an unbroken, straight three beside the last move.
    pub odds: f64,
    /// The factor by which a gap in the row multiplies them.
    pub gapped: f64,
}

/// This and the following factors multiply the odds of overlooking a row of that kind.
const DIAGONAL: f64 = 2.0;
const EACH_POINT_FROM_THE_LAST_MOVE: f64 = 1.5;
const ONLY_TWO_STONES: f64 = 2.0;
const FOUR_STONES: f64 = 0.2;
/// Distances from the last move are capped at this many points.
const MAX_DISTANCE: i32 = 4;

/// Hides each overlooked row from the search. The mover's own five is never missed, and an opposing four only if
/// `blocks_fours` is false.
pub fn overlook(request: &mut Request, oversight: Oversight, blocks_fours: bool, rng: &mut impl Rng) {
    let real = &request.position;
    let Some(&last) = request.history.last() else { return };
    let us = real.to_move();
    let legal: Vec<Point> = real.legal_moves().collect();
    let can_make_five = |color| legal.iter().any(|&point| real.makes_five(point, color));
    if can_make_five(us) || (blocks_fours && can_make_five(!us)) {
        return;
    }
    let (missed, noticed): (Vec<Row>, Vec<Row>) =
        rows(real.board()).into_iter().partition(|row| rng.random_bool(chance_to_miss(row, last, oversight)));
    let mut seen = real.board().clone();
    for row in missed {
        hide(&mut seen, &row, &noticed, last);
    }
    if seen == *real.board() {
        return;
    }
    let seen = Position::from_board(real.rule(), seen, us);
    let near_play = |point: &Point| seen.board().stones().any(|(stone, _)| stone.distance(*point) <= 2);
    let choices: Vec<Point> = legal.into_iter().filter(near_play).filter(|&point| seen.check(point).is_ok()).collect();
    if !choices.is_empty() {
        (request.position, request.only) = (seen, Some(choices));
    }
}

fn chance_to_miss(row: &Row, last: Point, oversight: Oversight) -> f64 {
    let factors = [
        (row.is_gapped(), oversight.gapped),
        (row.is_diagonal(), DIAGONAL),
        (row.stones.len() == 2, ONLY_TWO_STONES),
        (row.stones.len() >= 4, FOUR_STONES),
    ];
    let odds = oversight.odds
        * factors.into_iter().filter_map(|(applies, factor)| applies.then_some(factor)).product::<f64>()
        * EACH_POINT_FROM_THE_LAST_MOVE.powi(row.distance(last).min(MAX_DISTANCE));
    odds / (1.0 + odds)
}

/// Removes a row's stones from `seen`, except the one nearest to the last move and those that matter to another row.
fn hide(seen: &mut Board, row: &Row, noticed: &[Row], last: Point) {
    let is_in_a_longer_row =
        |stone| noticed.iter().any(|other| other.stones.len() > row.stones.len() && other.stones.contains(&stone));
    let nearest = row.stones.iter().min_by_key(|stone| stone.distance(last));
    for &stone in row.stones.iter().filter(|&stone| Some(stone) != nearest) {
        if !is_in_a_longer_row(stone) && !blocks_a_three(seen, stone) {
            seen.set(stone, None);
        }
    }
}

/// Whether `stone` blocks an opposing three. If it were hidden, the search would answer a threat that is not there,
/// which would look like a random move.
fn blocks_a_three(board: &Board, stone: Point) -> bool {
    let Some(color) = board.stone(stone) else { return false };
    let mut without = board.clone();
    without.set(stone, None);
    rows_through(&without, stone, !color).any(|row| row.stones.len() >= 3)
}

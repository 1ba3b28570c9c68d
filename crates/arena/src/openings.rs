//! Openings from which neither colour is the favourite.

use std::collections::HashSet;

use rand::{Rng, RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_engine::{Engine, Limits, Options, Request};
use wuzi_rules::{Color, Point, Position, Rule, Size, Symmetry};

/// How even an opening must be, and how hard to check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Balance {
    nodes: u64,
    margin: i32,
}

impl Balance {
    /// A check that is strict enough to start a match from.
    pub const FAIR: Balance = Balance::new(40_000, 60);

    /// Accepts an opening if a search of `nodes` scores it within `margin` points of zero.
    pub const fn new(nodes: u64, margin: i32) -> Balance {
        Balance { nodes, margin }
    }
}

/// Generates a random even opening of three to eight stones close together, anywhere on the board.
pub fn balanced_opening(
    engine: &mut Engine,
    rule: Rule,
    size: Size,
    balance: Balance,
    rng: &mut impl Rng,
) -> Vec<Point> {
    first_even(engine, rule, size, balance, || random_stones(size, Region::anywhere(size, rng), rng))
}

/// As [`balanced_opening`], in the middle of the board, where people begin their games.
pub fn central_opening(
    engine: &mut Engine,
    rule: Rule,
    size: Size,
    balance: Balance,
    rng: &mut impl Rng,
) -> Vec<Point> {
    first_even(engine, rule, size, balance, || random_stones(size, Region::central(size, rng), rng))
}

fn first_even(
    engine: &mut Engine,
    rule: Rule,
    size: Size,
    balance: Balance,
    mut next: impl FnMut() -> Vec<Point>,
) -> Vec<Point> {
    // Most random openings are lopsided, and a much shorter search rejects them.
    let quick_check = Balance::new(balance.nodes / 16, balance.margin + 100);
    loop {
        let moves = next();
        let Ok(position) = Position::from_moves(rule, size, &moves) else { continue };
        let mut is_even = |Balance { nodes, margin }| {
            let analysis = engine.search(&Request::new(position.clone(), Limits::nodes(nodes)));
            analysis.score().is_some_and(|score| score.points().abs() <= margin)
        };
        if is_even(quick_check) && is_even(balance) {
            return moves;
        }
    }
}

/// Endless fair openings, no two alike under rotation or reflection.
pub fn distinct_openings(rule: Rule, size: Size, seed: u64) -> impl Iterator<Item = Vec<Point>> + Send {
    let mut engine = Engine::new(Options::default().with_table_bytes(4 << 20));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut seen = HashSet::new();
    std::iter::repeat_with(move || balanced_opening(&mut engine, rule, size, Balance::FAIR, &mut rng))
        .filter(move |moves| seen.insert(canonical_stones(size, moves)))
}

/// The square that an opening's stones lie in.
struct Region {
    left: i32,
    bottom: i32,
    side: i32,
}

impl Region {
    fn central(size: Size, rng: &mut impl Rng) -> Region {
        let side = rng.random_range(4..=8).min(size.width()).min(size.height());
        Region { left: (size.width() - side) / 2, bottom: (size.height() - side) / 2, side }
    }

    fn anywhere(size: Size, rng: &mut impl Rng) -> Region {
        let side = Region::central(size, rng).side;
        Region {
            left: rng.random_range(0..=size.width() - side),
            bottom: rng.random_range(0..=size.height() - side),
            side,
        }
    }
}

fn random_stones(size: Size, Region { left, bottom, side }: Region, rng: &mut impl Rng) -> Vec<Point> {
    let stones = rng.random_range(3..=8);
    let mut random_point = || size.point(left + rng.random_range(0..side), bottom + rng.random_range(0..side));
    (0..stones).filter_map(|_| random_point()).collect()
}

/// A key that is equal for all openings that are rotations or reflections of one position; `None` if a move is off the
/// board.
pub fn canonical_stones(size: Size, moves: &[Point]) -> Option<Vec<(Color, Point)>> {
    let turned = |symmetry: Symmetry| {
        let stone = |(ply, &point)| Some((Color::after_plies(ply), symmetry.apply(size, point)?));
        let mut stones = moves.iter().enumerate().map(stone).collect::<Option<Vec<_>>>()?;
        stones.sort();
        Some(stones)
    };
    Symmetry::all().filter_map(turned).min()
}

#[cfg(test)]
mod tests {
    use wuzi_rules::parse_moves;

    use super::*;

    #[test]
    fn mirrored_and_reordered_openings_are_one() {
        let key = |text| canonical_stones(Size::STANDARD, &parse_moves(text).unwrap());
        assert_eq!(key("h8i9j8"), key("f8g9h8"));
        assert_ne!(key("h8i9j8"), key("h8j8i9"));
    }

    #[test]
    fn a_central_opening_keeps_away_from_the_edge() {
        let (mut engine, mut rng) = (Engine::new(Options::default()), Xoshiro256PlusPlus::seed_from_u64(1));
        for &rule in Rule::ALL.iter().cycle().take(6) {
            let moves = central_opening(&mut engine, rule, Size::STANDARD, Balance::FAIR, &mut rng);
            assert!(
                moves.len() >= 3 && moves.iter().all(|point| point.distance(Size::STANDARD.center()) <= 4),
                "{moves:?}"
            );
        }
    }

    #[test]
    fn a_deeper_search_finds_no_opening_lopsided() {
        let mut engine = Engine::new(Options::default());
        for &rule in Rule::ALL {
            for moves in distinct_openings(rule, Size::STANDARD, 1).take(2) {
                let position = Position::from_moves(rule, Size::STANDARD, &moves).unwrap();
                let score = engine.search(&Request::new(position, Limits::nodes(150_000))).score().unwrap();
                assert!((0.2..0.8).contains(&score.win_rate()), "{moves:?} scores {score}");
            }
        }
    }
}

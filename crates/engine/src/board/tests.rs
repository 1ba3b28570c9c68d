use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};
use wuzi_rules::parse_moves;

use super::{patterns::stone_bits, *};

/// Visits the boards of seeded random games, with takebacks, under every rule and on several sizes.
pub(crate) fn on_random_boards(games_per_rule: u64, mut check: impl FnMut(&mut Board, &Position)) {
    for (&rule, seed) in Rule::ALL.iter().flat_map(|rule| (0..games_per_rule).map(move |seed| (rule, seed))) {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (width, height) = [(15, 15), (9, 9), (22, 22), (5, 13), (20, 20)][seed as usize % 5];
        let size = Size::new(width, height).unwrap();
        // Crowding the stones, more of them black, makes threats and fouls common.
        let focus = size.points().choose(&mut rng).unwrap();
        let mut positions = vec![Position::new(rule, size)];
        let mut board = Board::new(&positions[0], &[]);
        for _ in 0..70 {
            let mut position = positions.last().unwrap().clone();
            let spread = if position.to_move() == Color::Black { 4 } else { 6 + seed as i32 % 8 };
            let point = position.board().vacant_points().filter(|p| p.distance(focus) <= spread).choose(&mut rng);
            match point.filter(|_| positions.len() == 1 || rng.random_bool(0.85)) {
                Some(point) => {
                    position.play_unchecked(point);
                    positions.push(position);
                    board.play(board.cell(point));
                }
                None => {
                    positions.pop();
                    board.undo();
                }
            }
            check(&mut board, positions.last().unwrap());
        }
    }
}

/// A cell's line, packed straight from the stones.
fn packed(position: &Position, point: Point, direction: Direction) -> u64 {
    (-5..=5).fold(0, |bits, steps| {
        let near = point.step(direction, steps).filter(|&near| position.size().contains(near));
        let code = near.map_or(EDGE, |near| position.board().stone(near).map_or(patterns::EMPTY, stone_bits));
        bits | code << (2 * (steps + 5))
    })
}

#[test]
fn incremental_state_equals_recomputation() {
    on_random_boards(10, |board, position| {
        let mut available = ByColor::<Threats>::default();
        for point in position.size().points() {
            let windows = Direction::ALL.map(|direction| match position.board().stone(point) {
                Some(_) => Window::OCCUPIED,
                None => board.patterns.window(packed(position, point, direction)),
            });
            let cell = board.cell(point);
            assert_eq!(board.point(cell), point);
            assert_eq!(board.windows[cell.index()], windows, "{point} in {position:?}");
            for color in Color::ALL {
                let threats = board.patterns.threats(&windows)[color];
                assert_eq!(board.threats(cell, color), threats);
                assert_eq!(board.cells_with(color, Threats::FOUR).contains(cell), threats.any(Threats::FOUR));
                available[color] = available[color] | threats;
            }
        }
        assert_eq!(ByColor::from_fn(|color| board.available(color)), available);
        assert_eq!(board.key(), Board::new(position, &[]).key());
    });
}

#[test]
fn fives_and_fouls_equal_the_rules() {
    let mut fouls = 0;
    on_random_boards(40, |board, position| {
        for point in position.board().vacant_points() {
            let cell = board.cell(point);
            for color in Color::ALL {
                assert_eq!(board.threats(cell, color).any(Threats::FIVE), position.makes_five(point, color));
            }
            let forbidden = position.foul_at(point).is_some();
            assert_eq!(board.is_forbidden(cell, Color::Black), forbidden, "{point} in {position:?}");
            assert!(!board.is_forbidden(cell, Color::White));
            fouls += usize::from(forbidden);
        }
    });
    assert!(fouls > 1000, "only {fouls} fouls were met");
}

#[test]
fn fouls_of_the_labelled_positions() {
    for row in include_str!("../../../../testdata/fouls.tsv").lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let mut board = Board::empty(Rule::Renju, Size::STANDARD);
        for point in parse_moves(fields[1]).unwrap() {
            board.play(board.cell(point));
        }
        let suspects = board.cells_with(Color::Black, Threats::SUSPECT);
        let found: CellSet = suspects.into_iter().filter(|&cell| board.is_forbidden(cell, Color::Black)).collect();
        let expected = parse_moves(fields[2].trim_matches('-')).unwrap();
        assert_eq!(found, expected.into_iter().map(|point| board.cell(point)).collect(), "{row}");
    }
}

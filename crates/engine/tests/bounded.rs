//! The solver that counts moves, against a search that knows nothing but the rules.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_engine::{BoundedProblem, solve_within};
use wuzi_rules::{Board, Color, Point, Position, Rule, Size};

fn after(position: &Position, point: Option<Point>) -> Position {
    let mut next = position.clone();
    match point {
        Some(point) => next.play_unchecked(point),
        None => next.pass(),
    }
    next
}

fn five(position: &Position, color: Color) -> Option<Point> {
    position.board().vacant_points().find(|&point| position.makes_five(point, color))
}

fn wins(position: &Position, moves: u8) -> bool {
    moves > 0
        && (five(position, position.to_move()).is_some()
            || (moves > 1 && position.legal_moves().any(|point| loses(&after(position, Some(point)), moves - 1))))
}

fn loses(position: &Position, moves: u8) -> bool {
    let first_try = five(position, !position.to_move()).filter(|&block| position.check(block).is_ok());
    let mut replies = [first_try].into_iter().chain(position.legal_moves().map(Some));
    five(position, position.to_move()).is_none() && replies.all(|reply| wins(&after(position, reply), moves))
}

#[test]
fn it_finds_exactly_the_shortest_win_and_the_longest_defence() {
    const MOST: u8 = 4;
    let (mut rng, size) = (Xoshiro256PlusPlus::seed_from_u64(1), Size::square(7).unwrap());
    let mut lengths = [0; MOST as usize + 1];
    for round in 0..90 {
        let (mut board, attacker) = (Board::new(size), Color::ALL[round % 2]);
        for point in size.points() {
            let color = if rng.random_bool(0.6) { attacker } else { !attacker };
            board.set(point, rng.random_bool(0.4).then_some(color));
        }
        let position = Position::from_board(Rule::ALL[round % 3], board, attacker);
        if position.outcome().is_some() {
            continue;
        }
        let mut problem = BoundedProblem::new(position.clone(), MOST, u64::MAX);
        let solution = solve_within(&problem);
        let shortest = (1..=MOST).find(|&moves| wins(&position, moves));
        assert_eq!((solution.moves, solution.is_exact), (shortest, true), "{position:?}");
        lengths[usize::from(shortest.unwrap_or(0))] += 1;

        let Some((proof, moves @ 2..)) = solution.proof.zip(shortest) else { continue };
        proof.check(&position).unwrap();
        problem.first = Some(proof.steps[0].attack);
        let defended = after(&after(&position, problem.first), solve_within(&problem).defence);
        assert!(wins(&defended, moves - 1) && !wins(&defended, moves - 2), "{position:?}");
    }
    assert!(lengths.iter().all(|&count| count >= 3), "{lengths:?}");
}

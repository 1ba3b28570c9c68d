use wuzi_rules::{Color, IllegalMove, Point, Position};
use wuzi_study::{Attempt, Failure, Hint, Idea, NoAnswer, Puzzle, PuzzleKind, PuzzleResult, Response};

use crate::{after, point, running, stopped, winner};

const FOUR_THREE: &str = "fours 800 3 renju 15x15 black e8f8g8h9h10 d8g9i9g7j6 h8i8h7h6h11";

fn attempt(line: &str) -> Attempt {
    Attempt::new(line.parse().unwrap())
}

fn has_five(position: &Position, color: Color) -> bool {
    position.board().vacant_points().any(|at| position.makes_five(at, color))
}

/// By the rules alone: after this move the opponent has no five, and cannot stop the mover's.
fn wins_next_move(position: &Position, point: Point) -> bool {
    let (us, reached) = (position.to_move(), after(position, &[point]));
    let mut blocks = reached.board().vacant_points().filter(|&at| reached.makes_five(at, us)).peekable();
    let is_beaten = |block| reached.check(block).is_err() || has_five(&after(&reached, &[block]), us);
    position.makes_five(point, us) || (blocks.peek().is_some() && !has_five(&reached, !us) && blocks.all(is_beaten))
}

#[test]
fn following_the_hints_solves_a_puzzle_against_a_defence_of_its_full_length() {
    for puzzle in Puzzle::shipped().iter().step_by(13) {
        let mut attempt = Attempt::new(puzzle.clone());
        while !attempt.is_solved() {
            let hints = [(); 3].map(|()| attempt.hint().unwrap());
            let [Hint::Idea(_), Hint::Area { bottom_left, top_right }, Hint::Move(point)] = hints else { panic!() };
            assert!(point.distance(bottom_left) <= 2 && point.distance(top_right) <= 2);
            assert!(!matches!(attempt.play(point, &running()).unwrap(), Response::Wrong(_)), "{point} in {puzzle}");
        }
        assert_eq!(attempt.result(), Some(PuzzleResult::Helped));
        assert_eq!(attempt.moves().len(), puzzle.solution().len(), "{puzzle}");
        let has_won = winner(&after(puzzle.position(), attempt.moves())) == Some(puzzle.position().to_move());
        assert_eq!(has_won, !puzzle.kind().is_defensive());
    }
}

#[test]
fn exactly_the_moves_that_win_in_time_are_accepted() {
    let in_two = Puzzle::shipped().iter().filter(|puzzle| puzzle.moves() == 2 && !puzzle.kind().is_defensive());
    for puzzle in in_two.step_by(5) {
        let position = puzzle.position();
        for point in position.legal_moves().filter(|at| at.distance(puzzle.solution()[0]) <= 4) {
            let response = Attempt::new(puzzle.clone()).play(point, &running()).unwrap();
            assert_eq!(!matches!(response, Response::Wrong(_)), wins_next_move(position, point), "{point} in {puzzle}");
        }
    }
}

#[test]
fn a_quiet_move_that_wins_in_time_is_accepted() {
    // Two double threes wait, far apart, so there is a move to spare.
    let mut attempt = attempt("threats 900 4 freestyle 15x15 black c4d4e5e6j12k12l11l10 a15 o1o2e4f4e3e2e7");
    assert!(matches!(attempt.play(point("o1"), &running()), Ok(Response::Continues { .. })));
    assert!(matches!(attempt.play(point("o3"), &running()), Ok(Response::Wrong(_))));
}

#[test]
fn a_wrong_move_is_refuted_and_the_board_stays() {
    let mut attempt = attempt(FOUR_THREE);
    assert_eq!(attempt.play(point("e8"), &running()), Err(NoAnswer::Illegal(IllegalMove::Occupied)));
    assert_eq!(attempt.play(point("i8"), &stopped()), Err(NoAnswer::Stopped));
    assert_eq!(attempt.result(), None);

    let Ok(Response::Wrong(refutation)) = attempt.play(point("i8"), &running()) else { panic!() };
    assert!(
        matches!(refutation.failure, Failure::Defended { reply } | Failure::Loses { reply, .. } if reply == point("h8"))
    );
    assert_eq!((attempt.result(), attempt.position()), (Some(PuzzleResult::Failed), attempt.puzzle().position()));

    assert_eq!(attempt.hint(), Some(Hint::Idea(Idea::Four)));
    assert_eq!(attempt.play(point("h8"), &running()), Ok(Response::Continues { reply: point("i8") }));
    assert!(matches!(attempt.play(point("h11"), &running()), Ok(Response::Continues { .. })));
    let rest = attempt.give_up();
    assert_eq!(attempt.play(rest[0], &running()), Ok(Response::Solved));
    assert_eq!((attempt.result(), attempt.hint()), (Some(PuzzleResult::Failed), None));
}

#[test]
fn a_wrong_defence_is_played_out_to_the_five() {
    for puzzle in Puzzle::shipped().iter().filter(|puzzle| puzzle.kind() == PuzzleKind::Defence).step_by(8) {
        let (position, right) = (puzzle.position(), puzzle.solution()[0]);
        let wrong = position.legal_moves().filter(|&at| at != right).min_by_key(|at| at.distance(right)).unwrap();
        let mut attempt = Attempt::new(puzzle.clone());
        let Ok(Response::Wrong(refutation)) = attempt.play(wrong, &running()) else { panic!("{puzzle}") };
        assert_eq!(winner(&after(position, &refutation.line)), Some(!position.to_move()));
    }
}

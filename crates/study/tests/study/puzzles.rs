//! The shipped puzzles, proved again.

use std::collections::HashSet;

use wuzi_engine::{BoundedProblem, solve_within};
use wuzi_rules::{Point, Position, Proof, Rule, Symmetry};
use wuzi_study::{Grade, Puzzle, PuzzleKind, Rush, Theme, Threats};

use crate::after;

/// The most moves of the attacker on any path from `step`, the five included.
fn length(proof: &Proof, step: usize) -> u32 {
    let Some(step) = proof.steps.get(step) else { return 1 };
    let following = step.replies.iter().map(|&(_, next)| next).chain(step.otherwise);
    1 + following.map(|next| length(proof, next)).max().unwrap_or(1)
}

/// Whether there is a win within `moves`. The solver's word is not trusted: the checker and [`length`] verify its
/// proof.
fn is_proved(position: &Position, first: Option<Point>, moves: u32, nodes: u64) -> bool {
    let mut problem = BoundedProblem::new(position.clone(), moves as u8, nodes);
    (problem.first, problem.nodes_to_shorten) = (first, 0);
    solve_within(&problem).proof.is_some_and(|proof| proof.check(position).is_ok() && length(&proof, 0) <= moves)
}

fn of_kind(wanted: impl Fn(PuzzleKind) -> bool) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::shipped().iter().filter(move |puzzle| wanted(puzzle.kind()))
}

#[test]
fn every_attack_wins_within_its_length() {
    for puzzle in of_kind(|kind| !kind.is_defensive()) {
        assert!(is_proved(puzzle.position(), Some(puzzle.solution()[0]), puzzle.moves(), 1_000_000), "{puzzle}");
        assert!(!is_proved(puzzle.position(), None, puzzle.moves() - 1, 20_000), "{puzzle} has a shorter win");
    }
}

#[test]
fn in_every_defence_each_other_move_loses() {
    for puzzle in of_kind(|kind| kind == PuzzleKind::Defence) {
        for point in puzzle.position().legal_moves() {
            let is_answer = point == puzzle.solution()[0];
            let nodes = if is_answer { 50_000 } else { 1_000_000 };
            let loses = is_proved(&after(puzzle.position(), &[point]), None, puzzle.moves(), nodes);
            assert_eq!(loses, !is_answer, "{point} in {puzzle}");
        }
    }
}

#[test]
fn in_every_block_the_blocks_hold_and_each_other_move_loses() {
    for puzzle in of_kind(|kind| kind == PuzzleKind::Block) {
        let blocks = Threats::of(puzzle.position()).must_defend;
        assert!(blocks.contains(&puzzle.solution()[0]), "{puzzle}");
        for point in puzzle.position().legal_moves() {
            let loses = is_proved(&after(puzzle.position(), &[point]), None, 2, 10_000);
            assert_eq!(loses, !blocks.contains(&point), "{point} in {puzzle}");
        }
    }
}

#[test]
fn every_puzzle_lies_in_the_middle_and_a_beginners_has_few_stones() {
    for puzzle in Puzzle::shipped() {
        let board = puzzle.position().board();
        assert!(board.stones().all(|(stone, _)| stone.distance(board.size().center()) <= 5), "{puzzle}");
        assert!(puzzle.grade() > Grade::Beginner || board.stone_count() <= 14, "{puzzle}");
    }
    for theme in Theme::ALL {
        assert!(Puzzle::shipped().iter().filter(|puzzle| puzzle.themes().contains(theme)).count() >= 10, "{theme:?}");
    }
}

#[test]
fn a_rush_gets_harder_repeats_nothing_and_ends_on_the_third_miss() {
    let (mut rush, mut seen) = (Rush::new(7), HashSet::new());
    let mut ratings = Vec::new();
    for _ in 0..30 {
        let puzzle = rush.next_puzzle();
        assert!(seen.insert(puzzle.id()));
        ratings.push(puzzle.rating());
        rush.record(true);
    }
    assert!(ratings[0] < 500 && ratings[29] > 1100, "{ratings:?}");
    assert!(!rush.is_over(Rush::TIME / 2) && rush.is_over(Rush::TIME));
    for is_over in [false, false, true] {
        rush.record(false);
        assert_eq!((rush.is_over(Rush::TIME / 2), rush.score()), (is_over, 30));
    }
}

#[test]
fn each_solution_is_of_its_kind() {
    for puzzle in of_kind(|kind| !kind.is_defensive()) {
        let (attacker, solution) = (puzzle.position().to_move(), puzzle.solution());
        let (mut all_fours, mut traps) = (true, false);
        for end in (1..solution.len()).step_by(2) {
            let reached = after(puzzle.position(), &solution[..end]);
            let fives: Vec<Point> =
                reached.board().vacant_points().filter(|&at| reached.makes_five(at, attacker)).collect();
            all_fours &= !fives.is_empty();
            traps |= fives.len() == 1 && reached.check(fives[0]).is_err();
        }
        let kind = match (traps, all_fours) {
            (true, _) => PuzzleKind::FoulTrap,
            (_, true) => PuzzleKind::Fours,
            _ => PuzzleKind::Threats,
        };
        assert_eq!(puzzle.kind(), kind, "{puzzle}");
    }
}

#[test]
fn the_set_is_large_varied_and_distinct_under_symmetry() {
    let (puzzles, mut boards) = (Puzzle::shipped(), HashSet::new());
    assert!(puzzles.len() >= 2000);
    for puzzle in puzzles {
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
        let (board, size) = (puzzle.position().board(), puzzle.position().size());
        let image = |symmetry: Symmetry| {
            let mut stones: Vec<_> = board.stones().map(|(at, color)| (symmetry.apply(size, at), color)).collect();
            stones.sort();
            stones
        };
        assert!(boards.insert(Symmetry::all().map(image).min()), "{puzzle} is there twice");
    }
    assert_eq!(puzzles.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), puzzles.len());
    for &grade in Grade::ALL {
        assert!(puzzles.iter().filter(|puzzle| puzzle.grade() == grade).count() >= 30, "{grade:?}");
    }
    for (&kind, rule) in PuzzleKind::ALL.iter().flat_map(|kind| [(kind, Rule::Freestyle), (kind, Rule::Renju)]) {
        let count = of_kind(|known| known == kind).filter(|puzzle| puzzle.position().rule() == rule).count();
        assert!(count >= 30 || (kind, rule) == (PuzzleKind::FoulTrap, Rule::Freestyle), "{kind:?} in {rule}");
    }
}

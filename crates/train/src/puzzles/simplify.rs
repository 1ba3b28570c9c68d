//! Makes a puzzle from a game easy to take in: fewer stones, in the middle of the board.

use wuzi_engine::{BoundedProblem, StopFlag, solve_within};
use wuzi_rules::{Board, Outcome, Point, Position};
use wuzi_study::{Puzzle, PuzzleKind, Threats};

/// Stones beside the solution stay, so that it does not stand out, as long as there are no more than this in all.
pub const FEW_STONES: usize = 14;
/// The solver's nodes for finding a known win again without a stone. The result is proved in full afterwards.
const TO_CONFIRM: u64 = 3_000;
/// Its nodes for finding a win that the stone has prevented.
const TO_RULE_OUT: u64 = 300;

/// So many false defences are tried again for each stone.
const MAX_RIVALS: usize = 8;

fn after(position: &Position, moves: &[Point]) -> Position {
    let mut position = position.clone();
    for &point in moves {
        position.play_unchecked(point);
    }
    position
}

fn wins_in(position: &Position, first: Option<Point>, moves: u32, nodes: u64) -> bool {
    let mut problem = BoundedProblem::new(position.clone(), moves as u8, nodes);
    (problem.first, problem.nodes_to_shorten) = (first, 0);
    solve_within(&problem).moves.is_some()
}

/// The solution's points, and the stones of the row that it completes or blocks.
fn focus(puzzle: &Puzzle) -> Vec<Point> {
    let rows = match after(puzzle.position(), puzzle.solution()).outcome() {
        Some(Outcome::Five { lines, .. }) => lines,
        _ => Threats::of(puzzle.position()).rows.into_iter().map(|row| row.line).collect(),
    };
    rows.iter().flat_map(|line| line.stones()).chain(puzzle.solution()).copied().collect()
}

/// A quick test of whether a position with fewer stones still is the same puzzle.
fn sameness(puzzle: &Puzzle) -> impl Fn(&Position) -> bool {
    let (start, first, moves) = (puzzle.position(), puzzle.solution()[0], puzzle.moves());
    let threats = Threats::of(start);
    // The moves that look like a defence, because they block the row or put the loss off.
    let puts_off = |&point: &Point| point != first && !wins_in(&after(start, &[point]), None, moves - 1, TO_RULE_OUT);
    let near = start
        .legal_moves()
        .filter(|point| puzzle.kind() == PuzzleKind::Defence && moves > 1 && point.distance(first) <= 5);
    let rivals: Vec<Point> = near.filter(puts_off).take(MAX_RIVALS).collect();
    move |position| {
        let loses = |point, moves, nodes| wins_in(&after(position, &[point]), None, moves, nodes);
        match puzzle.kind() {
            PuzzleKind::Block => Threats::of(position) == threats,
            PuzzleKind::Defence => {
                Threats::of(position) == threats
                    && rivals.iter().all(|&rival| loses(rival, moves, TO_CONFIRM))
                    && !loses(first, Puzzle::MAX_MOVES, TO_RULE_OUT)
            }
            _ => !wins_in(position, None, moves - 1, TO_RULE_OUT) && wins_in(position, Some(first), moves, TO_CONFIRM),
        }
    }
}

/// The puzzle without the stones that play no part, centred and proved again. `None` if that changes what it is, as
/// where it hangs on the edge.
pub fn simplified(puzzle: &Puzzle) -> Option<Puzzle> {
    let (start, focus, is_same) = (puzzle.position(), focus(puzzle), sameness(puzzle));
    let with = |board: Board| Position::from_board(start.rule(), board, start.to_move());
    let distance = |stone: Point| focus.iter().map(|point| point.distance(stone)).min().unwrap_or(0);
    let mut board = start.board().clone();
    // A stone that only blocks a row is free to go once that row has gone.
    for _ in 0..2 {
        let mut stones: Vec<Point> = board.stones().map(|(stone, _)| stone).collect();
        stones.sort_by_key(|&stone| std::cmp::Reverse(distance(stone)));
        for stone in stones.into_iter().filter(|&stone| distance(stone) > 0) {
            let mut without = board.clone();
            without.set(stone, None);
            if (distance(stone) > 1 || board.stone_count() > FEW_STONES) && is_same(&with(without.clone())) {
                board = without;
            }
        }
    }

    let (size, used): (_, Vec<Point>) =
        (start.size(), board.stones().map(|(stone, _)| stone).chain(focus.clone()).collect());
    let to_middle = |along: fn(Point) -> i32| {
        let places = || used.iter().copied().map(along);
        Some(along(size.center()) - (places().min()? + places().max()?) / 2)
    };
    let (right, up) = (to_middle(Point::column)?, to_middle(Point::row)?);
    let moved = |point: Point| size.point(point.column() + right, point.row() + up);
    let mut centred = Board::new(size);
    for (stone, color) in board.stones() {
        centred.set(moved(stone)?, Some(color));
    }
    let (position, stop) = (with(centred), StopFlag::default());
    let proved = match puzzle.kind() {
        PuzzleKind::Block => Puzzle::block(&position, &stop),
        PuzzleKind::Defence => Puzzle::defence(&position, moved(puzzle.solution()[0])?, &stop),
        _ => Puzzle::attack(&position, &stop),
    };
    proved.filter(|proved| proved.kind() == puzzle.kind())
}

//! Black's forbidden moves in Renju, by the RIF definitions.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Board, Color::Black, Direction, Line, Point};

/// A kind of move that Renju forbids to Black. A move that makes exactly five is never a foul.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FoulKind {
    /// The move makes six or more in a row.
    Overline,
    /// The move makes two or more fours, which may lie on the same line.
    DoubleFour,
    /// The move makes two or more threes that a legal move could each turn into a straight four.
    DoubleThree,
}

impl fmt::Display for FoulKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            FoulKind::Overline => "overline",
            FoulKind::DoubleFour => "double four",
            FoulKind::DoubleThree => "double three",
        })
    }
}

/// Why a point is forbidden.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Foul {
    /// The rule that is broken. If several are, an overline is reported first, then a double four.
    pub kind: FoulKind,
    /// The overlines, fours or threes that the move would make. Each includes the point itself.
    pub lines: Vec<Line>,
}

/// The foul that a black stone on the vacant `point` would be.
pub(crate) fn foul_at(board: &Board, point: Point) -> Option<Foul> {
    // Every foul needs four black stones on the point's lines, and most points have fewer.
    let nearby = Direction::ALL
        .into_iter()
        .flat_map(|direction| (-4..=4).map(move |steps| board.stone_along(point, direction, steps)))
        .filter(|&stone| stone == Some(Black));
    if nearby.count() < 4 {
        return None;
    }
    find_foul(&mut board.clone(), point)
}

fn find_foul(board: &mut Board, point: Point) -> Option<Foul> {
    if makes_five(board, point) {
        return None;
    }
    with_black(board, point, |board| {
        let foul = |kind, lines: Vec<Line>, needed| (lines.len() >= needed).then_some(Foul { kind, lines });
        foul(FoulKind::Overline, overlines(board, point), 1)
            .or_else(|| foul(FoulKind::DoubleFour, fours(board, point), 2))
            .or_else(|| foul(FoulKind::DoubleThree, real_threes(board, point), 2))
    })
}

fn with_black<T>(board: &mut Board, point: Point, look: impl FnOnce(&mut Board) -> T) -> T {
    board.set(point, Some(Black));
    let seen = look(board);
    board.set(point, None);
    seen
}

fn makes_five(board: &Board, point: Point) -> bool {
    Direction::ALL.into_iter().any(|direction| board.run(point, direction, Black).len() == 5)
}

fn overlines(board: &Board, point: Point) -> Vec<Line> {
    Direction::ALL
        .into_iter()
        .map(|direction| (direction, board.run(point, direction, Black)))
        .filter(|(_, run)| run.len() > 5)
        .map(|(direction, run)| run.line(point, direction))
        .collect()
}

/// The vacant points that touch each end of the unbroken row through `point`.
/// A stone can join that row nowhere else.
fn row_ends(board: &Board, point: Point, direction: Direction) -> impl Iterator<Item = Point> + use<> {
    let run = board.run(point, direction, Black);
    [run.first - 1, run.last + 1]
        .map(|steps| point.step(direction, steps).filter(|&end| board.is_vacant(end)))
        .into_iter()
        .flatten()
}

/// The stones already in the row that a stone on `gap` would complete.
fn row_around(board: &Board, gap: Point, direction: Direction) -> Line {
    Line::new(board.run(gap, direction, Black).points(gap, direction).filter(|&stone| stone != gap))
}

fn five_points(board: &Board, point: Point, direction: Direction) -> impl Iterator<Item = Point> {
    row_ends(board, point, direction).filter(move |&end| board.run(end, direction, Black).len() == 5)
}

fn fours(board: &Board, point: Point) -> Vec<Line> {
    let mut fours: Vec<Line> = Direction::ALL
        .into_iter()
        .flat_map(|direction| five_points(board, point, direction).map(move |gap| row_around(board, gap, direction)))
        .collect();
    // Both ends of a straight four complete the same four stones.
    fours.dedup();
    fours
}

fn is_straight_four(board: &Board, point: Point, direction: Direction) -> bool {
    board.run(point, direction, Black).len() == 4 && five_points(board, point, direction).count() == 2
}

/// The threes through `point` that a legal move, not itself a five, turns into a straight four.
fn real_threes(board: &mut Board, point: Point) -> Vec<Line> {
    let mut threes = Vec::new();
    for direction in Direction::ALL {
        if five_points(board, point, direction).next().is_some() {
            continue;
        }
        let extension = row_ends(board, point, direction).find(|&end| {
            with_black(board, end, |board| is_straight_four(board, point, direction))
                && !makes_five(board, end)
                && find_foul(board, end).is_none()
        });
        threes.extend(extension.map(|end| row_around(board, end, direction)));
    }
    threes
}

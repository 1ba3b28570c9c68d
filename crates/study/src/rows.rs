//! The fours and open threes on a board, read from the rules alone.

use std::{iter::successors, ops::RangeInclusive};

use wuzi_rules::{Board, Color, Direction, Line, Point, Position};

/// The kind of a threatening row, ordered from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowKind {
    /// One more stone makes an open four.
    OpenThree,
    /// One point completes a five.
    Four,
    /// Either of two points completes a five.
    OpenFour,
}

/// A four or an open three on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The colour of the row's stones.
    pub color: Color,
    /// How strong the threat is.
    pub kind: RowKind,
    /// The row's stones.
    pub line: Line,
    /// The points where a four becomes a five, or a three an open four.
    pub points: Vec<Point>,
}

/// The fours and open threes of a position, for drawing over the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Threats {
    /// The mover's rows and then the opponent's, each side's fours first.
    pub rows: Vec<Row>,
    /// Where the side to move blocks the opponent's four, even if that is forbidden, or else stops every open three.
    /// Where no move stops all the threes, it lists those that stop one. It is empty if the mover can win first.
    pub must_defend: Vec<Point>,
}

impl Threats {
    /// Finds the threats by the rules alone, without a search. A position that is already won has none.
    pub fn of(position: &Position) -> Threats {
        if is_won(position) {
            return Threats::default();
        }
        let (ours, theirs) = (rows(position, position.to_move()), rows(position, !position.to_move()));
        let their_fours = theirs.iter().filter(|row| row.is_four());
        let mut must_defend: Vec<Point> = their_fours.flat_map(|row| row.points.clone()).collect();
        if ours.iter().any(Row::is_four) {
            must_defend.clear();
        } else if must_defend.is_empty() && ours.is_empty() {
            must_defend = blocks_of_threes(position, &theirs);
        }
        must_defend.sort();
        must_defend.dedup();
        Threats { rows: [ours, theirs].concat(), must_defend }
    }
}

impl Row {
    /// Whether the row is a four, open or not.
    pub fn is_four(&self) -> bool {
        self.kind != RowKind::OpenThree
    }

    /// Whether there is a vacant point between the row's stones.
    pub fn is_gapped(&self) -> bool {
        self.line.stones().array_windows().any(|[stone, next]| stone.distance(*next) > 1)
    }

    /// Whether the row runs along a diagonal.
    pub fn is_diagonal(&self) -> bool {
        let (first, last) = self.line.ends();
        first.column() != last.column() && first.row() != last.row()
    }

    pub(crate) fn holds(&self, stone: Point) -> bool {
        self.line.stones().contains(&stone)
    }

    fn covers(&self, other: &Row) -> bool {
        other.line.stones().iter().all(|&stone| self.holds(stone))
    }
}

pub fn is_won(position: &Position) -> bool {
    position.board().stones().any(|(point, color)| position.makes_five(point, color))
}

/// The position after the mover's stone, or with `None` a pass.
pub fn after(position: &Position, played: impl Into<Option<Point>>) -> Position {
    let mut next = position.clone();
    match played.into() {
        Some(point) => next.play_unchecked(point),
        None => next.pass(),
    }
    next
}

/// The position with one more stone, of either colour.
pub fn with_stone(position: &Position, point: Point, color: Color) -> Position {
    let mut board = position.board().clone();
    board.set(point, Some(color));
    Position::from_board(position.rule(), board, position.to_move())
}

pub fn five_points(position: &Position, color: Color) -> impl Iterator<Item = Point> + '_ {
    position.board().vacant_points().filter(move |&point| position.makes_five(point, color))
}

/// The steps from `point` that its unbroken row of `color` spans, counting `point` as a stone of it.
pub fn run(board: &Board, point: Point, direction: Direction, color: Color) -> RangeInclusive<i32> {
    let reach = |sign| {
        let onward = successors(point.step(direction, sign), |stone| stone.step(direction, sign));
        onward.take_while(|&stone| board.stone(stone) == Some(color)).count() as i32
    };
    -reach(-1)..=reach(1)
}

/// The vacant points just beyond each end of the unbroken row of `color` through `point`.
pub fn run_ends(board: &Board, point: Point, direction: Direction, color: Color) -> [Option<Point>; 2] {
    let span = run(board, point, direction, color);
    [span.start() - 1, span.end() + 1].map(|steps| point.step(direction, steps).filter(|&end| board.is_vacant(end)))
}

/// The fours and open threes of `color`, fours first.
pub fn rows(position: &Position, color: Color) -> Vec<Row> {
    let board = position.board();
    let mut found = Vec::new();
    for (point, direction) in board.vacant_points().flat_map(|point| Direction::ALL.map(|way| (point, way))) {
        let span = run(board, point, direction, color);
        let kind = match span.clone().count() {
            length if wins(position, length, color) => RowKind::Four,
            4 if makes_open_four(position, point, direction, color) => RowKind::OpenThree,
            _ => continue,
        };
        let stones = span.filter(|&steps| steps != 0).filter_map(|steps| point.step(direction, steps));
        found.extend(Line::of(stones).map(|line| Row { color, kind, line, points: vec![point] }));
    }
    found.sort_by_key(|row| (!row.is_four(), row.line.stones().len()));
    let mut rows: Vec<Row> = Vec::new();
    for row in found {
        match rows.iter_mut().find(|known| known.covers(&row) || row.covers(known)) {
            Some(known) if known.is_four() == row.is_four() => {
                known.points.extend(row.points);
                known.kind = if known.is_four() { RowKind::OpenFour } else { known.kind };
            }
            // Three stones of a four are no threat of their own.
            Some(_) => {}
            None => rows.push(row),
        }
    }
    rows
}

/// The rows that the mover's stone on `point` would be part of.
pub fn rows_made(position: &Position, point: Point) -> Vec<Row> {
    let (board, color) = (position.board(), position.to_move());
    let own_stones = |direction| {
        (-4..=4)
            .filter_map(|steps| point.step(direction, steps))
            .filter(|&near| board.stone(near) == Some(color))
            .count()
    };
    if Direction::ALL.into_iter().all(|direction| own_stones(direction) < 2) {
        return Vec::new();
    }
    rows(&after(position, point), color).into_iter().filter(|row| row.holds(point)).collect()
}

fn wins(position: &Position, length: usize, color: Color) -> bool {
    length == 5 || (length > 5 && position.rule().overline_wins(color))
}

fn makes_open_four(position: &Position, point: Point, direction: Direction, color: Color) -> bool {
    let extended = with_stone(position, point, color);
    let completes = |end| wins(position, run(extended.board(), end, direction, color).count(), color);
    run_ends(position.board(), point, direction, color).into_iter().all(|end| end.is_some_and(completes))
        && !position.makes_five(point, color)
        && !(position.rule().restricts(color) && position.foul_at(point).is_some())
}

fn blocks_of_threes(position: &Position, threes: &[Row]) -> Vec<Point> {
    let (board, them) = (position.board(), !position.to_move());
    // An open four is stopped on its missing stone or at one of its ends.
    let blocks = |row: &Row, point: Point| {
        let along =
            |&way: &Direction| (-3..=3).filter(|&k| point.step(way, k).is_some_and(|at| row.holds(at))).count() == 3;
        let ends = Direction::ALL.into_iter().find(along).map(|way| run_ends(board, point, way, them));
        ends.into_iter().flatten().flatten().chain([point]).collect::<Vec<Point>>()
    };
    let stops = |row: &Row, block: Point| row.points.iter().all(|&point| blocks(row, point).contains(&block));
    let mut tries: Vec<Point> =
        threes.iter().flat_map(|row| blocks(row, row.points[0]).into_iter().filter(|&at| stops(row, at))).collect();
    tries.retain(|&block| position.check(block).is_ok());
    let complete: Vec<Point> = tries.iter().copied().filter(|&at| threes.iter().all(|row| stops(row, at))).collect();
    if complete.is_empty() { tries } else { complete }
}

//! The rows that a person sees on a board: two to four stones of one colour with room for a five.

use wuzi_rules::{Board, Color, Direction, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub direction: Direction,
    /// The row's stones, in order along its direction.
    pub stones: Vec<Point>,
}

impl Row {
    pub fn is_gapped(&self) -> bool {
        self.stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1)
    }

    pub fn is_diagonal(&self) -> bool {
        matches!(self.direction, Direction::Rising | Direction::Falling)
    }

    pub fn distance(&self, point: Point) -> i32 {
        self.stones.iter().map(|stone| stone.distance(point)).min().unwrap_or(0)
    }

    fn is_part_of(&self, other: &Row) -> bool {
        self.stones.iter().all(|stone| other.stones.contains(stone))
    }
}

/// For each place where `color` could have a five through `point`, the stones that it has there.
pub fn rows_through(board: &Board, point: Point, color: Color) -> impl Iterator<Item = Row> {
    let places = Direction::ALL.into_iter().flat_map(|direction| (-4..=0).map(move |first| (direction, first)));
    places.filter_map(move |(direction, first)| {
        let mut stones = Vec::new();
        for steps in first..first + 5 {
            let at = point.step(direction, steps).filter(|&at| board.size().contains(at))?;
            match board.stone(at) {
                Some(stone) if stone == color => stones.push(at),
                Some(_) => return None,
                None => {}
            }
        }
        Some(Row { direction, stones })
    })
}

/// Both colours' rows, longest first, without those that are part of a longer one.
pub fn rows(board: &Board) -> Vec<Row> {
    let through_stones = board.stones().flat_map(|(stone, color)| rows_through(board, stone, color));
    let mut found: Vec<Row> = through_stones.filter(|row| row.stones.len() >= 2).collect();
    found.sort_by_key(|row| std::cmp::Reverse(row.stones.len()));
    let mut kept: Vec<Row> = Vec::new();
    for row in found {
        if !kept.iter().any(|longer| row.is_part_of(longer)) {
            kept.push(row);
        }
    }
    kept
}

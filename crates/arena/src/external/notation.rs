//! The points in an engine's messages. The protocol fixes `7,7`, but engines differ on which point `H8` is.

use wuzi_rules::{Board, Point, Size};

use super::protocol::coordinates;

/// A point as an engine wrote it, with both parts counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawPoint {
    Protocol { column: i32, row_from_top: i32 },
    Lettered { letter: i32, number: i32 },
}

impl RawPoint {
    /// Parses `7,7`, `H8`, `H,8`, or AlphaGomoku's `Xh7`, which has the stone's sign first and counts rows from zero.
    pub fn parse(word: &str) -> Option<RawPoint> {
        if let Some((column, row_from_top)) = coordinates(word) {
            return Some(RawPoint::Protocol { column, row_from_top });
        }
        let signed = word.strip_prefix(['x', 'o', 'X', 'O']).filter(|rest| rest.starts_with(char::is_alphabetic));
        let (word, first_row) = signed.map_or((word, 1), |rest| (rest, 0));
        let letter = word.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase() - b'a';
        let digits = word[1..].trim_start_matches(',');
        let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        Some(RawPoint::Lettered { letter: letter.into(), number: i32::from(number) - first_row })
    }
}

/// How an engine's letters and numbers map to the protocol's coordinates. By default `A1` is `0,0`, as for Rapfi.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    counts_from_bottom: bool,
    /// Whether rows and columns are exchanged, as in engines made for Yixin-Board.
    transposed: bool,
}

impl Notation {
    fn point(self, size: Size, raw: RawPoint) -> Option<Point> {
        let (column, row_from_top) = match raw {
            RawPoint::Protocol { column, row_from_top } => (column, row_from_top),
            RawPoint::Lettered { letter, number } => {
                let down = if self.counts_from_bottom { size.height() - 1 - number } else { number };
                if self.transposed { (down, letter) } else { (letter, down) }
            }
        };
        size.point_from_top(column, row_from_top)
    }

    /// Converts `line` to points, stopping at the first that is off the board, occupied or repeated.
    pub fn read(self, board: &Board, line: &[RawPoint]) -> Vec<Point> {
        let mut points = Vec::new();
        for &raw in line {
            match self.point(board.size(), raw) {
                Some(point) if board.is_vacant(point) && !points.contains(&point) => points.push(point),
                _ => break,
            }
        }
        points
    }

    /// The notation under which the longest part of the engine's line is valid, given that the line begins with the
    /// move `played`.
    pub fn corrected(self, board: &Board, line: &[RawPoint], played: Point) -> Notation {
        let all = [(true, true), (false, true), (true, false), (false, false)]
            .map(|(counts_from_bottom, transposed)| Notation { counts_from_bottom, transposed });
        let valid_length = |notation: &Notation| {
            let points = notation.read(board, line);
            if points.first() == Some(&played) { points.len() } else { 0 }
        };
        // `max_by_key` returns the last of equals, so the current notation is kept unless another is better.
        all.into_iter().chain([self]).max_by_key(valid_length).unwrap_or(self)
    }
}

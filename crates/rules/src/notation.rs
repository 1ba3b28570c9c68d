//! Move strings such as `h8i9j10`.

use crate::Point;

/// Text that should have been a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {found:?} is not a point such as h8")]
#[non_exhaustive]
pub struct NotationError {
    /// The number of the bad move, counting from one.
    pub number: usize,
    /// The first characters of the text that could not be read.
    pub found: String,
}

impl NotationError {
    pub(crate) fn new(number: usize, text: &str) -> Self {
        const SHOWN_CHARS: usize = 12;
        Self { number, found: text.chars().take(SHOWN_CHARS).collect() }
    }
}

/// Reads points in either letter case, run together or apart by spaces, commas
/// or semicolons.
pub fn parse_moves(text: &str) -> Result<Vec<Point>, NotationError> {
    let mut moves = Vec::new();
    for word in text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';')) {
        let mut rest = word;
        while !rest.is_empty() {
            let (point, after) = leading_point(rest).ok_or_else(|| NotationError::new(moves.len() + 1, rest))?;
            moves.push(point);
            rest = after;
        }
    }
    Ok(moves)
}

fn leading_point(text: &str) -> Option<(Point, &str)> {
    let letter = text.bytes().next().filter(u8::is_ascii_alphabetic)?;
    let digits = text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    let (number, rest) = text[1..].split_at(digits);
    let row: u8 = number.parse().ok()?;
    let point = Point::new(i32::from(letter.to_ascii_lowercase() - b'a'), i32::from(row) - 1)?;
    Some((point, rest))
}

/// Writes points run together, as `h8i9j10`.
pub fn format_moves(moves: &[Point]) -> String {
    moves.iter().map(Point::to_string).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn separators_and_case_do_not_matter() {
        for text in ["h8i9j10", "H8 I9 J10", " h8,i9;\r\nj10 "] {
            assert_eq!(format_moves(&parse_moves(text).unwrap()), "h8i9j10");
        }
    }

    #[test]
    fn a1_is_the_bottom_left_and_i_is_a_column() {
        assert_eq!("a1".parse().ok(), Point::new(0, 0));
        assert_eq!("j15".parse().ok(), Point::new(9, 14));
    }

    #[test]
    fn errors_name_the_move() {
        for (text, number, found) in
            [("h8i", 2, "i"), ("h0", 1, "h0"), ("h8 z3", 2, "z3"), ("h8天元", 2, "天元"), ("h999", 1, "h999")]
        {
            assert_eq!(parse_moves(text), Err(NotationError::new(number, found)));
        }
        assert!("h8i9".parse::<Point>().is_err());
        assert!("".parse::<Point>().is_err());
    }
}

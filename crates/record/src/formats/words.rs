//! The words of a list of moves, however it is spaced, numbered and punctuated.

use wuzi_rules::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word<'a> {
    /// A point, or `None` for a pass.
    Move(Option<Point>),
    Number(usize),
    /// A word that has a letter and digits as a move has, but names no point.
    Broken(&'a str),
    Text(&'a str),
}

const PASSES: [&str; 3] = ["pass", "停一手", "パス"];

/// Splits `text` into words. It must already have been through [`crate::encoding::to_half_width`].
pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut rest = text;
    // How much of `rest` is known to be moves run together.
    let mut run = 0;
    std::iter::from_fn(move || {
        if run == 0 {
            rest = rest.trim_start_matches(|c: char| !c.is_alphanumeric());
            let is_ascii = rest.chars().next()?.is_ascii();
            let end = rest.find(|c: char| !c.is_alphanumeric() || c.is_ascii() != is_ascii).unwrap_or(rest.len());
            let word = &rest[..end];
            if leading_move(word).is_none() || (!word.contains(|c: char| c.is_ascii_digit()) && !is_passes(word)) {
                rest = &rest[end..];
                return Some(classify(word));
            }
            run = end;
        }
        let (word, length) = match leading_move(&rest[..run]) {
            Some((point, length)) => (Word::Move(point), length),
            None => (Word::Broken(&rest[..run]), run),
        };
        (rest, run) = (&rest[length..], run - length);
        Some(word)
    })
}

fn is_passes(word: &str) -> bool {
    PASSES.contains(&word) || word.as_bytes().chunks(4).all(|chunk| chunk.eq_ignore_ascii_case(b"pass"))
}

fn classify(word: &str) -> Word<'_> {
    match word.as_bytes() {
        digits if digits.iter().all(u8::is_ascii_digit) => Word::Number(word.parse().unwrap_or(usize::MAX)),
        [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => Word::Broken(word),
        _ => Word::Text(word),
    }
}

/// The move at the start of `word`, and its length.
fn leading_move(word: &str) -> Option<(Option<Point>, usize)> {
    let starts_with = |pass: &&&str| word.get(..pass.len()).is_some_and(|start| start.eq_ignore_ascii_case(pass));
    let (letter, rest) = word.as_bytes().split_first()?;
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits == 0 {
        return PASSES.iter().find(starts_with).map(|pass| (None, pass.len()));
    }
    let row: u8 = word.get(1..=digits)?.parse().ok()?;
    let column = i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
    Some((Some(Point::new(column, i32::from(row) - 1)?), 1 + digits))
}

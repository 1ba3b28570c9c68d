//! The words of a list of moves, however it is spaced, numbered and punctuated.

use std::ops::Range;

use wuzi_rules::{Point, Size};

use crate::{Cause, Limit, Problem, problem::excerpt};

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
    spans(text).map(|(_, word)| word)
}

/// As [`words`], with the place of each in `text`.
pub fn spans(text: &str) -> impl Iterator<Item = (Range<usize>, Word<'_>)> {
    let span = |rest: &str, length| text.len() - rest.len() - length..text.len() - rest.len();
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
                return Some((span(rest, end), classify(word)));
            }
            run = end;
        }
        let (word, length) = match leading_move(&rest[..run]) {
            Some((point, length)) => (Word::Move(point), length),
            None => (Word::Broken(&rest[..run]), run),
        };
        (rest, run) = (&rest[length..], run - length);
        Some((span(rest, length), word))
    })
}

/// Parses a list of points and nothing else, however it is separated.
pub fn points(text: &str) -> Result<Vec<Point>, Problem> {
    let point = |(count, (span, word)): (usize, (Range<usize>, Word))| match word {
        Word::Move(Some(point)) => Limit::Depth.check(count).map(|()| point),
        _ => Err(Cause::BadPoint(excerpt(&text[span])).into()),
    };
    (1..).zip(spans(text)).map(point).collect()
}

/// Parses points on 15×15 that are two hexadecimal digits each: the column, then the row from the top, from `base`.
pub fn hex_points(text: &str, base: i32) -> Result<Vec<Point>, Problem> {
    Limit::Depth.check(text.len() / 2)?;
    let point = |pair: &[u8]| {
        let digit = |index: usize| Some(char::from(*pair.get(index)?).to_digit(16)? as i32 - base);
        Size::STANDARD.point_from_top(digit(0)?, digit(1)?)
    };
    let bad = |number, pair| Cause::BadPoint(excerpt(&String::from_utf8_lossy(pair))).at_move(number);
    (1..).zip(text.as_bytes().chunks(2)).map(|(number, pair)| point(pair).ok_or_else(|| bad(number, pair))).collect()
}

fn is_passes(word: &str) -> bool {
    PASSES.contains(&word) || word.as_bytes().chunks(4).all(|chunk| chunk.eq_ignore_ascii_case(b"pass"))
}

fn classify(word: &str) -> Word<'_> {
    match word.as_bytes() {
        digits if digits.iter().all(u8::is_ascii_digit) => Word::Number(word.parse().unwrap_or(usize::MAX)),
        [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => Word::Broken(word),
        _ if hides_points(word) => Word::Broken(word),
        _ => Word::Text(word),
    }
}

/// Whether a word is a move with a number or a colour stuck to it, as `3j7` or `Bh8`, or a word with moves stuck to it.
fn hides_points(word: &str) -> bool {
    let without_point = |word: &'_ str| {
        let rest = word.trim_end_matches(|c: char| c.is_ascii_digit());
        let start = rest.len().checked_sub(1).filter(|_| (1..=2).contains(&(word.len() - rest.len())))?;
        leading_move(word.get(start..)?).map(|_| start)
    };
    let Some(rest) = without_point(word).map(|start| &word[..start]) else { return false };
    matches!(rest, "B" | "W" | "b" | "w")
        || rest.bytes().all(|byte| byte.is_ascii_digit())
        || without_point(rest).is_some()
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

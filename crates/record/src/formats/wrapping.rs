//! Move strings that mail or a forum has broken over several lines.

use std::{borrow::Cow, iter::from_fn, ops::RangeInclusive};

use wuzi_rules::{Point, Position, Rule, Size};

use super::words::{Word, words};

/// The fewest moves on the first line of a wrapped game. Shorter lines are more likely a list of openings.
const MIN_MOVES: usize = 10;
/// The most lines that are joined, which is more than a full board needs.
const MAX_LINES: usize = 100;

/// How a line may go on from the one above.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Break {
    BetweenMoves,
    InsideMove,
}

/// The lines with their numbers and without any `>` that quotes them, where those of a wrapped game are one line.
pub fn unwrapped_lines(text: &str) -> impl Iterator<Item = (RangeInclusive<usize>, Cow<'_, str>)> {
    let unquoted = text.lines().map(|line| line.trim_start_matches(['>', ' ']).trim());
    let (mut lines, mut above) = ((1..).zip(unquoted), "");
    from_fn(move || {
        let (number, first) = lines.next()?;
        // Lines are joined all or none, as two neighbours in a long list may pass for one game by chance.
        let is_inside_list = break_between(std::mem::replace(&mut above, first), first).is_some();
        let below = lines.clone().map(|(_, line)| line);
        let Some((game, taken)) = (!is_inside_list).then(|| wrapped_game(first, below)).flatten() else {
            return Some((number..=number, first.into()));
        };
        (_, above) = lines.nth(taken - 1)?;
        Some((number..=number + taken, game.into()))
    })
}

/// The game that begins on `first`, and how many of the lines `below` belong to it.
fn wrapped_game<'a>(first: &'a str, below: impl Iterator<Item = &'a str>) -> Option<(String, usize)> {
    if is_comment(first) || moves(first).take(MIN_MOVES).count() < MIN_MOVES {
        return None;
    }
    let (mut lines, mut game, mut is_cut) = (vec![first], first.to_owned(), false);
    for line in below.take(MAX_LINES) {
        match break_between(lines[lines.len() - 1], line) {
            Some(Break::BetweenMoves) if first.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {}
            Some(Break::BetweenMoves) => game.push(' '),
            Some(Break::InsideMove) => is_cut = true,
            None => break,
        }
        game += line;
        lines.push(line);
    }
    // Wuzi writes a game to a line, with nothing between its moves, and that must be read back as it was.
    let is_own_output = !is_cut && lines.iter().all(|line| line.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let taken = lines.len() - 1;
    (taken > 0 && !is_own_output && fill_a_page(&lines) && is_one_game(moves(&game))).then_some((game, taken))
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//")
}

fn moves(text: &str) -> impl Iterator<Item = Option<Point>> {
    words(text).filter_map(|word| if let Word::Move(point) = word { Some(point) } else { None })
}

fn break_between(above: &str, line: &str) -> Option<Break> {
    let is_digit = |c: char| c.is_ascii_digit();
    if !line.starts_with(is_digit) {
        // The line above may itself begin with the end of a move.
        let is_move = |word| matches!(word, Some(Word::Move(_)));
        let goes_on = is_move(words(line).next()) && is_move(words(above.trim_start_matches(is_digit)).last());
        return (goes_on && !is_comment(above) && !is_comment(line)).then_some(Break::BetweenMoves);
    }
    let head = above.get(above.trim_end_matches(is_digit).len().checked_sub(1)?..)?;
    let (tail, rest) = line.split_at(line.len() - line.trim_start_matches(is_digit).len());
    // After a whole move, a number that stands apart counts moves or games.
    let stands_apart = head.ends_with(is_digit) && rest.starts_with(|c: char| !c.is_ascii_alphabetic());
    (!stands_apart && format!("{head}{tail}").parse::<Point>().is_ok()).then_some(Break::InsideMove)
}

/// Whether every line but the last is nearly as long as the longest.
fn fill_a_page(lines: &[&str]) -> bool {
    let widths: Vec<usize> = lines.iter().map(|line| line.chars().count()).collect();
    let page = widths.iter().copied().max().unwrap_or(0);
    widths.iter().rev().skip(1).all(|width| 5 * width >= 4 * page)
}

/// Whether the moves could be one game: no point is played twice, and no move follows a five.
pub fn is_one_game(mut moves: impl Iterator<Item = Option<Point>>) -> bool {
    let largest = Size::square(Size::MAX_SIDE.into()).expect("the largest side is allowed");
    let (mut position, mut is_won) = (Position::new(Rule::Standard, largest), false);
    moves.all(|played| match played {
        _ if is_won => false,
        Some(point) if position.board().is_vacant(point) => {
            is_won = position.makes_five(point, position.to_move());
            position.play_unchecked(point);
            true
        }
        Some(_) => false,
        None => {
            position.pass();
            true
        }
    })
}

//! Positions given as two lists of stones: `{H8I8}{H9}`, `H8,I8/H9`, or "Black: h8 i8" and "White: h9".

use std::ops::Range;

use wuzi_rules::{ByColor, Color, Point};

use super::{
    passages::Passage,
    prose::{color_of, holds_points, is_filler, is_one_of, names_an_answer},
    report::Report,
    setup::Setup,
    words::{Word, points, spans, words},
};
use crate::{Cause, Limit, Problem, problem::excerpt};

/// The positions in `text`, in whichever of the forms it uses. There are none if it uses none.
pub fn find(text: &str, report: &Report) -> Result<Vec<Passage>, Problem> {
    let mut passages = Vec::new();
    for form in [find_braces, find_labelled, find_slashes] {
        if passages.is_empty() {
            form(text, &mut passages, report)?;
        }
    }
    Ok(passages)
}

/// lfz084's code: a line of moves, which may be empty, and then `{black}{white}`.
fn find_braces(text: &str, passages: &mut Vec<Passage>, report: &Report) -> Result<(), Problem> {
    let mut above: Option<(usize, &str)> = None;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let Some((before, black, white, after)) = split_braces(line) else {
            above = Some((number, line));
            continue;
        };
        let (first, listed) = above.take().filter(|_| !holds_points(before)).unwrap_or((number, before));
        let is_caption = |caption: &str| !holds_points(caption) && !names_an_answer(caption);
        let uncaptioned = listed.split_once(':').filter(|(caption, _)| is_caption(caption));
        let moves = points(uncaptioned.map_or(listed, |(_, moves)| moves)).unwrap_or_default();
        let is_stray = holds_points(after) || (moves.is_empty() && holds_points(before));
        if moves.is_empty() && !holds_points(line) {
            continue;
        }
        let first = if moves.is_empty() { number } else { first };
        let setup = || match is_stray {
            true => Err(Cause::StrayPoints(excerpt(line)).into()),
            false => Ok(Setup { stones: ByColor::new(points(black)?, points(white)?), ..Setup::of_moves(None, moves) }),
        };
        Passage::new(first..=number, setup()).push_to(passages, report)?;
    }
    Ok(())
}

/// The text before, in and after the only two pairs of braces on a line.
fn split_braces(line: &str) -> Option<(&str, &str, &str, &str)> {
    let (before, rest) = line.split_once('{')?;
    let (black, rest) = rest.split_once('}')?;
    let (white, after) = rest.trim_start().strip_prefix('{')?.split_once('}')?;
    (!after.contains('{')).then_some((before, black, white, after))
}

/// Quintet's code: Black's stones, a slash, and White's.
fn find_slashes(text: &str, passages: &mut Vec<Passage>, report: &Report) -> Result<(), Problem> {
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| line.contains('/')) {
        if let Some(setup) = split_at_slash(line) {
            Passage::new(number..=number, Ok(setup)).push_to(passages, report)?;
        }
    }
    Ok(())
}

fn split_at_slash(line: &str) -> Option<Setup> {
    let mut moves = spans(line).filter(|(_, word)| matches!(word, Word::Move(_) | Word::Broken(_)));
    let first = moves.next()?.0;
    let listed = &line[first.start..moves.last().map_or(first.end, |(last, _)| last.end)];
    // Only a line with nothing else on it may have an empty list, since a slash at its edge could be punctuation.
    let is_bare = line.trim().trim_matches('/').trim() == listed;
    let (black, white) = if is_bare { line } else { listed }.split_once('/')?;
    let is_plain = |list: &str| list.chars().all(|c| c.is_ascii_alphanumeric() || c == ',' || c.is_whitespace());
    let (black, white) =
        (points(black).ok().filter(|_| is_plain(black))?, points(white).ok().filter(|_| is_plain(white))?);
    // In "h8 i9 j7 i7/i8" the slash offers a choice of moves, and `h8/i9` is two moves as well as two stones.
    let is_spaced = listed.contains(char::is_whitespace) && !listed.contains(',');
    let is_choice = is_spaced && black.len().abs_diff(white.len()) > 1;
    (!is_choice && (black.len(), white.len()) != (1, 1)).then(|| Setup::of_stones(black, white))
}

/// The stones after the name of a colour.
struct List {
    color: Color,
    first_line: usize,
    last_line: usize,
    stones: Vec<Point>,
    fault: Option<Problem>,
}

/// Collects the lists of a text, word by word.
#[derive(Default)]
struct Lists {
    lists: Vec<List>,
    /// Whether the next line may hold more of the last list.
    is_open: bool,
    /// Whether the last list's label stood alone, so that its stones are on the lines below.
    is_vertical: bool,
}

fn find_labelled(text: &str, passages: &mut Vec<Passage>, report: &Report) -> Result<(), Problem> {
    let mut found = Lists::default();
    for (number, line) in (1..).zip(text.lines()) {
        found.read_line(number, line)?;
    }
    let lists = found.lists;
    // One stone after each label, from Black on, is a list of moves.
    let is_pair = |pair: &[List]| pair[0].color != pair[1].color;
    let holds_several = |pair: &[List]| is_pair(pair) && pair.iter().any(|list| list.stones.len() > 1);
    let white_is_first = matches!(&lists[..], [white, black] if is_pair(&lists) && white.color == Color::White
        && !white.stones.is_empty() && !black.stones.is_empty());
    if !white_is_first && !lists.windows(2).any(holds_several) {
        return Ok(());
    }
    let mut lists = lists.into_iter().peekable();
    while let Some(list) = lists.next() {
        let other = lists.next_if(|other| other.color != list.color);
        match other {
            Some(other) if !list.stones.is_empty() || !other.stones.is_empty() => {
                let lines = list.first_line..=other.last_line;
                let (black, white) = if list.color == Color::Black { (list, other) } else { (other, list) };
                let setup = black.fault.or(white.fault).map_or(Ok(Setup::of_stones(black.stones, white.stones)), Err);
                // Several pairs on one line could be a game whose moves are labelled in groups.
                if passages.last().is_some_and(|above| above.lines.end() == lines.start()) {
                    return Err(Cause::UnclearColors.on_line(*lines.start()));
                }
                Passage::new(lines, setup).push_to(passages, report)?;
            }
            _ if list.stones.is_empty() => {}
            _ => return Err(Cause::UnclearColors.on_line(list.first_line)),
        }
    }
    Ok(())
}

/// Whether a word among stones may be a point that lost its column or its row. Counts and move numbers are punctuated.
fn is_part_of_a_point(line: &str, span: &Range<usize>, word: Word) -> bool {
    let (before, after) = (&line[..span.start], &line[span.end..]);
    match word {
        Word::Number(_) => before.ends_with([' ', ',']) && (after.is_empty() || after.starts_with([' ', ','])),
        Word::Text(text) => text.len() == 1 && color_of(text).is_none(),
        _ => false,
    }
}

/// Whether a word is inside round brackets that open shortly before it.
fn is_bracketed(line: &str, word: &Range<usize>) -> bool {
    line[..word.start].chars().rev().take(40).find(|c| matches!(c, '(' | ')')) == Some('(')
}

impl Lists {
    fn read_line(&mut self, number: usize, line: &str) -> Result<(), Problem> {
        let (mut label, mut is_listing, mut is_on_line, mut begins_with_label) = (None, self.is_open, false, false);
        let (mut words_seen, mut above_end, mut unlisted) = (0, None, None);
        for (span, word) in spans(line) {
            words_seen += usize::from(!matches!(word, Word::Number(_)));
            match word {
                Word::Number(_) | Word::Text(_)
                    if is_listing && is_on_line && is_part_of_a_point(line, &span, word) =>
                {
                    self.add(word, &line[span], number, true, true);
                }
                Word::Number(_) => {}
                // A name or a symbol may follow the colour, as in "Black (Ann)" or "Black = O".
                Word::Text(text)
                    if label.is_some()
                        && (matches!(text, "X" | "O") || (is_bracketed(line, &span) && color_of(text).is_none())) => {}
                Word::Text(text) if color_of(text).is_some() => {
                    (label, is_listing, begins_with_label) = (color_of(text), false, words_seen == 1);
                }
                Word::Text(text) if label.is_some() && (is_filler(text) || is_one_of(text, &["none", "无", "無"])) => {
                }
                Word::Text(text) if is_on_line && is_one_of(text, &["and", "和", "与", "與", "及"]) => {}
                Word::Text(_) => (label, is_listing) = (None, false),
                Word::Move(_) | Word::Broken(_) => {
                    if let Some(color) = label.take() {
                        self.begin(color, number)?;
                        (is_listing, above_end) = (true, None);
                        if let Some(word) = unlisted.take() {
                            self.add(Word::Text(word), word, number, false, true);
                        }
                    }
                    if !is_listing {
                        unlisted = Some(&line[span.clone()]);
                    }
                    is_on_line |= is_listing;
                    // A dash may stand for all the stones between two points.
                    let is_range = above_end.is_some_and(|end| line[end..span.start].contains(['-', '~']));
                    above_end = Some(span.end);
                    self.add(word, &line[span], number, is_listing && !is_range, is_on_line);
                }
            }
        }

        let awaits_stones = self.is_vertical && self.lists.last().is_some_and(|list| list.stones.is_empty());
        if let Some(color) = label.filter(|_| begins_with_label) {
            // Two labels with nothing after them are a game's missing names, and not the start of a list.
            self.begin(color, number)?;
            (self.is_open, self.is_vertical) = (!awaits_stones, true);
        } else if words_seen == 0 {
            self.is_open &= awaits_stones;
        } else {
            // The first list of a pair can only end where the second begins.
            let goes_on = self.is_vertical || self.lists.len() % 2 == 1 || line.trim_end().ends_with(',');
            self.is_open = is_listing && is_on_line && goes_on;
        }
        Ok(())
    }

    fn begin(&mut self, color: Color, line: usize) -> Result<(), Problem> {
        Limit::Games.check(self.lists.len())?;
        self.lists.push(List { color, first_line: line, last_line: line, stones: Vec::new(), fault: None });
        self.is_vertical = false;
        Ok(())
    }

    fn add(&mut self, word: Word, written: &str, line: usize, is_listed: bool, is_on_line: bool) {
        let is_first_of_pair = self.lists.len() % 2 == 1;
        let Some(list) = self.lists.last_mut() else { return };
        let cause = match word {
            Word::Move(Some(point)) if is_listed && list.stones.len() <= Limit::Depth.most() => {
                list.last_line = line;
                return list.stones.push(point);
            }
            _ if is_listed => Cause::BadPoint(excerpt(written)),
            _ if is_on_line || is_first_of_pair => Cause::StrayPoints(excerpt(written)),
            _ => return,
        };
        list.fault.get_or_insert_with(|| cause.on_line(line));
    }
}

/// Replaces stones drawn as symbols with their colours' names, which can then serve as labels.
pub fn name_symbols(text: &str) -> Option<String> {
    let (black, white) = (['●', '⚫'], ['○', '⚪']);
    let names_a_color =
        |line: &str| words(line).any(|word| matches!(word, Word::Text(text) if color_of(text).is_some()));
    // Beside the name of a colour, a symbol is only a bullet.
    let is_bullet = |line: &str| (line.contains(black) || line.contains(white)) && names_a_color(line);
    (text.contains(black) && text.contains(white) && !text.lines().any(is_bullet))
        .then(|| text.replace(black, " B ").replace(white, " W "))
}

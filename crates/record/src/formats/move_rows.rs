//! One line of a move string: its moves, and what its numbers, labels and punctuation say about them.

use wuzi_rules::{Color, Point, Size};

use super::{
    prose::{color_of, is_one_of, names_a_game},
    separators::odd_gap,
    words::{Word, spans, words},
};
use crate::{Cause, Limit, problem::excerpt};

#[derive(Clone, Copy)]
pub struct Ply {
    pub point: Option<Point>,
    /// The number that is written before it.
    pub number: Option<u16>,
    /// The colour that it is labelled with.
    pub color: Option<Color>,
}

#[derive(Default)]
pub struct Row {
    pub line: usize,
    /// The same as `line`, unless several were joined.
    pub last_line: usize,
    pub plies: Vec<Ply>,
    pub has_caption: bool,
    /// Whether the caption calls it a game.
    pub is_titled: bool,
    /// Whether a blank line, a rule or a game's heading parts it from the row above.
    pub is_parted: bool,
    /// The first word before the moves, apart from a caption.
    pub before: Option<String>,
    /// The first word after the moves.
    pub after: Option<String>,
    /// Whether it ends with the number of a move that is on the next line.
    pub ends_with_number: bool,
    pub ends_with_comma: bool,
    /// Whether it is exactly as Wuzi writes a game.
    pub is_canonical: bool,
    /// Why it makes no sense after its last ply.
    pub fault: Option<Cause>,
}

impl Row {
    pub fn of(line: usize, text: &str) -> Row {
        let listed = without_caption(text);
        let is_canonical = text.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
        let caption = &text[..text.len() - listed.len()];
        let (has_caption, is_titled) = (!caption.is_empty(), names_a_game(caption));
        let mut row =
            Row { line, has_caption, is_titled, is_canonical, ends_with_comma: text.ends_with(','), ..Row::default() };
        match letter_pairs(listed) {
            Some(points) => {
                row.plies = points.into_iter().map(|point| Ply { point, number: None, color: None }).collect()
            }
            None => row.read(listed),
        }
        row.is_titled |= row.before.as_deref().is_some_and(names_a_game);
        row
    }

    fn read(&mut self, text: &str) {
        let (mut number, mut label, mut labels_follow) = (None, None, false);
        let (mut gaps, mut above_end, mut previous, mut has_bare_numbers) = (Vec::new(), 0, None, false);
        let mut spans = spans(text).filter(|&(_, word)| !is_move_noun(word)).peekable();
        let mut places = Vec::new();
        while self.fault.is_none()
            && let Some((span, word)) = spans.next()
        {
            let next = spans.peek().map(|&(_, next)| next);
            let leads_to_move = matches!(next, Some(Word::Move(_) | Word::Number(_)));
            match word {
                Word::Number(value) => {
                    let is_punctuated =
                        text[span.end..].starts_with(['.', ')', ':', '手', '步']) && !text[..span.start].ends_with('(');
                    let begins_line = previous.is_none() && !self.has_caption;
                    has_bare_numbers |= begins_line && !is_punctuated;
                    let counts =
                        has_bare_numbers && text[..span.start].ends_with(' ') && matches!(next, Some(Word::Move(_)));
                    number = u16::try_from(value).ok().filter(|_| is_punctuated || begins_line || counts);
                    self.ends_with_number = number.is_some() && !self.plies.is_empty();
                }
                Word::Text(name)
                    if self.after.is_none() && color_of(name).is_some() && !matches!(next, Some(Word::Text(_))) =>
                {
                    labels_follow |= self.plies.len() == 1 && self.plies[0].color.is_none() && self.before.is_none();
                    match self.plies.last_mut() {
                        _ if is_letter(name) && !leads_to_move => self.fault = Some(Cause::BadPoint(name.into())),
                        Some(ply) if labels_follow || !leads_to_move => ply.color = color_of(name),
                        None if self.before.is_some() => {}
                        _ => label = color_of(name),
                    }
                }
                // A move that lost its row, was split, or has a letter from another alphabet.
                Word::Text(name) if is_letter(name) && self.is_damaged_move(next, previous) => {
                    self.fault = Some(Cause::BadPoint(name.into()));
                }
                Word::Text(name) => {
                    let text = if self.plies.is_empty() { &mut self.before } else { &mut self.after };
                    text.get_or_insert_with(|| excerpt(name));
                    self.ends_with_number = false;
                }
                Word::Move(point) if self.after.is_none() && self.plies.len() <= Limit::Depth.most() => {
                    if !self.plies.is_empty() {
                        // Numbers and colours are checked on their own.
                        gaps.push(
                            Some(&text[above_end..span.start])
                                .filter(|_| number.is_none() && label.is_none() && !labels_follow),
                        );
                    } else if text[..span.start].trim_end().ends_with('{') {
                        self.fault = Some(Cause::StrayPoints(excerpt(text)));
                    }
                    self.plies.push(Ply { point, number: number.take(), color: label.take() });
                    (above_end, self.ends_with_number) = (span.end, false);
                    places.push(span);
                }
                Word::Move(_) => self.fault = self.after.clone().map(Cause::BadPoint),
                Word::Broken(name) => self.fault = Some(Cause::BadPoint(self.after.clone().unwrap_or(excerpt(name)))),
            }
            previous = Some(word);
        }
        if self.fault.is_none()
            && let Some(index) = odd_gap(&gaps)
        {
            self.plies.truncate(index + 1);
            self.fault = Some(Cause::UnclearDivider(excerpt(&text[places[index].start..places[index + 1].end])));
        }
    }

    fn is_damaged_move(&self, next: Option<Word>, previous: Option<Word>) -> bool {
        let is_last = !self.plies.is_empty() && self.after.is_none() && !matches!(next, Some(Word::Text(_)));
        let is_first = matches!(previous, None | Some(Word::Number(_))) && self.plies.is_empty();
        is_last || (is_first && matches!(next, Some(Word::Number(_))))
    }

    pub fn is_numbered(&self) -> bool {
        self.plies.iter().any(|ply| ply.number.is_some())
    }

    /// Whether it begins with a move, and not with a caption or a number.
    pub fn is_bare(&self) -> bool {
        !self.has_caption && self.before.is_none() && self.plies.first().is_some_and(|ply| ply.number.is_none())
    }

    /// Whether something other than its moves shows that it is not the rest of the game above.
    pub fn begins_game(&self, above: &Row) -> bool {
        let may_run_on = above.ends_with_comma || above.fault.is_some() || self.fault.is_some();
        (self.is_parted && !may_run_on) || self.is_titled || self.plies.first().is_some_and(|ply| ply.number.is_some())
    }

    pub fn has_unknown_label(&self) -> bool {
        (self.has_caption || self.before.is_some()) && !self.is_titled && !self.is_numbered() && self.fault.is_none()
    }

    /// Whether it is a sentence, which may mention a point.
    pub fn is_prose(&self) -> bool {
        match self.plies.len() {
            0 => self.fault.is_none() || self.before.is_some(),
            1 => self.before.is_some(),
            _ => false,
        }
    }
}

/// Whether the word only introduces a move's number, as in "Move 3" or 第3手.
fn is_move_noun(word: Word) -> bool {
    matches!(word, Word::Text(text) if is_one_of(text, &["move", "第", "手", "步"]))
}

fn is_letter(word: &str) -> bool {
    let mut characters = word.chars();
    characters.next().is_some_and(|letter| letter < '\u{530}') && characters.next().is_none()
}

/// The text after a caption and its colon. A point in the caption must be a name, as in "Game A1", and not a move.
fn without_caption(text: &str) -> &str {
    let Some((caption, listed)) = text.split_once(':') else { return text };
    let terms: Vec<Word> =
        words(caption).filter(|&word| !matches!(word, Word::Number(_)) && !is_move_noun(word)).take(100).collect();
    let starts_in_centre =
        words(listed).find(|word| !matches!(word, Word::Number(_))) == Some(Word::Move(Point::new(7, 7)));
    let is_caption = match (terms.iter().filter(|word| matches!(word, Word::Move(_))).count(), &terms[..]) {
        (0, [Word::Text(label)]) => color_of(label).is_none(),
        (0, terms) => terms.iter().any(|word| matches!(word, Word::Text(_))),
        (1, [.., Word::Text(noun), Word::Move(_)]) if names_a_game(noun) => true,
        (1, _) => starts_in_centre,
        _ => false,
    };
    if is_caption && terms.len() < 100 { listed } else { text }
}

/// Reads pairs of letters such as `hhhgig`, as realcore writes. They must start in the centre, which tells them from a
/// word.
fn letter_pairs(text: &str) -> Option<Vec<Option<Point>>> {
    let (pairs, []) = text.trim().as_bytes().as_chunks::<2>() else { return None };
    let point = |pair: &[u8; 2]| {
        let [column, row] = pair.map(|letter| i32::from(letter) - i32::from(b'a'));
        if pair == b"pp" { Some(None) } else { Size::STANDARD.point_from_top(column, row).map(Some) }
    };
    let is_game = (2..=Limit::Depth.most()).contains(&pairs.len()) && pairs[0] == *b"hh";
    is_game.then(|| pairs.iter().map(point).collect())?
}

//! The layout of the file: a count, then a key and a value for each position.

use wuzi_rules::{Board, Color, Point, Rule, Size};

use super::rule_of;
use crate::{Cause, Effect, Problem, formats::report::Report};

const PASS: [u8; 2] = [0xff, 0xff];
/// More than a full board and its passes need. It bounds the depth of the tree.
const MAX_PLIES: usize = 500;
/// A score beyond this counts the plies to a five.
const WON_SCORE: i32 = 29_500;
const FIVE_SCORE: i32 = 30_000;

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub rule: Rule,
    pub size: Size,
    /// Black's stones and passes, then White's.
    plies: &'a [[u8; 2]],
    value: &'a [u8],
}

/// Whether the file begins with a count and a plausible key. It has no signature.
pub fn has_its_layout(bytes: &[u8]) -> bool {
    let [_, _, _, 0, length, 0..=3, rule, width, height, ..] = *bytes else { return false };
    let is_board = Size::new(width.into(), height.into()).is_ok();
    length % 2 == 1 && rule_of(rule).is_some() && (is_board || [length, width, height] == [3, 0, 0])
}

/// Takes a field with its length off `rest`.
fn field<'a>(rest: &mut &'a [u8]) -> Option<&'a [u8]> {
    let (length, after) = rest.split_first_chunk()?;
    let field;
    (field, *rest) = after.split_at_checked(u16::from_le_bytes(*length).into())?;
    Some(field)
}

pub fn read<'a>(bytes: &'a [u8], report: &mut Report) -> Result<Vec<Entry<'a>>, Problem> {
    let (count, mut rest) = bytes.split_first_chunk().ok_or(Cause::CutShort)?;
    let mut entries = Vec::new();
    for number in 1..=u32::from_le_bytes(*count) as usize {
        let pair = field(&mut rest).and_then(|key| Some((key, if key.is_empty() { key } else { field(&mut rest)? })));
        match pair {
            None => {
                report.fail(Cause::CutShort.into(), Effect::RestSkipped);
                return Ok(entries);
            }
            // An entry without a board holds facts about the file.
            Some(([] | [_, 0, 0], _)) => {}
            Some((key, value)) => match Entry::of(key, value) {
                Some(entry) => {
                    report.budget.spend(size_of::<Entry>())?;
                    entries.push(entry);
                }
                None => report.fail(Cause::BadEntry(number).into(), Effect::PartSkipped),
            },
        }
    }
    if !rest.is_empty() {
        report.warn(Cause::TrailingBytes(rest.len()), Effect::RestSkipped);
    }
    Ok(entries)
}

impl<'a> Entry<'a> {
    fn of(key: &'a [u8], value: &'a [u8]) -> Option<Entry<'a>> {
        let (&[rule, width, height], plies) = key.split_first_chunk()?;
        let (plies, []) = plies.as_chunks::<2>() else { return None };
        let size = Size::new(width.into(), height.into()).ok()?;
        let entry = Entry { rule: rule_of(rule)?, size, plies, value };
        let mut board = Board::new(size);
        for &[x, y] in plies.iter().filter(|&&ply| ply != PASS) {
            let point = size.point_from_top(x.into(), y.into()).filter(|&point| board.is_vacant(point))?;
            board.set(point, Some(Color::Black));
        }
        (plies.len() <= MAX_PLIES).then_some(entry)
    }

    /// The empty board of the same rule and size, which need not be in the file.
    pub fn emptied(&self) -> Entry<'a> {
        Entry { plies: &[], value: &[], ..*self }
    }

    pub fn ply_count(&self) -> usize {
        self.plies.len()
    }

    /// The stones, and the passes as `None`.
    pub fn plies(&self) -> impl Iterator<Item = (Color, Option<Point>)> {
        self.plies.iter().enumerate().map(|(index, &[x, y])| {
            let color = if index < self.plies.len().div_ceil(2) { Color::Black } else { Color::White };
            (color, self.size.point_from_top(x.into(), y.into()))
        })
    }

    pub fn text(&self) -> &'a [u8] {
        self.value.get(5..).unwrap_or_default()
    }

    /// What the entry says of the move that leads to it, as a label in the manner of RenLib's libraries: `W5` for a win
    /// in five plies, `L`, `D`, a mark of the user's, or `v` and the mover's score.
    pub fn verdict(&self) -> Option<String> {
        let number = |at: usize| Some(i32::from(i16::from_le_bytes(*self.value.get(at..)?.first_chunk()?)));
        let (score, depth) = (number(1).unwrap_or(0), number(3).unwrap_or(0));
        match char::from(*self.value.first()?) {
            result @ ('w' | 'W' | 'l' | 'L') if (WON_SCORE + 1..=FIVE_SCORE).contains(&score.abs()) => {
                Some(format!("{}{}", result.to_ascii_uppercase(), FIVE_SCORE - score.abs()))
            }
            result @ ('w' | 'l' | 'd') => Some(result.to_ascii_uppercase().into()),
            mark if mark.is_ascii_graphic() => Some(mark.into()),
            _ => (depth != 0).then(|| format!("v{}", -score)),
        }
    }
}

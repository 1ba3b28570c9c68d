//! The puzzle sets of lfz084/renju, in JSON.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{self, DeserializeOwned, IgnoredAny, SeqAccess, Unexpected, Visitor},
};
use wuzi_rules::{Color, Point};

use super::{ReadOptions, prose::holds_points, report::Report, setup::Setup, words::points, yixin_db::rule_of};
use crate::{Cause, Effect, Limit, Problem, Record, encoding::to_half_width, problem::excerpt};

/// The `mode` of a title page, which has no position.
const COVER: Code = Code(0);
/// The keys that tell a puzzle from other JSON, in lower case.
const KEYS: [&str; 5] = ["defaultsettings", "puzzles", "stones", "blackstones", "whitestones"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Set {
    #[serde(default)]
    default_settings: Puzzle,
    puzzles: Capped<Puzzle>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Puzzle {
    stones: Option<Box<str>>,
    black_stones: Option<Box<str>>,
    white_stones: Option<Box<str>>,
    side: Option<Code>,
    rule: Option<Code>,
    size: Option<Code>,
    mode: Option<Code>,
    title: Option<Box<str>>,
    comment: Option<Box<str>>,
}

/// A small whole number, which other tools may have saved as `2.0` or `"2"`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Code(u16);

/// A stone of the editor's older files, as `"H8,1"`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
struct OldStone(Point, Color);

/// A list that keeps only one item more than a file may have games, as three bytes of JSON can make a large item.
struct Capped<T>(Vec<T>);

impl TryFrom<String> for OldStone {
    type Error = Cause;

    fn try_from(text: String) -> Result<OldStone, Cause> {
        let parse =
            |(point, side): (&str, &str)| Some(OldStone(point.parse().ok()?, color(Code(side.trim().parse().ok()?))?));
        text.split_once(',').and_then(parse).ok_or_else(|| Cause::BadPoint(excerpt(&text)))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Capped<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Capped<T>, D::Error> {
        deserializer.deserialize_seq(CappedVisitor(PhantomData))
    }
}

struct CappedVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for CappedVisitor<T> {
    type Value = Capped<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of puzzles")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Capped<T>, A::Error> {
        let mut kept = Vec::new();
        while let Some(item) = items.next_element()? {
            kept.push(item);
            if kept.len() > Limit::Games.most() {
                while items.next_element::<IgnoredAny>()?.is_some() {}
                break;
            }
        }
        Ok(Capped(kept))
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Code, D::Error> {
        deserializer.deserialize_any(CodeVisitor)
    }
}

struct CodeVisitor;

impl Visitor<'_> for CodeVisitor {
    type Value = Code;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a small whole number")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Code, E> {
        text.trim().parse().map(Code).map_err(|_| E::invalid_value(Unexpected::Str(&excerpt(text)), &self))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Code, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Code, E> {
        self.visit_str(&number.to_string())
    }
}

fn color(Code(side): Code) -> Option<Color> {
    Color::ALL.get(usize::from(side).checked_sub(1)?).copied()
}

/// Whether `key` is a key of an object. The syntax may be wrong, so that broken JSON is not then read as moves.
fn has_key(text: &str, key: &str) -> bool {
    let is_quote = |c: char| "\"'“”\\".contains(c);
    text.match_indices(key).any(|(at, _)| {
        let (before, after) = (&text[..at], &text[at + key.len()..]);
        let is_bare = before.trim_end().ends_with(['{', ',']) && after.trim_start().starts_with(':');
        is_bare || (before.ends_with(is_quote) && after.starts_with(is_quote))
    })
}

/// The rest of `text` after each of `signs` in turn, with any white space between them.
fn after<'a>(text: &'a str, signs: &str) -> Option<&'a str> {
    signs.chars().try_fold(text, |rest, sign| rest.trim_start().strip_prefix(sign))
}

/// Where a set, a list of puzzles, one puzzle or an older file begins.
pub fn start(text: &str) -> Option<usize> {
    if let Some(brace) = text.find('{')
        && let lower_case = text[brace..].to_ascii_lowercase()
        && KEYS.iter().any(|key| has_key(&lower_case, key))
    {
        return Some(text[..brace].trim_end().strip_suffix('[').map_or(brace, str::len));
    }
    let at = text.find('[')?;
    after(&text[at..], "[[\"")?.split('"').next()?.contains(',').then_some(at)
}

pub fn read(text: &str, options: &ReadOptions, report: &mut Report) -> Result<(), Problem> {
    let at = start(text).ok_or(Cause::UnknownFormat)?;
    if after(&text[at..], "[[").is_some() {
        let Capped::<Vec<OldStone>>(puzzles) = parse(text, at, report)?;
        Limit::Games.check(puzzles.len())?;
        return puzzles.iter().try_for_each(|stones| {
            let of = |color| stones.iter().filter(|stone| stone.1 == color).map(|stone| stone.0).collect();
            report.add_game(|report| Setup::of_stones(of(Color::Black), of(Color::White)).record(options, report))
        });
    }
    let (defaults, Capped(puzzles)) = if text[at..].starts_with('[') {
        (Puzzle::default(), parse(text, at, report)?)
    } else if has_key(&text[at..], "puzzles") {
        parse(text, at, report).map(|set: Set| (set.default_settings, set.puzzles))?
    } else {
        (Puzzle::default(), Capped(vec![parse(text, at, report)?]))
    };
    Limit::Games.check(puzzles.len())?;
    report.budget.spend(puzzles.len() * size_of::<Puzzle>() + text.len())?;
    // Every puzzle reads the defaults again, so they must be short.
    for list in [&defaults.stones, &defaults.black_stones, &defaults.white_stones, &defaults.title] {
        Limit::FieldCharacters.check_text(list.as_deref().unwrap_or(""))?;
    }
    Limit::CommentCharacters.check_text(defaults.comment.as_deref().unwrap_or(""))?;
    let positions = puzzles.iter().filter(|puzzle| puzzle.mode.or(defaults.mode) != Some(COVER));
    (1..)
        .zip(positions)
        .try_for_each(|(number, puzzle)| report.add_game(|report| record(puzzle, &defaults, number, options, report)))
}

/// Parses the JSON value that begins at `at`.
fn parse<T: DeserializeOwned>(text: &str, at: usize, report: &mut Report) -> Result<T, Problem> {
    let mut values = serde_json::Deserializer::from_str(&text[at..]).into_iter();
    let value = values.next().ok_or(Cause::NoGame)?.map_err(|error| {
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let message = message.chars().filter(|c| !c.is_control()).take(80).collect();
        let cause = if error.is_eof() { Cause::CutShort } else { Cause::BadJson(message) };
        cause.on_line(text[..at].matches('\n').count() + error.line())
    })?;
    let after = &text[at + values.byte_offset()..];
    if holds_points(after) {
        report.warn(Cause::StrayText(excerpt(after)), Effect::PartSkipped);
    }
    Ok(value)
}

fn record(
    puzzle: &Puzzle,
    defaults: &Puzzle,
    number: usize,
    options: &ReadOptions,
    report: &mut Report,
) -> Result<Record, Problem> {
    let list = |field: fn(&Puzzle) -> &Option<Box<str>>| {
        points(&to_half_width(field(puzzle).as_deref().or(field(defaults).as_deref()).unwrap_or("")))
    };
    let mut setup = Setup::of_stones(list(|of| &of.black_stones)?, list(|of| &of.white_stones)?);
    for (plies, point) in list(|of| &of.stones)?.into_iter().enumerate() {
        setup.stones[Color::after_plies(plies)].push(point);
    }
    if setup.points().next().is_none() {
        return Err(Cause::NoValue("stones".into()).into());
    }
    let bad = |name: &str| Cause::BadValue(name.into());
    setup.to_move = puzzle.side.or(defaults.side).map(|side| color(side).ok_or_else(|| bad("side"))).transpose()?;
    let mut builder = setup
        .in_top_left_corner(puzzle.size.or(defaults.size).map_or(15, |Code(side)| side.into()))?
        .builder(options, report)?;
    builder.add_comment(puzzle.comment.as_deref().or(defaults.comment.as_deref()).unwrap_or(""))?;
    let mut record = builder.finish();
    record.info.rule = puzzle
        .rule
        .or(defaults.rule)
        .map(|Code(code)| code.try_into().ok().and_then(rule_of).ok_or_else(|| bad("rule")))
        .transpose()?;
    record.info.title = match [puzzle, defaults].map(|of| of.title.as_deref().unwrap_or("").trim()) {
        ["", shared] if !shared.is_empty() => format!("{shared} {number}"),
        [own, _] => own.into(),
    };
    Ok(record)
}

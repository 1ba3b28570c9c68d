//! Decides which reader a text belongs to. Each recognises its own form, and move strings come last.

use std::{borrow::Cow, path::Path};

use super::{
    Format, ReadOptions, bdt, ccgc, diagram, links, moves,
    passages::{self, OtherPoints},
    playok, psq, puzzles,
    report::Report,
    rif, sav, sgf, stone_lists,
};
use crate::{Cause, Collection, Effect, Problem, TextEncoding, encoding::to_half_width};

/// Returns the format whose signature comes first, since one record may quote another in a comment.
pub fn marked_format(text: &str) -> Option<Format> {
    let mut first = sgf::start(text).map(|at| (at, Format::Sgf));
    // A puzzle's keys may come after an SGF that its comment quotes.
    let has_bracket = text[..first.map_or(text.len(), |(at, _)| at)].contains(['{', '[']);
    if has_bracket && let Some(at) = puzzles::start(text).filter(|&at| first.is_none_or(|(sgf, _)| at < sgf)) {
        first = Some((at, Format::Puzzles));
    }
    let before = &text[..first.map_or(text.len(), |(at, _)| at)];
    let others = [
        (rif::start(before), Format::Rif),
        (psq::start(before), Format::Psq),
        (playok::start(before), Format::PlayOk),
        (ccgc::start(before), Format::Ccgc),
        (bdt::start(before), Format::Bdt),
    ];
    let marks = others.into_iter().filter_map(|(at, format)| Some((at?, format))).chain(first);
    marks.min_by_key(|&(at, _)| at).map(|(_, format)| format)
}

/// The encoding whose name follows `key` near the start of a file.
pub fn declared_encoding(bytes: &[u8], key: &[u8]) -> Option<TextEncoding> {
    let at = bytes.windows(key.len()).take(4096).position(|window| window.eq_ignore_ascii_case(key))?;
    let mut words = bytes[at + key.len()..].split(|byte| b"\"']".contains(byte));
    str::from_utf8(words.find(|word| !word.is_empty())?).ok()?.parse().ok()
}

pub fn read(bytes: &[u8], name: &Path, options: &ReadOptions) -> Result<Collection, Problem> {
    let encoding = TextEncoding::of(bytes, declared_encoding(bytes, b"CA["), options);
    let (mut text, damaged) = encoding.decode(bytes);
    if trimmed(&text).trim().is_empty() {
        return Err(Cause::Empty.into());
    }
    // Names and comments keep their full-width characters, unless the record's own syntax is in them.
    let mut marked = marked_format(&text);
    if marked.is_none() {
        if let Cow::Owned(half_width) = to_half_width(&text) {
            text = half_width.into();
        }
        if let Some(unpacked) = playok::unpack_link(&text) {
            text = unpacked.into();
        }
        marked = matches!(text, Cow::Owned(_)).then(|| marked_format(&text)).flatten();
    }
    let mut report = Report::default();
    if let Cow::Owned(copy) = &text {
        report.budget.spend(copy.len())?;
    }
    let text = trimmed(&text);
    if damaged || text.contains('\u{fffd}') {
        let line = text.lines().position(|line| line.contains('\u{fffd}')).unwrap_or(0) + 1;
        report.warn(Cause::DamagedText.on_line(line), Effect::Nothing);
    }

    let Some(format) = marked else {
        let format = read_unmarked(text, name, options, &mut report)?;
        return report.collect(format, Some(encoding));
    };
    match format {
        Format::Rif => {
            let database = rif::read(text.as_bytes(), TextEncoding::UTF_8, report)?;
            return Ok(Collection { encoding: Some(encoding), ..database });
        }
        Format::Sgf => sgf::read(text, &mut report)?,
        Format::PlayOk => playok::read(text, &mut report)?,
        Format::Ccgc => ccgc::read(text, &mut report)?,
        Format::Bdt => bdt::read(text, options, &mut report)?,
        Format::Puzzles => puzzles::read(text, options, &mut report)?,
        _ => psq::read(text, format, name, options, &mut report)?,
    }
    report.collect(format, Some(encoding))
}

/// DOS ends a text with a control character, and some programs pad with zeros.
fn trimmed(text: &str) -> &str {
    text.trim_end_matches(['\0', '\x1a'])
}

/// Reads text that has no signature, and returns the format that it was.
fn read_unmarked(text: &str, name: &Path, options: &ReadOptions, report: &mut Report) -> Result<Format, Problem> {
    if text.contains(|c: char| c.is_ascii_control() && !c.is_ascii_whitespace()) {
        return Err(Cause::UnknownFormat.into());
    }
    let links = links::find(text, report)?;
    let text = &*links.rest;
    let format = if links.passages.is_empty() { Format::Diagram } else { Format::Link };
    let mut boards = links.passages;
    boards.extend(diagram::find(text, options, report)?);
    if !boards.is_empty() {
        boards.sort_by_key(|board| *board.lines.start());
        return passages::read(text, boards, OtherPoints::Skip, options, report).map(|()| format);
    }
    if sav::is_sav(text, Format::of_path(name) == Some(Format::YixinSave)) {
        return sav::read(text, report).map(|()| Format::YixinSave);
    }
    if let Some(format) = psq::unmarked_format(text, name)? {
        return psq::read(text, format, name, options, report).map(|()| format);
    }
    if let Some(format) = playok::unmarked_format(text) {
        return playok::read(text, report).map(|()| format);
    }
    let named = stone_lists::name_symbols(text);
    let text = named.as_deref().unwrap_or(text);
    let positions = stone_lists::find(text, report)?;
    if !positions.is_empty() {
        return passages::read(text, positions, OtherPoints::Refuse, options, report).map(|()| Format::StoneLists);
    }
    match (moves::read(text, options, report), links.unread) {
        (Err(Problem { cause: Cause::UnknownFormat, .. }), Some(link)) => Err(link),
        (read, _) => read.map(|()| Format::Moves),
    }
}

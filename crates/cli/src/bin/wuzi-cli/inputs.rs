//! Sizes, clocks, positions and lists of openings, from the command line and from files.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, anyhow, bail, ensure};
use wuzi_record::{
    Cause, Collection, Editor, Effect, ReadOptions, Record, decode_text, read_bytes, read_limited, read_path,
};
use wuzi_rules::{Point, Position, Rule, Size, parse_moves};
use wuzi_table::TimeControl;

pub fn side(text: &str) -> Result<Size> {
    Ok(Size::square(text.parse()?)?)
}

/// Parses `MAIN+INCREMENT`, in seconds.
pub fn clock(text: &str) -> Result<TimeControl> {
    let (main, increment) = text.split_once('+').unwrap_or((text, "0"));
    let seconds = |text: &str| anyhow::Ok(Duration::try_from_secs_f64(text.parse()?)?);
    Ok(TimeControl::Fischer { main: seconds(main)?, increment: seconds(increment)? })
}

/// The options for reading a record, with the system's language as the hint for its encoding.
pub fn read_options() -> ReadOptions {
    let mut options = ReadOptions::default();
    options.language = sys_locale::get_locale();
    options
}

/// Whether an argument is a path, even to a file that is missing, and not a record written out.
pub fn names_a_file(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(|extension| extension.to_str());
    let has_extension = extension.is_some_and(|end| !end.is_empty() && end.chars().all(|c| c.is_ascii_alphabetic()));
    let is_record =
        ["(;", "://", "?", "#/", "#g:", "#b:", "#w:", "&", "{", "=[", "\n"].iter().any(|sign| text.contains(sign));
    // Two lists of stones have a slash between them, and may have labels or a sentence around them.
    let ends_with_point =
        |part: &str| part.split([' ', ':', '：']).next_back().is_some_and(|end| parse_moves(end).is_ok());
    let is_lists = !has_extension
        && text.split_once('/').is_some_and(|(black, white)| {
            ends_with_point(black.trim()) && (!black.is_empty() || parse_moves(white).is_ok())
        });
    Path::new(text).exists() || ((has_extension || text.contains(['/', '\\'])) && !is_record && !is_lists)
}

/// Reads a move string, or the end of the main line of a record's first game, or the move that a link shows. `size`
/// applies if the input gives no size.
pub fn position(text: &str, rule: Rule, size: Size) -> Result<Position> {
    match parse_moves(text) {
        Ok(moves) if !names_a_file(text) => Ok(Position::from_moves(rule, size, &moves)?),
        _ => record(text, size).map(|record| record.position_at(record.shown_node().unwrap_or(record.end()), rule)),
    }
}

/// A move string, or the first game of a file, a link or a record written out.
pub fn record(text: &str, size: Size) -> Result<Record> {
    let mut options = read_options();
    options.size = Some(size);
    if names_a_file(text) {
        let read = || first_game(read_path(Path::new(text), &options)?);
        return read().with_context(|| format!("cannot read {text}"));
    }
    let moves = match parse_moves(text) {
        Ok(moves) => moves,
        Err(plain) => {
            return match read_bytes(text.as_bytes(), "", &options) {
                Err(problem) if problem.cause == Cause::UnknownFormat => Err(plain.into()),
                games => first_game(games?),
            };
        }
    };
    let mut editor = Editor::new(Record::new(size));
    for (number, point) in (1..).zip(moves) {
        editor.play(point).with_context(|| format!("move {number} ({point}) cannot be played"))?;
    }
    Ok(editor.into_record())
}

/// The collection's first game. It is refused if moves were skipped in reading it, because the answer would be about
/// the wrong position.
fn first_game(games: Collection) -> Result<Record> {
    let warnings = games.warnings().iter().filter(|warning| warning.problem.game.is_none_or(|game| game == 1));
    if let Some(loss) =
        warnings.clone().find(|warning| matches!(warning.effect, Effect::GameSkipped | Effect::RestSkipped))
    {
        bail!("{}", loss.problem);
    }
    for warning in warnings {
        eprintln!("warning: {warning}");
    }
    if games.game_count() > 1 {
        eprintln!("warning: only the first of {} games is used", games.game_count());
    }
    games.into_record(0).context("it holds no game")
}

/// Reads a file with one move string on each line, and returns each with its line number.
pub fn openings(path: &Path) -> Result<Vec<(usize, Vec<Point>)>> {
    let read = || {
        let bytes = read_limited(path)?;
        let text = decode_text(&bytes).ok_or_else(|| anyhow!("the text is neither UTF-8 nor UTF-16"))?;
        let text = text.replace("\r\n", "\n");
        let lines = (1..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !line.trim().is_empty());
        let opening = |(number, line)| Ok((number, parse_moves(line).with_context(|| format!("line {number}"))?));
        let openings = lines.map(opening).collect::<Result<Vec<_>>>()?;
        ensure!(!openings.is_empty(), "it holds no openings");
        Ok(openings)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

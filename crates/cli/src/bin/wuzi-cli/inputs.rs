//! Sizes, clocks, positions and lists of openings, from the command line and from files.

use std::{path::Path, time::Duration};

use anyhow::{Context, Result, anyhow, ensure};
use wuzi_record::{Collection, Editor, Effect, ReadOptions, Record, decode_text, read_bytes, read_limited, read_path};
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

/// Whether an argument is a path, even to a file that is missing, and not a record written out.
pub fn names_a_file(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(|extension| extension.to_str());
    let looks_like_path =
        text.contains(['/', '\\']) || extension.is_some_and(|end| end.chars().all(char::is_alphabetic));
    Path::new(text).exists() || (looks_like_path && !text.contains("(;") && !text.contains("?g="))
}

/// Reads a move string, or the end of the main line of a file's first game. `size` applies if the input gives no size.
pub fn position(text: &str, rule: Rule, size: Size) -> Result<Position> {
    match parse_moves(text) {
        Ok(moves) if !names_a_file(text) => Ok(Position::from_moves(rule, size, &moves)?),
        _ => record(text, size).map(|record| record.position_at(record.end(), rule)),
    }
}

/// A move string, or a file's first game.
pub fn record(text: &str, size: Size) -> Result<Record> {
    let mut options = ReadOptions::default();
    options.size = Some(size);
    if names_a_file(text) {
        let read = || first_game(read_path(Path::new(text), &options)?);
        return read().with_context(|| format!("cannot read {text}"));
    }
    let moves = match parse_moves(text) {
        Ok(moves) => moves,
        Err(plain) => return first_game(read_bytes(text.as_bytes(), "", &options).map_err(|_| plain)?),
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
    for warning in games.warnings().iter().filter(|warning| warning.problem.game.is_none_or(|game| game == 1)) {
        ensure!(!matches!(warning.effect, Effect::GameSkipped | Effect::RestSkipped), "{}", warning.problem);
        eprintln!("warning: {warning}");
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

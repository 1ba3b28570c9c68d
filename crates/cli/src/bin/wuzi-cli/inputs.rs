//! Sizes, clocks, positions and lists of openings, from the command line and from files.

use std::{
    io::{self, Read},
    path::Path,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use wuzi_record::{
    Cause, Collection, Editor, Effect, Format, MAX_FILE_BYTES, Problem, ReadOptions, Record, TextEncoding, decode_text,
    read_bytes, read_limited, read_path,
};
use wuzi_rules::{Point, Position, Rule, Size, parse_moves};
use wuzi_table::TimeControl;
use wuzi_text::Language;

pub fn side(text: &str) -> Result<Size> {
    Ok(Size::square(text.parse()?)?)
}

/// Parses `MAIN+INCREMENT`, in seconds.
pub fn clock(text: &str) -> Result<TimeControl> {
    let (main, increment) = text.split_once('+').unwrap_or((text, "0"));
    let seconds = |text: &str| anyhow::Ok(Duration::try_from_secs_f64(text.parse()?)?);
    Ok(TimeControl::Fischer { main: seconds(main)?, increment: seconds(increment)? })
}

/// The options for reading a record. The hint for its encoding is the command's language, or if that is English,
/// the system's.
pub fn read_options(encoding: Option<TextEncoding>, size: Option<Size>, language: Language) -> ReadOptions {
    let mut options = ReadOptions::default();
    let hint = if language == Language::English { sys_locale::get_locale() } else { Some(language.tag().into()) };
    (options.encoding, options.size, options.language) = (encoding, size, hint);
    options
}

/// Whether an argument is a path, even to a file that is missing, and not a record written out.
fn names_a_file(text: &str) -> bool {
    let has_any = |signs: &[&str]| signs.iter().any(|sign| text.contains(sign));
    let extension = Path::new(text).extension().and_then(|extension| extension.to_str()).unwrap_or("");
    if Path::new(text).exists() {
        return true;
    }
    if has_any(&["(;", "://", "\n"]) {
        return false;
    }
    if Format::EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)) {
        return true;
    }
    // Two lists of stones have a point on either side of their slash.
    let is_points = |word: Option<&str>| word.is_some_and(|word| parse_moves(word).is_ok_and(|all| !all.is_empty()));
    let is_lists = text.split_once('/').is_some_and(|(black, white)| {
        let is_outside = |c: char| !c.is_ascii_alphanumeric();
        is_points(black.trim_end().rsplit(is_outside).next()) && is_points(white.trim_start().split(is_outside).next())
    });
    let has_extension = !extension.is_empty() && extension.chars().all(char::is_alphabetic);
    (has_extension || has_any(&["/", "\\"])) && !is_lists && !has_any(&["?", "#", "{", "=[", "[GameType"])
}

/// Reads a file, standard input for `-`, or a record that the argument itself holds.
pub fn games(argument: &Path, options: &ReadOptions) -> Result<Collection, Problem> {
    match argument.to_str() {
        Some("-") => {
            let mut bytes = Vec::new();
            io::stdin().take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
            read_bytes(&bytes, "", options)
        }
        Some(text) if !names_a_file(text) => {
            let mut options = options.clone();
            options.encoding = Some(TextEncoding::UTF_8);
            read_bytes(text.as_bytes(), "", &options)
        }
        _ => read_path(argument, options),
    }
}

/// The moves of a plain move string. One semicolon may instead part Black's stones from White's, which the readers of
/// records can tell.
fn plain_moves(text: &str) -> Option<Vec<Point>> {
    let may_be_lists = text.matches(';').count() == 1;
    parse_moves(text).ok().filter(|_| !may_be_lists && !names_a_file(text))
}

/// Reads a move string, or the end of the main line of a record's first game, or the move that a link shows.
pub fn position(text: &str, rule: Rule, options: &ReadOptions) -> Result<Position> {
    if let Some(moves) = plain_moves(text) {
        return Ok(Position::from_moves(rule, options.size.unwrap_or(Size::STANDARD), &moves)?);
    }
    let record = record(text, options)?;
    Ok(record.position_at(record.shown_node().unwrap_or(record.end()), rule))
}

/// A move string, or the first game of a file, a link or a record written out.
pub fn record(text: &str, options: &ReadOptions) -> Result<Record> {
    let Some(moves) = plain_moves(text) else {
        let read = games(Path::new(text), options);
        if text == "-" || names_a_file(text) {
            return read.map_err(Into::into).and_then(first_game).with_context(|| format!("cannot read {text}"));
        }
        // For a mistyped move string, the plain parser's message is the more exact.
        return match (read, parse_moves(text)) {
            (Err(Problem { cause: Cause::UnknownFormat | Cause::BadPoint(_), .. }), Err(plain))
                if text.chars().all(|c| c.is_ascii_alphanumeric() || c == ' ') =>
            {
                Err(plain.into())
            }
            (read, _) => first_game(read?),
        };
    };
    let mut editor = Editor::new(Record::new(options.size.unwrap_or(Size::STANDARD)));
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

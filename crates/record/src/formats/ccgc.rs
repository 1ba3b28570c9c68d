//! Records of the Chinese Computer Games Championship:
//! `{[C5][Black][White][result][date time place][event];B(H,8);W(I,9)}`.

use wuzi_rules::{ByColor, Color, Point, Size};
use wuzi_table::Move;

use super::{builder::Builder, report::Report};
use crate::{Cause, Effect, GameInfo, GameResult, Limit, Problem, Record, encoding::to_half_width, problem::excerpt};

const RESULTS: [(&str, Option<Color>); 7] = [
    ("先手胜", Some(Color::Black)),
    ("后手胜", Some(Color::White)),
    ("和棋", None),
    ("平局", None),
    ("先手勝", Some(Color::Black)),
    ("後手勝", Some(Color::White)),
    ("平手", None),
];

/// Where the first record begins: at a brace, a game's code in brackets, and another field or a move.
pub fn start(text: &str) -> Option<usize> {
    text.match_indices('{').map(|(at, _)| at).find(|&at| {
        let Some(field) = text[at + 1..].trim_start().strip_prefix('[') else { return false };
        let after = field.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        let goes_on = after.strip_prefix(']').is_some_and(|next| next.trim_start().starts_with(['[', ';', '}']));
        (2..=4).contains(&(field.len() - after.len())) && field.starts_with(char::is_alphabetic) && goes_on
    })
}

pub fn read(text: &str, report: &mut Report) -> Result<(), Problem> {
    let (mut rest, mut line) = (text, 1);
    while let Some(at) = start(rest) {
        line += rest[..at].matches('\n').count();
        let body = &rest[at + 1..];
        let (source, next) = body.split_at(start(body).unwrap_or(body.len()));
        report.add_game(|report| record(source, line, report).map_err(|problem| problem.on_line(line)))?;
        (rest, line) = (next, line + source.matches('\n').count());
    }
    Ok(())
}

/// Reads what follows a record's opening brace.
fn record(source: &str, line: usize, report: &mut Report) -> Result<Record, Problem> {
    let (mut fields, mut rest) = (Vec::new(), source);
    while fields.len() < 16
        && let Some(field) = rest.trim_start().strip_prefix('[')
    {
        let (value, after) = field.split_once(']').ok_or(Cause::CutShort)?;
        Limit::FieldCharacters.check_text(value)?;
        fields.push(value.trim());
        rest = after;
    }
    let field = |index: usize| fields.get(index).copied().unwrap_or("");
    if !field(0).eq_ignore_ascii_case("C5") {
        return Err(Cause::OtherGame(excerpt(field(0))).into());
    }

    let rest = to_half_width(rest);
    let (moves, after) = rest.split_once('}').ok_or(Cause::CutShort)?;
    if after.trim_start().starts_with(';') && after.contains('(') {
        return Err(Cause::StrayPoints(excerpt(after)).into());
    }
    let mut builder = Builder::new(Size::STANDARD, report);
    for written in moves.split(';').map(str::trim).filter(|written| !written.is_empty()) {
        let bad = || Cause::BadPoint(excerpt(written)).at_move(builder.moves() + 1);
        let (played, mark) = parse_move(written).ok_or_else(bad)?;
        builder.descend()?;
        builder.set_move(played)?;
        builder.add_comment(&mark)?;
    }

    let mut record = builder.finish();
    let info = &mut record.info;
    (info.players, info.event) = (ByColor::new(field(1).into(), field(2).into()), field(5).into());
    info.result = RESULTS.iter().find(|(name, _)| *name == field(3)).map(|&(_, winner)| GameResult::new(winner));
    if info.result.is_none() && !field(3).is_empty() {
        report.warn(Cause::BadValue(format!("[{}]", excerpt(field(3)))).on_line(line), Effect::PartSkipped);
    }
    read_date_and_place(field(4), info);
    Ok(record)
}

/// `B(H,8)`, and the author's opinion of the move, as `MARK[-1]`, if there is one.
fn parse_move(written: &str) -> Option<(Move, String)> {
    let written: String = written.chars().filter(|c| !c.is_whitespace()).take(40).collect::<String>().to_uppercase();
    let (color, rest) = written.split_once('(')?;
    let ((column, row), mark) = rest.split_once(')').and_then(|(point, mark)| Some((point.split_once(',')?, mark)))?;
    let color = *Color::ALL.iter().find(|&&known| letter(known) == color)?;
    let point: Point = format!("{column}{row}").parse().ok().filter(|_| column.len() == 1)?;
    let opinion = mark.strip_prefix("MARK[").and_then(|mark| mark.strip_suffix(']')?.parse::<i8>().ok());
    (mark.is_empty() || opinion.is_some()).then(|| (Move { color, point: Some(point) }, mark.into()))
}

fn letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

fn read_date_and_place(field: &str, info: &mut GameInfo) {
    let mut words = field.split_whitespace().peekable();
    let starts_with_digit = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    if let Some(date) = words.next_if(|word| starts_with_digit(word) && !word.contains(':')) {
        info.read_date(date);
    }
    info.time = words.next_if(|word| starts_with_digit(word) && word.contains(':')).unwrap_or("").into();
    info.place = words.collect::<Vec<_>>().join(" ");
}

/// One record on one line.
pub fn write(info: &GameInfo, moves: impl Iterator<Item = (Color, Point)>) -> String {
    let winner = info.result.as_ref().map(|result| result.winner);
    let result = RESULTS.iter().find(|&&(_, known)| Some(known) == winner).map_or("", |&(name, _)| name);
    let (date, minutes) = (info.date.replace('-', "."), info.time.splitn(3, ':').take(2).collect::<Vec<_>>().join(":"));
    let when = [&date, &minutes, &info.place].into_iter().filter(|part| !part.is_empty());
    let when = when.map(String::as_str).collect::<Vec<_>>().join(" ");
    let mut text = "{[C5]".to_owned();
    for field in [&info.players[Color::Black], &info.players[Color::White], result, &when, &info.event] {
        // The format has no way to escape its own punctuation.
        let field =
            field.replace(['[', '{'], "(").replace([']', '}'], ")").replace(|c: char| c.is_control() || c == ';', " ");
        text += &format!("[{}]", Limit::FieldCharacters.cut(&field));
    }
    for (color, point) in moves {
        text += &format!(";{}({},{})", letter(color), point.column_letter().to_ascii_uppercase(), point.row() + 1);
    }
    text + "}\n"
}

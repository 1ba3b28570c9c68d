//! Move strings such as `h8i9j10`: one game to a line, or one game over several.

use wuzi_rules::Point;

use super::{
    ReadOptions,
    builder::{Builder, fitting_size},
    report::Report,
    words::{Word, words},
    wrapping::{is_comment, unwrapped_lines},
};
use crate::{Cause, Effect, Limit, Problem, Record, problem::excerpt, tree::PackedRecords};

/// The moves on one line of text.
struct Row {
    line: usize,
    moves: Vec<Option<Point>>,
    /// The move number that it begins with.
    number: Option<usize>,
    /// The word at which it stops making sense.
    broken: Option<String>,
}

pub fn read(text: &str, options: &ReadOptions, report: &mut Report) -> Result<PackedRecords, Problem> {
    let (mut paragraphs, mut rows) = (vec![Vec::new()], 0);
    for (line, text) in unwrapped_lines(text) {
        if rows > Limit::Games.most() {
            return Err(Cause::OverLimit(Limit::Games).into());
        }
        let last = paragraphs.len() - 1;
        match row(line, &text, report) {
            Some(row) => {
                paragraphs[last].push(row);
                rows += 1;
            }
            // A blank line separates games, except between the single moves of a double-spaced list.
            None if paragraphs[last].len() > 1 => paragraphs.push(Vec::new()),
            None => {}
        }
    }
    if rows == 0 {
        return Err(Cause::UnknownFormat.into());
    }
    let mut records = PackedRecords::default();
    for rows in &paragraphs {
        let is_column = is_column(rows);
        for game in rows.chunk_by(|above, row| is_column || continues(above, row)) {
            records.extend(report.game(|report| record(game, options, report))?);
        }
    }
    Ok(records)
}

/// Whether the rows are one game with a move or a pair on each line. In a list of short openings, the first point
/// repeats.
fn is_column(rows: &[Row]) -> bool {
    let Some(first) = rows.first() else { return false };
    let repeats_first = |row: &Row| row.moves.len() == 2 && row.moves.first() == first.moves.first();
    rows.iter().all(|row| row.moves.len() <= 2) && !rows[1..].iter().any(repeats_first)
}

/// Whether `row` continues the game on `above`, which it does if its number follows on by moves or by pairs. Numbers
/// that rise by one count games instead.
fn continues(above: &Row, row: &Row) -> bool {
    let step = row.number.zip(above.number).and_then(|(number, before)| number.checked_sub(before));
    step.is_some_and(|step| step > 1 && (step == above.moves.len() || step == above.moves.len() / 2))
}

fn row(line: usize, text: &str, report: &mut Report) -> Option<Row> {
    if is_comment(text) {
        return None;
    }
    // A link or a caption before the moves is skipped.
    let text = text.rsplit_once("g=gm+").map_or(text, |(_, moves)| moves);
    let is_caption = |caption: &str| {
        let count = |wanted: fn(&Word) -> bool| words(caption).filter(wanted).count();
        count(|word| matches!(word, Word::Text(_))) > 0 && count(|word| matches!(word, Word::Move(_))) <= 1
    };
    let captioned = text.split_once(':').filter(|(caption, _)| is_caption(caption));
    let listed = captioned.map_or(text, |(_, moves)| moves);

    let mut row = Row { line, moves: letter_pairs(listed).unwrap_or_default(), number: None, broken: None };
    let (mut before, mut after) = (None, None);
    for word in words(if row.moves.is_empty() { listed } else { "" }) {
        match word {
            Word::Number(number) if row.moves.is_empty() => row.number = Some(number),
            Word::Number(_) => {}
            Word::Text(text) if row.moves.is_empty() => before = before.or(Some(text)),
            Word::Text(text) if is_color(text) => {}
            Word::Text(text) => after = after.or(Some(text)),
            Word::Move(point) if after.is_none() && row.moves.len() <= Limit::Depth.most() => row.moves.push(point),
            Word::Move(_) => row.broken = after.map(excerpt),
            Word::Broken(text) => row.broken = Some(excerpt(after.unwrap_or(text))),
        }
        if row.broken.is_some() {
            break;
        }
    }
    // A lone letter at the end is a move that lost its row.
    row.broken = row.broken.or(after.filter(|word| word.len() == 1).map(excerpt));
    let before = before.filter(|word| !is_color(word));
    let is_prose = match row.moves.len() {
        0 => row.broken.is_none() || before.is_some(),
        1 => before.is_some(),
        _ => false,
    };
    let stray = if is_prose { Some(text).filter(|text| text.contains(char::is_alphabetic)) } else { before.or(after) };
    if let Some(stray) = stray.filter(|_| is_prose || row.broken.is_none()) {
        report.warn(Cause::StrayText(excerpt(stray)).on_line(line), Effect::PartSkipped);
    }
    (!is_prose).then_some(row)
}

fn is_color(word: &str) -> bool {
    ["black", "white", "黑", "白"].iter().any(|color| word.eq_ignore_ascii_case(color))
}

/// Reads pairs of letters such as `hhhgig`, as realcore writes. They must start in the centre, which tells them from a
/// word.
fn letter_pairs(text: &str) -> Option<Vec<Option<Point>>> {
    let (pairs, []) = text.trim().as_bytes().as_chunks::<2>() else { return None };
    let point = |pair: &[u8; 2]| {
        let [column, row] = pair.map(|letter| i32::from(letter) - i32::from(b'a'));
        if pair == b"pp" { Some(None) } else { wuzi_rules::Size::STANDARD.point_from_top(column, row).map(Some) }
    };
    (pairs.len() > 1 && pairs[0] == *b"hh").then(|| pairs.iter().map(point).collect())?
}

fn record(rows: &[Row], options: &ReadOptions, report: &mut Report) -> Result<Record, Problem> {
    let points = rows.iter().flat_map(|row| row.moves.iter().flatten());
    let reach = points.map(|point| point.column().max(point.row()) + 1).max().unwrap_or(0);
    let size = options.size.unwrap_or(fitting_size(reach));
    let mut builder = Builder::new(size);
    let flip = |point: Point| size.point_from_top(point.column(), point.row()).filter(|_| options.rows_from_top);
    for row in rows {
        for played in &row.moves {
            let point = played.map(|point| flip(point).unwrap_or(point));
            builder.alternate(point).map_err(|problem| problem.on_line(row.line))?;
        }
        if let Some(word) = &row.broken {
            return Err(Cause::BadPoint(word.clone()).at_move(builder.moves() + 1).on_line(row.line));
        }
    }
    if options.size.is_none() && reach > 15 {
        report.warn(Cause::SizeGuessed(size.width()).on_line(rows[0].line), Effect::Nothing);
    }
    Ok(builder.finish())
}

pub fn write(plies: &[Option<Point>]) -> String {
    plies.iter().map(|point| point.map_or("pass".into(), |point| point.to_string())).collect()
}

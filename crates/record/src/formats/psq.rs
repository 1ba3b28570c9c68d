//! Piskvork's `.psq`, with its own trailer or the Gomocup judge's or none, and Gomotur's `.rec`.

use std::{path::Path, time::Duration};

use wuzi_rules::{ByColor, Color, Point, Size};

use super::{
    Format, ReadOptions,
    builder::{Builder, fitting_size},
    read::find_ignoring_case,
    report::Report,
};
use crate::{
    Cause, Effect, GameResult, Limit, Problem, Record, encoding::to_half_width, problem::excerpt, tree::PackedRecords,
};

const SIGNATURE: &str = "piskvorky";

/// One move's line, which is `x,y` or `x,y,ms`.
#[derive(Clone, Copy)]
struct Entry {
    line: usize,
    x: i32,
    y: i32,
    third: Option<i64>,
}

/// One game's lines. Blank ones are left out.
#[derive(Default)]
struct Source<'a> {
    header: Option<(usize, &'a str)>,
    above: Vec<&'a str>,
    entries: Vec<Entry>,
    below: Vec<(usize, &'a str)>,
}

pub fn start(text: &str) -> Option<usize> {
    let at = find_ignoring_case(text, SIGNATURE)?;
    text[at + SIGNATURE.len()..].trim_start().starts_with(|c: char| c.is_ascii_digit()).then_some(at)
}

/// Recognises a file without a header, whose moves begin within its first few lines.
pub fn unmarked_format(text: &str, name: &Path) -> Option<Format> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let (above, first) = lines().take(8).enumerate().find_map(|(above, line)| Some((above, entry(0, line)?)))?;
    let named = Format::of_path(name).filter(|named| matches!(named, Format::Psq | Format::Rec));
    // A list of openings as offsets from the centre has longer lines, and numbers below zero.
    let is_offsets = |line: &str| line.contains(",-") || line.matches(',').count() > 2;
    let guessed = if above == 2 && first.third.is_some() { Format::Rec } else { Format::Psq };
    named.or((!lines().any(is_offsets)).then_some(guessed))
}

fn entry(line: usize, text: &str) -> Option<Entry> {
    let text = to_half_width(text);
    let mut fields = text.split([',', ';', ' ', '\t', '"']).filter(|field| !field.is_empty());
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let third = fields.next().map(str::parse).transpose().ok()?;
    fields.next().is_none().then_some(Entry { line, x, y, third })
}

pub fn read(
    text: &str,
    format: Format,
    name: &Path,
    options: &ReadOptions,
    report: &mut Report,
) -> Result<PackedRecords, Problem> {
    let (mut records, mut source) = (PackedRecords::default(), Source::default());
    for (number, line) in (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()) {
        if let Some(at) = start(line) {
            let done =
                std::mem::replace(&mut source, Source { header: Some((number, &line[at..])), ..Source::default() });
            if done.header.is_some() {
                records.extend(report.game(|report| record(&done, format, None, options, report))?);
            }
        } else if let Some(entry) = entry(number, line).filter(|_| source.below.is_empty()) {
            source.entries.push(entry);
        } else if source.entries.is_empty() && source.header.is_none() {
            source.above.push(line);
        } else {
            source.below.push((number, line));
        }
        if source.entries.len().max(source.below.len()) > Limit::Depth.most() {
            return Err(Cause::OverLimit(Limit::Depth).on_line(number));
        }
    }
    let named_result = result_in_name(name).filter(|_| records.len() == 0);
    records.extend(report.game(|report| record(&source, format, named_result, options, report))?);
    Ok(records)
}

/// The judge calls its files `round_first_second_winner`, where the winner is a colour.
fn result_in_name(name: &Path) -> Option<GameResult> {
    let numbers: Vec<u32> = name.file_stem()?.to_str()?.rsplit('_').map_while(|part| part.parse().ok()).collect();
    let winners = [None, Some(Color::Black), Some(Color::White)];
    winners.get(*numbers.first().filter(|_| numbers.len() >= 4)? as usize).map(|&winner| GameResult::new(winner))
}

fn header_size(header: &str) -> Option<Size> {
    let mut numbers = header.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    Size::new(numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?).ok()
}

fn record(
    source: &Source,
    format: Format,
    named_result: Option<GameResult>,
    options: &ReadOptions,
    report: &mut Report,
) -> Result<Record, Problem> {
    let entries = &source.entries;
    // One program counts from zero, and has colours where the times belong.
    let has_times = entries.iter().any(|entry| !matches!(entry.third, None | Some(1 | 2)));
    let has_colors = entries.len() >= 4 && (0..).zip(entries).all(|(plies, entry)| entry.third == Some(plies % 2 + 1));
    let zero = entries.iter().find(|entry| has_colors || entry.x.min(entry.y) == 0);
    let zero = zero.filter(|_| format == Format::Psq && !has_times);
    if let Some(entry) = zero {
        report.warn(Cause::ZeroBased.on_line(entry.line), Effect::Nothing);
    }
    let base = i32::from(format == Format::Psq && zero.is_none());
    let size = match (source.header, options.size) {
        (Some((line, header)), _) => {
            let shown = header[SIGNATURE.len()..].split(',').next().unwrap_or_default();
            header_size(header).ok_or_else(|| Cause::BadSize(excerpt(shown)).on_line(line))?
        }
        (None, Some(size)) => size,
        (None, None) if format == Format::Rec => fitting_size(20),
        (None, None) => {
            let reach = entries.iter().map(|entry| entry.x.max(entry.y).saturating_add(1 - base)).max();
            let size = fitting_size(reach.unwrap_or(0));
            if size != Size::STANDARD {
                report.warn(Cause::SizeGuessed(size.width()), Effect::Nothing);
            }
            size
        }
    };

    let mut builder = Builder::new(size);
    for (number, &Entry { line, x, y, third }) in (1..).zip(entries) {
        let point = size.point_from_top(x.saturating_sub(base), y.saturating_sub(base));
        let point = point.ok_or_else(|| Cause::BadPoint(format!("{x},{y}")).at_move(number).on_line(line))?;
        if let Err(problem) = builder.alternate(Some(point)) {
            report.warn(problem.on_line(line), Effect::RestSkipped);
            break;
        }
        if let Some(milliseconds @ 1..) = third.filter(|_| zero.is_none()) {
            builder.notes().time_spent = Some(Duration::from_millis(milliseconds.unsigned_abs()));
        }
    }
    let mut record = builder.finish();
    if let (Format::Rec, [.., black, white]) = (format, &source.above[..]) {
        record.info.players = ByColor::new((*black).into(), (*white).into());
    }
    let seat_result = read_trailer(source, &mut record, report);
    let by_five = five(&record).map(|winner| GameResult::new(Some(winner)));
    record.info.result = by_five.or(named_result).or((seat_result == Some(0)).then(|| GameResult::new(None)));
    if record.info.result.is_none() && seat_result.is_some() {
        report.warn(Cause::WinnerUnknown, Effect::Nothing);
    }
    Ok(record)
}

/// Returns the judge's result: the seat that won, or 0.
fn read_trailer(source: &Source, record: &mut Record, report: &mut Report) -> Option<u8> {
    let below = &source.below;
    let is_damaged_move = |text: &str| text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(',');
    let has_more_moves = below.iter().any(|&(line, text)| entry(line, text).is_some());
    if let Some(&(line, text)) = below.first().filter(|(_, text)| has_more_moves || is_damaged_move(text)) {
        let problem = Cause::BadPoint(excerpt(text)).at_move(source.entries.len() + 1);
        report.warn(problem.on_line(line), Effect::RestSkipped);
        return None;
    }
    let status = below.iter().take(3).rposition(|(_, text)| text.parse::<i32>().is_ok());
    if let [(_, first), (_, second)] = below[..status.unwrap_or(below.len())] {
        let second_began = source.header.is_some_and(|(_, header)| header.ends_with(" 1") || header.ends_with(",1"));
        let (black, white) = if second_began { (second, first) } else { (first, second) };
        let known = |name: &str| if name == "?" { String::new() } else { name.into() };
        record.info.players = ByColor::new(known(black), known(white));
    }
    let (result, league) = below.get(status? + 1)?.1.split_once(',')?;
    let result = result.trim().parse().ok()?;
    record.info.event = league.trim().into();
    record.info.read_rule(league);
    Some(result)
}

/// Returns the colour that made five with the last move, if it did.
fn five(record: &Record) -> Option<Color> {
    let view = record.view_at(record.end());
    let last = view.last_move?;
    view.position(record.info.rule.unwrap_or_default()).makes_five(last.point?, last.color).then_some(last.color)
}

/// Writes the exact layout that Piskvork requires. Each move comes with the time spent on it.
pub fn write(record: &Record, moves: impl Iterator<Item = (Point, Duration)>) -> String {
    let size = record.size();
    let mut text = format!("Piskvorky {}x{}, 0:0, 0\r\n", size.width(), size.height());
    for (point, spent) in moves {
        text += &format!("{},{},{}\r\n", point.column() + 1, size.row_from_top(point) + 1, spent.as_millis());
    }
    let names = Color::ALL.map(|color| record.info.players[color].replace(|c: char| c.is_control() || c == ',', " "));
    if names.iter().any(|name| !name.trim().is_empty()) {
        for name in names.iter().map(|name| name.trim()) {
            // A name must not be blank, or read as a move or a header.
            let quote = if entry(0, name).is_some() { "'" } else { "" };
            let name = if name.is_empty() || start(name).is_some() { "?" } else { name };
            text += &format!("{quote}{name}{quote}\r\n");
        }
    }
    text + "-1\r\n"
}

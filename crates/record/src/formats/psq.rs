//! Piskvork's `.psq`, with its own trailer or the Gomocup judge's or none, and Gomotur's `.rec`.

use std::{path::Path, time::Duration};

use wuzi_rules::{ByColor, Color, Point, Size};

use super::{
    Format, ReadOptions,
    builder::{Builder, fitting_size},
    read::find_ignoring_case,
    report::Report,
    words::{Word, words},
};
use crate::{Cause, Effect, GameResult, Limit, Problem, Record, encoding::to_half_width, problem::excerpt};

const SIGNATURE: &str = "piskvorky";
/// Piskvork runs any other name in a trailer as an engine.
const HUMAN: &str = "homo-";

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

/// Recognises a file without a header, whose moves begin within its first few lines. Pairs of numbers in any other
/// layout are refused, since programs differ in which comes first and where they count from.
pub fn unmarked_format(text: &str, name: &Path) -> Result<Option<Format>, Problem> {
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let Some(above) = lines().take(8).position(|(number, line)| entry(number, line).is_some()) else { return Ok(None) };
    if let Some(named @ (Format::Psq | Format::Rec)) = Format::of_path(name) {
        return Ok(Some(named));
    }
    let is_move_string = |line: &str| words(line).filter(|word| matches!(word, Word::Move(_))).nth(1).is_some();
    let entries = lines().skip(above).map_while(|(number, line)| entry(number, line));
    let entries: Vec<Entry> = entries.take(Limit::Depth.most()).collect();
    let is_rec = above == 2 && entries[0].third.is_some();
    if entries.len() == 1 && lines().any(|(_, line)| words(line).any(|word| matches!(word, Word::Move(_)))) {
        return Ok(None);
    }
    if lines().any(|(_, line)| is_move_string(line)) {
        return Ok(None);
    }

    // A list of openings as offsets from the centre has longer lines, and numbers below zero.
    let is_offsets = |line: &str| line.contains(",-") || line.matches(',').count() > 2;
    let is_spaced = |line: &str| entry(0, line).is_some() && !line.contains([',', ';', '\t']);
    let is_numbers = |line: &str| words(line).all(|word| matches!(word, Word::Number(_))) && words(line).count() > 0;
    let is_indexed =
        entries.len() > 2 && (1..).zip(&entries).all(|(number, entry)| entry.x == number && entry.third.is_some());
    let has_colors = entries.len() > 1 && entries.iter().all(|entry| matches!(entry.third, Some(1 | 2)));
    let has_other_layout = is_indexed
        || (has_colors && !has_alternating_colors(&entries))
        || lines().any(|(_, line)| is_offsets(line) || is_spaced(line))
        || lines().take(above).any(|(_, line)| is_numbers(line));
    if has_other_layout {
        return Err(Cause::UnclearNumbers.on_line(entries[0].line));
    }
    let is_protocol = lines().take(above).any(|(_, line)| is_board_command(line));
    Ok(Some(if is_rec && !is_protocol { Format::Rec } else { Format::Psq }))
}

/// Whether the line is the Gomocup command that a list of stones follows, counted from zero.
fn is_board_command(line: &str) -> bool {
    ["BOARD", "YXBOARD"].iter().any(|command| line.trim().eq_ignore_ascii_case(command))
}

fn has_alternating_colors(entries: &[Entry]) -> bool {
    (0..).zip(entries).all(|(plies, entry)| entry.third == Some(plies % 2 + 1))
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
) -> Result<(), Problem> {
    let mut source = Source::default();
    for (number, line) in (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()) {
        if let Some(at) = start(line) {
            let done =
                std::mem::replace(&mut source, Source { header: Some((number, &line[at..])), ..Source::default() });
            if done.header.is_some() {
                report.add_game(|report| record(&done, format, None, options, report))?;
            }
        } else if let Some(entry) = entry(number, line).filter(|_| source.below.is_empty()) {
            source.entries.push(entry);
        } else if source.entries.is_empty() && source.header.is_none() {
            source.above.push(line);
        } else {
            source.below.push((number, line));
        }
        if source.entries.len().max(source.below.len()).max(source.above.len()) > Limit::Depth.most() {
            return Err(Cause::OverLimit(Limit::Depth).on_line(number));
        }
    }
    let named_result = result_in_name(name).filter(|_| !report.has_records());
    report.add_game(|report| record(&source, format, named_result, options, report))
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
    let is_protocol = source.above.iter().any(|line| is_board_command(line));
    let has_colors = (entries.len() >= 4 || is_protocol) && has_alternating_colors(entries);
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

    let mut builder = Builder::new(size, report);
    for (number, &Entry { line, x, y, third }) in (1..).zip(entries) {
        let point = size.point_from_top(x.saturating_sub(base), y.saturating_sub(base));
        let point = point.ok_or_else(|| Cause::BadPoint(format!("{x},{y}")).at_move(number).on_line(line))?;
        if let Err(problem) = builder.alternate(Some(point)) {
            if matches!(problem.cause, Cause::OverLimit(_)) {
                return Err(problem);
            }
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
        let known = |name: &str| match name.strip_prefix(HUMAN).unwrap_or(name) {
            "1" | "2" if name.starts_with(HUMAN) => String::new(),
            "?" => String::new(),
            name => name.trim().into(),
        };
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
        for (seat, name) in (1..).zip(names.iter().map(|name| name.trim())) {
            // A seat's number stands for no name, and a name must not read as a header.
            let space = if matches!(name, "1" | "2") { " " } else { "" };
            let name = if name.is_empty() || start(name).is_some() { &seat.to_string() } else { name };
            text += &format!("{HUMAN}{space}{name}\r\n");
        }
    }
    text + "-1\r\n"
}

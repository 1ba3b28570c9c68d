//! RenLib's `.lib`: a tree of moves on 15×15, two bytes to a node, whose colours alternate.

use wuzi_rules::{Point, Rule, Size};

use super::{Format, Loss, ReadOptions, alternation::Alternation, builder::Builder, losses::Losses, report::Report};
use crate::{Cause, Collection, Effect, Limit, NodeId, Problem, Record, TextEncoding};

const HEADER: &[u8; 20] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const OLD_COMMENT: u8 = 0x20;
const MARKED: u8 = 0x10;
const COMMENT: u8 = 0x08;
const NO_MOVE: u8 = 0x02;
const EXTENDED: u8 = 0x01;
/// The character between a comment's title and its body.
const TITLE_END: char = '\x08';

/// One node as the file stores it.
struct Entry<'a> {
    point: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

pub fn has_header(bytes: &[u8]) -> bool {
    bytes.starts_with(&HEADER[..8])
}

/// The oldest files begin with their first move, in the centre.
pub fn is_headerless(bytes: &[u8]) -> bool {
    matches!(bytes, [0x78, flags, ..] if !flags.is_ascii_digit() || bytes.contains(&0))
}

/// Takes one whole entry off `rest`, or nothing.
fn next_entry<'a>(rest: &mut &'a [u8]) -> Option<Entry<'a>> {
    let (&[point, flags], mut after) = rest.split_first_chunk()?;
    let mut has_label = false;
    if flags & EXTENDED != 0 {
        let (&[_, extension], tail) = after.split_first_chunk()?;
        (has_label, after) = (extension & 1 != 0, tail);
    }
    let mut string = |is_last: fn(&u8) -> bool| {
        let (end, all) = (after.iter().position(is_last)?, after);
        after = &after[((end + 2) & !1).min(after.len())..];
        Some(&all[..end])
    };
    let comment = match flags {
        _ if flags & COMMENT != 0 => string(|&byte| byte == 0)?,
        _ if flags & OLD_COMMENT != 0 => string(|&byte| byte == 0 || byte >= 0x80)?,
        _ => &[],
    };
    let label = if has_label { string(|&byte| byte == 0)? } else { &[] };
    *rest = after;
    Some(Entry { point, flags, comment, label })
}

fn text_encoding(mut rest: &[u8], options: &ReadOptions) -> Option<TextEncoding> {
    let entries = std::iter::from_fn(|| next_entry(&mut rest));
    TextEncoding::of_strings(entries.flat_map(|entry| [entry.comment, entry.label]), options)
}

pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Collection, Problem> {
    let rest = if has_header(bytes) { bytes.get(HEADER.len()..).ok_or(Cause::CutShort)? } else { bytes };
    if has_header(bytes) && bytes[8..10] > HEADER[8..10] {
        return Err(Cause::NewerVersion(format!("{}.{}", bytes[8], bytes[9])).into());
    }
    let (encoding, mut report) = (text_encoding(rest, options), Report::default());
    report.add_game(|report| record(rest, encoding.unwrap_or(TextEncoding::UTF_8), report))?;
    report.collect(Format::RenLib, encoding)
}

fn record(mut rest: &[u8], encoding: TextEncoding, report: &mut Report) -> Result<Record, Problem> {
    let (mut builder, mut forks) = (Builder::new(Size::STANDARD, report), Vec::new());
    builder.record.info.rule = Some(Rule::Renju);
    let (mut is_first, mut is_closed, mut is_damaged) = (true, false, false);
    let mut decode = |bytes| {
        let (text, damaged) = encoding.decode(bytes);
        is_damaged |= damaged;
        text
    };
    while !is_closed && let Some(entry) = next_entry(&mut rest) {
        if entry.flags & HAS_SIBLING != 0 {
            forks.push(builder.checkpoint());
            Limit::Depth.check(forks.len())?;
        }
        let point = Size::STANDARD.point_from_top(i32::from(entry.point & 15) - 1, (entry.point >> 4).into());
        // A label is seen before its move is played, so it belongs to the parent.
        if let Some(point) = point.filter(|_| !entry.label.is_empty()) {
            builder.add_label(point, &decode(entry.label))?;
        }
        if entry.flags & NO_MOVE == 0 && !(is_first && entry.point == 0) {
            let mut played = builder.alternate(point);
            if point.is_none() && entry.point != 0 {
                played = played.and_then(|()| builder.reject_branch(Cause::BadPoint(format!("{:#04x}", entry.point))));
            }
            match played {
                Err(problem @ Problem { cause: Cause::OverLimit(_), .. }) => return Err(problem),
                Err(problem) => report.warn(problem, Effect::RestSkipped),
                Ok(()) => {}
            }
        }
        if !entry.comment.is_empty() {
            let comment = decode(entry.comment);
            for part in comment.split(TITLE_END) {
                builder.add_comment(part)?;
            }
        }
        if entry.flags & MARKED != 0 {
            builder.notes().highlighted = true;
        }
        if entry.flags & IS_LEAF != 0 {
            match forks.pop() {
                Some(fork) => builder.back_to(fork),
                None => is_closed = true,
            }
        }
        is_first = false;
    }

    // A single line may lack its end, and one stray byte is common.
    if is_closed && rest.len() > 1 {
        report.warn(Cause::TrailingBytes(rest.len()), Effect::RestSkipped);
    } else if !is_closed && (!rest.is_empty() || !forks.is_empty() || builder.has_forked()) {
        report.warn(Cause::CutShort.at_move(builder.moves() + 1), Effect::RestSkipped);
    }
    if is_damaged {
        report.warn(Cause::DamagedText, Effect::Nothing);
    }
    Ok(builder.finish())
}

/// The tree as RenLib can hold it: alternating moves, with nodes that have none merged into their parents.
fn alternating(record: &Record, losses: &mut Losses) -> Record {
    let mut plain = Record::new(Size::STANDARD);
    let mut line: Vec<Option<(NodeId, Alternation)>> = Vec::new();
    for (id, depth) in record.walk() {
        line.truncate(depth);
        let above = line.last().copied().unwrap_or(Some((Record::ROOT, Alternation::default())));
        line.push(above.and_then(|(mut last, mut alternation)| {
            let node = record.node(id);
            alternation.follow(node, losses, |played| last = plain.add_child(last, Some(played)))?;
            let notes = node.notes();
            if !notes.comment.is_empty() || !notes.labels.is_empty() || notes.highlighted {
                let kept = plain.notes_mut(last);
                kept.add_comment(&notes.comment);
                kept.highlighted |= notes.highlighted;
                for (point, label) in notes.labels.iter() {
                    kept.labels.insert(point, label.clone());
                }
            }
            Some((last, alternation))
        }));
    }
    plain
}

/// The text is in `encoding`, unless that is not given or lacks a character, and then in UTF-8.
pub fn write(record: &Record, encoding: Option<TextEncoding>, losses: &mut Losses) -> Vec<u8> {
    let plain = alternating(record, losses);
    let texts = || {
        let notes = plain.walk().map(|(id, _)| plain.node(id).notes());
        notes.flat_map(|notes| notes.labels.iter().map(|(_, label)| label).chain([&notes.comment]))
    };
    let encoding =
        encoding.filter(|encoding| texts().all(|text| encoding.encode(text).is_some())).unwrap_or_else(|| {
            if !texts().all(|text| text.is_ascii()) {
                losses.add(Loss::TextEncoding);
            }
            TextEncoding::UTF_8
        });
    let point_of = |id| plain.node(id).played().and_then(|played| played.point);
    let mut bytes = HEADER.to_vec();
    for (id, _) in plain.walk() {
        let (node, notes) = (plain.node(id), plain.node(id).notes());
        let label = node.parent().zip(point_of(id)).and_then(|(up, point)| plain.node(up).notes().labels.get(point));
        let is_loose = |point| !plain.children(id).any(|child| point_of(child) == Some(point));
        let loose: Vec<_> = notes.labels.iter().filter(|&(point, _)| is_loose(point)).collect();
        let flags = flag(node.next_sibling().is_some(), HAS_SIBLING)
            | flag(node.first_child().is_none() && loose.is_empty(), IS_LEAF)
            | flag(notes.highlighted, MARKED);
        push_entry(&mut bytes, point_of(id), flags, (&notes.comment, label), encoding);
        // A label where no move follows gets an entry of its own.
        for (index, &(point, label)) in loose.iter().enumerate() {
            let has_sibling = index + 1 < loose.len() || node.first_child().is_some();
            push_entry(
                &mut bytes,
                Some(point),
                NO_MOVE | IS_LEAF | flag(has_sibling, HAS_SIBLING),
                ("", Some(label)),
                encoding,
            );
        }
    }
    bytes
}

fn flag(is_set: bool, flag: u8) -> u8 {
    if is_set { flag } else { 0 }
}

fn push_entry(
    bytes: &mut Vec<u8>,
    point: Option<Point>,
    flags: u8,
    (comment, label): (&str, Option<&String>),
    encoding: TextEncoding,
) {
    let point = point.map_or(0, |point| 16 * Size::STANDARD.row_from_top(point) + point.column() + 1);
    bytes.extend([point as u8, flags | flag(!comment.is_empty(), COMMENT) | flag(label.is_some(), EXTENDED)]);
    if label.is_some() {
        bytes.extend([0, 1]);
    }
    let comment = (!comment.is_empty()).then(|| format!("{TITLE_END}{}", comment.replace('\n', "\r\n")));
    for string in comment.iter().chain(label) {
        bytes.extend(encoding.encode(string).unwrap_or_default().iter().filter(|&&byte| byte != 0));
        bytes.resize((bytes.len() + 2) & !1, 0);
    }
}

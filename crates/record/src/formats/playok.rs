//! PlayOK's text: tags, then tokens that alternate between two seats, of which the `Black` tag names the first.

use std::time::Duration;

use wuzi_rules::{Action, ByColor, Color, Protocol, Rule, Size};
use wuzi_table::TimeControl;

use super::{
    Format,
    builder::Builder,
    report::Report,
    words::{Word, words},
};
use crate::{Cause, Effect, GameResult, Limit, Problem, Record, encoding::to_half_width, problem::excerpt};

const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];

/// One game's lines, with their numbers.
#[derive(Default)]
struct Source<'a> {
    tags: Vec<(String, &'a str, usize)>,
    body: Vec<(usize, &'a str)>,
}

pub fn start(text: &str) -> Option<usize> {
    let is_tag = |&at: &usize| {
        let name = text[at + 1..].bytes().take_while(u8::is_ascii_alphabetic).count();
        name > 2 && text[at + 1 + name..].trim_start_matches(' ').starts_with(['"', '“'])
    };
    text.match_indices('[').map(|(at, _)| at).find(is_tag)
}

/// Recognises PlayOK's moves without their tags, by a choice of colour after the third stone.
pub fn unmarked_format(text: &str) -> Option<Format> {
    let tokens: Vec<&str> = text.split_whitespace().take(14).collect();
    let chooses = |token: &&str| matches!(*token, "white" | "black" | "--");
    (tokens.first() == Some(&"1.") && tokens.iter().position(chooses).is_some_and(|at| at >= 5))
        .then_some(Format::PlayOk)
}

/// The record inside a link of the form `?g=gm.BASE64`.
pub fn unpack_link(text: &str) -> Option<String> {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/-_";
    let packed = text.split_once("g=gm.")?.1.replace("%2B", "+").replace("%2F", "/");
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0, 0);
    for digit in packed.bytes().map_while(|letter| DIGITS.iter().position(|&digit| digit == letter)) {
        // `-` and `_` are the URL-safe forms of `+` and `/`.
        (bits, count) = ((bits << 6 | if digit < 64 { digit } else { digit - 2 }) & 0xffff, count + 6);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    String::from_utf8(bytes).ok()
}

fn tag(line: &str) -> Option<(String, &str)> {
    let inside = line.strip_prefix('[')?.strip_suffix(']')?.trim();
    let (name, value) = inside.split_once(['"', '“'])?;
    Some((name.trim().to_ascii_lowercase(), value.strip_suffix(['"', '”'])?))
}

pub fn read(text: &str, report: &mut Report) -> Result<(), Problem> {
    let mut source = Source::default();
    let finish = |source: &mut Source, report: &mut Report| {
        let source = std::mem::take(source);
        if !source.tags.is_empty() || !source.body.is_empty() {
            report.add_game(|report| record(&source, report))?;
        }
        Ok::<(), Problem>(())
    };
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if line.is_empty() {
            continue;
        }
        if let Some((name, value)) = tag(line) {
            if !source.body.is_empty() || source.tags.len() > 64 || source.tags.iter().any(|tag| tag.0 == name) {
                finish(&mut source, report)?;
            }
            source.tags.push((name, value, number));
        } else if !source.body.is_empty() || begins_body(line, !source.tags.is_empty()) {
            source.body.push((number, line));
            Limit::Depth.check(source.body.len())?;
            if to_half_width(line).split_whitespace().next_back().is_some_and(|last| RESULTS.contains(&last)) {
                finish(&mut source, report)?;
            }
        } else {
            report.warn(Cause::StrayText(excerpt(line)).on_line(number), Effect::PartSkipped);
        }
    }
    finish(&mut source, report)
}

fn begins_body(line: &str, has_tags: bool) -> bool {
    let line = to_half_width(line);
    let mut words = words(&line);
    match (words.next(), words.next()) {
        (Some(Word::Number(1)), Some(Word::Move(_))) => true,
        (Some(Word::Number(_) | Word::Move(_) | Word::Broken(_)), _) => has_tags,
        _ => false,
    }
}

fn record(source: &Source, report: &mut Report) -> Result<Record, Problem> {
    let find = |name: &str| source.tags.iter().find(|tag| tag.0 == name);
    let tag =
        |name: &str| find(name).map(|tag| tag.1.trim()).filter(|value| !matches!(*value, "?" | "-")).unwrap_or("");
    let game_type = to_half_width(tag("gametype"));
    let mut game_type = game_type.split(',').map(str::trim);
    let on_its_line = |cause: Cause| cause.on_line(find("gametype").map_or(1, |tag| tag.2));
    if let Some(other) = game_type.next().filter(|game| !matches!(*game, "" | "60" | "61")) {
        return Err(on_its_line(Cause::OtherGame(excerpt(other))));
    }
    let side = game_type.next().unwrap_or("15");
    let size = side.parse().ok().and_then(|side| Size::square(side).ok());
    let mut builder = Builder::new(size.ok_or_else(|| on_its_line(Cause::BadSize(excerpt(side))))?, report);

    let (mut opener, mut ending, mut turn) = (None, None, 0);
    for &(number, line) in &source.body {
        for token in to_half_width(line).split_whitespace() {
            if let Some(written) = token.split_once('.').and_then(|(digits, _)| digits.parse().ok()) {
                if written > turn + 1 {
                    return Err(Cause::WrongNumber(written).at_move(builder.moves() + 1).on_line(number));
                }
                turn = written;
            }
            match RESULTS.iter().find(|&&result| result == token) {
                Some(result) => ending = Some(*result),
                None => read_token(token, &mut builder, &mut opener).map_err(|problem| problem.on_line(number))?,
            }
        }
    }

    // A whole game repeats its result after its moves.
    if let (Some(result), None) = (find("result"), ending) {
        let line = source.body.last().map_or(result.2, |&(line, _)| line);
        report.warn(Cause::NoEnding.on_line(line), Effect::Nothing);
    }
    let mut record = builder.finish();
    let info = &mut record.info;
    (info.rule, info.protocol) = (Some(Rule::Standard), opener.map(|_| Protocol::Swap2));
    let opener = opener.unwrap_or(Color::Black);
    let by_color = |first, second| ByColor::from_fn(|color| tag(if color == opener { first } else { second }).into());
    (info.players, info.ranks) = (by_color("black", "white"), by_color("blackelo", "whiteelo"));
    info.result = [&*to_half_width(tag("result")), ending.unwrap_or("")].into_iter().find_map(|result| match result {
        "1-0" => Some(GameResult::new(Some(opener))),
        "0-1" => Some(GameResult::new(Some(!opener))),
        "1/2-1/2" | "½-½" => Some(GameResult::new(None)),
        _ => None,
    });
    [info.event, info.place, info.round, info.time] = ["event", "site", "round", "time"].map(|name| tag(name).into());
    info.read_date(tag("date"));
    if let Ok(seconds @ 1..) = tag("timecontrol").parse::<u32>() {
        info.time_control = TimeControl::SuddenDeath { main: Duration::from_secs(seconds.into()) };
    }
    Ok(record)
}

/// Reads one token of the moves. A choice of colour sets `opener` to the colour that the first seat ends with.
fn read_token(token: &str, builder: &mut Builder, opener: &mut Option<Color>) -> Result<(), Problem> {
    for word in words(token) {
        match word {
            Word::Number(_) => {}
            Word::Move(point) => builder.alternate(point)?,
            Word::Text(text) | Word::Broken(text) => {
                let chosen = match text.to_ascii_lowercase().as_str() {
                    "black" => Color::Black,
                    "white" => Color::White,
                    _ => return Err(Cause::BadPoint(excerpt(text)).at_move(builder.moves() + 1)),
                };
                let color = match (builder.moves(), *opener) {
                    (3, None) => !chosen,
                    (5, None) => {
                        let third = builder.record.path_to(builder.node())[3];
                        builder.notes_at(third).decisions.push(Action::ThirdWay.into());
                        chosen
                    }
                    _ => return Err(Cause::Unexpected(excerpt(text)).at_move(builder.moves() + 1)),
                };
                *opener = Some(color);
                builder.notes().decisions.push(if color == Color::Black { Action::Keep } else { Action::Swap }.into());
            }
        }
    }
    Ok(())
}

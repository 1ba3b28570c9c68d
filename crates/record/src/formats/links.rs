//! Links that carry a board. They are only parsed, never opened.

use std::{borrow::Cow, ops::Range};

use percent_encoding::percent_decode_str;
use wuzi_rules::{ByColor, Color, Point, Size};

use super::{
    passages::Passage,
    prose::{color_of, holds_points, is_one_of},
    report::Report,
    setup::Setup,
    words::{Word, hex_points, points, words},
};
use crate::{Cause, Effect, Limit, Problem, problem::excerpt};

/// The names under which sites pass a list of moves.
const MOVE_KEYS: [&str; 9] = ["moves", "move", "steps", "pos", "position", "game", "record", "mv", "mvs"];

/// The boards that the links of a text carry.
pub struct Links<'a> {
    pub passages: Vec<Passage>,
    /// The text with a space in place of each link.
    pub rest: Cow<'a, str>,
    /// The first link that carries no board.
    pub unread: Option<Problem>,
}

enum Content {
    Board(Setup),
    /// Points after the `#` that could as well be an anchor.
    Doubtful(Setup),
    Nothing,
}

pub fn find<'a>(text: &'a str, report: &mut Report) -> Result<Links<'a>, Problem> {
    let mut links = Links { passages: Vec::new(), rest: text.into(), unread: None };
    if !text.lines().any(|line| link_spans(line).next().is_some()) {
        return Ok(links);
    }
    let (mut rest, mut doubtful, mut lines) = (String::new(), Vec::new(), (1..).zip(text.lines()).peekable());
    while let Some((number, line)) = lines.next() {
        let (mut end, mut around, count) = (0, String::new(), links.passages.len());
        for span in link_spans(line) {
            around.extend([&line[end..span.start], " "]);
            end = span.end;
            let below = lines.peek().filter(|_| end == line.trim_end().len()).map_or("", |(_, below)| below.trim());
            let (list, setup) = match content(&line[span.clone()]) {
                Ok(Content::Nothing) => {
                    links.unread.get_or_insert_with(|| Cause::EmptyLink.on_line(number));
                    continue;
                }
                Ok(Content::Doubtful(setup)) => (&mut doubtful, Ok(setup)),
                Ok(Content::Board(setup)) if may_continue(&setup, below) || line[end..].starts_with('…') => {
                    (&mut links.passages, Err(Cause::CutLink.into()))
                }
                Ok(Content::Board(setup)) => (&mut links.passages, Ok(setup)),
                Err(problem) => (&mut links.passages, Err(problem)),
            };
            // Markdown and mail often give a link twice.
            if list.last().is_none_or(|above| above.setup != setup || *above.lines.end() != number) {
                Passage::new(number..=number, setup).push_to(list, report)?;
            }
        }
        around += &line[end..];
        let mentioned = || words(&around).filter_map(|word| if let Word::Move(point) = word { point } else { None });
        let repeats = |passage: &Passage| passage.setup.as_ref().is_ok_and(|setup| setup.points().eq(mentioned()));
        if links.passages.len() > count && holds_points(&around) && !repeats(&links.passages[count]) {
            if links.passages[count].setup.as_ref().is_ok_and(|setup| setup.is_contradicted_by(&around)) {
                return Err(Cause::StrayPoints(excerpt(&around)).on_line(number));
            }
            report.warn(Cause::StrayText(excerpt(&around)).on_line(number), Effect::PartSkipped);
        }
        rest.extend([&around, "\n"]);
    }
    report.budget.spend(rest.len())?;
    if links.passages.is_empty() && !holds_points(&rest) {
        links.passages = doubtful;
    }
    Ok(Links { rest: rest.into(), ..links })
}

/// Whether the line below a link looks like its end, cut off by wrapping.
fn may_continue(setup: &Setup, below: &str) -> bool {
    let is_code = below.bytes().all(|byte| byte.is_ascii_alphanumeric() || b",:&%_+".contains(&byte));
    let has_word = below.as_bytes().windows(3).any(|part| part.iter().all(|byte| matches!(byte, b'g'..=b'z')));
    let repeats = points(below).is_ok_and(|points| setup.points().eq(points));
    is_code && !has_word && !repeats && below.contains(|c: char| c.is_ascii_digit())
}

/// Where the links of a line are, without the punctuation that follows them.
fn link_spans(line: &str) -> impl Iterator<Item = Range<usize>> {
    let is_outside = |c: char| !c.is_ascii_graphic() || "()[]<>{}\"'`*|".contains(c);
    let mut offset = 0;
    line.split_inclusive(is_outside).filter_map(move |piece| {
        let at = offset;
        offset += piece.len();
        let token = piece.trim_end_matches(is_outside).trim_end_matches(['.', ',', ';', '!', '?']);
        Some(at + link_start(token)?..at + token.len())
    })
}

fn link_start(token: &str) -> Option<usize> {
    if !token.contains(['/', '?', '#']) {
        return None;
    }
    if let Some((scheme, _)) = token.split_once("://") {
        return Some(scheme.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len());
    }
    let host = token.split(['/', '?', '#']).next()?;
    let has_domain = host.rsplit_once('.').is_some_and(|(name, domain)| {
        !name.is_empty() && domain.len() > 1 && domain.bytes().all(|byte| byte.is_ascii_alphabetic())
    });
    let is_tail = ["?g=gm+", "#g:", "#b:", "#w:"].iter().any(|start| token.contains(start));
    (has_domain || is_tail).then_some(0)
}

fn content(link: &str) -> Result<Content, Problem> {
    Limit::CommentCharacters.check(link.len())?;
    // A link that was copied from a page's source or from Markdown has its escapes.
    let link = link.replace("&amp;", "&").replace('\\', "");
    let (address, raw_fragment) = link.split_once('#').unwrap_or((&link, ""));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let [path, query, fragment] = [path, query, raw_fragment].map(|part| percent_decode_str(part).decode_utf8_lossy());

    let mut parameters = query.split('&').filter_map(|parameter| parameter.split_once('='));
    if let Some((_, hex)) = parameters.find(|(key, _)| is_one_of(key, &["mv", "mvs"]))
        && (path.to_ascii_lowercase().contains("renjuportal") || hex.starts_with(|c: char| c.is_ascii_digit()))
    {
        let setup = Setup::of_moves(Some(Size::STANDARD), hex_points(hex, 0)?);
        return Ok(if hex.is_empty() { Content::Nothing } else { Content::Board(setup) });
    }
    // Old links of lfz084's have `%` for `&`, which is no percent-encoding.
    let known = lfz084(raw_fragment).or_else(|| lfz084(&fragment)).or_else(|| renju_note(&fragment));
    match known.transpose()? {
        Some(setup) if setup.points().next().is_none() => Ok(Content::Nothing),
        Some(setup) => Ok(Content::Board(setup)),
        None => other_site(&path, &query, &fragment),
    }
}

/// `moves&black&white&size&n`, where `n` only says from which move the stones are numbered.
fn lfz084(fragment: &str) -> Option<Result<Setup, Problem>> {
    let parts: Vec<&str> = fragment.split(['&', '%']).collect();
    let [moves, black, white, numbers @ ..] = &parts[..] else { return None };
    let is_list = |list: &&&str| matches!(words(list).next(), None | Some(Word::Move(_))) && !list.contains('=');
    let numbers: Vec<i32> = numbers.iter().filter(|n| !n.is_empty()).map(|n| n.parse().ok()).collect::<Option<_>>()?;
    [moves, black, white].iter().all(is_list).then(|| {
        let setup =
            Setup { stones: ByColor::new(points(black)?, points(white)?), ..Setup::of_moves(None, points(moves)?) };
        setup.in_top_left_corner(numbers.first().copied().unwrap_or(15))
    })
}

/// Parts such as `g:H8I9` and `c:2`, joined by commas.
fn renju_note(fragment: &str) -> Option<Result<Setup, Problem>> {
    let keys = ["g", "gid", "c", "o", "b", "w", "p", "l"];
    fragment.split_once(':').filter(|(key, _)| is_one_of(key, &keys))?;
    let read = || {
        let mut setup = Setup { size: Some(Size::STANDARD), ..Setup::default() };
        for part in fragment.split(',').filter(|part| !part.is_empty()) {
            let unexpected = || Cause::Unexpected(excerpt(part));
            let (key, value) = part.split_once(':').ok_or_else(unexpected)?;
            match key.to_ascii_lowercase().as_str() {
                "g" => setup.moves = points(value)?.into_iter().map(Some).collect(),
                "c" => setup.shown = Some(value.parse().map_err(|_| unexpected())?),
                "o" => setup.to_move = value.contains(['i', 'I']).then_some(Color::White),
                "b" => setup.stones[Color::Black] = points(value)?,
                "w" => setup.stones[Color::White] = points(value)?,
                "p" => setup.marks = points(value)?,
                "gid" | "l" => {}
                _ => return Err(unexpected().into()),
            }
        }
        Ok(setup)
    };
    Some(read())
}

/// Reads a link in which one part lists moves, or two parts list stones under the names of their colours.
fn other_site(path: &str, query: &str, fragment: &str) -> Result<Content, Problem> {
    let segments = path.split_once("://").map_or(path, |(_, rest)| rest).split('/').skip(1);
    // A version such as `v2` would pass for a point.
    let segments = segments.filter(|segment| !segment.starts_with(['v', 'V']));
    let route = fragment.strip_prefix('/').and_then(|route| route.split(['/', '?']).next());
    let is_code = route.is_none() && fragment.contains('&');
    let parts = segments.chain(query.split('&')).map(|part| (part, false));
    let parts = parts.chain(fragment.split(['/', '?', '&']).map(|part| (part, is_code)));
    let (mut setup, mut lists, mut is_certain, mut names_a_side) = (Setup::default(), 0, false, false);
    for (part, is_in_code) in parts {
        let (key, value) = part.split_once('=').unwrap_or(("", part));
        let playok = value.strip_prefix("gm+").or(value.strip_prefix("gm "));
        let is_route = route == Some(part);
        let value = playok.unwrap_or(value);
        if is_one_of(key, &["size", "boardsize", "sz"]) {
            let size = value.parse().ok().and_then(|side| Size::square(side).ok());
            setup.size = Some(size.ok_or_else(|| Cause::BadSize(excerpt(value)))?);
        }
        names_a_side |= !key.is_empty() && value.len() > 1 && color_of(value).is_some();
        let Some(Word::Move(first)) = words(value).next() else { continue };
        // It may be one list of stones from a code that is cut short.
        if key.is_empty() && is_in_code {
            return Err(Cause::UnclearLink.into());
        }
        let color = color_of(key);
        let is_named = playok.is_some() || is_route || color.is_some() || is_one_of(key, &MOVE_KEYS);
        let is_board = is_named || (first == Point::new(7, 7) && value.len() > 3);
        match (moves(value), color) {
            (Ok(_), Some(color)) => setup.stones[color] = points(value)?,
            (Ok(moves), None) => (setup.moves, lists) = (moves, lists + 1),
            (Err(problem), _) if is_board => return Err(problem),
            (Err(_), _) => continue,
        }
        is_certain |= is_board;
    }
    match lists {
        _ if is_certain && (lists > 1 || names_a_side) => Err(Cause::UnclearLink.into()),
        _ if is_certain => Ok(Content::Board(setup)),
        1 if setup.moves.len() >= 3 && moves(fragment).is_ok_and(|moves| moves == setup.moves) => {
            Ok(Content::Doubtful(setup))
        }
        _ => Ok(Content::Nothing),
    }
}

/// Moves and passes, run together or joined by simple separators.
fn moves(text: &str) -> Result<Vec<Option<Point>>, Problem> {
    if text.contains(|c: char| !c.is_ascii_alphanumeric() && !"_-+,. ".contains(c)) {
        return Err(Cause::UnclearLink.into());
    }
    let read = |(number, word)| match word {
        Word::Move(point) => Ok(point),
        Word::Number(other) => Err(Cause::BadPoint(other.to_string()).at_move(number)),
        Word::Text(other) | Word::Broken(other) => Err(Cause::BadPoint(excerpt(other)).at_move(number)),
    };
    (1..).zip(words(text)).map(read).collect()
}

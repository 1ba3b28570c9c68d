//! One pass over the XML.

use std::{borrow::Cow, io::BufRead};

use quick_xml::{
    Reader,
    events::{BytesStart, Event},
};
use wuzi_rules::{Board, ByColor, Color, Point, Size};

use super::{Database, Game, Id, Tournament, source::Source};
use crate::{
    Cause, Collection, Effect, Format, Limit, Problem, TextEncoding,
    collection::Games,
    encoding::to_half_width,
    formats::{
        read::find_ignoring_case,
        report::Report,
        words::{Word, words},
    },
    problem::excerpt,
};

pub fn start(text: &str) -> Option<usize> {
    text.contains('<').then(|| ["<database", "<games"].iter().find_map(|tag| find_ignoring_case(text, tag)))?
}

/// A `<game>` whose end has not come yet.
struct OpenGame {
    game: Game,
    line: usize,
    /// The text of the moves, with its XML entities not yet decoded.
    moves: Vec<u8>,
    info: Vec<u8>,
    inside: Option<Field>,
    fault: Option<Cause>,
}

enum Field {
    Moves,
    Info,
}

/// What an entry of a table or a game takes beside its text.
const ENTRY_BYTES: usize = 200;

struct Parser {
    database: Database,
    report: Report,
    encoding: TextEncoding,
    open: Option<OpenGame>,
}

pub fn read(source: impl BufRead, encoding: TextEncoding, report: Report) -> Result<Collection, Problem> {
    let mut reader = Reader::from_reader(Source::new(source));
    let config = reader.config_mut();
    (config.check_end_names, config.allow_unmatched_ends, config.allow_dangling_amp) = (false, true, true);
    config.expand_empty_elements = true;
    let mut parser = Parser { database: Database::default(), report, encoding, open: None };
    let (mut buffer, mut depth, mut damaged_line) = (Vec::new(), 0_usize, None);
    let fault = loop {
        buffer.clear();
        reader.get_mut().begin_piece();
        let line = reader.get_ref().line;
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(_)) if depth >= Limit::Depth.most() => {
                return Err(Cause::OverLimit(Limit::Depth).on_line(line));
            }
            Ok(Event::Start(element)) => {
                depth += 1;
                parser.start(&element, line)?;
            }
            Ok(Event::End(element)) => {
                depth = depth.saturating_sub(1);
                match (&*element.name().as_ref().to_ascii_lowercase(), &mut parser.open) {
                    (b"database", _) => depth = 0,
                    (b"game" | b"games", _) => parser.close_game()?,
                    (b"move" | b"info", Some(open)) => open.inside = None,
                    _ => {}
                }
            }
            Ok(Event::Text(text)) => parser.text(&[&text])?,
            Ok(Event::CData(text)) => parser.text(&[&text])?,
            Ok(Event::GeneralRef(name)) => parser.text(&[b"&", &name, b";"])?,
            Ok(Event::Eof) => break (depth > 0).then_some(Cause::CutShort),
            Ok(_) => {}
            Err(quick_xml::Error::Io(error)) if error.kind() != std::io::ErrorKind::UnexpectedEof => {
                break Some(Cause::Io { kind: error.kind(), message: error.to_string() });
            }
            Err(_) if reader.get_mut().fill_buf().map_or(true, <[u8]>::is_empty) => break Some(Cause::CutShort),
            Err(error) => break Some(Cause::BadXml(error.to_string().chars().take(80).collect())),
        }
        if encoding == TextEncoding::UTF_8 && str::from_utf8(&buffer).is_err() {
            damaged_line.get_or_insert(line);
        }
    };
    if let Some(line) = damaged_line {
        parser.report.warn(Cause::DamagedText.on_line(line), Effect::Nothing);
    }
    if let Some(limit) = reader.get_ref().exceeded {
        return Err(Cause::OverLimit(limit).into());
    }
    if let Some(cause) = fault {
        parser.report.fail(cause.on_line(reader.get_ref().line), Effect::RestSkipped);
    }
    let warnings = parser.report.finish(parser.database.len())?;
    Ok(Collection {
        format: Format::Rif,
        encoding: Some(encoding),
        warnings,
        games: Games::Database(Box::new(parser.database)),
    })
}

/// Decodes text and its XML entities. An entity that XML does not define is left as it is written.
fn decode(encoding: TextEncoding, bytes: &[u8]) -> Cow<'_, str> {
    let text = match str::from_utf8(bytes) {
        Ok(text) if !text.contains('\r') && (text.is_ascii() || encoding == TextEncoding::UTF_8) => text.into(),
        _ => encoding.decode(bytes).0,
    };
    match quick_xml::escape::unescape(&text) {
        Ok(Cow::Owned(plain)) => plain.into(),
        _ => text,
    }
}

impl Parser {
    fn start(&mut self, element: &BytesStart, line: usize) -> Result<(), Problem> {
        let name = element.name().as_ref().to_ascii_lowercase();
        let (mut attributes, mut is_well_formed) = (Vec::new(), true);
        for attribute in element.html_attributes().with_checks(false).take(64) {
            match attribute {
                Ok(attribute) => attributes.push((attribute.key.0, attribute.value)),
                Err(_) => is_well_formed = false,
            }
        }
        let encoding = self.encoding;
        let raw = |key: &str| attributes.iter().find(|(known, _)| known.eq_ignore_ascii_case(key.as_bytes()));
        let text = |key: &str| raw(key).map(|(_, value)| decode(encoding, value.trim_ascii())).unwrap_or_default();
        let id = |key: &str| text(key).parse::<Id>().ok();
        if matches!(&*name, b"game" | b"player" | b"rule" | b"opening" | b"city" | b"tournament") {
            self.report.budget.spend(ENTRY_BYTES)?;
            for key in ["name", "surname", "start", "year", "round", "alt", "swap", "btime", "wtime"] {
                let value = text(key);
                Limit::FieldCharacters.check_text(&value).map_err(|problem| problem.on_line(line))?;
                self.report.budget.spend_text(&value)?;
            }
        }
        let database = &mut self.database;
        match (&*name, id("id"), &mut self.open) {
            (b"move", _, Some(open)) => {
                open.inside = Some(Field::Moves);
                open.moves.push(b' ');
            }
            (b"info", _, Some(open)) => open.inside = Some(Field::Info),
            (b"game", ..) => {
                self.close_game()?;
                let remarks = ["swap", "btime", "wtime"].map(|key| (key, text(key)));
                let remarks = remarks.iter().filter(|(_, text)| !text.is_empty());
                let game = Game {
                    players: ByColor::new(id("black"), id("white")),
                    tournament: id("tournament"),
                    rule: id("rule"),
                    opening: id("opening"),
                    winner: winner(&text("bresult")),
                    round: text("round").into(),
                    alternatives: text("alt").into(),
                    remarks: remarks.flat_map(|(key, text)| [*key, ": ", text, "\n"]).collect(),
                    moves: Box::default(),
                };
                let fault = (!is_well_formed).then(|| Cause::BadValue("<game>".into()));
                self.open = Some(OpenGame { game, line, moves: Vec::new(), info: Vec::new(), inside: None, fault });
            }
            (b"player", Some(key), _) => {
                database.players.insert(key, format!("{} {}", text("name"), text("surname")).trim().into());
            }
            (b"rule", Some(key), _) => {
                database.rules.insert(key, text("name").into());
            }
            (b"opening", Some(key), _) => {
                database.openings.insert(key, text("name").into());
            }
            (b"city", Some(key), _) => {
                database.cities.insert(key, text("name").into());
            }
            (b"tournament", Some(key), _) => {
                let date = Some(text("start")).filter(|start| !start.is_empty()).unwrap_or_else(|| text("year")).into();
                let tournament = Tournament { name: text("name").into(), date, city: id("city"), rule: id("rule") };
                database.tournaments.insert(key, tournament);
            }
            _ => {}
        }
        Ok(())
    }

    fn text(&mut self, pieces: &[&[u8]]) -> Result<(), Problem> {
        let field = match &mut self.open {
            Some(OpenGame { inside: Some(Field::Moves), moves, .. }) => moves,
            Some(OpenGame { inside: Some(Field::Info), info, .. }) => info,
            _ => return Ok(()),
        };
        for piece in pieces {
            field.extend_from_slice(piece);
        }
        // No character takes more than a few bytes, even as an entity.
        Limit::CommentCharacters.check(field.len() / 10)
    }

    fn close_game(&mut self) -> Result<(), Problem> {
        let Some(OpenGame { mut game, line, moves, info, fault, .. }) = self.open.take() else { return Ok(()) };
        let info = decode(self.encoding, &info);
        let read = || {
            Limit::CommentCharacters.check_text(&info)?;
            fault.map_or_else(|| read_moves(&decode(self.encoding, &moves)), |fault| Err(fault.into()))
        };
        if let Some(moves) = self.report.game(|_| read().map_err(|problem| problem.on_line(line)))? {
            self.report.budget.spend(size_of_val(&*moves) + info.len())?;
            game.remarks = (game.remarks + &info).trim().into();
            self.database.games.push(Game { moves, ..game });
        }
        Ok(())
    }
}

fn winner(black_score: &str) -> Option<Option<Color>> {
    match black_score.replace(',', ".").parse::<f32>().ok()? {
        1.0 => Some(Some(Color::Black)),
        0.0 => Some(Some(Color::White)),
        0.5 => Some(None),
        _ => None,
    }
}

fn read_moves(text: &str) -> Result<Box<[Option<Point>]>, Problem> {
    let (mut board, mut moves) = (Board::new(Size::STANDARD), Vec::new());
    for word in words(&to_half_width(text)) {
        let cause = match word {
            Word::Number(_) => continue,
            _ if moves.len() >= Limit::Depth.most() => Cause::OverLimit(Limit::Depth),
            Word::Move(Some(point)) if board.stone(point).is_some() => Cause::Occupied(point),
            Word::Move(Some(point)) if !board.is_vacant(point) => Cause::BadPoint(point.to_string()),
            Word::Broken(text) | Word::Text(text) => Cause::BadPoint(excerpt(text)),
            Word::Move(point) => {
                if let Some(point) = point {
                    board.set(point, Some(Color::after_plies(moves.len())));
                }
                moves.push(point);
                continue;
            }
        };
        return Err(cause.at_move(moves.len() + 1));
    }
    Ok(moves.into())
}

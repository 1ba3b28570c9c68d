use wuzi_rules::{Color, Point, Rule, Size};
use wuzi_table::Move;

use super::{
    SgfError, SgfFault, excerpt,
    tokens::{Property, Token, Tokens},
};
use crate::{GameResult, NodeId, Record, decode_text};

/// Every game in the file.
pub fn read_sgf(bytes: &[u8]) -> Result<Vec<Record>, SgfError> {
    let text = decode_text(bytes).ok_or_else(|| {
        let readable = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        SgfError { line: 1 + readable.matches('\n').count(), fault: SgfFault::Encoding }
    })?;
    let mut tokens = Tokens::new(&text);
    let mut records = Vec::new();
    while tokens.start_game() {
        records.push(read_game(&mut tokens)?);
    }
    if records.is_empty() { Err(SgfError { line: 1, fault: SgfFault::NoGame }) } else { Ok(records) }
}

fn read_game(tokens: &mut Tokens) -> Result<Record, SgfError> {
    // The size gives points their meaning, and may come after them in the root.
    let mut root = Vec::new();
    let mut token = tokens.next()?;
    while let Token::Property(property) = token {
        root.push((tokens.line(), property));
        token = tokens.next()?;
    }
    root.sort_by_key(|(_, property)| property.name != "SZ");
    let mut reader = Reader { record: Record::new(Size::STANDARD), node: Record::ROOT };
    for (line, property) in root {
        reader.root_property(property).map_err(|fault| SgfError { line, fault })?;
    }

    let mut forks = Vec::new();
    loop {
        match token {
            Token::Open => forks.push(reader.node),
            Token::Close => match forks.pop() {
                Some(fork) => reader.node = fork,
                None => return Ok(reader.record),
            },
            Token::Node => reader.node = reader.record.add_child(reader.node),
            Token::Property(property) => reader.property(property).map_err(|fault| tokens.error(fault))?,
        }
        token = tokens.next()?;
    }
}

struct Reader {
    record: Record,
    node: NodeId,
}

impl Reader {
    fn root_property(&mut self, property: Property) -> Result<(), SgfFault> {
        let (info, value) = (&mut self.record.info, property.values[0].trim());
        match property.name.as_str() {
            // Go editors, which call everything GM[1], are much used for Gomoku.
            "GM" if !matches!(value, "1" | "4") => return Err(SgfFault::OtherGame(excerpt(value))),
            "GM" | "FF" | "CA" | "AP" => {}
            "SZ" => info.size = size(value).ok_or_else(|| SgfFault::Size(excerpt(value)))?,
            "PB" => info.players[Color::Black] = value.into(),
            "PW" => info.players[Color::White] = value.into(),
            "RU" if rule(value).is_some() => info.rule = rule(value),
            "RE" if result(value).is_some() => info.result = result(value),
            _ => return self.property(property),
        }
        Ok(())
    }

    fn property(&mut self, Property { name, values }: Property) -> Result<(), SgfFault> {
        let size = self.record.info.size;
        match (name.as_str(), color(&name)) {
            (_, Some(color)) => {
                for value in values.iter().map(|value| value.trim()) {
                    // Some programs write several moves in one node.
                    if self.node == Record::ROOT || self.record.node(self.node).played.is_some() {
                        self.node = self.record.add_child(self.node);
                    }
                    let is_pass = value.is_empty() || (value == "tt" && size.width().max(size.height()) < 20);
                    let point = if is_pass { None } else { Some(point(size, value)?) };
                    self.record.node_mut(self.node).played = Some(Move { color, point });
                }
            }
            ("AB" | "AW" | "AE", _) => {
                for value in values.iter().filter(|value| !value.trim().is_empty()) {
                    let stones = rectangle(size, value)?.map(|point| (point, color(&name[1..])));
                    let setup = &mut self.record.node_mut(self.node).setup;
                    // A point named twice keeps its last stone, which also bounds the list.
                    for stone in stones {
                        setup.retain(|&(point, _)| point != stone.0);
                        setup.push(stone);
                    }
                }
            }
            ("PL", _) => {
                let to_move = color(values[0].trim()).ok_or_else(|| SgfFault::Color(excerpt(&values[0])))?;
                self.record.node_mut(self.node).to_move = Some(to_move);
            }
            ("C", _) => {
                let comment = &mut self.record.node_mut(self.node).comment;
                for value in values {
                    comment.extend((!comment.is_empty()).then_some('\n').into_iter().chain(value.chars()));
                }
            }
            _ => self.record.node_mut(self.node).foreign.push((name, values)),
        }
        Ok(())
    }
}

fn color(text: &str) -> Option<Color> {
    match text {
        "B" | "b" => Some(Color::Black),
        "W" | "w" => Some(Color::White),
        _ => None,
    }
}

fn size(text: &str) -> Option<Size> {
    let (width, height) = text.split_once(':').unwrap_or((text, text));
    Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?).ok()
}

fn rule(text: &str) -> Option<Rule> {
    text.parse().ok().or_else(|| Rule::from_gomocup_code(text.parse().ok()?))
}

fn result(text: &str) -> Option<GameResult> {
    let (winner, manner) = text.split_once('+').unwrap_or((text, ""));
    if text == "0" || [text, manner].iter().any(|part| part.eq_ignore_ascii_case("draw")) {
        return Some(GameResult { winner: None, manner: String::new() });
    }
    Some(GameResult { winner: Some(color(winner)?), manner: manner.into() })
}

fn point(size: Size, text: &str) -> Result<Point, SgfFault> {
    let index = |letter: u8| i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
    let point = match *text.trim().as_bytes() {
        [column, row] => size.point_from_top(index(column), index(row)),
        _ => None,
    };
    point.ok_or_else(|| SgfFault::Point(excerpt(text)))
}

/// One point, or two opposite corners.
fn rectangle(size: Size, text: &str) -> Result<impl Iterator<Item = Point> + use<>, SgfFault> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let (first, last) = (point(size, first)?, point(size, last)?);
    let span = |a: i32, b: i32| a.min(b)..=a.max(b);
    let rows = move |column| span(first.row(), last.row()).filter_map(move |row| size.point(column, row));
    Ok(span(first.column(), last.column()).flat_map(rows))
}

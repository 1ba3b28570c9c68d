//! Positions and lists of openings, from the command line and from files.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use wuzi_record::{decode_text, read_limited, read_sgf};
use wuzi_rules::{Point, Position, Rule, Size, parse_moves};

pub fn side(text: &str) -> Result<Size> {
    Ok(Size::square(text.parse()?)?)
}

fn position_in_file(path: &Path, rule: Rule, size: Size) -> Result<Position> {
    let bytes = read_limited(path)?;
    match decode_text(&bytes).filter(|text| !text.contains('(')) {
        Some(text) => {
            ensure!(!text.trim().is_empty(), "it is empty");
            Ok(Position::from_moves(rule, size, &parse_moves(&text)?)?)
        }
        None => Ok(read_sgf(&bytes)?[0].final_position(rule)?),
    }
}

/// A move string, or a file with one, or the end of an SGF file's first game.
pub fn position(text: &str, rule: Rule, size: Size) -> Result<Position> {
    let path = Path::new(text);
    if path.exists() || text.contains(['.', '/', '\\']) {
        return position_in_file(path, rule, size).with_context(|| format!("cannot read {text}"));
    }
    Ok(Position::from_moves(rule, size, &parse_moves(text)?)?)
}

/// One move string to a line, each with its line number.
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

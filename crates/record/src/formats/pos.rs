//! `.pos`: a count, then a byte for each move.

use std::path::Path;

use wuzi_rules::{ByColor, Size};

use super::{Format, builder::Builder, report::Report};
use crate::{Cause, Collection, Problem};

const PASS: u8 = 0xf0;

pub fn has_its_length(bytes: &[u8]) -> bool {
    bytes.first().is_some_and(|&count| count <= 225 && usize::from(count) + 1 == bytes.len())
}

pub fn read(bytes: &[u8], name: &Path) -> Result<Collection, Problem> {
    let (&count, moves) = bytes.split_first().ok_or(Cause::Empty)?;
    if !has_its_length(bytes) {
        return Err(Cause::WrongCount { declared: count.into(), found: moves.len() }.into());
    }
    let mut report = Report::default();
    let mut builder = Builder::new(Size::STANDARD, &report);
    for (number, &byte) in (1..).zip(moves) {
        let point = Size::STANDARD.point_from_top((byte % 15).into(), (byte / 15).into());
        if point.is_none() && byte != PASS {
            return Err(Cause::BadPoint(format!("{byte:#04x}")).at_move(number));
        }
        builder.alternate(point)?;
    }
    let mut record = builder.finish();
    // ZJRenju keeps the game's facts in the file's name.
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    if let [_table, rule, black, white, _swap, _state] = stem.split('#').collect::<Vec<_>>()[..] {
        record.info.players = ByColor::new(black.into(), white.into());
        if rule.parse::<u8>().is_err() {
            record.info.read_rule(rule);
        }
    }
    report.add_game(|_| Ok(record))?;
    report.collect(Format::Pos, None)
}

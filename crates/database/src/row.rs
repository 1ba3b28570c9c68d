//! What is stored of one position: its key, and its moves as JSON in the canonical orientation.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Position, SymmetricHash, format_moves, parse_moves};
use wuzi_study::{Candidate, Chances, Forced, Report};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Value {
    WinRate(f32),
    WinIn(u16),
    LossIn(u16),
}

#[derive(Serialize, Deserialize)]
struct Row {
    depth: u32,
    nodes: u64,
    ms: u64,
    /// Each move's line as a move string, with its value.
    lines: Vec<(String, Value)>,
}

/// SQLite's integers are signed.
pub fn key(position: &Position) -> i64 {
    let key = SymmetricHash::of(position.board()).key(position.to_move());
    (key.bits() ^ u64::from(position.rule().gomocup_code())).cast_signed()
}

/// The report's estimates, and all that it has proved.
pub fn write(position: &Position, report: &Report) -> String {
    let to_canonical = SymmetricHash::of(position.board()).to_canonical();
    let line = |candidate: &Candidate| {
        let value = match candidate.chances.forced {
            Some(Forced::WinIn(moves)) => Value::WinIn(moves.try_into().ok()?),
            Some(Forced::LossIn(moves)) => Value::LossIn(moves.try_into().ok()?),
            None => Value::WinRate(candidate.chances.win_rate),
        };
        Some((format_moves(&candidate.turned(to_canonical, position.size())?.line), value))
    };
    let estimates = report.candidates.iter().filter(|candidate| candidate.chances.forced.is_none());
    let lines = estimates.chain(&report.proven).filter_map(line).collect();
    let row = Row { depth: report.depth, nodes: report.nodes, ms: report.elapsed.as_millis() as u64, lines };
    serde_json::to_string(&row).expect("a row has no map and no custom serialiser")
}

/// It is `None` if the text is damaged, or its moves cannot be played in this position.
pub fn read(position: &Position, text: &str) -> Option<Report> {
    let (row, from_canonical) =
        (serde_json::from_str::<Row>(text).ok()?, SymmetricHash::of(position.board()).to_canonical().inverse());
    let candidate = |(line, value): &(String, Value)| {
        let chances = match *value {
            Value::WinRate(rate) => Chances::estimated((0.0..=1.0).contains(&rate).then_some(rate)?),
            Value::WinIn(moves) => Chances::proven(Forced::WinIn(moves.into())),
            Value::LossIn(moves) => Chances::proven(Forced::LossIn(moves.into())),
        };
        let candidate = Candidate::new(parse_moves(line).ok()?, chances)?.turned(from_canonical, position.size())?;
        candidate.line.iter().all(|&point| position.board().is_vacant(point)).then_some(candidate)
    };
    let mut report = Report::default();
    report.candidates = row.lines.iter().map(candidate).collect::<Option<_>>()?;
    report.proven = report.candidates.iter().filter(|candidate| candidate.chances.forced.is_some()).cloned().collect();
    (report.depth, report.nodes, report.elapsed) = (row.depth, row.nodes, Duration::from_millis(row.ms));
    Candidate::sort(&mut report.candidates);
    Some(report)
}

//! A position's result, from the proven results of its moves.

use wuzi_engine::{Engine, Limits, Options, StopFlag};
use wuzi_rules::{Point, Position, equivalent_points};

use super::{AnalysisRequest, Candidate};
use crate::Forced;

/// The search that must see every remaining move lose, before any is proved.
const GLANCE_NODES: u64 = 30_000;

pub fn of(position: &Position, proven: &[Candidate]) -> Option<Forced> {
    let results = || proven.iter().filter_map(|candidate| candidate.chances.forced);
    let wins = results().filter_map(|result| if let Forced::WinIn(moves) = result { Some(moves) } else { None });
    if let Some(shortest) = wins.min() {
        return Some(Forced::WinIn(shortest));
    }
    let longest = results().map(|(Forced::WinIn(moves) | Forced::LossIn(moves))| moves).max()?;
    let lost: Vec<Point> = proven.iter().flat_map(|known| equivalent_points(position.board(), known.point)).collect();
    position.legal_moves().all(|point| lost.contains(&point)).then_some(Forced::LossIn(longest))
}

/// Returns `proven` with the results that a brief analysis adds. Where the moves that looked like defences are all
/// proved to lose, that is usually enough to prove the position lost.
pub fn prove_remaining(position: &Position, proven: Vec<Candidate>, stop: &StopFlag) -> Vec<Candidate> {
    let mut request = AnalysisRequest::new(position.clone());
    (request.lines, request.limits, request.stop) = (1, Limits::nodes(GLANCE_NODES), stop.clone());
    request.proven = proven;
    let report = request.run(&mut Engine::new(Options::default().with_table_bytes(1 << 20)), |_| {});
    report.map_or(request.proven, |report| report.proven)
}

//! One-off searches of a position: the opponent's threat, and a hint.

use wuzi_engine::StopFlag;
use wuzi_rules::{Point, Position};

use crate::{
    Candidate, Chances, NoAnswer,
    evaluation::{Evaluation, search},
    judge,
    rows::after,
};

const HINT_NODES: u64 = 600_000;

/// What the opponent would do after a pass, with the opponent's chances.
pub fn threat(position: &Position, stop: &StopFlag) -> Result<Candidate, NoAnswer> {
    NoAnswer::if_over(position)?;
    let evaluation = Evaluation::at(&after(position, None), stop);
    NoAnswer::if_stopped(stop)?;
    let point = evaluation.best().ok_or(NoAnswer::Over)?;
    let estimate =
        || Candidate { point, chances: Chances::estimated(evaluation.win_rate), line: evaluation.line.clone() };
    Ok(evaluation.win.as_ref().map_or_else(estimate, Candidate::winning))
}

/// Suggests a move that a review would not fault. It searches deeper than a review does, but returns the review's
/// choice where the review would fault its own.
pub fn hint(position: &Position, stop: &StopFlag) -> Result<Point, NoAnswer> {
    NoAnswer::if_over(position)?;
    let deep = search(position, HINT_NODES, stop).ok_or(NoAnswer::Over)?.moves[0];
    let judgement = judge(position, deep, stop)?;
    Ok(judgement.best.filter(|_| judgement.verdict.is_fault()).unwrap_or(deep))
}

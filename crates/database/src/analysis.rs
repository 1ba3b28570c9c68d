//! Analysing with what is stored, and storing what is found.

use wuzi_engine::{Engine, StopFlag};
use wuzi_rules::{Point, Position, equivalent_points};
use wuzi_study::{AnalysisRequest, Candidate, Chances, Forced, Goal, Report, prove_remaining};

use crate::{Database, DatabaseError};

/// `first`, and those of `others` that are neither among them nor their mirror images.
fn united(position: &Position, first: Vec<Candidate>, others: &[Candidate]) -> Vec<Candidate> {
    let mut seen: Vec<Point> = Vec::new();
    let mut is_new = |candidate: &Candidate| {
        let is_new = !seen.contains(&candidate.point);
        seen.extend(equivalent_points(position.board(), candidate.point));
        is_new
    };
    let mut all: Vec<Candidate> = first.into_iter().chain(others.iter().cloned()).filter(&mut is_new).collect();
    Candidate::sort(&mut all);
    all
}

/// The estimates of the deeper report, and the shortest proofs of both.
fn combined(position: &Position, old: &Report, new: &Report) -> Report {
    let mut proven = [&new.proven[..], &old.proven].concat();
    proven
        .sort_by_key(|candidate| candidate.chances.forced.map(|(Forced::WinIn(moves) | Forced::LossIn(moves))| moves));
    let quality =
        |report: &Report| (report.depth, report.candidates.iter().filter(|it| it.chances.forced.is_none()).count());
    let mut report = if quality(new) >= quality(old) { new } else { old }.clone();
    report.proven = united(position, proven, &[]);
    report.candidates = united(position, report.proven.clone(), &report.candidates);
    report
}

fn of_proofs(proven: Vec<Candidate>) -> Report {
    let mut report = Report::default();
    report.proven = proven;
    report
}

impl Database {
    /// All that is known of a position: what was stored for it, and each move that leads to a position that is proved
    /// won or lost. The report is empty if nothing is.
    pub fn recall(&self, position: &Position) -> Result<Report, DatabaseError> {
        let mut proven = Vec::new();
        for point in position.legal_moves() {
            let mut next = position.clone();
            next.play_unchecked(point);
            let Some(reply) = self.get_decided(&next)? else { continue };
            let result = match reply.verdict(&next) {
                Some(Forced::WinIn(moves)) => Forced::LossIn(moves),
                Some(Forced::LossIn(moves)) => Forced::WinIn(moves + 1),
                None => continue,
            };
            let best = reply.candidates.iter().find(|candidate| candidate.chances.forced.is_some());
            let line = [point].into_iter().chain(best.iter().flat_map(|best| best.line.clone())).collect();
            proven.extend(Candidate::new(line, Chances::proven(result)));
        }
        Ok(combined(position, &self.get(position)?.unwrap_or_default(), &of_proofs(proven)))
    }

    /// Stores a report of the best moves. It replaces the stored estimates unless they are deeper, and no proof is lost.
    pub fn store(&mut self, position: &Position, report: &Report) -> Result<(), DatabaseError> {
        self.update(position, |stored| combined(position, &stored, report))
    }

    /// Passes a proven result back along the `earlier` positions of a game, as far as it decides them. The last of them
    /// is the one just before the result.
    pub fn pass_back(&mut self, earlier: &[Position], stop: &StopFlag) -> Result<(), DatabaseError> {
        for position in earlier.iter().rev() {
            let mut known = self.recall(position)?;
            if known.proven.is_empty() {
                break;
            }
            if known.verdict(position).is_none() {
                known.proven = prove_remaining(position, known.proven, stop);
            }
            self.store(position, &known)?;
            if known.verdict(position).is_none() {
                break;
            }
        }
        Ok(())
    }

    /// As [`AnalysisRequest::run`], but it starts from what is stored, and stores each report before it is passed on.
    /// Until the search is as deep as the stored one, the reports have the stored moves. `earlier` is as for
    /// [`Database::pass_back`].
    ///
    /// If storing fails, the analysis goes on, and the error is returned at its end. A finished game gets no report.
    pub fn analyse(
        &mut self,
        engine: &mut Engine,
        request: &AnalysisRequest,
        earlier: &[Position],
        mut report: impl FnMut(&Report),
    ) -> Result<(), DatabaseError> {
        let (mut request, position) = (request.clone(), &request.position);
        let stored = self.recall(position)?;
        request.proven.extend(stored.proven.iter().cloned());
        // The estimates of any other search are not those of the position's best moves.
        let is_plain = request.goal == Goal::BestMoves && !request.is_restricted();
        let (mut outcome, mut is_decided, mut proofs) = (Ok(()), false, stored.proven.len());
        let follow = |found: &Report| {
            if is_plain {
                outcome = self.store(position, found).and(outcome.clone());
            } else if std::mem::replace(&mut proofs, found.proven.len()) != proofs {
                outcome = self.store(position, &of_proofs(found.proven.clone())).and(outcome.clone());
            }
            let mut shown = found.clone();
            if is_plain && found.depth < stored.depth {
                shown = combined(position, &stored, found);
                shown.candidates = united(position, shown.candidates, &found.candidates);
                shown.candidates.truncate(request.lines.max(1));
            }
            report(&shown);
            if !is_decided && found.verdict(position).is_some() {
                is_decided = true;
                outcome = self.pass_back(earlier, &request.stop).and(outcome.clone());
            }
        };
        request.run(engine, follow).ok();
        outcome
    }
}

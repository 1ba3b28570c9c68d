//! Answering one card.

use wuzi_engine::{Attack, StopFlag};
use wuzi_record::{Editor, Record};
use wuzi_rules::{Point, Position, Rule, equivalent_points};

use super::cards::{Answer, Card};
use crate::{
    NoAnswer, ProvenWin,
    proof::{SolverBudget, find, within},
    rows::{after, five_points},
};

/// About a second for a move that does not win.
const BUDGET: SolverBudget = SolverBudget { to_find: 300_000, to_shorten: 20_000 };

/// What a move of the player led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It was right, and the opponent has replied.
    Continues,
    /// It was right, and the card is finished.
    Solved,
    /// It is not the file's move, nor was it proved to win. It is not played.
    Wrong(Point),
}

/// A card while it is being answered.
#[derive(Clone, Debug)]
pub struct Exercise {
    card: Card,
    position: Position,
    played: Vec<Point>,
    /// The rest of the file's solution, while the player keeps to it.
    solution: Vec<Point>,
    /// The win that the solver has from here.
    win: Option<ProvenWin>,
    outcome: Option<Outcome>,
    has_failed: bool,
    shown: Option<Vec<Point>>,
}

fn any_win(position: &Position, stop: &StopFlag) -> Option<ProvenWin> {
    [Attack::Fours, Attack::Threats].into_iter().find_map(|attack| find(position, attack, BUDGET, stop).found())
}

/// Gives a problem that has no solution the solver's, if it finds one. One that names no rule is solved under `rule`.
pub fn with_solution(record: Record, rule: Rule, stop: &StopFlag) -> Record {
    if record.problem_node().is_none() || record.main_moves().next().is_some() {
        return record;
    }
    let (end, rule) = (record.end(), record.info.rule.unwrap_or(rule));
    let position = Some(record.position_at(end, rule)).filter(|position| position.outcome().is_none());
    let line = position.and_then(|position| any_win(&position, stop)).map(|win| win.line()).unwrap_or_default();
    let mut editor = Editor::new(record);
    editor.go_to(end);
    editor.add_lines(&[line], "").ok();
    editor.into_record()
}

impl Exercise {
    pub(super) fn new(card: Card) -> Exercise {
        let solution = if let Answer::Solution(line) = &card.answer { line.clone() } else { Vec::new() };
        let position = card.position.clone();
        Exercise {
            card,
            position,
            played: Vec::new(),
            solution,
            win: None,
            outcome: None,
            has_failed: false,
            shown: None,
        }
    }

    /// The card that is being answered.
    pub fn card(&self) -> &Card {
        &self.card
    }

    /// The position after the moves so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Both sides' moves since the card's position.
    pub fn played(&self) -> &[Point] {
        &self.played
    }

    /// What the last move led to.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The right moves, once they have been asked for. The list is empty if none is known.
    pub fn shown_answer(&self) -> Option<&[Point]> {
        self.shown.as_deref()
    }

    /// Whether it was solved without a mistake or help; `None` while that is open.
    pub fn is_right(&self) -> Option<bool> {
        if self.has_failed { Some(false) } else { (self.outcome == Some(Outcome::Solved)).then_some(true) }
    }

    /// Shows the next move, which counts as a failure unless no answer is known.
    pub fn show_answer(&mut self, stop: &StopFlag) {
        let moves = match &self.card.answer {
            Answer::Moves(moves) => moves.clone(),
            Answer::Solution(_) if let Some(&next) = self.solution.first() => vec![next],
            Answer::Solution(_) => {
                self.win = self.win.take().or_else(|| any_win(&self.position, stop));
                self.win.iter().map(ProvenWin::first_move).collect()
            }
        };
        (self.has_failed, self.outcome) = (self.has_failed || !moves.is_empty(), None);
        self.shown = Some(moves);
    }

    /// Judges a move. In a problem, any move that is proved to win is as right as the file's.
    pub fn play(&mut self, point: Point, stop: &StopFlag) -> Result<Outcome, NoAnswer> {
        if self.outcome == Some(Outcome::Solved) {
            return Err(NoAnswer::Over);
        }
        self.position.check(point)?;
        let outcome = match &self.card.answer {
            Answer::Moves(moves) => {
                let is_known =
                    equivalent_points(self.position.board(), point).iter().any(|image| moves.contains(image));
                if is_known { self.accept(point, None) } else { Outcome::Wrong(point) }
            }
            Answer::Solution(_) => self.judge(point, stop)?,
        };
        self.has_failed |= matches!(outcome, Outcome::Wrong(_));
        (self.outcome, self.shown) = (Some(outcome), None);
        Ok(outcome)
    }

    fn judge(&mut self, point: Point, stop: &StopFlag) -> Result<Outcome, NoAnswer> {
        let (mover, next) = (self.position.to_move(), after(&self.position, point));
        if self.position.makes_five(point, mover) {
            return Ok(self.accept(point, None));
        }
        if self.solution.first() == Some(&point) {
            let reply =
                self.solution.get(1).copied().filter(|&reply| self.solution.len() > 2 && next.check(reply).is_ok());
            (self.solution, self.win) = (self.solution.get(2..).unwrap_or_default().to_vec(), None);
            return Ok(self.accept(point, reply));
        }
        let known = self.win.clone().or_else(|| any_win(&self.position, stop)).filter(|win| win.first_move() == point);
        let by_proof = |win: ProvenWin| win.longest_defence().map(|reply| (reply, win.after(reply)));
        // The solver that takes a first move stops at twelve moves, so a longer win by fours is proved after the block.
        let after_block = || {
            let block = five_points(&next, mover).next().filter(|_| five_points(&next, !mover).next().is_none())?;
            next.check(block).ok()?;
            Some((block, Some(any_win(&after(&next, block), stop)?)))
        };
        let found = known
            .and_then(by_proof)
            .or_else(after_block)
            .or_else(|| within(&self.position, Some(point), u32::MAX, BUDGET, stop).and_then(by_proof));
        NoAnswer::if_stopped(stop)?;
        let Some((reply, win)) = found else { return Ok(Outcome::Wrong(point)) };
        (self.solution, self.win) = (Vec::new(), win);
        Ok(self.accept(point, Some(reply)))
    }

    fn accept(&mut self, point: Point, reply: Option<Point>) -> Outcome {
        for point in [point].into_iter().chain(reply) {
            self.position.play_unchecked(point);
            self.played.push(point);
        }
        if reply.is_some() { Outcome::Continues } else { Outcome::Solved }
    }
}

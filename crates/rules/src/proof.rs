//! Proofs of a forced win, and a checker that trusts nothing but the rules.

use std::collections::HashSet;

use crate::{Color, Direction, Point, Position};

/// A plan for the side to move that is claimed to make five against every defence.
///
/// The checker tries every legal reply and a pass. It finds the final five by itself, so that needs no step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Proof {
    /// The first step starts the plan. Steps may be shared.
    pub steps: Vec<ProofStep>,
}

/// One move by the attacker, and how the plan continues after each reply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofStep {
    /// The attacker's move.
    pub attack: Point,
    /// The replies that have their own continuation, each with its index in [`Proof::steps`].
    pub replies: Vec<(Point, usize)>,
    /// The index of the step that follows any other reply, or a pass.
    pub otherwise: Option<usize>,
}

/// Where a proof breaks down.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the proof does not win after {}", describe(.line))]
#[non_exhaustive]
pub struct Refutation {
    /// The moves that lead to the failure. `None` is a pass.
    pub line: Vec<Option<Point>>,
}

fn describe(line: &[Option<Point>]) -> String {
    let moves: Vec<String> =
        line.iter().map(|played| played.map_or("pass".into(), |point| point.to_string())).collect();
    if moves.is_empty() { "no move at all".into() } else { moves.join(" ") }
}

impl ProofStep {
    /// Returns the index of the step that follows `reply`, where `None` is a pass.
    pub fn after(&self, reply: Option<Point>) -> Option<usize> {
        self.replies.iter().find(|&&(point, _)| Some(point) == reply).map(|&(_, step)| step).or(self.otherwise)
    }
}

impl Proof {
    /// Replays the plan from `position` against every defence.
    pub fn check(&self, position: &Position) -> Result<(), Refutation> {
        let mut checker = Checker { proof: self, attacker: position.to_move(), line: Vec::new(), won: HashSet::new() };
        let mut fives = Fives::default();
        for (point, color) in position.board().stones() {
            fives = fives.after(position, point, color);
        }
        if checker.wins(position, &fives, Some(0)) { Ok(()) } else { Err(Refutation { line: checker.line }) }
    }
}

/// The vacant points that would complete a five, and for whom.
#[derive(Clone, Default)]
struct Fives(Vec<(Point, Color)>);

impl Fives {
    /// Returns the fives after `stone`, which `position` already holds. A stone adds fives only at the ends of its own
    /// rows.
    fn after(&self, position: &Position, stone: Point, color: Color) -> Fives {
        let board = position.board();
        let row_ends = Direction::ALL.into_iter().flat_map(|direction| {
            let run = board.run(stone, direction, color);
            [run.first - 1, run.last + 1].into_iter().filter_map(move |steps| stone.step(direction, steps))
        });
        let candidates = self.0.iter().copied().chain(row_ends.map(|end| (end, color)));
        let mut fives: Vec<_> =
            candidates.filter(|&(point, color)| board.is_vacant(point) && position.makes_five(point, color)).collect();
        fives.sort();
        fives.dedup();
        Fives(fives)
    }

    fn of(&self, wanted: Color) -> Option<Point> {
        self.0.iter().find(|&&(_, color)| color == wanted).map(|&(point, _)| point)
    }
}

struct Checker<'a> {
    proof: &'a Proof,
    attacker: Color,
    /// The moves being checked. After a failure they are the refutation.
    line: Vec<Option<Point>>,
    /// Positions already shown won, so that shared steps are replayed once.
    won: HashSet<Position>,
}

impl Checker<'_> {
    /// Whether the attacker, to move, wins by following `step`.
    fn wins(&mut self, position: &Position, fives: &Fives, step: Option<usize>) -> bool {
        if fives.of(self.attacker).is_some() {
            return true;
        }
        let Some(step) = step.and_then(|step| self.proof.steps.get(step)) else { return false };
        let branches = step.otherwise.is_some();
        if branches && self.won.contains(position) {
            return true;
        }
        self.line.push(Some(step.attack));
        if position.check(step.attack).is_err() {
            return false;
        }
        let mut attacked = position.clone();
        attacked.play_unchecked(step.attack);
        if !self.every_reply_loses(&attacked, &fives.after(&attacked, step.attack, self.attacker), step) {
            return false;
        }
        self.line.pop();
        if branches {
            self.won.insert(position.clone());
        }
        true
    }

    fn every_reply_loses(&mut self, position: &Position, fives: &Fives, step: &ProofStep) -> bool {
        if let Some(five) = fives.of(!self.attacker) {
            self.line.push(Some(five));
            return false;
        }
        // Against a four, any move but the block allows the five. A pass stands for having no legal move.
        let replies: Vec<Option<Point>> = match fives.of(self.attacker) {
            Some(block) => vec![Some(block)],
            None => position.board().vacant_points().map(Some).chain([None]).collect(),
        };
        replies.into_iter().filter(|reply| reply.is_none_or(|point| position.check(point).is_ok())).all(|reply| {
            self.line.push(reply);
            let mut replied = position.clone();
            let fives = match reply {
                Some(point) => {
                    replied.play_unchecked(point);
                    fives.after(&replied, point, !self.attacker)
                }
                None => {
                    replied.pass();
                    fives.clone()
                }
            };
            let loses = self.wins(&replied, &fives, step.after(reply));
            if loses {
                self.line.pop();
            }
            loses
        })
    }
}

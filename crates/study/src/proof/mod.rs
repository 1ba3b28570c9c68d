//! Forced wins that the independent checker has passed.

mod search;
mod walk;

use std::{cmp::Reverse, sync::Arc};

pub use search::{SolverBudget, WinSearch, find, find_forced_win, within};
pub use walk::ProofCursor;
use wuzi_rules::{Point, Position, Proof, ProofStep};

use crate::rows::{after, five_points};

/// A forced win for the side to move.
#[derive(Clone, Debug)]
pub struct ProvenWin {
    position: Position,
    plan: Arc<Plan>,
    /// The current step of the proof; `None` where the five can be made at once.
    step: Option<usize>,
    first_move: Point,
}

#[derive(Debug)]
struct Plan {
    steps: Vec<ProofStep>,
    /// The most moves that each step may still take, the five included.
    lengths: Vec<u32>,
}

/// How a win is forced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WinMethod {
    /// Every attacking move is a four (VCF).
    Fours,
    /// At least one attacking move is not a four (VCT).
    Threats,
    /// The last four can be blocked only on a forbidden point.
    FoulTrap,
}

impl WinMethod {
    /// Classifies a win from its `line`, which holds both sides' moves up to the mover's five.
    pub(crate) fn of(position: &Position, line: &[Point]) -> WinMethod {
        let (mut position, attacker, mut method) = (position.clone(), position.to_move(), WinMethod::Fours);
        for pair in line.as_chunks::<2>().0 {
            position.play_unchecked(pair[0]);
            match five_points(&position, attacker).collect::<Vec<_>>()[..] {
                [] => method = WinMethod::Threats,
                [block] if position.check(block).is_err() => return WinMethod::FoulTrap,
                _ => {}
            }
            position.play_unchecked(pair[1]);
        }
        method
    }
}

/// The most moves that a proof may take, the five included.
fn length(proof: &Proof) -> u32 {
    lengths(&proof.steps).first().copied().unwrap_or(1)
}

fn lengths(steps: &[ProofStep]) -> Vec<u32> {
    fn fill(steps: &[ProofStep], step: usize, known: &mut [u32]) -> u32 {
        if known[step] == 0 {
            let following = steps[step].replies.iter().map(|&(_, next)| next).chain(steps[step].otherwise);
            known[step] = 1 + following.map(|next| fill(steps, next, known)).max().unwrap_or(1);
        }
        known[step]
    }
    let mut known = vec![0; steps.len()];
    if !steps.is_empty() {
        fill(steps, 0, &mut known);
    }
    known
}

impl ProvenWin {
    /// Checks a proof. It is the only constructor, so that an unchecked win is never shown.
    pub(crate) fn checked(position: &Position, proof: Proof) -> Option<ProvenWin> {
        proof.check(position).ok()?;
        let plan = Plan { lengths: lengths(&proof.steps), steps: proof.steps };
        ProvenWin::at(position.clone(), Arc::new(plan), Some(0))
    }

    fn at(position: Position, plan: Arc<Plan>, step: Option<usize>) -> Option<ProvenWin> {
        let five = five_points(&position, position.to_move()).next();
        let step = step.filter(|_| five.is_none());
        let first_move = five.or_else(|| Some(plan.steps.get(step?)?.attack))?;
        Some(ProvenWin { position, plan, step, first_move })
    }

    /// The position that the win starts from, with the winner to move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The move that begins the win.
    pub fn first_move(&self) -> Point {
        self.first_move
    }

    /// How many moves the winner needs against the longest defence, including the five.
    pub fn moves(&self) -> u32 {
        self.step.map_or(1, |step| self.plan.lengths[step])
    }

    /// Both sides' moves against the longest defence, up to the five.
    pub fn line(&self) -> Vec<Point> {
        let mut walk = self.walk();
        while walk.longest_defence().is_some_and(|defence| walk.defend(defence).is_ok()) {}
        walk.moves().to_vec()
    }

    /// The lines up to the five against each defence that needs an answer of its own, the longest defence first. There are
    /// at most `most`.
    pub fn lines(&self, most: usize) -> Vec<Vec<Point>> {
        let (mut lines, mut waiting) = (Vec::new(), vec![(self.clone(), Vec::new())]);
        while let Some((win, mut line)) = waiting.pop().filter(|_| lines.len() < most) {
            line.push(win.first_move);
            let Some((step, longest)) = win.step.map(|step| &win.plan.steps[step]).zip(win.longest_defence()) else {
                lines.push(line);
                continue;
            };
            let attacked = after(&win.position, win.first_move);
            let others = step.replies.iter().map(|&(reply, _)| reply);
            for reply in others.filter(|&reply| reply != longest && attacked.check(reply).is_ok()).chain([longest]) {
                waiting.extend(win.after(reply).map(|rest| (rest, [&line[..], &[reply]].concat())));
            }
        }
        lines
    }

    /// How the win is forced against the longest defence.
    pub fn method(&self) -> WinMethod {
        WinMethod::of(&self.position, &self.line())
    }

    /// Plays the first move, and leaves the defence to the caller.
    pub fn walk(&self) -> ProofCursor {
        ProofCursor::new(self.clone())
    }

    /// What is left after the first move and a legal `reply`; `None` if that move was the five.
    pub(crate) fn after(&self, reply: Point) -> Option<ProvenWin> {
        let next = self.plan.steps[self.step?].after(Some(reply));
        ProvenWin::at(after(&after(&self.position, self.first_move), reply), self.plan.clone(), next)
    }

    /// The reply that lasts longest. Where nothing helps, it is still the block if that is legal, or else a move
    /// nearby.
    pub(crate) fn longest_defence(&self) -> Option<Point> {
        let (step, attacked) = (&self.plan.steps[self.step?], after(&self.position, self.first_move));
        let block = five_points(&attacked, self.position.to_move()).next();
        let mut replies: Vec<Point> = attacked.board().vacant_points().collect();
        replies.sort_by_cached_key(|&reply| {
            let next = step.after(Some(reply));
            let lasts = next.map_or(1, |next| self.plan.lengths[next]);
            (Some(reply) != block, Reverse(lasts), next == step.otherwise, reply.distance(block.unwrap_or(step.attack)))
        });
        replies.into_iter().find(|&reply| attacked.check(reply).is_ok())
    }
}

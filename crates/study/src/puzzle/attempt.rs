//! One try at a puzzle.

use wuzi_engine::{StopFlag, solve_within};
use wuzi_rules::{Point, Position};

use super::{Hint, Puzzle, PuzzleKind, compose::quickest};
use crate::{
    NoAnswer, ProvenWin,
    proof::{Effort, within},
    rows::after,
};

const JUDGING: Effort = Effort { to_find: 2_500_000, to_shorten: 1_500_000 };
/// For the opponent's own win after a wrong attack, which is told if there is one.
const COUNTER_ATTACK: Effort = Effort { to_find: 30_000, to_shorten: 10_000 };

#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    position: Position,
    moves: Vec<Point>,
    /// The win from here. At the start, the puzzle's solution stands for it.
    win: Option<ProvenWin>,
    hints_on_this_move: usize,
    result: PuzzleResult,
    is_solved: bool,
}

/// Worst last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleResult {
    Solved,
    /// With a hint, but with no wrong move.
    Helped,
    /// A move was wrong, or the solution was shown.
    Failed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// The move and this reply are on the board.
    Continues {
        reply: Point,
    },
    Solved,
    /// The board is as it was, for another try.
    Wrong(Refutation),
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refutation {
    pub failure: Failure,
    /// The wrong move, and what follows it.
    pub line: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// The opponent wins by force, beginning here.
    Loses { reply: Point, moves: u32 },
    /// After this reply, no win comes in time.
    Defended { reply: Point },
    /// It was the last move, and made no five.
    NoFive,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Attempt {
        let (position, result) = (puzzle.position.clone(), PuzzleResult::Solved);
        Attempt { puzzle, position, moves: Vec::new(), win: None, hints_on_this_move: 0, result, is_solved: false }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Both sides' moves since the puzzle's position.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// The moves that the player may still use.
    pub fn moves_left(&self) -> u32 {
        match self.puzzle.kind {
            _ if self.is_solved => 0,
            PuzzleKind::Defence => 1,
            _ => self.puzzle.moves - self.moves.len() as u32 / 2,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// `None` until it is solved or failed. It never changes after that.
    pub fn result(&self) -> Option<PuzzleResult> {
        (self.is_solved || self.result == PuzzleResult::Failed).then_some(self.result)
    }

    /// Judges the player's move. An error changes nothing.
    pub fn play(&mut self, point: Point, stop: &StopFlag) -> Result<Response, NoAnswer> {
        if self.is_solved {
            return Err(NoAnswer::Over);
        }
        self.position.check(point)?;
        let judged = if self.position.makes_five(point, self.position.to_move()) {
            Ok(None)
        } else if self.puzzle.kind == PuzzleKind::Defence {
            self.judge_defence(point, stop).map(|()| None)
        } else {
            self.judge_attack(point, stop).map(Some)
        };
        NoAnswer::if_stopped(stop)?;
        Ok(match judged {
            Ok(Some((reply, win))) => {
                self.moves.extend([point, reply]);
                (self.position, self.win, self.hints_on_this_move) = (win.position().clone(), Some(win), 0);
                Response::Continues { reply }
            }
            Ok(None) => {
                self.moves.push(point);
                self.position.play_unchecked(point);
                self.is_solved = true;
                Response::Solved
            }
            Err(refutation) => {
                self.result = PuzzleResult::Failed;
                Response::Wrong(refutation)
            }
        })
    }

    /// Each call tells more, up to the move itself. `None` once it is solved.
    pub fn hint(&mut self) -> Option<Hint> {
        let point = self.win.as_ref().map_or(self.puzzle.solution[0], ProvenWin::first_move);
        let hint =
            (!self.is_solved).then(|| Hint::new(self.hints_on_this_move, self.puzzle.kind, &self.position, point))?;
        self.hints_on_this_move += 1;
        self.result = self.result.max(PuzzleResult::Helped);
        Some(hint)
    }

    /// The rest of a solution, from the present position. Asking for it fails an unsolved puzzle.
    pub fn give_up(&mut self) -> Vec<Point> {
        if self.is_solved {
            return Vec::new();
        }
        self.result = PuzzleResult::Failed;
        match (self.puzzle.solution.strip_prefix(&self.moves[..]), &self.win) {
            (Some(rest), _) => rest.to_vec(),
            (None, win) => win.as_ref().map(ProvenWin::line).unwrap_or_default(),
        }
    }

    fn judge_defence(&self, point: Point, stop: &StopFlag) -> Result<(), Refutation> {
        if point == self.puzzle.solution[0] {
            return Ok(());
        }
        self.opponents_win(point, Effort { to_shorten: COUNTER_ATTACK.to_shorten, ..JUDGING }, stop).map_or(Ok(()), Err)
    }

    /// The longest defence, and the win that is left after it.
    fn judge_attack(&self, point: Point, stop: &StopFlag) -> Result<(Point, ProvenWin), Refutation> {
        let (position, moves_left) = (&self.position, self.moves_left());
        let known = self.win.clone().filter(|win| win.first_move() == point);
        if let Some(refutation) = self.opponents_win(point, COUNTER_ATTACK, stop) {
            return Err(refutation);
        }
        let solution = solve_within(&JUDGING.problem(position, Some(point), moves_left, stop));
        let Some(reply) = solution.defence.filter(|_| moves_left > 1) else {
            return Err(Refutation { failure: Failure::NoFive, line: vec![point] });
        };
        let refutation = || Refutation { failure: Failure::Defended { reply }, line: vec![point, reply] };
        let win =
            solution.proof.and_then(|proof| ProvenWin::checked(position, proof)).or(known).ok_or_else(refutation)?;
        let rest = match win.after(reply) {
            Some(rest) => Some(quickest(rest, COUNTER_ATTACK, stop)),
            // The player passed over a five, which is all that the checker looked at.
            None => within(&after(&after(position, point), reply), None, moves_left - 1, JUDGING, stop),
        };
        Ok((reply, rest.ok_or_else(refutation)?))
    }

    fn opponents_win(&self, point: Point, effort: Effort, stop: &StopFlag) -> Option<Refutation> {
        let win = within(&after(&self.position, point), None, Puzzle::MOST_MOVES, effort, stop)?;
        let failure = Failure::Loses { reply: win.first_move(), moves: win.moves() };
        Some(Refutation { failure, line: [vec![point], win.line()].concat() })
    }
}

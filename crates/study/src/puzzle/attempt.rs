//! One try at a puzzle.

use wuzi_engine::{StopFlag, solve_within};
use wuzi_rules::{Point, Position};

use super::{Hint, Puzzle, PuzzleKind, compose::quickest};
use crate::{
    NoAnswer, ProvenWin, Threats,
    proof::{SolverBudget, within},
    rows::after,
};

/// It keeps a verdict within half a second.
const JUDGING_BUDGET: SolverBudget = SolverBudget { to_find: 120_000, to_shorten: 20_000 };
/// For a verdict that is known to have a proof. Only a player's own puzzles and the retired ones can need this much.
const PROVING_BUDGET: SolverBudget = SolverBudget { to_find: 2_500_000, ..JUDGING_BUDGET };
/// The budget for finding the opponent's own win after a wrong attack, which is shown if there is one.
const COUNTER_ATTACK_BUDGET: SolverBudget = SolverBudget { to_find: 15_000, to_shorten: 5_000 };

/// One try at a puzzle: it judges the player's moves, plays the defence and gives hints.
#[derive(Clone, Debug)]
pub struct Attempt {
    puzzle: Puzzle,
    position: Position,
    moves: Vec<Point>,
    /// The proof of the win from the current position. It is `None` at the start, where the puzzle's solution is used
    /// instead.
    win: Option<ProvenWin>,
    hints_on_this_move: usize,
    result: PuzzleResult,
    is_solved: bool,
}

/// How an attempt ended, ordered from the best result to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzleResult {
    /// The puzzle was solved without a hint or a wrong move.
    Solved,
    /// The puzzle was solved with a hint, but without a wrong move.
    Helped,
    /// A move was wrong, or the solution was shown.
    Failed,
}

/// An attempt's response to the player's move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// The move is right, and the puzzle needs more moves.
    Continues {
        /// The opponent's reply, which is on the board.
        reply: Point,
    },
    /// The move completes the puzzle.
    Solved,
    /// The move is wrong. The board is unchanged, for another try.
    Wrong(Refutation),
}

/// Shows why a puzzle move is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refutation {
    /// How the move fails.
    pub failure: Failure,
    /// The wrong move, and what follows it.
    pub line: Vec<Point>,
}

/// How a wrong puzzle move fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// The opponent then wins by force.
    Loses {
        /// The first move of the opponent's win.
        reply: Point,
        /// How many moves that win takes, including the five.
        moves: u32,
    },
    /// The opponent has a defence.
    Defended {
        /// The move after which no win comes in time.
        reply: Point,
    },
    /// The move was the last one allowed, and made no five.
    NoFive,
}

impl Attempt {
    /// Starts an attempt at the puzzle's position.
    pub fn new(puzzle: Puzzle) -> Attempt {
        let (position, result) = (puzzle.position.clone(), PuzzleResult::Solved);
        Attempt { puzzle, position, moves: Vec::new(), win: None, hints_on_this_move: 0, result, is_solved: false }
    }

    /// The puzzle that is being attempted.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The position after the right moves so far and their replies.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Both sides' moves since the puzzle's position.
    pub fn moves(&self) -> &[Point] {
        &self.moves
    }

    /// How many moves the player may still use.
    pub fn moves_left(&self) -> u32 {
        match self.puzzle.kind {
            _ if self.is_solved => 0,
            kind if kind.is_defensive() => 1,
            _ => self.puzzle.moves - self.moves.len() as u32 / 2,
        }
    }

    /// Whether the puzzle has been played to its end, even after wrong moves.
    pub fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// The result, or `None` until the puzzle is solved or failed. It never changes after that.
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
        } else if self.puzzle.kind.is_defensive() {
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

    /// Gives a hint. Each call reveals more, up to the move itself. Returns `None` once the puzzle is solved.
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
        if self.puzzle.kind == PuzzleKind::Block && Threats::of(&self.position).must_defend.contains(&point) {
            return Ok(());
        }
        self.opponents_win(point, SolverBudget { to_shorten: COUNTER_ATTACK_BUDGET.to_shorten, ..PROVING_BUDGET }, stop)
            .map_or(Ok(()), Err)
    }

    /// The longest defence, and the win that is left after it.
    fn judge_attack(&self, point: Point, stop: &StopFlag) -> Result<(Point, ProvenWin), Refutation> {
        let (position, moves_left) = (&self.position, self.moves_left());
        let known = self.win.clone().filter(|win| win.first_move() == point);
        if let Some(refutation) = self.opponents_win(point, COUNTER_ATTACK_BUDGET, stop) {
            return Err(refutation);
        }
        let budget =
            if self.moves.is_empty() && point == self.puzzle.solution[0] { PROVING_BUDGET } else { JUDGING_BUDGET };
        let solution = solve_within(&budget.problem(position, Some(point), moves_left, stop));
        let Some(reply) = solution.defence.filter(|_| moves_left > 1) else {
            return Err(Refutation { failure: Failure::NoFive, line: vec![point] });
        };
        let refutation = || Refutation { failure: Failure::Defended { reply }, line: vec![point, reply] };
        let win =
            solution.proof.and_then(|proof| ProvenWin::checked(position, proof)).or(known).ok_or_else(refutation)?;
        let rest = match win.after(reply) {
            Some(rest) => Some(quickest(rest, COUNTER_ATTACK_BUDGET, stop)),
            // The player could have made five but did not, and the proof covers nothing beyond that five.
            None => within(&after(&after(position, point), reply), None, moves_left - 1, JUDGING_BUDGET, stop),
        };
        Ok((reply, rest.ok_or_else(refutation)?))
    }

    fn opponents_win(&self, point: Point, budget: SolverBudget, stop: &StopFlag) -> Option<Refutation> {
        let win = within(&after(&self.position, point), None, Puzzle::MAX_MOVES, budget, stop)?;
        let failure = Failure::Loses { reply: win.first_move(), moves: win.moves() };
        Some(Refutation { failure, line: [vec![point], win.line()].concat() })
    }
}

//! A move that an analysis lists.

use wuzi_engine::{Attack, StopFlag, Variation};
use wuzi_rules::{Board, Point, Position, Size, SymmetricHash, Symmetry};

use crate::{
    Chances, Forced, ProvenWin,
    proof::{SolverBudget, find, within},
    rows::after,
    win_rate,
};

/// A move, its player's chances after it, and the expected line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Candidate {
    /// Where the move is played.
    pub point: Point,
    /// The chances of the move's player. The length of a forced win includes this move.
    pub chances: Chances,
    /// The expected line, which begins with the move.
    pub line: Vec<Point>,
}

impl Candidate {
    /// The candidate whose line this is; `None` if the line is empty.
    pub fn new(line: Vec<Point>, chances: Chances) -> Option<Candidate> {
        Some(Candidate { point: *line.first()?, chances, line })
    }

    pub(crate) fn winning(win: &ProvenWin) -> Candidate {
        Candidate { point: win.first_move(), chances: Chances::proven(Forced::WinIn(win.moves())), line: win.line() }
    }

    pub(crate) fn estimated(variation: &Variation) -> Candidate {
        let chances = Chances::estimated(win_rate(variation.score));
        Candidate { point: variation.moves[0], chances, line: variation.moves.clone() }
    }

    /// The same line in another orientation; `None` if it leaves the board.
    pub fn turned(&self, symmetry: Symmetry, size: Size) -> Option<Candidate> {
        let line = self.line.iter().map(|&point| symmetry.apply(size, point)).collect::<Option<_>>()?;
        Candidate::new(line, self.chances)
    }

    /// This candidate, and then its mirror images on a board whose stones are symmetric.
    pub fn images(&self, board: &Board) -> impl Iterator<Item = Candidate> {
        let size = board.size();
        SymmetricHash::of(board).symmetries().filter_map(move |symmetry| self.turned(symmetry, size))
    }

    /// The lines of the proof of its forced result, at most 500. Without such a result, or if the proof is not found
    /// again, it is the one expected line.
    pub fn proof_lines(&self, position: &Position, stop: &StopFlag) -> Vec<Vec<Point>> {
        const MOST: usize = 500;
        const BUDGET: SolverBudget = SolverBudget { to_find: 1_000_000, to_shorten: 20_000 };
        let any_win = |position: &Position| find(position, Attack::Threats, BUDGET, stop).found();
        let lines = match self.chances.forced {
            Some(Forced::WinIn(moves)) => within(position, Some(self.point), moves, BUDGET, stop)
                .or_else(|| any_win(position).filter(|win| win.first_move() == self.point))
                .map(|win| win.lines(MOST)),
            Some(Forced::LossIn(_)) => any_win(&after(position, self.point))
                .map(|win| win.lines(MOST).into_iter().map(|line| [vec![self.point], line].concat()).collect()),
            None => None,
        };
        lines.unwrap_or_else(|| vec![self.line.clone()])
    }

    /// Puts the shortest wins first and the shortest losses last. The estimates between them keep their order.
    pub fn sort(candidates: &mut [Candidate]) {
        candidates.sort_by_key(|candidate| match candidate.chances.forced {
            Some(Forced::WinIn(moves)) => (0, moves),
            None => (1, 0),
            Some(Forced::LossIn(moves)) => (2, u32::MAX - moves),
        });
    }
}

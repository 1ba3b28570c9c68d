//! Makes puzzles from positions.

use wuzi_engine::{StopFlag, solve_within};
use wuzi_rules::{Color, Point, Position};

use super::{Puzzle, PuzzleId, PuzzleKind, rating, theme::themes_of};
use crate::{
    ProvenWin, Reason, Review, Threats, WinMethod,
    proof::{SolverBudget, within},
    rows::after,
};

/// An attempt has far more for the solution's own move, so it can prove whatever was proved here.
const COMPOSING_BUDGET: SolverBudget = SolverBudget { to_find: 150_000, to_shorten: 30_000 };
const REFUTING_BUDGET: SolverBudget = SolverBudget { to_find: 40_000, to_shorten: 10_000 };

impl Puzzle {
    /// Makes a puzzle of the mover's shortest win, if that takes at most [`Puzzle::MAX_MOVES`].
    pub fn attack(position: &Position, stop: &StopFlag) -> Option<Puzzle> {
        position.outcome().is_none().then_some(())?;
        let win = within(position, None, Puzzle::MAX_MOVES, COMPOSING_BUDGET, stop)?;
        let solution = best_play(&win, stop)?;
        let kind = match WinMethod::of(position, &solution) {
            WinMethod::Fours => PuzzleKind::Fours,
            WinMethod::Threats => PuzzleKind::Threats,
            WinMethod::FoulTrap => PuzzleKind::FoulTrap,
        };
        let (id, rating) = (PuzzleId::of(position), rating::of_attack(position, &solution));
        let themes = themes_of(kind, position, &solution);
        let puzzle = Puzzle { id, kind, position: position.clone(), moves: win.moves(), rating, solution, themes };
        (puzzle.solution_fits() && !stop.is_raised()).then_some(puzzle)
    }

    /// A puzzle if every move but `defence` is proved to lose, and no such proof is found against `defence`.
    pub fn defence(position: &Position, defence: Point, stop: &StopFlag) -> Option<Puzzle> {
        (position.outcome().is_none() && position.check(defence).is_ok()).then_some(())?;
        let loses_in = |point, budget| {
            let reached = Some(after(position, point)).filter(|reached| reached.outcome().is_none())?;
            within(&reached, None, Puzzle::MAX_MOVES, budget, stop).map(|win| win.moves())
        };
        let mut others: Vec<Point> = position.legal_moves().filter(|&point| point != defence).collect();
        // Nearby moves are tried first, because a second defence is most likely there and rules the puzzle out.
        others.sort_by_key(|point| point.distance(defence));
        let losses: Vec<u32> =
            others.into_iter().map(|point| loses_in(point, REFUTING_BUDGET)).collect::<Option<_>>()?;
        let moves = *losses.iter().max()?;
        (loses_in(defence, COMPOSING_BUDGET).is_none() && !stop.is_raised()).then(|| Puzzle {
            id: PuzzleId::of(position),
            kind: PuzzleKind::Defence,
            position: position.clone(),
            moves,
            rating: rating::of_defence(position, &losses),
            solution: vec![defence],
            themes: themes_of(PuzzleKind::Defence, position, &[defence]),
        })
    }

    /// A puzzle if the opponent has one open three, every block of it holds, and every other move is proved to lose.
    pub fn block(position: &Position, stop: &StopFlag) -> Option<Puzzle> {
        let Threats { rows, must_defend: blocks } = Threats::of(position);
        let ([three], Some(&first)) = (&rows[..], blocks.first()) else { return None };
        let is_right = |point| {
            let is_block = blocks.contains(&point);
            let moves = if is_block { Puzzle::MAX_MOVES } else { 2 };
            within(&after(position, point), None, moves, REFUTING_BUDGET, stop).is_none() == is_block
        };
        let is_clear = !three.is_four() && blocks.iter().copied().chain(position.legal_moves()).all(is_right);
        (is_clear && !stop.is_raised()).then(|| Puzzle {
            id: PuzzleId::of(position),
            kind: PuzzleKind::Block,
            position: position.clone(),
            moves: 2,
            rating: rating::of_block(position, three),
            solution: vec![first],
            themes: themes_of(PuzzleKind::Block, position, &[first]),
        })
    }

    /// The wins that `color` missed, for [`crate::Progress::add_own`].
    pub fn missed_wins(review: &Review, color: Color, stop: &StopFlag) -> Vec<Puzzle> {
        let mut puzzles: Vec<Puzzle> = review
            .faults(color)
            .filter(|fault| {
                matches!(fault.judgement.reason, Some(Reason::MissedWin { moves: ..=Puzzle::MAX_MOVES, .. }))
            })
            .filter_map(|fault| Puzzle::attack(&fault.position, stop))
            .collect();
        // A win that was missed on several turns in a row makes only one puzzle.
        puzzles.dedup_by_key(|puzzle| puzzle.solution[0]);
        puzzles
    }
}

/// The quickest attack against the longest defence. A proof's own line may be neither, past its first move.
fn best_play(win: &ProvenWin, stop: &StopFlag) -> Option<Vec<Point>> {
    let (mut win, mut line) = (win.clone(), vec![win.first_move()]);
    while win.moves() > 1 {
        let problem = COMPOSING_BUDGET.problem(win.position(), Some(win.first_move()), win.moves(), stop);
        let reply = solve_within(&problem).defence?;
        win = quickest(win.after(reply)?, COMPOSING_BUDGET, stop);
        line.extend([reply, win.first_move()]);
    }
    Some(line)
}

pub(super) fn quickest(win: ProvenWin, budget: SolverBudget, stop: &StopFlag) -> ProvenWin {
    let budget = SolverBudget { to_find: budget.to_shorten, ..budget };
    within(win.position(), None, win.moves() - 1, budget, stop).unwrap_or(win)
}

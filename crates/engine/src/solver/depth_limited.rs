//! Depth-first search for a five within a number of moves. The network only orders the moves, so with enough quiet
//! moves allowed the answer is exact. A move is quiet if it threatens no win by fours in the moves that are left.

use std::{cmp::Reverse, collections::HashMap};

use wuzi_rules::{Color, Position, Proof, ProofStep, Rule};

use super::{
    SHORTEST_BY_THREES,
    extract::add_fours,
    fours::{Breadth, Four, Fours, Run},
    limiter::WorkLimiter,
};
use crate::{
    board::{Board, CELLS, Cell, CellSet, Shape, Threats},
    eval::{Evaluator, Instructions, RatedMove, model::Model},
};

#[derive(Clone, Copy, Debug)]
pub struct FoundWin {
    /// `None` where a five can be made at once.
    pub step: Option<usize>,
    pub moves: u8,
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct CacheEntry {
    won: Option<FoundWin>,
    /// The limits on moves and on quiet moves under which the search last failed here.
    failed: (u8, u8),
}

pub struct DepthLimitedSearch {
    pub board: Box<Board>,
    pub limiter: WorkLimiter,
    /// The steps of every win found so far.
    pub plans: Proof,
    attacker: Color,
    fours: Fours,
    evaluator: Evaluator,
    rated: Box<[RatedMove; CELLS]>,
    known: HashMap<u64, CacheEntry>,
    /// By the moves left: the attack that last won, and the reply that last escaped.
    good_attacks: [Option<Cell>; 256],
    good_replies: [Option<Cell>; 256],
}

impl DepthLimitedSearch {
    pub fn new(position: &Position, limiter: WorkLimiter) -> DepthLimitedSearch {
        DepthLimitedSearch {
            board: Board::new(position, &[]),
            limiter,
            plans: Proof::default(),
            attacker: position.to_move(),
            fours: Fours::new(Breadth::Every),
            evaluator: Evaluator::new(Model::built_in(position.rule()), Instructions::detect()),
            rated: Box::new([RatedMove::default(); CELLS]),
            known: HashMap::new(),
            good_attacks: [None; 256],
            good_replies: [None; 256],
        }
    }

    pub fn max_quiet_moves(moves: u8) -> u8 {
        moves.saturating_sub(SHORTEST_BY_THREES)
    }

    /// Looks for a win for the attacker, who is to move, in `most` moves of which at most `quiet` are quiet.
    pub fn wins(&mut self, most: u8, quiet: u8) -> Option<FoundWin> {
        if most > 0 && self.board.available(self.attacker).any(Threats::FIVE) {
            return Some(FoundWin { step: None, moves: 1 });
        }
        if most <= 1 || self.limiter.is_exhausted {
            return None;
        }
        let (key, quiet) = (self.board.key(), quiet.min(Self::max_quiet_moves(most)));
        let known = self.known.get(&key).copied().unwrap_or_default();
        if let Some(won) = known.won.filter(|won| won.moves <= most) {
            return Some(won);
        }
        if known.failed.0 >= most && known.failed.1 >= quiet {
            return None;
        }
        let won = match self.win_by_fours(most) {
            Some(line) => Some(self.plan_fours(&line)),
            None if most < SHORTEST_BY_THREES => return None,
            None => self.attacks(most, quiet).into_iter().find_map(|cell| self.attack(cell, most, quiet).ok()),
        };
        if won.is_some() {
            self.known.insert(key, CacheEntry { won, ..known });
        } else if !self.limiter.is_exhausted {
            self.known.insert(key, CacheEntry { failed: (most, quiet), ..known });
        }
        won
    }

    pub fn wins_after(&mut self, reply: Cell, most: u8, quiet: u8) -> Option<FoundWin> {
        self.limiter.count();
        self.board.play(reply);
        let won = self.wins(most, quiet);
        self.board.undo();
        won
    }

    /// As [`DepthLimitedSearch::wins`], beginning on `cell`. The error is the reply that escapes; `None` is a pass.
    pub fn attack(&mut self, cell: Cell, most: u8, quiet: u8) -> Result<FoundWin, Option<Cell>> {
        self.limiter.count();
        let mut step = ProofStep { attack: self.board.point(cell), replies: Vec::new(), otherwise: None };
        self.board.play(cell);
        let longest = self.beat_every_reply(&mut step, most.saturating_sub(1), quiet);
        self.board.undo();
        let moves = 1 + longest?;
        self.good_attacks[usize::from(most)] = Some(cell);
        self.plans.steps.push(step);
        Ok(FoundWin { step: Some(self.plans.steps.len() - 1), moves })
    }

    /// Fills in `step`, and returns the most moves that it takes.
    fn beat_every_reply(&mut self, step: &mut ProofStep, left: u8, mut quiet: u8) -> Result<u8, Option<Cell>> {
        let (available_threats, defender) = (self.board.available_threats(), !self.attacker);
        if available_threats.ours.any(Threats::FIVE) || left == 0 {
            return Err(self.board.cells_with(defender, Threats::FIVE).into_iter().next());
        }
        let (mut longest, mut must_try_a_pass) = (1, false);
        let cells = if available_threats.theirs.any(Threats::FIVE) {
            self.board.cells_with(self.attacker, Threats::FIVE)
        } else if let Some(threat) = self.after_a_pass(|search| search.win_by_fours(left)) {
            let won = self.plan_fours(&threat);
            (step.otherwise, longest) = (won.step, won.moves);
            self.board.defences_against_fours(&threat)
        } else {
            quiet = quiet.checked_sub(1).ok_or(None)?;
            // Near the end a pass is the cheapest escape to try; before that, a good move leaves less to search.
            if left <= SHORTEST_BY_THREES {
                self.after_a_pass(|search| search.wins(left, quiet)).ok_or(None)?;
            }
            must_try_a_pass = true;
            self.board.vacant_cells()
        };
        let good_reply = self.good_replies[usize::from(left)].filter(|_| !must_try_a_pass);
        for reply in self.in_order(cells, good_reply) {
            let Some(won) = self.wins_after(reply, left, quiet) else {
                self.good_replies[usize::from(left)] = Some(reply);
                return Err(Some(reply));
            };
            step.replies.extend(won.step.map(|next| (self.board.point(reply), next)));
            longest = longest.max(won.moves);
        }
        if must_try_a_pass {
            let won = self.after_a_pass(|search| search.wins(left, quiet)).ok_or(None)?;
            (step.otherwise, longest) = (won.step, longest.max(won.moves));
        }
        Ok(longest)
    }

    fn after_a_pass<T>(&mut self, search_fn: impl FnOnce(&mut Self) -> T) -> T {
        self.board.pass();
        let result = search_fn(self);
        self.board.pass();
        result
    }

    /// Looks for a win by fours within `moves`. Short runs are tried first, because they have the fewest defences.
    fn win_by_fours(&mut self, moves: u8) -> Option<Vec<Four>> {
        let most = moves.checked_sub(1).filter(|&fours| fours > 0)?;
        for fours in (1..most.min(3)).chain([most]) {
            match self.fours.search(&mut self.board, &mut self.limiter, fours, u64::MAX) {
                Run::Wins(line) => return Some(line),
                Run::Fails if self.fours.was_cut() => {}
                _ => break,
            }
        }
        None
    }

    fn plan_fours(&mut self, line: &[Four]) -> FoundWin {
        FoundWin { step: add_fours(&mut self.plans, &self.board, line), moves: line.len() as u8 + 1 }
    }

    fn attacks(&mut self, most: u8, quiet: u8) -> Vec<Cell> {
        let (available_threats, us) = (self.board.available_threats(), self.attacker);
        let mut cells = match self.board.defences(available_threats) {
            _ if available_threats.theirs.any(Threats::FIVE) => self.board.cells_with(!us, Threats::FIVE),
            Some(defences) => defences.cells,
            None => self.board.vacant_cells(),
        };
        if quiet == 0 && !available_threats.theirs.any(Threats::FIVE) && !self.depends_on_a_foul() {
            let least = if most == SHORTEST_BY_THREES { Shape::ClosedThree } else { Shape::OpenTwo };
            let builds = |&cell: &Cell| (0..4).any(|line| self.board.facts(cell, line, us).shape >= least);
            cells = cells.into_iter().filter(builds).collect();
        }
        // With only three moves left, so few attacks can win that ordering them is not worth the time.
        if most == SHORTEST_BY_THREES {
            return cells.into_iter().filter(|&cell| !self.board.is_forbidden(cell, us)).collect();
        }
        self.in_order(cells, self.good_attacks[usize::from(most)])
    }

    /// Whether a four would win if one point's foul status changed, which a stone almost anywhere can cause.
    fn depends_on_a_foul(&self) -> bool {
        let board = &*self.board;
        if board.rule() != Rule::Renju || !board.available(Color::Black).any(Threats::SUSPECT) {
            return false;
        }
        let suspects = board.cells_with(Color::Black, Threats::SUSPECT);
        let wanted = if self.attacker == Color::Black { Shape::OpenFour } else { Shape::Four };
        suspects.into_iter().any(|cell| (0..4).any(|line| board.facts(cell, line, self.attacker).shape >= wanted))
    }

    /// The mover's legal moves among `cells`: `favourite`, and then the likeliest first.
    pub fn in_order(&mut self, cells: CellSet, favourite: Option<Cell>) -> Vec<Cell> {
        let us = self.board.to_move();
        let mut legal: Vec<Cell> = cells.into_iter().filter(|&cell| !self.board.is_forbidden(cell, us)).collect();
        if legal.len() > 1 {
            let (available_threats, cells) = (self.board.available_threats(), legal.drain(..).collect());
            let count = self.evaluator.rate_moves(&self.board, available_threats, Some(&cells), &mut self.rated);
            let rated = &mut self.rated[..count];
            rated.sort_unstable_by_key(|rated| {
                (Some(rated.cell) != favourite, Reverse(rated.rating), rated.cell.index())
            });
            legal.extend(rated.iter().map(|rated| rated.cell));
        }
        legal
    }
}

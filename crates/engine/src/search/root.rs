//! The moves at the root, and one search of them to a given depth.

use std::cmp::Reverse;

use wuzi_rules::Point;

use super::{
    MAX_PLY, PLY,
    expand::PickedMove,
    node::{Node, NodeType},
    worker::Worker,
};
use crate::{
    board::{Cell, CellSet, Threats},
    score::{DECIDED, INFINITE},
    tactics::{Danger, Situation},
};

pub struct RootMove {
    pub cell: Cell,
    surprise: i32,
    /// What the request's noise and bonuses add to this move's score.
    bias: i32,
    /// The latest score that beat alpha, without the bias. One that fails low is only a bound, and is not kept.
    pub score: i32,
    pub line: Vec<Cell>,
    /// Whether the move is known to lose by force, though perhaps not how soon.
    is_refuted: bool,
}

/// Keeps a biased score well clear of the scores of forced results.
const MAX_BONUS: i32 = 1000;

impl RootMove {
    /// Adds `by` to a score unless it is a forced result, which noise must not change.
    fn shift(score: i32, by: i32) -> i32 {
        if score.abs() >= DECIDED { score } else { score + by }
    }

    fn biased_score(&self) -> i32 {
        Self::shift(self.score, self.bias)
    }
}

pub struct Root {
    pub moves: Vec<RootMove>,
    danger: Option<Danger>,
    /// How many of the first moves have exact scores to report.
    pub wanted: usize,
    /// The last depth that was searched in full.
    pub depth: u32,
    /// The lowest reported score that was no forced loss, at the last depth that had one.
    lowest_score: i32,
}

impl Root {
    pub fn best(&self) -> &[RootMove] {
        &self.moves[..self.wanted]
    }

    pub fn finish_depth(&mut self, depth: u32) {
        self.moves[..self.wanted].sort_by_key(|candidate| Reverse(candidate.biased_score()));
        self.depth = depth;
        if let Some(lowest) = self.best().iter().rfind(|candidate| candidate.score.abs() < DECIDED) {
            self.lowest_score = lowest.score;
        }
    }

    /// A search that is stopped halfway may have refuted its best moves before trying the others. Those others then
    /// take their places, because nothing has shown that the position is lost.
    pub fn prefer_unrefuted(&mut self) {
        for rank in 0..self.wanted {
            let moves = &mut self.moves[rank..];
            if let Some(place @ 1..) = moves.iter().position(|candidate| !candidate.is_refuted) {
                moves[..=place].rotate_right(1);
                if rank + place >= self.wanted {
                    moves[0].score = moves[0].score.min(self.lowest_score);
                }
            }
        }
    }
}

impl Worker<'_> {
    pub(super) fn root(&mut self) -> Root {
        let request = self.shared.request;
        let available_threats = self.board.available_threats();
        let situation = self.board.situation();
        let defences =
            matches!(situation, Situation::Open(_)).then(|| self.board.defences(available_threats)).flatten();
        let cells = self.root_cells();
        let eval = self.evaluator.evaluate(&self.board, available_threats);

        let list = &mut self.frames[0].moves;
        let count = self.evaluator.rate_moves(&self.board, available_threats, Some(&cells), &mut list.moves);
        // The policy was trained only on moves that answer a threat, so its rating of any other is meaningless and that
        // move goes last.
        const IRRELEVANT: i16 = 2000;
        let ignores_danger = |cell: Cell| defences.is_some_and(|defences| !defences.cells.contains(cell));
        for candidate in &mut list.moves[..count] {
            let relevant = match situation {
                Situation::Win { cell, .. } => candidate.cell == cell,
                _ => !ignores_danger(candidate.cell),
            };
            candidate.rating = candidate.rating.saturating_sub(if relevant { 0 } else { IRRELEVANT });
        }
        list.start(count, |_| 0);
        let moves: Vec<RootMove> = std::iter::from_fn(|| list.take_best())
            .map(|(cell, surprise)| {
                let mut line = Vec::with_capacity(MAX_PLY + 1);
                line.push(cell);
                let bonus = request.bonuses.iter().find(|&&(point, _)| point == self.board.point(cell));
                let bias = request.noise.map_or(0, |noise| noise.bias(self.board.key_after(cell)))
                    + bonus.map_or(0, |&(_, points)| i32::from(points).clamp(-MAX_BONUS, MAX_BONUS));
                RootMove { cell, surprise, bias, score: eval, line, is_refuted: ignores_danger(cell) }
            })
            .collect();
        let wanted = request.variations.max(1).min(moves.len());
        Root { moves, danger: defences.map(|defences| defences.danger), wanted, depth: 0, lowest_score: eval }
    }

    /// The legal moves worth considering: the first of these groups that has any.
    fn root_cells(&mut self) -> CellSet {
        let request = self.shared.request;
        let (us, size) = (self.board.to_move(), self.board.size());
        let mut allowed: CellSet = match &request.only {
            Some(points) => points.iter().filter(|&&point| size.contains(point)).map(|&p| self.board.cell(p)).collect(),
            None => size.points().map(|point| self.board.cell(point)).collect(),
        };
        for cell in allowed {
            let is_blocked = request.blocked.contains(&self.board.point(cell));
            if is_blocked || !self.board.is_vacant(cell) || self.board.is_forbidden(cell, us) {
                allowed.remove(cell);
            }
        }
        let board = &self.board;
        let select = |wanted: &dyn Fn(Cell) -> bool| allowed.into_iter().filter(|&cell| wanted(cell)).collect();
        let stones: Vec<Point> = request.position.board().stones().map(|(point, _)| point).collect();
        let near_play = |cell: Cell| {
            board.patterns().activity(&board.windows()[cell.index()]).is_active()
                || stones.iter().any(|stone| stone.distance(board.point(cell)) <= 2)
        };
        let center_reach = request.variations.isqrt() as i32 - i32::from(request.variations == 1);
        let groups: [&dyn Fn(Cell) -> bool; 4] = [
            &|cell| board.threats(cell, us).any(Threats::FIVE),
            &|cell| board.threats(cell, !us).any(Threats::FIVE),
            &|cell| request.only.is_some() || near_play(cell),
            &|cell| board.point(cell).distance(size.center()) <= center_reach,
        ];
        groups.into_iter().map(select).find(|cells| *cells != CellSet::default()).unwrap_or(allowed)
    }

    /// Finds the best of the moves from `rank` on, in a narrow window that widens on failure.
    pub(super) fn aspiration_search(&mut self, root: &mut Root, rank: usize, depth: i32) {
        let expected = root.moves[rank].biased_score();
        let mut width = self.tuning.aspiration.max(5) + expected.abs() / 16;
        let narrow = depth > 3 * PLY && expected.abs() < DECIDED;
        let (mut alpha, mut beta) = if narrow { (expected - width, expected + width) } else { (-INFINITE, INFINITE) };
        while !self.stopped {
            let score = self.search_root(root, rank, depth, alpha, beta);
            width *= 2;
            let needs_full_window = score.abs() >= DECIDED || width > 1000;
            if score <= alpha {
                alpha = if needs_full_window { -INFINITE } else { score - width };
            } else if score >= beta {
                beta = if needs_full_window { INFINITE } else { score + width };
            } else {
                return;
            }
        }
    }

    /// A move that beats alpha goes to the front at once, so that a search stopped halfway keeps it.
    fn search_root(&mut self, root: &mut Root, rank: usize, depth: i32, mut alpha: i32, beta: i32) -> i32 {
        let moves = &mut root.moves[rank..];
        let mut best_score = -INFINITE;
        let mut deferred = CellSet::default();
        for is_second_pass in [false, true] {
            for place in 0..moves.len() {
                let RootMove { cell, surprise, bias, .. } = moves[place];
                let picked =
                    PickedMove { cell, place: place as i32, surprise, depth: depth - self.cost(cell, root.danger) };
                if is_second_pass && !deferred.contains(cell) {
                    continue;
                }
                if !is_second_pass && self.is_taken_by_another_thread(&picked) {
                    deferred.insert(cell);
                    continue;
                }
                let (low, high) = (RootMove::shift(alpha, -bias), RootMove::shift(beta, -bias));
                let node = Node { alpha: low, beta: high, depth, ply: 0, node_type: NodeType::Principal };
                self.frames[1].line_length = 0;
                let makes_five = self.board.threats(cell, self.board.to_move()).any(Threats::FIVE);
                let score = if makes_five { node.win_in(1) } else { self.search_move(&node, picked) };
                if self.stopped {
                    return best_score;
                }
                let (candidate, biased) = (&mut moves[place], RootMove::shift(score, bias));
                candidate.is_refuted |= score <= -DECIDED;
                best_score = best_score.max(biased);
                if biased > alpha {
                    // A move that has been best is no longer reduced for its low policy rating.
                    (candidate.score, candidate.surprise, candidate.is_refuted) = (score, 0, score <= -DECIDED);
                    candidate.line.truncate(1);
                    candidate.line.extend(&self.frames[1].line[..self.frames[1].line_length]);
                    moves[..=place].rotate_right(1);
                    alpha = biased;
                }
                if alpha >= beta {
                    return best_score;
                }
            }
        }
        best_score
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::WIN;

    const LOST: i32 = 8 - WIN;

    /// The cells and scores reported after a stop, of moves given as their scores and whether they are refuted.
    fn reported(wanted: usize, moves: &[(i32, bool)]) -> Vec<(u16, i32)> {
        let candidate = |(cell, &(score, is_refuted))| RootMove {
            cell: Cell(cell),
            surprise: 0,
            bias: 0,
            score,
            line: Vec::new(),
            is_refuted,
        };
        let moves = (0..).zip(moves).map(candidate).collect();
        let mut root = Root { moves, danger: None, wanted, depth: 5, lowest_score: -90 };
        root.prefer_unrefuted();
        root.best().iter().map(|candidate| (candidate.cell.0, candidate.score)).collect()
    }

    #[test]
    fn a_stopped_search_gives_up_a_refuted_move_and_announces_no_unproved_loss() {
        assert_eq!(reported(1, &[(LOST, true), (10, true), (40, false)]), [(2, -90)]);
        assert_eq!(reported(1, &[(-90, true), (-300, false)]), [(1, -300)]);
        assert_eq!(reported(2, &[(LOST, true), (-20, false), (40, false)]), [(1, -20), (2, -90)]);
    }

    #[test]
    fn a_sound_move_and_a_proved_loss_stand() {
        assert_eq!(reported(1, &[(25, false), (40, false)]), [(0, 25)]);
        assert_eq!(reported(1, &[(LOST, true), (40, true)]), [(0, LOST)]);
    }
}

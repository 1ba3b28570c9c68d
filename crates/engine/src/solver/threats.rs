//! The order in which a win by threats is looked for: short wins, then any, then a shorter one than was found.

use super::{
    Finding, ForcedWin, Problem, SHORTEST_BY_THREES, extract,
    fours::Breadth,
    guide::Guide,
    limiter::WorkLimiter,
    proof_numbers::{Prover, Scope},
};
use crate::{board::Board, eval::Evaluator};

/// The nodes of the first round. Each method fails on some wins that another finds at once, so they take turns, with
/// more nodes in each round.
const FIRST_ROUND_NODES: u64 = 12_000;
const GROWTH: u64 = 3;

pub struct ThreatSearch<'a> {
    problem: &'a Problem,
    board: &'a mut Board,
    evaluator: &'a mut Evaluator,
    /// The guide is created on first use, because most problems are solved without it.
    guide: Option<Guide>,
    /// For each breadth, the smallest number of moves that has not been shown to be too few.
    min_moves: [u8; 2],
}

impl<'a> ThreatSearch<'a> {
    pub fn new(problem: &'a Problem, board: &'a mut Board, evaluator: &'a mut Evaluator) -> ThreatSearch<'a> {
        ThreatSearch { problem, board, evaluator, guide: None, min_moves: [SHORTEST_BY_THREES; 2] }
    }

    pub fn find(&mut self, limiter: &mut WorkLimiter) -> Finding {
        const ANY: u8 = u8::MAX / 2;
        if let Some(win) = limiter.within(FIRST_ROUND_NODES / 3, |limiter| self.shortest(limiter, Breadth::Likely, ANY))
        {
            return Finding::Win(win);
        }
        let (mut nodes, mut breadth) = (FIRST_ROUND_NODES, Breadth::Likely);
        while !limiter.is_exhausted && !limiter.is_out_of_memory {
            match limiter.within(nodes, |limiter| self.prove(limiter, Scope::any_length(breadth))) {
                // Nearly every win needs only the likely fours. It takes all of them to be sure that there is none.
                Finding::NoWin if breadth == Breadth::Likely => {
                    breadth = Breadth::Every;
                    continue;
                }
                Finding::Unknown => {}
                settled => return settled,
            }
            let win = self
                .guided(limiter, nodes.saturating_mul(2), ANY)
                .or_else(|| limiter.within(nodes / 2, |limiter| self.shortest(limiter, Breadth::Every, ANY)));
            if let Some(win) = win {
                return Finding::Win(win);
            }
            nodes = nodes.saturating_mul(GROWTH);
        }
        Finding::Unknown
    }

    /// A shorter win than `win`, if one is found within the problem's limits.
    pub fn shorten(&mut self, limiter: &mut WorkLimiter, mut win: ForcedWin) -> ForcedWin {
        let (nodes, found_after) = (self.problem.nodes_to_shorten, win.found_after);
        limiter.within(nodes, |limiter| {
            let most = win.moves() - 1;
            if let Some(shortest) = limiter.within(nodes / 8, |limiter| self.shortest(limiter, Breadth::Likely, most)) {
                win = shortest;
            }
            while self.min_moves[Breadth::Likely as usize] < win.moves() {
                let most = win.moves() - 1;
                let shorter = self.guided(limiter, nodes / 4, most).or_else(|| {
                    self.prove(limiter, Scope { most_moves: Some(most), ..Scope::any_length(Breadth::Likely) }).win()
                });
                match shorter.filter(|shorter| shorter.moves() <= most) {
                    Some(shorter) => win = shorter,
                    None => break,
                }
            }
        });
        ForcedWin { found_after, ..win }
    }

    /// Allows one move more at a time, up to `most`.
    fn shortest(&mut self, limiter: &mut WorkLimiter, breadth: Breadth, most: u8) -> Option<ForcedWin> {
        while self.min_moves[breadth as usize] <= most {
            let most_moves = Some(self.min_moves[breadth as usize]);
            match self.prove(limiter, Scope { most_moves, ..Scope::any_length(breadth) }) {
                Finding::Win(win) => return Some(win),
                Finding::NoWin => self.min_moves[breadth as usize] += 1,
                Finding::Unknown => break,
            }
        }
        None
    }

    /// Proves the win in at most `most` moves that the alpha-beta search sees within `nodes`, if it sees one.
    fn guided(&mut self, limiter: &mut WorkLimiter, nodes: u64, most: u8) -> Option<ForcedWin> {
        if limiter.is_exhausted {
            return None;
        }
        let mut guide = self.guide.take().unwrap_or_else(Guide::new);
        let seen = limiter.within(nodes, |limiter| guide.look_for_a_win(self.problem, self.board, limiter));
        let win = seen.filter(|&moves| moves <= most).and_then(|moves| {
            let scope = Scope { breadth: Breadth::Likely, most_moves: Some(moves), guide: Some(&guide) };
            limiter.within(nodes.saturating_mul(GROWTH), |limiter| self.prove(limiter, scope)).win()
        });
        self.guide = Some(guide);
        win
    }

    pub fn prove(&mut self, limiter: &mut WorkLimiter, scope: Scope) -> Finding {
        let mut prover = Prover::new(self.board, limiter, self.evaluator, scope);
        match prover.prove() {
            Some(true) => {
                let (found_after, proof) = (prover.limiter.elapsed(), extract::proof_of_threats(&prover));
                let line = extract::longest_defence(&proof, &self.problem.position);
                Finding::Win(ForcedWin { proof, line, is_shortest_by_fours: false, found_after })
            }
            Some(false) => Finding::NoWin,
            None => Finding::Unknown,
        }
    }
}

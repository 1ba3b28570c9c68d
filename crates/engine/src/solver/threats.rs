//! The order in which a win by threats is looked for: short wins, then any, then a shorter one than was found.

use super::{
    Finding, ForcedWin, Problem, SHORTEST_BY_THREES, extract,
    fours::Breadth,
    guide::Guide,
    meter::Meter,
    numbers::{Prover, Scope},
};
use crate::{board::Board, eval::Evaluator};

/// The nodes of the first round. Each method fails on some wins that another finds at once, so they take turns, with
/// more nodes in each round.
const FIRST_TURN: u64 = 12_000;
const GROWTH: u64 = 3;

pub struct ThreatSearch<'a> {
    problem: &'a Problem,
    board: &'a mut Board,
    evaluator: &'a mut Evaluator,
    /// The guide is created on first use, because most problems are solved without it.
    guide: Option<Guide>,
    /// For each breadth, the smallest number of moves that has not been shown to be too few.
    fewest_moves: [u8; 2],
}

impl<'a> ThreatSearch<'a> {
    pub fn new(problem: &'a Problem, board: &'a mut Board, evaluator: &'a mut Evaluator) -> ThreatSearch<'a> {
        ThreatSearch { problem, board, evaluator, guide: None, fewest_moves: [SHORTEST_BY_THREES; 2] }
    }

    pub fn find(&mut self, meter: &mut Meter) -> Finding {
        const ANY: u8 = u8::MAX / 2;
        if let Some(win) = meter.within(FIRST_TURN / 3, |meter| self.shortest(meter, Breadth::Likely, ANY)) {
            return Finding::Win(win);
        }
        let (mut nodes, mut breadth) = (FIRST_TURN, Breadth::Likely);
        while !meter.is_spent && !meter.is_out_of_memory {
            match meter.within(nodes, |meter| self.prove(meter, Scope::any_length(breadth))) {
                // Nearly every win needs only the likely fours. It takes all of them to be sure that there is none.
                Finding::NoWin if breadth == Breadth::Likely => {
                    breadth = Breadth::Every;
                    continue;
                }
                Finding::Unknown => {}
                settled => return settled,
            }
            let win = self
                .guided(meter, nodes.saturating_mul(2), ANY)
                .or_else(|| meter.within(nodes / 2, |meter| self.shortest(meter, Breadth::Every, ANY)));
            if let Some(win) = win {
                return Finding::Win(win);
            }
            nodes = nodes.saturating_mul(GROWTH);
        }
        Finding::Unknown
    }

    /// A shorter win than `win`, if one is found within the problem's limits.
    pub fn shorten(&mut self, meter: &mut Meter, mut win: ForcedWin) -> ForcedWin {
        let (nodes, found_after) = (self.problem.nodes_to_shorten, win.found_after);
        meter.within(nodes, |meter| {
            let most = win.moves() - 1;
            if let Some(shortest) = meter.within(nodes / 8, |meter| self.shortest(meter, Breadth::Likely, most)) {
                win = shortest;
            }
            while self.fewest_moves[Breadth::Likely as usize] < win.moves() {
                let most = win.moves() - 1;
                let shorter = self.guided(meter, nodes / 4, most).or_else(|| {
                    self.prove(meter, Scope { most_moves: Some(most), ..Scope::any_length(Breadth::Likely) }).win()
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
    fn shortest(&mut self, meter: &mut Meter, breadth: Breadth, most: u8) -> Option<ForcedWin> {
        while self.fewest_moves[breadth as usize] <= most {
            let most_moves = Some(self.fewest_moves[breadth as usize]);
            match self.prove(meter, Scope { most_moves, ..Scope::any_length(breadth) }) {
                Finding::Win(win) => return Some(win),
                Finding::NoWin => self.fewest_moves[breadth as usize] += 1,
                Finding::Unknown => break,
            }
        }
        None
    }

    /// Proves the win in at most `most` moves that the alpha-beta search sees within `nodes`, if it sees one.
    fn guided(&mut self, meter: &mut Meter, nodes: u64, most: u8) -> Option<ForcedWin> {
        if meter.is_spent {
            return None;
        }
        let mut guide = self.guide.take().unwrap_or_else(Guide::new);
        let seen = meter.within(nodes, |meter| guide.look_for_a_win(self.problem, self.board, meter));
        let win = seen.filter(|&moves| moves <= most).and_then(|moves| {
            let scope = Scope { breadth: Breadth::Likely, most_moves: Some(moves), guide: Some(&guide) };
            meter.within(nodes.saturating_mul(GROWTH), |meter| self.prove(meter, scope)).win()
        });
        self.guide = Some(guide);
        win
    }

    pub fn prove(&mut self, meter: &mut Meter, scope: Scope) -> Finding {
        let mut prover = Prover::new(self.board, meter, self.evaluator, scope);
        match prover.prove() {
            Some(true) => {
                let (found_after, proof) = (prover.meter.elapsed(), extract::proof_of_threats(&prover));
                let line = extract::longest_defence(&proof, &self.problem.position);
                Finding::Win(ForcedWin { proof, line, is_shortest_by_fours: false, found_after })
            }
            Some(false) => Finding::NoWin,
            None => Finding::Unknown,
        }
    }
}

//! The proofs found during an analysis. The search prunes, so its forced results are shown as such only once they are
//! proved.

use std::collections::HashMap;

use wuzi_engine::{Analysis, Attack, Score, StopFlag};
use wuzi_rules::{Point, Position, equivalent_points};

use super::{Candidate, Report};
use crate::{
    Chances, Forced,
    evaluation::{prove, winners_moves},
    find_forced_win,
    proof::{SolverBudget, find, within},
    rows::after,
};

pub const PROOF_BUDGET: SolverBudget = SolverBudget { to_find: 150_000, to_shorten: 20_000 };
/// For each of the many moves of a lost position. Their proofs are not shortened, as few are ever shown.
const REFUTATION_BUDGET: SolverBudget = SolverBudget { to_find: 1_000_000, to_shorten: 0 };
/// The depth from which the solver is asked about a position that looks won, once.
const SOLVER_DEPTH: u32 = 8;

pub struct Proofs<'a> {
    position: &'a Position,
    stop: &'a StopFlag,
    /// The moves that may be listed; `None` for all.
    allowed: Option<Vec<Point>>,
    /// The score for which each move's proof was last sought.
    tried: HashMap<Point, Score>,
    proven: Vec<Candidate>,
    has_asked_solver: bool,
}

impl<'a> Proofs<'a> {
    pub fn new(position: &'a Position, stop: &'a StopFlag) -> Proofs<'a> {
        Proofs { position, stop, allowed: None, tried: HashMap::new(), proven: Vec::new(), has_asked_solver: false }
    }

    /// Keeps to these moves, of which some are `known` already.
    pub fn among(mut self, allowed: Vec<Point>, known: &[Candidate]) -> Proofs<'a> {
        self.allowed = Some(allowed);
        for candidate in known.iter().filter(|candidate| candidate.chances.forced.is_some()) {
            self.add(candidate.clone());
        }
        self
    }

    pub fn has(&self, point: Point) -> bool {
        self.proven.iter().any(|known| known.point == point)
    }

    fn has_win(&self) -> bool {
        self.proven.iter().any(|known| known.chances.win_rate == 1.0)
    }

    /// Keeps a result, as that of the allowed one of its mirror images.
    fn add(&mut self, candidate: Candidate) {
        let is_allowed = |image: &Candidate| self.allowed.as_ref().is_none_or(|allowed| allowed.contains(&image.point));
        let Some(candidate) = candidate.images(self.position.board()).find(is_allowed) else { return };
        match self.proven.iter_mut().find(|known| known.point == candidate.point) {
            Some(known) if candidate.line.len() < known.line.len() => *known = candidate,
            Some(_) => {}
            None => self.proven.push(candidate),
        }
    }

    /// Tries to prove the analysis's forced results, and returns whether anything new was proved.
    pub fn extend(&mut self, analysis: &Analysis) -> bool {
        let mut has_new_proofs = false;
        for (rank, variation) in analysis.variations.iter().enumerate() {
            let (point, score) = (variation.moves[0], variation.score);
            let is_forced = score.win_in().or(score.loss_in()).is_some();
            let is_new = is_forced && self.tried.insert(point, score) != Some(score);
            let mut found = is_new.then(|| self.prove_move(point, score)).flatten();
            let has_win = self.has_win() || found.as_ref().is_some_and(|found| found.chances.win_rate == 1.0);
            if rank == 0 && !has_win && !self.has_asked_solver && (is_forced || analysis.depth >= SOLVER_DEPTH) {
                self.has_asked_solver = true;
                found = prove(self.position, score, self.stop).as_ref().map(Candidate::winning).or(found);
            }
            if let Some(candidate) = found {
                has_new_proofs = true;
                self.add(candidate);
            }
        }
        has_new_proofs
    }

    /// Tries once to prove each of the analysis's losses, by this kind of attack.
    pub fn prove_losses(&mut self, analysis: &Analysis, attack: Attack) {
        for variation in analysis.variations.iter().filter(|variation| variation.score.loss_in().is_some()) {
            if self.tried.insert(variation.moves[0], variation.score).is_none()
                && let Some(loss) = self.prove_loss(variation.moves[0], attack, REFUTATION_BUDGET)
            {
                self.add(loss);
            }
        }
    }

    /// Makes a greater effort where a search has ended in a forced result. A lost position needs a proof for every
    /// move, so that ends at the first move that has none.
    pub fn settle(&mut self, analysis: &Analysis) {
        let Some(score) = analysis.score().filter(|_| !self.has_win()) else { return };
        if score.win_in().is_some()
            && let Some(win) = find_forced_win(self.position, self.stop).ok().and_then(|search| search.found())
        {
            self.add(Candidate::winning(&win));
        }
        let listed = analysis.variations.iter().map(|variation| variation.moves[0]);
        for point in listed.chain(self.allowed.clone().unwrap_or_default()).filter(|_| score.loss_in().is_some()) {
            if !self.has(point) {
                let by = |attack| self.prove_loss(point, attack, REFUTATION_BUDGET);
                let Some(loss) = by(Attack::Fours).or_else(|| by(Attack::Threats)) else { return };
                self.add(loss);
            }
        }
    }

    fn prove_move(&self, point: Point, score: Score) -> Option<Candidate> {
        if self.position.makes_five(point, self.position.to_move()) {
            return Candidate::new(vec![point], Chances::proven(Forced::WinIn(1)));
        }
        if let Some(plies) = score.win_in() {
            let win = within(self.position, Some(point), winners_moves(plies), PROOF_BUDGET, self.stop)?;
            return Some(Candidate::winning(&win));
        }
        self.prove_loss(point, Attack::Threats, PROOF_BUDGET)
    }

    fn prove_loss(&self, point: Point, attack: Attack, budget: SolverBudget) -> Option<Candidate> {
        let win = find(&after(self.position, point), attack, budget, self.stop).found()?;
        Candidate::new([vec![point], win.line()].concat(), Chances::proven(Forced::LossIn(win.moves())))
    }

    /// The best `count` of the analysis's moves and the proven ones.
    pub fn candidates(&self, analysis: &Analysis, count: usize) -> Vec<Candidate> {
        let unproved = analysis.variations.iter().filter(|variation| !self.has(variation.moves[0]));
        let mut candidates: Vec<Candidate> = unproved.map(Candidate::estimated).chain(self.proven.clone()).collect();
        Candidate::sort(&mut candidates);
        // The solver may have proved a listed move's mirror image.
        let mut seen = Vec::new();
        candidates.retain(|candidate| {
            let is_new = !seen.contains(&candidate.point);
            seen.extend(equivalent_points(self.position.board(), candidate.point));
            is_new
        });
        candidates.truncate(count);
        candidates
    }

    pub fn report(&self, analysis: &Analysis, count: usize) -> Report {
        let Analysis { depth, nodes, elapsed, .. } = *analysis;
        Report { candidates: self.candidates(analysis, count), proven: self.proven.clone(), depth, nodes, elapsed }
    }
}

//! The moves of a proof-number node, and what each is guessed to cost.

use super::{
    SHORTEST_BY_THREES,
    fours::{Breadth, Four, Fours, Run},
    proof_numbers::{Costs, Edge, Node, NodeId, Prover},
};
use crate::{
    Score,
    board::{Cell, CellSet, Threats},
    eval::RATING_SCALE,
    tactics::AvailableThreats,
};

/// The most fours that are tried in one search for a likely win by fours.
const LIKELY_FOURS: u64 = 60;
/// How many attacks a node lists at first.
const LIKELY_ATTACKS: usize = 14;
/// How steeply a move's cost rises as the policy's chance for it falls.
const SURPRISE_EXPONENT: f32 = 0.55;
/// The share of a node's cost that even the least likely move takes to dismiss.
const MIN_SHARE: f32 = 0.04;
/// The cost factor of an attack that is neither a three nor a four, and so is often no threat at all.
const QUIET_ATTACK_COST: f32 = 2.0;
/// The cost of the attack that last beat the same defence, as a share of the cheapest attack's cost.
const KNOWN_ATTACK_COST: f32 = 0.3;

impl Prover<'_> {
    /// The mover's win by fours within `moves`. Short ones are tried first, because they have the fewest defences.
    fn win_by_fours(&mut self, lengths: &[u8], moves: u8) -> Option<Box<[Four]>> {
        let budget = if self.scope.breadth == Breadth::Likely { LIKELY_FOURS } else { u64::MAX };
        let longest = if moves == Fours::ANY_LENGTH { moves } else { moves.checked_sub(1)? };
        if longest == 0 {
            return self.board.available(self.board.to_move()).any(Threats::FIVE).then(Box::default);
        }
        for most in lengths.iter().copied().filter(|&most| most < longest).chain([longest]) {
            match self.fours.search(self.board, self.limiter, most, budget) {
                Run::Wins(line) => return Some(line.into()),
                Run::Fails if self.fours.was_cut() => {}
                _ => break,
            }
        }
        None
    }

    /// The node where the mover faces a four, if they do.
    fn forced(&mut self, available_threats: AvailableThreats) -> Option<Node> {
        let us = self.board.to_move();
        let mut fives =
            available_threats.theirs.any(Threats::FIVE).then(|| self.board.cells_with(!us, Threats::FIVE))?.into_iter();
        Some(match (fives.next(), fives.next()) {
            (Some(cell), None) if !self.board.is_forbidden(cell, us) => Node::open(vec![Edge::certain(Some(cell))]),
            _ => Node::settled(Costs::FAILED),
        })
    }

    pub(super) fn expand_attack(&mut self) -> Node {
        if let Some(fours) = self.win_by_fours(&[], self.moves_left()) {
            return Node { fours: Some(fours), ..Node::settled(Costs::SUCCEEDED) };
        }
        if self.moves_left() < SHORTEST_BY_THREES {
            return Node::settled(Costs::FAILED);
        }
        let available_threats = self.board.available_threats();
        if let Some(node) = self.forced(available_threats) {
            return node;
        }
        if let Some(cell) = self.scope.guide.and_then(|guide| guide.winning_move(self.board, self.moves_left()))
            && !self.board.is_forbidden(cell, self.attacker)
        {
            return Node { is_guided: true, ..Node::open(vec![Edge::certain(Some(cell))]) };
        }
        let cells = self.board.defences(available_threats).map(|defences| defences.cells);
        let mut edges = self.estimate_edges(available_threats, cells.as_ref());
        let refutation = self.board.recent(0).and_then(|defence| self.refutations[defence.index()]);
        let cheapest = edges.iter().map(|edge| edge.costs.succeed).fold(f32::INFINITY, f32::min);
        for edge in &mut edges {
            let threats = edge.cell.map_or(Threats::NONE, |cell| self.board.threats(cell, self.attacker));
            if edge.cell == refutation {
                edge.costs.succeed = cheapest * KNOWN_ATTACK_COST;
            } else if !threats.any(Threats::THREE | Threats::FOUR) {
                edge.costs.succeed *= QUIET_ATTACK_COST;
            }
        }
        if edges.len() > LIKELY_ATTACKS {
            edges.select_nth_unstable_by(LIKELY_ATTACKS, |a, b| a.costs.succeed.total_cmp(&b.costs.succeed));
            edges.truncate(LIKELY_ATTACKS);
            edges.shrink_to_fit();
        }
        Node { has_more: self.scope.breadth == Breadth::Every, ..Node::open(edges) }
    }

    /// Every legal move that the node has not tried.
    pub(super) fn unlikely_attacks(&mut self, id: NodeId) -> Vec<Edge> {
        let available_threats = self.board.available_threats();
        let mut cells =
            self.board.defences(available_threats).map_or_else(|| self.board.vacant_cells(), |defences| defences.cells);
        for cell in self.node(id).edges.iter().filter_map(|edge| edge.cell) {
            cells.remove(cell);
        }
        self.estimate_edges(available_threats, Some(&cells))
    }

    /// Expands a defender's node. An attack that threatens no win by fours has failed, unless it `follows_guide`, in
    /// which case every reply is tried.
    pub(super) fn expand_defence(&mut self, follows_guide: bool) -> Node {
        let available_threats = self.board.available_threats();
        if available_threats.ours.any(Threats::FIVE) {
            return Node::settled(Costs::SUCCEEDED);
        }
        if let Some(node) = self.forced(available_threats) {
            return node;
        }
        self.board.pass();
        let threat = self.win_by_fours(&[1, 2], self.moves_left());
        self.board.pass();
        if (threat.is_none() && !follows_guide) || self.win_by_fours(&[], Fours::ANY_LENGTH).is_some() {
            return Node::settled(Costs::SUCCEEDED);
        }
        let Some(threat) = threat else {
            let mut edges = self.estimate_edges(available_threats, Some(&self.board.vacant_cells()));
            edges.push(Edge::certain(None));
            return Node::open(edges);
        };
        let cells = self.board.defences_against_fours(&threat);
        Node { fours: Some(threat), ..Node::open(self.estimate_edges(available_threats, Some(&cells))) }
    }

    /// Makes edges for the legal moves among `cells`, or else among the active cells. A good position and a likely move
    /// lower the estimated cost of success, and raise that of failure.
    fn estimate_edges(&mut self, available_threats: AvailableThreats, cells: Option<&CellSet>) -> Vec<Edge> {
        let us = self.board.to_move();
        let logit = self.evaluator.evaluate(self.board, available_threats) as f32 / Score::POINTS_PER_LOGIT as f32;
        let count = self.evaluator.rate_moves(self.board, available_threats, cells, &mut self.rated);
        let mut moves: Vec<(Cell, f32)> = Vec::with_capacity(count);
        for rated in self.rated[..count].iter().filter(|rated| !self.board.is_forbidden(rated.cell, us)) {
            moves.push((rated.cell, f32::from(rated.rating) / (1 << RATING_SCALE) as f32));
        }
        let top = moves.iter().map(|&(_, rating)| rating).fold(f32::MIN, f32::max);
        for (_, rating) in &mut moves {
            *rating = (*rating - top).max(-12.0).exp();
        }
        let total: f32 = moves.iter().map(|&(_, weight)| weight).sum();
        let odds = (0.8 * logit.clamp(-6.0, 6.0)).exp();
        let edge = |(cell, weight): (Cell, f32)| {
            let chance = weight / total;
            Edge {
                cell: Some(cell),
                costs: Costs { succeed: chance.powf(-SURPRISE_EXPONENT) / odds, fail: (chance + MIN_SHARE) * odds },
                child: None,
            }
        };
        moves.into_iter().map(edge).collect()
    }
}

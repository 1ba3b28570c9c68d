//! Depth-first proof-number search. The numbers estimate the work to settle a node, and start from the
//! network's judgement rather than from one.

use std::collections::HashMap;

use wuzi_rules::Color;

use super::{
    fours::{Breadth, Four, Fours},
    guide::Guide,
    limiter::WorkLimiter,
};
use crate::{
    board::{Board, CELLS, Cell},
    eval::{Evaluator, RatedMove},
};

/// The search stays in a child until its cost exceeds the second best by this factor, which avoids switching back and
/// forth.
const SWITCH_FACTOR: f32 = 1.5;
/// The search gives up at this many edges, which take about half a gigabyte with their nodes.
const MAX_EDGES: usize = 16 << 20;

/// Proof and disproof numbers: the estimated work to show that the mover succeeds, and that they fail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Costs {
    pub succeed: f32,
    pub fail: f32,
}

impl Costs {
    pub const SUCCEEDED: Costs = Costs { succeed: 0.0, fail: f32::INFINITY };
    pub const FAILED: Costs = Costs { succeed: f32::INFINITY, fail: 0.0 };

    fn for_opponent(self) -> Costs {
        Costs { succeed: self.fail, fail: self.succeed }
    }

    fn is_settled(self) -> bool {
        self.succeed == 0.0 || self.fail == 0.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

#[derive(Clone, Copy)]
pub struct Edge {
    /// The move; `None` is the defender's pass.
    pub cell: Option<Cell>,
    /// The costs for the player who makes this move.
    pub costs: Costs,
    /// The node after the move; `None` until the move is tried.
    pub child: Option<NodeId>,
}

pub struct Node {
    pub costs: Costs,
    pub edges: Vec<Edge>,
    /// At the attacker's turn, the fours that win outright. At the defender's, those that win against
    /// every move that is not among the edges.
    pub fours: Option<Box<[Four]>>,
    /// Whether the attacker has further moves, too unlikely to list until these have failed.
    pub has_more: bool,
    /// Whether its one edge is the guide's attack, which need not be a threat.
    pub is_guided: bool,
}

impl Edge {
    /// An edge whose costs are below every limit, so that it is expanded at once and takes its costs from its child.
    pub fn certain(cell: Option<Cell>) -> Edge {
        Edge { cell, costs: Costs { succeed: f32::MIN_POSITIVE, fail: f32::MIN_POSITIVE }, child: None }
    }
}

impl Node {
    pub fn settled(costs: Costs) -> Node {
        Node { costs, edges: Vec::new(), fours: None, has_more: false, is_guided: false }
    }

    pub fn open(edges: Vec<Edge>) -> Node {
        Node { edges, ..Node::settled(Costs { succeed: 1.0, fail: 1.0 }) }
    }
}

/// Which wins a prover looks for.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub breadth: Breadth,
    /// The most moves that the attacker may use, counting the five and any block of a four.
    pub most_moves: Option<u8>,
    pub guide: Option<&'a Guide>,
}

impl Scope<'_> {
    pub fn any_length(breadth: Breadth) -> Scope<'static> {
        Scope { breadth, most_moves: None, guide: None }
    }
}

pub struct Prover<'a> {
    pub board: &'a mut Board,
    pub limiter: &'a mut WorkLimiter,
    pub scope: Scope<'a>,
    pub fours: Fours,
    pub evaluator: &'a mut Evaluator,
    pub rated: Box<[RatedMove; CELLS]>,
    /// For each defence, the attack that last beat it. Counter-fours make many near copies of a position.
    pub refutations: Box<[Option<Cell>; CELLS]>,
    pub attacker: Color,
    /// The plies from the root to the position on the board.
    plies: usize,
    nodes: Vec<Node>,
    by_key: HashMap<u64, NodeId>,
    edge_count: usize,
}

impl<'a> Prover<'a> {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(
        board: &'a mut Board,
        limiter: &'a mut WorkLimiter,
        evaluator: &'a mut Evaluator,
        scope: Scope<'a>,
    ) -> Prover<'a> {
        Prover {
            plies: 0,
            evaluator,
            attacker: board.to_move(),
            board,
            limiter,
            scope,
            fours: Fours::new(scope.breadth),
            rated: Box::new([RatedMove::default(); CELLS]),
            refutations: Box::new([None; CELLS]),
            nodes: Vec::new(),
            by_key: HashMap::new(),
            edge_count: 0,
        }
    }

    /// The moves that the attacker may still make, whoever is to move.
    pub fn moves_left(&self) -> u8 {
        self.scope.most_moves.map_or(Fours::ANY_LENGTH, |most| most.saturating_sub(self.plies.div_ceil(2) as u8))
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }

    /// Whether the attacker wins; `None` if a limit comes first.
    pub fn prove(&mut self) -> Option<bool> {
        let root = self.find_or_expand(false);
        let costs = self.search_node(root, Costs { succeed: f32::INFINITY, fail: f32::INFINITY });
        // A search that was cut short can make a threat look harmless, but never a defence look useless.
        if costs == Costs::SUCCEEDED { Some(true) } else { (!self.limiter.is_exhausted).then_some(false) }
    }

    fn find_or_expand(&mut self, follows_guide: bool) -> NodeId {
        if let Some(&known) = self.by_key.get(&self.board.key()) {
            return known;
        }
        let node = if self.board.to_move() == self.attacker {
            self.expand_attack()
        } else {
            self.expand_defence(follows_guide)
        };
        self.edge_count += 1 + node.edges.len();
        if self.edge_count > MAX_EDGES {
            (self.limiter.is_exhausted, self.limiter.is_out_of_memory) = (true, true);
        }
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(node);
        self.by_key.insert(self.board.key(), id);
        id
    }

    /// Searches below the node, which the board shows, until one of its costs passes its limit.
    fn search_node(&mut self, id: NodeId, limits: Costs) -> Costs {
        while !self.node(id).costs.is_settled() {
            let (mut best, mut runner_up, mut costs) = (0, f32::INFINITY, Costs::FAILED);
            for (index, edge) in self.node(id).edges.iter().enumerate() {
                costs.fail += edge.costs.fail;
                if edge.costs.succeed < costs.succeed {
                    (best, runner_up, costs.succeed) = (index, costs.succeed, edge.costs.succeed);
                } else {
                    runner_up = runner_up.min(edge.costs.succeed);
                }
            }
            if costs == Costs::FAILED && std::mem::take(&mut self.node_mut(id).has_more) {
                let more = self.unlikely_attacks(id);
                self.edge_count += more.len();
                self.node_mut(id).edges = more;
                continue;
            }
            self.node_mut(id).costs = costs;
            if costs.is_settled() {
                self.compact(id, best);
            }
            if costs.is_settled()
                || costs.succeed > limits.succeed
                || costs.fail > limits.fail
                || self.limiter.is_exhausted
            {
                break;
            }
            let edge = self.node(id).edges[best];
            let ours = Costs {
                succeed: limits.succeed.min(runner_up * SWITCH_FACTOR),
                // The small excess keeps rounding from sending the search down to a child that returns at once.
                fail: (limits.fail - costs.fail + edge.costs.fail) * 1.001,
            };
            self.limiter.count();
            self.play(edge.cell);
            let child = edge.child.unwrap_or_else(|| self.find_or_expand(self.node(id).is_guided));
            let costs = self.search_node(child, ours.for_opponent()).for_opponent();
            self.undo(edge.cell);
            self.node_mut(id).edges[best] = Edge { costs, child: Some(child), ..edge };
        }
        self.node(id).costs
    }

    fn play(&mut self, cell: Option<Cell>) {
        self.plies += 1;
        match cell {
            Some(cell) => self.board.play(cell),
            None => self.board.pass(),
        }
    }

    fn undo(&mut self, cell: Option<Cell>) {
        self.plies -= 1;
        match cell {
            Some(_) => self.board.undo(),
            None => self.board.pass(),
        }
    }

    /// Keeps only what a proof needs of a settled node.
    fn compact(&mut self, id: NodeId, best: usize) {
        let is_attack = self.board.to_move() == self.attacker;
        let node = &mut self.nodes[id.0 as usize];
        let count = node.edges.len();
        match (is_attack, node.costs == Costs::SUCCEEDED) {
            (true, true) => {
                node.edges = vec![node.edges[best]];
                if let Some(defence) = self.board.recent(0).filter(|_| count > 1) {
                    self.refutations[defence.index()] = node.edges[0].cell;
                }
            }
            (false, false) => {}
            _ => *node = Node::settled(node.costs),
        }
        self.edge_count -= count - node.edges.len();
    }
}

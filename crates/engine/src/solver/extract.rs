//! Converts the solver's search trees to a [`Proof`], and to a line that anyone can follow.

use std::collections::HashMap;

use wuzi_rules::{Point, Position, Proof, ProofStep};

use super::{
    fours::Four,
    proof_numbers::{NodeId, Prover},
};
use crate::board::Board;

/// Adds the steps of `line`, and returns the first.
pub fn add_fours(proof: &mut Proof, board: &Board, line: &[Four]) -> Option<usize> {
    let first = proof.steps.len();
    proof.steps.extend(line.iter().zip(first + 1..).map(|(four, next)| ProofStep {
        attack: board.point(four.cell),
        replies: four.block.map(|block| (board.point(block), next)).into_iter().collect(),
        otherwise: None,
    }));
    (!line.is_empty()).then_some(first)
}

pub fn proof_of_fours(board: &Board, line: &[Four]) -> Proof {
    let mut proof = Proof::default();
    add_fours(&mut proof, board, line);
    proof
}

pub fn proof_of_threats(prover: &Prover) -> Proof {
    let mut proof = Proof::default();
    add_attack(&mut proof, prover, Prover::ROOT, &mut HashMap::new());
    proof
}

/// Adds a won attacker's node and all below it. It has no step if a five can be made at once.
fn add_attack(
    proof: &mut Proof,
    prover: &Prover,
    id: NodeId,
    added: &mut HashMap<NodeId, Option<usize>>,
) -> Option<usize> {
    if let Some(&step) = added.get(&id) {
        return step;
    }
    let (node, board) = (prover.node(id), &*prover.board);
    let step = match &node.fours {
        Some(line) => add_fours(proof, board, line),
        None => {
            let (attack, index) = (node.edges.first()?, proof.steps.len());
            let defence = prover.node(attack.child?);
            proof.steps.push(ProofStep { attack: board.point(attack.cell?), replies: Vec::new(), otherwise: None });
            proof.steps[index].otherwise = defence.fours.as_ref().and_then(|line| add_fours(proof, board, line));
            for reply in &defence.edges {
                let next = add_attack(proof, prover, reply.child?, added);
                match reply.cell {
                    Some(cell) => proof.steps[index].replies.extend(next.map(|next| (board.point(cell), next))),
                    None => proof.steps[index].otherwise = next,
                }
            }
            Some(index)
        }
    };
    added.insert(id, step);
    step
}

/// The attacks that a step may still need.
fn length(proof: &Proof, step: usize, known: &mut [usize]) -> usize {
    if known[step] == 0 {
        let ProofStep { replies, otherwise, .. } = &proof.steps[step];
        let following = replies.iter().map(|&(_, next)| next).chain(*otherwise);
        known[step] = 1 + following.map(|next| length(proof, next, known)).max().unwrap_or(0);
    }
    known[step]
}

pub fn longest_defence(proof: &Proof, start: &Position) -> Vec<Point> {
    let (mut position, attacker) = (start.clone(), start.to_move());
    let five =
        |position: &Position| position.board().vacant_points().find(|&point| position.makes_five(point, attacker));
    let mut lengths = vec![0; proof.steps.len()];
    let mut line = Vec::new();
    let mut next = proof.steps.first();
    while let Some(step) = next.filter(|_| five(&position).is_none()) {
        position.play_unchecked(step.attack);
        line.push(step.attack);
        let (block, mut length_after) =
            (five(&position), |point| step.after(Some(point)).map_or(0, |next| length(proof, next, &mut lengths)));
        // Where nothing helps, the defender still plays a block if one is legal, or else nearby.
        let reply = position.legal_moves().max_by_key(|&point| {
            (Some(point) == block, length_after(point), -point.distance(block.unwrap_or(step.attack)))
        });
        let Some(reply) = reply else { return line };
        position.play_unchecked(reply);
        line.push(reply);
        next = step.after(Some(reply)).map(|next| &proof.steps[next]);
    }
    line.extend(five(&position));
    line
}

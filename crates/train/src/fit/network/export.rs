//! Quantises the trainer's floats to the engine's integers.

use bytemuck::{cast, zeroed_box};
use wuzi_engine::{
    Score,
    internals::{
        ShapePair,
        network::{self, LANES, Network, Vector, scale},
    },
};
use wuzi_rules::Color;

use super::{BASE, Embedding, OWN, Units, head::Head};
use crate::fit::{distance_bonus, fixed};

/// The engine rounds a cell's sum down. Adding half a step, shared among the cell's four windows, makes that round to
/// nearest.
const ROUNDING: f32 = 1.0 / (8 << scale::CELL) as f32;

/// Quantises the network. `heads` are for Black to move and for White to move.
pub fn network(heads: [&Head; 2], embeddings: &[Embedding]) -> Box<Network> {
    let mut network = zeroed_box::<Network>();
    for (exported, views) in network.embeddings.iter_mut().zip(embeddings).skip(1) {
        *exported = network::Embedding {
            own: vector(views.map(|parts| parts[OWN] + ROUNDING), scale::EMBEDDING),
            base: vector(views.map(|parts| parts[BASE] + ROUNDING), scale::EMBEDDING),
        };
    }
    for mover in Color::ALL {
        export_head(heads[mover as usize], mover, &mut network.heads[mover as usize]);
    }
    network
}

fn vector(units: Units, scale: u32) -> Vector {
    Vector(cast::<_, [f32; LANES]>(units).map(|number| fixed(number, scale)))
}

/// Interleaves each two rows, as the engine multiplies by them.
fn matrix(rows: &[Units], exported: &mut [[Vector; 2]]) {
    for (pair, exported) in rows.as_chunks::<2>().0.iter().zip(exported) {
        let pair = pair.map(|row| vector(row, scale::WEIGHT).0);
        *exported = cast::<[[i16; 2]; LANES], _>(std::array::from_fn(|unit| [pair[0][unit], pair[1][unit]]));
    }
}

/// Quantises one head, and reorders its views: the trainer puts the mover's first, and the engine Black's.
fn export_head(head: &Head, mover: Color, exported: &mut network::Head) {
    let black_first = |views: Units| if mover == Color::Black { views } else { [views[1], views[0]] };
    for (shapes, gate) in ShapePair::all().zip(head.gates) {
        let shapes = if mover == Color::Black { shapes } else { shapes.swapped() };
        exported.gates[shapes.index()] = vector(black_first(gate), scale::GATE);
    }
    exported.mixed_bias = vector(black_first(head.mixed_bias), scale::EMBEDDING);
    let mut first = head.first;
    for pool in first.as_chunks_mut::<LANES>().0 {
        pool.rotate_left(mover as usize * network::VIEW);
    }
    matrix(&first, &mut exported.first);
    matrix(head.second.as_flattened(), &mut exported.second);
    for (rows, exported) in head.queries.iter().zip(&mut exported.queries) {
        matrix(&rows.map(black_first), exported);
    }
    exported.query_biases = head.query_biases.map(|bias| vector(black_first(bias), scale::QUERY));
    let biases = |units: Units| vector(units, scale::HIDDEN);
    exported.phases = head.phases.map(|[low, high]| biases([low + head.first_bias[0], high + head.first_bias[1]]));
    exported.our_threats = head.our_threats.map(biases);
    exported.their_threats = head.their_threats.map(biases);
    exported.second_bias = biases(head.second_bias);
    exported.value = vector(head.value, scale::WEIGHT);
    exported.value_bias.0[0] = fixed(head.value_bias[0] * Score::POINTS_PER_LOGIT as f32, 0);
    exported.distance_bonus = distance_bonus(|index| head.distance_bonus[index]);
}

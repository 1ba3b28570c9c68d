//! The searches behind the atlas. They are limited by nodes, so the same weights always give the same atlas.

use wuzi_engine::{Engine, Limits, Options, StopFlag};
use wuzi_rules::{NamedOpening, Point, Position};

use super::{FIFTHS, Fifth, Fourth, after, position_of};
use crate::computer::{OpeningEvaluator, distinct, near_stones};

/// The fourth moves that are taken for being White's best.
const STRONGEST: usize = 8;
/// The further ones that are taken because some number of fifths makes them even, and the tenth is bad for Black.
const MOST_EVEN: usize = 4;
/// Those are chosen by searches with this fraction of the nodes.
const GLANCE: u64 = 40;

fn fourth(evaluator: &mut OpeningEvaluator, position: &Position, point: Point, nodes: u64) -> Fourth {
    let fifths = evaluator.fifths(&after(position, point), FIFTHS, Limits::nodes(nodes).into());
    Fourth { point, fifths: fifths.into_iter().map(|(point, score)| Fifth { point, score }).collect() }
}

/// Finds an opening's plausible fourth moves, White's best first, and searches each for `nodes`.
pub fn compute_opening(opening: NamedOpening, nodes: u64) -> Vec<Fourth> {
    let mut engine = Engine::new(Options::default().with_table_bytes(128 << 20));
    let (evaluator, position) =
        (&mut OpeningEvaluator::new(&mut engine, StopFlag::default(), None), position_of(opening));
    let mut others = distinct(&position, near_stones(&position, 2));
    let strongest = evaluator.best(&position, Some(others.clone()), STRONGEST, Limits::nodes(nodes).into());
    let mut chosen: Vec<Point> = strongest.into_iter().map(|(point, _)| point).collect();

    others.retain(|point| !chosen.contains(point));
    others.sort_by_cached_key(|&point| {
        let glanced = fourth(evaluator, &position, point, nodes / GLANCE);
        glanced.declaration(FIFTHS).score.abs() + glanced.score_with(FIFTHS).max(0)
    });
    chosen.extend(others.into_iter().take(MOST_EVEN));

    let mut fourths: Vec<Fourth> = chosen.into_iter().map(|point| fourth(evaluator, &position, point, nodes)).collect();
    fourths.sort_by_key(|fourth| (fourth.score_with(1), fourth.score_with(2)));
    fourths
}

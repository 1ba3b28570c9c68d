//! Training the pattern network. One network serves all rules and both colours, with small residuals for each.

mod cells;
mod export;
mod head;

use bytemuck::{cast, cast_slice, cast_slice_mut};
use rand::{Rng, RngExt};
use wide::f32x16;
use wuzi_engine::internals::{
    Patterns, Shape, ShapePair, View, Weights, WindowInfo,
    network::{LANES, VIEW},
};
use wuzi_rules::{Color, Rule};

use self::{cells::Cells, head::Head};
use super::{
    Learner, Role,
    factored::{Factored, Row, Update},
    loss::Losses,
    samples::{CellFeatures, Sample},
};

/// The channels of one colour's view of a cell.
type Channels = f32x16;
const _: () = assert!(size_of::<Channels>() == VIEW * size_of::<f32>());

/// One layer's outputs, or both views of a cell. It is also the row that all weights are cut into.
type Units = [Channels; 2];

/// A window as Black and White see it. Each view is a row of two parts.
type Embedding = [Units; 2];
const OWN: usize = 0;
const BASE: usize = 1;

const HEAD_ROWS: usize = size_of::<Head>() / size_of::<Units>();

impl Row for Units {
    #[inline(always)]
    fn add(&mut self, other: &Units) {
        *self = [self[0] + other[0], self[1] + other[1]];
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Factor {
    Bias,
    OurShape(Shape),
    TheirShape(Shape),
    Shapes(Option<Role>, Shape, Shape),
    OurStones([View; 2]),
    TheirStones([View; 2]),
    AllStones([[View; 2]; 2]),
    OurGate(Shape),
    TheirGate(Shape),
    Gate(Option<Role>, usize),
    Head(Option<Role>, usize),
}

pub struct NetworkLearner {
    /// The heads by rule and mover, then the embeddings by rule and window.
    weights: Factored<Units>,
    first_embedding: Vec<usize>,
}

#[derive(Default)]
pub struct Scratch {
    cells: Cells,
    ratings: Vec<f32>,
}

fn sorted<T: Ord>(mut pair: [T; 2]) -> [T; 2] {
    pair.sort();
    pair
}

fn first_head_row(rule: Rule, mover: Color) -> usize {
    (2 * rule as usize + mover as usize) * HEAD_ROWS
}

fn embedding_factors(rule: Rule, info: &WindowInfo, us: Color) -> Vec<Factor> {
    let (ours, theirs) = (info.shapes[us], info.shapes[!us]);
    vec![
        Factor::Bias,
        Factor::OurShape(ours),
        Factor::TheirShape(theirs),
        Factor::Shapes(None, ours, theirs),
        Factor::Shapes(Some(Role::of(rule, us)), ours, theirs),
        Factor::OurStones(sorted(info.sides.map(|side| side[us]))),
        Factor::TheirStones(sorted(info.sides.map(|side| side[!us]))),
        Factor::AllStones(sorted(info.sides.map(|side| [side[us], side[!us]]))),
    ]
}

/// The factors of each of a head's rows, which begin with its gates.
fn head_factors(role: Role) -> impl Iterator<Item = Vec<Factor>> {
    let gate = move |pair: ShapePair| {
        let ([ours, theirs], row) = (pair.shapes(), pair.index());
        vec![Factor::OurGate(ours), Factor::TheirGate(theirs), Factor::Gate(None, row), Factor::Gate(Some(role), row)]
    };
    let other = move |row| vec![Factor::Head(None, row), Factor::Head(Some(role), row)];
    ShapePair::all().map(gate).chain((ShapePair::COUNT..HEAD_ROWS).map(other))
}

impl NetworkLearner {
    pub fn new(rng: &mut impl Rng) -> NetworkLearner {
        let mut factor_lists: Vec<Vec<Factor>> = Role::all().flat_map(head_factors).collect();
        let mut first_embedding = Vec::new();
        for &rule in Rule::ALL {
            first_embedding.push(factor_lists.len());
            for info in Patterns::of(rule).infos() {
                factor_lists.extend(Color::ALL.map(|us| embedding_factors(rule, info, us)));
            }
        }
        let head: [[f32; LANES]; HEAD_ROWS] = cast(Head::initial(rng));
        let initial = |factor: &Factor, place: usize| match *factor {
            Factor::Bias => 0.02,
            Factor::OurShape(_) | Factor::TheirShape(_) => rng.random_range(-0.1..0.1),
            Factor::OurGate(_) | Factor::TheirGate(_) => rng.random_range(-0.03..0.03),
            Factor::Head(None, row) => head[row][place],
            _ => 0.0,
        };
        // An embedding is the sum of eight factors, and a cell of four embeddings, so each must move slowly.
        let update = |factor: &Factor| match *factor {
            Factor::Head(None, row) => {
                Head::matrix_of(row).map_or(Update::Adam(3.0), |number| Update::Matrix { number, rate_scale: 12.0 })
            }
            Factor::Head(Some(_), _) => Update::Adam(0.3),
            Factor::OurGate(_) | Factor::TheirGate(_) | Factor::Gate(..) => Update::Adam(3.0),
            _ => Update::Adam(1.0),
        };
        NetworkLearner { weights: Factored::new(factor_lists.into_iter(), initial, update), first_embedding }
    }

    fn head(&self, rule: Rule, mover: Color) -> &Head {
        Head::within(&self.weights.rows[first_head_row(rule, mover)..])
    }

    fn embeddings(&self, rule: Rule) -> &[Embedding] {
        let rows = &self.weights.rows[self.first_embedding[rule as usize]..];
        &cast_slice(rows)[..Patterns::of(rule).infos().len()]
    }
}

impl Learner for NetworkLearner {
    type Row = Units;
    type Scratch = Scratch;

    const RATE: f32 = 0.0015;

    fn weights(&self) -> &Factored<Units> {
        &self.weights
    }

    fn weights_mut(&mut self) -> &mut Factored<Units> {
        &mut self.weights
    }

    fn forward_backward(
        &self,
        sample: &Sample,
        features: &[CellFeatures],
        Scratch { cells, ratings }: &mut Scratch,
        gradients: &mut [Units],
        losses: &mut Losses,
    ) -> f32 {
        let (head, embeddings) = (self.head(sample.rule, sample.mover), self.embeddings(sample.rule));
        let (head_rows, embedding_rows) = gradients.split_at_mut(self.first_embedding[sample.rule as usize]);
        let head_gradient = Head::within_mut(&mut head_rows[first_head_row(sample.rule, sample.mover)..]);

        let pools = cells.forward(embeddings, head, features, sample.mover);
        let layers = head.forward(sample, &pools);
        let logit = head.value(&layers);
        let logit_error = losses.add_value_loss(sample, logit);

        let (mut policy_query, mut query_error) = Default::default();
        ratings.clear();
        if sample.move_weight > 0.0 {
            policy_query = head.policy_query(&layers);
            let candidates = &features[..sample.candidates];
            ratings.extend(
                cells.ratings(&policy_query).zip(candidates).map(|(rating, cell)| rating + head.distance_bonus(cell)),
            );
            losses.add_policy_loss(sample, candidates, ratings);
            query_error = cells.query_error(ratings);
            head_gradient.add_to_distance_bonus(candidates, ratings);
        }
        ratings.resize(features.len(), 0.0);

        let pool_errors = head.backward(sample, &pools, &layers, logit_error, &query_error, head_gradient);
        let errors = cells::Errors { pools: &pool_errors, policy_query: &policy_query, ratings };
        cells.backward(head, features, sample.mover, &errors, cast_slice_mut(embedding_rows), head_gradient);
        logit
    }

    fn export(&self, rule: Rule) -> Weights {
        Weights::Network(export::network(Color::ALL.map(|mover| self.head(rule, mover)), self.embeddings(rule)))
    }
}

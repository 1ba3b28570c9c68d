//! Training the pattern network. One network serves all rules and both colours, with small residuals for each.

use bytemuck::{cast_slice, cast_slice_mut, zeroed_box};
use rand::{Rng, RngExt};
use wuzi_engine::{
    Score,
    internals::{
        Patterns, Shape, THREAT_SETS, View, Weights,
        network::{CHANNELS, HIDDEN, Head, Network, scale},
        threat_set,
    },
};
use wuzi_rules::{Color, Rule};

use super::{
    Learner, NEARNESSES, Role,
    factored::{Factored, add_scaled},
    fixed,
    loss::Losses,
    nearness,
    samples::{CellFeatures, Sample},
};

/// The channels of one colour's view. Every other weight fits rows of this width too.
const VIEW: usize = CHANNELS / 2;
const _: () = assert!(VIEW == HIDDEN);
const POOL: f32 = 1.0 / (1 << scale::POOL_DIVISOR) as f32;

/// Where each part lies among the rows of a head. Channels are counted from the mover's view on.
mod row {
    use super::*;
    pub const HIDDEN: usize = 0;
    pub const TASTES: usize = HIDDEN + CHANNELS;
    pub const OUR_THREATS: usize = TASTES + CHANNELS;
    pub const THEIR_THREATS: usize = OUR_THREATS + THREAT_SETS;
    pub const HIDDEN_BIAS: usize = THEIR_THREATS + THREAT_SETS;
    pub const VALUE: usize = HIDDEN_BIAS + 1;
    pub const VALUE_BIAS: usize = VALUE + 1;
    pub const TASTE_BIAS: usize = VALUE_BIAS + 1;
    pub const NEARNESS: usize = TASTE_BIAS + CHANNELS / VIEW;
    pub const COUNT: usize = NEARNESS + NEARNESSES / VIEW;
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
    Head(Option<Role>, usize),
}

pub struct NetworkLearner {
    /// The heads by rule and mover, then the embeddings by rule, window and view.
    weights: Factored<VIEW>,
    first_embedding: Vec<usize>,
    cells: Vec<[f32; CHANNELS]>,
    ratings: Vec<f32>,
}

fn sorted<T: Ord>(mut pair: [T; 2]) -> [T; 2] {
    pair.sort();
    pair
}

/// Eight running sums, which the compiler can keep in one register.
#[inline]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]);
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}

/// Turns Black-then-White channels into mover-then-opponent, and back.
fn from_side_of(mover: Color, mut channels: [f32; CHANNELS]) -> [f32; CHANNELS] {
    channels.rotate_left(mover as usize * VIEW);
    channels
}

fn first_head_row(rule: Rule, mover: Color) -> usize {
    (2 * rule as usize + mover as usize) * row::COUNT
}

impl NetworkLearner {
    pub fn new(rng: &mut impl Rng) -> NetworkLearner {
        let head = |role| (0..row::COUNT).map(move |row| vec![Factor::Head(None, row), Factor::Head(Some(role), row)]);
        let mut recipes: Vec<Vec<Factor>> = Role::all().flat_map(head).collect();
        let mut first_embedding = Vec::new();
        for &rule in Rule::ALL {
            first_embedding.push(recipes.len());
            for (info, us) in Patterns::of(rule).infos().iter().flat_map(|info| Color::ALL.map(|us| (info, us))) {
                let (ours, theirs) = (info.shapes[us], info.shapes[!us]);
                recipes.push(vec![
                    Factor::Bias,
                    Factor::OurShape(ours),
                    Factor::TheirShape(theirs),
                    Factor::Shapes(None, ours, theirs),
                    Factor::Shapes(Some(Role::of(rule, us)), ours, theirs),
                    Factor::OurStones(sorted(info.sides.map(|side| side[us]))),
                    Factor::TheirStones(sorted(info.sides.map(|side| side[!us]))),
                    Factor::AllStones(sorted(info.sides.map(|side| [side[us], side[!us]]))),
                ]);
            }
        }
        let weights = Factored::new(recipes.into_iter(), |factor| match *factor {
            Factor::Bias => 0.02,
            Factor::OurShape(_) | Factor::TheirShape(_) => rng.random_range(-0.1..0.1),
            Factor::Head(None, row::HIDDEN_BIAS) => 0.5,
            Factor::Head(None, row::VALUE | ..row::OUR_THREATS) => rng.random_range(-0.1..0.1),
            _ => 0.0,
        });
        NetworkLearner { weights, first_embedding, cells: Vec::new(), ratings: Vec::new() }
    }

    fn export_head(&self, rule: Rule, mover: Color, head: &mut Head) {
        let rows = &self.weights.rows[first_head_row(rule, mover)..];
        for channel in 0..CHANNELS {
            let own = (channel + mover as usize * VIEW) % CHANNELS;
            for (unit, (&hidden, &taste)) in rows[row::HIDDEN + own].iter().zip(&rows[row::TASTES + own]).enumerate() {
                head.hidden[channel / 2][unit / 8][unit % 8 * 2 + channel % 2] = fixed(hidden, scale::WEIGHT);
                head.tastes[unit / 2][channel / 8][channel % 8 * 2 + unit % 2] = fixed(taste, scale::WEIGHT);
            }
            head.taste_bias[channel] = fixed(rows[row::TASTE_BIAS..].as_flattened()[own], scale::TASTE);
        }
        for set in 0..THREAT_SETS {
            let mut ours = rows[row::OUR_THREATS + set];
            add_scaled(&mut ours, &rows[row::HIDDEN_BIAS], 1.0);
            head.our_threats[set] = ours.map(|bias| fixed(bias, scale::HIDDEN));
            head.their_threats[set] = rows[row::THEIR_THREATS + set].map(|bias| fixed(bias, scale::HIDDEN));
        }
        head.value = rows[row::VALUE].map(|weight| fixed(weight, scale::WEIGHT));
        head.value_bias[0] = fixed(rows[row::VALUE_BIAS][0] * Score::POINTS_PER_LOGIT as f32, 0);
        head.nearness = nearness(|index| rows[row::NEARNESS..].as_flattened()[index]);
    }
}

impl Learner<VIEW> for NetworkLearner {
    const RATE: f32 = 0.003;

    fn weights(&mut self) -> &mut Factored<VIEW> {
        &mut self.weights
    }

    fn study(&mut self, sample: &Sample, features: &[CellFeatures], losses: &mut Losses) -> f32 {
        let NetworkLearner { weights: Factored { rows, gradients, .. }, cells, ratings, .. } = self;
        let first = self.first_embedding[sample.rule as usize];
        let embeddings: &[[f32; CHANNELS]] = cast_slice(&rows[first..]);
        let mut pooled = [0.0; CHANNELS];
        cells.clear();
        for cell in features {
            let [a, b, c, d] = cell.windows.map(|window| &embeddings[window.index()]);
            let mut vector = [0.0; CHANNELS];
            for at in 0..CHANNELS {
                vector[at] = ((a[at] + b[at]) + (c[at] + d[at])).clamp(0.0, 1.0);
            }
            add_scaled(&mut pooled, &vector, POOL);
            cells.push(vector);
        }
        let pooled = from_side_of(sample.mover, pooled);

        let first_row = first_head_row(sample.rule, sample.mover);
        let (head, blame) = (&rows[first_row..][..row::COUNT], &mut gradients[first_row..][..row::COUNT]);
        let biases = [
            row::HIDDEN_BIAS,
            row::OUR_THREATS + threat_set(sample.outlook.ours),
            row::THEIR_THREATS + threat_set(sample.outlook.theirs),
        ];
        let mut hidden = [0.0; HIDDEN];
        biases.iter().for_each(|&bias| add_scaled(&mut hidden, &head[bias], 1.0));
        (0..CHANNELS).for_each(|at| add_scaled(&mut hidden, &head[row::HIDDEN + at], pooled[at]));
        let hidden = hidden.map(|unit| unit.clamp(0.0, scale::HIDDEN_LIMIT as f32));

        let logit = dot(&hidden, &head[row::VALUE]) + head[row::VALUE_BIAS][0];
        let logit_error = losses.judge_value(sample, logit);
        let mut hidden_error = head[row::VALUE].map(|weight| weight * logit_error);
        add_scaled(&mut blame[row::VALUE], &hidden, logit_error);
        blame[row::VALUE_BIAS][0] += logit_error;

        let mut tastes = [0.0; CHANNELS];
        ratings.clear();
        if sample.move_weight > 0.0 {
            let taste = |at: usize| dot(&hidden, &head[row::TASTES + at]) + head[row::TASTE_BIAS..].as_flattened()[at];
            tastes = from_side_of(sample.mover, std::array::from_fn(taste));
            let near = |index: u8| head[row::NEARNESS..].as_flattened()[usize::from(index)];
            let rating = |(vector, cell): (_, &CellFeatures)| {
                dot(vector, &tastes) + near(cell.nearness[0]) + near(cell.nearness[1])
            };
            ratings.extend(cells.iter().zip(features).take(sample.candidates).map(rating));
            losses.judge_moves(sample, ratings);

            let mut taste_errors = [0.0; CHANNELS];
            for ((vector, cell), &error) in cells.iter().zip(features).zip(&*ratings) {
                add_scaled(&mut taste_errors, vector, error);
                for index in cell.nearness {
                    blame[row::NEARNESS..].as_flattened_mut()[usize::from(index)] += error;
                }
            }
            for (at, error) in from_side_of(sample.mover, taste_errors).into_iter().enumerate() {
                add_scaled(&mut hidden_error, &head[row::TASTES + at], error);
                add_scaled(&mut blame[row::TASTES + at], &hidden, error);
                blame[row::TASTE_BIAS..].as_flattened_mut()[at] += error;
            }
        }

        for (error, unit) in hidden_error.iter_mut().zip(hidden) {
            *error = if unit > 0.0 && unit < scale::HIDDEN_LIMIT as f32 { *error } else { 0.0 };
        }
        biases.iter().for_each(|&bias| add_scaled(&mut blame[bias], &hidden_error, 1.0));
        (0..CHANNELS).for_each(|at| add_scaled(&mut blame[row::HIDDEN + at], &hidden_error, pooled[at]));
        let pool_error = std::array::from_fn(|at| POOL * dot(&hidden_error, &head[row::HIDDEN + at]));
        let pool_error = from_side_of(sample.mover, pool_error);

        let embedding_errors: &mut [[f32; CHANNELS]] = cast_slice_mut(&mut gradients[first..]);
        ratings.resize(cells.len(), 0.0);
        for ((vector, cell), rating_error) in cells.iter().zip(features).zip(&*ratings) {
            let mut error = [0.0; CHANNELS];
            for at in 0..CHANNELS {
                let unclipped = (vector[at] > 0.0) & (vector[at] < 1.0);
                error[at] = if unclipped { pool_error[at] + rating_error * tastes[at] } else { 0.0 };
            }
            cell.windows.iter().for_each(|window| add_scaled(&mut embedding_errors[window.index()], &error, 1.0));
        }
        logit
    }

    fn export(&self, rule: Rule) -> Weights {
        // The engine rounds a cell's sum down; half a step, shared among its four windows, makes that fair.
        const ROUNDING: i16 = 1 << (scale::EMBEDDING - scale::CELL - 3);
        let mut network = zeroed_box::<Network>();
        let embeddings: &[[f32; CHANNELS]] = cast_slice(&self.weights.rows[self.first_embedding[rule as usize]..]);
        let windows = Patterns::of(rule).infos().len();
        for (vector, weights) in network.embeddings.iter_mut().zip(embeddings).take(windows).skip(1) {
            vector.0 = weights.map(|weight| fixed(weight, scale::EMBEDDING) + ROUNDING);
        }
        for mover in Color::ALL {
            self.export_head(rule, mover, &mut network.heads[mover as usize]);
        }
        Weights::Network(network)
    }
}

//! Training the linear pattern tables.

use bytemuck::zeroed_box;
use wuzi_engine::{
    Score,
    internals::{
        Patterns, RATING_SCALE, Shape, THREAT_SETS, Weights,
        tables::{COMBINATIONS, PatternWeights, Tables, VALUE_FRACTION, combination},
        threat_set,
    },
};
use wuzi_rules::{Color, Rule};

use super::{
    DISTANCE_BONUSES, Learner, Role, distance_bonus,
    factored::{Factored, Row, Update},
    fixed,
    loss::Losses,
    samples::{CellFeatures, Sample},
};

/// A row is a value, then a rating.
type Pair = [f32; 2];

impl Row for Pair {
    fn add(&mut self, other: &Pair) {
        *self = [self[0] + other[0], self[1] + other[1]];
    }
}

/// Each cell's value is scaled by this, because a position's value is a sum over dozens of cells.
const CELL_SHARE: f32 = 1.0 / 32.0;

/// Where each part lies among the rows for one rule and mover.
mod row {
    use super::*;
    pub const OURS: usize = 0;
    pub const THEIRS: usize = OURS + COMBINATIONS;
    pub const INITIATIVE: usize = THEIRS + COMBINATIONS;
    pub const DISTANCE_BONUS: usize = INITIATIVE + THREAT_SETS * THREAT_SETS;
    pub const COUNT: usize = DISTANCE_BONUS + DISTANCE_BONUSES;
}

/// The first number of `Line` and `Crossing` is the table's first row.
#[derive(PartialEq, Eq, Hash)]
enum Factor {
    Line(usize, Role, Shape),
    Crossing(usize, Shape, Shape),
    OurThreats(Role, usize),
    TheirThreats(Role, usize),
    Own(Role, usize),
}

/// Every way to choose four shapes, in the order of [`combination`].
pub fn all_combinations() -> impl Iterator<Item = [Shape; 4]> {
    let up_to = |last: Shape| Shape::ALL.into_iter().filter(move |&shape| shape <= last);
    let pairs = move |d| up_to(d).flat_map(move |c| up_to(c).map(move |b| (b, c)));
    up_to(Shape::Five).flat_map(move |d| pairs(d).flat_map(move |(b, c)| up_to(b).map(move |a| [a, b, c, d])))
}

pub struct TablesLearner {
    weights: Factored<Pair>,
}

fn first_row(rule: Rule, mover: Color) -> usize {
    (2 * rule as usize + mover as usize) * row::COUNT
}

fn factor_lists(role: Role) -> Vec<Vec<Factor>> {
    let mut factor_lists = Vec::new();
    for table in [row::OURS, row::THEIRS] {
        for shapes @ [_, b, c, d] in all_combinations() {
            let lines = shapes.map(|shape| Factor::Line(table, role, shape));
            let crossings = [Factor::Crossing(table, c, d), Factor::Crossing(table, b, d)];
            factor_lists.push(lines.into_iter().chain(crossings).collect());
        }
    }
    let threats = |at| vec![Factor::OurThreats(role, at / THREAT_SETS), Factor::TheirThreats(role, at % THREAT_SETS)];
    factor_lists.extend((0..THREAT_SETS * THREAT_SETS).map(threats));
    factor_lists.resize_with(row::COUNT, Vec::new);
    for (row, factor_list) in factor_lists.iter_mut().enumerate() {
        factor_list.push(Factor::Own(role, row));
    }
    // Four dead lines stand for the cells that are not active, which must count for nothing.
    for table in [row::OURS, row::THEIRS] {
        factor_lists[table].clear();
    }
    factor_lists
}

impl TablesLearner {
    pub fn new() -> TablesLearner {
        TablesLearner { weights: Factored::new(Role::all().flat_map(factor_lists), |_, _| 0.0, |_| Update::Adam(1.0)) }
    }
}

impl Learner for TablesLearner {
    type Row = Pair;
    type Scratch = ();

    const RATE: f32 = 0.01;

    fn weights(&self) -> &Factored<Pair> {
        &self.weights
    }

    fn weights_mut(&mut self) -> &mut Factored<Pair> {
        &mut self.weights
    }

    fn forward_backward(
        &self,
        sample: &Sample,
        features: &[CellFeatures],
        (): &mut (),
        gradients: &mut [Pair],
        losses: &mut Losses,
    ) -> f32 {
        let first = first_row(sample.rule, sample.mover);
        let (rows, row_gradients) = (&self.weights.rows[first..], &mut gradients[first..]);
        let patterns = Patterns::of(sample.rule);
        let rows_of = |cell: &CellFeatures| {
            let shapes = |color| combination(patterns.shapes(&cell.windows, color));
            let [last, before] = cell.distance_bonus.map(|index| row::DISTANCE_BONUS + usize::from(index));
            [row::OURS + shapes(sample.mover), row::THEIRS + shapes(!sample.mover), last, before]
        };
        let cells: Vec<[usize; 4]> = features.iter().map(rows_of).collect();
        let initiative = row::INITIATIVE
            + threat_set(sample.available_threats.ours) * THREAT_SETS
            + threat_set(sample.available_threats.theirs);
        let valued = || cells.iter().flat_map(|cell| &cell[..2]);

        let logit = rows[initiative][0] + CELL_SHARE * valued().map(|&row| rows[row][0]).sum::<f32>();
        let error = losses.add_value_loss(sample, logit);
        row_gradients[initiative][0] += error;
        for &row in valued() {
            row_gradients[row][0] += CELL_SHARE * error;
        }

        if sample.move_weight > 0.0 {
            let rating = |cell: &[usize; 4]| cell.iter().map(|&row| rows[row][1]).sum();
            let mut ratings: Vec<f32> = cells[..sample.candidates].iter().map(rating).collect();
            losses.add_policy_loss(sample, features, &mut ratings);
            for (cell, error) in cells.iter().zip(ratings) {
                for &row in cell {
                    row_gradients[row][1] += error;
                }
            }
        }
        logit
    }

    fn export(&self, rule: Rule) -> Weights {
        const POINTS: f32 = Score::POINTS_PER_LOGIT as f32;
        let mut tables = zeroed_box::<Tables>();
        for (side, mover) in tables.sides.iter_mut().zip(Color::ALL) {
            let rows = &self.weights.rows[first_row(rule, mover)..];
            let export_row = |[value, rating]: Pair| PatternWeights {
                value: fixed(value * CELL_SHARE * POINTS * VALUE_FRACTION as f32, 0),
                rating: fixed(rating, RATING_SCALE),
            };
            side.ours = std::array::from_fn(|at| export_row(rows[row::OURS + at]));
            side.theirs = std::array::from_fn(|at| export_row(rows[row::THEIRS + at]));
            for (points, row) in side.initiative.as_flattened_mut().iter_mut().zip(&rows[row::INITIATIVE..]) {
                *points = fixed(row[0] * POINTS, 0);
            }
            side.distance_bonus = distance_bonus(|index| rows[row::DISTANCE_BONUS + index][1]);
        }
        Weights::Tables(tables)
    }
}

//! The computer's decisions under an opening protocol.

use std::collections::HashMap;

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, SliceRandom},
};
use wuzi_rules::{Action, Area, Color, Opening, Point, Position, Protocol, Step, Task, ThirdWay};

use super::evaluator::{OpeningEvaluator, SearchBudget, after, distinct, near_stones};

/// Scores this close to zero count as even. Proposals get random noise of up to twice as much, so that they vary.
const EVEN: i32 = 15;
/// Declaring more than this is never needed to even an opening out.
const MAX_DECLARED: u8 = 10;
const TARAGUCHI_OFFERS: usize = 10;
/// A Taraguchi fourth move is safe when Black's tenth best fifth falls this far short of even.
const TARAGUCHI_SAFETY: i32 = 80;

/// An opening under way.
#[derive(Clone, Copy)]
pub struct OpeningState<'a> {
    pub protocol: Protocol,
    pub opening: &'a Opening,
    pub position: &'a Position,
}

/// What the protocol still asks about the fifth move.
#[derive(Clone, Copy)]
enum Fifths {
    Single,
    Offered(usize),
    /// The number, up to this, is still to be declared.
    Undeclared(usize),
    /// Black plays one that White may swap after, or offers ten.
    OneOrTen,
}

impl Fifths {
    fn ahead(steps: &[Step]) -> Fifths {
        let asked = |step: &Step| match step.task {
            Task::Offer { count } => Some(Fifths::Offered(count.into())),
            Task::Declare { most } => Some(Fifths::Undeclared(most.min(MAX_DECLARED).into())),
            Task::Choose(Some(ThirdWay::OfferTen)) => Some(Fifths::OneOrTen),
            _ => None,
        };
        steps.iter().find_map(asked).unwrap_or(Fifths::Single)
    }

    /// Black's score if nobody chooses a colour or a number again.
    fn score(self, evaluator: &mut OpeningEvaluator, position: &Position, budget: SearchBudget) -> i32 {
        match self {
            Fifths::Offered(count) => evaluator.by_fifths(position, count, budget)[count - 1],
            _ => evaluator.score(position, budget),
        }
    }

    /// What the player who next chooses a colour stands to gain.
    fn imbalance(self, evaluator: &mut OpeningEvaluator, position: &Position, budget: SearchBudget) -> i32 {
        match self {
            Fifths::Undeclared(most) => nearest_to_even(&evaluator.by_fifths(position, most, budget)),
            Fifths::OneOrTen => {
                let scores = evaluator.by_fifths(position, TARAGUCHI_OFFERS, budget);
                nearest_to_even(&scores).max(scores[TARAGUCHI_OFFERS - 1] + TARAGUCHI_SAFETY)
            }
            _ => self.score(evaluator, position, budget).abs(),
        }
    }
}

fn nearest_to_even(scores: &[i32]) -> i32 {
    scores.iter().map(|score| score.abs()).min().unwrap_or(0)
}

/// The answer to the awaited step; `None` if the opening is over or the step has no legal answer.
pub fn decide(
    state: OpeningState,
    evaluator: &mut OpeningEvaluator,
    budget: SearchBudget,
    rng: &mut impl Rng,
) -> Option<Action> {
    let OpeningState { opening, position, .. } = state;
    let step = opening.step(position);
    match step.task {
        Task::Place(area) => place(state, area, evaluator, budget, rng).map(Action::Place),
        Task::Choose(way) => Some(choose(state, step.holder, way, evaluator, budget, rng)),
        Task::Declare { most } => {
            let scores = evaluator.by_fifths(position, most.min(MAX_DECLARED).into(), budget);
            (1..).zip(scores).min_by_key(|(_, score)| score.abs()).map(|(count, _)| Action::Declare(count))
        }
        Task::Offer { count } => {
            let is_new = |point: &Point| opening.check(position, Action::Offer(*point)).is_ok();
            let known = evaluator.known_fifths(position).into_iter().flatten().map(|(point, _)| point).find(is_new);
            if known.is_some() {
                return known.map(Action::Offer);
            }
            let mut candidates = distinct(position, near_stones(position, 3).filter(is_new));
            if candidates.is_empty() {
                candidates.extend(position.board().vacant_points().filter(is_new));
            }
            let best = evaluator.best(position, Some(candidates), 1, budget.share(usize::from(count / 2)));
            best.first().map(|&(point, _)| Action::Offer(point))
        }
        Task::Pick => {
            let for_black =
                |evaluator: &mut OpeningEvaluator, offer, budget| evaluator.score(&after(position, offer), budget);
            evaluator.cheapest(opening.offers().to_vec(), budget, for_black).map(Action::Pick)
        }
        _ => None,
    }
}

fn choose(
    state: OpeningState,
    holder: Color,
    way: Option<ThirdWay>,
    evaluator: &mut OpeningEvaluator,
    budget: SearchBudget,
    rng: &mut impl Rng,
) -> Action {
    let position = state.position;
    if position.board().stone_count() < 3 {
        // With three more swaps to come, the colour does not matter yet.
        return if rng.random() { Action::Swap } else { Action::Keep };
    }
    if way == Some(ThirdWay::OfferTen) {
        // Without ten good fifth moves it is better to swap: the opponent then places one, and the last choice of
        // colour is ours.
        let tenth = Fifths::Offered(TARAGUCHI_OFFERS).score(evaluator, position, budget);
        return if tenth > EVEN { Action::ThirdWay } else { Action::Swap };
    }
    let for_black = Fifths::ahead(state.opening.steps_left()).score(evaluator, position, budget);
    // Where neither colour is better, the opponent may as well have the hard choice.
    if way == Some(ThirdWay::PlaceTwo) && for_black.abs() <= EVEN && rng.random() {
        return Action::ThirdWay;
    }
    if (for_black >= 0) == (holder == Color::Black) { Action::Keep } else { Action::Swap }
}

/// The atlas's fourth moves, or those of its fifths that are nearly even. Its values come from far longer searches than
/// a decision can afford, so where it has candidates no others are tried.
fn known_candidates(position: &Position, evaluator: &OpeningEvaluator) -> Vec<Point> {
    let fourths = evaluator.known_fourths(position).into_iter().flatten().map(|fourth| fourth.point);
    let fifths = evaluator.known_fifths(position).into_iter().flatten();
    fourths.chain(fifths.filter(|(_, score)| score.abs() <= 4 * EVEN).map(|(point, _)| point)).collect()
}

fn place(
    state: OpeningState,
    area: Area,
    evaluator: &mut OpeningEvaluator,
    budget: SearchBudget,
    rng: &mut impl Rng,
) -> Option<Point> {
    let (position, steps) = (state.position, state.opening.steps_left());
    let size = position.size();
    let allowed = |point: &Point| area.contains(size, *point);
    // A reach of four gets outside the central square that Long Pro forbids.
    let reach = if matches!(area, Area::Outside(_)) { 4 } else { 3 };
    let mut candidates: Vec<Point> = near_stones(position, reach).filter(allowed).collect();
    if candidates.is_empty() {
        // Even openings are easier to find away from the centre, though not on the edge itself.
        let is_off_the_edge =
            |point: &Point| area != Area::Anywhere || point.distance(size.center()) < size.width() / 2 - 1;
        candidates.extend(position.board().vacant_points().filter(allowed).filter(is_off_the_edge));
    }
    let known = known_candidates(position, evaluator).into_iter().filter(allowed).collect::<Vec<_>>();
    if !known.is_empty() {
        candidates = known;
    }
    candidates.shuffle(rng);
    let mut candidates = distinct(position, candidates.into_iter());

    let fifths = Fifths::ahead(&steps[1..]);
    let stones_before_a_choice = steps
        .iter()
        .position(|step| matches!(step.task, Task::Choose(_)))
        .map(|choice| steps[..choice].iter().filter(|step| matches!(step.task, Task::Place(_))).count());
    // Under Taraguchi-10 the fourth stone can even out almost any start, so the first three are free to vary.
    if state.protocol == Protocol::Taraguchi10 && position.board().stone_count() < 3 {
        candidates.truncate(position.board().stone_count().max(1));
    }
    match (stones_before_a_choice, fifths) {
        (Some(1), _) => {
            let noise: HashMap<Point, i32> =
                candidates.iter().map(|&point| (point, rng.random_range(0..2 * EVEN))).collect();
            evaluator.cheapest(candidates, budget, |evaluator, point, budget| {
                fifths.imbalance(evaluator, &after(position, point), budget) + noise[&point]
            })
        }
        // The last stone before the choice of colour will balance the position, so this one can be random.
        (Some(_), _) => candidates.first().copied(),
        (None, Fifths::Offered(_)) if position.board().stone_count() == 3 => {
            let fourths = evaluator.fourths(position, budget.share(4));
            let noise: HashMap<Point, i32> =
                fourths.iter().map(|&point| (point, rng.random_range(0..2 * EVEN))).collect();
            evaluator.cheapest(fourths, budget.share(2), |evaluator, point, budget| {
                fifths.score(evaluator, &after(position, point), budget) + noise[&point]
            })
        }
        (None, _) => {
            let best = evaluator.best(position, Some(candidates), 3, budget);
            let good: Vec<_> = best.iter().filter(|(_, score)| (score - best[0].1).abs() <= 2 * EVEN).collect();
            good.choose(rng).map(|&&(point, _)| point)
        }
    }
}

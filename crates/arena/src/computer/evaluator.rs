//! The many small searches behind one opening decision.

use std::time::Duration;

use wuzi_engine::{Engine, Limits, Request, StopFlag};
use wuzi_rules::{Board, Color, Point, Position, Rule, equivalent_offers, equivalent_points};

use crate::{Atlas, Fourth, player::time_for_one_decision};

/// Scores are clamped to this, because how quickly a position is won does not matter to an opening.
pub const DECISIVE: i32 = 1500;
/// The points taken off Black's score in a Renju opening. Openings that the search calls even go White's way about two times in
/// three, because the network learned from quick games, where Black's attack succeeds more often than against good
/// defence.
pub const RENJU_BLACK_BIAS: i32 = 130;
/// How many of White's fourth moves are tried against Black's fifths.
const FOURTH_MOVES: usize = 4;

/// Search limits that can be divided among several searches.
#[derive(Clone, Copy)]
pub struct SearchBudget {
    time: Option<Duration>,
    nodes: Option<u64>,
    depth: Option<u32>,
}

impl From<Limits> for SearchBudget {
    fn from(limits: Limits) -> SearchBudget {
        SearchBudget { time: time_for_one_decision(limits), nodes: limits.nodes, depth: limits.depth }
    }
}

impl SearchBudget {
    pub fn share(self, parts: usize) -> SearchBudget {
        let parts = parts.max(1) as u32;
        SearchBudget {
            time: self.time.map(|time| time / parts),
            nodes: self.nodes.map(|nodes| nodes / u64::from(parts)),
            ..self
        }
    }
}

/// Scores opening positions from the atlas, or else by short searches. Every score is in points, from Black's side.
pub struct OpeningEvaluator<'a> {
    engine: &'a mut Engine,
    stop: StopFlag,
    atlas: Option<&'static Atlas>,
}

pub fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.play_unchecked(point);
    next
}

/// The legal moves among `points`, one for each set of mirror images.
pub fn distinct(position: &Position, points: impl Iterator<Item = Point>) -> Vec<Point> {
    distinct_by(equivalent_points, position, points)
}

fn distinct_by(
    images: fn(&Board, Point) -> Vec<Point>,
    position: &Position,
    points: impl Iterator<Item = Point>,
) -> Vec<Point> {
    let mut kept: Vec<Point> = Vec::new();
    for point in points.filter(|&point| position.check(point).is_ok()) {
        if !images(position.board(), point).iter().any(|image| kept.contains(image)) {
            kept.push(point);
        }
    }
    kept
}

pub fn near_stones(position: &Position, reach: i32) -> impl Iterator<Item = Point> {
    let stones: Vec<Point> = position.board().stones().map(|(stone, _)| stone).collect();
    position.board().vacant_points().filter(move |point| stones.iter().any(|stone| stone.distance(*point) <= reach))
}

impl OpeningEvaluator<'_> {
    pub fn new<'a>(engine: &'a mut Engine, stop: StopFlag, atlas: Option<&'static Atlas>) -> OpeningEvaluator<'a> {
        OpeningEvaluator { engine, stop, atlas }
    }

    /// The atlas's fourth moves, in a position of three stones.
    pub fn known_fourths(&self, position: &Position) -> Option<Vec<Fourth>> {
        self.atlas?.fourths(position)
    }

    /// The atlas's fifth moves, best first, in a position of four stones.
    pub fn known_fifths(&self, position: &Position) -> Option<Vec<(Point, i32)>> {
        Some(self.atlas?.fourth(position)?.fifths.iter().map(|fifth| (fifth.point, fifth.score)).collect())
    }

    /// The mover's `count` best moves, best first, among `only` if that is given.
    pub fn best(
        &mut self,
        position: &Position,
        only: Option<Vec<Point>>,
        count: usize,
        budget: SearchBudget,
    ) -> Vec<(Point, i32)> {
        let mut limits = Limits::default();
        (limits.move_time, limits.nodes, limits.depth) = (budget.time, budget.nodes, budget.depth);
        let mut request = Request::new(position.clone(), limits);
        (request.only, request.variations, request.stop) = (only, count, self.stop.clone());
        let sign = if position.to_move() == Color::Black { 1 } else { -1 };
        let bias = if position.rule() == Rule::Renju { RENJU_BLACK_BIAS } else { 0 };
        let mut variations = self.engine.search(&request).variations;
        // A search that stops midway leaves its later lines unsorted.
        variations.sort_by_key(|variation| -variation.score);
        variations
            .iter()
            .map(|line| (line.moves[0], (sign * line.score.points() - bias).clamp(-DECISIVE, DECISIVE)))
            .collect()
    }

    pub fn score(&mut self, position: &Position, budget: SearchBudget) -> i32 {
        let known = self.atlas.and_then(|atlas| atlas.score(position));
        known.unwrap_or_else(|| self.best(position, None, 1, budget).first().map_or(0, |&(_, score)| score))
    }

    /// White's likeliest fourth moves.
    pub fn fourths(&mut self, position: &Position, budget: SearchBudget) -> Vec<Point> {
        if let Some(known) = self.known_fourths(position) {
            return known.iter().map(|fourth| fourth.point).collect();
        }
        let candidates = distinct(position, near_stones(position, 2));
        self.best(position, Some(candidates), FOURTH_MOVES, budget).into_iter().map(|(point, _)| point).collect()
    }

    /// Black's `count` best fifth moves, best first, of which no two count as one offer.
    pub fn fifths(&mut self, position: &Position, count: usize, budget: SearchBudget) -> Vec<(Point, i32)> {
        if let Some(mut known) = self.known_fifths(position).filter(|known| known.len() >= count) {
            known.truncate(count);
            return known;
        }
        let candidates = distinct_by(equivalent_offers, position, near_stones(position, 3));
        self.best(position, Some(candidates), count, budget)
    }

    /// Black's score when having to offer one fifth move, two, and so on up to `most`. With three stones on the board,
    /// White first picks the best fourth move for each number.
    pub fn by_fifths(&mut self, position: &Position, most: usize, budget: SearchBudget) -> Vec<i32> {
        if position.to_move() == Color::Black {
            let mut scores: Vec<i32> = self.fifths(position, most, budget).iter().map(|best| best.1).collect();
            scores.resize(most, -DECISIVE);
            return scores;
        }
        let budget = budget.share(FOURTH_MOVES + 1);
        let mut lowest = vec![DECISIVE; most];
        for fourth in self.fourths(position, budget) {
            let scores = self.by_fifths(&after(position, fourth), most, budget);
            for (lowest, score) in lowest.iter_mut().zip(scores) {
                *lowest = score.min(*lowest);
            }
        }
        lowest
    }

    /// The candidate of least cost. All get a short search, and each further round searches the best quarter for
    /// longer. Ties keep their order.
    pub fn cheapest(
        &mut self,
        mut candidates: Vec<Point>,
        budget: SearchBudget,
        cost: impl Fn(&mut Self, Point, SearchBudget) -> i32,
    ) -> Option<Point> {
        let fewer = |count: usize| if count > 4 { count.div_ceil(4).max(3) } else { 1 };
        let rounds =
            std::iter::successors(Some(candidates.len()), |&count| Some(fewer(count))).take_while(|&count| count > 1);
        let per_round = budget.share(rounds.count());
        while candidates.len() > 1 && !self.stop.is_raised() {
            let each = per_round.share(candidates.len());
            candidates.sort_by_cached_key(|&point| cost(self, point, each));
            candidates.truncate(fewer(candidates.len()));
        }
        candidates.first().copied()
    }
}

//! Minimax with alpha-beta pruning, in its negamax form: every value is for the side to move, so one side's best is
//! the other's worst with the sign changed.

use wuzi_rules::{Color, Point};

use super::{
    PointValue, Profile,
    candidates::{blocks_of_a_four, candidates},
    grid::Grid,
    line::Line,
};

/// The value of an actual five, above any sum of scores. Each ply on the way subtracts one, so that faster wins and
/// slower losses are preferred.
const WIN: i64 = 1 << 50;
const INFINITY: i64 = WIN + 1;

/// A position's value, and the play that leads to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchResult {
    pub value: i64,
    pub line: Vec<Point>,
}

pub struct Search<'a> {
    pub profile: &'a Profile,
    /// The side that the profile's attack percentage applies to.
    pub us: Color,
    pub must_stop: &'a dyn Fn() -> bool,
    pub nodes: u64,
}

impl Search<'_> {
    /// The best of `moves`, or the first of several equally good. `None` if it was stopped.
    pub fn best_of(&mut self, grid: &mut Grid, moves: &[Point], depth: u32) -> Option<SearchResult> {
        self.try_moves(grid, moves, depth, 0, -INFINITY, INFINITY)
    }

    /// Searches `moves` in order. The mover is already sure of `alpha` elsewhere, and the opponent can hold them to
    /// `beta`.
    fn try_moves(
        &mut self,
        grid: &mut Grid,
        moves: &[Point],
        depth: u32,
        ply: i64,
        mut alpha: i64,
        beta: i64,
    ) -> Option<SearchResult> {
        let mut best = SearchResult { value: -INFINITY, line: Vec::new() };
        for &point in moves {
            let reply =
                grid.with_move(point, |grid| self.alpha_beta(grid, depth.saturating_sub(1), ply + 1, -beta, -alpha))?;
            if -reply.value > best.value {
                best = SearchResult { value: -reply.value, line: [vec![point], reply.line].concat() };
            }
            alpha = alpha.max(best.value);
            if alpha >= beta {
                // The opponent will never allow this position, so its other moves do not matter.
                break;
            }
        }
        Some(best)
    }

    fn alpha_beta(&mut self, grid: &mut Grid, depth: u32, ply: i64, alpha: i64, beta: i64) -> Option<SearchResult> {
        self.nodes += 1;
        if (self.must_stop)() {
            return None;
        }
        match self.examine(grid, depth, ply) {
            Node::Leaf(result) => Some(result),
            Node::Moves(moves) => self.try_moves(grid, &moves, depth, ply, alpha, beta),
        }
    }

    fn examine(&self, grid: &Grid, depth: u32, ply: i64) -> Node {
        if let Some(five) = grid.points_for(Line::Five, grid.to_move()).next() {
            return Node::Leaf(SearchResult { value: WIN - ply, line: vec![five] });
        }
        let moves = match depth {
            // A position cannot be judged with a four waiting for its block.
            0 => blocks_of_a_four(grid, self.profile),
            _ => candidates(grid, self.profile).iter().map(|candidate| candidate.point).collect(),
        };
        if moves.is_empty() {
            Node::Leaf(SearchResult { value: self.evaluate(grid), line: Vec::new() })
        } else {
            Node::Moves(moves)
        }
    }

    /// Each stone scores the shape that it is part of: ours count plus and the opponent's minus. The side to move
    /// also has the best shape that it can make next.
    fn evaluate(&self, grid: &Grid) -> i64 {
        let mover = grid.to_move();
        let total = |color: Color| {
            let stones = grid.board().stones().filter(|&(_, stone)| stone == color);
            let shapes = stones.filter_map(|(point, _)| self.profile.recognise(grid.lines(point, color)));
            let made: i64 = shapes.map(|shape| i64::from(self.profile.score(shape))).sum();
            let values =
                grid.board().vacant_points().map(|point| PointValue::of(grid, point, color, self.profile).score());
            made + if color == mover { values.max().map_or(0, i64::from) } else { 0 }
        };
        let for_us = self.profile.weigh(total(self.us), -total(!self.us));
        if mover == self.us { for_us } else { -for_us }
    }
}

enum Node {
    Leaf(SearchResult),
    Moves(Vec<Point>),
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
    use wuzi_rules::{Position, Rule, Size};

    use super::{super::Shape, *};

    /// Tries every candidate, each on a grid built afresh. Returns the value for `search.us`, and the first best move.
    fn minimax(search: &mut Search, position: &Position, depth: u32, ply: i64) -> (i64, Option<Point>) {
        search.nodes += 1;
        let is_ours = position.to_move() == search.us;
        let moves = match search.examine(&Grid::new(position), depth, ply) {
            Node::Leaf(leaf) => return (if is_ours { leaf.value } else { -leaf.value }, None),
            Node::Moves(moves) => moves,
        };
        let values = moves.into_iter().map(|point| {
            let mut next = position.clone();
            next.play_unchecked(point);
            (minimax(search, &next, depth.saturating_sub(1), ply + 1).0, Some(point))
        });
        values.min_by_key(|&(value, _)| if is_ours { -value } else { value }).unwrap()
    }

    fn random_profile(rng: &mut Xoshiro256PlusPlus) -> Profile {
        let mut profile = Profile::default();
        profile.set_candidates(rng.random_range(2..=5));
        profile.set_attack(rng.random_range(Profile::ATTACK));
        for _ in 0..rng.random_range(0..4) {
            let shape = Shape::ALL[rng.random_range(0..Shape::ALL.len())];
            profile.set_score(shape, rng.random_range(Profile::SCORES));
            profile.set_on(shape, rng.random_bool(0.7));
        }
        profile
    }

    #[test]
    fn alpha_beta_equals_plain_minimax_with_less_work() {
        let (mut compared, mut pruned_nodes, mut plain_nodes) = (0, 0, 0);
        for seed in 0..90 {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            let mut position = Position::new(Rule::ALL[seed as usize % 3], Size::STANDARD);
            for _ in 0..rng.random_range(2..26) {
                position.play(Point::new(rng.random_range(4..11), rng.random_range(4..11)).unwrap()).ok();
            }
            let (profile, depth) = (random_profile(&mut rng), rng.random_range(2..=4));
            let search = || Search { profile: &profile, us: position.to_move(), must_stop: &|| false, nodes: 0 };
            let (mut pruned, mut plain, mut grid) = (search(), search(), Grid::new(&position));
            let Node::Moves(moves) = pruned.examine(&grid, depth, 0) else { continue };
            let best = pruned.best_of(&mut grid, &moves, depth).unwrap();
            assert_eq!((best.value, Some(best.line[0])), minimax(&mut plain, &position, depth, 0), "seed {seed}");
            compared += 1;
            pruned_nodes += pruned.nodes;
            plain_nodes += plain.nodes;
        }
        assert!(compared > 70 && pruned_nodes < plain_nodes * 2 / 3, "{compared}: {pruned_nodes} of {plain_nodes}");
    }
}

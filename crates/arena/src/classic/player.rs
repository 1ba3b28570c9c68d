//! The Classic AI in a seat.

use std::time::Instant;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use wuzi_engine::Limits;
use wuzi_rules::{Action, Point};
use wuzi_table::{Command, Fault, Game, Seat};

use super::{
    Profile,
    candidates::{Candidate, candidates},
    grid::Grid,
    line::Line,
    search::Search,
};
use crate::{
    Computer, Player, SearchContext, SearchInfo,
    computer::is_plain_move,
    player::{time_for_one_decision, within_clock},
    search_info::WinRateEstimator,
};

/// The Classic AI as a [`Player`]. It ignores the limits that it is given and searches to its profile's depth, unless
/// the clock is short.
pub struct Classic {
    profile: Profile,
    rng: Xoshiro256PlusPlus,
    fallback: Computer,
    estimator: WinRateEstimator,
}

impl Classic {
    /// Creates a player with this profile. Wuzi's engine makes its opening decisions, claims and answers to draw
    /// offers.
    pub fn new(profile: Profile) -> Classic {
        let rng = SeedableRng::seed_from_u64(0);
        Classic { profile, rng, fallback: Computer::fallback(), estimator: WinRateEstimator::default() }
    }

    /// Searches for a move. The position must have a legal one.
    fn choose(&mut self, game: &Game, context: &SearchContext) -> Point {
        let (started, time) = (Instant::now(), time_for_one_decision(within_clock(Limits::default(), game)));
        let must_stop = || context.stop.is_raised() || time.is_some_and(|time| started.elapsed() >= time);
        let (mut grid, us) = (Grid::new(game.position()), game.position().to_move());

        // The first of equal moves is played, so shuffling varies the game without making it worse.
        let mut candidates = candidates(&grid, &self.profile);
        candidates.shuffle(&mut self.rng);
        candidates.sort_by(Candidate::best_first);
        let moves: Vec<Point> = candidates.iter().map(|candidate| candidate.point).collect();

        let info = |depth, nodes: u64, line: &[Point]| SearchInfo {
            win_rate: None,
            depth: Some(depth),
            nodes: Some(nodes),
            nodes_per_second: Some((nodes as f64 / started.elapsed().as_secs_f64().max(1e-6)) as u64),
            line: line.to_vec(),
        };
        // Depth one is the scores alone. Going deeper step by step leaves a move to play whenever it must stop.
        let mut search = Search { profile: &self.profile, us, must_stop: &must_stop, nodes: moves.len() as u64 };
        let (mut line, mut reached) = (vec![moves[0]], 1);
        while reached < self.profile.depth() && !grid.can_make(Line::Five, moves[0], us) {
            context.report(|| info(reached, search.nodes, &line));
            let Some(result) = search.best_of(&mut grid, &moves, reached + 1) else { break };
            (line, reached) = (result.line, reached + 1);
        }
        context.report(|| {
            // A sum of shape scores is not a probability, so the win rate comes from a separate search.
            let own = info(reached, search.nodes, &line);
            SearchInfo { win_rate: self.estimator.evaluate_move(game, line[0], &context.stop).win_rate, ..own }
        });
        line[0]
    }
}

impl Player for Classic {
    fn new_game(&mut self, seed: u64) {
        self.rng = SeedableRng::seed_from_u64(seed);
        self.fallback.new_game(seed);
    }

    fn decide(&mut self, game: &Game, context: &SearchContext) -> Result<Command, Fault> {
        if !is_plain_move(game) {
            return self.fallback.decide(game, context);
        }
        Ok(Command::Act { turn: game.turn(), action: Action::Place(self.choose(game, context)) })
    }

    fn answer(&mut self, game: &Game, seat: Seat, context: &SearchContext) -> Option<Command> {
        self.fallback.answer(game, seat, context)
    }
}

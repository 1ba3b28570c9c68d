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
    Computer, Insight, Player, Thinking,
    computer::is_plain_move,
    insight::Commentator,
    player::{time_for_one_decision, within_clock},
};

/// The Classic AI as a [`Player`]. It ignores the limits that it is given and searches to its profile's depth, unless
/// the clock is short.
pub struct Classic {
    profile: Profile,
    rng: Xoshiro256PlusPlus,
    second: Computer,
    commentator: Commentator,
}

impl Classic {
    /// Creates a player with this profile. Wuzi's engine makes its opening decisions, claims and answers to draw
    /// offers.
    pub fn new(profile: Profile) -> Classic {
        let rng = SeedableRng::seed_from_u64(0);
        Classic { profile, rng, second: Computer::second(), commentator: Commentator::default() }
    }

    /// Searches for a move. The position must have a legal one.
    fn choose(&mut self, game: &Game, thinking: &Thinking) -> Point {
        let (started, time) = (Instant::now(), time_for_one_decision(within_clock(Limits::default(), game)));
        let must_stop = || thinking.stop.is_raised() || time.is_some_and(|time| started.elapsed() >= time);
        let (mut grid, us) = (Grid::new(game.position()), game.position().to_move());

        // The first of equal moves is played, so shuffling varies the game without making it worse.
        let mut candidates = candidates(&grid, &self.profile);
        candidates.shuffle(&mut self.rng);
        candidates.sort_by(Candidate::best_first);
        let moves: Vec<Point> = candidates.iter().map(|candidate| candidate.point).collect();

        let insight = |depth, nodes: u64, line: &[Point]| Insight {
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
            thinking.tell(|| insight(reached, search.nodes, &line));
            let Some(outlook) = search.best_of(&mut grid, &moves, reached + 1) else { break };
            (line, reached) = (outlook.line, reached + 1);
        }
        thinking.tell(|| {
            // A sum of shape scores is not a probability, so the win rate comes from a separate search.
            let own = insight(reached, search.nodes, &line);
            Insight { win_rate: self.commentator.judge(game, line[0], &thinking.stop).win_rate, ..own }
        });
        line[0]
    }
}

impl Player for Classic {
    fn new_game(&mut self, seed: u64) {
        self.rng = SeedableRng::seed_from_u64(seed);
        self.second.new_game(seed);
    }

    fn decide(&mut self, game: &Game, thinking: &Thinking) -> Result<Command, Fault> {
        if !is_plain_move(game) {
            return self.second.decide(game, thinking);
        }
        Ok(Command::Act { turn: game.turn(), action: Action::Place(self.choose(game, thinking)) })
    }

    fn answer(&mut self, game: &Game, seat: Seat, thinking: &Thinking) -> Option<Command> {
        self.second.answer(game, seat, thinking)
    }
}

//! Wuzi's own engine in a seat.

mod judge;
mod level;
mod opening;
mod oversight;
mod rows;

pub use level::{BadLevel, Level};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_engine::{Engine, Limits, Noise, Options, Request, Score};
use wuzi_rules::{Action, Task};
use wuzi_table::{Command, Fault, Game, Seat};

use self::judge::Judge;
use crate::{
    Insight, Player, Thinking,
    insight::Commentator,
    player::{answer_proposal, bounded, time_for_one_decision, within_clock},
};

/// Even the weakest level gives an opening decision or a draw offer this much thought.
const DECISION_NODES: u64 = 150_000;
/// An even game is worth playing on until this many moves are made.
const MOVES_BEFORE_A_DRAW: usize = 40;
/// About what one thread stores.
const TABLE_BYTES_PER_MS: usize = 16 << 10;
const LARGEST_TABLE: usize = 128 << 20;

pub struct Computer {
    engine: Engine,
    /// `None` is full strength, within the limits that it is given.
    level: Option<Level>,
    may_resign: bool,
    grows_its_table: bool,
    /// The moves in a row that it has known itself lost.
    hopeless_moves: u32,
    rng: Xoshiro256PlusPlus,
    commentator: Commentator,
}

impl Computer {
    /// Full strength.
    pub fn best(engine: Engine) -> Computer {
        Computer {
            engine,
            level: None,
            may_resign: false,
            grows_its_table: false,
            hopeless_moves: 0,
            rng: SeedableRng::seed_from_u64(0),
            commentator: Commentator::default(),
        }
    }

    /// Takes the opening decisions, claims and draw offers for a player that knows only how to move.
    pub(crate) fn second() -> Computer {
        Computer::best(Engine::new(Options::default().with_table_bytes(4 << 20)))
    }

    /// A level does its own amount of work, whatever limits it is given, unless the clock is short.
    pub fn at_level(level: Level) -> Computer {
        // A table entry takes 16 bytes, and many nodes store none.
        let table_bytes = (level.skill().nodes.max(DECISION_NODES) as usize * 8).next_power_of_two();
        let engine = Engine::new(Options::default().with_table_bytes(table_bytes));
        Computer { level: Some(level), ..Computer::best(engine) }
    }

    /// Lets it resign a lost game once the opponent has shown that they see the win.
    pub fn resigning(self, may_resign: bool) -> Computer {
        Computer { may_resign, ..self }
    }

    /// Lets it replace its table with a larger one when it is given time enough to fill that.
    pub(crate) fn growing_its_table(self) -> Computer {
        Computer { grows_its_table: true, ..self }
    }

    fn grow_table(&mut self, limits: Limits) {
        let (options, millis) = (self.engine.options(), time_for_one_decision(limits).unwrap_or_default().as_millis());
        let fillable = millis * (TABLE_BYTES_PER_MS * options.threads) as u128;
        // Whole doublings only, so that a clock's small changes do not throw the table away.
        let wanted = fillable.next_power_of_two().min(LARGEST_TABLE as u128) as usize;
        if self.grows_its_table && wanted > options.table_bytes {
            self.engine = Engine::new(options.with_table_bytes(wanted));
        }
    }

    fn wants_a_draw(&mut self, game: &Game, seat: Seat, thinking: &Thinking) -> bool {
        let could_claim = game.may_claim(seat) && game.foul().is_some();
        if could_claim || !game.opening().steps_left().is_empty() {
            return false;
        }
        let mut request = Request::new(game.position().clone(), Limits::nodes(DECISION_NODES));
        request.stop = thinking.stop.clone();
        let movers = self.engine.search(&request).score().unwrap_or_default();
        let ours = if game.position().to_move() == game.color_of(seat) { movers } else { -movers };
        ours.win_rate() < if game.moves().len() < MOVES_BEFORE_A_DRAW { 0.3 } else { 0.55 }
    }

    fn overlooks_rows(&self) -> bool {
        self.level.is_some_and(|level| level.skill().oversight > 0.0)
    }

    /// Whether five is at most two moves away, and the game was already lost a move ago.
    fn is_hopeless(&mut self, game: &Game, mut score: Score) -> bool {
        if self.overlooks_rows() {
            // That score may be of a board with stones missing.
            score = self
                .engine
                .search(&Request::new(game.position().clone(), Limits::nodes(2_000)))
                .score()
                .unwrap_or_default();
        }
        self.hopeless_moves = if score.loss_in().is_some() { self.hopeless_moves + 1 } else { 0 };
        self.hopeless_moves > 1 && score.loss_in().is_some_and(|plies| plies <= 4)
    }

    /// What the awaited seat should do, and its score if that is an ordinary move. It never resigns or claims.
    pub fn choose(&mut self, game: &Game, thinking: &Thinking) -> (Action, Option<Score>) {
        let is_move = game.opening().step(game.position()).task == Task::Move;
        let limits = match self.level.map(Level::skill) {
            Some(skill) if is_move => skill.limits(),
            Some(skill) => Limits::nodes(skill.nodes.max(DECISION_NODES)),
            None => thinking.limits,
        };
        let limits = bounded(within_clock(limits, game));
        self.grow_table(limits);
        if !is_move {
            let mut judge = Judge::new(&mut self.engine, thinking.stop.clone());
            return (opening::decide(game, &mut judge, limits.into(), &mut self.rng), None);
        }
        let mut request = Request::new(game.position().clone(), limits);
        (request.history, request.stop) = (game.stones(), thinking.stop.clone());
        if let Some(level) = self.level {
            let skill = level.skill();
            request.noise = Some(Noise::new(self.rng.random(), skill.noise));
            if skill.oversight > 0.0 {
                oversight::overlook(&mut request, skill.oversight, level > Level::LOWEST, &mut self.rng);
            }
        }
        // What a weak level believes may be of a board with stones missing, so another search speaks for it.
        let sees_all = !self.overlooks_rows();
        let analysis = self.engine.search_reporting(&request, |analysis| {
            if sees_all {
                thinking.tell(|| Insight::of_search(analysis));
            }
        });
        thinking.tell(|| {
            let own = Insight::of_search(&analysis);
            let Some(point) = analysis.best_move().filter(|_| !sees_all) else { return own };
            let Insight { win_rate, line, .. } = self.commentator.judge(game, point, &thinking.stop);
            Insight { win_rate, line, ..own }
        });
        // Only Renju's Black can be left without a legal move, and may pass.
        (analysis.best_move().map_or(Action::Pass, Action::Place), analysis.score())
    }
}

/// The claim that wins the game, if the awaited seat has one.
fn winning_claim(game: &Game) -> Option<Command> {
    let &(point, _) = game.foul()?;
    game.may_claim(game.awaited()?.0).then_some(Command::Claim { turn: game.turn(), point })
}

/// Whether the awaited seat has only to put a stone down: no opening decision, claim or forced pass is due.
pub(crate) fn is_plain_move(game: &Game) -> bool {
    game.opening().step(game.position()).task == Task::Move
        && winning_claim(game).is_none()
        && game.position().legal_moves().next().is_some()
}

impl Player for Computer {
    fn new_game(&mut self, seed: u64) {
        self.engine.clear();
        self.hopeless_moves = 0;
        self.rng = SeedableRng::seed_from_u64(seed);
    }

    fn decide(&mut self, game: &Game, thinking: &Thinking) -> Result<Command, Fault> {
        if let Some(claim) = winning_claim(game) {
            return Ok(claim);
        }
        let (action, score) = self.choose(game, thinking);
        if self.may_resign && score.is_some_and(|score| self.is_hopeless(game, score)) {
            return Ok(Command::Resign);
        }
        Ok(Command::Act { turn: game.turn(), action })
    }

    fn answer(&mut self, game: &Game, seat: Seat, thinking: &Thinking) -> Option<Command> {
        answer_proposal(game, seat, || self.wants_a_draw(game, seat, thinking))
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_table_grows_with_the_time_only_where_it_may() {
        let megabytes = |computer: &mut Computer, millis| {
            computer.grow_table(Limits::move_time(Duration::from_millis(millis)));
            computer.engine.options().table_bytes >> 20
        };
        let fixed = || Computer::best(Engine::new(Options::default()));
        let mut growing = fixed().growing_its_table();
        assert_eq!([1_000, 3_000, 100, 600_000].map(|millis| megabytes(&mut growing, millis)), [16, 64, 64, 128]);
        assert_eq!(megabytes(&mut fixed(), 600_000), 16);
    }
}

//! Wuzi's own engine in a seat.

mod character;
mod evaluator;
mod level;
mod manner;
mod opening;
mod oversight;
mod rows;

pub use character::Character;
pub use evaluator::RENJU_BLACK_BIAS;
pub use level::{BadLevel, Level};
pub use manner::Manner;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_engine::{Engine, Limits, Noise, Options, Request, Score};
use wuzi_rules::{Action, Color, Opening, Position, Protocol, Task};
use wuzi_table::{Command, Fault, Game, Seat};

pub(crate) use self::evaluator::{DECISIVE, OpeningEvaluator, distinct, near_stones};
use self::opening::OpeningState;
use crate::{
    Atlas, Player, SearchContext, SearchInfo,
    player::{answer_proposal, bounded, time_for_one_decision, within_clock},
    search_info::WinRateEstimator,
};

/// Even the weakest level searches this many nodes for an opening decision or a draw offer.
const DECISION_NODES: u64 = 150_000;
/// Until this many moves are made, only a forced loss makes a draw welcome. A poor score would not do, because White has
/// one on freestyle's empty board.
const MOVES_BEFORE_A_DRAW: usize = 40;
/// Roughly how fast one thread fills the transposition table.
const TABLE_BYTES_PER_MS: usize = 16 << 10;
const MAX_TABLE_BYTES: usize = 128 << 20;

/// Wuzi's own engine as a [`Player`], at full strength or as a [`Character`].
pub struct Computer {
    engine: Engine,
    /// `None` is full strength, within the limits of each decision.
    character: Option<Character>,
    may_resign: bool,
    grows_its_table: bool,
    uses_atlas: bool,
    /// For how many moves in a row the search has found a forced loss.
    lost_moves: u32,
    rng: Xoshiro256PlusPlus,
    estimator: WinRateEstimator,
}

impl Computer {
    /// Plays at the full strength of `engine`, within the limits of each decision.
    pub fn best(engine: Engine) -> Computer {
        Computer {
            engine,
            character: None,
            may_resign: false,
            grows_its_table: false,
            uses_atlas: true,
            lost_moves: 0,
            rng: SeedableRng::seed_from_u64(0),
            estimator: WinRateEstimator::default(),
        }
    }

    /// A small engine that makes the opening decisions, claims and answers to draw offers for a player that can only
    /// choose moves.
    pub(crate) fn fallback() -> Computer {
        Computer::best(Engine::new(Options::default().with_table_bytes(4 << 20)))
    }

    /// Plays at a level. A level ignores the limits that it is given and does its own amount of search, unless the
    /// clock is short.
    pub fn at_level(level: Level) -> Computer {
        Computer::playing(level.into())
    }

    /// Plays as a character, which like a level does its own amount of search.
    pub fn playing(character: Character) -> Computer {
        // A table entry takes 16 bytes, and many nodes store none.
        let table_bytes = (character.skill().nodes.max(DECISION_NODES) as usize * 8).next_power_of_two();
        let engine = Engine::new(Options::default().with_table_bytes(table_bytes));
        Computer { character: Some(character), ..Computer::best(engine) }
    }

    /// Sets whether the computer resigns a lost game, which it does only once the opponent has shown that they see the
    /// win.
    pub fn resigning(self, may_resign: bool) -> Computer {
        Computer { may_resign, ..self }
    }

    /// Sets whether opening decisions draw on the built-in [`Atlas`], as they do by default.
    pub fn using_atlas(self, uses_atlas: bool) -> Computer {
        Computer { uses_atlas, ..self }
    }

    /// Lets the computer enlarge its transposition table when it is given enough time to fill a larger one.
    pub(crate) fn growing_its_table(self) -> Computer {
        Computer { grows_its_table: true, ..self }
    }

    fn grow_table(&mut self, limits: Limits) {
        let (options, millis) = (self.engine.options(), time_for_one_decision(limits).unwrap_or_default().as_millis());
        let fillable = millis * (TABLE_BYTES_PER_MS * options.threads) as u128;
        // The size is a power of two, so that small changes in the clock do not discard the table.
        let wanted = fillable.next_power_of_two().min(MAX_TABLE_BYTES as u128) as usize;
        if self.grows_its_table && wanted > options.table_bytes {
            self.engine = Engine::new(options.with_table_bytes(wanted));
        }
    }

    fn wants_a_draw(&mut self, game: &Game, seat: Seat, context: &SearchContext) -> bool {
        let could_claim = game.color_of(seat) == Color::White && game.standing_fouls().next().is_some();
        if could_claim || !game.opening().steps_left().is_empty() {
            return false;
        }
        let mut request = Request::new(game.position().clone(), Limits::nodes(DECISION_NODES));
        request.stop = context.stop.clone();
        let movers = self.engine.search(&request).score().unwrap_or_default();
        let ours = if game.position().to_move() == game.color_of(seat) { movers } else { -movers };
        if game.moves().len() < MOVES_BEFORE_A_DRAW { ours.loss_in().is_some() } else { ours.win_rate() < 0.55 }
    }

    fn overlooks_rows(&self) -> bool {
        self.character.is_some_and(|character| character.skill().oversight.is_some())
    }

    /// Whether five is at most two moves away, and the game was already lost a move ago.
    fn should_resign(&mut self, game: &Game, mut score: Score) -> bool {
        if self.overlooks_rows() {
            // A weak level's score may come from a board with overlooked stones removed, so the real board is searched.
            score = self
                .engine
                .search(&Request::new(game.position().clone(), Limits::nodes(2_000)))
                .score()
                .unwrap_or_default();
        }
        self.lost_moves = if score.loss_in().is_some() { self.lost_moves + 1 } else { 0 };
        self.lost_moves > 1 && score.loss_in().is_some_and(|plies| plies <= 4)
    }

    fn limits(&self, is_move: bool, context: &SearchContext) -> Limits {
        match self.character.map(Character::skill) {
            Some(skill) if is_move => skill.limits(),
            Some(skill) => Limits::nodes(skill.nodes.max(DECISION_NODES)),
            None => context.limits,
        }
    }

    /// The answer to the awaited step of an opening under `protocol` that somebody else referees, on any board. It is
    /// `None` once the opening is over, or if the step has no legal answer.
    pub fn choose_in_opening(
        &mut self,
        protocol: Protocol,
        opening: &Opening,
        position: &Position,
        context: &SearchContext,
    ) -> Option<Action> {
        let budget = bounded(self.limits(false, context)).into();
        let mut evaluator =
            OpeningEvaluator::new(&mut self.engine, context.stop.clone(), self.uses_atlas.then(Atlas::built_in));
        opening::decide(OpeningState { protocol, opening, position }, &mut evaluator, budget, &mut self.rng)
    }

    /// The awaited seat's action, and its score if it is an ordinary move. Unlike [`Player::decide`], this never
    /// resigns or claims.
    pub fn choose(&mut self, game: &Game, context: &SearchContext) -> (Action, Option<Score>) {
        let is_move = game.opening().step(game.position()).task == Task::Move;
        let limits = bounded(within_clock(self.limits(is_move, context), game));
        self.grow_table(limits);
        if !is_move {
            let mut evaluator =
                OpeningEvaluator::new(&mut self.engine, context.stop.clone(), self.uses_atlas.then(Atlas::built_in));
            let state =
                OpeningState { protocol: game.setup().protocol, opening: game.opening(), position: game.position() };
            let action = opening::decide(state, &mut evaluator, limits.into(), &mut self.rng);
            return (action.expect("every opening step at a table has an answer"), None);
        }
        let mut request = Request::new(game.position().clone(), limits);
        (request.history, request.stop) = (game.stones(), context.stop.clone());
        if let Some(character) = self.character {
            let skill = character.skill();
            request.noise = Some(Noise::new(self.rng.random(), skill.noise));
            if character != Character::Wuzi {
                let last = request.history.last().copied();
                request.bonuses = manner::bonuses(game.position(), last, skill.taste, skill.noise);
            }
            if let Some(oversight) = skill.oversight {
                oversight::overlook(&mut request, oversight, character != Character::Rabbit, &mut self.rng);
            }
        }
        // A weak level may search a board with overlooked stones removed, so a separate search supplies what observers
        // see.
        let sees_all = !self.overlooks_rows();
        let mut analysis = self.engine.search_reporting(&request, |analysis| {
            if sees_all {
                context.report(|| SearchInfo::of_search(analysis));
            }
        });
        // Bonuses do not choose among moves that all lose, and a stone that wanders off looks like sulking.
        let is_far = |point| manner::is_far(game.position(), point);
        if !request.bonuses.is_empty()
            && analysis.score().is_some_and(|score| score.loss_in().is_some())
            && analysis.best_move().is_some_and(is_far)
        {
            request.blocked.extend(game.position().board().vacant_points().filter(|&point| is_far(point)));
            analysis = Some(self.engine.search(&request)).filter(|near| near.best_move().is_some()).unwrap_or(analysis);
        }
        context.report(|| {
            let own = SearchInfo::of_search(&analysis);
            let Some(point) = analysis.best_move().filter(|_| !sees_all) else { return own };
            let SearchInfo { win_rate, line, .. } = self.estimator.evaluate_move(game, point, &context.stop);
            SearchInfo { win_rate, line, ..own }
        });
        // Only Renju's Black can be left without a legal move, and may pass.
        (analysis.best_move().map_or(Action::Pass, Action::Place), analysis.score())
    }
}

/// Whether the awaited seat has only to put a stone down: no opening decision, claim or forced pass is due.
pub(crate) fn is_plain_move(game: &Game) -> bool {
    game.opening().step(game.position()).task == Task::Move
        && game.winning_claim().is_none()
        && game.position().legal_moves().next().is_some()
}

impl Player for Computer {
    fn new_game(&mut self, seed: u64) {
        self.engine.clear();
        self.lost_moves = 0;
        self.rng = SeedableRng::seed_from_u64(seed);
    }

    fn decide(&mut self, game: &Game, context: &SearchContext) -> Result<Command, Fault> {
        if let Some(point) = game.winning_claim() {
            return Ok(Command::Claim { turn: game.turn(), point });
        }
        let (action, score) = self.choose(game, context);
        if self.may_resign && score.is_some_and(|score| self.should_resign(game, score)) {
            return Ok(Command::Resign);
        }
        Ok(Command::Act { turn: game.turn(), action })
    }

    fn answer(&mut self, game: &Game, seat: Seat, context: &SearchContext) -> Option<Command> {
        answer_proposal(game, seat, || self.wants_a_draw(game, seat, context))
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

//! A Gomocup engine in a seat.

mod analysis;
mod move_list;
mod notation;
mod parser;
mod pass_probe;
mod process;
mod process_tree;
mod protocol;

use std::{
    io,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use wuzi_engine::Limits;
use wuzi_rules::{Action, Color, Rule, Size};
use wuzi_table::{Command, Fault, Game, Move, Seat, TimeControl};

use self::{
    move_list::{has_pass, moves_to_send},
    notation::Notation,
    parser::OutputParser,
    process::Process,
    protocol::Reply,
};
use crate::{
    Computer, Player, SearchContext,
    computer::is_plain_move,
    player::{bounded, time_for_one_decision, within_clock},
};

const START_TIMEOUT: Duration = Duration::from_secs(10);
/// How late an answer may be, because any machine can stall.
const TOLERANCE: Duration = Duration::from_secs(1);
/// How late the first answer may be, because engines allocate their tables when they are first asked to move.
const FIRST_TOLERANCE: Duration = Duration::from_secs(4);
/// The pause between an answer and the next command. Some engines write their move a moment before they read again, and
/// drop input that comes sooner.
const COMMAND_DELAY: Duration = Duration::from_millis(15);

/// A Gomocup engine, run as a child process, as a [`Player`].
///
/// After a fault or an interruption the process is killed, and a new one is started for the next move. So an engine
/// never keeps searching unwanted, and a late answer is never taken for that of another position.
///
/// The protocol has no pass. An engine that takes `-1,-1` for one is told of passes that way. For any other, Wuzi moves
/// wherever the engine would mistake its colour: see [`Player::was_substituted`].
pub struct ExternalEngine {
    program: PathBuf,
    threads: usize,
    process: Option<Process>,
    /// What the engine has been told; `None` until it is told of this game.
    engine_state: Option<EngineState>,
    answered: Instant,
    notation: Notation,
    /// Whether the engine understands a pass; `None` until a game has needed one.
    takes_passes: Option<bool>,
    was_substituted: bool,
    /// Makes the decisions that the Gomocup protocol cannot express.
    fallback: Computer,
}

/// The state that the engine holds. If it matches the game before the opponent's last move, only that move needs to be
/// sent.
#[derive(PartialEq)]
struct EngineState {
    rule: Rule,
    size: Size,
    color: Color,
    limits: Limits,
    is_observed: bool,
    moves: Vec<Move>,
}

impl EngineState {
    fn new(game: &Game, context: &SearchContext, moves: &[Move]) -> EngineState {
        let position = game.position();
        let (rule, size, color) = (position.rule(), position.size(), position.to_move());
        EngineState {
            rule,
            size,
            color,
            limits: context.limits,
            is_observed: context.is_observed(),
            moves: moves.into(),
        }
    }
}

impl ExternalEngine {
    /// Starts the engine, which will be asked to use `threads` threads. It fails only if the program cannot be run at
    /// all.
    pub fn start(program: PathBuf, threads: usize) -> io::Result<ExternalEngine> {
        let process = Some(Process::start(&program)?);
        let (answered, notation) = (Instant::now(), Notation::default());
        Ok(ExternalEngine {
            program,
            threads,
            process,
            engine_state: None,
            answered,
            notation,
            takes_passes: None,
            was_substituted: false,
            fallback: Computer::fallback(),
        })
    }

    /// The running process, or else a new one, once it is ready for a command.
    fn take_process(&mut self) -> Result<Process, Fault> {
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.program).map_err(|_| Fault::Crashed)?,
        };
        thread::sleep(COMMAND_DELAY.saturating_sub(self.answered.elapsed()));
        process.skip_output();
        Ok(process)
    }

    /// Whether the engine understands a pass. The first call tests it, which may end its process.
    fn takes_passes(&mut self, game: &Game, context: &SearchContext) -> Result<bool, Fault> {
        if let Some(known) = self.takes_passes {
            return Ok(known);
        }
        // The test runs on the engine's clock, and waits for two answers.
        let clock = within_clock(Limits::default(), game);
        let left = clock.move_time.or(clock.clock.map(|clock| clock.remaining));
        let timeout = left.map_or(FIRST_TOLERANCE, |left| FIRST_TOLERANCE.min(left / 4));
        let process = self.take_process()?;
        let passed = pass_probe::takes_passes(&process, timeout, &context.stop);
        (self.engine_state, self.answered) = (None, Instant::now());
        if passed {
            self.process = Some(process);
        } else {
            process.kill();
        }
        self.takes_passes = (passed || !context.stop.is_raised()).then_some(passed);
        Ok(passed)
    }

    /// Gets the engine's move; `None` if the search was interrupted.
    fn ask(&mut self, game: &Game, context: &SearchContext) -> Result<Option<Action>, Fault> {
        if context.stop.is_raised() {
            return Ok(None);
        }
        let process = self.take_process()?;
        match self.request_move(&process, game, context) {
            Ok(action) => {
                (self.process, self.answered) = (Some(process), Instant::now());
                Ok(Some(action))
            }
            Err(_) if context.stop.is_raised() => {
                process.kill();
                Ok(None)
            }
            Err(fault) => Err(fault),
        }
    }

    fn request_move(&mut self, process: &Process, game: &Game, context: &SearchContext) -> Result<Action, Fault> {
        let limits = bounded(within_clock(context.limits, game));
        let (size, us) = (game.setup().size, game.position().to_move());
        let engine_state = self.engine_state.take();
        let last_move = game.moves().split_last().filter(|(last, before)| {
            let is_understood = last.color != us && (last.point.is_some() || self.takes_passes == Some(true));
            is_understood && engine_state == Some(EngineState::new(game, context, before))
        });
        // Any other change, such as a takeback, restarts the game, because not every engine accepts a new board in the
        // middle of one.
        let (request, tolerance) = match last_move {
            Some((last, _)) => (protocol::turn(size, last.point), TOLERANCE),
            None => {
                process.send(protocol::start(size));
                process.expect(START_TIMEOUT, &context.stop, protocol::parse_start_reply)??;
                process.send(protocol::settings(game.setup().rule, limits, self.threads, context.is_observed()));
                (protocol::whole_board(size, &moves_to_send(game), us), FIRST_TOLERANCE)
            }
        };
        process.send(protocol::time_left(limits) + &request);

        let mut parser = OutputParser::default();
        let timeout = protocol::move_time(limits).saturating_add(tolerance);
        let reply = process.expect(timeout, &context.stop, |line| {
            if context.is_observed() && parser.read(line) {
                context.report(|| parser.info(game.position().board(), self.notation));
            }
            Reply::parse(line)
        })?;
        let point = reply.point(size);
        let action = if reply.is_pass() { Some(Action::Pass) } else { point.map(Action::Place) };
        let action = action.filter(|&action| game.check(action).is_ok()).ok_or(Fault::IllegalMove(point))?;

        if let Some(point) = point {
            self.notation = self.notation.corrected(game.position().board(), parser.line(), point);
            context.report(|| parser.info(game.position().board(), self.notation).with_played_move(point));
        }
        if !reply.is_suggestion || accept_suggestion(process, size, reply, context) {
            let moves = [game.moves(), &[Move { color: us, point }]].concat();
            self.engine_state = Some(EngineState::new(game, context, &moves));
        }
        Ok(action)
    }
}

/// Tells the engine to play the move that it suggested, and returns whether it confirmed that. The move stands either
/// way.
fn accept_suggestion(process: &Process, size: Size, suggestion: Reply, context: &SearchContext) -> bool {
    thread::sleep(COMMAND_DELAY);
    process.send(protocol::play(size, suggestion.point(size)));
    let confirmation = process.expect(TOLERANCE, &context.stop, Reply::parse);
    confirmation.is_ok_and(|reply| !reply.is_suggestion && reply.point(size) == suggestion.point(size))
}

/// `context`, with a move time that leaves out what has been `spent` of the game's clock since the turn began.
fn after_spending(context: &SearchContext, game: &Game, spent: Duration) -> SearchContext {
    let mut context = context.clone();
    if game.setup().time != TimeControl::Unlimited {
        let time = time_for_one_decision(within_clock(context.limits, game));
        context.limits.move_time = time.map(|time| time.saturating_sub(spent).max(time / 4));
    }
    context
}

impl Player for ExternalEngine {
    fn new_game(&mut self, seed: u64) {
        (self.engine_state, self.was_substituted) = (None, false);
        self.fallback.new_game(seed);
    }

    fn decide(&mut self, game: &Game, context: &SearchContext) -> Result<Command, Fault> {
        self.was_substituted = false;
        if !is_plain_move(game) || context.stop.is_raised() {
            return self.fallback.decide(game, context);
        }
        let mut context = context.clone();
        if has_pass(&moves_to_send(game)) {
            let (is_untested, started) = (self.takes_passes.is_none(), Instant::now());
            self.was_substituted = !self.takes_passes(game, &context)? && !context.stop.is_raised();
            if is_untested {
                context = after_spending(&context, game, started.elapsed());
            }
        }
        if !self.was_substituted
            && let Some(action) = self.ask(game, &context)?
        {
            return Ok(Command::Act { turn: game.turn(), action });
        }
        // After an interruption the fallback returns a legal move at once, because it sees the same stop flag.
        self.fallback.decide(game, &context)
    }

    fn was_substituted(&self) -> bool {
        self.was_substituted
    }

    fn answer(&mut self, game: &Game, seat: Seat, context: &SearchContext) -> Option<Command> {
        self.fallback.answer(game, seat, context)
    }
}

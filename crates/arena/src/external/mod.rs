//! A Gomocup engine in a seat.

mod notation;
mod parser;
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
use wuzi_rules::{Action, Color, Point, Rule, Size};
use wuzi_table::{Command, Fault, Game, Seat};

use self::{notation::Notation, parser::OutputParser, process::Process};
use crate::{
    Computer, Player, SearchContext,
    computer::is_plain_move,
    player::{bounded, within_clock},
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
pub struct ExternalEngine {
    program: PathBuf,
    threads: usize,
    process: Option<Process>,
    /// What the engine has been told; `None` until it is told of this game.
    engine_state: Option<EngineState>,
    answered: Instant,
    notation: Notation,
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
    stones: Vec<Point>,
}

impl EngineState {
    fn new(game: &Game, context: &SearchContext, stones: &[Point]) -> EngineState {
        let position = game.position();
        let (rule, size, color) = (position.rule(), position.size(), position.to_move());
        EngineState {
            rule,
            size,
            color,
            limits: context.limits,
            is_observed: context.is_observed(),
            stones: stones.into(),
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
            fallback: Computer::fallback(),
        })
    }

    /// Gets the engine's move; `None` if the search was interrupted.
    fn ask(&mut self, game: &Game, context: &SearchContext) -> Result<Option<Point>, Fault> {
        if context.stop.is_raised() {
            return Ok(None);
        }
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.program).map_err(|_| Fault::Crashed)?,
        };
        match self.request_move(&process, game, context) {
            Ok(point) => {
                (self.process, self.answered) = (Some(process), Instant::now());
                Ok(Some(point))
            }
            Err(_) if context.stop.is_raised() => {
                process.kill();
                Ok(None)
            }
            Err(fault) => Err(fault),
        }
    }

    fn request_move(&mut self, process: &Process, game: &Game, context: &SearchContext) -> Result<Point, Fault> {
        let limits = bounded(within_clock(context.limits, game));
        let (size, mut stones) = (game.setup().size, game.stones());
        let engine_state = self.engine_state.take();
        let last_move =
            stones.split_last().filter(|(_, before)| engine_state == Some(EngineState::new(game, context, before)));
        thread::sleep(COMMAND_DELAY.saturating_sub(self.answered.elapsed()));
        process.skip_output();
        // Any other change, such as a takeback, restarts the game, because not every engine accepts a new board in the
        // middle of one.
        let (request, tolerance) = match last_move {
            Some((&last, _)) => (protocol::turn(size, last), TOLERANCE),
            None => {
                process.send(protocol::start(size));
                process.expect(START_TIMEOUT, &context.stop, protocol::parse_start_reply)??;
                process.send(protocol::settings(game, limits, self.threads, context.is_observed()));
                (protocol::whole_board(game), FIRST_TOLERANCE)
            }
        };
        process.send(protocol::time_left(limits) + &request);

        let mut parser = OutputParser::default();
        let timeout = protocol::move_time(limits).saturating_add(tolerance);
        let (column, row) = process.expect(timeout, &context.stop, |line| {
            if context.is_observed() && parser.read(line) {
                context.report(|| parser.info(game.position().board(), self.notation));
            }
            protocol::coordinates(line)
        })?;
        let point = size.point_from_top(column, row);
        let legal = point.filter(|&point| game.check(Action::Place(point)).is_ok());
        let point = legal.ok_or(Fault::IllegalMove(point))?;

        self.notation = self.notation.corrected(game.position().board(), parser.line(), point);
        context.report(|| parser.info(game.position().board(), self.notation).with_played_move(point));
        stones.push(point);
        self.engine_state = Some(EngineState::new(game, context, &stones));
        Ok(point)
    }
}

impl Player for ExternalEngine {
    fn new_game(&mut self, seed: u64) {
        self.engine_state = None;
        self.fallback.new_game(seed);
    }

    fn decide(&mut self, game: &Game, context: &SearchContext) -> Result<Command, Fault> {
        if is_plain_move(game)
            && let Some(point) = self.ask(game, context)?
        {
            return Ok(Command::Act { turn: game.turn(), action: Action::Place(point) });
        }
        // After an interruption the fallback returns a legal move at once, because it sees the same stop flag.
        self.fallback.decide(game, context)
    }

    fn answer(&mut self, game: &Game, seat: Seat, context: &SearchContext) -> Option<Command> {
        self.fallback.answer(game, seat, context)
    }
}

//! A Gomocup engine in a seat.

mod messages;
mod notation;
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

use self::{messages::Messages, notation::Lettering, process::Process};
use crate::{
    Computer, Player, Thinking,
    computer::is_plain_move,
    player::{bounded, within_clock},
};

const TIME_TO_START: Duration = Duration::from_secs(10);
/// How late an answer may be, because any machine can stall.
const TOLERANCE: Duration = Duration::from_secs(1);
/// How late the first answer may be, because engines allocate their tables when they are first asked to move.
const FIRST_TOLERANCE: Duration = Duration::from_secs(4);
/// The pause between an answer and the next command. Some engines write their move a moment before they read again, and
/// drop input that comes sooner.
const BREATH: Duration = Duration::from_millis(15);

/// A Gomocup engine, run as a child process, as a [`Player`].
///
/// After a fault or an interruption the process is killed, and a new one is started for the next move. So an engine
/// never keeps searching unwanted, and a late answer is never taken for that of another position.
pub struct Outside {
    program: PathBuf,
    threads: usize,
    process: Option<Process>,
    /// What the engine has been told; `None` until it is told of this game.
    known: Option<Known>,
    answered: Instant,
    lettering: Lettering,
    /// Makes the decisions that the Gomocup protocol cannot express.
    second: Computer,
}

/// The state that the engine holds. If it matches the game before the opponent's last move, only that move needs to be
/// sent.
#[derive(PartialEq)]
struct Known {
    rule: Rule,
    size: Size,
    color: Color,
    limits: Limits,
    is_observed: bool,
    stones: Vec<Point>,
}

impl Known {
    fn new(game: &Game, thinking: &Thinking, stones: &[Point]) -> Known {
        let position = game.position();
        let (rule, size, color) = (position.rule(), position.size(), position.to_move());
        Known { rule, size, color, limits: thinking.limits, is_observed: thinking.is_observed(), stones: stones.into() }
    }
}

impl Outside {
    /// Starts the engine, which will be asked to use `threads` threads. It fails only if the program cannot be run at
    /// all.
    pub fn start(program: PathBuf, threads: usize) -> io::Result<Outside> {
        let process = Some(Process::start(&program)?);
        let (answered, lettering) = (Instant::now(), Lettering::default());
        Ok(Outside { program, threads, process, known: None, answered, lettering, second: Computer::second() })
    }

    /// Gets the engine's move; `None` if the search was interrupted.
    fn ask(&mut self, game: &Game, thinking: &Thinking) -> Result<Option<Point>, Fault> {
        if thinking.stop.is_raised() {
            return Ok(None);
        }
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.program).map_err(|_| Fault::Crashed)?,
        };
        match self.converse(&process, game, thinking) {
            Ok(point) => {
                (self.process, self.answered) = (Some(process), Instant::now());
                Ok(Some(point))
            }
            Err(_) if thinking.stop.is_raised() => {
                process.abandon();
                Ok(None)
            }
            Err(fault) => Err(fault),
        }
    }

    fn converse(&mut self, process: &Process, game: &Game, thinking: &Thinking) -> Result<Point, Fault> {
        let limits = bounded(within_clock(thinking.limits, game));
        let (size, mut stones) = (game.setup().size, game.stones());
        let known = self.known.take();
        let news = stones.split_last().filter(|(_, before)| known == Some(Known::new(game, thinking, before)));
        thread::sleep(BREATH.saturating_sub(self.answered.elapsed()));
        process.skip_output();
        // Any other change, such as a takeback, restarts the game, because not every engine accepts a new board in the
        // middle of one.
        let (request, tolerance) = match news {
            Some((&last, _)) => (protocol::turn(size, last), TOLERANCE),
            None => {
                process.send(protocol::start(size));
                process.expect(TIME_TO_START, &thinking.stop, protocol::readiness)??;
                process.send(protocol::settings(game, limits, self.threads, thinking.is_observed()));
                (protocol::whole_board(game), FIRST_TOLERANCE)
            }
        };
        process.send(protocol::time_left(limits) + &request);

        let mut messages = Messages::default();
        let patience = protocol::move_time(limits).saturating_add(tolerance);
        let (column, row) = process.expect(patience, &thinking.stop, |line| {
            if thinking.is_observed() && messages.read(line) {
                thinking.tell(|| messages.insight(game.position().board(), self.lettering));
            }
            protocol::coordinates(line)
        })?;
        let point = size.point_from_top(column, row);
        let legal = point.filter(|&point| game.check(Action::Place(point)).is_ok());
        let point = legal.ok_or(Fault::IllegalMove(point))?;

        self.lettering = self.lettering.corrected(game.position().board(), messages.line(), point);
        thinking.tell(|| messages.insight(game.position().board(), self.lettering).having_played(point));
        stones.push(point);
        self.known = Some(Known::new(game, thinking, &stones));
        Ok(point)
    }
}

impl Player for Outside {
    fn new_game(&mut self, seed: u64) {
        self.known = None;
        self.second.new_game(seed);
    }

    fn decide(&mut self, game: &Game, thinking: &Thinking) -> Result<Command, Fault> {
        if is_plain_move(game)
            && let Some(point) = self.ask(game, thinking)?
        {
            return Ok(Command::Act { turn: game.turn(), action: Action::Place(point) });
        }
        // After an interruption the fallback returns a legal move at once, because it sees the same stop flag.
        self.second.decide(game, thinking)
    }

    fn answer(&mut self, game: &Game, seat: Seat, thinking: &Thinking) -> Option<Command> {
        self.second.answer(game, seat, thinking)
    }
}

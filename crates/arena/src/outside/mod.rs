//! A Gomocup engine in a seat.

mod process;

use std::{
    io,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use wuzi_engine::{Engine, Limits, Options};
use wuzi_rules::{Action, Point, Task};
use wuzi_table::{Command, Fault, Game, Move};

use self::process::{Process, is_error};
use crate::{Computer, Player, Thinking, computer::winning_claim, player::within_clock};

const TIME_TO_START: Duration = Duration::from_secs(10);
/// How late an answer may be, because machines stall.
const TOLERANCE: Duration = Duration::from_secs(1);
/// Engines make their tables when they are first asked to move.
const FIRST_TOLERANCE: Duration = Duration::from_secs(4);
/// For a move that is limited by nodes or depth alone.
const LONGEST_MOVE: Duration = Duration::from_secs(30);
/// Some engines write their move a moment before they listen again, and drop what comes sooner.
const BREATH: Duration = Duration::from_millis(15);
const MEMORY: u64 = 350 << 20;
const UNLIMITED_MS: u128 = i32::MAX as u128;

/// After a fault its process is ended, and a fresh one plays the next game.
pub struct Outside {
    program: PathBuf,
    threads: usize,
    process: Option<Process>,
    /// The stones that the engine has on its board; `None` until it is told of this game.
    known: Option<Vec<Point>>,
    answered: Instant,
    /// Takes the opening decisions that the protocol has no words for.
    second: Computer,
}

impl Outside {
    /// Fails only if the program cannot be run at all.
    pub fn start(program: PathBuf, threads: usize) -> io::Result<Outside> {
        let process = Some(Process::start(&program)?);
        let second = Computer::best(Engine::new(Options::default().with_table_bytes(4 << 20)));
        Ok(Outside { program, threads, process, known: None, answered: Instant::now(), second })
    }

    fn ask(&mut self, game: &Game, thinking: &Thinking) -> Result<Point, Fault> {
        let limits = within_clock(thinking.limits, game);
        let move_time = limits.move_time.or(limits.clock.map(|clock| clock.remaining)).unwrap_or(LONGEST_MOVE);
        // Taken, so that any fault drops it.
        let process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.program).map_err(|_| Fault::Crashed)?,
        };
        thread::sleep(BREATH.saturating_sub(self.answered.elapsed()));
        let known = self.known.take();
        if known.is_none() {
            process.send(format!("START {}\n", game.setup().size.width()));
            let answer = |line: &str| {
                if is_error(line) {
                    Some(Err(Fault::Refused))
                } else {
                    line.eq_ignore_ascii_case("OK").then_some(Ok(()))
                }
            };
            process.expect(TIME_TO_START, &thinking.stop, answer)??;
            process.send(self.settings(game, limits, move_time));
        }
        let time_left = limits.clock.map_or(UNLIMITED_MS, |clock| clock.remaining.as_millis());
        process.send(format!("INFO time_left {time_left}\n{}", move_request(game, known.as_deref())));

        let patience = move_time.saturating_add(if known.is_none() { FIRST_TOLERANCE } else { TOLERANCE });
        let (column, row) = process.expect(patience, &thinking.stop, coordinates)?;
        let point = game.setup().size.point_from_top(column, row);
        let legal = point.filter(|&point| game.check(Action::Place(point)).is_ok());
        let point = legal.ok_or(Fault::IllegalMove(point))?;
        self.known = Some(game.stones().into_iter().chain([point]).collect());
        (self.process, self.answered) = (Some(process), Instant::now());
        Ok(point)
    }

    fn settings(&self, game: &Game, limits: Limits, move_time: Duration) -> String {
        let settings = [
            ("rule", Some(game.setup().rule.gomocup_code().into())),
            ("timeout_turn", Some(move_time.as_millis())),
            ("timeout_match", Some(limits.clock.map_or(0, |clock| clock.remaining.as_millis()))),
            ("time_increment", limits.clock.map(|clock| clock.increment.as_millis())),
            ("max_node", limits.nodes.map(u128::from)),
            ("max_depth", limits.depth.map(u128::from)),
            ("max_memory", Some(MEMORY.into())),
            ("thread_num", Some(self.threads as u128)),
        ];
        settings.into_iter().filter_map(|(key, value)| Some(format!("INFO {key} {}\n", value?))).collect()
    }
}

fn move_request(game: &Game, known: Option<&[Point]>) -> String {
    let (size, us) = (game.setup().size, game.position().to_move());
    let text = |point: Point| format!("{},{}", point.column(), size.row_from_top(point));
    match game.stones().split_last() {
        None if known.is_none() => "BEGIN\n".into(),
        Some((&last, before)) if known == Some(before) => format!("TURN {}\n", text(last)),
        _ => {
            let line =
                |played: &Move| Some(format!("{},{}\n", text(played.point?), if played.color == us { 1 } else { 2 }));
            format!("BOARD\n{}DONE\n", game.moves().iter().filter_map(line).collect::<String>())
        }
    }
}

fn coordinates(line: &str) -> Option<(i32, i32)> {
    let (column, row) = line.split_once(',')?;
    Some((column.trim().parse().ok()?, row.trim().parse().ok()?))
}

impl Player for Outside {
    fn new_game(&mut self, seed: u64) {
        self.known = None;
        self.second.new_game(seed);
    }

    fn decide(&mut self, game: &Game, thinking: &Thinking) -> Result<Command, Fault> {
        let is_move = game.opening().step(game.position()).task == Task::Move;
        if !is_move || winning_claim(game).is_some() || game.position().legal_moves().next().is_none() {
            return self.second.decide(game, thinking);
        }
        Ok(Command::Act { turn: game.turn(), action: Action::Place(self.ask(game, thinking)?) })
    }
}

//! What each command does.

use std::{
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use wuzi_arena::SearchContext;
use wuzi_engine::{BalanceGoal, BalanceMoves, Engine, Limits, Options, Request, StopFlag};
use wuzi_rules::{Color, Point, Position, Protocol, Size};

use crate::{
    blocks::Blocks,
    database,
    dialect::Dialect,
    input::Line,
    opening::{OpeningPlayer, StepAnswer},
    output::{self, quote, send},
    progress::Progress,
    search::Search,
    settings::Settings,
    soosyrv,
    stones::{Owner, Stones, distinct_points, numbers},
    swap2::{self, Choice},
    table_file,
};

/// The commands that end a list of stones which lacks its `DONE`.
const INTERRUPTING: [&str; 6] = ["END", "START", "RESTART", "RECTSTART", "BOARD", "YXBOARD"];
const MAX_STONES: usize = (Size::MAX_SIDE as usize).pow(2);
/// An opening step cannot be cut short well and shows no progress, so it ends by itself even under "unlimited time".
const LONGEST_OPENING_STEP: Duration = Duration::from_secs(30);

/// The engine's state between commands. The Gomocup protocol calls an engine a brain.
pub struct Brain {
    lines: Receiver<Line>,
    /// A line that was read too early.
    put_back: Option<Line>,
    settings: Settings,
    dialect: Dialect,
    stones: Option<Stones>,
    blocks: Blocks,
    engine: Option<Engine>,
    /// When the last reply was finished. A command that was queued behind it is timed from then, not from its arrival.
    free_since: Instant,
    awaits_opponent: bool,
    /// Whether coordinate lines are being skipped, because Yixin-Board follows some unsupported commands with
    /// coordinates and `done`.
    skips_coordinates: bool,
    last_database_edit: Option<String>,
}

/// The digit that ends the name of an opening step.
fn step_number(command: &str) -> u8 {
    command.bytes().last().map_or(0, |digit| digit - b'0')
}

impl Brain {
    pub fn new(lines: Receiver<Line>) -> Brain {
        Brain {
            lines,
            put_back: None,
            settings: Settings::default(),
            dialect: Dialect::Gomocup,
            stones: None,
            blocks: Blocks::default(),
            engine: None,
            free_since: Instant::now(),
            awaits_opponent: false,
            skips_coordinates: false,
            last_database_edit: None,
        }
    }

    pub fn run(&mut self) {
        while let Some(mut line) = self.next_line().filter(|line| line.command().0 != "END") {
            if let Err(error) = self.execute(&mut line) {
                send(&format!("ERROR {error:#}"));
            }
            if self.settings.ponders && self.awaits_opponent && !line.followed.is_raised() {
                self.ponder(line.followed);
            }
        }
    }

    fn next_line(&mut self) -> Option<Line> {
        self.put_back.take().or_else(|| self.lines.recv().ok())
    }

    fn stones(&mut self) -> Result<&mut Stones> {
        self.stones.as_mut().context("there is no board yet: send START first")
    }

    /// Executes a command. One of several lines leaves its last line in `line`.
    fn execute(&mut self, line: &mut Line) -> Result<()> {
        let (command, rest) = line.command();
        let rest = rest.to_owned();
        if self.skips_coordinates && (command == "DONE" || line.text.starts_with(|c: char| c.is_ascii_digit())) {
            self.skips_coordinates = command != "DONE";
            return Ok(());
        }
        self.skips_coordinates = false;
        // Yixin-Board sends these after each of the brain's moves, and they must not end its pondering.
        self.awaits_opponent &=
            matches!(command.as_str(), "INFO" | "YXSHOWFORBID" | "YXBLOCKRESET" | "YXBLOCKPATHRESET")
                || database::is_query(&command);
        match command.as_str() {
            "ABOUT" => {
                send(concat!(r#"name="Wuzi", version=""#, env!("CARGO_PKG_VERSION"), r#"", author="The Wuzi project""#))
            }
            "INFO" => self.settings.set(&rest),
            "START" => match rest.split_whitespace().map(str::parse).collect::<Result<Vec<i32>, _>>().as_deref() {
                Ok(&[side]) => self.start(Size::square(side)?),
                Ok(&[width, height]) => {
                    // The row comes first in this dialect, so the brain's board is as wide as the screen's is high.
                    self.start(Size::new(height, width)?);
                    self.dialect = Dialect::OriginalYixinBoard;
                }
                _ => bail!("{} is not a size", quote(&rest)),
            },
            "RECTSTART" => {
                let [width, height] =
                    numbers(&rest).with_context(|| format!("{} is not width,height", quote(&rest)))?;
                self.start(Size::new(width, height)?);
            }
            "RESTART" => {
                let size = self.stones()?.size;
                self.start(size);
            }
            "BEGIN" => self.reply(line, Owner::Brain, Search::Best(1))?,
            "TURN" => self.turn(&rest, line)?,
            "PLAY" => {
                let stones = self.stones()?;
                let point = stones.vacant_point(&rest)?;
                stones.add(point, Owner::Brain);
                send(&output::points(stones.size, &[point]));
            }
            "TAKEBACK" => {
                self.stones()?.remove(&rest)?;
                send("OK");
            }
            "BOARD" => {
                let stones = self.read_board(line)?;
                self.reply_to(stones, line)?;
            }
            "YXBOARD" => self.stones = Some(self.read_board(line)?),
            "SWAP2BOARD" => self.swap2_board(line)?,
            "YXSWAP2STEP1" | "YXSWAP2STEP2" | "YXSWAP2STEP3" => self.swap2_step(line, step_number(&command))?,
            "YXSOOSORVSTEP1" | "YXSOOSORVSTEP2" | "YXSOOSORVSTEP3" | "YXSOOSORVSTEP4" | "YXSOOSORVSTEP5"
            | "YXSOOSORVSTEP6" => self.soosyrv_step(line, step_number(&command), &rest)?,
            "YXNBEST" => {
                let count =
                    rest.parse().ok().filter(|&count| count > 0).context("YXNBEST needs a number above zero")?;
                self.analyse(line, Search::Best(MAX_STONES.min(count)))?;
            }
            "YXBALANCEONE" => self.balance(line, BalanceMoves::One, &rest)?,
            "YXBALANCETWO" => self.balance(line, BalanceMoves::Two, &rest)?,
            "YXSEARCHDEFEND" => self.analyse(line, Search::DefenceScan)?,
            "YXBLOCK" => self.edit_blocks(line, Blocks::add_points)?,
            "YXBLOCKUNDO" => self.edit_blocks(line, Blocks::remove_points)?,
            "YXBLOCKRESET" => self.blocks.clear_points(),
            "YXBLOCKPATH" => self.edit_blocks(line, Blocks::add_path)?,
            "YXBLOCKPATHUNDO" => self.edit_blocks(line, Blocks::remove_path)?,
            "YXBLOCKPATHRESET" => self.blocks.clear_paths(),
            "YXSHOWFORBID" => {
                let rule = self.settings.rule()?;
                send(&output::forbidden(&self.stones()?.position(rule, Owner::Brain)));
            }
            // Allocating a new table is faster than clearing the old one.
            "YXHASHCLEAR" => self.engine = None,
            "YXHASHDUMP" => table_file::save(self.engine(), &rest)?,
            "YXHASHLOAD" => table_file::load(self.engine(), &rest)?,
            "YXSHOWHASHUSAGE" => {
                let usage = self.engine.as_ref().map_or(0.0, Engine::table_usage);
                send(&format!("MESSAGE The hash table is {:.1}% full.", 100.0 * usage));
            }
            "YXSHOWINFO" => {
                self.dialect = self.dialect.max(Dialect::YixinBoard);
                send(&format!("MESSAGE INFO MAX_THREAD_NUM {}\nMESSAGE INFO MAX_HASH_SIZE 22", Options::MAX_THREADS))
            }
            // The reading thread has already stopped any search.
            "YXSTOP" | "STOP" => {}
            _ if database::is_command(&command) => self.database_command(command),
            _ => {
                self.skips_coordinates = command.starts_with("YX");
                send(&format!("UNKNOWN {}", quote(&line.text)));
            }
        }
        Ok(())
    }

    fn start(&mut self, size: Size) {
        if self.stones.replace(Stones::new(size)).is_some_and(|before| before.size != size) {
            self.blocks = Blocks::default();
        }
        self.settings.new_game();
        send("OK");
    }

    fn read_board(&mut self, last: &mut Line) -> Result<Stones> {
        let list = self.read_list(last)?;
        Stones::read(self.stones()?.size, &list)
    }

    fn read_points(&mut self, last: &mut Line) -> Result<Vec<Point>> {
        let list = self.read_list(last)?;
        distinct_points(self.stones()?.size, &list)
    }

    /// The lines up to `DONE`.
    fn read_list(&mut self, last: &mut Line) -> Result<Vec<String>> {
        let mut list = Vec::new();
        loop {
            let line = self.next_line().context("the list of stones has no DONE")?;
            match line.command() {
                (command, _) if command == "DONE" => {
                    *last = line;
                    ensure!(list.len() <= MAX_STONES, "there are more stones than points");
                    return Ok(list);
                }
                (command, _) if INTERRUPTING.contains(&command.as_str()) => {
                    self.put_back = Some(line);
                    bail!("the list of stones has no DONE");
                }
                (command, rest) if command == "INFO" => self.settings.set(rest),
                _ if list.len() <= MAX_STONES => list.push(line.text),
                _ => {}
            }
        }
    }

    fn engine(&mut self) -> &mut Engine {
        let options = self.settings.options();
        // The old table goes first, so that the two never take memory together.
        self.engine.take_if(|engine| engine.options() != options);
        self.engine.get_or_insert_with(|| Engine::new(options))
    }

    fn request(&mut self, mover: Owner, stop: StopFlag) -> Result<Request> {
        let rule = self.settings.rule()?;
        let stones = self.stones()?;
        let mut request = Request::new(stones.position(rule, mover), Limits::default());
        (request.history, request.stop) = (stones.history(), stop);
        request.stone_limit = self.settings.stone_limit();
        Ok(request)
    }

    /// When the time for the answer to `line` began.
    fn asked(&self, line: &Line) -> Instant {
        line.arrived.max(self.free_since)
    }

    fn turn(&mut self, text: &str, line: &Line) -> Result<()> {
        let mut stones = self.stones()?.clone();
        // For an analysis Yixin-Board gives the brain the side to move, and it never gives that side back.
        if self.dialect.is_yixin_board() && stones.next_mover() == Owner::Brain {
            stones.exchange_owners();
        }
        stones.play(text, Owner::Opponent)?;
        self.reply_to(stones, line)
    }

    /// Replies on a new board. If that fails, the old board is kept.
    fn reply_to(&mut self, stones: Stones, line: &Line) -> Result<()> {
        let before = self.stones.replace(stones);
        self.reply(line, Owner::Brain, Search::Best(1)).inspect_err(|_| self.stones = before)
    }

    /// Replies for the side to move, whoever that is.
    fn analyse(&mut self, line: &Line, search: Search) -> Result<()> {
        let mover = self.stones()?.next_mover();
        self.reply(line, mover, search)
    }

    fn balance(&mut self, line: &Line, moves: BalanceMoves, target: &str) -> Result<()> {
        let points = if target.is_empty() { Ok(0) } else { target.parse() };
        let points = points.ok().with_context(|| format!("{} is not a score", quote(target)))?;
        self.analyse(line, Search::Balance(BalanceGoal::new(moves, points)))
    }

    fn reply(&mut self, line: &Line, mover: Owner, search: Search) -> Result<()> {
        let asked = self.asked(line);
        let mut request = self.request(mover, line.stop.clone())?;
        let size = request.position.size();
        let mut progress = Progress::new(search, size, self.dialect, &self.settings);
        let mut blocked = self.blocks.lines_after(&request.history);
        let analysis = loop {
            request.limits = self.settings.limits(asked.elapsed());
            let analysis = search.run(self.engine(), request.clone(), &blocked, |found| progress.report(found));
            if analysis.best_move().is_some() || blocked.is_empty() {
                break analysis;
            }
            // The manager waits for a move, and would go on waiting after an error.
            send("MESSAGE Every move is blocked, so the blocks are ignored.");
            blocked.clear();
        };
        if line.is_abandoned() {
            return Ok(());
        }
        progress.finish(&analysis);
        let moves: Vec<Point> = match analysis.variations.first() {
            Some(best) => best.moves.iter().copied().take(search.moves_played()).collect(),
            // Few managers take a pass, so with only forbidden points left it must play one.
            None => vec![request.position.board().vacant_points().next().context("the board is full")?],
        };
        send(&self.dialect.moves(size, &moves));
        for (&point, owner) in moves.iter().zip([mover, !mover]) {
            self.stones()?.add(point, owner);
        }
        self.settings.spend(asked.elapsed());
        (self.free_since, self.awaits_opponent) = (Instant::now(), mover == Owner::Brain && moves.len() == 1);
        Ok(())
    }

    /// Fills the table with the opponent's likely moves and the answers to them.
    fn ponder(&mut self, stop: StopFlag) {
        if let Ok(request) = self.request(Owner::Opponent, stop) {
            self.engine().search(&request);
        }
    }

    /// A player of `protocol` that answers `line` within the manager's limits, and within `longest`.
    fn opening_player(&mut self, protocol: Protocol, line: &Line, longest: Duration) -> Result<OpeningPlayer> {
        let empty = Position::new(self.settings.rule()?, self.stones()?.size);
        let mut limits = self.settings.limits(self.asked(line).elapsed());
        limits.move_time = limits.move_time.map(|time| time.min(longest));
        let context = SearchContext::new(limits, line.stop.clone());
        Ok(OpeningPlayer::new(protocol, empty, self.settings.options().threads, context))
    }

    fn swap2_board(&mut self, line: &mut Line) -> Result<()> {
        let stones = self.read_points(line)?;
        let mut player = self.opening_player(Protocol::Swap2, line, Duration::MAX)?;
        let (added, black) = match swap2::choose(&mut player, &stones)? {
            Choice::Take(Color::White) => {
                let best = self.engine().search(&player.request()).best_move();
                (vec![best.context("the board is full")?], Owner::Opponent)
            }
            Choice::Take(Color::Black) => (Vec::new(), Owner::Brain),
            // Managers go on with a BOARD. Should one send a TURN, it has taken White.
            Choice::Place(added) => (added, Owner::Brain),
        };
        send(&if added.is_empty() { "SWAP".into() } else { output::points(player.size(), &added) });
        self.stones = Some(Stones::alternating(player.size(), &[stones, added].concat(), black));
        self.free_since = Instant::now();
        Ok(())
    }

    fn swap2_step(&mut self, line: &Line, step: u8) -> Result<()> {
        // No board comes with the first step, so the stones here are still the last game's.
        let stones = if step == 1 { Vec::new() } else { self.stones()?.history() };
        let mut player = self.opening_player(Protocol::Swap2, line, LONGEST_OPENING_STEP)?;
        let answer = swap2::answer_step(&mut player, step, &stones)?;
        self.finish_step(line, "SWAP2", &stones, answer)
    }

    fn soosyrv_step(&mut self, line: &mut Line, step: u8, argument: &str) -> Result<()> {
        let points = if step == 1 { Vec::new() } else { self.read_points(line)? };
        let mut player = self.opening_player(Protocol::Soosyrv8, line, LONGEST_OPENING_STEP)?;
        let answer = soosyrv::answer_step(&mut player, step, argument, &points)?;
        // Any points after the fourth are offers.
        self.finish_step(line, "SOOSORV", &points[..points.len().min(4)], answer)
    }

    fn finish_step(&mut self, line: &Line, protocol: &str, stones: &[Point], answer: StepAnswer) -> Result<()> {
        for message in answer.messages.iter().filter(|_| !line.is_abandoned()) {
            send(&format!("MESSAGE {protocol} {message}"));
        }
        let size = self.stones()?.size;
        self.stones = Some(Stones::alternating(size, &[stones, &answer.added].concat(), Owner::Brain));
        self.free_since = Instant::now();
        Ok(())
    }

    fn edit_blocks(&mut self, line: &mut Line, edit: fn(&mut Blocks, Size, &[String]) -> Result<()>) -> Result<()> {
        let list = self.read_list(line)?;
        let size = self.stones()?.size;
        edit(&mut self.blocks, size, &list)
    }

    fn database_command(&mut self, command: String) {
        self.skips_coordinates = true;
        // Yixin-Board sends an edit for every key that is typed into a comment.
        if !database::is_query(&command) && self.last_database_edit.as_ref() != Some(&command) {
            send("MESSAGE Wuzi keeps no database, so nothing was changed.");
            self.last_database_edit = Some(command);
        }
    }
}

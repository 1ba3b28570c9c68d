//! What each command does.

use std::{sync::mpsc::Receiver, time::Instant};

use anyhow::{Context, Result, bail, ensure};
use wuzi_arena::SearchContext;
use wuzi_engine::{Analysis, Engine, Limits, Options, Request, StopFlag};
use wuzi_rules::Size;

use crate::{
    input::Line,
    output::{self, quote, send},
    settings::Settings,
    stones::{Owner, Stones, numbers},
    swap2,
};

/// The commands that end a list of stones which lacks its `DONE`.
const INTERRUPTING: [&str; 6] = ["END", "START", "RESTART", "RECTSTART", "BOARD", "YXBOARD"];
const MAX_STONES: usize = (Size::MAX_SIDE as usize).pow(2);

/// The engine's state between commands. The Gomocup protocol calls an engine a brain.
pub struct Brain {
    lines: Receiver<Line>,
    /// A line that was read too early.
    put_back: Option<Line>,
    settings: Settings,
    stones: Option<Stones>,
    engine: Option<Engine>,
    /// When the last reply was finished. A command that was queued behind it is timed from then, not from its arrival.
    free_since: Instant,
    awaits_opponent: bool,
    /// Whether coordinate lines are being skipped, because Yixin-Board follows some unsupported commands with
    /// coordinates and `done`.
    skips_coordinates: bool,
}

impl Brain {
    pub fn new(lines: Receiver<Line>) -> Brain {
        Brain {
            lines,
            put_back: None,
            settings: Settings::default(),
            stones: None,
            engine: None,
            free_since: Instant::now(),
            awaits_opponent: false,
            skips_coordinates: false,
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
        self.awaits_opponent &= command == "INFO";
        match command.as_str() {
            "ABOUT" => {
                send(concat!(r#"name="Wuzi", version=""#, env!("CARGO_PKG_VERSION"), r#"", author="The Wuzi project""#))
            }
            "INFO" => self.settings.set(&rest),
            "START" => {
                let [side] = numbers(&rest).with_context(|| format!("{} is not a size", quote(&rest)))?;
                self.start(Size::square(side)?);
            }
            "RECTSTART" => {
                let [width, height] =
                    numbers(&rest).with_context(|| format!("{} is not width,height", quote(&rest)))?;
                self.start(Size::new(width, height)?);
            }
            "RESTART" => {
                let size = self.stones()?.size;
                self.start(size);
            }
            "BEGIN" => self.reply(line, Owner::Brain, 1)?,
            "TURN" => {
                let mut stones = self.stones()?.clone();
                stones.add(stones.vacant_point(&rest)?, Owner::Opponent);
                self.reply_to(stones, line)?;
            }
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
            "SWAP2BOARD" => self.swap2(line)?,
            "YXNBEST" => {
                let count =
                    rest.parse().ok().filter(|&count| count > 0).context("YXNBEST needs a number above zero")?;
                let mover = self.stones()?.next_mover();
                self.reply(line, mover, count)?;
            }
            "YXSHOWFORBID" => {
                let rule = self.settings.rule()?;
                send(&output::forbidden(&self.stones()?.position(rule, Owner::Brain)));
            }
            // Allocating a new table is faster than clearing the old one.
            "YXHASHCLEAR" => self.engine = None,
            "YXSHOWINFO" => {
                send(&format!("MESSAGE INFO MAX_THREAD_NUM {}\nMESSAGE INFO MAX_HASH_SIZE 22", Options::MAX_THREADS))
            }
            // The reading thread has already stopped any search.
            "YXSTOP" | "STOP" => {}
            _ => {
                self.skips_coordinates = command.starts_with("YX");
                send(&format!("UNKNOWN {}", quote(&line.text)));
            }
        }
        Ok(())
    }

    fn start(&mut self, size: Size) {
        self.stones = Some(Stones::new(size));
        self.settings.new_game();
        send("OK");
    }

    fn read_board(&mut self, last: &mut Line) -> Result<Stones> {
        let list = self.read_list(last)?;
        Stones::read(self.stones()?.size, &list)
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

    /// Replies on a new board. If that fails, the old board is kept.
    fn reply_to(&mut self, stones: Stones, line: &Line) -> Result<()> {
        let before = self.stones.replace(stones);
        self.reply(line, Owner::Brain, 1).inspect_err(|_| self.stones = before)
    }

    fn reply(&mut self, line: &Line, mover: Owner, variations: usize) -> Result<()> {
        let asked = line.arrived.max(self.free_since);
        let mut request = self.request(mover, line.stop.clone())?;
        let size = request.position.size();
        let Settings { shows_details, shows_realtime, .. } = self.settings;
        let report = |analysis: &Analysis| {
            let Some(best) = analysis.best_move() else { return };
            if shows_realtime {
                send(&format!("MESSAGE REALTIME BEST {}", output::points(size, &[best])));
            }
            if shows_details {
                send(&output::details(size, analysis));
            }
        };
        (request.limits, request.variations) = (self.settings.limits(asked.elapsed()), variations.min(MAX_STONES));
        let analysis = self.engine().search_reporting(&request, report);
        if line.is_abandoned() {
            return Ok(());
        }
        report(&analysis);
        if variations > 1 && analysis.best_move().is_some() {
            send(&output::summary(&analysis));
        }
        // The protocol has no pass, so with only forbidden points left it must play one.
        let point =
            analysis.best_move().or(request.position.board().vacant_points().next()).context("the board is full")?;
        send(&output::points(size, &[point]));
        self.stones()?.add(point, mover);
        self.settings.spend(asked.elapsed());
        (self.free_since, self.awaits_opponent) = (Instant::now(), mover == Owner::Brain);
        Ok(())
    }

    /// Fills the table with the opponent's likely moves and the answers to them.
    fn ponder(&mut self, stop: StopFlag) {
        if let Ok(request) = self.request(Owner::Opponent, stop) {
            self.engine().search(&request);
        }
    }

    fn swap2(&mut self, line: &mut Line) -> Result<()> {
        let list = self.read_list(line)?;
        let size = self.stones()?.size;
        let mut stones = Stones::new(size);
        list.iter().try_for_each(|text| stones.vacant_point(text).map(|point| stones.add(point, Owner::Opponent)))?;
        let context =
            SearchContext::new(self.settings.limits(line.arrived.max(self.free_since).elapsed()), line.stop.clone());
        let added =
            swap2::answer(self.settings.rule()?, size, &stones.history(), self.settings.options().threads, context)?;
        send(&if added.is_empty() { "SWAP".into() } else { output::points(size, &added) });

        // Managers go on with a BOARD. Should one send a TURN, the brain is White only if it added one stone.
        let all = [stones.history(), added.clone()].concat();
        let mut stones = Stones::new(size);
        for (index, &point) in all.iter().enumerate() {
            let is_white = index % 2 == 1;
            stones.add(point, if is_white == (added.len() == 1) { Owner::Brain } else { Owner::Opponent });
        }
        (self.stones, self.free_since) = (Some(stones), Instant::now());
        Ok(())
    }
}

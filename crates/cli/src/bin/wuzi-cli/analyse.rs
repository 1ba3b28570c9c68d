use std::{
    path::PathBuf,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use serde_json::json;
use wuzi_database::Database;
use wuzi_engine::{BalanceMoves, Engine, Options};
use wuzi_record::TextEncoding;
use wuzi_rules::{Point, Rule, Size, parse_moves};
use wuzi_study::{AnalysisRequest, Candidate, Forced, Goal, Report};
use wuzi_text::{Language, Text};

use crate::{inputs, outputs::print};

/// Find the best moves for the side to move, with one line for each set of mirror images. Ctrl+C ends it early.
#[derive(clap::Args)]
pub struct Analyse {
    /// A move string such as h8i9j10, two lists of stones such as h8,i8/h9, a link, a record file, or - for standard input.
    position: String,
    /// freestyle, standard or renju.
    #[arg(long)]
    rule: Rule,
    /// How many moves to list.
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u16).range(1..))]
    lines: u16,
    /// Time for the analysis.
    #[arg(long, value_name = "MS", default_value_t = 5000)]
    time: u64,
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u8).range(1..=Options::MAX_THREADS as i64))]
    threads: u8,
    /// The size of the search's table.
    #[arg(long, value_name = "MB", default_value_t = 64, value_parser = value_parser!(u16).range(1..))]
    memory: u16,
    /// Search only these moves, as in h9,i9.
    #[arg(long, value_name = "MOVES")]
    only: Option<String>,
    /// Leave out these moves and their mirror images.
    #[arg(long, value_name = "MOVES")]
    exclude: Option<String>,
    /// List every move, which shows the defences that hold.
    #[arg(long, group = "goal")]
    scan: bool,
    /// List every distinct fifth move of a Renju opening, and count the playable ones.
    #[arg(long, group = "goal")]
    fifths: bool,
    /// List the moves, or the pairs of moves, that make the position most even.
    #[arg(long, group = "goal", value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    balance: Option<u8>,
    /// Start from the results in this file, and add the new ones. It is created if it is missing.
    #[arg(long, value_name = "FILE")]
    database: Option<PathBuf>,
    /// The size beyond which the oldest results in that file make room.
    #[arg(long, value_name = "MB", default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    database_limit: u32,
    /// The side of the board, for a move string.
    #[arg(long, default_value = "15", value_parser = inputs::side)]
    size: Size,
    /// A record file's text encoding, such as gbk, big5 or shift_jis, instead of a guess.
    #[arg(long)]
    encoding: Option<TextEncoding>,
    #[arg(long)]
    json: bool,
}

impl Analyse {
    pub fn run(&self) -> Result<()> {
        let request = self.request()?;
        let stop = request.stop.clone();
        ctrlc::set_handler(move || stop.raise())?;
        // The limit also holds for the proofs, which the search's own clock does not see.
        let ((_running, ended), stop, time) = (mpsc::channel::<()>(), request.stop.clone(), self.time);
        thread::spawn(move || {
            if ended.recv_timeout(Duration::from_millis(time)) == Err(RecvTimeoutError::Timeout) {
                stop.raise();
            }
        });

        let options = Options::default().with_threads(self.threads.into());
        let engine = &mut Engine::new(options.with_table_bytes(usize::from(self.memory) << 20));
        let mut report = Report::default();
        match &self.database {
            Some(path) => Database::open(path, u64::from(self.database_limit) << 20)
                .and_then(|mut database| database.analyse(engine, &request, &[], |found| report = found.clone()))
                .with_context(|| format!("cannot use {}", path.display()))?,
            None => report = request.run(engine, |_| {})?,
        }
        if self.json { print(self.json(&report)) } else { self.print_text(&report) }
    }

    fn request(&self) -> Result<AnalysisRequest> {
        let options = inputs::read_options(self.encoding, Some(self.size), Language::English);
        let position = inputs::position(&self.position, self.rule, &options)?;
        ensure!(position.outcome().is_none(), "the game is over");
        ensure!(!self.fifths || position.board().stone_count() == 4, "--fifths needs a position of four stones");
        let moves = |flag: &str, text: &Option<String>| -> Result<Vec<Point>> {
            let moves = parse_moves(text.as_deref().unwrap_or_default()).context(flag.to_owned())?;
            for &point in &moves {
                position.check(point).with_context(|| format!("{flag}: {point} cannot be played"))?;
            }
            Ok(moves)
        };
        let mut request = AnalysisRequest::new(position.clone());
        (request.only, request.excluded) = (moves("--only", &self.only)?, moves("--exclude", &self.exclude)?);
        (request.lines, request.black_bias) = (self.lines.into(), wuzi_arena::RENJU_BLACK_BIAS);
        request.goal = match self.balance {
            Some(count) => Goal::Balance(if count == 1 { BalanceMoves::One } else { BalanceMoves::Two }),
            None if self.scan => Goal::Defences,
            None if self.fifths => Goal::Fifths,
            None => Goal::BestMoves,
        };
        ensure!(!request.allowed_moves().is_empty(), "no move is left to analyse");
        Ok(request)
    }

    fn json(&self, report: &Report) -> serde_json::Value {
        let line = |Candidate { point, chances, line, .. }: &Candidate| {
            let (win_in, loss_in) = match chances.forced {
                Some(Forced::WinIn(moves)) => (Some(moves), None),
                Some(Forced::LossIn(moves)) => (None, Some(moves)),
                None => (None, None),
            };
            let win_rate = (f64::from(chances.win_rate) * 1e4).round() / 1e4;
            json!({ "point": point, "win_rate": win_rate, "line": line, "win_in": win_in, "loss_in": loss_in })
        };
        json!({
            "lines": report.candidates.iter().map(line).collect::<Vec<_>>(),
            "depth": report.depth,
            "nodes": report.nodes,
            "ms": report.elapsed.as_millis() as u64,
            "playable": self.fifths.then(|| report.playable()),
        })
    }

    fn print_text(&self, report: &Report) -> Result<()> {
        let text = Text::new(Language::English);
        for Candidate { chances, line, .. } in &report.candidates {
            let moves: Vec<String> = line.iter().map(Point::to_string).collect();
            print(format_args!("{:>10}  {}", text.chances(*chances), moves.join(" ")))?;
        }
        if self.fifths {
            print(format_args!("{} of {} are playable", report.playable(), report.candidates.len()))?;
        }
        print(format_args!("depth {}, {} nodes, {} ms", report.depth, report.nodes, report.elapsed.as_millis()))
    }
}

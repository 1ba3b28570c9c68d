use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use wuzi_engine::{Attack, Finding, Limits, Problem, solve};
use wuzi_record::TextEncoding;
use wuzi_rules::{Point, Rule, Size};
use wuzi_text::Language;

use crate::{inputs, outputs::print};

/// Look for a forced win for the side to move. A win is replayed against every defence before it is shown.
#[derive(clap::Args)]
pub struct Solve {
    /// A move string such as h8i9j10, two lists of stones such as h8,i8/h9, a link, a record file, or - for standard input.
    position: String,
    /// freestyle, standard or renju.
    #[arg(long)]
    rule: Rule,
    /// Win by fours alone (VCF), in the fewest moves. Otherwise any threats may be used (VCT).
    #[arg(long)]
    vcf: bool,
    /// Time for the search.
    #[arg(long, value_name = "MS", default_value_t = 5000)]
    time: u64,
    /// The side of the board, for a move string.
    #[arg(long, default_value = "15", value_parser = inputs::side)]
    size: Size,
    /// A record file's text encoding, such as gbk, big5 or shift_jis, instead of a guess.
    #[arg(long)]
    encoding: Option<TextEncoding>,
    #[arg(long)]
    json: bool,
}

impl Solve {
    pub fn run(&self) -> Result<()> {
        let options = inputs::read_options(self.encoding, Some(self.size), Language::English);
        let position = inputs::position(&self.position, self.rule, &options)?;
        ensure!(position.outcome().and_then(|outcome| outcome.winner()).is_none(), "the game is already won");
        let attack = if self.vcf { Attack::Fours } else { Attack::Threats };
        let solution =
            solve(&Problem::new(position.clone(), attack, Limits::move_time(Duration::from_millis(self.time))));

        let checking = Instant::now();
        let (result, win) = match &solution.finding {
            Finding::Win(win) => {
                win.proof.check(&position).context("the solver is at fault")?;
                ("win", Some(win))
            }
            Finding::NoWin => ("none", None),
            Finding::Unknown => ("unknown", None),
        };
        let line: &[Point] = win.map_or(&[], |win| &win.line);
        if !self.json {
            return print(line.iter().fold(result.to_owned(), |text, point| format!("{text} {point}")));
        }
        let milliseconds = |time: Duration| time.as_micros() as f64 / 1000.0;
        print(json!({
            "result": result,
            "line": line,
            "shortest": win.map(|win| win.is_shortest_by_fours),
            "nodes": solution.nodes,
            "first_proof_ms": win.map(|win| milliseconds(win.found_after)),
            "search_ms": milliseconds(solution.elapsed),
            "check_ms": milliseconds(checking.elapsed()),
        }))
    }
}

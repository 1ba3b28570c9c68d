use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueEnum;
use serde_json::{Value, json};
use wuzi_record::{Exploration, GameFilter, IndexBuilder, Period, Results, TextEncoding};
use wuzi_rules::{Color, Position, Rule, Size};
use wuzi_text::{Language, Text};

use crate::{inputs, outputs::print};

/// Find a position in games and libraries, whatever its move order and orientation, and list what was played there.
#[derive(clap::Args)]
pub struct Explore {
    /// Record files of any format, or - for standard input.
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// A move string such as h8i9j10, or anything else that names a position. Without it, the empty board.
    #[arg(long, value_name = "MOVES", default_value = "")]
    position: String,
    /// Only this player's games: a whole name, or else words from it.
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only where that player finished with this colour.
    #[arg(long, alias = "colour", requires = "player", ignore_case = true)]
    color: Option<Side>,
    /// Only games under this rule, and those that name none.
    #[arg(long)]
    rule: Option<Rule>,
    /// Only games from this year, month or day on, as in 2021 or 2021-11-07.
    #[arg(long, value_name = "DATE")]
    from: Option<Period>,
    /// Only games up to this year, month or day.
    #[arg(long, value_name = "DATE")]
    to: Option<Period>,
    /// The side of the board. By default it is that of the first game.
    #[arg(long, value_parser = inputs::side)]
    size: Option<Size>,
    /// The files' text encoding, such as gbk, big5 or shift_jis, instead of a guess.
    #[arg(long)]
    encoding: Option<TextEncoding>,
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Side {
    Black,
    White,
}

fn results_json(results: Results) -> Value {
    let [black, white] = Color::ALL.map(|color| results.wins[color]);
    json!({ "games": results.games, "black_wins": black, "draws": results.draws, "white_wins": white })
}

fn results_text(results: Results, mover: Color) -> String {
    let (won, lost) = (results.wins[mover], results.wins[!mover]);
    let score = results.score(mover).map(|score| format!("  +{won} -{lost} ={}  {:.0}%", results.draws, 100.0 * score));
    format!("{:>7}{}", results.games, score.unwrap_or_default())
}

impl Explore {
    pub fn run(&self) -> Result<()> {
        let mut options = inputs::read_options(self.encoding, self.size, Language::English);
        let (mut builder, mut size, mut warnings) = (IndexBuilder::default(), self.size, Vec::new());
        for file in &self.files {
            let games = inputs::games(file, &options).with_context(|| format!("cannot read {}", file.display()))?;
            warnings.extend(games.warnings().iter().map(|warning| format!("{}: {warning}", file.display())));
            for record in games.records() {
                size.get_or_insert(record.size());
                builder.add(&record);
            }
        }
        options.size = size;
        let record = inputs::record(&self.position, &options).context("--position")?;
        let position = record.position_at(record.shown_node().unwrap_or(record.end()), Rule::Freestyle);
        let found = builder.finish().explore(&position, &self.filter());
        for warning in warnings {
            eprintln!("warning: {warning}");
        }
        if self.json { print(json(&found)) } else { print_text(&found, &position) }
    }

    fn filter(&self) -> GameFilter {
        let mut filter = GameFilter::default();
        filter.player = self.player.clone().unwrap_or_default();
        filter.color = self.color.map(|side| if side == Side::Black { Color::Black } else { Color::White });
        (filter.rule, filter.from, filter.to) = (self.rule, self.from, self.to);
        filter
    }
}

fn json(found: &Exploration) -> Value {
    let moves = found.moves.iter().map(|next| {
        let mut row = results_json(next.results);
        row["point"] = json!(next.point);
        row
    });
    let mut whole = results_json(found.results);
    whole["moves"] = moves.collect();
    whole
}

fn print_text(found: &Exploration, position: &Position) -> Result<()> {
    let mover = position.to_move();
    print(format_args!("move   games  results for {}", Text::new(Language::English).color(mover)))?;
    for next in &found.moves {
        print(format_args!("{:<5}{}", next.point.to_string(), results_text(next.results, mover)))?;
    }
    print(format_args!("all  {}", results_text(found.results, mover)))
}

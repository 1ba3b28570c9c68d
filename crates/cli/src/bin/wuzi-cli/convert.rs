use std::{
    borrow::Cow,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use wuzi_diagram::{Grid, Paper, Style};
use wuzi_record::{Collection, Format, Merger, NodeId, Record, TextEncoding};
use wuzi_rules::Size;
use wuzi_study::{StopFlag, with_solution};
use wuzi_text::{Language, Text};

use crate::{inputs, outputs};

/// Turn a record into another format or a picture. What is skipped or lost is told on standard error.
#[derive(clap::Args)]
pub struct Convert {
    /// A record file of any format, a move string, a link, or - for standard input.
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write; standard output if left out.
    #[arg(value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write; by default what OUT's extension says, or sgf on standard output.
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Target>,
    /// Only this one of the games that could be read, counting from 1.
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Only the main line up to this move.
    #[arg(long = "move", value_name = "N")]
    last_move: Option<usize>,
    /// IN's text encoding, such as gbk, big5 or shift_jis, instead of a guess.
    #[arg(long)]
    encoding: Option<TextEncoding>,
    /// The side of the board, where IN names none.
    #[arg(long, value_parser = inputs::side)]
    size: Option<Size>,
    /// IN's move strings have a1 at the top left, as c-gomoku-cli's do.
    #[arg(long)]
    rows_from_top: bool,
    /// The side of an svg, a png or a gif.
    #[arg(long, default_value_t = Style::default().pixels, value_parser = clap::value_parser!(u32).range(100..=4000))]
    pixels: u32,
    /// Draw in black and white.
    #[arg(long)]
    monochrome: bool,
    /// Draw only the part of the board around the stones.
    #[arg(long)]
    crop: bool,
    /// A line of text under the picture.
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    caption: String,
    /// Number the stones from this move on, which becomes 1.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    number_from: u16,
    /// Write all of IN's problems as a pdf worksheet with this many to a page, and the answers at the end.
    #[arg(long, value_name = "4|6|12", value_parser = grid, conflicts_with_all = ["game", "last_move", "tree", "merge"])]
    worksheet: Option<Grid>,
    /// Make one tree of all IN's games, with the most played moves first.
    #[arg(long, conflicts_with_all = ["game", "last_move"])]
    tree: bool,
    /// As --tree, and add this library or these games to it. It may be given several times.
    #[arg(long, value_name = "FILE", conflicts_with_all = ["game", "last_move"])]
    merge: Vec<PathBuf>,
    /// The paper size of a pdf.
    #[arg(long, default_value = "a4", value_parser = paper, value_name = "a4|letter")]
    paper: Paper,
    /// The language of a pdf, such as en, zh-CN or ja. Any but en is also the hint for IN's encoding, in place of the system's language.
    #[arg(long, default_value = "en", value_name = "TAG")]
    lang: Language,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Target {
    Sgf,
    Psq,
    Lib,
    #[value(alias = "txt")]
    Moves,
    Ccgc,
    Svg,
    Png,
    Gif,
    Pdf,
}

fn paper(name: &str) -> Result<Paper> {
    match name.to_ascii_lowercase().as_str() {
        "a4" => Ok(Paper::A4),
        "letter" => Ok(Paper::Letter),
        _ => bail!("choose a4 or letter"),
    }
}

fn grid(count: &str) -> Result<Grid> {
    Grid::ALL.iter().copied().find(|grid| grid.count().to_string() == count).context("choose 4, 6 or 12")
}

impl Convert {
    pub fn run(&self) -> Result<()> {
        let output = self.output.as_deref().filter(|&path| path != "-");
        let target = self.to.map_or_else(|| output.map_or(Ok(Target::Sgf), target_of), Ok)?;
        let is_binary = matches!(target, Target::Lib | Target::Png | Target::Gif | Target::Pdf);
        ensure!(output.is_some() || !is_binary || !io::stdout().is_terminal(), "that format is not text: name a file");

        let games = self.read(&self.input)?;
        let mut warnings: Vec<String> = games.warnings().iter().map(ToString::to_string).collect();
        let bytes = self.convert(&games, target, &mut warnings)?;
        match output {
            Some(path) => outputs::write_file(path, &bytes)?,
            None => io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())?,
        }
        // Warnings are printed last, so that a failure prints only its one line.
        for warning in &warnings {
            eprintln!("warning: {warning}");
        }
        Ok(())
    }

    fn read(&self, input: &Path) -> Result<Collection> {
        let mut options = inputs::read_options(self.encoding, self.size, self.lang);
        options.rows_from_top = self.rows_from_top;
        inputs::games(input, &options).with_context(|| format!("cannot read {}", shown_name(input)))
    }

    /// IN as one tree, with every `--merge` file added.
    fn merged(&self, games: &Collection, warnings: &mut Vec<String>) -> Result<Record> {
        let mut merger = Merger::new(games.to_tree()?);
        for path in &self.merge {
            let added = self.read(path)?;
            warnings.extend(added.warnings().iter().map(|warning| format!("{}: {warning}", shown_name(path))));
            added
                .to_tree()
                .and_then(|tree| merger.add(&tree))
                .with_context(|| format!("cannot merge {}", shown_name(path)))?;
        }
        Ok(merger.finish())
    }

    fn worksheet(&self, games: &Collection, grid: Grid, target: Target) -> Result<Vec<u8>> {
        ensure!(target == Target::Pdf, "a worksheet is a pdf");
        ensure!(games.has_problems(), "it holds no problems, which are positions of set-up stones");
        // A solution under an assumed rule could be wrong.
        let solved = |record: Record| match record.info.rule {
            Some(rule) => with_solution(record, rule, &StopFlag::default()),
            None => record,
        };
        let records = games.records().map(|record| solved(record.into_owned()));
        Ok(wuzi_diagram::worksheet_pdf(records, grid, self.paper, &Text::new(self.lang))?)
    }

    fn convert(&self, games: &Collection, target: Target, warnings: &mut Vec<String>) -> Result<Vec<u8>> {
        if let Some(grid) = self.worksheet {
            return self.worksheet(games, grid, target);
        }
        let tree = (self.tree || !self.merge.is_empty()).then(|| self.merged(games, warnings)).transpose()?;
        let count = if tree.is_some() { 1 } else { games.game_count() };
        let chosen = match self.game {
            Some(number) if (1..=count).contains(&number) => number - 1..number,
            Some(number) => bail!("there is no game {number}: the file has {count}"),
            None => 0..count,
        };
        let records =
            chosen.clone().filter_map(|index| tree.as_ref().map(Cow::Borrowed).or_else(|| games.record(index)));
        let mut records = records.map(|record| match self.last_move {
            Some(number) => Cow::Owned(record.line_to(node_of_move(&record, number))),
            None => record,
        });
        let format = match target {
            Target::Sgf => Format::Sgf,
            Target::Psq => Format::Psq,
            Target::Lib => Format::RenLib,
            Target::Moves => Format::Moves,
            Target::Ccgc => Format::Ccgc,
            _ => {
                if chosen.len() > 1 {
                    warnings.push(format!("only the first of {count} games is drawn; choose another with --game"));
                }
                return self.draw(&*records.next().context("it holds no game")?, target, warnings);
            }
        };
        let written = wuzi_record::write(records, format)?;
        if !written.losses.is_empty() {
            let losses: Vec<String> = written.losses.iter().map(ToString::to_string).collect();
            warnings.push(format!("this format cannot hold: {}", losses.join("; ")));
        }
        Ok(written.bytes)
    }

    fn draw(&self, record: &Record, target: Target, warnings: &mut Vec<String>) -> Result<Vec<u8>> {
        let (mut style, end) = (Style::default(), record.end());
        (style.pixels, style.monochrome, style.is_cropped) = (self.pixels, self.monochrome, self.crop);
        (style.caption, style.first_numbered) = (self.caption.clone(), self.number_from.into());
        let is_chinese = |character| ('\u{4e00}'..='\u{9fff}').contains(&character);
        let has_chinese = self.lang.needs_system_font()
            || self.caption.contains(is_chinese)
            || wuzi_record::write_sgf(&record.line_to(end)).contains(is_chinese);
        if matches!(target, Target::Png | Target::Pdf) && has_chinese && !wuzi_diagram::has_chinese_font() {
            warnings.push("no Chinese font was found, so some text may show as boxes; install Noto Sans CJK".into());
        }
        Ok(match target {
            Target::Png => wuzi_diagram::png(record, end, &style)?,
            Target::Gif => wuzi_diagram::gif(record, end, &style)?,
            Target::Pdf => wuzi_diagram::pdf(record, end, self.paper, &Text::new(self.lang))?,
            _ => wuzi_diagram::svg(record, end, &style).into(),
        })
    }
}

/// The first line of an argument, which may be a whole record.
fn shown_name(input: &Path) -> String {
    input.to_string_lossy().trim_start().lines().next().unwrap_or_default().into()
}

fn target_of(path: &Path) -> Result<Target> {
    let target = path.extension().and_then(|extension| Target::from_str(extension.to_str()?, true).ok());
    let choices = "sgf, psq, lib, moves, ccgc, svg, png, gif or pdf";
    target.with_context(|| format!("{} names no format that Wuzi writes: add --to with {choices}", path.display()))
}

/// The last node of the main line before the move after `number`.
fn node_of_move(record: &Record, number: usize) -> NodeId {
    let mut moves = 0;
    let within = record.main_line().take_while(|&id| {
        moves += usize::from(record.node(id).played().is_some());
        moves <= number
    });
    within.last().unwrap_or(Record::ROOT)
}

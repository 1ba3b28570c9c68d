mod report;

use std::{fmt::Display, path::PathBuf, str::FromStr, thread, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use wuzi_arena::{Match, Program, Sprt, distinct_openings};
use wuzi_engine::{Limits, Options};
use wuzi_rules::{Point, Protocol, Rule, Size};
use wuzi_table::{FoulPolicy, Setup, TimeControl};

use self::report::Report;
use crate::{inputs, outputs::print, players};

const DEFAULT_MOVE_MS: u64 = 200;
const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// Play a match. Each opening is played twice, with the seats exchanged.
#[derive(clap::Args)]
pub struct MatchCommand {
    /// `best`, `level:N` (1 to 10), an animal from `rabbit` to `dragon`, `classic`, `classic:FILE`, or the path of a Gomocup engine. The results are this
    /// player's.
    #[arg(value_name = "PLAYER", value_parser = Program::from_argument)]
    first: Program,
    #[arg(value_name = "OPPONENT", value_parser = Program::from_argument)]
    second: Program,
    /// freestyle, standard or renju.
    #[arg(long)]
    rule: Rule,
    /// free, traditional[+swap][+fifths], rif, yamaguchi, soosyrv8, taraguchi10, swap, swap2, pro or long-pro.
    #[arg(long, value_name = "PROTOCOL", default_value = "free")]
    opening: Protocol,
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// Time for each move: one for both players, or one each, as in 50,800. It is 200 if no other limit is given. Levels and
    /// Classic ignore it.
    #[arg(long, value_name = "MS", value_parser = |text: &str| for_each_player(text, DAY_MS))]
    move_time: Option<[u64; 2]>,
    /// Nodes for each move.
    #[arg(long, value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// A clock for the whole game and its increment, in seconds, as in 10+0.1.
    #[arg(long, value_name = "MAIN+INCREMENT", value_parser = inputs::clock)]
    clock: Option<TimeControl>,
    /// Move strings, one to a line, used in order. Without it, free games start from generated openings.
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// The side of the board.
    #[arg(long, default_value = "15", value_parser = inputs::side)]
    size: Size,
    /// Search threads: one number for both players, or one each, as in 2,1.
    #[arg(long, default_value = "1", value_parser = |text: &str| for_each_player(text, Options::MAX_THREADS))]
    threads: [usize; 2],
    /// Games at once; by default as many as the processor's cores allow.
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    concurrency: Option<u16>,
    /// Stop once the Elo difference is shown to be near one of two bounds, as in 0,20.
    #[arg(long, value_name = "LOWER,UPPER", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Decides the generated openings and how the built-in players vary.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Write each game here as it ends.
    #[arg(long, value_name = "OUT")]
    sgf: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

/// One number from 1 to `most` for both players, or two with a comma between.
fn for_each_player<T: FromStr + From<u8> + PartialOrd + Display + Copy>(text: &str, most: T) -> Result<[T; 2]> {
    let number = |part: &str| {
        let number = part.trim().parse().ok().filter(|number| (T::from(1)..=most).contains(number));
        number.with_context(|| format!("use a whole number from 1 to {most}, or two with a comma between"))
    };
    let (first, second) = text.split_once(',').unwrap_or((text, text));
    Ok([number(first)?, number(second)?])
}

impl MatchCommand {
    pub fn run(&self) -> Result<()> {
        let setups = self.setups()?;
        let players = (0..self.concurrency())
            .map(|_| {
                Ok([players::start(&self.first, self.threads[0])?, players::start(&self.second, self.threads[1])?])
            })
            .collect::<Result<_>>()?;
        let mut report = Report::new([self.first.name(), self.second.name()], self.sgf.as_deref())?;
        for program in [&self.first, &self.second] {
            players::print_profile_warnings(program);
        }
        let [first_limits, second_limits] = self.limits();
        let mut contest = Match::new(self.games, first_limits);
        (contest.second_limits, contest.sprt, contest.seed) = (Some(second_limits), self.sprt, self.seed);
        // An interrupted match still ends its engines and gives its figures.
        let stop = contest.stop.clone();
        ctrlc::set_handler(move || stop.raise())?;

        let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {msg} ({eta} left)")?;
        let progress = ProgressBar::new(self.games.into()).with_style(style);
        progress.tick();
        let mut failure = Ok(());
        let tally = contest.run(players, setups, |finished, tally| {
            for note in report.substitutions(finished) {
                progress.suspend(|| eprintln!("{note}"));
            }
            match report.add(finished) {
                Ok(Some(note)) => progress.suspend(|| eprintln!("{note}")),
                Ok(None) => {}
                Err(error) => {
                    failure = Err(error);
                    contest.stop.raise();
                }
            }
            progress.set_message(tally.to_string());
            progress.inc(1);
        })?;
        progress.finish_and_clear();
        let accepted = self.sprt.and_then(|sprt| tally.test(sprt));
        print(if self.json { report.json(&tally, accepted).to_string() } else { report.text(&tally, accepted) })?;
        failure?;
        ensure!(tally.games() == self.games || accepted.is_some(), "interrupted after {} games", tally.games());
        Ok(())
    }

    fn concurrency(&self) -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let fitting = (cores / self.threads[0].max(self.threads[1])).max(1);
        self.concurrency.map_or(fitting, usize::from).min(self.games as usize)
    }

    fn limits(&self) -> [Limits; 2] {
        let is_unlimited = self.nodes.is_none() && self.clock.is_none();
        let times = self.move_time.or(is_unlimited.then_some([DEFAULT_MOVE_MS; 2]));
        [0, 1].map(|player| {
            let mut limits = Limits::default();
            (limits.move_time, limits.nodes) = (times.map(|times| Duration::from_millis(times[player])), self.nodes);
            limits
        })
    }

    /// An endless sequence of set-ups. Any opening that cannot be played is refused here, before the first game.
    fn setups(&self) -> Result<Box<dyn Iterator<Item = Setup> + Send>> {
        let mut plain = Setup::new(self.rule);
        (plain.size, plain.protocol, plain.fouls) = (self.size, self.opening, FoulPolicy::Loses);
        plain.time = self.clock.unwrap_or_default();
        plain.check()?;
        let from = move |stones: Vec<Point>| {
            let mut setup = plain.clone();
            setup.stones = stones;
            setup
        };
        Ok(match &self.openings {
            Some(path) => {
                let openings = inputs::openings(path)?;
                for (line, stones) in &openings {
                    from(stones.clone()).check().with_context(|| format!("{}, line {line}", path.display()))?;
                }
                Box::new(openings.into_iter().cycle().map(move |(_, stones)| from(stones)))
            }
            None if self.opening == Protocol::Free => {
                Box::new(distinct_openings(self.rule, self.size, self.seed).map(from))
            }
            None => Box::new(std::iter::repeat(from(Vec::new()))),
        })
    }
}

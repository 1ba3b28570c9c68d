//! A match's output: its games as SGF, and its statistics.

use std::{collections::HashSet, fs::File, io::Write, path::Path};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use wuzi_arena::{Entrant, FinishedGame, Hypothesis, Tally, canonical_stones};
use wuzi_record::{Record, write_sgf};
use wuzi_rules::{Color, Point};
use wuzi_table::{BySeat, Ending, Game, Seat};

pub struct Report {
    names: [String; 2],
    sgf: Option<File>,
    /// The half points that the first seat has scored. `black` counts Black's likewise.
    opener: u32,
    black: u32,
    openings: HashSet<Vec<(Color, Point)>>,
    faults: Vec<Value>,
}

/// The prepared stones, or else the first five, by which every protocol is done.
fn opening_of(game: &Game) -> Vec<Point> {
    let prepared = &game.setup().stones;
    if prepared.is_empty() { game.stones().into_iter().take(5).collect() } else { prepared.clone() }
}

impl Report {
    pub fn new(names: [String; 2], sgf: Option<&Path>) -> Result<Report> {
        // Each game is appended as it ends, so that a match that is killed keeps those before.
        let create = |path| {
            crate::outputs::write_file(path, &[])?;
            File::options().append(true).open(path).with_context(|| format!("cannot write {}", Path::display(path)))
        };
        let sgf = sgf.map(create).transpose()?;
        Ok(Report { names, sgf, opener: 0, black: 0, openings: HashSet::new(), faults: Vec::new() })
    }

    /// Returns a line for the user if a player lost by misbehaving.
    pub fn add(&mut self, FinishedGame { number, entrants, game, .. }: &FinishedGame) -> Result<Option<String>> {
        let names = BySeat::from_fn(|seat| self.names[entrants[seat] as usize].clone());
        if let Some(file) = &mut self.sgf {
            file.write_all(write_sgf(&Record::of_game(game, &names)).as_bytes())
                .context("cannot write the SGF file")?;
        }
        let Some(verdict) = game.verdict() else { return Ok(None) };
        let half_points = |seat| verdict.winner.map_or(1, |winner| 2 * u32::from(winner == seat));
        self.opener += half_points(Seat::First);
        self.black += half_points(game.seat_of(Color::Black));
        self.openings.extend(canonical_stones(game.setup().size, &opening_of(game)));

        let (Some(winner), Ending::Forfeit(_) | Ending::Foul(_) | Ending::Time) = (verdict.winner, verdict.ending)
        else {
            return Ok(None);
        };
        let player = if entrants[!winner] == Entrant::First { 1 } else { 2 };
        self.faults.push(json!({ "game": number + 1, "player": player, "reason": verdict.ending.to_string() }));
        Ok(Some(format!("game {}: {} {}", number + 1, names[!winner], verdict.ending)))
    }

    /// A line for the user about each player that Wuzi had to move for.
    pub fn substitutions(&self, finished: &FinishedGame) -> Vec<String> {
        let note = |seat: Seat| {
            let (name, count) = (&self.names[finished.entrants[seat] as usize], finished.substituted_moves[seat]);
            let number = finished.number + 1;
            (count > 0).then(|| format!("game {number}: Wuzi made {count} of the moves of {name}, which knows no pass"))
        };
        Seat::ALL.into_iter().filter_map(note).collect()
    }

    fn share(half_points: u32, tally: &Tally) -> f64 {
        f64::from(half_points) / f64::from(2 * tally.games().max(1))
    }

    pub fn json(&self, tally: &Tally, accepted: Option<Hypothesis>) -> Value {
        let tenths = |figure: f64| (figure * 10.0).round() / 10.0 + 0.0;
        json!({
            "wins": tally.wins,
            "losses": tally.losses,
            "draws": tally.draws,
            "elo": tenths(tally.elo()),
            "margin": tenths(tally.margin()),
            "score": tally.score(),
            "opener_score": Self::share(self.opener, tally),
            "black_score": Self::share(self.black, tally),
            "distinct_openings": self.openings.len(),
            "faults": self.faults,
            "sprt": accepted.map(|accepted| if accepted == Hypothesis::Upper { "upper" } else { "lower" }),
        })
    }

    pub fn text(&self, tally: &Tally, accepted: Option<Hypothesis>) -> String {
        let [first, second] = &self.names;
        let [opener, black] = [self.opener, self.black].map(|points| 100.0 * Self::share(points, tally));
        let test = match accepted {
            Some(Hypothesis::Upper) => "\nThe sequential test accepts the upper bound.",
            Some(Hypothesis::Lower) => "\nThe sequential test accepts the lower bound.",
            None => "",
        };
        let openings = self.openings.len();
        format!(
            "{first} against {second}: {tally}\nThe opener scored {opener:.1}% and Black {black:.1}%, from {openings} distinct openings.{test}"
        )
    }
}

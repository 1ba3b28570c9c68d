//! What the brain says of a search, while it runs and when it ends.

use std::collections::HashSet;

use wuzi_engine::{Analysis, Variation};
use wuzi_rules::{Point, Size};

use crate::{
    dialect::Dialect,
    output::{points, send},
    search::Search,
    settings::Settings,
};

/// How many of a scan's moves get a line in the log.
const LOGGED_DEFENCES: usize = 12;

pub struct Progress {
    search: Search,
    size: Size,
    dialect: Dialect,
    shows_realtime: bool,
    shows_details: bool,
    /// The moves that the manager has been told lose.
    lost: HashSet<Point>,
}

fn loses(variation: &Variation) -> bool {
    variation.score.loss_in().is_some()
}

impl Progress {
    pub fn new(search: Search, size: Size, dialect: Dialect, settings: &Settings) -> Progress {
        let Settings { shows_realtime, shows_details, .. } = *settings;
        Progress { search, size, dialect, shows_realtime, shows_details, lost: HashSet::new() }
    }

    /// Sends what `INFO show_detail` has asked for.
    pub fn report(&mut self, analysis: &Analysis) {
        let Some(best) = analysis.variations.first() else { return };
        if self.shows_realtime {
            let mut items = vec![format!("BEST {}", points(self.size, &best.moves[..1]))];
            if self.dialect.is_yixin_board() {
                items.push(format!("VAL {}", best.score.points()));
                items.push(format!("PV {}", self.dialect.names(self.size, &best.moves)));
            }
            if self.search == Search::DefenceScan {
                let losing = analysis.variations.iter().filter(|line| loses(line)).map(|line| line.moves[0]);
                let newly_lost = losing.filter(|&point| self.lost.insert(point));
                items.extend(newly_lost.map(|point| format!("LOSE {}", points(self.size, &[point]))));
            }
            send_each("MESSAGE REALTIME", items);
        }
        if self.shows_details {
            send_each("INFO", self.details(analysis));
        }
    }

    /// Reports the result, and logs it in words unless a plain manager asked only for a move.
    pub fn finish(&mut self, analysis: &Analysis) {
        self.report(analysis);
        let mut logged = &analysis.variations[..];
        if self.search == Search::DefenceScan {
            let holding = logged.iter().filter(|line| !loses(line)).count();
            send(&format!("MESSAGE Moves not shown to lose: {holding} of {}", logged.len()));
            logged = &logged[..holding.clamp(1, LOGGED_DEFENCES).min(logged.len())];
        }
        if self.search != Search::Best(1) || self.dialect.is_yixin_board() {
            send_each("MESSAGE", logged.iter().map(|variation| self.summary(analysis, variation)));
        }
    }

    /// The items of a `PV` block for each variation.
    fn details(&self, analysis: &Analysis) -> impl Iterator<Item = String> {
        let Analysis { variations, depth, deepest_ply, nodes, elapsed, .. } = analysis;
        variations.iter().enumerate().flat_map(move |(index, variation)| {
            [
                format!("PV {index}"),
                format!("NUMPV {}", variations.len()),
                format!("DEPTH {depth}"),
                format!("SELDEPTH {deepest_ply}"),
                format!("NODES {nodes}"),
                format!("TOTALNODES {nodes}"),
                format!("TOTALTIME {}", elapsed.as_millis()),
                format!("SPEED {}", analysis.nodes_per_second()),
                format!("EVAL {}", variation.score),
                format!("WINRATE {:.4}", variation.score.win_rate()),
                format!("BESTLINE {}", points(self.size, &variation.moves)),
                "PV DONE".into(),
            ]
        })
    }

    fn summary(&self, analysis: &Analysis, variation: &Variation) -> String {
        let (depth, deepest, time) = (analysis.depth, analysis.deepest_ply, analysis.elapsed.as_millis());
        let moves = self.dialect.names(self.size, &variation.moves);
        format!("Depth {depth}-{deepest} | Eval {} | Time {time}ms | {moves}", variation.score)
    }
}

/// Sends each item as a line that begins with `prefix`, all in one write.
fn send_each(prefix: &str, items: impl IntoIterator<Item = String>) {
    let lines: Vec<String> = items.into_iter().map(|item| format!("{prefix} {item}")).collect();
    if !lines.is_empty() {
        send(&lines.join("\n"));
    }
}

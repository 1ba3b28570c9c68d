//! Tables of text, for the screen, a PDF or a spreadsheet.

use serde::{Deserialize, Serialize};
use wuzi_club::{Played, Points, Results, Standing};
use wuzi_net::wire::TournamentState;
use wuzi_table::Seat;
use wuzi_text::Text;

use super::{
    LobbyState,
    members::HABITS,
    tournament::{bye_name, result_sign, round_at, round_name, summary, tie_break_name},
};
use crate::labels::joined;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub title: String,
    /// A line under the title.
    pub about: String,
    /// What the signs in the cells mean.
    pub legend: String,
    /// The first row holds the headings.
    pub rows: Vec<Vec<String>>,
    /// The columns that hold names, which begin at the left.
    pub name_columns: Vec<usize>,
}

/// Something to save as a file.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Document {
    Pairings {
        round: usize,
        is_pdf: bool,
    },
    CrossTable {
        is_pdf: bool,
    },
    /// The tournament's games, as one SGF file.
    Games,
    /// One row for each member.
    Members,
    /// One row for each evening of each member.
    History,
}

impl Document {
    pub fn extension(self) -> &'static str {
        match self {
            Document::Pairings { is_pdf: true, .. } | Document::CrossTable { is_pdf: true } => "pdf",
            Document::Games => "sgf",
            _ => "csv",
        }
    }
}

fn headings<const N: usize>(keys: [&str; N], text: &Text) -> Vec<String> {
    keys.map(|key| text.get(key)).into()
}

pub(super) fn pairings(state: &TournamentState, index: usize, text: &Text) -> Sheet {
    let (round, name) =
        (round_at(state, index).cloned().unwrap_or_default(), |entrant| state.player(entrant).name.to_string());
    let games = round.pairings.iter().enumerate().map(|(board, pairing)| {
        // A spreadsheet reads a cell that begins with a plus as a formula.
        let result = pairing
            .result
            .map(|result| if result.is_played() { result_sign(result) } else { format!("({})", result_sign(result)) });
        vec![
            (board + 1).to_string(),
            name(pairing.players.first),
            result.unwrap_or_default(),
            name(pairing.players.second),
        ]
    });
    let byes =
        round.byes.iter().map(|&(entrant, bye)| vec![String::new(), name(entrant), bye_name(bye, text), String::new()]);
    let headings =
        headings(["club-column-board", "club-column-first", "club-column-result", "club-column-second"], text);
    Sheet {
        title: joined([state.name.to_string(), round_name(index, text)]),
        about: joined(summary(state, text)),
        legend: String::new(),
        rows: [headings].into_iter().chain(games).chain(byes).collect(),
        name_columns: vec![1, 3],
    }
}

/// The standings with each round: the opponent's line, a letter for the seat, and the points. A spreadsheet
/// gets decimals instead of `fractions`.
pub(super) fn cross_table(state: &TournamentState, fractions: bool, text: &Text) -> Sheet {
    let (tournament, standings) = (&state.tournament, state.tournament.standings());
    let number = |points: Points| if fractions { format!("{points:#}") } else { points.to_string() };
    let mut lines = vec![0; state.players().len()];
    for (line, standing) in (1..).zip(&standings) {
        lines[standing.entrant.index()] = line;
    }
    let cell = |played: Played| match played {
        Played::Game { seat, opponent, result } => {
            // Not circles, because in light ink a filled one looks like a white stone.
            let letter = text.get(if seat == Seat::First { "club-first-seat-short" } else { "club-second-seat-short" });
            let line = lines[opponent.index()];
            match result {
                Some(result) if result.is_played() => format!("{line} {letter} {:#}", played.points()),
                Some(result) => format!("{line} {}", if result.winner() == Some(seat) { "+" } else { "−" }),
                None => format!("{line} {letter}"),
            }
        }
        Played::Bye(_) => format!("{} {:#}", text.get("club-bye-short"), played.points()),
        Played::Absent => "·".into(),
    };
    let row = |(line, standing): (usize, &Standing)| {
        let name = state.player(standing.entrant).name.to_string();
        let start = [line.to_string(), name, number(standing.points)];
        let tie_breaks = standing.tie_breaks.iter().map(|&value| number(value));
        start
            .into_iter()
            .chain(standing.history.iter().map(|&played| cell(played)))
            .chain(tie_breaks)
            .chain([standing.place.to_string()])
            .collect()
    };
    let mut headings = headings(["club-column-number", "club-column-name", "club-points"], text);
    headings.extend(
        (0..tournament.rounds().len()).map(|index| text.with("club-column-round", [("number", (index + 1).into())])),
    );
    headings.extend(tournament.regulations().tie_breaks.iter().map(|&tie_break| tie_break_name(tie_break, text)));
    headings.push(text.get("club-column-place"));
    Sheet {
        title: joined([state.name.to_string(), text.get("club-cross-table")]),
        about: joined(summary(state, text)),
        legend: text.get("club-cross-table-about"),
        rows: [headings].into_iter().chain((1..).zip(&standings).map(row)).collect(),
        name_columns: vec![1],
    }
}

fn results(Results(won, drawn, lost): Results) -> [String; 3] {
    [won, drawn, lost].map(|count| count.to_string())
}

impl LobbyState<'_> {
    /// `None` for a document that is no table, or whose tournament is gone.
    pub fn sheet(&self, document: Document, text: &Text) -> Option<Sheet> {
        let club = &self.lobby.club;
        let members =
            club.roster.members.iter().filter_map(|(id, name)| Some((name.to_string(), &club.members.get(id)?.report)));
        let (title, rows): (_, Vec<Vec<String>>) = match document {
            Document::Pairings { round, .. } => return Some(pairings(self.tournament_state()?, round, text)),
            Document::CrossTable { is_pdf } => return Some(cross_table(self.tournament_state()?, is_pdf, text)),
            Document::Games => return None,
            Document::Members => {
                let keys = [
                    "club-column-name",
                    "club-rating",
                    "club-wins",
                    "club-draws",
                    "club-losses",
                    "club-column-reviewed",
                ];
                let missed =
                    HABITS.iter().map(|&theme| text.with("club-column-missed", [("theme", text.theme(theme).into())]));
                let rows = members.map(|(name, report)| {
                    let habits =
                        HABITS.iter().map(|theme| report.habits.get(theme.name()).copied().unwrap_or(0).to_string());
                    let start = [name, report.rating.to_string()].into_iter().chain(results(report.results));
                    start.chain([report.reviewed.to_string()]).chain(habits).collect()
                });
                (
                    "club-members",
                    [headings(keys, text).into_iter().chain(missed).collect()].into_iter().chain(rows).collect(),
                )
            }
            Document::History => {
                let keys =
                    ["club-column-name", "club-column-date", "club-rating", "club-wins", "club-draws", "club-losses"];
                let rows = members.flat_map(|(name, report)| {
                    report.evenings.iter().map(move |evening| {
                        [name.clone(), evening.0.to_string(), evening.2.to_string()]
                            .into_iter()
                            .chain(results(evening.1))
                            .collect()
                    })
                });
                ("club-history", [headings(keys, text)].into_iter().chain(rows).collect())
            }
        };
        Some(Sheet { title: text.get(title), rows, name_columns: vec![0], ..Sheet::default() })
    }
}

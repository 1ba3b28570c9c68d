//! A series where the board would be: the cross table, and every game played.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use wuzi_arena::Tally;
use wuzi_table::Seat;

use crate::{
    choices::Mode,
    opponents::Series,
    screens::{labels::elo_range, name_of},
    settings::Words,
    theme::{
        GAP, Type, colors,
        widgets::{self, Look},
    },
};

const ROW_HEIGHT: f32 = 32.0;

fn elo(tally: &Tally) -> String {
    if tally.games() < 2 { "–".into() } else { elo_range(tally) }
}

fn cross_table(ui: &mut Ui, series: &Series, name: &dyn Fn(usize) -> String, words: &Words) {
    let (tournament, standings) = (&series.tournament, series.tournament.standings());
    let (_, card) = widgets::plate(ui, (standings.len() + 1) as f32 * ROW_HEIGHT + 2.0 * GAP);
    let inner = card.shrink2(vec2(2.0 * GAP, GAP));
    let line = |row: usize, who: &str, cells: Vec<String>, totals: [String; 3], ink| {
        let rect = Rect::from_min_size(inner.min + vec2(0.0, row as f32 * ROW_HEIGHT), vec2(inner.width(), ROW_HEIGHT));
        let (rest, sums) = rect.split_left_right_at_x(rect.right() - 236.0);
        let (names, grid) =
            rest.split_left_right_at_x(rest.right() - (44.0 * cells.len() as f32).min(0.58 * rest.width()));
        widgets::fitted(ui, names, Align2::LEFT_CENTER, who, Type::Note, ink);
        for (column, cell) in cells.iter().enumerate() {
            widgets::fitted(
                ui,
                widgets::column(grid, column, cells.len(), 0.0),
                Align2::CENTER_CENTER,
                cell,
                Type::Note,
                colors().muted,
            );
        }
        for (total, (from, to)) in totals.iter().zip([(0.0, 52.0), (56.0, 132.0), (144.0, 236.0)]) {
            widgets::fitted(
                ui,
                sums.with_min_x(sums.left() + from).with_max_x(sums.left() + to),
                Align2::RIGHT_CENTER,
                total,
                Type::Note,
                ink,
            );
        }
    };
    let places = (1..=standings.len()).map(|place| place.to_string()).collect();
    line(0, "", places, ["series-points", "library-legend", "series-elo"].map(|key| words.get(key)), colors().muted);
    for (index, standing) in standings.iter().enumerate() {
        let points = |other: usize| {
            if other == standing.player {
                "×".into()
            } else {
                tournament.tally(standing.player, other).points().to_string()
            }
        };
        let tally = &standing.tally;
        let totals =
            [tally.points().to_string(), format!("{}–{}–{}", tally.wins, tally.losses, tally.draws), elo(tally)];
        line(
            index + 1,
            &format!("{}. {}", index + 1, name(standing.player)),
            standings.iter().map(|other| points(other.player)).collect(),
            totals,
            colors().text,
        );
    }
}

/// Gives the number of the game that is clicked.
pub fn show(ui: &mut Ui, series: &Series, words: &Words) -> Option<usize> {
    let name = |player: usize| name_of(&series.players[player], Mode::Watch, words);
    cross_table(ui, series, &name, words);
    widgets::text(ui, words.get("series-games"), Type::Small, colors().muted);
    let (card, results): (_, Vec<_>) = (ui.available_rect_before_wrap(), series.tournament.results().collect());
    widgets::plate_at(ui, card);
    if results.is_empty() {
        widgets::placeholder(ui, card, words.get("series-no-games"));
    }
    let mut clicked = None;
    widgets::rows(ui, card.shrink(GAP), "games", ROW_HEIGHT, results.len(), None, |ui, row, rect| {
        let (pairing, winner) = results[results.len() - 1 - row];
        let (response, _) = widgets::surface(ui, rect, ui.id().with(pairing.number), Look::Quiet);
        let score = winner.map_or("½ – ½", |seat| if seat == Seat::First { "1 – 0" } else { "0 – 1" });
        let inner = rect.shrink2(vec2(GAP, 0.0));
        let score = widgets::fitted(ui, inner, Align2::RIGHT_CENTER, score, Type::Body, colors().text);
        let players =
            format!("{}.  {} – {}", pairing.number + 1, name(pairing.players.first), name(pairing.players.second));
        widgets::fitted(
            ui,
            inner.with_max_x(score.left() - GAP),
            Align2::LEFT_CENTER,
            &players,
            Type::Body,
            colors().text,
        );
        clicked = clicked.or(response.clicked().then_some(pairing.number));
    });
    clicked
}

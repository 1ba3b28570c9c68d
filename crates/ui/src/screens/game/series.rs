//! A series of watched games: a strip in the panel, and the standings where the board would be.

use egui::{Align2, Color32, Rect, Ui, accesskit::Role, vec2};
use wuzi_arena::Tournament;
use wuzi_table::Seat;
use wuzi_view::labels::{elo_range, joined};

use super::Action;
use crate::{
    ContextExt, access,
    theme::{Font, GAP},
    widgets::{self, Variant},
};

const ROW_HEIGHT: f32 = 32.0;

pub struct SeriesView<'a> {
    pub tournament: &'a Tournament,
    pub names: Vec<String>,
    /// The number of the game on the board, from zero.
    pub game: usize,
    pub shows_standings: bool,
}

pub fn show(ui: &mut Ui, view: &SeriesView) -> Option<Action> {
    let toggles = strip(ui, view);
    let opened = view.shows_standings.then(|| {
        let ui = &mut widgets::area(ui, "standings", ui.page().main);
        cross_table(ui, view);
        games(ui, view)
    });
    toggles.then_some(Action::ToggleStandings).or(opened.flatten().map(Action::OpenGame))
}

/// "Tiger 1½ – ½ Dragon"
fn match_score(view: &SeriesView) -> String {
    let tally = view.tournament.tally(0, 1);
    let [first, second] = [tally.wins, tally.losses].map(|wins| match (wins + tally.draws / 2, tally.draws % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".into(),
        (whole, _) => format!("{whole}½"),
    });
    format!("{} {first} – {second} {}", view.names[0], view.names[1])
}

fn strip(ui: &mut Ui, view: &SeriesView) -> bool {
    let ((id, card), text, tournament) = (widgets::row(ui, 56.0), ui.localizer(), view.tournament);
    let label = text.get(if view.shows_standings { "series-board" } else { "series-standings" });
    let (response, _) = widgets::surface(ui, card, id, &label, Variant::Plain);
    let title = match tournament.next_pairing() {
        Some(_) => {
            text.with("series-game", [("number", (view.game + 1).into()), ("count", tournament.total_games().into())])
        }
        None => text.get("series-over"),
    };
    let detail = if tournament.players() == 2 { match_score(view) } else { text.get("series-round-robin") };
    let inner = card.shrink2(vec2(2.0 * GAP, 0.0));
    widgets::two_lines(ui, inner, &title, &detail);
    widgets::paint_fitted(
        ui,
        inner.shrink2(vec2(0.0, 10.0)),
        Align2::RIGHT_TOP,
        &label,
        Font::Small,
        ui.colors().accent,
    );
    response.clicked()
}

fn table_row(ui: &Ui, rect: Rect, name: &str, cells: &[String], totals: [String; 3], ink: Color32) {
    let (rest, sums) = rect.split_left_right_at_x(rect.right() - 236.0);
    let (names, grid) = rest.split_left_right_at_x(rest.right() - (44.0 * cells.len() as f32).min(0.58 * rest.width()));
    widgets::paint_fitted(ui, names, Align2::LEFT_CENTER, name, Font::Note, ink);
    for (column, cell) in cells.iter().enumerate() {
        widgets::paint_fitted(
            ui,
            widgets::column(grid, column, cells.len(), 0.0),
            Align2::CENTER_CENTER,
            cell,
            Font::Note,
            ui.colors().muted,
        );
    }
    for (total, (from, to)) in totals.iter().zip([(0.0, 52.0), (56.0, 132.0), (144.0, 236.0)]) {
        widgets::paint_fitted(
            ui,
            sums.with_min_x(sums.left() + from).with_max_x(sums.left() + to),
            Align2::RIGHT_CENTER,
            total,
            Font::Note,
            ink,
        );
    }
    access::painted(
        ui,
        rect,
        Role::Label,
        &joined([name.into()].into_iter().chain(cells.iter().cloned()).chain(totals)),
    );
}

fn cross_table(ui: &mut Ui, view: &SeriesView) {
    let (standings, colors) = (view.tournament.standings(), ui.colors());
    let (_, card) = widgets::card_row(ui, (standings.len() + 1) as f32 * ROW_HEIGHT + 2.0 * GAP);
    let inner = card.shrink2(vec2(2.0 * GAP, GAP));
    let place = |row: usize| {
        Rect::from_min_size(inner.min + vec2(0.0, row as f32 * ROW_HEIGHT), vec2(inner.width(), ROW_HEIGHT))
    };
    let ranks: Vec<String> = (1..=standings.len()).map(|rank| rank.to_string()).collect();
    table_row(
        ui,
        place(0),
        "",
        &ranks,
        ["series-points", "library-legend", "series-elo"].map(|key| ui.tr(key)),
        colors.muted,
    );
    for (index, row) in standings.iter().enumerate() {
        let points = |other: usize| match other == row.player {
            true => "×".into(),
            false => Some(view.tournament.tally(row.player, other))
                .filter(|tally| tally.games() > 0)
                .map(|tally| tally.points().to_string())
                .unwrap_or_default(),
        };
        let (tally, cells): (_, Vec<String>) =
            (&row.tally, standings.iter().map(|other| points(other.player)).collect());
        let elo = if tally.games() < 2 { "–".into() } else { elo_range(tally) };
        let totals = [tally.points().to_string(), format!("{}–{}–{}", tally.wins, tally.losses, tally.draws), elo];
        table_row(
            ui,
            place(index + 1),
            &format!("{}. {}", index + 1, view.names[row.player]),
            &cells,
            totals,
            colors.text,
        );
    }
}

/// Returns the number of the game that is clicked.
fn games(ui: &mut Ui, view: &SeriesView) -> Option<usize> {
    widgets::hint(ui, ui.tr("series-games"));
    let (card, results): (_, Vec<_>) = (ui.available_rect_before_wrap(), view.tournament.results().collect());
    widgets::paint_card(ui, card);
    if results.is_empty() {
        widgets::placeholder(ui, card, ui.tr("series-no-games"));
    }
    let mut clicked = None;
    widgets::virtual_list(ui, card.shrink(GAP), "games", ROW_HEIGHT, results.len(), None, |ui, row, rect| {
        let (pairing, winner) = results[results.len() - 1 - row];
        let score = winner.map_or("½ – ½", |seat| if seat == Seat::First { "1 – 0" } else { "0 – 1" });
        let players = format!(
            "{}.  {} – {}",
            pairing.number + 1,
            view.names[pairing.players.first],
            view.names[pairing.players.second]
        );
        let (response, _) =
            widgets::surface(ui, rect, ui.id().with(pairing.number), &format!("{players} · {score}"), Variant::Quiet);
        widgets::paint_pair(ui, rect.shrink2(vec2(GAP, 0.0)), &players, (score, Font::Body, ui.colors().text));
        clicked = response.clicked().then_some(pairing.number).or(clicked);
    });
    clicked
}

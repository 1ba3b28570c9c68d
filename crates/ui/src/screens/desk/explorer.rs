//! The tab that finds the position in games and libraries.

use egui::{Align2, Color32, Rect, Ui, vec2};
use wuzi_record::{Continuation, Exploration, GameFilter, Occurrence, Period, Results, Summary};
use wuzi_rules::{Color, Point, Rule};
use wuzi_text::Text;
use wuzi_view::labels::{joined, record_title};

use super::{RecordId, View, percent};
use crate::{
    ContextExt,
    screens::viewer,
    theme::{self, CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Assign, Icon, TextField, Variant},
};

const ROW_HEIGHT: f32 = 26.0;
const GAME_HEIGHT: f32 = 46.0;

/// Which games are searched.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Scope {
    #[default]
    OpenRecords,
    MyGames,
    Record(RecordId),
}

/// The filters as they are typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filters {
    pub player: String,
    pub color: Option<Color>,
    pub rule: Option<Rule>,
    pub from: String,
    pub to: String,
}

impl Filters {
    /// `None` while a date cannot be read.
    pub fn parsed(&self) -> Option<GameFilter> {
        let date = |typed: &str| (!typed.trim().is_empty()).then(|| typed.parse::<Period>()).transpose().ok();
        let mut filter = GameFilter::default();
        (filter.player, filter.color, filter.rule) = (self.player.clone(), self.color, self.rule);
        (filter.from, filter.to) = (date(&self.from)?, date(&self.to)?);
        Some(filter)
    }
}

pub struct FoundGame {
    pub summary: Summary,
    /// The name of its file, for a record such as a library that has neither players nor a title.
    pub name: Option<String>,
    /// The start of the record's comment on the position.
    pub comment: String,
}

pub struct ExplorerView<'a> {
    pub scope: Scope,
    pub filters: &'a Filters,
    /// How much of the indexing is done, while there is any to do.
    pub indexing: Option<f32>,
    /// `None` if there is nothing to search.
    pub found: Option<&'a Exploration>,
    /// It is asked only for the rows in view.
    pub describe: &'a dyn Fn(&Occurrence) -> Option<FoundGame>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ExplorerAction {
    SetScope(Scope),
    SetFilters(Filters),
    /// Goes on with a move that the games have.
    Follow(Point),
    Open(Occurrence),
}

fn scope(ui: &mut Ui, view: &View, shows_filters: &mut bool) -> Option<Scope> {
    let ((_, row), text, filters) = (widgets::row(ui, CONTROL_HEIGHT), ui.localizer(), view.explorer.filters);
    let (left, corner) = row.split_left_right_at_x(row.right() - CONTROL_HEIGHT);
    let is_filtered = Filters { player: String::new(), ..filters.clone() } != Filters::default();
    let variant = if *shows_filters || is_filtered { Variant::Selected } else { Variant::Plain };
    *shows_filters ^= widgets::icon_button(ui, corner, Icon::ListFilter, &text.get("desk-filters"), variant).clicked();
    let general = [(Scope::OpenRecords, text.get("desk-scope-open")), (Scope::MyGames, text.get("library-title"))];
    let scopes = general.into_iter().chain(view.records.iter().map(|open| (Scope::Record(open.id), open.name.clone())));
    widgets::dropdown_at(ui, left.with_max_x(left.right() - GAP), &text.get("desk-scope"), &view.explorer.scope, scopes)
}

fn more_filters(ui: &mut Ui, edited: &mut Filters) {
    let text = ui.localizer();
    let halves = |ui: &mut Ui| {
        let (_, row) = widgets::row(ui, CONTROL_HEIGHT);
        [0, 1].map(|index| widgets::column(row, index, 2, GAP))
    };
    let [left, right] = halves(ui);
    let colors = Color::ALL.map(|color| (Some(color), text.color(color)));
    let colors = [(None, text.get("desk-any-color"))].into_iter().chain(colors);
    widgets::dropdown_at(ui, left, &text.get("desk-color"), &edited.color, colors).assign_to(&mut edited.color);
    let rules = Rule::ALL.iter().map(|&rule| (Some(rule), text.rule(rule)));
    let rules = [(None, text.get("library-any-rule"))].into_iter().chain(rules);
    widgets::dropdown_at(ui, right, &text.get("library-any-rule"), &edited.rule, rules).assign_to(&mut edited.rule);
    for (place, (key, typed)) in
        halves(ui).into_iter().zip([("desk-from", &mut edited.from), ("desk-to", &mut edited.to)])
    {
        TextField::new(&text.get(key), typed, 12).hint(text.get(key)).show_at(ui, place);
    }
}

/// Black's wins from the left, the draws, and White's wins.
fn results_bar(ui: &Ui, rect: Rect, results: Results) {
    let (black, white) = (results.wins[Color::Black] as f32, results.wins[Color::White] as f32);
    let finished = black + results.draws as f32 + white;
    if finished > 0.0 {
        widgets::share_bar(ui, rect, 1.0 - white / finished, Color32::GRAY, theme::WHITE_STONE);
        let wins = rect.split_left_right_at_fraction(black / finished).0;
        ui.painter().with_clip_rect(wins).rect_filled(rect, rect.height() / 2.0, theme::BLACK_STONE);
    }
}

fn move_row(ui: &Ui, rect: Rect, next: &Continuation, mover: Color, text: &Text) -> bool {
    let (Continuation { point, results, .. }, colors) = (next, ui.colors());
    let (name, games) = (format!("{point:#}"), text.with("desk-games", [("count", results.games.into())]));
    let score = results.score(mover).map(percent);
    let label = joined([name.clone(), games.clone()].into_iter().chain(score.clone()));
    let (response, _) = widgets::surface(ui, rect, ui.id().with(point), &label, Variant::Quiet);
    let inner = rect.shrink2(vec2(GAP, 0.0));
    let (for_games, rest) = inner.with_min_x(inner.left() + 40.0).split_left_right_at_x(inner.left() + 124.0);
    widgets::paint_fitted(ui, inner, Align2::LEFT_CENTER, &name, Font::Strong, colors.text);
    widgets::paint_fitted(ui, for_games, Align2::LEFT_CENTER, &games, Font::Small, colors.text);
    widgets::paint_fitted(ui, rest, Align2::RIGHT_CENTER, &score.unwrap_or_default(), Font::Small, colors.text);
    results_bar(ui, rest.with_max_x(rest.right() - 44.0).shrink2(vec2(0.0, 8.0)), *results);
    let [black, white] = Color::ALL.map(|color| results.wins[color].into());
    let counts = text.with("desk-results", [("black", black), ("draws", results.draws.into()), ("white", white)]);
    if results.score(mover).is_some() { response.on_hover_text(counts) } else { response }.clicked()
}

fn moves(ui: &mut Ui, card: Rect, found: &Exploration, mover: Color) -> Option<ExplorerAction> {
    let text = ui.localizer();
    widgets::paint_card(ui, card);
    let (top, list) = card.shrink2(vec2(GAP, 4.0)).split_top_bottom_at_y(card.top() + 32.0);
    let (top, colors) = (top.shrink2(vec2(GAP, 0.0)), ui.colors());
    let games = text.with("desk-games", [("count", found.results.games.into())]);
    let games = widgets::fitted(ui, top, Align2::LEFT_CENTER, &games, Font::Strong, colors.text);
    if let Some(score) = found.results.score(mover) {
        let score = text.with("desk-scores", [("color", text.color(mover).into()), ("percent", percent(score).into())]);
        widgets::fitted(
            ui,
            top.with_min_x(games.right() + GAP),
            Align2::RIGHT_CENTER,
            &score,
            Font::Small,
            colors.muted,
        );
    }
    let mut action = None;
    widgets::virtual_list(ui, list, "moves played", ROW_HEIGHT, found.moves.len(), None, |ui, index, rect| {
        if move_row(ui, rect, &found.moves[index], mover, &text) {
            action = Some(ExplorerAction::Follow(found.moves[index].point));
        }
    });
    action
}

fn games(ui: &mut Ui, card: Rect, view: &ExplorerView, found: &Exploration) -> Option<ExplorerAction> {
    let (text, mut action) = (ui.localizer(), None);
    widgets::paint_card(ui, card);
    widgets::virtual_list(
        ui,
        card.shrink2(vec2(GAP, 4.0)),
        "games found",
        GAME_HEIGHT,
        found.games.len(),
        None,
        |ui, index, rect| {
            let Some(FoundGame { summary, name, comment }) = (view.describe)(&found.games[index]) else { return };
            let title = name.unwrap_or_else(|| record_title(&summary, &text));
            let next = found.games[index].next.map(|point| format!("{point:#}"));
            let result = summary.result.as_ref().map(|result| text.recorded_result(Some(result)));
            let comment = comment.split_whitespace().take(8).collect::<Vec<_>>().join(" ");
            let facts = joined(next.into_iter().chain(result).chain([summary.date, comment]));
            if viewer::game_row(ui, rect, index, &title, &facts, Variant::Quiet) {
                action = Some(ExplorerAction::Open(found.games[index]));
            }
        },
    );
    action
}

pub fn show(ui: &mut Ui, desk: &View) -> Vec<ExplorerAction> {
    let (view, text, mut shows_filters) = (&desk.explorer, ui.localizer(), widgets::recall(ui, "explorer filters"));
    let mut actions = Vec::from_iter(scope(ui, desk, &mut shows_filters).map(ExplorerAction::SetScope));
    widgets::remember(ui, "explorer filters", shows_filters);
    let mut edited = view.filters.clone();
    TextField::new(&text.get("desk-player"), &mut edited.player, 100).hint(text.get("desk-player")).show(ui);
    if shows_filters {
        more_filters(ui, &mut edited);
    }
    actions.extend((edited != *view.filters).then_some(ExplorerAction::SetFilters(edited)));

    let room = ui.available_rect_before_wrap();
    let has_bad_date = view.filters.parsed().is_none();
    match view.found.filter(|found| found.results.games > 0 && !has_bad_date) {
        Some(found) => {
            // The games give way to the moves where there is no room for both.
            let most = if room.height() < 200.0 { room.height() } else { 0.58 * room.height() };
            let height = (36.0 + found.moves.len() as f32 * ROW_HEIGHT).min(most);
            let (top, rest) = room.split_top_bottom_at_y(room.top() + height);
            actions.extend(moves(ui, top, found, desk.record.position.to_move()));
            if rest.height() > GAME_HEIGHT + 2.0 * GAP {
                actions.extend(games(ui, rest.with_min_y(rest.top() + GAP), view, found));
            }
        }
        None => {
            widgets::paint_card(ui, room);
            let key = match view.found {
                _ if has_bad_date => "desk-bad-date",
                _ if view.indexing.is_some() => "desk-indexing",
                Some(_) => "desk-not-found",
                None => "desk-nothing-to-search",
            };
            widgets::placeholder(ui, room, text.get(key));
        }
    }
    if let Some(share) = view.indexing {
        widgets::progress_bar(ui, room.with_min_y(room.bottom() - 16.0).shrink2(vec2(2.0 * GAP, 5.0)), share);
    }
    actions
}

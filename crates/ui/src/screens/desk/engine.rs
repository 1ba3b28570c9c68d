//! The tab where Wuzi, or an added engine, analyses without a limit.

use std::path::PathBuf;

use egui::{Align2, Rect, Ui, vec2};
use wuzi_arena::SearchInfo;
use wuzi_engine::BalanceMoves;
use wuzi_rules::{Color, Point, Position};
use wuzi_study::{Candidate, Chances, Forced, Goal, Report};
use wuzi_text::Text;
use wuzi_view::labels::joined;

use super::{Action, EngineOptions, View, engine_options, short_count};
use crate::{
    ContextExt,
    screens::viewer::{self, Edit},
    theme::{self, CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Icon, Variant},
};

const ROW_HEIGHT: f32 = 28.0;
const HEADING_HEIGHT: f32 = 56.0;
const OUTSIDE_HEIGHT: f32 = 58.0;
/// The engine's win rates never fall below this without a proof.
const HOPELESS: f32 = 0.011;

/// The name under which the line whose row has the pointer or the focus is remembered.
pub const POINTED_LINE: &str = "pointed line";

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Click {
    #[default]
    Play,
    /// Leaves a move out of the search, or lets it in again.
    Exclude,
    /// Adds a move to the only ones that are searched, or takes it away.
    Choose,
}

/// The figures of a search in this run, as opposed to a stored one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub nodes: u64,
    pub nodes_per_second: u64,
}

#[derive(Clone, Debug)]
pub struct OutsideView {
    pub name: String,
    /// What it has said so far, or a sentence on why it says nothing.
    pub info: Result<SearchInfo, String>,
}

pub struct EngineView<'a> {
    pub is_on: bool,
    /// Whether Wuzi has yet to finish with this position.
    pub is_searching: bool,
    pub goal: Goal,
    pub click: Click,
    pub only: &'a [Point],
    pub excluded: &'a [Point],
    pub report: &'a Report,
    pub progress: Option<Progress>,
    pub outside: Option<OutsideView>,
    pub options: EngineOptions,
    /// The engines that the player has added.
    pub engines: &'a [PathBuf],
}

#[derive(Clone, Debug, PartialEq)]
pub enum EngineAction {
    Start,
    Stop,
    SetGoal(Goal),
    SetClick(Click),
    /// Forgets the excluded and the chosen moves.
    AllowAll,
    SetOptions(EngineOptions),
    AddEngine,
    /// Puts this line, or its whole proof, into the record, with this comment on its first move.
    AddLine(Candidate, String),
}

impl OutsideView {
    /// Its best move; one that it gives no figure for has even chances.
    pub fn candidate(&self) -> Option<Candidate> {
        let info = self.info.as_ref().ok()?;
        Candidate::new(info.line.clone(), Chances::estimated(info.win_rate.unwrap_or(0.5)))
    }
}

pub fn is_holding(candidate: &Candidate) -> bool {
    candidate.chances.win_rate > HOPELESS
}

fn goals(position: &Position, text: &Text) -> Vec<(Goal, String)> {
    let goals = [
        (Goal::BestMoves, "desk-goal-best"),
        (Goal::Defences, "desk-goal-defences"),
        (Goal::Balance(BalanceMoves::One), "desk-goal-balance-one"),
        (Goal::Balance(BalanceMoves::Two), "desk-goal-balance-two"),
    ];
    let fifths = (position.board().stone_count() == 4).then_some((Goal::Fifths, "desk-goal-fifths"));
    goals.into_iter().chain(fifths).map(|(goal, key)| (goal, text.get(key))).collect()
}

/// The goal, Start or Stop, and the button that unfolds the options.
fn controls(ui: &mut Ui, view: &View, shows_options: &mut bool) -> Option<EngineAction> {
    let ((id, row), text, engine) = (widgets::row(ui, CONTROL_HEIGHT), ui.localizer(), &view.engine);
    let (rest, corner) = row.split_left_right_at_x(row.right() - CONTROL_HEIGHT);
    let (left, middle) = rest.with_max_x(rest.right() - GAP).split_left_right_at_x(rest.right() - 84.0);
    let options = goals(&view.record.position, &text);
    let goal =
        widgets::dropdown_at(ui, left.with_max_x(left.right() - GAP), &text.get("desk-goal"), &engine.goal, options);
    let (key, variant, action) = match engine.is_on {
        true => ("desk-stop", Variant::Plain, EngineAction::Stop),
        false => ("desk-start", Variant::Primary, EngineAction::Start),
    };
    let toggles = widgets::button_at(ui, middle, id, &text.get(key), variant).clicked();
    let variant = if *shows_options { Variant::Selected } else { Variant::Plain };
    *shows_options ^=
        widgets::icon_button(ui, corner, Icon::SlidersHorizontal, &text.get("desk-options"), variant).clicked();
    *shows_options &= !toggles;
    goal.map(EngineAction::SetGoal).or(toggles.then_some(action))
}

/// What the list amounts to.
fn summary(view: &View, text: &Text) -> String {
    let (EngineView { goal, report, .. }, position) = (&view.engine, &view.record.position);
    let counted =
        |key, count: usize| text.with(key, [("count", count.into()), ("all", report.candidates.len().into())]);
    let mover = text.with("viewer-to-move", [("color", text.color(position.to_move()).into())]);
    let best = report.candidates.first().map(|best| best.chances);
    match goal {
        Goal::Defences => counted("desk-holding", report.candidates.iter().filter(|it| is_holding(it)).count()),
        Goal::Fifths => counted("desk-playable", report.playable()),
        Goal::BestMoves if let Some(best) = best => {
            // A move that loses says nothing about the moves that have not been searched.
            let is_known = !matches!(best.forced, Some(Forced::LossIn(_))) || report.verdict(position).is_some();
            joined([mover].into_iter().chain(is_known.then(|| text.chances(best))))
        }
        _ => mover,
    }
}

fn figures(depth: u32, progress: Option<Progress>, text: &Text) -> String {
    match progress {
        Some(Progress { nodes, nodes_per_second }) => text.with(
            "desk-figures",
            [
                ("depth", depth.into()),
                ("nodes", short_count(nodes).into()),
                ("speed", short_count(nodes_per_second).into()),
            ],
        ),
        None if depth == 0 => text.get("desk-stored-proofs"),
        None => text.with("desk-stored", [("depth", depth.into())]),
    }
}

/// A row that plays its move, beside a button that adds its line to the record.
fn line_row(ui: &Ui, rect: Rect, view: &View, candidate: &Candidate, (name, depth): (&str, u32)) -> Option<Action> {
    let ((left, right), text) = (rect.split_left_right_at_x(rect.right() - ROW_HEIGHT), ui.localizer());
    let response = viewer::candidate_row(ui, left, candidate);
    if response.hovered() || response.has_focus() {
        widgets::remember(ui, POINTED_LINE, Some(candidate.clone()));
    }
    if widgets::icon_button(ui, right, Icon::ListPlus, &text.get("desk-add-line"), Variant::Quiet).clicked() {
        let (chances, color) = (text.chances(candidate.chances), text.color(view.record.position.to_move()));
        let values =
            [("name", name.into()), ("chances", chances.into()), ("color", color.into()), ("depth", depth.into())];
        return Some(Action::Engine(EngineAction::AddLine(candidate.clone(), text.with("desk-comment", values))));
    }
    response.clicked().then_some(Action::Viewer(viewer::Action::Edit(Edit::Play(candidate.point))))
}

fn wuzis_lines(ui: &mut Ui, card: Rect, view: &View) -> Option<Action> {
    let (engine, position, text) = (&view.engine, &view.record.position, ui.localizer());
    widgets::paint_card(ui, card);
    let Some(best) = engine.report.candidates.first() else {
        let key = match engine.is_on {
            _ if position.outcome().is_some() => "refusal-game-over",
            true if engine.is_searching => "status-thinking",
            true => "desk-no-move-left",
            false => "desk-idle",
        };
        widgets::placeholder(ui, card, text.get(key));
        return None;
    };
    let (heading, list) = card.shrink2(vec2(GAP, 6.0)).split_top_bottom_at_y(card.top() + HEADING_HEIGHT + 4.0);
    let (words, bar) = heading.shrink2(vec2(GAP, 0.0)).split_top_bottom_at_y(heading.bottom() - 13.0);
    let is_lost = matches!(engine.report.verdict(position), Some(Forced::LossIn(_))) && !engine.is_searching;
    let detail =
        if is_lost { text.get("desk-proved-lost") } else { figures(engine.report.depth, engine.progress, &text) };
    widgets::two_lines(ui, words, &summary(view, &text), &detail);
    let black = if position.to_move() == Color::Black { best.chances.win_rate } else { 1.0 - best.chances.win_rate };
    widgets::share_bar(ui, bar.shrink2(vec2(0.0, 3.5)), black, theme::BLACK_STONE, theme::WHITE_STONE);

    let (mut action, name) = (None, text.get("app-name"));
    widgets::virtual_list(ui, list, "lines", ROW_HEIGHT, engine.report.candidates.len(), None, |ui, index, rect| {
        let clicked = line_row(ui, rect, view, &engine.report.candidates[index], (&name, engine.report.depth));
        action = clicked.or(action.take());
    });
    action
}

fn outside_line(ui: &Ui, card: Rect, view: &View, outside: &OutsideView) -> Option<Action> {
    let (text, colors) = (ui.localizer(), ui.colors());
    widgets::paint_card(ui, card);
    let (top, row) = card.shrink2(vec2(GAP, 4.0)).split_top_bottom_at_y(card.top() + OUTSIDE_HEIGHT - ROW_HEIGHT - 4.0);
    let (top, row) = (top.shrink2(vec2(GAP, 0.0)), row.with_max_y(row.top() + ROW_HEIGHT));
    let name = widgets::fitted(
        ui,
        top.with_max_x(top.center().x),
        Align2::LEFT_CENTER,
        &outside.name,
        Font::Strong,
        colors.text,
    );
    let Some((info, candidate)) = outside.info.as_ref().ok().zip(outside.candidate()) else {
        let waiting = if view.engine.is_on { text.get("status-thinking") } else { String::new() };
        let words = outside.info.as_ref().err().unwrap_or(&waiting);
        widgets::fitted(ui, row.shrink2(vec2(GAP, 0.0)), Align2::LEFT_CENTER, words, Font::Small, colors.muted);
        return None;
    };
    let depth = info.depth.map(|depth| text.with("watch-depth", [("depth", depth.into())]));
    let details = joined(depth.into_iter().chain(info.nodes.map(short_count)));
    widgets::fitted(ui, top.with_min_x(name.right() + GAP), Align2::RIGHT_CENTER, &details, Font::Small, colors.muted);
    line_row(ui, row, view, &candidate, (&outside.name, info.depth.unwrap_or(0)))
}

fn clicks(ui: &mut Ui, engine: &EngineView) -> Option<EngineAction> {
    let ((_, row), text) = (widgets::row(ui, CONTROL_HEIGHT), ui.localizer());
    let (left, corner) = row.split_left_right_at_x(row.right() - CONTROL_HEIGHT);
    let uses =
        [(Click::Play, "desk-click-play"), (Click::Exclude, "desk-click-exclude"), (Click::Choose, "desk-click-only")];
    widgets::icon(ui, left.left_center() + vec2(12.0, 0.0), Icon::MousePointerClick, 20.0, ui.colors().muted);
    let area =
        &mut widgets::area(ui, "desk clicks", left.with_min_x(left.left() + 28.0).with_max_x(left.right() - GAP));
    let click =
        widgets::segments(area, &text.get("desk-click"), &engine.click, uses.map(|(it, key)| (it, text.get(key))));
    let variant = Variant::plain_if(!engine.only.is_empty() || !engine.excluded.is_empty());
    let clears = widgets::icon_button(ui, corner, Icon::Eraser, &text.get("desk-all-moves"), variant).clicked();
    click.map(EngineAction::SetClick).or(clears.then_some(EngineAction::AllowAll))
}

pub fn show(ui: &mut Ui, view: &View) -> Vec<Action> {
    let (engine, mut shows_options) = (&view.engine, widgets::recall(ui, "engine options"));
    let mut actions = Vec::from_iter(controls(ui, view, &mut shows_options).map(Action::Engine));
    widgets::remember(ui, "engine options", shows_options);
    if shows_options {
        let room = ui.available_rect_before_wrap();
        let options = |ui: &mut Ui| engine_options::show(ui, &engine.options, engine.engines);
        actions.extend(widgets::scroll_area(ui, room, "engine options", options).map(Action::Engine));
        return actions;
    }
    if let Some(outside) = &engine.outside {
        let (_, card) = widgets::row(ui, if engine.options.with_wuzi { OUTSIDE_HEIGHT } else { ui.available_height() });
        actions.extend(outside_line(ui, card, view, outside));
    }
    if engine.options.with_wuzi {
        let (_, card) = widgets::row(ui, ui.available_height() - CONTROL_HEIGHT - GAP);
        actions.extend(wuzis_lines(ui, card, view));
        actions.extend(clicks(ui, engine).map(Action::Engine));
    }
    actions
}

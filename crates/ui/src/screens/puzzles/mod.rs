//! One puzzle after another.

mod rush;

use egui::Ui;
pub use rush::RushView;
use wuzi_rules::{Point, Rule};
use wuzi_study::{
    Attempt, Grade, Hint, NoAnswer, Puzzle, PuzzleCounts, PuzzleFilter, PuzzleKind, PuzzleResult, Response, Theme,
};
use wuzi_text::Text;
use wuzi_view::{
    board::{BoardView, Mark},
    labels::{joined, signed},
};

use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Assign, Variant},
};

/// The puzzle on the board, and how far the player is with it.
pub struct Solving {
    pub attempt: Attempt,
    /// The move that is being judged.
    pub pending: Option<Point>,
    /// The response to the last move.
    pub response: Option<Result<Response, NoAnswer>>,
    pub hint: Option<Hint>,
    /// The solution, once it has been asked for.
    pub solution: Option<Vec<Point>>,
    /// What the result did to the rating, once it is recorded.
    pub rating_change: Option<i32>,
}

impl Solving {
    pub fn of(puzzle: &Puzzle) -> Solving {
        Solving {
            attempt: Attempt::new(puzzle.clone()),
            pending: None,
            response: None,
            hint: None,
            solution: None,
            rating_change: None,
        }
    }
}

pub struct View<'a> {
    pub solving: Option<&'a Solving>,
    pub rush: Option<RushView<'a>>,
    pub filter: PuzzleFilter,
    /// On how many days in a row a puzzle was solved.
    pub streak: u32,
    pub rating: u16,
    pub counts: PuzzleCounts,
    /// The puzzle comes from one of the player's own games.
    pub is_own: bool,
    pub is_daily: bool,
    pub has_played_daily: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Filter(PuzzleFilter),
    StartRush,
    EndRush,
    Hint,
    Solution,
    Analyse,
    Next,
    Daily,
}

pub fn board(ui: &Ui, view: &View) -> BoardView {
    let Some(solving) = view.solving else { return BoardView::default() };
    let (attempt, position) = (&solving.attempt, solving.attempt.position());
    let mut board = BoardView { is_interactive: true, ..BoardView::of_position(position, attempt.moves()) };
    match (&solving.solution, &solving.response) {
        (Some(solution), _) => board.preview(solution, position.to_move()),
        (_, Some(Ok(Response::Wrong(refutation)))) => board.preview(&refutation.line, position.to_move()),
        _ => {}
    }
    let is_closed = view.rush.as_ref().is_some_and(|rush| rush.ending.is_some() || attempt.result().is_some());
    let takes_moves = !attempt.is_solved() && !is_closed;
    board.hover(solving.pending.or(crate::board::pointer(ui)).filter(|_| takes_moves), position.to_move());
    if position.outcome().is_none() {
        board.mark_fouls(position);
    }
    board.marks.extend(match solving.hint {
        Some(Hint::Area { bottom_left, top_right }) => Some(Mark::Region([bottom_left, top_right])),
        Some(Hint::Move(point)) => Some(Mark::Advice(point)),
        _ => None,
    });
    board.zoom_to(attempt.puzzle().solution());
    board
}

/// The key of a title, and a sentence on the last move or hint.
fn feedback(solving: &Solving, text: &Text) -> Option<(&'static str, String)> {
    let (attempt, color) = (&solving.attempt, solving.attempt.puzzle().position().to_move());
    Some(match (&solving.response, solving.hint) {
        _ if attempt.is_solved() => (
            "study-solved",
            text.get(if attempt.result() == Some(PuzzleResult::Solved) {
                "study-solved-about"
            } else {
                "study-comes-back"
            }),
        ),
        _ if solving.solution.is_some() => ("study-answer", text.get("study-solution-about")),
        _ if solving.pending.is_some() => ("status-thinking", String::new()),
        (_, Some(hint)) => ("game-hint", text.puzzle_hint(hint)),
        (Some(Ok(Response::Wrong(refutation))), _) => {
            ("study-try-again", text.puzzle_failure(color, refutation.failure))
        }
        (Some(Ok(_)), _) => ("study-right", text.with("study-moves-left", [("count", attempt.moves_left().into())])),
        (Some(Err(reason)), _) => ("study-try-again", text.no_answer(reason)),
        (None, None) => return None,
    })
}

fn cards(ui: &mut Ui, view: &View, solving: &Solving) {
    let (text, colors, puzzle) = (ui.localizer(), ui.colors(), solving.attempt.puzzle());
    let source = view.is_own.then_some("study-own").or(view.is_daily.then_some("study-daily")).map(|key| text.get(key));
    let facts = [text.rule(puzzle.position().rule()), text.grade(puzzle.grade()), puzzle.rating().to_string()];
    widgets::card(ui, |ui| {
        widgets::stone_heading(ui, puzzle.position().to_move(), &text.puzzle_title(puzzle));
        widgets::label(ui, text.puzzle_task(puzzle), Font::Body, colors.text);
        widgets::hint(ui, joined(source.into_iter().chain(facts)));
    });
    let Some((key, sentence)) = feedback(solving, &text) else {
        return access::announce(ui, "puzzle", &text.puzzle_task(puzzle));
    };
    access::announce(ui, "puzzle", &format!("{}\n{sentence}", text.get(key)));
    widgets::card(ui, |ui| {
        widgets::label(
            ui,
            text.get(key),
            if solving.attempt.is_solved() { Font::Title } else { Font::Strong },
            colors.accent,
        );
        widgets::label(ui, sentence, Font::Note, colors.text);
        if solving.attempt.is_solved() {
            let streak = (view.streak > 0).then(|| text.with("puzzles-streak", [("count", view.streak.into())]));
            widgets::hint(ui, joined(puzzle.themes().iter().map(|&theme| text.theme(theme)).chain(streak)));
        }
    });
}

fn filter(ui: &mut Ui, filter: PuzzleFilter) -> Option<Action> {
    let (text, mut edited) = (ui.localizer(), filter);
    let themes = Theme::ALL.iter().map(|&theme| ((None, Some(theme)), text.theme(theme)));
    let kinds = PuzzleKind::ALL.iter().map(|&kind| ((Some(kind), None), text.puzzle_kind(kind)));
    let subjects = [((None, None), text.get("puzzles-any-theme"))].into_iter().chain(themes).chain(kinds);
    if let Some(subject) = widgets::dropdown(ui, &text.get("puzzles-theme"), &(filter.kind, filter.theme), subjects) {
        (edited.kind, edited.theme) = subject;
    }
    let (_, row) = widgets::row(ui, CONTROL_HEIGHT);
    let rules = [Rule::Freestyle, Rule::Renju].map(|rule| (Some(rule), text.rule(rule)));
    let rules = [(None, text.get("library-any-rule"))].into_iter().chain(rules);
    widgets::dropdown_at(ui, widgets::column(row, 0, 2, GAP), &text.get("setup-rule"), &filter.rule, rules)
        .assign_to(&mut edited.rule);
    let grades = Grade::ALL.iter().map(|&grade| (Some(grade), text.grade(grade)));
    let grades = [(None, text.get("puzzles-any-grade"))].into_iter().chain(grades);
    widgets::dropdown_at(ui, widgets::column(row, 1, 2, GAP), &text.get("puzzles-grade"), &filter.grade, grades)
        .assign_to(&mut edited.grade);
    (edited != filter).then_some(Action::Filter(edited))
}

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let (text, ui) = (ui.localizer(), &mut widgets::panel(ui, "puzzles"));
    if let Some(rush) = &view.rush {
        return rush::show(ui, rush, view.solving);
    }
    let change = view.solving.and_then(|solving| solving.rating_change).filter(|&change| change != 0);
    let rating = view.rating.to_string() + &change.map(|change| format!(" ({})", signed(change))).unwrap_or_default();
    let details = [
        text.with("study-rating", [("rating", rating.into())]),
        text.with("study-count", [("solved", view.counts.solved.into()), ("count", view.counts.total.into())]),
    ];
    widgets::header(ui, &text.get("study-puzzles"), &details, 0.0);
    let filtered = filter(ui, view.filter);
    let Some(solving) = view.solving else {
        widgets::card(ui, |ui| widgets::label(ui, text.get("puzzles-none"), Font::Body, ui.colors().text));
        return filtered;
    };
    let (_, room) = widgets::row(ui, ui.available_height() - 2.0 * (CONTROL_HEIGHT + GAP));
    widgets::scroll_area(ui, room, "task", |ui| cards(ui, view, solving));

    let (is_open, has_result) =
        (!solving.attempt.is_solved() && solving.pending.is_none(), solving.attempt.result().is_some());
    let helps = [
        ("game-hint", is_open, Action::Hint),
        ("study-solution", is_open, Action::Solution),
        ("viewer-analyse", has_result, Action::Analyse),
    ];
    let help = widgets::plain_buttons(ui, helps);
    let daily = text.get("study-daily") + if view.has_played_daily { " ✓" } else { "" };
    let (key, variant) =
        if has_result { ("study-next-puzzle", Variant::Primary) } else { ("study-skip", Variant::Plain) };
    widgets::buttons(
        ui,
        [
            (text.get("rush-start"), Variant::Plain, Action::StartRush),
            (daily, Variant::Plain, Action::Daily),
            (text.get(key), variant, Action::Next),
        ],
    )
    .or(help)
    .or(filtered)
}

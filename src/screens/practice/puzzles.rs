//! One puzzle after another.

use bevy::prelude::{MessageReader, MessageWriter, NextState, Res, ResMut, Result};
use bevy_egui::{
    EguiContexts,
    egui::{Rect, Stroke, StrokeKind, Ui},
};
use wuzi_record::{Editor, Record};
use wuzi_study::{Hint, Puzzle, PuzzleKind, PuzzleResult, Response};

use super::{annotate, exhibit, mover};
use crate::{
    board::{Layout, Marks, Scene},
    coach::{Practice, Solving},
    input::{Intent, Viewing},
    pacing::Pacing,
    records::FileOrder,
    screens::{
        Dialog, Screen, area_of, header_with_back,
        labels::signed,
        viewer::{Arrival, Tab},
    },
    settings::Words,
    storage::Storage,
    theme::{
        self, CONTROL_HEIGHT, GAP, Theme, Type, colors,
        widgets::{self, Look},
    },
};

#[derive(Clone, Copy)]
enum Action {
    Hint,
    Solution,
    Analyse,
    Next,
    Daily,
}

pub fn open(mut practice: ResMut<Practice>, mut storage: ResMut<Storage>) {
    if practice.solving.is_none() {
        practice.next_puzzle(&mut storage);
    }
}

pub fn click(mut intents: MessageReader<Intent>, mut practice: ResMut<Practice>, pacing: Res<Pacing>) {
    for intent in intents.read() {
        if let (&Intent::Point(point), Some(solving)) = (intent, &mut practice.solving) {
            solving.play(point, &pacing);
        }
    }
}

pub fn compose(mut scene: ResMut<Scene>, practice: Res<Practice>, viewing: Res<Viewing>) {
    let Some(solving) = &practice.solving else { return };
    let (attempt, color) = (&solving.attempt, solving.attempt.position().to_move());
    exhibit(&mut scene, attempt.position(), attempt.moves());
    match (&solving.solution, &solving.response) {
        (Some(solution), _) => scene.foresee(solution, color),
        (_, Some(Ok(Response::Wrong(refutation)))) => scene.foresee(&refutation.line, color),
        _ => {}
    }
    scene.consider(solving.pending().or(viewing.pointer).filter(|_| !attempt.is_solved()), color);
}

fn feedback(ui: &mut Ui, solving: &Solving, words: &Words) {
    let (attempt, color) = (&solving.attempt, solving.attempt.puzzle().position().to_move());
    let (title, sentence) = match (&solving.response, solving.hint) {
        _ if attempt.is_solved() => {
            let key =
                if attempt.result() == Some(PuzzleResult::Solved) { "study-solved-about" } else { "study-comes-back" };
            ("study-solved", words.get(key))
        }
        _ if solving.solution.is_some() => ("study-answer", words.get("study-solution-about")),
        _ if solving.pending().is_some() => ("status-thinking", String::new()),
        (_, Some(hint)) => ("game-hint", words.puzzle_hint(hint)),
        (Some(Ok(Response::Wrong(refutation))), _) => {
            ("study-try-again", words.puzzle_failure(color, refutation.failure))
        }
        (Some(Ok(_)), _) => ("study-right", words.with("study-moves-left", [("count", attempt.moves_left().into())])),
        (Some(Err(reason)), _) => ("study-try-again", words.no_answer(reason)),
        (None, None) => return,
    };
    widgets::card(ui, |ui| {
        widgets::text(
            ui,
            words.get(title),
            if attempt.is_solved() { Type::Title } else { Type::Strong },
            colors().accent,
        );
        widgets::text(ui, sentence, Type::Note, colors().text);
    });
}

fn draw_hint(marks: &Marks, hint: Hint) {
    match hint {
        Hint::Area { bottom_left, top_right } => {
            let area = Rect::from_two_pos(marks.layout.center_of(bottom_left), marks.layout.center_of(top_right));
            marks.painter.rect_stroke(
                area.expand(marks.layout.cell / 2.0),
                8.0,
                Stroke::new(3.0, theme::JADE),
                StrokeKind::Middle,
            );
        }
        Hint::Move(point) => marks.advice(point),
        _ => {}
    }
}

fn record_of(puzzle: &Puzzle) -> Record {
    let position = puzzle.position();
    let mut editor = Editor::new(Record::new(position.size()));
    position.board().stones().for_each(|(point, color)| _ = editor.set_stone(point, Some(color)));
    editor.set_to_move(position.to_move());
    let mut record = editor.into_record();
    record.info.rule = Some(position.rule());
    record
}

fn task(ui: &mut Ui, practice: &Practice, puzzle: &Puzzle, theme: &Theme, words: &Words) {
    let source = match () {
        _ if practice.progress.is_own(puzzle) => Some("study-own"),
        _ if puzzle == Puzzle::daily(Practice::today()) => Some("study-daily"),
        _ => None,
    };
    let facts = [words.rule(puzzle.position().rule()), words.grade(puzzle.grade()), puzzle.rating().to_string()];
    widgets::card(ui, |ui| {
        mover(ui, theme, puzzle.position().to_move(), &words.puzzle_kind(puzzle.kind()));
        widgets::text(ui, words.puzzle_task(puzzle), Type::Body, colors().text);
        widgets::text(
            ui,
            source.map(|key| words.get(key)).into_iter().chain(facts).collect::<Vec<_>>().join(" · "),
            Type::Small,
            colors().muted,
        );
    });
}

pub fn show(
    mut contexts: EguiContexts,
    (layout, scene, theme, words, dialog): (Res<Layout>, Res<Scene>, Res<Theme>, Res<Words>, Res<Dialog>),
    (mut practice, mut storage, mut arrival): (ResMut<Practice>, ResMut<Storage>, ResMut<Arrival>),
    mut files: MessageWriter<FileOrder>,
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let (context, today) = (&*contexts.ctx_mut()?, Practice::today());
    let ui = &mut area_of(context, "puzzles", layout.panel);
    let counts = practice.progress.counts(today, practice.kind);
    let change = practice.solving.as_ref().and_then(|solving| solving.rating_change).filter(|&change| change != 0);
    let rating = practice.progress.rating().to_string()
        + &change.map(|change| format!(" ({})", signed(change))).unwrap_or_default();
    let details = [
        words.with("study-rating", [("rating", rating.into())]),
        words.with("study-count", [("solved", counts.solved.into()), ("count", counts.total.into())]),
    ];
    if header_with_back(ui, &words.get("study-puzzles"), &details, &dialog, &words) {
        next.set(Screen::Home);
    }
    let kinds = [(None, words.get("study-any-kind"))]
        .into_iter()
        .chain(PuzzleKind::ALL.iter().map(|&kind| (Some(kind), words.puzzle_kind(kind))));
    if let Some(kind) = widgets::dropdown(ui, &practice.kind, kinds) {
        practice.kind = kind;
        practice.next_puzzle(&mut storage);
    }
    let Some(solving) = &practice.solving else { return Ok(()) };
    let (attempt, marks) = (&solving.attempt, Marks::new(context, &layout));
    annotate(&marks, &scene, attempt.position(), attempt.moves(), true);
    solving.hint.into_iter().for_each(|hint| draw_hint(&marks, hint));
    let (_, room) = widgets::strip(ui, ui.available_height() - 2.0 * (CONTROL_HEIGHT + GAP));
    widgets::scrolling(ui, room, "task", |ui| {
        task(ui, &practice, attempt.puzzle(), &theme, &words);
        feedback(ui, solving, &words);
    });

    let (is_open, has_result) = (!attempt.is_solved() && solving.pending().is_none(), attempt.result().is_some());
    let helps = [
        ("game-hint", is_open, Action::Hint),
        ("study-solution", is_open, Action::Solution),
        ("viewer-analyse", has_result, Action::Analyse),
    ];
    let help =
        widgets::buttons(ui, helps.map(|(key, applies, action)| (words.get(key), Look::plain_if(applies), action)));
    let daily = words.get("study-daily") + if practice.progress.has_played_daily(today) { " ✓" } else { "" };
    let on = if has_result {
        (words.get("study-next-puzzle"), Look::Primary, Action::Next)
    } else {
        (words.get("study-skip"), Look::Plain, Action::Next)
    };
    match (widgets::buttons(ui, [(daily, Look::Plain, Action::Daily), on]).or(help), &mut practice.solving) {
        (Some(Action::Hint), Some(solving)) => {
            (solving.hint, solving.response, solving.solution) = (solving.attempt.hint(), None, None)
        }
        (Some(Action::Solution), Some(solving)) => {
            (solving.solution, solving.hint) = (Some(solving.attempt.give_up()), None)
        }
        (Some(Action::Analyse), Some(solving)) => {
            *arrival = Arrival { tab: Tab::Analysis, stones: None };
            files.write(FileOrder::Show(Box::new(record_of(solving.attempt.puzzle()))));
        }
        (Some(Action::Daily), solving) => *solving = Some(Solving::of(Puzzle::daily(today))),
        (Some(Action::Next), _) => practice.next_puzzle(&mut storage),
        _ => {}
    }
    Ok(())
}

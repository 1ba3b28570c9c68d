//! One lesson on the board.

use egui::Ui;
use wuzi_rules::Color;
use wuzi_study::{Awaited, Feedback, LessonRun};
use wuzi_view::board::{BoardView, Mark, Tone};

use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Variant},
};

pub struct View {
    pub run: LessonRun,
    /// The response to the last answer in this step.
    pub feedback: Option<Feedback>,
    pub shows_hint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Previous,
    Next,
    Hint,
    Choose(Color),
}

pub fn board(ui: &Ui, view: &View) -> BoardView {
    let (run, awaited) = (&view.run, view.run.awaited());
    let mut board = BoardView { is_interactive: true, ..BoardView::of_position(run.position(), run.moves()) };
    board.hover(
        crate::board::pointer(ui).filter(|_| matches!(awaited, Awaited::Move | Awaited::Pointing)),
        run.position().to_move(),
    );
    // Marking the fouls would give away the point that is asked for.
    if awaited != Awaited::Pointing && run.position().outcome().is_none() {
        board.mark_fouls(run.position());
    }
    board.marks.extend(run.lines().iter().map(|line| Mark::line(line, Tone::Good)));
    board.marks.extend(run.marks().iter().map(|&point| Mark::Frame(point, Tone::Good)));
    board.marks.extend(run.hint().filter(|_| view.shows_hint).map(Mark::Advice));
    board
}

pub fn show(ui: &mut Ui, view: &View) -> Option<Action> {
    let (run, awaited, text, colors) = (&view.run, view.run.awaited(), ui.localizer(), ui.colors());
    let ui = &mut widgets::panel(ui, "lesson");
    widgets::header(ui, &text.lesson(run.lesson()), &[], 0.0);
    let (step, steps) = (run.step_number(), run.lesson().step_count());
    let (_, bar) = widgets::row(ui, 6.0);
    widgets::progress_bar(ui, bar, step as f32 / steps as f32);
    let remark = match &view.feedback {
        Some(Feedback::Wrong(wrong)) => Some(text.wrong_answer(wrong)),
        Some(Feedback::Continues { .. }) => Some(text.lesson_continues()),
        _ => None,
    };
    access::announce(ui, "lesson", &remark.clone().unwrap_or_else(|| text.lesson_step(run)));
    let (_, room) = widgets::row(ui, ui.available_height() - CONTROL_HEIGHT - GAP);
    widgets::scroll_area(ui, room, "step", |ui| {
        widgets::card(ui, |ui| {
            let color = run.position().to_move();
            if awaited == Awaited::Move {
                widgets::stone_heading(ui, color, &text.with("study-you-play", [("color", text.color(color).into())]));
            } else if run.is_answered() {
                widgets::label(ui, text.get("study-right"), Font::Strong, colors.accent);
            }
            widgets::label(ui, text.lesson_step(run), Font::Body, colors.text);
        });
        if let Some(remark) = remark {
            widgets::card(ui, |ui| widgets::label(ui, remark, Font::Body, colors.accent));
        }
    });

    let previous = (text.get("study-previous"), Variant::plain_if(step > 1), Action::Previous);
    let others = match awaited {
        Awaited::Color => Color::ALL.map(|color| (text.color(color), Variant::Primary, Action::Choose(color))).into(),
        Awaited::Move | Awaited::Pointing => vec![(text.get("game-hint"), Variant::Plain, Action::Hint)],
        _ => vec![(
            text.get(if step < steps { "study-next-step" } else { "settings-done" }),
            Variant::Primary,
            Action::Next,
        )],
    };
    widgets::buttons(ui, [previous].into_iter().chain(others))
}

//! A pupil's screen during a lesson: the teacher's board, or the problems.

use egui::Ui;
use wuzi_view::{board::BoardView, lobby::ClassView};

use crate::{
    ContextExt, access,
    theme::{CONTROL_HEIGHT, Font, GAP},
    widgets::{self, Variant},
};

const PER_ROW: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Turns to the problem with this index.
    Choose(usize),
    Leave,
}

pub fn board(ui: &Ui, view: &ClassView) -> BoardView {
    let mut board = view.board.clone();
    board.hover(crate::board::pointer(ui).filter(|_| board.is_interactive), view.to_move);
    board
}

pub fn show(ui: &mut Ui, view: &ClassView) -> Option<Action> {
    let (text, colors, mut chosen) = (ui.localizer(), ui.colors(), None);
    let ui = &mut widgets::panel(ui, "class");
    widgets::header(ui, &view.title, &view.details, 0.0);
    for (line, solved) in view.solved.chunks(PER_ROW).enumerate() {
        let (id, row) = widgets::row(ui, CONTROL_HEIGHT);
        for (column, &is_solved) in solved.iter().enumerate() {
            let index = line * PER_ROW + column;
            let label = format!("{}{}", index + 1, if is_solved { " ✓" } else { "" });
            let variant = if index == view.current { Variant::Selected } else { Variant::Plain };
            if widgets::button_at(ui, widgets::column(row, column, PER_ROW, GAP), id.with(index), &label, variant)
                .clicked()
            {
                chosen = Some(Action::Choose(index));
            }
        }
    }
    let (_, room) = widgets::row(ui, ui.available_height() - CONTROL_HEIGHT - GAP);
    widgets::scroll_area(ui, room, "task", |ui| {
        widgets::card(ui, |ui| {
            widgets::stone_heading(ui, view.to_move, &view.heading);
            widgets::label(ui, &view.body, Font::Body, colors.text);
            if let Some(feedback) = &view.feedback {
                widgets::label(ui, feedback, Font::Strong, colors.accent);
            }
            if let Some(next) =
                view.next.filter(|_| widgets::button(ui, text.get("club-next-problem"), Variant::Primary))
            {
                chosen = Some(Action::Choose(next));
            }
        });
    });
    let last = view.board.last_move.map(|point| view.board.describe(point, &text));
    let news = [Some(&view.heading), last.as_ref(), view.feedback.as_ref().or(Some(&view.body))];
    access::announce(ui, "class", &news.into_iter().flatten().cloned().collect::<Vec<_>>().join(". "));
    widgets::button(ui, text.get("setup-back"), Variant::Plain).then_some(Action::Leave).or(chosen)
}

//! The teacher's controls for a lesson, and the class's work on its problems.

use egui::{Rect, Ui, Vec2, accesskit::Role};
use wuzi_view::{
    board::Mark,
    lobby::{LessonView, LobbyAction},
};

use crate::{
    ContextExt, access,
    screens::lan::table_card,
    theme::{Font, GAP},
    widgets::{self, Miniature},
};

pub fn show(ui: &mut Ui, view: &LessonView) -> Option<LobbyAction> {
    let mut chosen = None;
    // Once there is work to show, it needs the room more than the explanation does.
    if view.pages.is_empty() {
        widgets::card(ui, |ui| {
            widgets::label(ui, &view.title, Font::Strong, ui.colors().text);
            widgets::label(ui, &view.about, Font::Note, ui.colors().muted);
        });
    }
    for row in &view.buttons {
        chosen = widgets::offered(ui, row).or(chosen);
    }
    if view.pages.is_empty() {
        return chosen;
    }
    let page = widgets::dropdown(ui, &ui.tr("club-show"), &view.page, view.pages.iter().cloned());
    let card = ui.available_rect_before_wrap();
    widgets::paint_card(ui, card);
    let mut list = card.shrink(GAP).with_max_x(card.right() - 2.0 * GAP);
    if let Some(problem) = &view.problem {
        let board = Rect::from_min_size(list.min, Vec2::splat((0.42 * list.width()).min(list.height() - 64.0)));
        let labelled = problem
            .board
            .marks
            .iter()
            .filter_map(|mark| if let Mark::Label(point, _) = mark { Some(*point) } else { None });
        let points = problem.board.stones.iter().map(|stone| stone.point).chain(labelled);
        table_card::miniature(ui, &Miniature::around(board, problem.board.size, points), &problem.board);
        access::painted(ui, board, Role::Image, &problem.task);
        let below = list.with_min_y(board.bottom() + GAP).with_max_x(board.right());
        widgets::label(&mut widgets::area(ui, "task", below), &problem.task, Font::Small, ui.colors().muted);
        list.min.x = board.right() + GAP;
    }
    widgets::sheet(ui, list, "work", &view.work);
    page.map(LobbyAction::Show).or(chosen)
}

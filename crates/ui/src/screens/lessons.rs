//! The list of lessons.

use egui::{Align2, Rect, Ui, Vec2, vec2};
use wuzi_study::{Lesson, LessonRun, Progress};

use crate::{
    ContextExt, access,
    theme::{Font, GAP},
    widgets::{self, Icon, Miniature, Variant},
};

const COLUMNS: usize = 2;

/// The first position of a lesson that has stones on the board.
fn illustration(lesson: Lesson) -> wuzi_rules::Position {
    let mut run = LessonRun::new(lesson);
    while run.position().board().stones().next().is_none() && run.advance() {}
    run.position().clone()
}

/// Returns the lesson that is clicked.
pub fn show(ui: &mut Ui, progress: &Progress) -> Option<Lesson> {
    let (text, colors, mut clicked) = (ui.localizer(), ui.colors(), None);
    let ui = &mut widgets::area(ui, "lessons", ui.page().body());
    let done = Lesson::ALL.iter().filter(|&&lesson| progress.has_finished(lesson)).count();
    let count = text.with("home-lesson-count", [("number", done.into()), ("count", Lesson::ALL.len().into())]);
    widgets::header(ui, &text.get("study-learn"), &[count], 0.0);
    let next = Lesson::ALL.iter().copied().find(|&lesson| !progress.has_finished(lesson));
    let height = (ui.available_height() + GAP) / Lesson::ALL.len().div_ceil(COLUMNS) as f32 - GAP;
    for (line, lessons) in Lesson::ALL.chunks(COLUMNS).enumerate() {
        let (id, row) = widgets::row(ui, height.floor());
        for (column, &lesson) in lessons.iter().enumerate() {
            let (card, title) = (
                widgets::column(row, column, COLUMNS, GAP),
                format!("{}. {}", line * COLUMNS + column + 1, text.lesson(lesson)),
            );
            let (response, ink) = widgets::surface(
                ui,
                card,
                id.with(column),
                &title,
                if next == Some(lesson) { Variant::Primary } else { Variant::Card },
            );
            let (inner, position, about) = (card.shrink(12.0), illustration(lesson), text.about_lesson(lesson));
            let picture = Rect::from_min_size(inner.min, Vec2::splat(inner.height()));
            Miniature::around(picture, position.size(), position.board().stones().map(|(point, _)| point))
                .paint(ui, position.board().stones());
            let (heading, rest) =
                inner.with_min_x(picture.right() + 2.0 * GAP).split_top_bottom_at_y(inner.center().y - 4.0);
            widgets::paint_fitted(ui, heading, Align2::LEFT_BOTTOM, &title, Font::Heading, ink);
            widgets::paint_paragraph(
                ui,
                rest.translate(vec2(0.0, 4.0)),
                &about,
                Font::Note,
                if next == Some(lesson) { ink } else { colors.muted },
            );
            let is_finished = progress.has_finished(lesson);
            if is_finished {
                widgets::icon(ui, inner.right_top() + vec2(-10.0, 10.0), Icon::CircleCheck, 20.0, colors.accent);
            }
            let description = if is_finished { text.get("study-finished") } else { about };
            access::set(&response, |node| node.set_description(description));
            clicked = response.clicked().then_some(lesson).or(clicked);
        }
    }
    clicked
}

//! The list of lessons, and one lesson on the board.

use bevy::prelude::{MessageReader, NextState, Res, ResMut, Resource, Result};
use bevy_egui::{
    EguiContexts,
    egui::{Align2, vec2},
};
use wuzi_rules::Color;
use wuzi_study::{Awaited, Feedback, Lesson, LessonRun};

use super::{annotate, exhibit, mover};
use crate::{
    board::{Layout, Marks, Scene},
    coach::Practice,
    input::{Intent, Viewing},
    screens::{Dialog, Screen, area_of, header_with_back},
    settings::Words,
    storage::Storage,
    theme::{
        self, CONTROL_HEIGHT, GAP, Theme, Type, colors,
        widgets::{self, Look},
    },
};

#[derive(Resource)]
pub struct Course {
    run: LessonRun,
    /// On the last answer in this step.
    feedback: Option<Feedback>,
    shows_hint: bool,
}

impl Course {
    fn at(run: LessonRun) -> Course {
        Course { run, feedback: None, shows_hint: false }
    }
}

impl Default for Course {
    fn default() -> Course {
        Course::at(LessonRun::new(Lesson::ALL[0]))
    }
}

#[derive(Clone, Copy)]
enum Action {
    Back,
    Hint,
    Next,
    Choose(Color),
}

pub fn click(mut intents: MessageReader<Intent>, mut course: ResMut<Course>) {
    for intent in intents.read() {
        let &Intent::Point(point) = intent else { continue };
        if let Some(feedback) = course.run.play(point) {
            (course.feedback, course.shows_hint) = (Some(feedback), false);
        }
    }
}

pub fn compose(mut scene: ResMut<Scene>, course: Res<Course>, viewing: Res<Viewing>) {
    exhibit(&mut scene, course.run.position(), course.run.moves());
    let takes_a_point = matches!(course.run.awaited(), Awaited::Move | Awaited::Pointing);
    scene.consider(viewing.pointer.filter(|_| takes_a_point), course.run.position().to_move());
}

pub fn list(
    mut contexts: EguiContexts,
    (layout, words, dialog, practice): (Res<Layout>, Res<Words>, Res<Dialog>, Res<Practice>),
    (mut course, mut next): (ResMut<Course>, ResMut<NextState<Screen>>),
) -> Result {
    let context = &*contexts.ctx_mut()?;
    let ui = &mut area_of(context, "lessons", layout.panel);
    if header_with_back(ui, &words.get("study-learn"), &[], &dialog, &words) {
        next.set(Screen::Home);
    }
    let first_open = Lesson::ALL.iter().find(|&&lesson| !practice.progress.has_finished(lesson));
    for (index, &lesson) in Lesson::ALL.iter().enumerate() {
        let (id, row) = widgets::strip(ui, 64.0);
        let is_next = first_open == Some(&lesson);
        let (response, ink) = widgets::surface(ui, row, id, if is_next { Look::Primary } else { Look::Plain });
        let (inner, title) = (row.shrink2(vec2(2.0 * GAP, 0.0)), format!("{}. {}", index + 1, words.lesson(lesson)));
        widgets::two_lines(
            ui,
            inner,
            (&title, ink),
            (&words.about_lesson(lesson), if is_next { ink } else { colors().muted }),
        );
        if practice.progress.has_finished(lesson) {
            widgets::fitted(ui, inner.shrink2(vec2(0.0, 12.0)), Align2::RIGHT_TOP, "✓", Type::Strong, colors().accent);
        }
        if response.clicked() {
            *course = Course::at(LessonRun::new(lesson));
            next.set(Screen::Lesson);
        }
    }
    Ok(())
}

pub fn show(
    mut contexts: EguiContexts,
    (layout, scene, theme, words, dialog): (Res<Layout>, Res<Scene>, Res<Theme>, Res<Words>, Res<Dialog>),
    (mut course, mut practice, mut storage): (ResMut<Course>, ResMut<Practice>, ResMut<Storage>),
    mut next: ResMut<NextState<Screen>>,
) -> Result {
    let context = &*contexts.ctx_mut()?;
    let (run, marks, awaited) = (&course.run, Marks::new(context, &layout), course.run.awaited());
    run.lines().iter().for_each(|line| marks.trace(line, 1.0, theme::JADE.gamma_multiply(0.75)));
    annotate(&marks, &scene, run.position(), run.moves(), awaited != Awaited::Pointing);
    run.marks().iter().for_each(|&point| marks.frame(point, theme::JADE));
    run.hint().filter(|_| course.shows_hint).into_iter().for_each(|point| marks.advice(point));

    let ui = &mut area_of(context, "lesson", layout.panel);
    if header_with_back(ui, &words.lesson(run.lesson()), &[], &dialog, &words) {
        next.set(Screen::Lessons);
    }
    let (step, steps) = (run.step_number(), run.lesson().step_count());
    let (_, bar) = widgets::strip(ui, 6.0);
    widgets::share_bar(ui, bar, step as f32 / steps as f32, colors().accent, colors().control);
    let (_, room) = widgets::strip(ui, ui.available_height() - CONTROL_HEIGHT - GAP);
    widgets::scrolling(ui, room, "step", |ui| {
        widgets::card(ui, |ui| {
            let color = run.position().to_move();
            match awaited {
                Awaited::Move => {
                    mover(ui, &theme, color, &words.with("study-you-play", [("color", words.color(color).into())]))
                }
                _ if run.is_answered() => widgets::text(ui, words.get("study-right"), Type::Strong, colors().accent),
                _ => {}
            }
            widgets::text(ui, words.lesson_step(run), Type::Body, colors().text);
        });
        let remark = match &course.feedback {
            Some(Feedback::Wrong(slip)) => words.slip(slip),
            Some(Feedback::Continues { .. }) => words.lesson_continues(),
            _ => return,
        };
        widgets::card(ui, |ui| widgets::text(ui, remark, Type::Body, colors().accent));
    });

    let back = (words.get("study-previous"), Look::plain_if(step > 1), Action::Back);
    let others = match awaited {
        Awaited::Color => Color::ALL.map(|color| (words.color(color), Look::Primary, Action::Choose(color))).into(),
        Awaited::Move | Awaited::Pointing => vec![(words.get("game-hint"), Look::Plain, Action::Hint)],
        _ => vec![(
            words.get(if step < steps { "study-next-step" } else { "settings-done" }),
            Look::Primary,
            Action::Next,
        )],
    };
    match widgets::buttons(ui, [back].into_iter().chain(others)) {
        Some(Action::Hint) => course.shows_hint = true,
        Some(Action::Choose(color)) => course.feedback = course.run.choose(color),
        Some(action) => {
            _ = if matches!(action, Action::Back) { course.run.go_back() } else { course.run.advance() };
            (course.feedback, course.shows_hint) = (None, false);
        }
        None => {}
    }
    if course.run.awaited() == Awaited::Finished {
        practice.change(&mut storage, |progress| progress.finish_lesson(course.run.lesson()));
        next.set(Screen::Lessons);
    }
    Ok(())
}

//! The list of lessons, and one lesson on the board.

use bevy::prelude::*;
use wuzi_study::{Awaited, Lesson, LessonRun};
use wuzi_ui::screens::{
    lesson::{self, Action, View},
    lessons,
};

use super::{Actions, AddScreen, ScreenUi, UiAction, clicked_points};
use crate::{
    board::BoardClick,
    coach::Practice,
    navigation::{Navigate, Screen, showing},
    storage::Storage,
};

#[derive(Resource, Deref, DerefMut)]
struct CurrentLesson(View);

impl CurrentLesson {
    fn begin(lesson: Lesson) -> CurrentLesson {
        CurrentLesson(View { run: LessonRun::new(lesson), feedback: None, shows_hint: false })
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(CurrentLesson::begin(Lesson::ALL[0]));
    app.add_screen::<Lesson, _, _, _>(showing(Screen::Lessons), show_list, open);
    app.add_screen::<Action, _, _, _>(showing(Screen::Lesson), show, (click, apply));
}

fn show_list(mut ui: ScreenUi<Lesson>, practice: Res<Practice>) -> Result {
    ui.show(|ui| lessons::show(ui, &practice.progress))
}

fn open(mut chosen: Actions<Lesson>, mut current: ResMut<CurrentLesson>, mut navigate: MessageWriter<Navigate>) {
    for &UiAction(lesson) in chosen.read() {
        *current = CurrentLesson::begin(lesson);
        navigate.write(Navigate::To(Screen::Lesson));
    }
}

fn show(mut ui: ScreenUi<Action>, current: Res<CurrentLesson>) -> Result {
    ui.show_with_board(|ui| (lesson::show(ui, &current), lesson::board(ui, &current)))
}

fn click(mut clicks: MessageReader<BoardClick>, mut current: ResMut<CurrentLesson>) {
    for point in clicked_points(&mut clicks, Screen::Lesson) {
        if let Some(feedback) = current.run.play(point) {
            (current.feedback, current.shows_hint) = (Some(feedback), false);
        }
    }
}

fn apply(
    mut actions: Actions<Action>,
    (mut current, mut practice, storage): (ResMut<CurrentLesson>, ResMut<Practice>, Res<Storage>),
    mut navigate: MessageWriter<Navigate>,
) {
    for &UiAction(action) in actions.read() {
        match action {
            Action::Hint => current.shows_hint = true,
            Action::Choose(color) => current.feedback = current.run.choose(color),
            Action::Previous | Action::Next => {
                _ = if action == Action::Previous { current.run.go_back() } else { current.run.advance() };
                (current.feedback, current.shows_hint) = (None, false);
            }
        }
        if current.run.awaited() == Awaited::Finished {
            let lesson = current.run.lesson();
            practice.change(&storage, move |progress| progress.finish_lesson(lesson));
            navigate.write(Navigate::Back);
        }
    }
}

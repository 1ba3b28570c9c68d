//! The words of the course.

use wuzi_study::{Lesson, LessonRun, WrongAnswer};

use crate::{Text, coach::point};

impl Text {
    /// Returns a lesson's title.
    pub fn lesson(&self, lesson: Lesson) -> String {
        self.get(&format!("lesson-{}", lesson.name()))
    }

    /// Says briefly what a lesson teaches.
    pub fn about_lesson(&self, lesson: Lesson) -> String {
        self.get(&format!("lesson-{}-about", lesson.name()))
    }

    /// What the step teaches and asks, or once it is answered, what the learner has done.
    pub fn lesson_step(&self, run: &LessonRun) -> String {
        let ending = if run.is_answered() { "-done" } else { "" };
        self.get(&format!("lesson-{}-{}{ending}", run.lesson().name(), run.step_number()))
    }

    /// Returns the encouragement shown after a right move that does not end the step.
    pub fn lesson_continues(&self) -> String {
        self.get("lesson-continues")
    }

    /// Explains why an answer in a lesson is wrong.
    pub fn wrong_answer(&self, answer: &WrongAnswer) -> String {
        self.get(match answer {
            WrongAnswer::Illegal(illegal) => return self.illegal_move(illegal),
            WrongAnswer::StillStands(row) => return self.with("lesson-slip-stands", [("row", self.row(row).into())]),
            WrongAnswer::FoursRunOut(block) => return self.with("lesson-slip-run-out", [("point", point(*block))]),
            WrongAnswer::NotThatFoul(kind) => {
                return self.with("lesson-slip-foul", [("kind", self.foul_kind(*kind).into())]);
            }
            WrongAnswer::Favours(color) => {
                return self.with("lesson-slip-favours", [("color", self.color(*color).into())]);
            }
            WrongAnswer::NoFive => "lesson-slip-no-five",
            WrongAnswer::NoFour => "lesson-slip-no-four",
            WrongAnswer::FourNotOpen => "lesson-slip-not-open",
            WrongAnswer::NoOpenThree => "lesson-slip-no-three",
            WrongAnswer::FourWithoutThree => "lesson-slip-only-four",
            WrongAnswer::ThreeWithoutFour => "lesson-slip-only-three",
            WrongAnswer::NeitherFourNorThree => "lesson-slip-neither",
            _ => "lesson-slip-not-marked",
        })
    }
}

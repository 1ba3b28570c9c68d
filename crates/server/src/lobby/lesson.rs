//! The teacher's board.

use wuzi_net::wire::{ClubMessage, Denial, Lesson, PersonId, Slide};
use wuzi_rules::Point;

use super::{Lobby, require};
use crate::journal::Entry;

impl Lobby {
    fn set_lesson(&mut self, lesson: Option<Lesson>) {
        self.lesson = lesson.clone();
        self.effects.entries.push(Entry::Lesson(lesson.clone()));
        self.broadcast_club(ClubMessage::Lesson(lesson));
    }

    pub(super) fn show_slide(&mut self, slide: Option<Slide>) -> Result<(), Denial> {
        require(slide.as_ref().is_none_or(Slide::is_sound), Denial::BadSetup)?;
        let holder = self.lesson.as_ref().and_then(|lesson| lesson.holder);
        self.set_lesson(slide.map(|slide| Lesson { slide, holder }));
        Ok(())
    }

    pub(super) fn hand_stones(&mut self, holder: Option<PersonId>) -> Result<(), Denial> {
        require(holder.is_none_or(|pupil| self.is_connected(pupil)), Denial::Gone)?;
        let slide = self.lesson.as_ref().ok_or(Denial::Stale)?.slide.clone();
        self.set_lesson(Some(Lesson { slide, holder }));
        Ok(())
    }

    pub(super) fn place_lesson_stone(&mut self, pupil: PersonId, point: Point) -> Result<(), Denial> {
        let mut lesson =
            self.lesson.clone().filter(|lesson| lesson.holder == Some(pupil)).ok_or(Denial::NotYourTurn)?;
        let slide = &mut lesson.slide;
        require(slide.diagram.position().is_some_and(|position| position.board().is_vacant(point)), Denial::Illegal)?;
        slide.diagram.play(point);
        (slide.moves, slide.marks, slide.caption) = (slide.moves + 1, Vec::new(), None);
        // The teacher's own board takes the stone first, so that it never seems to have fallen behind the slide.
        self.send_club(self.hosts(), ClubMessage::LessonStone(point));
        self.set_lesson(Some(lesson));
        Ok(())
    }
}

//! Puzzles and lessons: the player's progress, and the puzzle at hand.

use bevy::prelude::*;
use jiff::{ZonedDateTime, civil::Date};
use wuzi_art::Sound;
use wuzi_rules::Point;
use wuzi_study::{Attempt, Hint, NoAnswer, Progress, Puzzle, PuzzleKind, Response};

use crate::{
    ai::AiTask,
    notices::Cue,
    pacing::Pacing,
    storage::{File, Storage},
};

pub struct Solving {
    pub attempt: Attempt,
    /// With the move that is being judged.
    judging: Option<(Point, AiTask<(Attempt, Result<Response, NoAnswer>)>)>,
    /// To the last move.
    pub response: Option<Result<Response, NoAnswer>>,
    pub hint: Option<Hint>,
    /// Once it has been asked for.
    pub solution: Option<Vec<Point>>,
    /// Once the result is recorded.
    pub rating_change: Option<i32>,
}

#[derive(Resource)]
pub struct Practice {
    pub progress: Progress,
    /// `None` for any.
    pub kind: Option<PuzzleKind>,
    pub solving: Option<Solving>,
}

impl Solving {
    pub fn of(puzzle: &Puzzle) -> Solving {
        Solving {
            attempt: Attempt::new(puzzle.clone()),
            judging: None,
            response: None,
            hint: None,
            solution: None,
            rating_change: None,
        }
    }

    pub fn pending(&self) -> Option<Point> {
        self.judging.as_ref().map(|(point, _)| *point)
    }

    pub fn play(&mut self, point: Point, pacing: &Pacing) {
        if self.judging.is_none() && !self.attempt.is_solved() {
            let mut attempt = self.attempt.clone();
            let task = AiTask::spawn(pacing, move |stop| {
                let response = attempt.play(point, &stop);
                (attempt, response)
            });
            (self.judging, self.response, self.hint, self.solution) = (Some((point, task)), None, None, None);
        }
    }
}

impl Practice {
    pub(super) fn load(storage: &mut Storage) -> Practice {
        Practice { progress: storage.load(File::Progress, |_| Ok(())).unwrap_or_default(), kind: None, solving: None }
    }

    pub fn today() -> Date {
        ZonedDateTime::now().date()
    }

    /// Changes the progress, and stores it.
    pub fn change<R>(&mut self, storage: &mut Storage, change: impl FnOnce(&mut Progress) -> R) -> R {
        // Another window may have made progress since.
        if let Some(progress) = storage.reload(File::Progress) {
            self.progress = progress;
        }
        let before = self.progress.clone();
        let result = change(&mut self.progress);
        if self.progress != before {
            storage.save(File::Progress, &self.progress);
        }
        result
    }

    /// A puzzle without a result is skipped.
    pub fn next_puzzle(&mut self, storage: &mut Storage) {
        if let Some(skipped) = self.solving.take().filter(|solving| solving.rating_change.is_none()) {
            self.change(storage, |progress| progress.skip(skipped.attempt.puzzle(), Practice::today()));
        }
        self.solving = self.progress.next_puzzle(Practice::today(), self.kind).map(Solving::of);
    }
}

pub(super) fn follow(
    mut practice: ResMut<Practice>,
    mut storage: ResMut<Storage>,
    mut pacing: ResMut<Pacing>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(mut solving) = practice.solving.take() else { return };
    let judged = solving.judging.take_if(|(_, task)| task.result().is_some());
    if let Some((attempt, response)) = judged.and_then(|(_, task)| task.result().cloned()) {
        cues.write_batch(match response {
            Ok(Response::Solved) => Some(Cue(Sound::Win)),
            Ok(Response::Continues { .. }) => None,
            _ => Some(Cue(Sound::Refusal)),
        });
        (solving.attempt, solving.response) = (attempt, Some(response));
        pacing.stir();
    }
    if let Some(result) = solving.attempt.result().filter(|_| solving.rating_change.is_none()) {
        let record = |progress: &mut Progress| progress.record(solving.attempt.puzzle(), result, Practice::today());
        solving.rating_change = Some(practice.change(&mut storage, record));
    }
    practice.solving = Some(solving);
}

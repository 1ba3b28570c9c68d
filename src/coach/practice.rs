//! Puzzles and lessons: the player's progress, and the puzzle at hand.

use bevy::prelude::*;
use jiff::{ZonedDateTime, civil::Date};
use wuzi_art::Sound;
use wuzi_rules::Point;
use wuzi_study::{Attempt, NoAnswer, Progress, Puzzle, PuzzleFilter, Response};
use wuzi_ui::screens::puzzles::Solving;

use super::rush::RushRun;
use crate::{
    notices::PlaySound,
    pacing::Pacing,
    storage::{File, SharedFile, Storage},
    tasks::AiTask,
};

#[derive(Resource)]
pub struct Practice {
    pub progress: Progress,
    pub filter: PuzzleFilter,
    pub(super) rush: Option<RushRun>,
    pub solving: Option<Solving>,
    judging: Option<AiTask<(Attempt, Result<Response, NoAnswer>)>>,
    file: SharedFile<Progress>,
}

impl Practice {
    pub(super) fn load(storage: &mut Storage) -> Practice {
        let progress = storage.load(File::Progress, |_| Ok(())).unwrap_or_default();
        Practice {
            progress,
            filter: default(),
            rush: None,
            solving: None,
            judging: None,
            file: SharedFile::new(File::Progress),
        }
    }

    pub fn today() -> Date {
        ZonedDateTime::now().date()
    }

    /// Changes the progress here and in its file.
    pub fn change<R>(&mut self, storage: &Storage, change: impl Fn(&mut Progress) -> R + Send + 'static) -> R {
        let before = self.progress.clone();
        let result = change(&mut self.progress);
        if self.progress != before {
            self.file.update(storage, self.progress.clone(), move |stored| _ = change(stored));
        }
        result
    }

    pub fn begin(&mut self, puzzle: Option<&Puzzle>) {
        (self.solving, self.judging) = (puzzle.map(Solving::of), None);
    }

    /// A puzzle without a result counts as skipped.
    pub fn next_puzzle(&mut self, storage: &Storage) {
        let today = Practice::today();
        if let Some(skipped) = self.solving.take().filter(|solving| solving.rating_change.is_none()) {
            self.change(storage, move |progress| progress.skip(skipped.attempt.puzzle(), today));
        }
        self.begin(self.progress.next_matching(today, self.filter).cloned().as_ref());
    }

    pub fn play(&mut self, point: Point, pacing: &Pacing) {
        let is_open = self.rush.as_ref().is_none_or(RushRun::takes_moves);
        let Some(solving) = self
            .solving
            .as_mut()
            .filter(|solving| is_open && solving.pending.is_none() && !solving.attempt.is_solved())
        else {
            return;
        };
        (solving.pending, solving.response, solving.hint, solving.solution) = (Some(point), None, None, None);
        let mut attempt = solving.attempt.clone();
        self.judging = Some(AiTask::spawn(pacing, move |stop| {
            let response = attempt.play(point, &stop);
            (attempt, response)
        }));
    }
}

pub(super) fn follow(
    mut practice: ResMut<Practice>,
    storage: Res<Storage>,
    mut pacing: ResMut<Pacing>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Some(mut solving) = practice.solving.take() else { return };
    let judged = practice.judging.take_if(|task| task.result().is_some());
    if let Some((attempt, response)) = judged.and_then(|task| task.result().cloned()) {
        sounds.write_batch(match response {
            Ok(Response::Solved) => Some(PlaySound(Sound::Win)),
            Ok(Response::Continues { .. }) => None,
            _ => Some(PlaySound(Sound::Refusal)),
        });
        (solving.attempt, solving.response, solving.pending) = (attempt, Some(response), None);
        pacing.request_redraw();
    }
    if let Some(result) =
        solving.attempt.result().filter(|_| solving.rating_change.is_none() && practice.rush.is_none())
    {
        let (puzzle, today) = (solving.attempt.puzzle().clone(), Practice::today());
        solving.rating_change =
            Some(practice.change(&storage, move |progress| progress.record(&puzzle, result, today)));
    }
    practice.solving = Some(solving);
}

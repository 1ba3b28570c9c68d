//! The drill that is under way, and when each of the player's cards comes back.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_art::Sound;
use wuzi_engine::StopFlag;
use wuzi_rules::Point;
use wuzi_study::{Card, Drill, Exercise, NoCards, Outcome, Schedule};
use wuzi_ui::screens::desk::{DrillSource, DrillView};

use crate::{
    coach::Practice,
    notices::PlaySound,
    pacing::Pacing,
    records::Viewer,
    storage::{File, SharedFile, Storage},
    tasks::AiTask,
};

/// How long a repertoire's right move stays on the board before the next card.
const PAUSE: Duration = Duration::from_millis(800);

#[derive(Resource)]
pub struct Drills {
    schedule: Schedule,
    file: SharedFile<Schedule>,
    /// Every card of the file, due or not.
    cards: Vec<Card>,
    drill: Option<Drill>,
    judging: Option<AiTask<Option<Exercise>>>,
    advances_at: Option<Duration>,
}

impl Drills {
    pub(super) fn load(storage: &mut Storage) -> Drills {
        let (schedule, file) =
            (storage.load(File::Drills, |_| Ok(())).unwrap_or_default(), SharedFile::new(File::Drills));
        Drills { schedule, file, cards: Vec::new(), drill: None, judging: None, advances_at: None }
    }

    pub fn view(&self) -> DrillView<'_> {
        DrillView { drill: self.drill.as_ref(), is_judging: self.judging.is_some() }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.drill.as_ref()?.exercise()
    }

    fn begin(&mut self, drill: Option<Drill>) {
        (self.drill, self.judging, self.advances_at) = (drill, None, None);
    }

    pub fn start(&mut self, source: DrillSource, viewer: &Viewer) -> Result<(), NoCards> {
        let (record, rule) = (viewer.record(), viewer.rule());
        self.cards = match (source, &viewer.collection) {
            (DrillSource::Problems, Some((collection, _))) => Card::of_problems(collection.records(), rule),
            (DrillSource::Problems, None) => Card::of_problems([record], rule),
            (DrillSource::Repertoire(color), _) => Card::of_repertoire(record, viewer.editor.cursor(), color, rule),
        }?;
        self.begin(Some(Drill::of_due(self.cards.clone(), &self.schedule, Practice::today())));
        Ok(())
    }

    pub fn start_all(&mut self) {
        self.begin(Some(Drill::of_all(self.cards.clone())));
    }

    pub fn end(&mut self) {
        self.begin(None);
    }

    pub fn advance(&mut self) {
        let mut drill = self.drill.take();
        if let Some(drill) = &mut drill {
            drill.advance();
        }
        self.begin(drill);
    }

    pub fn play(&mut self, point: Point, pacing: &Pacing) {
        self.work(pacing, move |exercise, stop| exercise.play(point, stop).is_ok());
    }

    pub fn show_answer(&mut self, pacing: &Pacing) {
        self.work(pacing, |exercise, stop| {
            exercise.show_answer(stop);
            true
        });
    }

    /// Changes the exercise on another thread, as that may take the solver. `change` returns whether it did anything.
    fn work(&mut self, pacing: &Pacing, change: impl FnOnce(&mut Exercise, &StopFlag) -> bool + Send + 'static) {
        if let Some(mut exercise) = self.exercise().filter(|_| self.judging.is_none()).cloned() {
            self.judging = Some(AiTask::spawn(pacing, move |stop| change(&mut exercise, &stop).then_some(exercise)));
        }
    }
}

pub(super) fn follow(
    mut drills: ResMut<Drills>,
    (storage, mut pacing): (Res<Storage>, ResMut<Pacing>),
    mut sounds: MessageWriter<PlaySound>,
) {
    let judged = drills.judging.take_if(|task| task.result().is_some());
    if let Some(exercise) = judged.and_then(|task| task.result().cloned().flatten()) {
        let (card, outcome) = (exercise.card(), exercise.outcome());
        sounds.write_batch(match outcome {
            Some(Outcome::Solved) if card.is_problem() => Some(PlaySound(Sound::Win)),
            Some(Outcome::Wrong(_)) => Some(PlaySound(Sound::Refusal)),
            _ => None,
        });
        // A comment is left for the player to read.
        let goes_on = outcome == Some(Outcome::Solved) && !card.is_problem() && card.comment().is_empty();
        drills.advances_at = goes_on.then(|| pacing.now() + PAUSE);
        if let Some((card, is_right)) = drills.drill.as_mut().and_then(|drill| drill.update(exercise)) {
            let today = Practice::today();
            let record = move |schedule: &mut Schedule| schedule.record(card, is_right, today);
            record(&mut drills.schedule);
            drills.file.update(&storage, drills.schedule.clone(), record);
        }
    }
    match drills.advances_at.map(|due| due.saturating_sub(pacing.now())) {
        Some(Duration::ZERO) => drills.advance(),
        Some(left) => pacing.wake_in(left),
        None => {}
    }
}

//! A puzzle rush, which takes over the puzzle at hand.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_study::{PuzzleResult, Rush};
use wuzi_ui::screens::puzzles::RushView;

use super::Practice;
use crate::{pacing::Pacing, storage::Storage};

/// The time to see a five, or why a move was wrong, before the next puzzle.
const AFTER_SOLVING: Duration = Duration::from_millis(500);
const AFTER_FAILING: Duration = Duration::from_millis(1500);

pub struct RushRun {
    rush: Rush,
    began: Duration,
    /// When the next puzzle comes, once this one has a result.
    next_at: Option<Duration>,
    /// How long it lasted, and whether it set a new best.
    ending: Option<(Duration, bool)>,
}

impl RushRun {
    pub(super) fn takes_moves(&self) -> bool {
        self.next_at.is_none() && self.ending.is_none()
    }
}

impl Practice {
    pub fn start_rush(&mut self, now: Duration) {
        let mut rush = Rush::new(rand::random());
        self.begin(Some(rush.next_puzzle()));
        self.rush = Some(RushRun { rush, began: now, next_at: None, ending: None });
    }

    /// A rush that is stopped early still counts.
    pub fn end_rush(&mut self, storage: &Storage) {
        if let Some(score) = self.rush.take().map(|run| run.rush.score()) {
            let today = Practice::today();
            self.change(storage, move |progress| progress.record_rush(score, today));
            self.begin(None);
        }
    }

    pub fn rush_view(&self, now: Duration) -> Option<RushView<'_>> {
        let run = self.rush.as_ref()?;
        let elapsed = run.ending.map_or(now - run.began, |(lasted, _)| lasted);
        let (time_left, ending) = (Rush::TIME.saturating_sub(elapsed), run.ending.map(|(_, is_best)| is_best));
        Some(RushView { rush: &run.rush, time_left, best: self.progress.best_rush(), ending })
    }
}

pub(super) fn follow(mut practice: ResMut<Practice>, storage: Res<Storage>, mut pacing: ResMut<Pacing>) {
    let Some(mut run) = practice.rush.take_if(|run| run.ending.is_none()) else { return };
    let (now, result) = (pacing.now(), practice.solving.as_ref().and_then(|solving| solving.attempt.result()));
    if let Some(result) = result.filter(|_| run.next_at.is_none()) {
        run.rush.record(result == PuzzleResult::Solved);
        run.next_at = Some(now + if result == PuzzleResult::Solved { AFTER_SOLVING } else { AFTER_FAILING });
    }
    if run.rush.is_over(now - run.began) {
        let (score, today) = (run.rush.score(), Practice::today());
        run.ending =
            Some((now - run.began, practice.change(&storage, move |progress| progress.record_rush(score, today))));
    } else if run.next_at.take_if(|next| *next <= now).is_some() {
        practice.begin(Some(run.rush.next_puzzle()));
    }
    let to_next_second = Rush::TIME.saturating_sub(now - run.began).subsec_millis() + 1;
    pacing.wake_in(Duration::from_millis(to_next_second.into()));
    if let Some(next) = run.next_at {
        pacing.wake_in(next.saturating_sub(now));
    }
    practice.rush = Some(run);
}

//! Reviewing the viewer's game, and trying its mistakes again.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy::prelude::*;
use wuzi_record::{Editor, NodeId};
use wuzi_rules::{Color, Point};
use wuzi_study::{Judgement, NoAnswer, Puzzle, Review, ReviewedMove, judge};
use wuzi_ui::screens::viewer::Retry;

use super::Practice;
use crate::{
    notices::Notices,
    pacing::Pacing,
    records::{FileCommand, Revision, Viewer},
    settings::Localizer,
    storage::Storage,
    tasks::AiTask,
};

struct Running {
    /// The serial of the record that is being reviewed.
    of: u64,
    percent: Arc<AtomicU32>,
    /// It gives the review, and the player's own missed wins.
    task: AiTask<Option<(Review, Vec<Puzzle>)>>,
}

#[derive(Resource, Default)]
pub struct Reviewer {
    running: Option<Running>,
    /// The viewer's revision, and the end of its line, that `review` was read for.
    read_for: Option<(Revision, NodeId)>,
    /// What the record holds for the line shown, or else for its main line.
    pub review: Option<Review>,
    pub retry: Option<Retry>,
    judging: Option<AiTask<Result<Judgement, NoAnswer>>>,
}

fn end_of_line(editor: &Editor) -> NodeId {
    editor.line().last().copied().unwrap_or(editor.cursor())
}

impl Reviewer {
    pub fn start(&mut self, viewer: &Viewer, pacing: &Pacing) {
        let (record, end, rule) = (viewer.record().clone(), end_of_line(&viewer.editor), viewer.rule());
        let (percent, waker) = (Arc::new(AtomicU32::new(0)), pacing.waker.clone());
        let shared = percent.clone();
        let progress = move |share: f32| {
            // Each step of the bar costs a frame.
            let percent = (share * 10.0) as u32 * 10;
            if shared.fetch_max(percent, Ordering::Relaxed) < percent {
                waker.wake();
            }
        };
        let task = AiTask::spawn(pacing, move |stop| {
            let review = Review::of(&record, end, rule, &stop, progress).ok()?;
            let missed = record.info.origin.me.map(|me| Puzzle::missed_wins(&review, me, &stop));
            Some((review, missed.unwrap_or_default()))
        });
        self.running = Some(Running { of: viewer.serial, percent, task });
    }

    pub fn cancel(&mut self) {
        self.running = None;
    }

    /// How far a review is, while one is being made.
    pub fn percent(&self) -> Option<u32> {
        self.running.as_ref().map(|running| running.percent.load(Ordering::Relaxed))
    }

    pub fn begin_retry(&mut self, color: Color, editor: &mut Editor) {
        let faults = self.review.iter().flat_map(|review| review.faults(color)).cloned().collect();
        self.retry = Retry::at(faults, 0);
        self.go_to_fault(0, editor);
    }

    /// An index past the last fault ends the retry.
    pub fn go_to_fault(&mut self, index: usize, editor: &mut Editor) {
        (self.retry, self.judging) = (self.retry.take().and_then(|retry| Retry::at(retry.faults, index)), None);
        if let Some(before) = self.retry.as_ref().and_then(|retry| editor.record().node(retry.fault().node).parent()) {
            editor.go_to(before);
        }
    }

    pub fn try_move(&mut self, point: Point, pacing: &Pacing) {
        let Some(retry) = &mut self.retry else { return };
        let position = retry.fault().position.clone();
        (retry.verdict, retry.is_revealed, retry.is_judging) = (None, false, true);
        self.judging = Some(AiTask::spawn(pacing, move |stop| judge(&position, point, &stop)));
    }

    pub fn reveal(&mut self) {
        if let Some(retry) = &mut self.retry {
            (retry.is_revealed, retry.verdict, retry.is_judging, self.judging) = (true, None, false, None);
        }
    }
}

pub(super) fn follow(
    (mut reviewer, viewer, mut practice): (ResMut<Reviewer>, Option<ResMut<Viewer>>, ResMut<Practice>),
    (text, mut pacing, mut notices, storage): (Res<Localizer>, ResMut<Pacing>, ResMut<Notices>, Res<Storage>),
    mut files: MessageWriter<FileCommand>,
) {
    let Some(mut viewer) = viewer else { return *reviewer = Reviewer::default() };
    reviewer.running.take_if(|running| running.of != viewer.serial);
    let done = reviewer.running.take_if(|running| running.task.result().is_some());
    if let Some((review, missed)) = done.as_ref().and_then(|running| running.task.result()?.as_ref()) {
        pacing.request_redraw();
        // The board may have been turned meanwhile, and the words would then name other points.
        let record = viewer.record();
        let stands = |reviewed: &ReviewedMove| {
            record.node(reviewed.node).played().map(|played| played.point) == Some(reviewed.judgement.point)
        };
        if review.moves().iter().all(stands) {
            let (notes, was_saved) =
                (review.notes_for(record, |reviewed| text.review_comment(review, reviewed)), !viewer.editor.is_dirty());
            // A game of the player's own is saved by itself, as it was while it was played.
            files.write_batch(
                (was_saved && viewer.is_saved_in(&storage.folders.games())).then_some(FileCommand::SaveInPlace),
            );
            viewer.editor.replace_notes(notes);
        }
        let missed = missed.clone();
        let added = practice.change(&storage, move |progress| progress.add_own(missed.iter().cloned()));
        notices.toast =
            (added > 0).then(|| text.with("study-puzzles-added", [("count", added.into())])).or(notices.toast.take());
    }

    let (record, end) = (viewer.record(), end_of_line(&viewer.editor));
    let before = reviewer.read_for.replace((viewer.revision(), end));
    if before != reviewer.read_for {
        // Its faults name nodes of the record as it was.
        reviewer.retry.take_if(|_| before.is_some_and(|(revision, _)| revision != viewer.revision()));
        reviewer.review = [end, record.end()].into_iter().find_map(|end| Review::saved_in(record, end, viewer.rule()));
    }
    // Going anywhere else ends a retry.
    reviewer.retry.take_if(|retry| viewer.position() != retry.fault().position);
    if let Some(task) = reviewer.judging.take_if(|task| task.result().is_some())
        && let Some(retry) = &mut reviewer.retry
    {
        (retry.verdict, retry.is_judging) = (task.result().cloned(), false);
        pacing.request_redraw();
    }
}

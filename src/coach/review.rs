//! Reviewing the viewer's game, and trying its mistakes again.

use std::sync::{
    Arc,
    atomic::{AtomicU32, Ordering},
};

use bevy::prelude::*;
use wuzi_record::{Editor, NodeId};
use wuzi_rules::{Color, Point};
use wuzi_study::{Judgement, NoAnswer, Puzzle, Review, ReviewedMove, judge};

use super::Practice;
use crate::{
    ai::AiTask,
    notices::Notices,
    pacing::Pacing,
    records::{Edition, FileOrder, Viewer},
    settings::Words,
    storage::Storage,
};

struct Running {
    /// The viewer's serial.
    of: u64,
    percent: Arc<AtomicU32>,
    /// With the player's own missed wins.
    task: AiTask<Option<(Review, Vec<Puzzle>)>>,
}

/// One player's faults, one after another.
pub struct Retry {
    pub faults: Vec<ReviewedMove>,
    pub index: usize,
    judging: Option<AiTask<Result<Judgement, NoAnswer>>>,
    /// Of the last move that was tried.
    pub verdict: Option<Result<Judgement, NoAnswer>>,
    pub is_revealed: bool,
}

#[derive(Resource, Default)]
pub struct Reviewer {
    running: Option<Running>,
    /// The viewer's edition, and the end of its line, that `review` was read for.
    read_for: Option<(Edition, NodeId)>,
    /// What the record holds for the line shown, or else for its main line.
    pub review: Option<Review>,
    pub retry: Option<Retry>,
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

    /// While a review is being made.
    pub fn percent(&self) -> Option<u32> {
        self.running.as_ref().map(|running| running.percent.load(Ordering::Relaxed))
    }

    pub fn begin_retry(&mut self, color: Color, editor: &mut Editor) {
        let faults = self.review.iter().flat_map(|review| review.faults(color)).cloned().collect();
        self.retry = Some(Retry { faults, index: 0, judging: None, verdict: None, is_revealed: false });
        self.go_to_fault(0, editor);
    }

    /// Past the last, the retry is over.
    pub fn go_to_fault(&mut self, index: usize, editor: &mut Editor) {
        self.retry = self.retry.take().and_then(|Retry { faults, .. }| {
            editor.go_to(editor.record().node(faults.get(index)?.node).parent()?);
            Some(Retry { faults, index, judging: None, verdict: None, is_revealed: false })
        });
    }
}

impl Retry {
    pub fn fault(&self) -> &ReviewedMove {
        &self.faults[self.index]
    }

    pub fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    pub fn is_right(&self) -> bool {
        matches!(&self.verdict, Some(Ok(judgement)) if !judgement.verdict.is_fault())
    }

    pub fn try_move(&mut self, point: Point, pacing: &Pacing) {
        let position = self.fault().position.clone();
        (self.verdict, self.is_revealed) = (None, false);
        self.judging = Some(AiTask::spawn(pacing, move |stop| judge(&position, point, &stop)));
    }
}

pub(super) fn follow(
    (mut reviewer, viewer, mut practice): (ResMut<Reviewer>, Option<ResMut<Viewer>>, ResMut<Practice>),
    (words, mut pacing, mut notices, mut storage): (Res<Words>, ResMut<Pacing>, ResMut<Notices>, ResMut<Storage>),
    mut files: MessageWriter<FileOrder>,
) {
    let Some(mut viewer) = viewer else { return *reviewer = Reviewer::default() };
    reviewer.running.take_if(|running| running.of != viewer.serial);
    let done = reviewer.running.take_if(|running| running.task.result().is_some());
    if let Some((review, missed)) = done.as_ref().and_then(|running| running.task.result()?.as_ref()) {
        pacing.stir();
        // The board may have been turned meanwhile, and the words would then name other points.
        let record = viewer.record();
        let stands = |reviewed: &ReviewedMove| {
            record.node(reviewed.node).played().map(|played| played.point) == Some(reviewed.judgement.point)
        };
        if review.moves().iter().all(stands) {
            let (notes, was_saved) = (
                review.notes_for(record, |reviewed| words.review_comment(review, reviewed)),
                !viewer.editor.is_dirty(),
            );
            // A game of the player's own is saved by itself, as it was while it was played.
            files.write_batch((was_saved && viewer.is_saved_in(&storage.folders.games())).then_some(FileOrder::Save));
            viewer.editor.replace_notes(notes);
            let me = viewer.record().info.origin.me;
            let first_look = review.losing_move().filter(|lost| me.is_none_or(|me| me == lost.judgement.color));
            first_look
                .or(me.and_then(|me| review.faults(me).next()))
                .into_iter()
                .for_each(|reviewed| _ = viewer.editor.go_to(reviewed.node));
        }
        let added = practice.change(&mut storage, |progress| progress.add_own(missed.iter().cloned()));
        notices.toast =
            (added > 0).then(|| words.with("study-puzzles-added", [("count", added.into())])).or(notices.toast.take());
    }

    let (record, end) = (viewer.record(), end_of_line(&viewer.editor));
    let before = reviewer.read_for.replace((viewer.edition(), end));
    if before != reviewer.read_for {
        // Its faults name nodes of the record as it was.
        reviewer.retry.take_if(|_| before.is_some_and(|(edition, _)| edition != viewer.edition()));
        reviewer.review = [end, record.end()].into_iter().find_map(|end| Review::saved_in(record, end, viewer.rule()));
    }
    // Going anywhere else ends a retry.
    reviewer.retry.take_if(|retry| viewer.position() != retry.fault().position);
    if let Some(retry) = &mut reviewer.retry
        && let Some(task) = retry.judging.take_if(|task| task.result().is_some())
    {
        retry.verdict = task.result().cloned();
        pacing.stir();
    }
}

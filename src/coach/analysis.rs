//! Continuous analysis of one position, and the questions that are asked about it.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use wuzi_rules::Position;
use wuzi_study::{
    AnalysisCache, Assessment, Forced, NoAnswer, ProvenWin, WinSearch, analyse, find_shortest_win, judge, threat,
};
use wuzi_ui::screens::viewer::{Answer, Question};

use crate::{pacing::Pacing, session::SavedGames, storage::Storage, tasks::AiTask};

#[derive(Resource, Default)]
pub struct Analysis {
    /// The screen names the position each frame, so the work stops when the screen goes.
    pub wanted: Option<Position>,
    cache: Arc<Mutex<AnalysisCache>>,
    /// The last win that was found on request, which the list of moves must not contradict.
    found_win: Arc<Mutex<Option<ProvenWin>>>,
    running: Option<(Position, AiTask<()>)>,
    question: Option<(Question, Option<AiTask<Answer>>)>,
    pub answer: Option<Answer>,
}

impl Analysis {
    pub fn assessment(&self, position: &Position) -> Option<Assessment> {
        let mut assessment = self.cache.lock().unwrap_or_else(PoisonError::into_inner).get(position).cloned()?;
        let found = self.found_win.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(win) = found.as_ref().filter(|win| win.position() == position) {
            assessment.learn(win);
        }
        Some(assessment)
    }

    pub fn question(&self) -> Option<Question> {
        self.question.as_ref().map(|(question, _)| *question)
    }

    /// Asks about the position that is being analysed. `None` drops the last question.
    pub fn ask(&mut self, question: Option<Question>, pacing: &Pacing) {
        (self.question, self.answer) = (None, None);
        let Some((question, (position, _))) = question.zip(self.running.as_ref()) else { return };
        let (known, position, found) = (self.assessment(position), position.clone(), self.found_win.clone());
        let work = move |stop| match question {
            Question::Threat => threat(&position, &stop).map(Answer::Threat),
            Question::WhyNot(point) => judge(&position, point.ok_or(NoAnswer::Stopped)?, &stop).map(Answer::WhyNot),
            Question::ForcedWin => find_shortest_win(&position, known.as_ref(), &stop).map(|search| match search {
                WinSearch::Found(win) => {
                    *found.lock().unwrap_or_else(PoisonError::into_inner) = Some((*win).clone());
                    Answer::Win(win.line(), Box::new(win.walk()))
                }
                WinSearch::NoWin => Answer::NoWin,
                _ => Answer::Unknown,
            }),
        };
        let task = (question != Question::WhyNot(None))
            .then(|| AiTask::spawn(pacing, move |stop| work(stop).unwrap_or_else(Answer::None)));
        self.question = Some((question, task));
    }
}

pub(super) fn follow(
    mut analysis: ResMut<Analysis>,
    mut pacing: ResMut<Pacing>,
    (mut saved, storage): (ResMut<SavedGames>, Res<Storage>),
    mut asked_for: Local<Option<u32>>,
) {
    let wanted = analysis.wanted.take();
    if analysis.running.as_ref().map(|(position, _)| position) != wanted.as_ref() {
        analysis.ask(None, &pacing);
        *asked_for = None;
        analysis.running = wanted.map(|position| {
            saved.note_analysis(&position, &storage);
            let is_done = analysis.assessment(&position).is_some_and(|known| known.is_final);
            let (cache, waker, subject) = (analysis.cache.clone(), pacing.waker.clone(), position.clone());
            let report = move |subject: &Position, assessment| {
                cache.lock().unwrap_or_else(PoisonError::into_inner).insert(subject, assessment);
                waker.wake();
            };
            // A position without an answer shows as one without candidates.
            let work =
                move |stop| _ = (!is_done).then(|| analyse(&subject, &stop, |assessment| report(&subject, assessment)));
            (position, AiTask::spawn(&pacing, work))
        });
    }
    // The analysis may since have proved a shorter win than the answer has.
    let listed = analysis.running.as_ref().and_then(|(position, _)| analysis.assessment(position)?.chances()?.forced);
    if let (Some(Forced::WinIn(moves)), Some(Answer::Win(line, proof))) = (listed, &analysis.answer)
        && (moves as usize) < line.len().div_ceil(2)
        && proof.moves().len() == 1
        && asked_for.replace(moves) != Some(moves)
    {
        analysis.ask(Some(Question::ForcedWin), &pacing);
    }
    let done = analysis.question.as_mut().and_then(|(_, task)| task.take_if(|task| task.result().is_some()));
    if let Some(task) = done {
        analysis.answer = task.result().cloned();
        pacing.request_redraw();
    }
}

//! A verdict on every move of a game.

mod decisions;
mod judgement;
mod moments;
mod plays;
mod reason;
mod saved;
mod summary;

use std::{
    collections::HashMap,
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

pub use decisions::JudgedDecision;
pub use judgement::{Judgement, Verdict, judge};
pub use moments::{Moment, MomentKind, Sight};
pub(crate) use plays::plays;
pub use reason::Reason;
use wuzi_engine::StopFlag;
use wuzi_record::{NodeId, Record};
use wuzi_rules::{Position, Rule};

use self::{decisions::OpeningJudge, judgement::MoveContext, plays::Play};
use crate::{NoAnswer, evaluation::Evaluation, rows::after};

const MAX_THREADS: usize = 8;
/// The share of the progress that evaluating each position takes. The rest is for re-checking suspect moves.
const EVALUATION_SHARE: f32 = 0.75;

/// The judgements of every move along one line of a record.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    moves: Vec<ReviewedMove>,
}

/// One move of a review.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move's number, counting from one.
    pub number: usize,
    /// The move's node in the record.
    pub node: NodeId,
    /// The position before the move.
    pub position: Position,
    /// Whether the move was prepared or constrained by the opening protocol, in which case it is never a fault.
    pub is_opening: bool,
    /// The verdict on the move.
    pub judgement: Judgement,
    /// The verdicts on the opening decisions just before the move, and on the pick if it was an offered fifth move.
    pub decisions: Vec<JudgedDecision>,
}

impl Review {
    /// Reviews the line from the root to `end`, using up to eight cores. The same game always gets the same review.
    /// `progress` is called with the share that is done, from 0 to 1.
    pub fn of(
        record: &Record,
        end: NodeId,
        rule: Rule,
        stop: &StopFlag,
        mut progress: impl FnMut(f32) + Send,
    ) -> Result<Review, NoAnswer> {
        let plays: Vec<Play> = plays(record, end, rule).collect();
        let (mut positions, mut places) = (Vec::new(), HashMap::new());
        let mut place = |position: Position| {
            *places.entry(position).or_insert_with_key(|position| {
                positions.push(position.clone());
                positions.len() - 1
            })
        };
        let cases: Vec<(&Play, usize, usize)> = plays
            .iter()
            .map(|play| (play, place(play.position.clone()), place(after(&play.position, play.point))))
            .collect();

        let evaluations =
            parallel_map(&positions, stop, |done| progress(EVALUATION_SHARE * done), |at| Evaluation::at(at, stop))?;
        let opening = OpeningJudge::new(record.info.protocol.unwrap_or_default(), &plays, stop);
        let judge = |&(play, before, reached): &(&Play, usize, usize)| {
            let (before, reached) = (&evaluations[before], &evaluations[reached]);
            let case = MoveContext { position: &play.position, point: play.point, before, reached, stop };
            (if play.is_opening { case.sound(Verdict::Good) } else { case.judge() }, opening.judge(play))
        };
        let judgements =
            parallel_map(&cases, stop, |done| progress(EVALUATION_SHARE + (1.0 - EVALUATION_SHARE) * done), judge)?;
        Ok(Review::from_judgements(plays.into_iter().zip(judgements)))
    }

    fn from_judgements(judged: impl IntoIterator<Item = (Play, (Judgement, Vec<JudgedDecision>))>) -> Review {
        let reviewed = |(number, (Play { node, position, is_opening, .. }, (judgement, decisions)))| ReviewedMove {
            number,
            node,
            position,
            is_opening,
            judgement,
            decisions,
        };
        Review { moves: (1..).zip(judged).map(reviewed).collect() }
    }

    /// The reviewed moves in order, up to the end of the line or the first five.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }
}

fn parallel_map<T: Sync, R: Send>(
    items: &[T],
    stop: &StopFlag,
    mut progress: impl FnMut(f32) + Send,
    work: impl Fn(&T) -> R + Sync,
) -> Result<Vec<R>, NoAnswer> {
    let (next, mut results) = (AtomicUsize::new(0), Vec::new());
    let finish = Mutex::new(|index: usize, result: R| {
        results.push((index, result));
        progress(results.len() as f32 / items.len() as f32);
    });
    let run = || {
        while !stop.is_raised() {
            let index = next.fetch_add(1, Relaxed);
            let Some(result) = items.get(index).map(&work) else { break };
            (finish.lock().expect("no worker panics"))(index, result);
        }
    };
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS) {
            // If a thread cannot be started, the others do its share.
            thread::Builder::new().spawn_scoped(scope, run).ok();
        }
        run();
    });
    NoAnswer::if_stopped(stop)?;
    results.sort_by_key(|&(index, _)| index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}

//! The coach's work for a lobby, which runs off the server's thread.

use wuzi_club::{GameKey, Habits};
use wuzi_net::wire::{PersonId, ProblemId};
use wuzi_record::Record;
use wuzi_rules::Point;
use wuzi_study::{Attempt, Response, StopFlag, Theme};
use wuzi_table::BySeat;

/// A pupil's move to judge, or a member's game to review.
#[derive(Debug)]
pub struct StudyJob(pub(crate) Task);

#[derive(Debug)]
pub(crate) enum Task {
    Judge(Try),
    /// A game without a record, such as one on a wooden board, shows no habits.
    Review(GameKey, Option<Box<Record>>),
}

#[derive(Debug)]
pub(crate) struct Try {
    pub person: PersonId,
    pub problem: ProblemId,
    pub attempt: Box<Attempt>,
    pub point: Point,
}

/// What a [`StudyJob`] has found.
#[derive(Debug)]
pub struct StudyResult(pub(crate) Finding);

#[derive(Debug)]
pub(crate) enum Finding {
    /// The attempt has taken the move if it is right.
    Judged {
        tried: Try,
        is_right: bool,
    },
    Reviewed(GameKey, BySeat<Habits>),
}

impl StudyJob {
    /// Does the work, which takes up to a second or so.
    pub fn run(self) -> StudyResult {
        StudyResult(match self.0 {
            Task::Judge(mut tried) => {
                let response = tried.attempt.play(tried.point, &StopFlag::default());
                Finding::Judged {
                    tried,
                    is_right: matches!(response, Ok(Response::Solved | Response::Continues { .. })),
                }
            }
            Task::Review(key, record) => {
                Finding::Reviewed(key, record.map(|record| habits(*record)).unwrap_or_default())
            }
        })
    }
}

fn habits(mut record: Record) -> BySeat<Habits> {
    BySeat::from_fn(|seat| {
        let mut found = wuzi_study::Habits::default();
        record.info.origin.me = Some(record.color_of(seat));
        found.add(&record);
        let counts = Theme::ALL.iter().map(|&theme| (theme.name().to_owned(), found.count(theme) as u32));
        counts.filter(|&(_, count)| count > 0).collect()
    })
}

//! The coach follows a game for someone who has no seat in it, and keeps the score of their guesses.

use bevy::prelude::*;
use wuzi_rules::{Point, Task};
use wuzi_study::{Assessment, Threats, assess};
use wuzi_table::Game;
use wuzi_view::{
    choices::{Mode, Speed},
    commentary::{Guessing, Observed, position_after},
};

use crate::{
    ai::Watching,
    pacing::Pacing,
    session::{Session, SessionId},
    settings::Settings,
    tasks::AiTask,
};

/// The coach's look at each position is over well within a watched move.
const NODES: u64 = 150_000;

#[derive(Resource, Default)]
pub struct Spectating {
    session: Option<SessionId>,
    /// One for each position of the game. It is empty for anyone who has a seat.
    pub observed: Vec<Observed>,
    /// The number of moves before the position that the coach is looking at.
    looking: Option<(usize, AiTask<Option<Assessment>>)>,
    pub guessing: Option<Guessing>,
}

impl Spectating {
    pub fn guess(&mut self, game: &Game, point: Point) {
        if let Some(guessing) = self.guessing.as_mut().filter(|_| game.position().check(point).is_ok()) {
            guessing.pending = Some((game.moves().len(), point));
        }
    }

    fn observe(&mut self, game: &Game) {
        // A takeback leaves positions that the game no longer has.
        while let Some(last) = self.observed.last()
            && (self.observed.len() > game.moves().len() + 1
                || last.position.board() != position_after(game, self.observed.len() - 1).board())
        {
            self.observed.pop();
            self.looking = None;
        }
        let known = self.observed.len();
        self.observed.extend((known..=game.moves().len()).map(|count| Observed::after(game, count)));
    }

    /// Looks at the latest position first, and then at any that it has missed.
    fn look(&mut self, pacing: &mut Pacing) {
        if let Some((count, task)) = self.looking.take_if(|(_, task)| task.result().is_some()) {
            self.observed[count].assessment = task.result().cloned().flatten();
            pacing.request_redraw();
        }
        let is_missing = |observed: &Observed| observed.assessment.is_none() && observed.position.outcome().is_none();
        if self.looking.is_none()
            && let Some(count) = self.observed.iter().rposition(is_missing)
        {
            let position = self.observed[count].position.clone();
            self.looking = Some((count, AiTask::spawn(pacing, move |stop| assess(&position, NODES, &stop).ok())));
        }
    }

    /// Returns whether the next move must wait for a guess. The block of a four is not worth one.
    fn score_guess(&mut self, game: &Game) -> bool {
        let Some(guessing) = &mut self.guessing else { return false };
        if let Some((count, guess)) = guessing.pending
            && let Some(played) = game.moves().get(count)
        {
            guessing.pending = None;
            if let Some(point) = played.point {
                guessing.score(&self.observed[count], guess, point);
            }
        }
        guessing.pending.is_none()
            && game.awaited().is_some_and(|(_, step)| step.task == Task::Move)
            && !Threats::of(game.position()).rows.iter().any(|row| row.is_four())
    }
}

pub(super) fn follow(
    mut spectating: ResMut<Spectating>,
    (session, settings): (Option<Res<Session>>, Res<Settings>),
    (mut watching, mut pacing): (ResMut<Watching>, ResMut<Pacing>),
) {
    let Some(session) = session.filter(|session| session.perspective().acting_person().is_none()) else {
        return *spectating = Spectating::default();
    };
    if spectating.session != Some(session.id) {
        // The guessing goes on through the games of a series.
        let guessing = spectating.guessing.take().map(|guessing| Guessing { pending: None, last: None, ..guessing });
        *spectating = Spectating { session: Some(session.id), guessing, ..default() };
    }
    spectating.observe(session.game());
    // At full speed the programs get the whole machine.
    if session.mode != Mode::Watch || settings.speed != Speed::Full {
        spectating.look(&mut pacing);
    }
    let awaits_guess = spectating.score_guess(session.game());
    if std::mem::replace(&mut watching.awaits_guess, awaits_guess) != awaits_guess {
        pacing.request_redraw();
    }
}

//! Computers in their seats.

mod hint;
mod task;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bevy::prelude::*;
pub use hint::Hint;
pub use task::AiTask;
use wuzi_arena::{Computer, Player, Thinking};
use wuzi_engine::Limits;
use wuzi_rules::Task;
use wuzi_table::{Actor, Command, OpenProposal, Seat, Turn};

use crate::{
    Phase,
    choices::Mode,
    pacing::Pacing,
    session::{Occupant, Order, Session, SessionId},
};

/// An instant reply is hard to follow, so a computer waits at least this long.
const PAUSE_BEFORE_MOVE: Duration = Duration::from_millis(350);
/// Long enough to read what it has just done.
const PAUSE_WHEN_WATCHED: Duration = Duration::from_millis(700);

/// What a computer is being asked.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Decide(Turn),
    Answer(OpenProposal),
}

struct Job {
    question: Question,
    due: Duration,
    task: AiTask<Option<Command>>,
}

struct Seated {
    seat: Seat,
    /// A new search waits here for the one that it replaces, which has been told to stop.
    computer: Arc<Mutex<Computer>>,
    job: Option<Job>,
}

#[derive(Resource, Default)]
pub struct Computers {
    session: Option<SessionId>,
    seated: Vec<Seated>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Computers>().init_resource::<Hint>();
    app.add_systems(Update, give_orders.in_set(Phase::Decide));
    app.add_systems(Update, ((take_seats, start_searches).chain(), hint::drop_when_outdated).in_set(Phase::Follow));
}

fn take_seats(mut computers: ResMut<Computers>, session: Option<Res<Session>>) {
    let id = session.as_ref().map(|session| session.id);
    if computers.session == id {
        return;
    }
    let seated = |seat| {
        let Occupant::Computer { level, resigns } = session.as_ref()?.seats[seat] else { return None };
        let mut computer = Computer::at_level(level).resigning(resigns);
        computer.new_game(rand::random());
        Some(Seated { seat, computer: Arc::new(Mutex::new(computer)), job: None })
    };
    *computers = Computers { session: id, seated: Seat::ALL.into_iter().filter_map(seated).collect() };
}

fn start_searches(mut computers: ResMut<Computers>, session: Option<Res<Session>>, mut pacing: ResMut<Pacing>) {
    let Some(session) = session else { return };
    let game = session.game();
    for Seated { seat, computer, job } in &mut computers.seated {
        let awaited = game.awaited().filter(|(awaited, _)| awaited == seat && !game.is_paused());
        let proposal = game.proposal().filter(|open| open.seat != *seat);
        let wanted = proposal.map(Question::Answer).or(awaited.map(|_| Question::Decide(game.turn())));
        job.take_if(|job| Some(job.question) != wanted);
        let Some(question) = wanted else { continue };
        let job = job.get_or_insert_with(|| {
            let (seat, game, computer) = (*seat, game.clone(), computer.clone());
            let task = AiTask::spawn(&pacing, move |stop| {
                let mut computer = computer.lock().unwrap_or_else(PoisonError::into_inner);
                let thinking = Thinking::new(Limits::default(), stop);
                match question {
                    Question::Decide(_) => computer.decide(&game, &thinking).ok(),
                    Question::Answer(_) => computer.answer(&game, seat, &thinking),
                }
            });
            let pause = match awaited.map(|(_, step)| step.task) {
                Some(Task::Offer { .. }) => PAUSE_BEFORE_MOVE,
                Some(Task::Move) if session.mode != Mode::Watch => PAUSE_BEFORE_MOVE,
                _ => PAUSE_WHEN_WATCHED,
            };
            // The pause runs on its own clock, so it must be able to afford it.
            let affordable = session.time_left(seat, pacing.now()).map_or(pause, |left| left / 12);
            Job { question, due: pacing.now() + pause.min(affordable), task }
        });
        if job.task.result().is_some() {
            let wait = job.due.saturating_sub(pacing.now());
            pacing.wake_in(wait);
        }
    }
}

fn give_orders(mut computers: ResMut<Computers>, pacing: Res<Pacing>, mut orders: MessageWriter<Order>) {
    for Seated { seat, job, .. } in &mut computers.seated {
        let done = job.take_if(|job| job.due <= pacing.now() && job.task.result().is_some());
        if let Some(command) = done.and_then(|job| *job.task.result()?) {
            orders.write(Order(Actor::Seat(*seat), command));
        }
    }
}

//! Programs in their seats.

mod hint;
mod watching;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bevy::prelude::*;
pub use hint::Hint;
pub use watching::Watching;
use wuzi_arena::{Player, PlayerOptions, Program, SearchContext};
use wuzi_engine::Limits;
use wuzi_rules::Task;
use wuzi_table::{Actor, BySeat, Change, Command, Fault, Game, OpenProposal, Seat, Turn};
use wuzi_view::choices::Mode;

use crate::{
    pacing::Pacing,
    schedule::Phase,
    session::{GameCommand, GameEvent, Session, SessionId},
    settings::Settings,
    tasks::AiTask,
};

/// An instant reply is hard to follow, so a program waits at least this long.
const PAUSE_BEFORE_MOVE: Duration = Duration::from_millis(350);
/// This is long enough to see what a program has just done in the opening.
const PAUSE_IN_OPENING: Duration = Duration::from_millis(700);
/// This is long enough to read the commentary on the last move.
const PAUSE_WHEN_WATCHED: Duration = Duration::from_millis(2000);

/// What a program is being asked.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Decide(Turn),
    Answer(OpenProposal),
}

struct Job {
    question: Question,
    /// The program seems to think at least until then.
    due: Duration,
    /// It also tells whether Wuzi chose the move in the program's place.
    task: AiTask<(Result<Option<Command>, Fault>, bool)>,
}

/// A player that is started by its first search, so that no frame waits for it.
struct LazyPlayer {
    program: Program,
    options: PlayerOptions,
    player: Option<Box<dyn Player>>,
}

impl LazyPlayer {
    fn consider(
        &mut self,
        question: Question,
        game: &Game,
        seat: Seat,
        context: &SearchContext,
    ) -> Result<Option<Command>, Fault> {
        let player = match &mut self.player {
            Some(player) => player,
            empty => {
                let player = empty.insert(self.program.start_with(self.options).map_err(|_| Fault::Crashed)?);
                player.new_game(rand::random());
                player
            }
        };
        match question {
            Question::Decide(_) => player.decide(game, context).map(Some),
            Question::Answer(_) => Ok(player.answer(game, seat, context)),
        }
    }
}

struct Seated {
    seat: Seat,
    /// A new search waits here for the one that it replaces, which has been told to stop.
    player: Arc<Mutex<LazyPlayer>>,
    job: Option<Job>,
}

#[derive(Resource, Default)]
pub struct Computers {
    session: Option<SessionId>,
    seated: Vec<Seated>,
    /// The seats whose latest move Wuzi chose, because their engine cannot follow a pass.
    pub substituted: BySeat<bool>,
}

impl Computers {
    pub fn is_thinking(&self) -> bool {
        self.seated.iter().any(|seated| seated.job.is_some())
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Computers>().init_resource::<Hint>().init_resource::<Watching>();
    app.add_systems(Update, send_commands.in_set(Phase::Decide));
    let seated = (take_seats, end_step, forget_substitutions, start_searches).chain();
    app.add_systems(Update, (seated, hint::drop_when_outdated).in_set(Phase::Follow));
}

fn take_seats(mut computers: ResMut<Computers>, mut watching: ResMut<Watching>, session: Option<Res<Session>>) {
    let id = session.as_ref().map(|session| session.id);
    if computers.session == id {
        return;
    }
    let seated = |seat| {
        let (program, options) = session.as_ref()?.seats[seat].program()?;
        Some(Seated { seat, player: Arc::new(Mutex::new(LazyPlayer { program, options, player: None })), job: None })
    };
    let seated = Computers { session: id, seated: Seat::ALL.into_iter().filter_map(seated).collect(), ..default() };
    let last = std::mem::replace(&mut *computers, seated);
    // An external engine takes a moment to end, which no frame may wait for.
    std::thread::spawn(move || drop(last));
    *watching = Watching::default();
}

fn end_step(
    mut watching: ResMut<Watching>,
    mut events: MessageReader<GameEvent>,
    mut commands: MessageWriter<GameCommand>,
) {
    if events.read().any(|GameEvent(change)| matches!(change, Change::Acted { .. }))
        && std::mem::take(&mut watching.is_stepping)
    {
        commands.write(GameCommand(Actor::Host, Command::Pause));
    }
}

fn forget_substitutions(mut computers: ResMut<Computers>, mut events: MessageReader<GameEvent>) {
    if events.read().any(|GameEvent(change)| matches!(change, Change::TookBack { .. })) {
        computers.substituted = default();
    }
}

fn start_searches(
    mut computers: ResMut<Computers>,
    (session, settings, watching): (Option<Res<Session>>, Res<Settings>, Res<Watching>),
    mut pacing: ResMut<Pacing>,
) {
    let Some(session) = session else { return };
    let game = session.game();
    for Seated { seat, player, job } in &mut computers.seated {
        let awaited = game.awaited().filter(|(awaited, _)| awaited == seat && !game.is_paused());
        let proposal = game.proposal().filter(|open| open.seat != *seat);
        let wanted = proposal.map(Question::Answer).or(awaited.map(|_| Question::Decide(game.turn())));
        job.take_if(|job| Some(job.question) != wanted);
        let Some(question) = wanted else { continue };
        let is_watched = session.mode == Mode::Watch;
        let job = job.get_or_insert_with(|| {
            // Against a person, the figures would spoil the game.
            let observer = is_watched.then(|| watching.observer(*seat, game, pacing.waker.clone()));
            let (seat, game, player, limits) =
                (*seat, game.clone(), player.clone(), Limits::move_time(settings.engine_time()));
            let task = AiTask::spawn(&pacing, move |stop| {
                let context = observer.into_iter().fold(SearchContext::new(limits, stop), SearchContext::with_observer);
                let mut lazy = player.lock().unwrap_or_else(PoisonError::into_inner);
                let answer = lazy.consider(question, &game, seat, &context);
                (answer, lazy.player.as_ref().is_some_and(|player| player.was_substituted()))
            });
            let pause = match awaited.map(|(_, step)| step.task) {
                Some(Task::Offer { .. }) => PAUSE_BEFORE_MOVE,
                // A person is not always equally quick.
                Some(Task::Move) if !is_watched => PAUSE_BEFORE_MOVE.mul_f32(1.0 + rand::random::<f32>().powi(2) * 1.5),
                _ if is_watched => PAUSE_WHEN_WATCHED,
                _ => PAUSE_IN_OPENING,
            };
            let pause = if is_watched { settings.speed.scaled(pause) } else { pause };
            // The pause runs on the program's own clock, so it is shortened when time is low.
            let affordable = session.time_left(seat, pacing.now()).map_or(pause, |left| left / 12);
            Job { question, due: pacing.now() + pause.min(affordable), task }
        });
        if job.task.result().is_some() && !watching.awaits_guess {
            let wait = job.due.saturating_sub(pacing.now());
            pacing.wake_in(wait);
        }
    }
}

fn send_commands(
    mut computers: ResMut<Computers>,
    (pacing, watching): (Res<Pacing>, Res<Watching>),
    mut commands: MessageWriter<GameCommand>,
) {
    let Computers { seated, substituted, .. } = &mut *computers;
    for Seated { seat, job, .. } in seated.iter_mut().filter(|_| !watching.awaits_guess) {
        let done = job.take_if(|job| job.due <= pacing.now() && job.task.result().is_some());
        let Some((answer, was_substituted)) = done.and_then(|job| job.task.result().copied()) else { continue };
        substituted[*seat] = was_substituted;
        commands.write_batch(match answer {
            Ok(command) => command.map(|command| GameCommand(Actor::Seat(*seat), command)),
            Err(fault) => Some(GameCommand(Actor::Host, Command::Forfeit { seat: *seat, fault })),
        });
    }
}

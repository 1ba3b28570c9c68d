//! What the person at the screen means, turned into commands for the table.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_rules::{Point, Task};
use wuzi_study::Oversight;

use wuzi_view::{
    choices::{Mode, Speed},
    table::{Intent, Interaction, Rejection, action_at, point_of},
};

use crate::{
    ai::Hint,
    pacing::Pacing,
    schedule::Phase,
    session::{GameCommand, GameEvent, Refused, Session, SessionId},
    settings::Settings,
};

/// A watched game shows its five this long before the win is replayed.
const BEFORE_REPLAY: Duration = Duration::from_millis(1800);

#[derive(Message, Clone, Copy, Debug)]
pub struct PlayerIntent(pub Intent);

/// How the player is looking at the current game.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Viewing {
    #[deref]
    interaction: Interaction,
    session: Option<SessionId>,
    rejected_at: Duration,
    /// When the replay of the win last moved on. It is zero if there has been none.
    pub stepped_at: Duration,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewing>().add_message::<PlayerIntent>();
    app.add_systems(
        Update,
        (send_commands.in_set(Phase::Decide), (follow_the_game, replay_win).chain().in_set(Phase::Follow)),
    );
}

fn send_commands(
    mut intents: MessageReader<PlayerIntent>,
    session: Option<ResMut<Session>>,
    (mut viewing, mut hint, pacing): (ResMut<Viewing>, ResMut<Hint>, Res<Pacing>),
    mut commands: MessageWriter<GameCommand>,
) {
    let Some(mut session) = session else { return intents.clear() };
    for &PlayerIntent(intent) in intents.read() {
        let was_looking_back = viewing.looking_back.take().is_some();
        let confirmed = viewing.unconfirmed.take();
        (viewing.rejection, viewing.is_replaying) = (None, false);
        match intent {
            Intent::ShowMove(moves) => viewing.looking_back = (moves < session.game().moves().len()).then_some(moves),
            Intent::ReplayWin => viewing.start_replay(&session, pacing.now()),
            Intent::Claim(is_claiming) => viewing.is_claiming = is_claiming,
            Intent::SetDeclaration(count) => viewing.declaration = Some(count),
            Intent::Hint => {
                hint.ask(&session, &pacing);
                session.metadata.assisted |= hint.is_asked();
            }
            // A click on an old position only returns to the game.
            Intent::Point(_) if was_looking_back => {}
            Intent::Point(point)
                if confirmed != Some(point) && !viewing.is_claiming && is_questioned(&session, point) =>
            {
                viewing.unconfirmed = Some(point);
            }
            _ => {
                let command = session.perspective().command(intent, viewing.is_claiming);
                commands.write_batch(command.map(|(actor, command)| GameCommand(actor, command)));
            }
        }
    }
}

/// Whether the coach of a guided game asks before the player's stone goes here.
fn is_questioned(session: &Session, point: Point) -> bool {
    let game = session.game();
    let is_move =
        session.perspective().awaited_person().and(game.awaited()).is_some_and(|(_, step)| step.task == Task::Move);
    session.metadata.guided
        && is_move
        && game.check(action_at(Task::Move, point)).is_ok()
        && Oversight::of(game.position(), Some(point)).is_some()
}

impl Viewing {
    fn start_replay(&mut self, session: &Session, now: Duration) {
        self.looking_back = session.perspective().winning_combination();
        (self.is_replaying, self.stepped_at) = (self.looking_back.is_some(), now);
    }
}

fn replay_win(
    session: If<Res<Session>>,
    settings: Res<Settings>,
    mut viewing: ResMut<Viewing>,
    mut pacing: ResMut<Pacing>,
) {
    let is_leisurely = session.mode == Mode::Watch && matches!(settings.speed, Speed::Slow | Speed::Normal);
    let is_owed = is_leisurely
        && viewing.stepped_at.is_zero()
        && viewing.looking_back.is_none()
        && session.game().verdict().is_some();
    let due = match (viewing.is_replaying, is_owed) {
        (true, _) => viewing.stepped_at + Interaction::REPLAY_STEP,
        (_, true) => session.last_event + BEFORE_REPLAY,
        _ => return,
    };
    let now = pacing.now();
    if now < due {
        return pacing.wake_in(due - now);
    }
    if is_owed {
        viewing.start_replay(&session, now);
    } else {
        viewing.step_replay(session.game().moves().len());
        viewing.stepped_at = now;
    }
    pacing.request_redraw();
}

fn follow_the_game(
    session: Option<Res<Session>>,
    (mut events, mut refused): (MessageReader<GameEvent>, MessageReader<Refused>),
    mut viewing: ResMut<Viewing>,
    mut pacing: ResMut<Pacing>,
) {
    let (id, now) = (session.map(|session| session.id), pacing.now());
    if viewing.session != id {
        *viewing = Viewing { session: id, ..default() };
    }
    for &GameEvent(change) in events.read() {
        viewing.follow(change);
        viewing.rejected_at = now;
    }
    for Refused(command, refusal) in refused.read() {
        if let Some(point) = point_of(*command) {
            (viewing.rejection, viewing.rejected_at) = (Some((point, Rejection::Refused(refusal.clone()))), now);
        }
    }
    match (viewing.rejected_at + Interaction::REJECTION_TIME).checked_sub(now) {
        Some(left) if viewing.rejection.is_some() => pacing.wake_in(left),
        _ => viewing.rejection = None,
    }
}

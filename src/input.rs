//! What the person at the screen means, turned into commands for the table.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_table::Change;
use wuzi_view::table::{Intent, Interaction, Rejection, point_of};

use crate::{
    ai::Hint,
    pacing::Pacing,
    schedule::Phase,
    session::{GameCommand, GameEvent, Refused, Session, SessionId},
};

/// How long a refusal stays on the board.
const REJECTION_TIME: Duration = Duration::from_secs(3);

#[derive(Message, Clone, Copy, Debug)]
pub struct PlayerIntent(pub Intent);

/// How the player is looking at the current game.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Viewing {
    #[deref]
    interaction: Interaction,
    session: Option<SessionId>,
    rejected_at: Duration,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewing>().add_message::<PlayerIntent>();
    app.add_systems(Update, (send_commands.in_set(Phase::Decide), follow_the_game.in_set(Phase::Follow)));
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
        (viewing.rejection, viewing.unconfirmed) = (None, None);
        match intent {
            Intent::ShowMove(moves) => viewing.looking_back = (moves < session.game().moves().len()).then_some(moves),
            Intent::Claim(is_claiming) => viewing.is_claiming = is_claiming,
            Intent::SetDeclaration(count) => viewing.declaration = Some(count),
            Intent::Hint => {
                hint.ask(&session, &pacing);
                session.metadata.assisted |= hint.is_asked();
            }
            // A click on an old position only returns to the game.
            Intent::Point(_) if was_looking_back => {}
            _ => {
                let command = session.perspective().command(intent, viewing.is_claiming);
                commands.write_batch(command.map(|(actor, command)| GameCommand(actor, command)));
            }
        }
    }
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
        let looking_back = viewing.looking_back.filter(|_| !matches!(change, Change::TookBack { .. }));
        viewing.interaction = Interaction { looking_back, ..default() };
        if let Change::WrongClaim { seat, point } = change {
            (viewing.rejection, viewing.rejected_at) = (Some((point, Rejection::WrongClaim(seat))), now);
        }
    }
    for Refused(command, refusal) in refused.read() {
        if let Some(point) = point_of(*command) {
            (viewing.rejection, viewing.rejected_at) = (Some((point, Rejection::Refused(refusal.clone()))), now);
        }
    }
    match (viewing.rejected_at + REJECTION_TIME).checked_sub(now) {
        Some(left) if viewing.rejection.is_some() => pacing.wake_in(left),
        _ => viewing.rejection = None,
    }
}

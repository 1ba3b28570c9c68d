//! What the person at the screen means, turned into orders for the table.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_rules::{Action, Point, Task};
use wuzi_table::{Actor, Change, Command, Proposal, Refusal, Seat};

use crate::{
    Phase,
    ai::Hint,
    choices::Mode,
    pacing::Pacing,
    session::{Happened, Order, Refused, Session, SessionId},
};

/// How long a refusal stays on the board.
const COMPLAINT_TIME: Duration = Duration::from_secs(3);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// A click on the board. The awaited step says whether it places, offers, picks or claims.
    Point(Point),
    Act(Action),
    TakeBack,
    Hint,
    /// Takes the game to the analysis board.
    Study,
    Resign(Seat),
    OfferDraw,
    Answer(bool),
    TogglePause,
    /// Shows the position after this many moves.
    Look(usize),
}

/// Why the last click came to nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Complaint {
    Refused(Refusal),
    WrongClaim(Seat),
}

/// How the player is looking at the game. None of it is part of the game.
#[derive(Resource, Default)]
pub struct Viewing {
    session: Option<SessionId>,
    /// The number of moves shown, while that is not all of them.
    pub looking_back: Option<usize>,
    /// Under the mouse, or the keyboard's cursor.
    pub pointer: Option<Point>,
    pub by_keyboard: bool,
    /// Clicked once, where a stone takes two clicks.
    pub unconfirmed: Option<Point>,
    /// The next click points at a foul.
    pub is_claiming: bool,
    /// The number about to be declared.
    pub declaring: Option<u8>,
    /// Instead of the board, while a series is watched.
    pub shows_standings: bool,
    pub complaint: Option<(Point, Complaint)>,
    complained_at: Duration,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Viewing>().add_message::<Intent>();
    app.add_systems(Update, (give_orders.in_set(Phase::Decide), follow_the_game.in_set(Phase::Follow)));
}

/// The order that the "Take back" button gives, if it can be pressed.
pub fn takeback(session: &Session) -> Option<Order> {
    let (game, turn) = (session.game(), session.game().turn());
    let seat = if session.mode == Mode::Friends { game.deeds().last()?.seat } else { session.person_at_hand()? };
    let keep = game.takeback_for(seat).filter(|_| !game.is_paused())?;
    // A person at this screen is asked once the turn has come to them. A computer here always agrees.
    if session.mode == Mode::Lan || session.awaited_person() == Some(!seat) {
        let proposal = Proposal::TakeBack { keep };
        return game
            .check_proposal(seat, proposal)
            .ok()
            .map(|()| Order(Actor::Seat(seat), Command::Propose { turn, proposal }));
    }
    Some(Order(Actor::Host, Command::TakeBack { turn, keep }))
}

/// The action that a click on `point` would be.
pub fn action_at(task: Task, point: Point) -> Action {
    match task {
        Task::Offer { .. } => Action::Offer(point),
        Task::Pick => Action::Pick(point),
        _ => Action::Place(point),
    }
}

fn order_for(intent: Intent, session: &Session, is_claiming: bool) -> Option<Order> {
    let (game, turn) = (session.game(), session.game().turn());
    let by_person = |command| Some(Order(Actor::Seat(session.person_at_hand()?), command));
    match intent {
        Intent::Point(point) if is_claiming => by_person(Command::Claim { turn, point }),
        Intent::Point(point) => by_person(Command::Act { turn, action: action_at(game.awaited()?.1.task, point) }),
        Intent::Act(action) => by_person(Command::Act { turn, action }),
        Intent::TakeBack => takeback(session),
        Intent::Resign(seat) => Some(Order(Actor::Seat(seat), Command::Resign)),
        Intent::OfferDraw => by_person(Command::Propose { turn, proposal: Proposal::Draw }),
        Intent::Answer(accept) => {
            let open = game.proposal().filter(|open| session.seats[!open.seat].is_person())?;
            Some(Order(Actor::Seat(!open.seat), Command::Answer { turn: open.turn, proposal: open.proposal, accept }))
        }
        Intent::TogglePause => {
            Some(Order(Actor::Host, if game.is_paused() { Command::Resume } else { Command::Pause }))
        }
        Intent::Hint | Intent::Study | Intent::Look(_) => None,
    }
}

fn give_orders(
    mut intents: MessageReader<Intent>,
    session: Option<ResMut<Session>>,
    mut viewing: ResMut<Viewing>,
    mut hint: ResMut<Hint>,
    pacing: Res<Pacing>,
    mut orders: MessageWriter<Order>,
) {
    let Some(mut session) = session else { return intents.clear() };
    for &intent in intents.read() {
        let was_looking_back = viewing.looking_back.take().is_some();
        viewing.complaint = None;
        match intent {
            Intent::Look(moves) => viewing.looking_back = (moves < session.game().moves().len()).then_some(moves),
            Intent::Hint => {
                hint.ask(&session, &pacing);
                session.label.assisted |= hint.is_asked();
            }
            Intent::Study => session.label.assisted |= session.game().verdict().is_none(),
            // A click on an old position only returns to the game.
            Intent::Point(_) if was_looking_back => {}
            _ => drop(orders.write_batch(order_for(intent, &session, viewing.is_claiming))),
        }
    }
}

fn follow_the_game(
    session: Option<Res<Session>>,
    mut happened: MessageReader<Happened>,
    mut refused: MessageReader<Refused>,
    mut viewing: ResMut<Viewing>,
    mut pacing: ResMut<Pacing>,
) {
    let is_series = session.as_ref().is_some_and(|session| session.label.series.is_some());
    let (id, now) = (session.map(|session| session.id), pacing.now());
    if viewing.session != id {
        *viewing = Viewing { session: id, shows_standings: viewing.shows_standings && is_series, ..default() };
    }
    for Happened(change) in happened.read() {
        (viewing.is_claiming, viewing.declaring, viewing.complaint, viewing.unconfirmed) = (false, None, None, None);
        match *change {
            Change::WrongClaim { seat, point } => {
                (viewing.complaint, viewing.complained_at) = (Some((point, Complaint::WrongClaim(seat))), now);
            }
            Change::TookBack { .. } => viewing.looking_back = None,
            _ => {}
        }
    }
    for Refused(command, refusal) in refused.read() {
        if let Command::Claim { point, .. }
        | Command::Act { action: Action::Place(point) | Action::Offer(point) | Action::Pick(point), .. } = *command
        {
            (viewing.complaint, viewing.complained_at) = (Some((point, Complaint::Refused(refusal.clone()))), now);
        }
    }
    match (viewing.complained_at + COMPLAINT_TIME).checked_sub(now) {
        Some(left) if viewing.complaint.is_some() => pacing.wake_in(left),
        _ => viewing.complaint = None,
    }
}

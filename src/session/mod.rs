//! The game on the screen: its table, who sits there, and the replica that everything else reads.

mod autosave;
mod label;
mod lifecycle;
mod occupant;

use std::time::Duration;

pub use autosave::SavedGames;
use bevy::prelude::*;
pub use label::Label;
pub use lifecycle::{Begin, Leave, Plan, Prepared};
pub use occupant::Occupant;
use wuzi_net::{
    FollowedGame,
    wire::{GameId, PersonId},
};
use wuzi_table::{Actor, BySeat, Change, Command, Event, Game, Refusal, Replica, Seat, Table};

use crate::{
    Phase,
    choices::Mode,
    pacing::Pacing,
    settings::{Settings, Words},
    storage::Storage,
};

/// A command on its way to the table.
#[derive(Message, Clone, Copy, Debug)]
pub struct Order(pub Actor, pub Command);

/// An event that the replica has applied.
#[derive(Message, Clone, Copy, Debug)]
pub struct Happened(pub Change);

/// A game at the window's own table has ended.
#[derive(Message, Clone, Debug)]
pub struct Concluded {
    pub seats: BySeat<Occupant>,
    pub label: Label,
    pub winner: Option<Seat>,
}

/// A person's command that the table turned down.
#[derive(Message, Clone, Debug)]
pub struct Refused(pub Command, pub Refusal);

/// Tells one sitting from the next, whose turn numbers start again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SessionId(Duration);

/// Where the game is judged.
enum Referee {
    Here(Box<Table>),
    Server(GameId),
}

#[derive(Resource)]
pub struct Session {
    pub id: SessionId,
    pub mode: Mode,
    pub seats: BySeat<Occupant>,
    pub label: Label,
    referee: Referee,
    replica: Replica,
    pub last_event: Duration,
    /// How long the clock had been running by then, in a game that was joined between two events.
    clock_lead: Duration,
}

impl Session {
    fn new(seats: BySeat<Occupant>, label: Label, table: Table, now: Duration) -> Session {
        let replica = Replica::restore(table.snapshot()).expect("a table's own snapshot is sound");
        Session {
            id: SessionId(now),
            mode: Occupant::mode_of(&seats),
            seats,
            label,
            referee: Referee::Here(Box::new(table)),
            replica,
            last_event: now,
            clock_lead: Duration::ZERO,
        }
    }

    /// A server's game, as `me` sees it. Joining again goes on with the `last` session.
    pub fn remote(followed: &FollowedGame, me: PersonId, last: Option<&Session>, now: Duration) -> Session {
        let occupant = |seat| match &followed.players[seat] {
            sitter if sitter.person() == Some(me) => Occupant::Person(1),
            sitter => Occupant::Remote(sitter.clone()),
        };
        let mut label = Label::with_id(followed.id.to_string());
        label.names = Some(followed.names());
        Session {
            id: last.filter(|last| last.remote_game() == Some(followed.id)).map_or(SessionId(now), |last| last.id),
            mode: Mode::Lan,
            seats: BySeat::from_fn(occupant),
            label,
            referee: Referee::Server(followed.id),
            replica: followed.replica.clone(),
            last_event: now,
            clock_lead: followed.since_last_event(now),
        }
    }

    pub fn remote_game(&self) -> Option<GameId> {
        if let Referee::Server(game) = self.referee { Some(game) } else { None }
    }

    /// What a server would say to this command, with the whole reason, which its own refusal leaves out.
    pub fn check(&self, actor: Actor, command: Command) -> Result<(), Refusal> {
        let mut trial = Table::restore(self.replica.snapshot(), Duration::ZERO).map_err(|_| Refusal::NotAllowed)?;
        trial.handle(Duration::ZERO, actor, command).map(drop)
    }

    pub fn game(&self) -> &Game {
        self.replica.game()
    }

    pub fn last_change(&self) -> Option<Change> {
        self.replica.events().last().map(|event| event.change)
    }

    pub fn time_left(&self, seat: Seat, now: Duration) -> Option<Duration> {
        self.game().time_left(seat, self.clock_lead + now.saturating_sub(self.last_event))
    }

    /// When a clock starts to warn: a third of the time, and at most half a minute.
    pub fn is_low_on_time(&self, seat: Seat, now: Duration) -> bool {
        let warning = self.game().setup().time.initial().map(|initial| (initial / 3).min(Duration::from_secs(30)));
        self.time_left(seat, now).is_some_and(|left| Some(left) <= warning)
    }

    /// The awaited seat, if a person sits there and may act.
    pub fn awaited_person(&self) -> Option<Seat> {
        let (seat, _) = self.game().awaited().filter(|_| !self.game().is_paused())?;
        self.seats[seat].is_person().then_some(seat)
    }

    /// The person whom the buttons act for: the awaited one, or the only one.
    pub fn person_at_hand(&self) -> Option<Seat> {
        let awaited = self.game().awaited().map(|(seat, _)| seat);
        awaited.into_iter().chain(Seat::ALL).find(|&seat| self.seats[seat].is_person())
    }

    /// The seat of whoever is "you": the only person at this screen.
    pub fn sole_person(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.seats[seat].is_person() && !self.seats[!seat].is_person())
    }

    pub fn loser_on_leaving(&self) -> Option<Seat> {
        let game = self.game();
        let binds = self.mode == Mode::Lan || (game.setup().strict && !game.deeds().is_empty());
        self.person_at_hand().filter(|_| binds && game.verdict().is_none())
    }

    /// For an event of this game's own table, or one that the lobby has checked.
    pub fn follow(&mut self, now: Duration, event: &Event) -> Change {
        self.replica.apply(event).expect("the event is sound");
        (self.last_event, self.clock_lead) = (now, Duration::ZERO);
        self.label.assisted |= matches!(event.change, Change::TookBack { .. });
        event.change
    }

    fn has_had_a_deed(&self) -> bool {
        self.replica.events().iter().any(|event| matches!(event.change, Change::Acted { .. }))
    }

    fn conclusion(&self, changes: &[Change]) -> Option<Concluded> {
        let winner = changes
            .iter()
            .find_map(|change| if let Change::Ended(verdict) = change { Some(verdict.winner) } else { None })?;
        Some(Concluded { seats: self.seats.clone(), label: self.label.clone(), winner })
    }

    fn table(&mut self) -> Option<&mut Table> {
        if let Referee::Here(table) = &mut self.referee { Some(table) } else { None }
    }

    fn handle(&mut self, now: Duration, actor: Actor, command: Command) -> Result<Vec<Change>, Refusal> {
        Ok(self
            .table()
            .ok_or(Refusal::NotAllowed)?
            .handle(now, actor, command)?
            .iter()
            .map(|event| self.follow(now, event))
            .collect())
    }
}

pub fn plugin(app: &mut App) {
    let saved = SavedGames::load(&mut app.world_mut().resource_mut::<Storage>());
    app.insert_resource(saved);
    app.add_message::<Order>().add_message::<Happened>().add_message::<Refused>().add_message::<Concluded>();
    app.add_message::<Begin>().add_message::<Leave>().add_message::<Prepared>();
    let systems = (referee, lifecycle::leave, lifecycle::begin, lifecycle::finish_preparing);
    app.add_systems(Update, systems.chain().in_set(Phase::Referee));
    app.add_systems(Update, autosave.in_set(Phase::Follow).run_if(resource_exists::<Session>));
}

fn referee(
    session: Option<ResMut<Session>>,
    mut orders: MessageReader<Order>,
    (mut happened, mut concluded): (MessageWriter<Happened>, MessageWriter<Concluded>),
    mut refused: MessageWriter<Refused>,
    mut pacing: ResMut<Pacing>,
) {
    let Some(mut session) = session.filter(|session| session.mode != Mode::Lan) else { return orders.clear() };
    let now = pacing.now();
    let flag = session.table().and_then(|table| table.tick(now));
    let mut changes: Vec<Change> = flag.iter().map(|flag| session.follow(now, flag)).collect();
    for &Order(actor, command) in orders.read() {
        match session.handle(now, actor, command) {
            Ok(more) => changes.extend(more),
            Err(refusal) if matches!(actor, Actor::Seat(seat) if session.seats[seat].is_person()) => {
                refused.write(Refused(command, refusal));
            }
            // A computer's answer was overtaken by a pause or a takeback.
            Err(_) => {}
        }
    }
    if !changes.is_empty() {
        concluded.write_batch(session.conclusion(&changes));
        happened.write_batch(changes.into_iter().map(Happened));
        pacing.stir();
    }
    if let Some(deadline) = session.table().and_then(|table| table.next_deadline()) {
        pacing.wake_in(deadline.saturating_sub(now));
    }
}

fn autosave(
    mut session: ResMut<Session>,
    mut last: Local<Option<(SessionId, usize, bool)>>,
    mut saved: ResMut<SavedGames>,
    storage: Res<Storage>,
    (settings, words): (Res<Settings>, Res<Words>),
) {
    let state = (session.id, session.replica.events().len(), session.label.assisted);
    if last.replace(state) != Some(state) {
        saved.keep(session.bypass_change_detection(), &storage, &settings, &words);
    }
}

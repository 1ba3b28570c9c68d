//! The game on the screen: its table, who sits there, and the replica that everything else reads.

mod autosave;
mod lifecycle;
mod metadata;
mod record_file;

use std::time::Duration;

pub use autosave::SavedGames;
use bevy::prelude::*;
pub use lifecycle::{Begin, Leave, Plan, Prepared};
pub use metadata::{GameKey, GameMetadata};
use wuzi_net::{
    FollowedGame,
    wire::{GameId, PersonId},
};
use wuzi_table::{Actor, BySeat, Change, Command, Event, Game, Refusal, Replica, Seat, Table};
use wuzi_view::{Occupant, choices::Mode, table::Perspective};

use crate::{
    pacing::Pacing,
    schedule::Phase,
    settings::{Localizer, Settings},
    storage::Storage,
};

/// A command on its way to the table.
#[derive(Message, Clone, Copy, Debug)]
pub struct GameCommand(pub Actor, pub Command);

/// An event that the replica has applied.
#[derive(Message, Clone, Copy, Debug)]
pub struct GameEvent(pub Change);

/// A game at the window's own table has ended.
#[derive(Message, Clone, Debug)]
pub struct GameEnded {
    pub seats: BySeat<Occupant>,
    pub metadata: GameMetadata,
    pub winner: Option<(Seat, wuzi_rules::Color)>,
}

/// A person's command that the table turned down.
#[derive(Message, Clone, Debug)]
pub struct Refused(pub Command, pub Refusal);

/// Tells one game on the screen from the next, whose turn numbers start again.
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
    pub metadata: GameMetadata,
    referee: Referee,
    replica: Replica,
    pub last_event: Duration,
    /// How long the clock had been running by then, in a game that was joined between two events.
    clock_lead: Duration,
}

impl Session {
    fn new(seats: BySeat<Occupant>, metadata: GameMetadata, table: Table, now: Duration) -> Session {
        let replica = Replica::restore(table.snapshot()).expect("a table's own snapshot is sound");
        Session {
            id: SessionId(now),
            mode: Occupant::mode_of(&seats),
            seats,
            metadata,
            referee: Referee::Here(Box::new(table)),
            replica,
            last_event: now,
            clock_lead: Duration::ZERO,
        }
    }

    /// A server's game, as `me` sees it. After a reconnection it keeps the id of the `last` session.
    pub fn remote(followed: &FollowedGame, me: PersonId, last: Option<&Session>, now: Duration) -> Session {
        let mut metadata = GameMetadata::with_id(followed.id.to_string());
        metadata.names = Some(followed.names());
        Session {
            id: last.filter(|last| last.remote_game() == Some(followed.id)).map_or(SessionId(now), |last| last.id),
            mode: Mode::Lan,
            seats: Occupant::seats_in(followed, me),
            metadata,
            referee: Referee::Server(followed.id),
            replica: followed.replica.clone(),
            last_event: now,
            clock_lead: followed.since_last_event(now),
        }
    }

    pub fn remote_game(&self) -> Option<GameId> {
        if let Referee::Server(game) = self.referee { Some(game) } else { None }
    }

    pub fn check(&self, actor: Actor, command: Command) -> Result<(), Refusal> {
        wuzi_view::table::check_command(&self.replica, actor, command)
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

    pub fn perspective(&self) -> Perspective<'_> {
        Perspective { game: self.game(), seats: &self.seats, mode: self.mode }
    }

    /// Applies an event of this game's own table, or one that the lobby has checked.
    pub fn follow(&mut self, now: Duration, event: &Event) -> Change {
        self.replica.apply(event).expect("the event is sound");
        (self.last_event, self.clock_lead) = (now, Duration::ZERO);
        self.metadata.assisted |= matches!(event.change, Change::TookBack { .. });
        event.change
    }

    fn has_begun(&self) -> bool {
        self.replica.events().iter().any(|event| matches!(event.change, Change::Acted { .. }))
    }

    fn conclusion(&self, changes: &[Change]) -> Option<GameEnded> {
        let winner = changes
            .iter()
            .find_map(|change| if let Change::Ended(verdict) = change { Some(verdict.winner) } else { None })?;
        let winner = winner.map(|seat| (seat, self.game().color_of(seat)));
        Some(GameEnded { seats: self.seats.clone(), metadata: self.metadata.clone(), winner })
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
    app.add_message::<GameCommand>().add_message::<GameEvent>().add_message::<Refused>().add_message::<GameEnded>();
    app.add_message::<Begin>().add_message::<Leave>().add_message::<Prepared>();
    let systems = (referee, lifecycle::leave, lifecycle::begin, lifecycle::finish_preparing);
    app.add_systems(Update, systems.chain().in_set(Phase::Referee));
    app.add_systems(Update, autosave.in_set(Phase::Follow).run_if(resource_exists::<Session>));
}

fn referee(
    session: Option<ResMut<Session>>,
    mut commands: MessageReader<GameCommand>,
    (mut events, mut ended): (MessageWriter<GameEvent>, MessageWriter<GameEnded>),
    mut refused: MessageWriter<Refused>,
    mut pacing: ResMut<Pacing>,
) {
    let Some(mut session) = session.filter(|session| session.mode != Mode::Lan) else { return commands.clear() };
    let now = pacing.now();
    let flag = session.table().and_then(|table| table.tick(now));
    let mut changes: Vec<Change> = flag.iter().map(|flag| session.follow(now, flag)).collect();
    for &GameCommand(actor, command) in commands.read() {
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
        ended.write_batch(session.conclusion(&changes));
        events.write_batch(changes.into_iter().map(GameEvent));
        pacing.request_redraw();
    }
    if let Some(deadline) = session.table().and_then(|table| table.next_deadline()) {
        pacing.wake_in(deadline.saturating_sub(now));
    }
}

fn autosave(
    session: Res<Session>,
    mut last: Local<Option<(SessionId, usize, bool)>>,
    mut saved: ResMut<SavedGames>,
    storage: Res<Storage>,
    (settings, text): (Res<Settings>, Res<Localizer>),
) {
    let state = (session.id, session.replica.events().len(), session.metadata.assisted);
    if last.replace(state) != Some(state) {
        saved.keep(&session, &storage, &settings, &text);
    }
}

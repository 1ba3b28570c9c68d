//! Games begin, are continued, and are left.

use bevy::{ecs::system::SystemParam, prelude::*};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_arena::{Balance, central_opening};
use wuzi_engine::{Engine, Options};
use wuzi_record::Record;
use wuzi_table::{Actor, BySeat, Command, Seat, Setup, Snapshot, Table};
use wuzi_view::{
    Occupant,
    choices::{Choices, Mode, Start},
};

use super::{GameEnded, GameMetadata, SavedGames, Session, metadata::Seating};
use crate::{
    notices::Notices,
    pacing::Pacing,
    roster::Roster,
    settings::{Localizer, Settings},
    storage::Storage,
    tasks::AiTask,
};

#[derive(Message, Clone, Debug)]
pub enum Begin {
    /// A new game with the choices in the settings.
    New(Mode),
    Continue(Mode),
    /// The same again, with the seats exchanged.
    Rematch,
    /// A game from a chosen position, with the person to move.
    From(Mode, Setup),
    /// A saved game, with its id if its file is to be written on.
    Resume {
        record: Box<Record>,
        id: Option<String>,
        is_assisted: bool,
    },
    /// A watched game goes on with the person in this seat.
    TakeOver(Seat),
    Planned(Box<Plan>),
}

/// A game that has all but its opening.
#[derive(Clone, Debug)]
pub struct Plan {
    pub seats: BySeat<Occupant>,
    pub setup: Setup,
    /// Picks a balanced opening.
    pub balance_seed: Option<u64>,
    pub metadata: GameMetadata,
}

/// Leaves the local table. A strict game is lost; any other waits to be continued.
#[derive(Message, Clone, Copy, Debug)]
pub struct Leave;

/// The rules for a LAN table, with their opening.
#[derive(Message, Clone, Debug)]
pub struct Prepared(pub Setup);

/// A game whose opening is still being searched for.
#[derive(Resource)]
pub(super) struct Preparing {
    mode: Mode,
    plan: AiTask<Plan>,
}

impl Plan {
    fn of(mode: Mode, choices: &Choices, roster: &Roster) -> Plan {
        let computer = |index| Occupant::of(roster.program(&choices.entrant(index)), choices.computer_resigns);
        let seats = match mode {
            Mode::Friends | Mode::Lan => BySeat { first: Occupant::Person(1), second: Occupant::Person(2) },
            Mode::Watch => BySeat { first: computer(0), second: computer(1) },
            Mode::Computer if choices.side.opens() => BySeat { first: Occupant::Person(1), second: computer(0) },
            Mode::Computer => BySeat { first: computer(0), second: Occupant::Person(1) },
        };
        let balance_seed = (choices.start() == Start::Balanced).then(rand::random);
        let is_guided = mode == Mode::Computer && choices.guided && !choices.strict;
        Plan { seats, setup: choices.setup(), balance_seed, metadata: GameMetadata::default().guided_if(is_guided) }
    }

    fn prepare(mut self, mode: Mode, pacing: &Pacing) -> Preparing {
        let plan = AiTask::spawn(pacing, move |_| {
            if let Some(seed) = self.balance_seed {
                let (mut engine, setup) = (Engine::new(Options::default().with_table_bytes(2 << 20)), &mut self.setup);
                let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
                setup.stones = central_opening(&mut engine, setup.rule, setup.size, Balance::FAIR, &mut rng);
            }
            self
        });
        Preparing { mode, plan }
    }
}

pub(super) fn leave(
    mut commands: Commands,
    mut leaving: MessageReader<Leave>,
    session: Option<ResMut<Session>>,
    (pacing, settings, text): (Res<Pacing>, Res<Settings>, Res<Localizer>),
    (mut saved, storage): (ResMut<SavedGames>, Res<Storage>),
    mut ended: MessageWriter<GameEnded>,
) {
    if leaving.read().count() == 0 {
        return;
    }
    commands.remove_resource::<Preparing>();
    let Some(mut session) = session.filter(|session| session.mode != Mode::Lan) else { return };
    let (actor, command) = match session.perspective().loser_on_leaving() {
        Some(seat) => (Actor::Seat(seat), Command::Leave),
        None => (Actor::Host, Command::Pause),
    };
    // A game that is over or paused refuses, and needs nothing.
    let changes = session.handle(pacing.now(), actor, command).unwrap_or_default();
    ended.write_batch(session.conclusion(&changes));
    saved.keep(&session, &storage, &settings, &text);
    commands.remove_resource::<Session>();
}

#[derive(SystemParam)]
pub(super) struct Sources<'w> {
    last: Option<Res<'w, Session>>,
    settings: Res<'w, Settings>,
    text: Res<'w, Localizer>,
    roster: Res<'w, Roster>,
    saved: Res<'w, SavedGames>,
    pacing: Res<'w, Pacing>,
}

impl Sources<'_> {
    /// The error is a sentence.
    fn resume(&self, seats: &BySeat<Occupant>, metadata: GameMetadata, snapshot: Snapshot) -> Result<Session, String> {
        let trusted = |seat: Seat| {
            seats[seat]
                .trusted(&self.settings.engines)
                .map_err(|name| self.text.with("engine-not-added", [("name", name.into())]))
        };
        let seats = BySeat { first: trusted(Seat::First)?, second: trusted(Seat::Second)? };
        let now = self.pacing.now();
        let table = Table::restore(snapshot, now).map_err(|error| error.to_string())?;
        Ok(Session::new(seats, metadata, table, now))
    }

    fn resume_record(&self, record: &Record, id: Option<String>, is_assisted: bool) -> Result<Session, String> {
        let snapshot = record.resume().map_err(|error| self.text.resume_error(&error))?;
        let seating = Seating::of(record).ok_or_else(|| self.text.get("resume-not-from-table"))?;
        let mut session = self.resume(&seating.seats, seating.metadata(record, id), snapshot)?;
        // The player's name and the language may have changed since.
        let name = |seat| record.info.players[session.game().color_of(seat)].clone();
        session.metadata.names = Some(BySeat::from_fn(name));
        let as_played = session.record(&self.settings, &self.text);
        session.metadata.file.expect(&as_played);
        let latest =
            self.saved.get(session.mode).filter(|latest| latest.metadata.file.id() == session.metadata.file.id());
        session.metadata.assisted |= is_assisted || latest.is_some_and(|latest| latest.metadata.assisted);
        Ok(session)
    }

    fn plan_from(&self, mode: Mode, setup: &Setup) -> Plan {
        let mut plan = Plan::of(mode, self.settings.choices(mode), &self.roster);
        let mover = Table::new(setup.clone(), self.pacing.now()).ok().and_then(|table| table.game().awaited());
        if mover.is_some_and(|(seat, _)| !plan.seats[seat].is_person()) {
            std::mem::swap(&mut plan.seats.first, &mut plan.seats.second);
        }
        Plan { setup: setup.clone(), balance_seed: None, metadata: GameMetadata::with_head_start(), ..plan }
    }
}

pub(super) fn begin(
    mut commands: Commands,
    mut begins: MessageReader<Begin>,
    sources: Sources,
    mut leaving: MessageReader<Leave>,
    mut notices: ResMut<Notices>,
) {
    // A series does not go on behind the back of a player who has just left it.
    let has_left = leaving.read().count() > 0;
    let Some(begin) = begins.read().filter(|begin| !(has_left && matches!(begin, Begin::Planned(_)))).last() else {
        return;
    };
    let (last, mut prepare) = (sources.last.as_ref().filter(|last| last.mode != Mode::Lan), |plan: Plan, mode| {
        commands.insert_resource(plan.prepare(mode, &sources.pacing));
    });
    let resumed = match (begin, last) {
        (&Begin::New(Mode::Watch), _) if sources.settings.choices(Mode::Watch).is_series() => return,
        (&Begin::New(mode), _) => {
            return prepare(Plan::of(mode, sources.settings.choices(mode), &sources.roster), mode);
        }
        (Begin::From(mode, setup), _) => return prepare(sources.plan_from(*mode, setup), *mode),
        (Begin::Planned(plan), _) => return prepare((**plan).clone(), Occupant::mode_of(&plan.seats)),
        (Begin::Rematch, Some(last)) => {
            let (seats, setup) = (BySeat::from_fn(|seat| last.seats[!seat].clone()), last.game().setup().clone());
            let metadata = if setup.start.is_some() || (last.metadata.has_head_start && !setup.stones.is_empty()) {
                GameMetadata::with_head_start()
            } else {
                GameMetadata::default()
            };
            let metadata = metadata.guided_if(last.metadata.guided);
            return prepare(Plan { seats, setup, balance_seed: None, metadata }, last.mode);
        }
        (&Begin::TakeOver(seat), Some(last)) => {
            let mut seats = last.seats.clone();
            seats[seat] = Occupant::Person(1);
            sources.resume(&seats, GameMetadata::with_head_start(), last.replica.snapshot())
        }
        (&Begin::Continue(mode), _) if let Some(latest) = sources.saved.get(mode) => {
            sources.resume(&latest.seats, latest.metadata.clone(), latest.replica.snapshot())
        }
        (Begin::Resume { record, id, is_assisted }, _) => sources.resume_record(record, id.clone(), *is_assisted),
        _ => return,
    };
    match resumed {
        Ok(mut session) => {
            // It was paused on leaving, but not by a crash.
            session.handle(sources.pacing.now(), Actor::Host, Command::Resume).ok();
            commands.remove_resource::<Preparing>();
            commands.insert_resource(session);
        }
        Err(reason) => notices.alert(sources.text.get("library-cannot-continue"), [reason]),
    }
}

pub(super) fn finish_preparing(
    mut commands: Commands,
    preparing: Option<Res<Preparing>>,
    mut prepared: MessageWriter<Prepared>,
    mut pacing: ResMut<Pacing>,
) {
    let Some((mode, plan)) = preparing.and_then(|preparing| Some((preparing.mode, preparing.plan.result()?.clone())))
    else {
        return;
    };
    match Table::new(plan.setup.clone(), pacing.now()) {
        Ok(_) if mode == Mode::Lan => _ = prepared.write(Prepared(plan.setup)),
        Ok(table) => commands.insert_resource(Session::new(plan.seats, plan.metadata, table, pacing.now())),
        Err(error) => error!("the choices make no game: {error}"),
    }
    commands.remove_resource::<Preparing>();
    pacing.request_redraw();
}

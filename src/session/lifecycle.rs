//! Games begin, are continued, and are left.

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_arena::{Balance, balanced_opening};
use wuzi_engine::{Engine, Options};
use wuzi_table::{Actor, BySeat, Command, Setup, Table};

use super::{Occupant, SavedGames, Session};
use crate::{
    ai::AiTask,
    choices::{Choices, Mode, Start},
    pacing::Pacing,
    settings::Settings,
    storage::Storage,
};

#[derive(Message, Clone, Copy, Debug)]
pub enum Begin {
    /// With the choices in the settings.
    New(Mode),
    Continue(Mode),
    /// The same again, with the seats exchanged.
    Rematch,
}

/// Leaves the table. A strict game is lost; any other waits to be continued.
#[derive(Message, Clone, Copy, Debug)]
pub struct Leave;

/// The rules for a LAN table, with their opening.
#[derive(Message, Clone, Debug)]
pub struct Prepared(pub Setup);

/// A game whose opening is still being searched for.
#[derive(Resource)]
pub(super) struct Preparing {
    mode: Mode,
    seats: BySeat<Occupant>,
    setup: AiTask<Setup>,
}

impl Preparing {
    fn new(mode: Mode, choices: &Choices, pacing: &Pacing) -> Preparing {
        let (mut setup, start) = (choices.setup(), choices.start());
        let setup = AiTask::spawn(pacing, move |_| {
            if start == Start::Balanced {
                let mut engine = Engine::new(Options::default().with_table_bytes(2 << 20));
                let mut rng = Xoshiro256PlusPlus::seed_from_u64(rand::random());
                setup.stones = balanced_opening(&mut engine, setup.rule, setup.size, Balance::FAIR, &mut rng);
            }
            setup
        });
        Preparing { mode, seats: Occupant::seated(mode, choices), setup }
    }
}

pub(super) fn leave(
    mut commands: Commands,
    mut leaving: MessageReader<Leave>,
    session: Option<ResMut<Session>>,
    pacing: Res<Pacing>,
    mut saved: ResMut<SavedGames>,
    mut storage: ResMut<Storage>,
) {
    let Some(mut session) = session.filter(|session| session.mode != Mode::Lan && leaving.read().count() > 0) else {
        return leaving.clear();
    };
    let (actor, command) = match session.loser_on_leaving() {
        Some(seat) => (Actor::Seat(seat), Command::Leave),
        None => (Actor::Host, Command::Pause),
    };
    // A game that is over or paused refuses, and needs nothing.
    session.handle(pacing.now(), actor, command).ok();
    saved.keep(&session, &mut storage);
    commands.remove_resource::<Session>();
}

pub(super) fn begin(
    mut commands: Commands,
    mut begins: MessageReader<Begin>,
    session: Option<Res<Session>>,
    settings: Res<Settings>,
    saved: Res<SavedGames>,
    pacing: Res<Pacing>,
) {
    let now = pacing.now();
    let session = match begins.read().last() {
        None => None,
        Some(&Begin::New(mode)) => {
            return commands.insert_resource(Preparing::new(mode, settings.choices(mode), &pacing));
        }
        Some(Begin::Rematch) => session.filter(|last| last.mode != Mode::Lan).and_then(|last| {
            let table = Table::new(last.game().setup().clone(), now).ok()?;
            Some(Session::new(last.mode, BySeat::from_fn(|seat| last.seats[!seat].clone()), table, now))
        }),
        Some(&Begin::Continue(mode)) => saved.get(mode).and_then(|(seats, replica)| {
            let mut session = Session::new(mode, seats.clone(), Table::restore(replica.snapshot(), now).ok()?, now);
            // It was paused on leaving, but not by a crash.
            session.handle(now, Actor::Host, Command::Resume).ok();
            Some(session)
        }),
    };
    if let Some(session) = session {
        commands.remove_resource::<Preparing>();
        commands.insert_resource(session);
    }
}

pub(super) fn finish_preparing(
    mut commands: Commands,
    preparing: Option<Res<Preparing>>,
    mut prepared: MessageWriter<Prepared>,
    mut pacing: ResMut<Pacing>,
) {
    let Some(preparing) = preparing else { return };
    let Some(setup) = preparing.setup.result() else { return };
    match Table::new(setup.clone(), pacing.now()) {
        Ok(_) if preparing.mode == Mode::Lan => drop(prepared.write(Prepared(setup.clone()))),
        Ok(table) => {
            commands.insert_resource(Session::new(preparing.mode, preparing.seats.clone(), table, pacing.now()))
        }
        Err(error) => error!("the choices make no game: {error}"),
    }
    commands.remove_resource::<Preparing>();
    pacing.stir();
}

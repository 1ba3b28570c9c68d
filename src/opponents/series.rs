//! A series or a round robin, played one game at a time at the window's own table.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_arena::Tournament;
use wuzi_record::GameStore;
use wuzi_table::{BySeat, Setup};
use wuzi_view::{
    Occupant,
    choices::{Mode, Start},
};

use crate::{
    input::Viewing,
    pacing::Pacing,
    roster::Roster,
    session::{Begin, GameMetadata, Plan, Session, SessionId},
    settings::Settings,
    storage::{File, Storage},
};

/// The time to see how a game ended, at ordinary speed.
const INTERVAL: Duration = Duration::from_millis(4000);

#[derive(Resource, Clone, Serialize, Deserialize)]
pub struct Series {
    pub tournament: Tournament,
    pub players: Vec<Occupant>,
    setup: Setup,
    /// The seed of the first opening; `None` where all games begin alike.
    balance_seed: Option<u32>,
    id: String,
    /// The standings are shown in place of the board.
    #[serde(skip)]
    pub shows_standings: bool,
}

impl Series {
    pub(super) fn load(storage: &mut Storage) -> Option<Series> {
        storage.load(File::Series, |series: &Series| {
            let are_programs = series.players.iter().all(|player| player.program().is_some());
            if !are_programs || series.players.len() != series.tournament.players() {
                return Err("its players do not match its results".into());
            }
            series.setup.check().map_err(|error| error.to_string())
        })
    }

    /// A game's id among the saved games.
    pub fn id_of(&self, game: usize) -> String {
        format!("{}-game-{}", self.id, game + 1)
    }

    pub fn has(&self, session: &Session) -> bool {
        session.mode == Mode::Watch && session.metadata.series.as_ref().is_some_and(|(id, _)| *id == self.id)
    }

    fn next_game(&self) -> Option<Begin> {
        let pairing = self.tournament.next_pairing()?;
        let mut metadata = GameMetadata::with_id(self.id_of(pairing.number));
        metadata.series = Some((self.id.clone(), pairing.number));
        Some(Begin::Planned(Box::new(Plan {
            seats: BySeat::from_fn(|seat| self.players[pairing.players[seat]].clone()),
            setup: self.setup.clone(),
            balance_seed: self.balance_seed.map(|seed| u64::from(seed) << 32 | pairing.opening as u64),
            metadata,
        })))
    }
}

pub(super) fn begin(
    mut commands: Commands,
    mut begins: ParamSet<(MessageReader<Begin>, MessageWriter<Begin>)>,
    (settings, roster): (Res<Settings>, Res<Roster>),
    (storage, mut pacing): (Res<Storage>, ResMut<Pacing>),
) {
    let choices = settings.choices(Mode::Watch);
    if begins.p0().read().filter(|begin| matches!(begin, Begin::New(Mode::Watch))).count() == 0 || !choices.is_series()
    {
        return;
    }
    let player = |index| Occupant::of(roster.program(&choices.entrant(index)), choices.computer_resigns);
    let players: Vec<Occupant> = (0..choices.entrants.len().max(2)).map(player).collect();
    let Ok(tournament) = Tournament::new(players.len(), choices.games) else { return };
    let balance_seed = (choices.start() == Start::Balanced).then(rand::random);
    let series = Series {
        tournament,
        players,
        setup: choices.setup(),
        balance_seed,
        id: GameStore::new_id(),
        shows_standings: false,
    };
    storage.save(File::Series, series.clone());
    begins.p1().write_batch(series.next_game());
    commands.insert_resource(series);
    pacing.request_redraw();
}

/// It goes by the state of the game, not by its ending, so a crash between two games loses nothing.
pub(super) fn go_on(
    (series, session, settings): (Option<ResMut<Series>>, Option<Res<Session>>, Res<Settings>),
    (storage, mut pacing, viewing): (Res<Storage>, ResMut<Pacing>, Res<Viewing>),
    mut begins: MessageWriter<Begin>,
    mut followed: Local<Option<SessionId>>,
) {
    let Some((mut series, session)) = series.zip(session).filter(|(series, session)| series.has(session)) else {
        return;
    };
    let Some(verdict) = session.game().verdict() else { return };
    if session.metadata.series.as_ref().is_some_and(|&(_, number)| number == series.tournament.played()) {
        series.tournament.record(verdict.winner);
        storage.save(File::Series, series.clone());
    }
    if viewing.looking_back.is_some() {
        return;
    }
    match (session.last_event.max(viewing.stepped_at) + settings.speed.scaled(INTERVAL)).checked_sub(pacing.now()) {
        Some(wait) => pacing.wake_in(wait),
        None if followed.replace(session.id) != Some(session.id) => {
            series.shows_standings |= series.tournament.next_pairing().is_none();
            begins.write_batch(series.next_game());
            pacing.request_redraw();
        }
        None => {}
    }
}

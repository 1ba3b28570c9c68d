//! The games at the tables.

use std::time::Duration;

use rand::RngExt;
use wuzi_arena::Level;
use wuzi_engine::StopFlag;
use wuzi_net::wire::{Denial, GameId, GameState, MAX_EVENTS, PersonId, Room, ServerMessage, Sitter, Stage, TableId};
use wuzi_table::{Actor, BySeat, Command, Event, OpenProposal, Proposal, Refusal, Seat, Table, Turn, Verdict};

use super::{ID_LIMIT, Lobby, Place, milliseconds, require};
use crate::{Answer, Question, Report, journal::Entry};

/// One game at a table.
pub struct Round {
    id: GameId,
    players: BySeat<Sitter>,
    table: Table,
    asked: Option<Asked>,
}

/// The search that a seated computer is running. Dropping it stops the search.
struct Asked {
    about: (Turn, Option<OpenProposal>),
    stop: StopFlag,
}

impl Drop for Asked {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl Round {
    pub fn new(id: GameId, players: BySeat<Sitter>, table: Table) -> Round {
        Round { id, players, table, asked: None }
    }

    pub fn state(&self, now: Duration) -> GameState {
        let since_last_event_ms = milliseconds(self.table.since_last_event(now));
        GameState::new(self.id, self.players.clone(), self.table.snapshot(), since_last_event_ms)
    }
}

impl Place {
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.round.as_ref()?.table.next_deadline()
    }
}

fn denial(refusal: Refusal) -> Denial {
    match refusal {
        Refusal::NotYourTurn => Denial::NotYourTurn,
        Refusal::StaleTurn | Refusal::GameOver | Refusal::NoSuchProposal => Denial::Stale,
        _ => Denial::Illegal,
    }
}

fn exchanged<T: Clone>(values: &BySeat<T>) -> BySeat<T> {
    BySeat::from_fn(|seat| values[!seat].clone())
}

impl Lobby {
    fn round(&mut self, table: TableId) -> Option<&mut Round> {
        self.places.get_mut(&table)?.round.as_mut()
    }

    fn are_here(&self, players: &BySeat<Sitter>) -> bool {
        Seat::ALL.into_iter().filter_map(|seat| players[seat].person()).all(|person| self.is_here(person))
    }

    pub(super) fn begin_if_ready(&mut self, table: TableId) {
        let Some(Place { info, round, .. }) = self.places.get(&table) else { return };
        let (Some(first), Some(second)) = (info.sitters.first.clone(), info.sitters.second.clone()) else { return };
        let sitters = BySeat { first, second };
        if !(info.ready.first && info.ready.second && self.are_here(&sitters)) {
            return;
        }
        let Ok(game) = Table::new(self.policy.rules.clone().unwrap_or(info.setup.clone()), self.now) else { return };
        let is_rematch = round.as_ref().is_some_and(|last| last.players == sitters);
        let players = if is_rematch { exchanged(&sitters) } else { sitters };
        self.amend(table, |info| {
            info.sitters = BySeat::from_fn(|seat| Some(players[seat].clone()));
            info.score.wins = if is_rematch { exchanged(&info.score.wins) } else { info.score.wins };
            (info.setup, info.stage, info.ready) = (game.game().setup().clone(), Stage::Playing, BySeat::default());
        });
        let round = Round::new(GameId(self.rng.random_range(..ID_LIMIT)), players.clone(), game);
        let state = round.state(self.now);
        self.places.entry(table).and_modify(|place| place.round = Some(round));
        self.effects.entries.push(Entry::Game { table, game: state.clone() });
        self.tell(self.attendees(table), ServerMessage::Game(state));
        Seat::ALL.into_iter().filter_map(|seat| players[seat].person()).for_each(|id| self.withdraw_challenges_to(id));
        self.effects.reports.push(Report::Began { table, players });
        self.ask_computer(table);
    }

    pub(super) fn is_paused(&self, table: TableId) -> bool {
        self.places
            .get(&table)
            .and_then(|place| place.round.as_ref())
            .is_some_and(|round| round.table.game().is_paused())
    }

    /// Resumes a game that a restart has paused, once both players are back.
    pub(super) fn resume_if_attended(&mut self, table: TableId) {
        let round = self.places.get(&table).and_then(|place| place.round.as_ref());
        if round.is_some_and(|round| round.table.game().is_paused() && self.are_here(&round.players)) {
            self.command(table, Actor::Host, Command::Resume).ok();
        }
    }

    pub(super) fn seat_in(&self, person: PersonId, game: GameId) -> Result<(TableId, Seat), Denial> {
        let place = self.place_of(person).ok_or(Denial::NotSeated)?;
        let seat = place.info.seat_of(person).ok_or(Denial::NotSeated)?;
        require(place.round.as_ref().is_some_and(|round| round.id == game), Denial::Stale)?;
        Ok((place.info.id, seat))
    }

    pub(super) fn play(&mut self, from: PersonId, game: GameId, command: Command) -> Result<(), Denial> {
        let (table, seat) = self.seat_in(from, game)?;
        if let (Command::Propose { proposal, .. }, Some(round)) = (command, self.round(table)) {
            // The opponent is asked to allow one move back, so the proposal must not take back more.
            let last_own = round.table.game().takeback_for(seat);
            require(!matches!(proposal, Proposal::TakeBack { keep } if Some(keep) != last_own), Denial::Illegal)?;
            require(round.table.events().len() < MAX_EVENTS / 2, Denial::Illegal)?;
        }
        self.command(table, Actor::Seat(seat), command)
    }

    pub fn hear_computer(&mut self, Answer { table, id, seat, command }: Answer) {
        if self.round(table).is_some_and(|round| round.id == id) {
            // A stale command is refused, and a new search has then already been started.
            self.command(table, Actor::Seat(seat), command).ok();
        }
    }

    pub(super) fn command(&mut self, table: TableId, actor: Actor, command: Command) -> Result<(), Denial> {
        let now = self.now;
        let events = self.round(table).ok_or(Denial::Stale)?.table.handle(now, actor, command).map_err(denial)?;
        self.announce(table, events);
        Ok(())
    }

    pub(super) fn let_flag_fall(&mut self, table: TableId) {
        let now = self.now;
        let flag = self.round(table).and_then(|round| round.table.tick(now));
        self.announce(table, flag.into_iter().collect());
    }

    fn announce(&mut self, table: TableId, events: Vec<Event>) {
        let Some(round) = self.round(table).filter(|_| !events.is_empty()) else { return };
        let (game, verdict) = (round.id, round.table.game().verdict());
        for event in events {
            self.effects.entries.push(Entry::Event { table, event });
            self.tell(self.attendees(table), ServerMessage::Event { game, event });
        }
        self.ask_computer(table);
        verdict.into_iter().for_each(|verdict| self.finish(table, verdict));
    }

    fn finish(&mut self, table: TableId, verdict: Verdict) {
        let Some(players) = self.archive(table) else { return };
        self.amend(table, |info| {
            let count = verdict.winner.map_or(&mut info.score.draws, |seat| &mut info.score.wins[seat]);
            *count = count.saturating_add(1);
            (info.stage, info.ready) = (Stage::Finished, BySeat::from_fn(|seat| players[seat].person().is_none()));
        });
        self.places.entry(table).and_modify(|place| place.chat.reveal());
        for person in Seat::ALL.into_iter().filter_map(|seat| players[seat].person()) {
            [Room::Table, Room::Lobby].into_iter().for_each(|room| self.send_history(person, room));
        }
        self.effects.reports.push(Report::Ended { table, players, verdict });
    }

    /// Queues the table's game to be saved, and returns its players.
    fn archive(&mut self, table: TableId) -> Option<BySeat<Sitter>> {
        let round = self.round(table)?;
        let (id, game, players) = (round.id, round.table.game().clone(), round.players.clone());
        self.effects.records.push((id, game, BySeat::from_fn(|seat| players[seat].to_string())));
        Some(players)
    }

    /// Saves a running game as it stands, without a result, and closes its table.
    pub(super) fn abandon(&mut self, table: TableId) {
        if self.places.get(&table).is_some_and(|place| place.info.stage == Stage::Playing) {
            self.archive(table);
            self.effects.reports.push(Report::Abandoned(table));
            self.close(table);
        }
    }

    fn ask_computer(&mut self, table: TableId) {
        let seed = self.rng.random();
        let Some(round) = self.round(table) else { return };
        let level_of = |seat| match round.players[seat] {
            Sitter::Computer { level } => Some((seat, Level::new(level)?)),
            _ => None,
        };
        let Some((seat, level)) = Seat::ALL.into_iter().find_map(level_of) else { return };
        let game = round.table.game();
        let proposal = game.proposal().filter(|open| open.seat != seat);
        let is_awaited = game.awaited().is_some_and(|(awaited, _)| awaited == seat) && !game.is_paused();
        let about = (proposal.is_some() || is_awaited).then_some((game.turn(), proposal));
        round.asked.take_if(|asked| Some(asked.about) != about);
        if let (Some(about), None) = (about, &round.asked) {
            let stop = StopFlag::default();
            let question = Question { table, id: round.id, seat, level, game: game.clone(), seed, stop: stop.clone() };
            round.asked = Some(Asked { about, stop });
            self.effects.questions.push(question);
        }
    }
}

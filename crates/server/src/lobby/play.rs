//! The games at the tables.

use std::time::Duration;

use rand::RngExt;
use wuzi_arena::Level;
use wuzi_engine::StopFlag;
use wuzi_net::wire::{
    Denial, GameId, GameState, MAX_EVENTS, PersonId, Room, SeatedPlayer, ServerMessage, Stage, TableId,
};
use wuzi_table::{Actor, BySeat, Command, Event, OpenProposal, Proposal, Refusal, Seat, Table, Turn, Verdict};

use super::{ID_LIMIT, Lobby, LobbyTable, milliseconds, require};
use crate::{ComputerJob, ComputerMove, Report, journal::Entry};

/// One game at a table.
pub struct TableGame {
    id: GameId,
    players: BySeat<SeatedPlayer>,
    table: Table,
    search: Option<RunningSearch>,
}

/// The search that a seated computer is running. Dropping it stops the search.
struct RunningSearch {
    about: (Turn, Option<OpenProposal>),
    stop: StopFlag,
}

impl Drop for RunningSearch {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

impl TableGame {
    pub fn new(id: GameId, players: BySeat<SeatedPlayer>, table: Table) -> TableGame {
        TableGame { id, players, table, search: None }
    }

    pub fn state(&self, now: Duration) -> GameState {
        let since_last_event_ms = milliseconds(self.table.since_last_event(now));
        GameState::new(self.id, self.players.clone(), self.table.snapshot(), since_last_event_ms)
    }
}

impl LobbyTable {
    pub(super) fn deadline(&self) -> Option<Duration> {
        self.table_game.as_ref()?.table.next_deadline()
    }
}

fn denial(refusal: Refusal) -> Denial {
    match refusal {
        Refusal::NotYourTurn => Denial::NotYourTurn,
        Refusal::StaleTurn | Refusal::GameOver | Refusal::NoSuchProposal => Denial::Stale,
        _ => Denial::Illegal,
    }
}

fn swapped<T: Clone>(values: &BySeat<T>) -> BySeat<T> {
    BySeat::from_fn(|seat| values[!seat].clone())
}

impl Lobby {
    fn table_game(&mut self, table: TableId) -> Option<&mut TableGame> {
        self.tables.get_mut(&table)?.table_game.as_mut()
    }

    fn are_connected(&self, players: &BySeat<SeatedPlayer>) -> bool {
        Seat::ALL.into_iter().filter_map(|seat| players[seat].person()).all(|person| self.is_connected(person))
    }

    pub(super) fn begin_if_ready(&mut self, table: TableId) {
        let Some(LobbyTable { info, table_game, .. }) = self.tables.get(&table) else { return };
        let (Some(first), Some(second)) = (info.sitters.first.clone(), info.sitters.second.clone()) else { return };
        let sitters = BySeat { first, second };
        if !(info.ready.first && info.ready.second && self.are_connected(&sitters)) {
            return;
        }
        let Ok(game) = Table::new(self.policy.rules.clone().unwrap_or(info.setup.clone()), self.now) else { return };
        let is_rematch = table_game.as_ref().is_some_and(|last| last.players == sitters);
        let players = if is_rematch { swapped(&sitters) } else { sitters };
        self.update_table(table, |info| {
            info.sitters = BySeat::from_fn(|seat| Some(players[seat].clone()));
            info.score.wins = if is_rematch { swapped(&info.score.wins) } else { info.score.wins };
            (info.setup, info.stage, info.ready) = (game.game().setup().clone(), Stage::Playing, BySeat::default());
        });
        let table_game = TableGame::new(GameId(self.rng.random_range(..ID_LIMIT)), players.clone(), game);
        let state = table_game.state(self.now);
        self.tables.entry(table).and_modify(|lobby_table| lobby_table.table_game = Some(table_game));
        self.effects.entries.push(Entry::Game { table, game: state.clone() });
        self.send(self.people_at(table), ServerMessage::Game(state));
        for id in Seat::ALL.into_iter().filter_map(|seat| players[seat].person()) {
            self.withdraw_challenges_to(id);
        }
        self.effects.reports.push(Report::Began { table, players });
        self.update_computer_search(table);
    }

    pub(super) fn is_paused(&self, table: TableId) -> bool {
        self.tables
            .get(&table)
            .and_then(|lobby_table| lobby_table.table_game.as_ref())
            .is_some_and(|table_game| table_game.table.game().is_paused())
    }

    /// Resumes a game that a restart has paused, once both players are back.
    pub(super) fn resume_if_connected(&mut self, table: TableId) {
        let table_game = self.tables.get(&table).and_then(|lobby_table| lobby_table.table_game.as_ref());
        if table_game
            .is_some_and(|table_game| table_game.table.game().is_paused() && self.are_connected(&table_game.players))
        {
            self.command(table, Actor::Host, Command::Resume).ok();
        }
    }

    pub(super) fn seat_in(&self, person: PersonId, game: GameId) -> Result<(TableId, Seat), Denial> {
        let lobby_table = self.table_of(person).ok_or(Denial::NotSeated)?;
        let seat = lobby_table.info.seat_of(person).ok_or(Denial::NotSeated)?;
        require(lobby_table.table_game.as_ref().is_some_and(|table_game| table_game.id == game), Denial::Stale)?;
        Ok((lobby_table.info.id, seat))
    }

    pub(super) fn play(&mut self, from: PersonId, game: GameId, command: Command) -> Result<(), Denial> {
        let (table, seat) = self.seat_in(from, game)?;
        if let (Command::Propose { proposal, .. }, Some(table_game)) = (command, self.table_game(table)) {
            // The opponent is asked to allow one move back, so the proposal must not take back more.
            let last_own = table_game.table.game().takeback_for(seat);
            require(!matches!(proposal, Proposal::TakeBack { keep } if Some(keep) != last_own), Denial::Illegal)?;
            require(table_game.table.events().len() < MAX_EVENTS / 2, Denial::Illegal)?;
        }
        self.command(table, Actor::Seat(seat), command)
    }

    pub fn apply_computer_move(&mut self, ComputerMove { table, id, seat, command }: ComputerMove) {
        if self.table_game(table).is_some_and(|table_game| table_game.id == id) {
            // A stale command is refused, and a new search has then already been started.
            self.command(table, Actor::Seat(seat), command).ok();
        }
    }

    pub(super) fn command(&mut self, table: TableId, actor: Actor, command: Command) -> Result<(), Denial> {
        let now = self.now;
        let events = self.table_game(table).ok_or(Denial::Stale)?.table.handle(now, actor, command).map_err(denial)?;
        self.announce(table, events);
        Ok(())
    }

    pub(super) fn end_on_time(&mut self, table: TableId) {
        let now = self.now;
        let flag = self.table_game(table).and_then(|table_game| table_game.table.tick(now));
        self.announce(table, flag.into_iter().collect());
    }

    fn announce(&mut self, table: TableId, events: Vec<Event>) {
        let Some(table_game) = self.table_game(table).filter(|_| !events.is_empty()) else { return };
        let (game, verdict) = (table_game.id, table_game.table.game().verdict());
        for event in events {
            self.effects.entries.push(Entry::Event { table, event });
            self.send(self.people_at(table), ServerMessage::Event { game, event });
        }
        self.update_computer_search(table);
        if let Some(verdict) = verdict {
            self.finish(table, verdict);
        }
    }

    fn finish(&mut self, table: TableId, verdict: Verdict) {
        let Some(players) = self.archive(table) else { return };
        self.update_table(table, |info| {
            let count = verdict.winner.map_or(&mut info.score.draws, |seat| &mut info.score.wins[seat]);
            *count = count.saturating_add(1);
            (info.stage, info.ready) = (Stage::Finished, BySeat::from_fn(|seat| players[seat].person().is_none()));
        });
        self.tables.entry(table).and_modify(|lobby_table| lobby_table.chat.reveal());
        for person in Seat::ALL.into_iter().filter_map(|seat| players[seat].person()) {
            for room in [Room::Table, Room::Lobby] {
                self.send_history(person, room);
            }
        }
        self.effects.reports.push(Report::Ended { table, players, verdict });
    }

    /// Queues the table's game to be saved, and returns its players.
    fn archive(&mut self, table: TableId) -> Option<BySeat<SeatedPlayer>> {
        let table_game = self.table_game(table)?;
        let (id, game, players) = (table_game.id, table_game.table.game().clone(), table_game.players.clone());
        self.effects.records.push((id, game, BySeat::from_fn(|seat| players[seat].to_string())));
        Some(players)
    }

    /// Saves a running game as it stands, without a result, and closes its table.
    pub(super) fn abandon(&mut self, table: TableId) {
        if self.tables.get(&table).is_some_and(|lobby_table| lobby_table.info.stage == Stage::Playing) {
            self.archive(table);
            self.effects.reports.push(Report::Abandoned(table));
            self.close(table);
        }
    }

    fn update_computer_search(&mut self, table: TableId) {
        let seed = self.rng.random();
        let Some(table_game) = self.table_game(table) else { return };
        let level_of = |seat| match table_game.players[seat] {
            SeatedPlayer::Computer { level } => Some((seat, Level::new(level)?)),
            _ => None,
        };
        let Some((seat, level)) = Seat::ALL.into_iter().find_map(level_of) else { return };
        let game = table_game.table.game();
        let proposal = game.proposal().filter(|open| open.seat != seat);
        let is_awaited = game.awaited().is_some_and(|(awaited, _)| awaited == seat) && !game.is_paused();
        let about = (proposal.is_some() || is_awaited).then_some((game.turn(), proposal));
        table_game.search.take_if(|search| Some(search.about) != about);
        if let (Some(about), None) = (about, &table_game.search) {
            let stop = StopFlag::default();
            let job =
                ComputerJob { table, id: table_game.id, seat, level, game: game.clone(), seed, stop: stop.clone() };
            table_game.search = Some(RunningSearch { about, stop });
            self.effects.computer_jobs.push(job);
        }
    }
}

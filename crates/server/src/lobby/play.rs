//! The games at the tables.

use std::time::Duration;

use rand::RngExt;
use wuzi_arena::Level;
use wuzi_club::BoardId;
use wuzi_engine::StopFlag;
use wuzi_net::wire::{
    Denial, GameId, GameState, MAX_EVENTS, Miniature, Name, PersonId, Room, SeatedPlayer, ServerMessage, Stage,
    TableId, TableInfo,
};
use wuzi_table::{
    Actor, BySeat, Change, Command, Event, OpenProposal, Proposal, Refusal, Seat, Setup, Table, Turn, Verdict,
};

use super::{Lobby, LobbyTable, milliseconds, require};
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

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn events(&self) -> &[Event] {
        self.table.events()
    }

    pub fn miniature(&self, table: TableId, now: Duration) -> Miniature {
        Miniature::new(table, self.id, self.players.clone(), self.table.game(), self.table.since_last_event(now))
    }

    fn seat_of(&self, person: PersonId) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.players[seat].person() == Some(person))
    }

    /// Whether neither player began with extra stones or extra time.
    fn is_even(&self) -> bool {
        let mut before_play = self.events().iter().take_while(|event| !matches!(event.change, Change::Acted { .. }));
        self.table.game().setup().start.is_none()
            && !before_play.any(|event| matches!(event.change, Change::AddedTime { .. }))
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

    pub(super) fn table_with(&self, game: GameId) -> Option<TableId> {
        self.tables
            .values()
            .find(|it| it.table_game.as_ref().is_some_and(|known| known.id == game))
            .map(|it| it.info.id)
    }

    /// The tables whose latest game this person has played in, even if they have left.
    pub(super) fn tables_with_games_of(&self, person: PersonId) -> Vec<TableId> {
        let has_played = |it: &&LobbyTable| it.table_game.as_ref().is_some_and(|game| game.seat_of(person).is_some());
        self.tables.values().filter(has_played).map(|lobby_table| lobby_table.info.id).collect()
    }

    pub(super) fn rename_in_games(&mut self, person: PersonId, name: &Name) {
        let (renamed, now) = (SeatedPlayer::Person { id: person, name: name.clone() }, self.now);
        if let Some((table, seat)) = self.table_of(person).and_then(|it| Some((it.info.id, it.info.seat_of(person)?))) {
            self.update_table(table, |info| info.sitters[seat] = Some(renamed.clone()));
        }
        for table in self.tables_with_games_of(person) {
            let Some((seat, table_game)) = self.table_game(table).and_then(|it| Some((it.seat_of(person)?, it))) else {
                continue;
            };
            table_game.players[seat] = renamed.clone();
            let state = table_game.state(now);
            self.publish_game(table, state);
        }
    }

    fn publish_game(&mut self, table: TableId, state: GameState) {
        self.effects.entries.push(Entry::Game { table, game: state.clone() });
        self.send(self.people_at(table), ServerMessage::Game(state));
        self.wall.mark_changed(table);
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
        self.begin(table, players, game);
    }

    /// Opens a table for two people who are free, and begins their game. The set-up has been checked.
    pub(super) fn start_table(&mut self, people: BySeat<PersonId>, setup: Setup, board: Option<BoardId>) -> TableId {
        let players = BySeat::from_fn(|seat| SeatedPlayer::Person {
            id: people[seat],
            name: self.people[&people[seat]].name.clone(),
        });
        for seat in Seat::ALL {
            self.leave_table(people[seat]);
        }
        let table = self.add_table(setup.clone(), None);
        for seat in Seat::ALL {
            self.update_person(people[seat], |participant| participant.table = Some(table));
        }
        self.update_table(table, |info: &mut TableInfo| {
            (info.sitters, info.stage, info.board) =
                (BySeat::from_fn(|seat| Some(players[seat].clone())), Stage::Playing, board);
        });
        self.begin(table, players, Table::new(setup, self.now).expect("the set-up has been checked"));
        table
    }

    fn begin(&mut self, table: TableId, players: BySeat<SeatedPlayer>, game: Table) {
        let table_game = TableGame::new(GameId(self.new_id()), players.clone(), game);
        let state = table_game.state(self.now);
        self.tables.entry(table).and_modify(|lobby_table| lobby_table.table_game = Some(table_game));
        self.publish_game(table, state);
        if self.evening.is_paused {
            self.command(table, Actor::Host, Command::Pause).ok();
        }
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

    /// Resumes a paused game once both players are back, unless a host has paused all games.
    pub(super) fn resume_if_connected(&mut self, table: TableId) {
        let table_game =
            self.tables.get(&table).and_then(|it| it.table_game.as_ref()).filter(|_| !self.evening.is_paused);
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
        let (now, game) = (self.now, &mut self.table_game(table).ok_or(Denial::Stale)?.table);
        // A game must keep room for its moves.
        let is_optional = matches!(command, Command::Pause | Command::AddTime { .. });
        require(!is_optional || game.events().len() < MAX_EVENTS / 2, Denial::Illegal)?;
        let events = game.handle(now, actor, command).map_err(denial)?;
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
        self.wall.mark_changed(table);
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
        let people = BySeat::from_fn(|seat| players[seat].person());
        self.effects.reports.push(Report::Ended { table, players, verdict });
        match &self.tables[&table] {
            &LobbyTable { info: TableInfo { board: Some(board), .. }, .. } => self.report_result(board, verdict.winner),
            LobbyTable { table_game: Some(game), .. } if !game.table.game().played_actions().is_empty() => {
                self.count_game(game.id, people, verdict.winner, game.is_even());
            }
            _ => {}
        }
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

//! The tournament: entries, rounds, the tables of its games, and their results.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use wuzi_club::{Attendance, BadChange, BoardId, Change, GameResult, Member, MemberId, Regulations, Tournament};
use wuzi_net::wire::{
    ClubMessage, Denial, GameId, Name, PersonId, Player, Stage, TableId, TournamentEvent, TournamentState,
};
use wuzi_table::{Actor, BySeat, Command, Seat, Setup};

use super::{Lobby, require};
use crate::{Report, journal::Entry};

/// A round's games begin this far apart, because everyone is told of each table, and no first move should queue behind
/// a hundred of them.
const START_INTERVAL: Duration = Duration::from_millis(40);

#[derive(Default)]
pub struct Director {
    pub(super) state: Option<Box<TournamentState>>,
    /// When the tournament next needs a step of the server's, whatever else happens.
    pub(super) deadline: Option<Duration>,
    /// Whether a report of the state is due.
    pub(super) has_news: bool,
    next_start: Duration,
    /// Where no host runs the tournament: when each absent player is given up on, and when the next round is paired.
    pub(super) forfeit_at: BTreeMap<PersonId, Duration>,
    pub(super) next_round: Option<Duration>,
}

impl Director {
    pub(super) fn wake_at(&mut self, time: Duration) {
        self.deadline = Some(self.deadline.map_or(time, |deadline| deadline.min(time)));
    }
}

fn denial(error: BadChange) -> Denial {
    match error {
        BadChange::Full => Denial::ListFull,
        BadChange::NobodyToPair => Denial::NobodyToPair,
        BadChange::Invalid => Denial::BadSetup,
        _ => Denial::Stale,
    }
}

impl Lobby {
    pub fn tournament(&self) -> Option<&TournamentState> {
        self.director.state.as_deref()
    }

    fn replace_tournament(&mut self, state: Option<Box<TournamentState>>) {
        self.director = Director { state: state.clone(), has_news: true, ..Director::default() };
        self.effects.entries.push(Entry::Tournament(state.clone()));
        self.broadcast_club(ClubMessage::Tournament(state));
    }

    /// Applies an event, journals it and broadcasts it.
    pub(super) fn apply_to_tournament(&mut self, event: TournamentEvent) -> Result<(), Denial> {
        self.director.state.as_mut().ok_or(Denial::Gone)?.apply(&event).map_err(denial)?;
        self.director.has_news |= !matches!(event, TournamentEvent::Began(..));
        self.effects.entries.push(Entry::TournamentEvent(event.clone()));
        self.broadcast_club(ClubMessage::TournamentEvent(event));
        Ok(())
    }

    fn entry(&self, player: Player) -> TournamentEvent {
        let rating = self.members.rating_of(MemberId(player.id.0)).unwrap_or(Member::USUAL_RATING);
        TournamentEvent::Entered { player, rating }
    }

    pub(super) fn new_tournament(
        &mut self,
        name: Name,
        setup: Setup,
        regulations: Regulations,
        players: Vec<PersonId>,
    ) -> Result<(), Denial> {
        require(self.tournament().is_none(), Denial::Stale)?;
        require(setup.check().is_ok(), Denial::BadSetup)?;
        let tournament = Tournament::new(regulations).map_err(denial)?;
        let mut state = TournamentState::new(GameId(self.new_id() / 2), name, setup, tournament);
        for id in players {
            state.apply(&self.entry(Player { id, name: self.people[&id].name.clone() })).map_err(denial)?;
        }
        self.replace_tournament(Some(Box::new(state)));
        Ok(())
    }

    pub(super) fn close_tournament(&mut self) {
        for (_, table) in self.tournament_tables() {
            match self.tables[&table].info.stage {
                Stage::Playing => self.update_table(table, |info| info.board = None),
                _ => self.close(table),
            }
        }
        self.replace_tournament(None);
    }

    pub(super) fn enter(&mut self, id: PersonId) -> Result<(), Denial> {
        let name = self.known_name(id).ok_or(Denial::Gone)?;
        match self.tournament().ok_or(Denial::Gone)?.entrant_of(id) {
            Some(entrant) => self.change_tournament(Change::Attend(entrant, Attendance::Present)),
            None => self.apply_to_tournament(self.entry(Player { id, name })),
        }
    }

    pub(super) fn enter_by_name(&mut self, name: Name) -> Result<(), Denial> {
        if let Some(owner) = self.owner_of(&name) {
            return self.enter(owner);
        }
        let id = PersonId(self.new_id());
        self.apply_to_tournament(self.entry(Player { id, name }))
    }

    pub(super) fn withdraw(&mut self, person: PersonId) {
        if let Some(entrant) = self.tournament().and_then(|state| state.entrant_of(person)) {
            self.change_tournament(Change::Attend(entrant, Attendance::Withdrawn)).ok();
        }
    }

    /// Withdraws someone who was entered by mistake, having turned out to be another entrant.
    pub(super) fn withdraw_unplayed_entry(&mut self, person: PersonId) {
        let has_no_rounds = self.tournament().is_some_and(|state| {
            let mut pairings = state.tournament.rounds().iter().flat_map(|round| &round.pairings);
            state.entrant_of(person).is_some_and(|entrant| pairings.all(|pairing| pairing.seat_of(entrant).is_none()))
        });
        if has_no_rounds {
            self.withdraw(person);
        }
    }

    pub(super) fn draft_round(&mut self) -> Result<(), Denial> {
        let round = self.tournament().ok_or(Denial::Gone)?.tournament.pair().map_err(denial)?;
        self.change_tournament(Change::Draft(Some(round)))
    }

    pub(super) fn change_tournament(&mut self, change: Change) -> Result<(), Denial> {
        self.apply_to_tournament(TournamentEvent::Changed(change.clone()))?;
        if let Change::Result(board, result) = change {
            self.count_pairing(board, result);
            let running =
                self.tournament_tables().into_iter().find(|&(at, table)| at == board && self.is_running(table));
            if let Some((result, (_, table))) = result.zip(running) {
                self.command(table, Actor::Host, Command::Adjudicate { winner: result.winner() })?;
            }
        }
        Ok(())
    }

    /// Takes the result of a tournament's game, unless the host has already entered one.
    pub(super) fn report_result(&mut self, board: BoardId, winner: Option<Seat>) {
        if self.tournament().and_then(|state| state.tournament.pairing(board)).is_some_and(|it| it.result.is_none()) {
            self.change_tournament(Change::Result(board, Some(GameResult::of_winner(winner)))).ok();
        }
    }

    pub(super) fn people_of(&self, board: BoardId) -> Option<BySeat<PersonId>> {
        let (state, pairing) = self.tournament().and_then(|state| Some((state, state.tournament.pairing(board)?)))?;
        Some(BySeat::from_fn(|seat| state.player(pairing.players[seat]).id))
    }

    /// The club's file is written before the journal, and after a crash may be ahead of it.
    pub(super) fn recount_pairings(&mut self) {
        let rounds = self.tournament().map(|state| state.tournament.rounds().to_vec()).unwrap_or_default();
        for (round, pairings) in rounds.into_iter().map(|round| round.pairings).enumerate() {
            for (board, pairing) in pairings.into_iter().enumerate() {
                self.count_pairing(BoardId { round, board }, pairing.result);
            }
        }
    }

    /// Keeps the club's games in step with a pairing's result. A forfeit is no game.
    fn count_pairing(&mut self, board: BoardId, result: Option<GameResult>) {
        let Some((state, people)) = self.tournament().zip(self.people_of(board)) else { return };
        let wooden = GameId(state.id.0.wrapping_add((1 + board.round * Tournament::MAX_ENTRANTS + board.board) as u64));
        let game = state.game_of(board).unwrap_or(wooden);
        match result.filter(|result| result.is_played()) {
            Some(result) => self.count_game(game, BySeat::from_fn(|seat| Some(people[seat])), result.winner(), true),
            None => self.annul_game(game),
        }
    }

    pub(super) fn tournament_tables(&self) -> Vec<(BoardId, TableId)> {
        self.tables.values().filter_map(|lobby_table| Some((lobby_table.info.board?, lobby_table.info.id))).collect()
    }

    fn is_running(&self, table: TableId) -> bool {
        self.tables[&table].info.stage == Stage::Playing
    }

    /// The pairings that are to be played in the lobby and have no running game.
    pub(super) fn waiting_pairings(&self) -> Vec<(BoardId, BySeat<PersonId>)> {
        let Some(state) = self.tournament() else { return Vec::new() };
        let running = self.tables.values().filter(|lobby_table| lobby_table.info.stage == Stage::Playing);
        let running: BTreeSet<BoardId> = running.filter_map(|lobby_table| lobby_table.info.board).collect();
        let waiting =
            state.tournament.undecided().filter(|(board, pairing)| !pairing.is_wooden && !running.contains(board));
        waiting
            .map(|(board, pairing)| (board, BySeat::from_fn(|seat| state.player(pairing.players[seat]).id)))
            .collect()
    }

    /// Refuses a friendly game to someone whose tournament game is due.
    pub(super) fn require_no_pairing(&self, person: PersonId) -> Result<(), Denial> {
        let is_reserved =
            self.config.swiss.is_some() && self.tournament().is_none_or(|it| !it.tournament.is_finished());
        let is_due =
            self.waiting_pairings().iter().any(|(_, people)| people.first == person || people.second == person);
        require(!is_reserved && !is_due, Denial::InTournament)
    }

    pub(super) fn is_of_current_round(&self, board: BoardId) -> bool {
        self.tournament().is_some_and(|state| board.round + 1 == state.tournament.rounds().len())
    }

    /// Starts each game of the round as soon as both its players are there and free.
    pub(super) fn direct_tournament(&mut self) {
        self.director.deadline = None;
        if !self.evening.is_paused {
            self.run_unattended();
            self.start_next_game();
        }
        if std::mem::take(&mut self.director.has_news) {
            self.effects.reports.extend(self.director.state.clone().map(Report::Tournament));
        }
    }

    fn start_next_game(&mut self) {
        let is_free = |person| self.is_connected(person) && !self.is_playing(person);
        let ready =
            self.waiting_pairings().into_iter().find(|(_, people)| is_free(people.first) && is_free(people.second));
        let Some(((board, people), state)) = ready.zip(self.tournament()) else {
            let stale = self.tournament_tables().into_iter().filter(|&(at, _)| !self.is_of_current_round(at));
            for (_, table) in stale.collect::<Vec<_>>() {
                self.close(table);
            }
            return;
        };
        if self.now >= self.director.next_start {
            let setup = state.setup.clone();
            for (_, replayed) in self.tournament_tables().into_iter().filter(|&(at, _)| at == board) {
                self.close(replayed);
            }
            let table = self.start_table(people, setup, Some(board));
            if let Some(game) = self.tables[&table].table_game.as_ref().map(|table_game| table_game.id()) {
                self.apply_to_tournament(TournamentEvent::Began(board, game)).ok();
            }
            self.director.next_start = self.now + START_INTERVAL;
        }
        self.director.wake_at(self.director.next_start);
    }
}

//! Tables open and close, and people sit, watch and stand.

use wuzi_arena::Level;
use wuzi_net::wire::{
    Denial, GameId, MAX_PEOPLE, Opponent, PersonId, Room, Score, SeatedPlayer, ServerMessage, Stage, TableId, TableInfo,
};
use wuzi_table::{Actor, BySeat, Command, Seat, Setup};

use super::{History, Lobby, LobbyTable, require};
use crate::journal::Entry;

/// Seated computers are limited because each searches on the host's processor.
const MAX_COMPUTERS: usize = 16;

impl Lobby {
    /// The validated set-up for a new game: the host's rules if there are any, or else `setup`.
    pub(super) fn allowed(&self, setup: Setup) -> Result<Setup, Denial> {
        let setup = self.policy.rules.clone().unwrap_or(setup);
        setup.check().map(|()| setup).map_err(|_| Denial::BadSetup)
    }

    fn computer(&self, level: u8) -> Result<SeatedPlayer, Denial> {
        let sitters = self
            .tables
            .values()
            .flat_map(|lobby_table| [&lobby_table.info.sitters.first, &lobby_table.info.sitters.second]);
        require(sitters.flatten().filter(|sitter| sitter.person().is_none()).count() < MAX_COMPUTERS, Denial::NoRoom)?;
        Level::new(level).map(|_| SeatedPlayer::Computer { level }).ok_or(Denial::BadSetup)
    }

    pub(super) fn open(&mut self, from: PersonId, setup: Setup, seat: Seat, opponent: Opponent) -> Result<(), Denial> {
        require(!self.is_playing(from), Denial::Playing)?;
        self.require_no_pairing(from)?;
        let setup = self.allowed(setup)?;
        let (invited, computer) = match opponent {
            Opponent::Person(other) => {
                require(other != from && self.is_connected(other), Denial::Gone)?;
                require(!self.is_playing(other), Denial::Busy)?;
                (Some(other), None)
            }
            Opponent::Computer { level } => (None, Some(self.computer(level)?)),
            _ => (None, None),
        };
        self.leave_table(from);
        let table = self.add_table(setup, invited);
        self.seat(from, table, seat);
        if let Some(computer) = computer {
            self.fill_seat(table, !seat, computer);
        }
        Ok(())
    }

    /// Adds an empty table, of which nobody is told yet, for someone who has left their last one.
    pub(super) fn add_table(&mut self, setup: Setup, invited: Option<PersonId>) -> TableId {
        // Only a tournament's tables stay without anyone at them, so a full lobby has one of those.
        if self.tables.len() >= MAX_PEOPLE
            && let Some(empty) = self.tables.keys().copied().find(|&table| self.people_at(table).is_empty())
        {
            self.close(empty);
        }
        let id = (1..).map(TableId).find(|id| !self.tables.contains_key(id)).expect("some number is free");
        let info = TableInfo::new(id, setup, invited);
        self.tables.insert(id, LobbyTable { info, table_game: None, chat: History::default() });
        id
    }

    pub(super) fn sit(&mut self, from: PersonId, table: TableId) -> Result<(), Denial> {
        require(!self.is_playing(from), Denial::Playing)?;
        let info = &self.tables.get(&table).ok_or(Denial::Gone)?.info;
        let seat = info.free_seat().filter(|_| info.has_room_for(from)).ok_or(Denial::SeatTaken)?;
        let owner = info.sitters[!seat].as_ref().and_then(SeatedPlayer::person);
        require(owner.is_none_or(|owner| self.is_connected(owner)), Denial::Gone)?;
        owner.into_iter().chain([from]).try_for_each(|person| self.require_no_pairing(person))?;
        self.seat(from, table, seat);
        Ok(())
    }

    pub(super) fn seat(&mut self, person: PersonId, table: TableId, seat: Seat) {
        self.move_to(person, table);
        self.fill_seat(table, seat, SeatedPlayer::Person { id: person, name: self.people[&person].name.clone() });
    }

    fn fill_seat(&mut self, table: TableId, seat: Seat, sitter: SeatedPlayer) {
        self.update_table(table, |info| {
            info.invited = info.invited.filter(|_| info.sitters[!seat].is_none());
            (info.sitters[seat], info.ready[seat], info.score) = (Some(sitter), true, Score::default());
        });
        self.begin_if_ready(table);
    }

    pub(super) fn seat_computer(&mut self, from: PersonId, level: u8) -> Result<(), Denial> {
        let info = &self.table_of(from).ok_or(Denial::NotSeated)?.info;
        let (table, seat) = (info.id, info.seat_of(from).ok_or(Denial::NotSeated)?);
        require(info.free_seat() == Some(!seat), Denial::SeatTaken)?;
        self.require_no_pairing(from)?;
        self.fill_seat(table, !seat, self.computer(level)?);
        Ok(())
    }

    pub(super) fn watch(&mut self, from: PersonId, table: TableId) -> Result<(), Denial> {
        require(!self.is_playing(from), Denial::Playing)?;
        require(self.tables.contains_key(&table), Denial::Gone)?;
        self.move_to(from, table);
        Ok(())
    }

    fn move_to(&mut self, person: PersonId, table: TableId) {
        if self.people[&person].table != Some(table) {
            self.leave_table(person);
            self.update_person(person, |participant| participant.table = Some(table));
            self.show_table(person);
        }
    }

    /// Sends the game and the chat history to someone who has just come to a table.
    pub(super) fn show_table(&mut self, person: PersonId) {
        if let Some(table_game) = self.table_of(person).and_then(|lobby_table| lobby_table.table_game.as_ref()) {
            self.send([person], ServerMessage::Game(table_game.state(self.now)));
        }
        self.send_history(person, Room::Table);
    }

    pub(super) fn request_rematch(&mut self, from: PersonId, game: GameId) -> Result<(), Denial> {
        let (table, seat) = self.seat_in(from, game)?;
        let info = &self.tables[&table].info;
        require(info.stage == Stage::Finished && !info.ready[seat], Denial::Stale)?;
        require(info.board.is_none(), Denial::InTournament)?;
        self.require_no_pairing(from)?;
        self.update_table(table, |info| info.ready[seat] = true);
        self.begin_if_ready(table);
        Ok(())
    }

    pub(super) fn decline(&mut self, from: PersonId, table: TableId) -> Result<(), Denial> {
        require(
            self.tables.get(&table).is_some_and(|lobby_table| lobby_table.info.invited == Some(from)),
            Denial::Gone,
        )?;
        self.send(self.people_at(table), ServerMessage::Declined { by: self.people[&from].name.clone() });
        self.close(table);
        Ok(())
    }

    /// Declines every challenge to a person who has left or has begun another game.
    pub(super) fn withdraw_challenges_to(&mut self, person: PersonId) {
        let challenges = self.tables.values().filter(|lobby_table| lobby_table.info.invited == Some(person));
        for table in challenges.map(|lobby_table| lobby_table.info.id).collect::<Vec<_>>() {
            self.decline(person, table).ok();
        }
    }

    pub(super) fn leave_table(&mut self, person: PersonId) {
        let Some(lobby_table) = self.table_of(person) else { return };
        let (table, seat) = (lobby_table.info.id, lobby_table.info.seat_of(person));
        if let Some(seat) = seat {
            self.command(table, Actor::Seat(seat), Command::Leave).ok();
            self.store_missed_game(person, table);
            // A computer leaves with its opponent. A person who stays must ask again before a new opponent can sit
            // down.
            self.update_table(table, |info| {
                info.sitters[!seat].take_if(|sitter| sitter.person().is_none());
                (info.sitters[seat], info.ready) = (None, BySeat::default());
            });
        }
        self.update_person(person, |participant| participant.table = None);
        let lobby_table = &self.tables[&table];
        let is_unused = lobby_table.table_game.is_none() && lobby_table.info.sitters == BySeat::default();
        // A round's results stay on the wall until the next.
        let is_kept = lobby_table.info.board.is_some_and(|board| self.is_of_current_round(board));
        if is_unused || (self.people_at(table).is_empty() && !is_kept) {
            self.close(table);
        }
    }

    fn store_missed_game(&mut self, person: PersonId, table: TableId) {
        if let Some(table_game) = self.tables[&table].table_game.as_ref().filter(|_| !self.is_connected(person)) {
            if self.missed.len() >= MAX_PEOPLE {
                self.missed.pop_first();
            }
            self.missed.insert(person, table_game.state(self.now));
        }
    }

    /// Closes a table. Its disconnected players stay in the lobby until their grace periods end.
    pub(super) fn close(&mut self, table: TableId) {
        for person in self.people_at(table) {
            self.update_person(person, |participant| participant.table = None);
        }
        self.tables.remove(&table);
        self.effects.entries.push(Entry::Closed(table));
        self.broadcast(ServerMessage::Closed(table));
    }
}

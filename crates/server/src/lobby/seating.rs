//! Tables open and close, and people sit, watch and stand.

use wuzi_arena::Level;
use wuzi_net::wire::{
    Denial, GameId, MAX_PEOPLE, Opponent, PersonId, Room, Score, ServerMessage, Sitter, Stage, TableId, TableInfo,
};
use wuzi_table::{Actor, BySeat, Command, Seat, Setup};

use super::{History, Lobby, Place, require};
use crate::journal::Entry;

/// Seated computers are limited because each searches on the host's processor.
const MAX_COMPUTERS: usize = 16;

impl Lobby {
    /// The validated set-up for a new game: the host's rules if there are any, or else `setup`.
    pub(super) fn allowed(&self, setup: Setup) -> Result<Setup, Denial> {
        let setup = self.policy.rules.clone().unwrap_or(setup);
        setup.check().map(|()| setup).map_err(|_| Denial::BadSetup)
    }

    fn computer(&self, level: u8) -> Result<Sitter, Denial> {
        let sitters = self.places.values().flat_map(|place| [&place.info.sitters.first, &place.info.sitters.second]);
        require(sitters.flatten().filter(|sitter| sitter.person().is_none()).count() < MAX_COMPUTERS, Denial::NoRoom)?;
        Level::new(level).map(|_| Sitter::Computer { level }).ok_or(Denial::BadSetup)
    }

    pub(super) fn open(&mut self, from: PersonId, setup: Setup, seat: Seat, opponent: Opponent) -> Result<(), Denial> {
        require(!self.is_playing(from), Denial::Playing)?;
        let setup = self.allowed(setup)?;
        let (invited, computer) = match opponent {
            Opponent::Person(other) => {
                require(other != from && self.is_here(other), Denial::Gone)?;
                require(!self.is_playing(other), Denial::Busy)?;
                (Some(other), None)
            }
            Opponent::Computer { level } => (None, Some(self.computer(level)?)),
            _ => (None, None),
        };
        let table = self.open_table(from, setup, seat, invited);
        computer.into_iter().for_each(|computer| self.fill(table, !seat, computer));
        Ok(())
    }

    pub(super) fn open_table(
        &mut self,
        owner: PersonId,
        setup: Setup,
        seat: Seat,
        invited: Option<PersonId>,
    ) -> TableId {
        self.stand(owner);
        let id = (1..).map(TableId).find(|id| !self.places.contains_key(id)).expect("some number is free");
        let info = TableInfo::new(id, setup, invited);
        self.places.insert(id, Place { info, round: None, chat: History::default() });
        self.seat(owner, id, seat);
        id
    }

    pub(super) fn sit(&mut self, from: PersonId, table: TableId) -> Result<(), Denial> {
        require(!self.is_playing(from), Denial::Playing)?;
        let info = &self.places.get(&table).ok_or(Denial::Gone)?.info;
        let seat = info.free_seat().filter(|_| info.has_room_for(from)).ok_or(Denial::SeatTaken)?;
        let owner = info.sitters[!seat].as_ref().and_then(Sitter::person);
        require(owner.is_none_or(|owner| self.is_here(owner)), Denial::Gone)?;
        self.seat(from, table, seat);
        Ok(())
    }

    pub(super) fn seat(&mut self, person: PersonId, table: TableId, seat: Seat) {
        self.move_to(person, table);
        self.fill(table, seat, Sitter::Person { id: person, name: self.members[&person].name.clone() });
    }

    fn fill(&mut self, table: TableId, seat: Seat, sitter: Sitter) {
        self.amend(table, |info| {
            info.invited = info.invited.filter(|_| info.sitters[!seat].is_none());
            (info.sitters[seat], info.ready[seat], info.score) = (Some(sitter), true, Score::default());
        });
        self.begin_if_ready(table);
    }

    pub(super) fn seat_computer(&mut self, from: PersonId, level: u8) -> Result<(), Denial> {
        let info = &self.place_of(from).ok_or(Denial::NotSeated)?.info;
        let (table, seat) = (info.id, info.seat_of(from).ok_or(Denial::NotSeated)?);
        require(info.free_seat() == Some(!seat), Denial::SeatTaken)?;
        self.fill(table, !seat, self.computer(level)?);
        Ok(())
    }

    pub(super) fn watch(&mut self, from: PersonId, table: TableId) -> Result<(), Denial> {
        require(!self.is_playing(from), Denial::Playing)?;
        require(self.places.contains_key(&table), Denial::Gone)?;
        self.move_to(from, table);
        Ok(())
    }

    fn move_to(&mut self, person: PersonId, table: TableId) {
        if self.members[&person].table != Some(table) {
            self.stand(person);
            self.amend_member(person, |member| member.table = Some(table));
            self.show_table(person);
        }
    }

    /// Sends the game and the chat history to someone who has just come to a table.
    pub(super) fn show_table(&mut self, person: PersonId) {
        if let Some(round) = self.place_of(person).and_then(|place| place.round.as_ref()) {
            self.tell([person], ServerMessage::Game(round.state(self.now)));
        }
        self.send_history(person, Room::Table);
    }

    pub(super) fn again(&mut self, from: PersonId, game: GameId) -> Result<(), Denial> {
        let (table, seat) = self.seat_in(from, game)?;
        let info = &self.places[&table].info;
        require(info.stage == Stage::Finished && !info.ready[seat], Denial::Stale)?;
        self.amend(table, |info| info.ready[seat] = true);
        self.begin_if_ready(table);
        Ok(())
    }

    pub(super) fn decline(&mut self, from: PersonId, table: TableId) -> Result<(), Denial> {
        require(self.places.get(&table).is_some_and(|place| place.info.invited == Some(from)), Denial::Gone)?;
        self.tell(self.attendees(table), ServerMessage::Declined { by: self.members[&from].name.clone() });
        self.close(table);
        Ok(())
    }

    /// Declines every challenge to a person who has left or has begun another game.
    pub(super) fn withdraw_challenges_to(&mut self, person: PersonId) {
        let challenges = self.places.values().filter(|place| place.info.invited == Some(person));
        for table in challenges.map(|place| place.info.id).collect::<Vec<_>>() {
            self.decline(person, table).ok();
        }
    }

    pub(super) fn stand(&mut self, person: PersonId) {
        let Some(place) = self.place_of(person) else { return };
        let (table, seat) = (place.info.id, place.info.seat_of(person));
        if let Some(seat) = seat {
            self.command(table, Actor::Seat(seat), Command::Leave).ok();
            self.keep_for_the_absent(person, table);
            // A computer leaves with its opponent. A person who stays must ask again before a new opponent can sit
            // down.
            self.amend(table, |info| {
                info.sitters[!seat].take_if(|sitter| sitter.person().is_none());
                (info.sitters[seat], info.ready) = (None, BySeat::default());
            });
        }
        self.amend_member(person, |member| member.table = None);
        let place = &self.places[&table];
        let is_pointless = place.round.is_none() && place.info.sitters == BySeat::default();
        if is_pointless || self.attendees(table).is_empty() {
            self.close(table);
        }
    }

    fn keep_for_the_absent(&mut self, person: PersonId, table: TableId) {
        if let Some(round) = self.places[&table].round.as_ref().filter(|_| !self.is_here(person)) {
            if self.missed.len() >= MAX_PEOPLE {
                self.missed.pop_first();
            }
            self.missed.insert(person, round.state(self.now));
        }
    }

    /// Closes a table. Its disconnected players stay in the lobby until their grace periods end.
    pub(super) fn close(&mut self, table: TableId) {
        for person in self.attendees(table) {
            self.amend_member(person, |member| member.table = None);
        }
        self.places.remove(&table);
        self.effects.entries.push(Entry::Closed(table));
        self.tell_all(ServerMessage::Closed(table));
    }
}

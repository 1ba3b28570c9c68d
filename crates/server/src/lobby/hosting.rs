//! The requests that only a host may make.

use std::time::Duration;

use wuzi_net::wire::{
    ClubMessage, Denial, DisconnectReason, GameId, HostRequest, PersonId, Policy, ServerMessage, Stage,
};
use wuzi_table::{Actor, BySeat, Command, Seat, Setup};

use super::{Lobby, Presence, require};
use crate::journal::Entry;

impl Lobby {
    pub(super) fn require_host(&self, person: PersonId) -> Result<(), Denial> {
        require(self.people[&person].is_host, Denial::HostOnly)
    }

    pub(super) fn handle_host(&mut self, host: PersonId, request: HostRequest) -> Result<(), Denial> {
        match request {
            HostRequest::Announce(text) => self.announce_to_all(host, text),
            HostRequest::Pause(is_paused) => self.pause_all(is_paused),
            HostRequest::Silence(person, is_silenced) => self.silence(person, is_silenced)?,
            HostRequest::Rename(person, name) => self.rename_by_host(person, name)?,
            HostRequest::AddTime { game, seat, seconds } => {
                self.command_game(game, Command::AddTime { seat, time: Duration::from_secs(seconds.into()) })?;
            }
            HostRequest::Adjudicate { game, winner } => self.command_game(game, Command::Adjudicate { winner })?,
            HostRequest::GiveSeat { to, of } => self.give_seat(to, of)?,
            HostRequest::StartGames { players, setup, extra_seconds } => {
                self.start_games(players, setup, extra_seconds)?
            }
            HostRequest::AddMembers(members) => self.add_members(members)?,
            HostRequest::DeleteMember(member) => self.delete_member(member)?,
            HostRequest::ResetPin(member) => self.reset_pin(member)?,
            HostRequest::SetAdmission(admission) => self.update_club(|club| club.admission = admission),
            HostRequest::AnswerClaim(person, is_allowed) => self.answer_claim(person, is_allowed)?,
            HostRequest::NewTournament { name, setup, regulations } => {
                self.new_tournament(name, setup, regulations, self.guests())?;
            }
            HostRequest::Enter(person) => self.enter(person)?,
            HostRequest::EnterByName(name) => self.enter_by_name(name)?,
            HostRequest::PairRound => self.draft_round()?,
            HostRequest::ChangeTournament(change) => self.change_tournament(change)?,
            HostRequest::CloseTournament => self.close_tournament(),
            HostRequest::Show(slide) => self.show_slide(slide)?,
            HostRequest::HandStones(pupil) => self.hand_stones(pupil)?,
            HostRequest::AddProblems(problems) => self.add_problems(problems)?,
            HostRequest::ClearProblems => self.clear_problems(),
            _ => return Err(Denial::Malformed),
        }
        Ok(())
    }

    fn require_guest(&self, person: PersonId) -> Result<(), Denial> {
        require(self.people.get(&person).is_some_and(|participant| !participant.is_host), Denial::Gone)
    }

    pub(super) fn command_game(&mut self, game: GameId, command: Command) -> Result<(), Denial> {
        self.command(self.table_with(game).ok_or(Denial::Stale)?, Actor::Host, command)
    }

    fn pause_all(&mut self, is_paused: bool) {
        if self.evening.is_paused == is_paused {
            return;
        }
        self.update_evening(|evening| evening.is_paused = is_paused);
        self.broadcast_club(ClubMessage::Paused(is_paused));
        for table in self.tables.keys().copied().collect::<Vec<_>>() {
            match is_paused {
                // A game that is over, or paused by a restart, refuses it.
                true => _ = self.command(table, Actor::Host, Command::Pause),
                false => self.resume_if_connected(table),
            }
        }
        // Nobody loses their seat over a break.
        let (now, away) = (self.now, self.people.keys().copied().filter(|&person| !self.is_connected(person)));
        for person in away.collect::<Vec<_>>() {
            self.update_person(person, |participant| participant.presence = Presence::DisconnectedAt(now));
        }
        self.director.forfeit_at.clear();
    }

    fn silence(&mut self, person: PersonId, is_silenced: bool) -> Result<(), Denial> {
        self.require_guest(person)?;
        self.update_evening(|it| if is_silenced { it.silenced.insert(person) } else { it.silenced.remove(&person) });
        self.update_person(person, |_| {});
        Ok(())
    }

    pub(super) fn remove(&mut self, person: PersonId) -> Result<(), Denial> {
        self.require_guest(person)?;
        self.banned.extend(self.link_of(person).map(|link| link.machine).into_iter().chain([person]));
        // The person leaves the table first, so that they still receive the end of their game.
        self.leave_table(person);
        self.send([person], ServerMessage::Farewell(DisconnectReason::Removed));
        self.leave_lobby(person);
        Ok(())
    }

    pub(super) fn set_policy(&mut self, policy: Policy) -> Result<(), Denial> {
        policy.rules.iter().try_for_each(|rules| rules.check().map_err(|_| Denial::BadSetup))?;
        if let Some(rules) = &policy.rules {
            let idle = self.tables.values().filter(|it| it.info.stage != Stage::Playing && it.info.board.is_none());
            for table in idle.map(|lobby_table| lobby_table.info.id).collect::<Vec<_>>() {
                self.update_table(table, |info| info.setup = rules.clone());
            }
        }
        self.policy = policy.clone();
        self.effects.entries.push(Entry::Policy(policy.clone()));
        self.broadcast(ServerMessage::Policy(policy));
        Ok(())
    }

    /// Starts a game between two people, or without `players` between all the guests who are free.
    pub(super) fn start_games(
        &mut self,
        players: Option<BySeat<PersonId>>,
        setup: Setup,
        extra_seconds: BySeat<u16>,
    ) -> Result<(), Denial> {
        let has_clock = setup.time.main().is_some() || extra_seconds == BySeat::default();
        require(setup.check().is_ok() && has_clock, Denial::BadSetup)?;
        let pairs = match players {
            Some(players) => {
                for person in Seat::ALL.map(|seat| players[seat]) {
                    require(self.is_connected(person) && players.first != players.second, Denial::Gone)?;
                    require(!self.is_playing(person), Denial::Busy)?;
                    self.require_no_pairing(person)?;
                }
                vec![players]
            }
            None => {
                let mut waiting = self.guests();
                waiting.retain(|&person| !self.is_playing(person) && self.require_no_pairing(person).is_ok());
                require(waiting.len() >= 2, Denial::NobodyToPair)?;
                self.rotate(waiting)
            }
        };
        for pair in &pairs {
            for seat in Seat::ALL {
                self.leave_table(pair[seat]);
            }
        }
        for pair in pairs {
            let table = self.start_table(pair, setup.clone(), None);
            for seat in Seat::ALL.into_iter().filter(|&seat| extra_seconds[seat] > 0) {
                let time = Duration::from_secs(extra_seconds[seat].into());
                self.command(table, Actor::Host, Command::AddTime { seat, time })?;
            }
        }
        Ok(())
    }
}

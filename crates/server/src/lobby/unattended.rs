//! What a host would do for a Swiss, where there is none.

use std::time::Duration;

use wuzi_club::{Attendance, Change, Format, GameResult, Regulations};
use wuzi_net::wire::PersonId;
use wuzi_table::Seat;

use super::Lobby;
use crate::Report;

/// The players see their result for this long before the next round.
const BREAK: Duration = Duration::from_secs(3);

impl Lobby {
    pub(super) fn run_unattended(&mut self) {
        let Some(swiss) = self.config.swiss else { return };
        if self.tournament().is_none() && self.guests().len() >= swiss.players {
            let (name, setup) = (self.config.name.clone(), self.policy.rules.clone().unwrap_or_default());
            let players = self.guests()[..swiss.players].to_vec();
            self.new_tournament(name, setup, Regulations::new(Format::Swiss { rounds: swiss.rounds }), players).ok();
            self.director.next_round = Some(self.now);
        }
        if self.tournament().is_some_and(|state| !state.tournament.is_finished()) {
            self.note_absences();
            self.forfeit_absentees();
            self.pair_when_due();
        }
    }

    /// An absent player is waited for as long as a seat is kept.
    fn note_absences(&mut self) {
        let players = self.tournament().into_iter().flat_map(|state| state.players());
        let absent = players.map(|player| player.id).filter(|&person| !self.is_connected(person));
        let deadline =
            |person| (person, self.director.forfeit_at.get(&person).copied().unwrap_or(self.now + self.config.grace));
        self.director.forfeit_at = absent.map(deadline).collect();
        if let Some(&next) = self.director.forfeit_at.values().filter(|&&time| time > self.now).min() {
            self.director.wake_at(next);
        }
    }

    fn is_given_up(&self, person: PersonId) -> bool {
        self.director.forfeit_at.get(&person).is_some_and(|&time| time <= self.now)
    }

    fn forfeit_absentees(&mut self) {
        for (board, people) in self.waiting_pairings() {
            let wins = |&seat: &Seat| self.is_connected(people[seat]) && self.is_given_up(people[!seat]);
            let nobody_came = self.is_given_up(people.first) && self.is_given_up(people.second);
            let result = Seat::ALL.into_iter().find(wins).map(GameResult::WinByForfeit);
            if let Some(result) = result.or(nobody_came.then_some(GameResult::DoubleForfeit)) {
                self.change_tournament(Change::Result(board, Some(result))).ok();
            }
        }
    }

    fn pair_when_due(&mut self) {
        let Some(state) = self.tournament().filter(|state| state.tournament.check_next_round().is_ok()) else {
            return self.director.next_round = None;
        };
        let attendance = |entrant| {
            let is_absent = self.is_given_up(state.player(entrant).id);
            match state.tournament.attendance(entrant) {
                // Not excused, which would earn half a point.
                Attendance::Present if is_absent => Some(Change::Attend(entrant, Attendance::Withdrawn)),
                Attendance::Withdrawn if !is_absent => Some(Change::Attend(entrant, Attendance::Present)),
                _ => None,
            }
        };
        let changes: Vec<Change> = state.tournament.entrants().filter_map(attendance).collect();
        let due = *self.director.next_round.get_or_insert(self.now + BREAK);
        if self.now < due {
            return self.director.wake_at(due);
        }
        // With fewer than two players present there is no draft, and the round waits for one to return.
        if changes
            .into_iter()
            .try_for_each(|change| self.change_tournament(change))
            .and_then(|()| self.draft_round())
            .is_ok()
        {
            self.report_flaws();
            self.change_tournament(Change::Start).ok();
            self.director.next_round = None;
        }
    }

    fn report_flaws(&mut self) {
        let Some(state) = &self.director.state else { return };
        self.effects.reports.extend(state.tournament.flaws().into_iter().map(|flaw| Report::FlawedRound {
            flaw,
            players: flaw.entrants().into_iter().map(|it| state.player(it).name.clone()).collect(),
        }));
    }
}

//! Converts the lobby to journal entries, and restores it from them.

use wuzi_arena::Level;
use wuzi_net::wire::{GameState, MAX_PEOPLE, Policy, SeatedPlayer, Stage, TableInfo};
use wuzi_table::{Actor, BySeat, Command, Seat, Table};

use super::{History, Lobby, LobbyTable, Participant, Presence, Problems, TableGame};
use crate::{
    Report,
    journal::{Entry, RecoveredState},
};

impl Lobby {
    pub fn entries(&self) -> Vec<Entry> {
        let tables = self.tables().flat_map(|(info, game)| {
            [Entry::Table(info.clone())].into_iter().chain(game.map(|game| Entry::Game { table: info.id, game }))
        });
        let club = [
            Entry::Policy(self.policy.clone()),
            Entry::Evening(self.evening.clone()),
            Entry::Tournament(self.director.state.clone()),
            Entry::Lesson(self.lesson.clone()),
        ];
        club.into_iter().chain(self.problems.entries()).chain(tables).collect()
    }

    /// Restores the tables and the club night, and returns whether all of the journal was usable. Everyone starts a fresh grace period.
    pub fn restore(&mut self, mut recovered: RecoveredState) -> bool {
        let mut is_intact = !recovered.is_damaged;
        let problems = Problems::restore(recovered.problems, recovered.work);
        is_intact &= problems.is_some() && recovered.lesson.take_if(|lesson| !lesson.slide.is_sound()).is_none();
        (self.evening, self.lesson, self.problems) =
            (recovered.evening, recovered.lesson, problems.unwrap_or_default());
        let replaces_finished = self.config.swiss.is_some_and(|swiss| swiss.replaces_finished);
        self.director.state =
            recovered.tournament.filter(|state| !(replaces_finished && state.tournament.is_finished()));
        self.director.has_news = true;
        self.recount_pairings();
        for (id, mut info) in recovered.tables {
            info.board = info.board.filter(|&board| self.is_of_current_round(board) && self.people_of(board).is_some());
            is_intact &= self.restore_table(info, recovered.games.remove(&id)).is_some();
        }
        // The host's policy is restored only while tables are still open, and never overrides a policy in the server's
        // own settings.
        if !self.tables.is_empty() && self.policy == Policy::default() {
            let is_valid = |policy: &Policy| policy.rules.iter().all(|rules| rules.check().is_ok());
            self.policy = recovered.policy.filter(is_valid).unwrap_or_default();
        }
        is_intact
    }

    fn restore_table(&mut self, mut info: TableInfo, game: Option<GameState>) -> Option<()> {
        let mut people = Vec::new();
        for sitter in Seat::ALL.into_iter().filter_map(|seat| info.sitters[seat].clone()) {
            match sitter {
                SeatedPlayer::Person { id, name } => people.push((id, name)),
                SeatedPlayer::Computer { level } => {
                    Level::new(level)?;
                }
                _ => return None,
            }
        }
        if people.is_empty() && (info.board.is_none() || game.is_none() || self.tables.len() >= MAX_PEOPLE / 2) {
            return Some(());
        }
        let is_duplicate = matches!(&people[..], [(one, _), (other, _)] if one == other);
        let is_known = people.iter().any(|(id, _)| self.people.contains_key(id));
        if is_duplicate || is_known || self.people.len() + people.len() > MAX_PEOPLE || info.setup.check().is_err() {
            return None;
        }
        info.stage = Stage::Waiting;
        let table_game = match game {
            Some(game) => Some(self.restore_game(&mut info, game)?),
            None => None,
        };
        for (id, name) in people {
            let presence = Presence::DisconnectedAt(self.now);
            self.people.insert(id, Participant { name, is_host: false, presence, table: Some(info.id) });
        }
        // The challenge is dropped, because the person who was challenged may never come back.
        info.invited = None;
        self.tables.insert(info.id, LobbyTable { info, table_game, chat: History::default() });
        Some(())
    }

    fn restore_game(&mut self, info: &mut TableInfo, game: GameState) -> Option<TableGame> {
        let mut table = Table::restore(game.snapshot, self.now).ok()?;
        info.stage = Stage::Finished;
        if table.game().verdict().is_none() {
            (info.sitters == BySeat::from_fn(|seat| Some(game.players[seat].clone()))).then_some(())?;
            (info.stage, info.ready) = (Stage::Playing, BySeat::default());
            // The club's file is written first, and may hold an end that the journal has lost.
            self.annul_game(game.id);
            // Pausing fails if an earlier restart has already paused the game, which is harmless.
            table.handle(self.now, Actor::Host, Command::Pause).ok();
            let (players, moves) = (game.players.clone(), table.game().moves().len());
            self.effects.reports.push(Report::Resumed { table: info.id, players, moves });
        }
        Some(TableGame::new(game.id, game.players, table))
    }
}

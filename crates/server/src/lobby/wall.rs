//! The miniatures of all games, for those who ask for them.

use std::{collections::VecDeque, time::Duration};

use wuzi_net::wire::{ClubMessage, Miniature, PersonId, TableId, WallMode};

use super::{Lobby, Presence};

/// Changed games go out a few at a time, so that no move queues behind a hundred boards for each of twenty screens.
const BATCH: usize = 8;
const INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct WallFeed {
    /// The tables whose games have changed, the longest waiting first.
    changed: VecDeque<TableId>,
    next_batch: Duration,
}

impl WallFeed {
    pub fn mark_changed(&mut self, table: TableId) {
        if !self.changed.contains(&table) {
            self.changed.push_back(table);
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        (!self.changed.is_empty()).then_some(self.next_batch)
    }
}

impl Lobby {
    fn miniatures(&self, tables: impl IntoIterator<Item = TableId>) -> Vec<Miniature> {
        let miniature = |table| Some(self.tables.get(&table)?.table_game.as_ref()?.miniature(table, self.now));
        tables.into_iter().filter_map(miniature).collect()
    }

    pub(super) fn set_wall_mode(&mut self, person: PersonId, mode: WallMode) {
        let Some(Presence::Connected(link)) = self.people.get_mut(&person).map(|it| &mut it.presence) else { return };
        if std::mem::replace(&mut link.wall, mode) == WallMode::Off && mode != WallMode::Off {
            self.send_club([person], ClubMessage::Wall(self.miniatures(self.tables.keys().copied())));
        }
    }

    pub(super) fn feed_wall(&mut self) {
        if self.wall.deadline().is_none_or(|due| self.now < due) {
            return;
        }
        let viewers: Vec<PersonId> =
            self.links().filter(|(_, link)| link.wall != WallMode::Off).map(|(id, _)| id).collect();
        if viewers.is_empty() {
            return self.wall.changed.clear();
        }
        let batch: Vec<TableId> = self.wall.changed.drain(..self.wall.changed.len().min(BATCH)).collect();
        self.wall.next_batch = self.now + INTERVAL;
        self.send_club(viewers, ClubMessage::Wall(self.miniatures(batch)));
    }
}

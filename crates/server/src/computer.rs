//! The searches of seated computers, which run off the server's thread.

use wuzi_arena::{Computer, Level, Player, Thinking};
use wuzi_engine::{Limits, StopFlag};
use wuzi_net::wire::{GameId, TableId};
use wuzi_table::{Command, Game, Seat};

/// A decision that a seated computer has to make.
#[derive(Debug)]
pub struct Question {
    pub(crate) table: TableId,
    pub(crate) id: GameId,
    pub(crate) seat: Seat,
    pub(crate) level: Level,
    pub(crate) game: Game,
    pub(crate) seed: u64,
    /// Raised once the result is no longer wanted.
    pub(crate) stop: StopFlag,
}

/// The command that a seated computer has chosen.
#[derive(Debug)]
pub struct Answer {
    pub(crate) table: TableId,
    pub(crate) id: GameId,
    pub(crate) seat: Seat,
    pub(crate) command: Command,
}

impl Question {
    /// Searches for the command, which may take seconds. Returns `None` if the search was stopped or failed.
    pub fn think(&self) -> Option<Answer> {
        let (mut computer, thinking) =
            (Computer::at_level(self.level), Thinking::new(Limits::default(), self.stop.clone()));
        computer.new_game(self.seed);
        let answer = computer.answer(&self.game, self.seat, &thinking);
        let command = answer.or_else(|| computer.decide(&self.game, &thinking).ok())?;
        (!self.stop.is_raised()).then_some(Answer { table: self.table, id: self.id, seat: self.seat, command })
    }
}

//! The searches of seated computers, which run off the server's thread.

use wuzi_arena::{Computer, Level, Player, SearchContext};
use wuzi_engine::{Limits, StopFlag};
use wuzi_net::wire::{GameId, TableId};
use wuzi_table::{Command, Game, Seat};

/// A decision that a seated computer has to make.
#[derive(Debug)]
pub struct ComputerJob {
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
pub struct ComputerMove {
    pub(crate) table: TableId,
    pub(crate) id: GameId,
    pub(crate) seat: Seat,
    pub(crate) command: Command,
}

impl ComputerJob {
    /// Searches for the command, which may take seconds. Returns `None` if the search was stopped or failed.
    pub fn run(&self) -> Option<ComputerMove> {
        let (mut computer, context) =
            (Computer::at_level(self.level), SearchContext::new(Limits::default(), self.stop.clone()));
        computer.new_game(self.seed);
        let answer = computer.answer(&self.game, self.seat, &context);
        let command = answer.or_else(|| computer.decide(&self.game, &context).ok())?;
        (!self.stop.is_raised()).then_some(ComputerMove { table: self.table, id: self.id, seat: self.seat, command })
    }
}

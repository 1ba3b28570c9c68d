#[path = "../harness/mod.rs"]
mod harness;
mod lessons;
mod members;
mod room;
mod stored;
mod tournament;

use std::time::Duration;

use harness::World;
use wuzi_net::wire::HostRequest;
use wuzi_table::{BySeat, Command, Setup, TimeControl};

fn timed() -> Setup {
    let mut setup = Setup::default();
    setup.time = TimeControl::SuddenDeath { main: Duration::from_secs(60) };
    setup
}

impl World {
    fn host(&mut self, request: HostRequest) {
        self.ask(0, request).unwrap();
    }

    fn start_game(&mut self, first: usize, second: usize, setup: Setup) {
        let players = Some(BySeat { first: self.id(first), second: self.id(second) });
        self.host(HostRequest::StartGames { players, setup, extra_seconds: BySeat::default() });
    }

    /// Two guests play a move, and the second resigns.
    fn beat(&mut self, winner: usize, loser: usize) {
        self.start_game(winner, loser, Setup::default());
        self.place(winner, "h8").unwrap();
        self.command(loser, Command::Resign).unwrap();
    }
}

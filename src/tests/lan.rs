//! Two windows and a hosted lobby, on loopback.

use wuzi_net::{
    ConnectionError, Destination,
    wire::{DisconnectReason, Request, TableId},
};
use wuzi_record::PlayerResult;

use super::*;
use crate::lan::{EnterLobby, Lan, LanError, LeaveLobby};

impl Program {
    pub(super) fn lobby(&self) -> Option<&wuzi_net::Lobby> {
        self.0.world().get_resource::<Lan>()?.lobby.as_ref()
    }

    pub(super) fn enter(home: &Path, name: &str, entry: EnterLobby) -> Program {
        let mut program = Program::launch(home);
        program.get_mut::<Settings>().set_name(name.into());
        program.send(entry);
        program.until(|program| program.lobby().is_some());
        program
    }

    pub(super) fn invitation(&self) -> EnterLobby {
        EnterLobby::Join(Destination::Typed(self.get::<Lan>().hosting.as_ref().unwrap().reach.addresses[0].clone()))
    }

    /// Starts as the window does without arguments, and returns whether it went back to a lobby.
    pub(super) fn rejoin(&mut self) -> bool {
        self.0.world_mut().run_system_cached(crate::lan::rejoin).unwrap();
        self.0.update();
        self.has::<Lan>() || self.get::<LanConnect>().is_entering()
    }

    pub(super) fn see_moves(&mut self, count: usize) {
        self.until(|program| program.has::<Session>() && program.game().moves().len() == count);
    }
}

/// The host opens, and the guest has just seen its first move.
pub(super) fn table_for_two(homes: &[tempfile::TempDir; 2]) -> (Program, Program) {
    let mut host = Program::enter(homes[0].path(), "Ann", EnterLobby::Host);
    host.send(Begin::New(Mode::Lan));
    host.until(|host| host.lobby().unwrap().my_table().is_some());
    let mut guest = Program::enter(homes[1].path(), "小波", host.invitation());
    guest.get::<Lan>().request(Request::Sit(TableId(1)));
    host.see_moves(0);
    host.click("h8");
    guest.see_moves(1);
    (host, guest)
}

#[test]
fn a_lan_game_gives_reasons_but_no_hints_and_outlives_a_killed_window() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut host, mut guest) = table_for_two(&homes);
    guest.intend(Intent::Hint);
    assert!(!guest.get::<Hint>().is_asked());
    guest.click("h8");
    let occupied = Rejection::Refused(Refusal::Action(BadAction::Illegal(IllegalMove::Occupied)));
    assert_eq!(guest.get::<Viewing>().rejection.as_ref().map(|(_, rejection)| rejection), Some(&occupied));

    drop(guest);
    guest = Program::launch(homes[1].path());
    assert!(guest.rejoin());
    guest.see_moves(1);
    // The host's window draws no frame meanwhile, and its server goes on all the same.
    guest.click("i9");
    guest.see_moves(2);
    guest.intend(Intent::TakeBack);
    host.until(|host| host.game().proposal().is_some());
    host.intend(Intent::Answer(true));
    guest.see_moves(1);

    guest.send(LeaveLobby);
    host.until(|host| host.ending() == Some((Some(Seat::First), Ending::Left)));
    let standings = [&host, &guest]
        .map(|program| program.saved_games().iter().map(|game| game.summary.player_result()).collect::<Vec<_>>());
    assert_eq!(standings, [[Some(PlayerResult::Won)], [Some(PlayerResult::Lost)]]);
    // Nothing is running now, so the next start opens no socket.
    drop(guest);
    guest = Program::launch(homes[1].path());
    assert!(!guest.rejoin());
}

#[test]
fn closing_the_lobby_tells_the_guest_and_loses_nobody_their_game() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut host, mut guest) = table_for_two(&homes);
    let bind = host.get::<Lan>().hosting.as_ref().unwrap().reach.addresses[0].parse().unwrap();
    host.send(LeaveLobby);
    guest.until(|guest| !guest.has::<Lan>());
    let Some(LanError::Joining(destination, ConnectionError::Dismissed(DisconnectReason::Closed))) =
        &guest.get::<LanConnect>().error
    else {
        panic!("{:?}", guest.get::<LanConnect>().error)
    };
    let again = EnterLobby::Join(destination.clone());
    host.get_mut::<LanConnect>().host_options.bind = bind;
    host.send(EnterLobby::Host);
    host.until(|host| host.has::<Lan>());
    guest.send(again);
    guest.until(|guest| guest.has::<Session>() && guest.get::<Session>().perspective().awaited_person().is_some());
    assert_eq!((guest.game().moves().len(), guest.ending()), (1, None));
}

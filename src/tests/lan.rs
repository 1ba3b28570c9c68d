//! Two windows and a hosted lobby, on loopback.

use wuzi_net::{
    Destination, Failure,
    wire::{Farewell, Request, TableId},
};
use wuzi_record::Standing;

use super::*;
use crate::lan::{Depart, Enter, Lan, Setback};

impl Program {
    fn lobby(&self) -> Option<&wuzi_net::Lobby> {
        self.0.world().get_resource::<Lan>()?.lobby.as_ref()
    }

    fn enter(home: &Path, name: &str, entry: Enter) -> Program {
        let mut program = Program::launch(home);
        program.get_mut::<Settings>().name = name.into();
        program.send(entry);
        program.until(|program| program.lobby().is_some());
        program
    }

    fn see_moves(&mut self, count: usize) {
        self.until(|program| program.has::<Session>() && program.game().moves().len() == count);
    }
}

/// The host opens, and the guest has just seen its first move.
fn table_for_two(homes: &[tempfile::TempDir; 2]) -> (Program, Program) {
    let mut host = Program::enter(homes[0].path(), "Ann", Enter::Host);
    let address = host.get::<Lan>().hosting.as_ref().unwrap().addresses[0].clone();
    host.send(Begin::New(Mode::Lan));
    host.until(|host| host.lobby().unwrap().my_table().is_some());
    let mut guest = Program::enter(homes[1].path(), "小波", Enter::Join(Destination::Typed(address)));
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
    guest.send(Intent::Hint);
    assert!(!guest.get::<Hint>().is_asked());
    guest.click("h8");
    let occupied = Complaint::Refused(Refusal::Action(BadAction::Illegal(IllegalMove::Occupied)));
    assert_eq!(guest.get::<Viewing>().complaint.as_ref().map(|(_, complaint)| complaint), Some(&occupied));

    drop(guest);
    guest = Program::enter(homes[1].path(), "小波", Enter::Again);
    guest.see_moves(1);
    // The host's window draws no frame meanwhile, and its server goes on all the same.
    guest.click("i9");
    guest.see_moves(2);
    guest.send(Intent::TakeBack);
    host.until(|host| host.game().proposal().is_some());
    host.send(Intent::Answer(true));
    guest.see_moves(1);

    guest.send(Depart);
    host.until(|host| host.ending() == Some((Some(Seat::First), Ending::Left)));
    let standings = [&host, &guest]
        .map(|program| program.saved_games().iter().map(|game| game.summary.standing()).collect::<Vec<_>>());
    assert_eq!(standings, [[Some(Standing::Won)], [Some(Standing::Lost)]]);
    // Nothing is running now, so the next start opens no socket.
    drop(guest);
    guest = Program::launch(homes[1].path());
    guest.send(Enter::Again);
    assert!(!guest.has::<Lan>());
}

#[test]
fn closing_the_lobby_tells_the_guest_and_loses_nobody_their_game() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut host, mut guest) = table_for_two(&homes);
    let bind = host.get::<Lan>().hosting.as_ref().unwrap().addresses[0].parse().unwrap();
    host.0.world_mut().write_message(Leave);
    host.send(Depart);
    guest.until(|guest| !guest.has::<Lan>());
    let Some(Setback::Joining(destination, Failure::Dismissed(Farewell::Closed))) = &guest.get::<Doorway>().setback
    else {
        panic!("{:?}", guest.get::<Doorway>().setback)
    };
    let again = Enter::Join(destination.clone());
    host.get_mut::<Doorway>().placement.bind = bind;
    host.send(Enter::Host);
    guest.send(again);
    guest.until(|guest| guest.has::<Session>() && guest.get::<Session>().awaited_person().is_some());
    assert_eq!((guest.game().moves().len(), guest.ending()), (1, None));
}

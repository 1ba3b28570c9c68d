//! The host's controls.

use std::{collections::BTreeSet, time::Duration};

use wuzi_net::wire::{ClubMessage, Denial, HostRequest, Request, Room, WallMode};
use wuzi_table::{BySeat, Command, Ending, Proposal, Seat, Setup};

use crate::{harness::World, timed};

fn say(text: &str) -> Request {
    Request::Say { room: Room::Lobby, text: text.parse().unwrap() }
}

#[test]
fn an_announcement_reaches_players_of_either_version() {
    let mut world = World::with_host(&["Ann", "Bo"]);
    world.downgrade(2);
    world.start_game(1, 2, Setup::default());
    world.host(HostRequest::Announce("Five minutes".parse().unwrap()));
    assert_eq!(world.guests[1].heard.last(), Some(&ClubMessage::Announcement("Five minutes".parse().unwrap())));
    assert_eq!(world.lobby(2).chat(Room::Table)[0].text.as_str(), "Five minutes");
}

#[test]
fn a_silenced_pupil_is_heard_by_nobody_even_after_coming_back() {
    let mut world = World::with_host(&["Ann", "Bo"]);
    world.host(HostRequest::Silence(world.id(1), true));
    assert_eq!(world.ask(1, say("Boo")), Err(Denial::Silenced));
    assert_eq!(world.ask(1, Request::Rename("Boo".parse().unwrap())), Err(Denial::Silenced));
    world.crash();
    world.downgrade(1);
    assert_eq!(world.ask(1, say("Boo")), Err(Denial::ChatOff));
    assert_eq!(world.ask(0, HostRequest::Silence(world.id(0), true)), Err(Denial::Gone));
    world.host(HostRequest::Silence(world.id(1), false));
    world.ask(1, say("Sorry")).unwrap();
    assert_eq!(world.lobby(2).chat(Room::Lobby).len(), 1);
}

#[test]
fn pairing_everyone_rotates_and_tells_the_odd_one() {
    let (mut world, mut odd) = (World::with_host(&["Ann", "Bo", "Cy", "Beamer"]), Vec::new());
    world.ask(4, Request::Wall(WallMode::Projector)).unwrap();
    for _ in 0..6 {
        world.ask(0, Request::PairWaiting(Setup::default())).unwrap();
        let (playing, waiting): (Vec<usize>, Vec<usize>) =
            (1..4).partition(|&guest| world.lobby(0).is_playing(world.id(guest)));
        assert_eq!(world.guests[waiting[0]].heard.pop(), Some(ClubMessage::SatOut));
        odd.extend(waiting);
        world.command(playing[0], Command::Resign).unwrap();
    }
    assert!(odd.chunks(3).all(|turns| BTreeSet::from_iter(turns).len() == 3), "{odd:?}");
}

#[test]
fn the_host_gives_a_seat_back_to_someone_on_another_machine() {
    let mut world = World::with_host(&["Ming", "Bo"]);
    world.start_game(1, 2, Setup::default());
    world.place(1, "h8").unwrap();
    let (ming, other) = (world.id(1), world.join("Ming", None));
    assert_eq!(world.ask(0, HostRequest::GiveSeat { to: world.id(other), of: ming }), Err(Denial::NameTaken));
    world.guests[1].client = None;
    world.run(Duration::from_secs(6));
    assert_eq!(world.name(other), "Ming 2");
    world.host(HostRequest::GiveSeat { to: world.id(other), of: ming });
    world.crash();
    world.place(2, "i9").unwrap();
    world.place(other, "j10").unwrap();
    // Whoever starts the first machine again is somebody else.
    world.start_guest(1);
    world.run(Duration::from_secs(1));
    assert_eq!((world.id(other), world.name(other), world.name(1)), (ming, "Ming", "Ming 2"));
}

#[test]
fn a_move_that_is_made_while_the_link_is_cut_is_played_once_it_is_back() {
    for cut in [1, 8] {
        let mut world = World::playing(timed());
        world.guests[0].is_cut_off = true;
        world.run(Duration::from_secs(cut));
        world.place(0, "h8").unwrap();
        world.run(Duration::from_secs(6));
        if cut == 1 {
            world.start_server();
        }
        world.guests[0].is_cut_off = false;
        world.run(Duration::from_secs(9));
        assert_eq!((world.game(1).stones(), &world.guests[0].denials[..]), (vec!["h8".parse().unwrap()], &[][..]));
    }
}

#[test]
fn a_new_name_reaches_the_running_game_and_one_that_the_host_gave_stays() {
    let (mut world, rename) = (World::with_host(&["Ann", "Bo"]), |name: &str| Request::Rename(name.parse().unwrap()));
    world.start_game(1, 2, Setup::default());
    assert_eq!(world.ask(1, rename("bo")), Err(Denial::NameTaken));
    world.ask(1, rename("Rude")).unwrap();
    world.host(HostRequest::Rename(world.id(1), "Anna".parse().unwrap()));
    world.crash();
    assert_eq!(world.ask(1, rename("Rude")), Err(Denial::NameFixed));
    assert_eq!((world.followed(2).names().first.as_str(), world.disk.files().backups.len()), ("Anna", 0));
}

#[test]
fn a_pause_stops_clocks_and_grace_periods_and_outlasts_a_crash() {
    let mut world = World::with_host(&["Ann", "Bo", "Cy", "Di"]);
    world.start_game(1, 2, timed());
    world.host(HostRequest::Pause(true));
    world.start_game(3, 4, timed());
    world.crash();
    world.guests[2].is_cut_off = true;
    world.run(Duration::from_secs(200));
    assert_eq!([world.place(1, "h8"), world.place(3, "h8")], [Err(Denial::Illegal); 2]);
    world.host(HostRequest::Pause(false));
    world.guests[2].is_cut_off = false;
    world.start_guest(2);
    world.run(Duration::from_secs(1));
    world.place(1, "h8").unwrap();
    world.place(3, "h8").unwrap();
    assert!(world.game(2).time_left(Seat::First, Duration::ZERO) > Some(Duration::from_secs(58)));
}

#[test]
fn a_client_of_version_1_sees_the_true_clocks_and_the_hosts_decision() {
    let mut world = World::with_host(&["Ann", "Bo"]);
    world.downgrade(2);
    let check = |world: &World| {
        for seat in Seat::ALL {
            let [new, old] = [1, 2].map(|guest| {
                world.game(guest).time_left(seat, world.followed(guest).since_last_event(world.now)).unwrap()
            });
            assert!(new.abs_diff(old) < Duration::from_millis(100), "{seat:?}: {new:?} and {old:?}");
        }
    };
    let players = Some(BySeat { first: world.id(1), second: world.id(2) });
    world.host(HostRequest::StartGames { players, setup: timed(), extra_seconds: BySeat { first: 0, second: 120 } });
    check(&world);
    world.place(1, "h8").unwrap();
    world.run(Duration::from_secs(100));
    world.place(2, "i9").unwrap();
    check(&world);
    let game = world.followed(1).id;
    world.host(HostRequest::AddTime { game, seat: Seat::First, seconds: 300 });
    check(&world);
    world.place(1, "j10").unwrap();
    let (turn, proposal) = (world.game(2).turn(), Proposal::TakeBack { keep: 1 });
    world.command(2, Command::Propose { turn, proposal }).unwrap();
    world.command(1, Command::Answer { turn, proposal, accept: true }).unwrap();
    check(&world);
    assert!(world.game(1).time_left(Seat::First, Duration::ZERO) > Some(Duration::from_secs(355)));

    world.host(HostRequest::Adjudicate { game, winner: Some(Seat::Second) });
    let verdicts = [1, 2].map(|guest| world.game(guest).verdict().map(|verdict| (verdict.winner, verdict.ending)));
    assert_eq!(verdicts, [Ending::Adjudication, Ending::Resignation].map(|ending| Some((Some(Seat::Second), ending))));
}

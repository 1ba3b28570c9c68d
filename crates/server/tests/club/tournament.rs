use std::time::Duration;

use wuzi_club::{BoardId, Change, Format, GameResult, Regulations};
use wuzi_net::wire::{Denial, HostRequest, NewMember, Opponent, Request, TournamentState};
use wuzi_server::{UnattendedSwiss, results_csv};
use wuzi_table::{Command, Ending, Seat, Setup};

use crate::harness::World;

fn state(world: &World) -> &TournamentState {
    world.server.as_ref().unwrap().tournament().unwrap()
}

fn open_table() -> Request {
    Request::Open { setup: Setup::default(), seat: Seat::First, opponent: Opponent::Anyone }
}

fn start_round(world: &mut World) {
    world.host(HostRequest::PairRound);
    world.host(HostRequest::ChangeTournament(Change::Start));
}

fn swiss(world: &mut World, rounds: usize) {
    let regulations = Regulations::new(Format::Swiss { rounds });
    world.host(HostRequest::NewTournament { name: "Cup".parse().unwrap(), setup: Setup::default(), regulations });
}

/// In each running game, the second seat resigns.
fn finish_games(world: &mut World) {
    for guest in 0..world.guests.len() {
        let lobby = world.lobby(guest);
        if world.guests[guest].client.is_some()
            && lobby.is_playing(lobby.me)
            && world.followed(guest).seat_of(lobby.me) == Some(Seat::Second)
        {
            world.command(guest, Command::Resign).unwrap();
        }
    }
}

fn results(world: &World) -> Vec<String> {
    String::from_utf8(results_csv(state(world)))
        .unwrap()
        .lines()
        .skip(1)
        .map(|line| line.rsplit(',').next().unwrap().into())
        .collect()
}

#[test]
fn a_game_waits_for_a_friendly_one_to_end_and_no_other_can_come_first() {
    let mut world = World::with_host(&["Ann", "Bo"]);
    swiss(&mut world, 1);
    world.start_game(0, 1, Setup::default());
    start_round(&mut world);
    assert_eq!((world.ask(2, open_table()), state(&world).games().len()), (Err(Denial::InTournament), 0));
    finish_games(&mut world);
    finish_games(&mut world);
    assert_eq!(results(&world), ["1-0"]);
    assert_eq!(world.ask(1, Request::Again(world.followed(1).id)), Err(Denial::InTournament));
    for guest in [1, 2] {
        world.ask(guest, Request::Stand).unwrap();
    }
    world.crash();
    assert_eq!(
        world.lobby(0).tables.values().filter(|table| table.board.is_some()).count(),
        1,
        "the result stays on the wall"
    );
}

#[test]
fn the_host_enters_corrects_and_replays_results_and_the_ratings_follow() {
    let mut world = World::with_host(&["Ann"]);
    world.host(HostRequest::AddMembers(
        ["Ann", "Bo"].map(|name| NewMember { name: name.parse().unwrap(), pin: None, rating: None }).into(),
    ));
    swiss(&mut world, 2);
    world.host(HostRequest::EnterByName("bo".parse().unwrap()));
    start_round(&mut world);
    let board = BoardId { round: 0, board: 0 };
    let enter = |world: &mut World, result| {
        world.host(HostRequest::ChangeTournament(Change::Result(board, result)));
        world.run(Duration::from_millis(200));
        let members = state(world).players().iter().map(|player| &world.lobby(0).club.members[&player.id].report);
        members.map(|report| (report.rating, report.results.games())).collect::<Vec<_>>()
    };
    assert_eq!(enter(&mut world, Some(GameResult::Win(Seat::First))), [(1032, 1), (968, 1)]);
    assert_eq!(enter(&mut world, Some(GameResult::Win(Seat::Second))), [(968, 1), (1032, 1)]);
    assert_eq!(enter(&mut world, Some(GameResult::WinByForfeit(Seat::First))), [(1000, 0); 2]);
    let bo = world.join("Bo", None);
    enter(&mut world, None);
    world.place(1, "h8").unwrap();
    assert_eq!(enter(&mut world, Some(GameResult::Draw)), [(1000, 1); 2]);
    assert_eq!(
        world.game(bo).verdict().map(|verdict| (verdict.winner, verdict.ending)),
        Some((None, Ending::Adjudication))
    );
}

#[test]
fn an_unattended_swiss_starts_when_full_outlasts_a_crash_and_goes_on_without_a_deserter() {
    let mut world = World::new(0, |config| {
        (config.swiss, config.grace) = (Some(UnattendedSwiss::new(3, 5)), Duration::from_secs(20))
    });
    for name in ["Ann", "Bo", "=Cy", "Di"] {
        world.join(name, None);
    }
    world.downgrade(3);
    assert_eq!(
        [world.ask(0, open_table()), world.ask(3, open_table())],
        [Err(Denial::InTournament), Err(Denial::Playing)]
    );
    world.join("Eva", None);
    world.join("Late", None);
    assert_eq!(results(&world), ["bye"]);
    world.crash();

    // The first round's bye vanishes, and cannot have another.
    let deserter = state(&world).player(state(&world).tournament.rounds()[0].byes[0].0).id;
    let deserter = (0..5).find(|&guest| world.id(guest) == deserter).unwrap();
    world.guests[deserter].client = None;
    world.run(Duration::from_secs(6));
    finish_games(&mut world);
    assert_eq!(results(&world), ["1-0", "1-0", "bye"]);
    for _ in 0..12 {
        world.run(Duration::from_secs(5));
        finish_games(&mut world);
    }
    let tournament = &state(&world).tournament;
    assert!(tournament.is_finished() && state(&world).players().len() == 5);
    assert_eq!(tournament.rounds().iter().map(|round| round.byes.len()).collect::<Vec<_>>(), [1, 1, 0]);
    assert!(String::from_utf8(results_csv(state(&world))).unwrap().contains(",'=Cy,"));
    world.crash();
    assert_eq!((results(&world).len(), world.ask(5, open_table())), (8, Ok(())));
}

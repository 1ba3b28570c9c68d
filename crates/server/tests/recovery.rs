//! Lost connections, restarts and the journal.

mod harness;

use std::time::Duration;

use harness::World;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use wuzi_net::{
    ConnectionError,
    wire::{DisconnectReason, Opponent, Request},
};
use wuzi_server::Report;
use wuzi_table::{Command, Ending, Seat, Setup, TimeControl};

const fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn a_seat_is_kept_for_three_minutes_counted_down_for_the_opponent() {
    let mut world = World::playing(Setup::default());
    world.play("h8");
    let (bo, game) = (world.lobby(1).me, world.followed(1).id);
    world.guests[1].is_cut_off = true;
    world.run(seconds(65));
    assert_eq!(world.lobby(0).grace_left(bo, world.now).map(|left| left.as_secs_f32().round()), Some(120.0));
    world.guests[1].is_cut_off = false;
    world.run(seconds(2));
    assert_eq!(world.lobby(0).grace_left(bo, world.now), None);
    world.place(1, "i9").unwrap();

    world.guests[1].client = None;
    world.run(seconds(184));
    assert_eq!(world.game(0).verdict(), None);
    world.run(seconds(2));
    let verdict = world.game(0).verdict().unwrap();
    assert_eq!((verdict.winner, verdict.ending), (Some(Seat::First), Ending::Left));
    // The loser still gets a copy.
    world.start_guest(1);
    world.run(seconds(1));
    assert_eq!(world.guests[1].games[&game].game(), world.game(0));
}

#[test]
fn a_restart_costs_nobody_clock_time_even_while_one_player_is_slow_to_return() {
    let mut setup = Setup::default();
    setup.time = TimeControl::SuddenDeath { main: seconds(30) };
    let mut world = World::playing(setup);
    world.play("h8 i9");
    let clocks = |world: &World| Seat::ALL.map(|seat| world.game(2).time_left(seat, Duration::ZERO));
    let before = clocks(&world);
    (world.server, world.guests[0].client) = (None, None);
    world.run(seconds(100));
    world.start_server();
    world.run(seconds(100));
    assert!(world.game(2).is_paused());
    world.start_guest(0);
    world.run(seconds(1));
    assert_eq!((clocks(&world), world.game(2).running_clock()), (before, Some(Seat::First)));
    world.run(seconds(30));
    assert_eq!(world.game(2).verdict().map(|verdict| verdict.ending), Some(Ending::Time));
}

#[test]
fn a_game_whose_players_both_disconnect_is_saved_without_a_result() {
    let mut world = World::playing(Setup::default());
    world.play("h8");
    let game = world.followed(0).id;
    (world.guests[0].client, world.guests[1].client) = (None, None);
    world.run(seconds(190));
    assert_eq!((world.lobby(2).tables.len(), world.lobby(2).people.len()), (0, 1));
    let saved = &world.disk.files().games[&game];
    assert_eq!((saved.moves().len(), saved.verdict()), (1, None));
}

#[test]
fn nobody_loses_a_game_that_never_got_going_again_after_a_restart() {
    let mut world = World::playing(Setup::default());
    world.play("h8");
    let game = world.followed(0).id;
    (world.server, world.guests[0].client) = (None, None);
    world.start_server();
    world.run(seconds(200));
    assert_eq!((world.lobby(1).tables.len(), world.disk.files().games[&game].verdict()), (0, None));
    let told = "table 1: the game could not go on, so there is no result";
    assert!(world.reports.iter().any(|report| report.to_string() == told));
}

#[test]
fn a_game_that_ends_on_a_full_disk_is_saved_when_there_is_room() {
    let mut world = World::playing(Setup::default());
    let game = world.followed(0).id;
    world.disk.files().is_full = true;
    world.play("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    world.disk.files().is_full = false;
    world.run(seconds(6));
    assert_eq!(world.disk.files().games[&game].moves().len(), 9);
}

#[test]
fn each_failure_has_its_own_reason() {
    let mut world = World::new(0, |config| (config.password, config.capacity) = (Some("密码".into()), 1));
    let guests = [None, Some("wrong"), Some("密码"), Some("密码")].map(|password| world.join("Ann", password));
    let dismissed = |reason| Some(ConnectionError::Dismissed(reason));
    let expected = [
        dismissed(DisconnectReason::PasswordNeeded),
        dismissed(DisconnectReason::WrongPassword),
        None,
        dismissed(DisconnectReason::Full),
    ];
    assert_eq!(guests.map(|guest| world.guests[guest].failure.clone()), expected);

    world.guests[0].credentials = world.guests[2].credentials.clone();
    world.start_guest(0);
    world.run(seconds(1));
    assert_eq!(world.guests[2].failure, dismissed(DisconnectReason::Replaced));

    let teacher = world.join("Teacher", Some("teacher"));
    world.guests[teacher].is_cut_off = true;
    world.server.as_mut().unwrap().close();
    world.run(seconds(1));
    assert_eq!(world.guests[0].failure, dismissed(DisconnectReason::Closed));
    world.server = None;
    world.start_guest(1);
    world.run(seconds(190));
    assert_eq!(
        [1, teacher].map(|guest| world.guests[guest].failure.clone()),
        [Some(ConnectionError::NoAnswer), Some(ConnectionError::HostGone)]
    );
}

#[test]
fn a_full_disk_is_reported_once_and_the_journal_catches_up_afterwards() {
    let mut world = World::playing(Setup::default());
    world.disk.files().is_full = true;
    world.play("h8 i9");
    world.run(seconds(11));
    assert_eq!(world.reports.iter().filter(|report| matches!(report, Report::Unsaved(_))).count(), 1);
    world.disk.files().is_full = false;
    world.run(seconds(6));
    world.start_server();
    world.run(seconds(7));
    world.place(0, "j10").unwrap();
    assert_eq!(world.game(2).moves().len(), 3);
}

#[test]
fn a_folder_of_games_that_cannot_be_written_is_reported_once_while_the_journal_goes_on() {
    let mut world = World::playing(Setup::default());
    world.disk.files().refuses_games = true;
    world.command(0, Command::Resign).unwrap();
    for _ in 0..3 {
        // Each request makes the server write to the journal.
        world.ask(2, Request::Open { setup: Setup::default(), seat: Seat::First, opponent: Opponent::Anyone }).unwrap();
        world.run(seconds(6));
    }
    assert_eq!(world.reports.iter().filter(|report| matches!(report, Report::Unsaved(_))).count(), 1);
}

const STORED: &[u8] = include_bytes!("../../../testdata/format-1/journal.jsonl");

fn restarted_from(journal: &[u8]) -> World {
    let mut world = World::new(0, |_| {});
    world.disk.files().journal = journal.into();
    world.start_server();
    world.step();
    world
}

#[test]
fn a_journal_of_format_1_opens() {
    let world = restarted_from(STORED);
    let resumed = world.reports.iter().map(Report::to_string).collect::<Vec<_>>();
    assert_eq!(resumed, ["table 1: the game of \"Ann\" and \"小波\" resumes after move 3"]);
}

#[test]
fn a_damaged_journal_is_kept_and_never_causes_a_panic() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut kept = 0;
    for _ in 0..400 {
        let mut journal = STORED.to_vec();
        let [from, to] = [(); 2].map(|()| rng.random_range(0..journal.len()));
        journal[to] = journal[from];
        let mut world = restarted_from(&journal);
        for _ in 0..3 {
            world.now += seconds(100);
            world.step();
        }
        let is_resumed = world.reports.iter().any(|report| matches!(report, Report::Resumed { moves: 3, .. }));
        let is_kept = world.disk.files().backups == [journal];
        // Only the last line's end can go unnoticed, as it looks like a write that was cut short.
        assert!(is_resumed || is_kept || to == STORED.len() - 1, "byte {to}");
        kept += u32::from(is_kept);
    }
    assert!(kept > 100);
}

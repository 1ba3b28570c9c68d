//! The roster, and who may use a name on it.

use std::time::Duration;

use wuzi_club::{Admission, Results};
use wuzi_net::wire::{Denial, HostRequest, NewMember, PersonId, Request};
use wuzi_server::Report;
use wuzi_table::Setup;

use crate::harness::World;

fn add(world: &mut World, names: &[&str]) {
    let member = |name: &&str| NewMember { name: name.parse().unwrap(), pin: "2468".parse().ok(), rating: None };
    world.host(HostRequest::AddMembers(names.iter().map(member).collect()));
}

fn member(world: &World, name: &str) -> PersonId {
    world.lobby(0).club.roster.members.iter().find(|(_, known)| known.as_str() == name).unwrap().0
}

fn claim(world: &mut World, guest: usize, name: &str, pin: &str) -> Result<(), Denial> {
    world.run(Duration::from_secs(1));
    world.ask(guest, Request::Claim { member: member(world, name), pin: pin.parse().ok() })
}

#[test]
fn a_name_is_picked_on_any_machine_but_never_while_it_is_in_use() {
    let mut world = World::with_host(&["Ann", "tablet", "laptop"]);
    add(&mut world, &["ann", "Bo", "Cy", "bo"]);
    assert_eq!((world.lobby(0).club.roster.members.len(), world.id(1)), (3, member(&world, "ann")));
    claim(&mut world, 2, "Bo", "").unwrap();
    assert_eq!(claim(&mut world, 3, "Bo", ""), Err(Denial::NameTaken));
    let [cy, impostor] = ["CY", "Bo"].map(|name| world.join(name, None));
    assert_eq!([2, cy, impostor].map(|guest| world.name(guest)), ["Bo", "Cy", "Bo 2"]);

    // A seat that is being kept goes to another machine only with the host's consent.
    world.start_game(1, 2, Setup::default());
    world.guests[2].client = None;
    world.run(Duration::from_secs(6));
    claim(&mut world, 3, "Bo", "").unwrap();
    assert_eq!((world.name(3), world.lobby(0).club.claims.len(), world.lobby(1).club.claims.len()), ("laptop", 1, 0));
    world.host(HostRequest::AnswerClaim(world.id(3), true));
    assert!(world.lobby(3).is_playing(member(&world, "Bo")) && world.lobby(0).club.claims.is_empty());
}

#[test]
fn a_pin_cannot_be_guessed_and_only_the_host_is_told_it() {
    let mut world = World::with_host(&["tablet", "laptop"]);
    add(&mut world, &["Ann", "Bo"]);
    world.host(HostRequest::SetAdmission(Admission::Pin));
    let typed = world.join("Ann", None);
    claim(&mut world, 1, "Ann", "2468").unwrap();
    for guess in 0..5 {
        assert_eq!(claim(&mut world, 2, "Bo", &guess.to_string()), Err(Denial::WrongPin));
    }
    claim(&mut world, 2, "Bo", "2468").unwrap();
    world.host(HostRequest::AnswerClaim(world.id(2), false));
    assert_eq!(world.guests[2].denials, [Denial::ClaimRefused]);
    assert_eq!([typed, 1, 2].map(|guest| world.name(guest)), ["Ann 2", "Ann", "laptop"]);
    assert_eq!(
        [0, 1, 2].map(|guest| format!("{:?}", world.guests[guest].heard).contains("\"2468\"")),
        [true, false, false]
    );
}

#[test]
fn ratings_and_habits_last_from_week_to_week() {
    let mut world = World::with_host(&["tablet", "Bo"]);
    add(&mut world, &["Ann", "Bo"]);
    claim(&mut world, 1, "Ann", "").unwrap();
    world.start_game(1, 2, Setup::default());
    for (ply, point) in ["h8", "a1", "i9", "a3", "j10", "a5", "k11", "a7", "l12"].into_iter().enumerate() {
        world.place(1 + ply % 2, point).unwrap();
    }
    world.server.as_mut().unwrap().close();
    world.run(Duration::from_secs(1));
    world.start_server();
    for guest in 0..3 {
        world.start_guest(guest);
    }
    world.run(Duration::from_secs(1));
    let report = |name| &world.lobby(0).club.members[&member(&world, name)].report;
    assert_eq!((report("Ann").rating, report("Bo").rating, report("Bo").results), (1032, 968, Results(0, 0, 1)));
    assert_eq!(Vec::from_iter(report("Bo").habits.keys()), ["diagonal-three"]);
    assert!(report("Ann").habits.is_empty());
}

#[test]
fn a_deleted_member_leaves_no_trace_in_the_hosts_files() {
    let mut world = World::with_host(&["Ann", "Zed"]);
    add(&mut world, &["Ann", "Zed"]);
    world.beat(1, 2);
    let regulations = wuzi_club::Regulations::new(wuzi_club::Format::RoundRobin);
    world.host(HostRequest::NewTournament { name: "Cup".parse().unwrap(), setup: Setup::default(), regulations });
    world.host(HostRequest::DeleteMember(world.id(2)));
    let files = world.disk.files();
    assert!(
        files.games.is_empty() && !String::from_utf8_lossy(&[&files.journal[..], &files.club].concat()).contains("Zed")
    );
    assert_eq!(world.lobby(0).club.members.values().map(|details| details.report.rating).collect::<Vec<_>>(), [1032]);
}

#[test]
fn a_full_roster_fits_the_messages_and_a_damaged_one_is_kept() {
    let mut world = World::with_host(&[]);
    let names: Vec<String> = (0..500).map(|number| format!("{number}{}", "𠮷".repeat(21))).collect();
    for batch in names.chunks(170) {
        let member = |name: &String| NewMember {
            name: name.parse().unwrap(),
            pin: "123456789012".parse().ok(),
            rating: Some(1234),
        };
        world.send(0, HostRequest::AddMembers(batch.iter().map(member).collect()));
    }
    world.run(Duration::from_secs(2));
    assert_eq!(world.lobby(0).club.members.len(), 500);
    let one_more = NewMember { name: "Ann".parse().unwrap(), pin: None, rating: None };
    assert_eq!(world.ask(0, HostRequest::AddMembers(vec![one_more])), Err(Denial::ListFull));

    world.disk.files().club.truncate(1000);
    world.crash();
    assert!(world.reports.iter().any(|report| matches!(report, Report::RosterDamaged { .. })));
    assert_eq!(world.disk.files().backups[0].len(), 1000);
}

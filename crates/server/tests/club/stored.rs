//! A club's file and a journal, as they were first written.

use std::time::Duration;

use wuzi_club::{GameResult, Results};
use wuzi_table::Seat;

use crate::harness::World;

const CLUB: &[u8] = include_bytes!("../../../../testdata/club/club-format-1.json");
const JOURNAL: &[u8] = include_bytes!("../../../../testdata/club/journal-format-2.jsonl");

#[test]
fn an_evening_resumes_whole() {
    // The harness gives the guests the same credentials as it did when the files were written.
    let mut world = World::with_host(&["Ann", "Bo", "小波", "Di"]);
    (world.disk.files().club, world.disk.files().journal) = (CLUB.into(), JOURNAL.into());
    world.start_server();
    for guest in 0..5 {
        world.start_guest(guest);
    }
    world.run(Duration::from_secs(2));

    let (club, ann) = (&world.lobby(0).club, world.id(1));
    assert_eq!((club.members.len(), club.members[&ann].report.rating), (4, 1032));
    assert_eq!(club.members[&ann].report.results, Results(1, 0, 0));
    let round = &club.tournament.as_ref().unwrap().tournament.rounds()[0];
    let results: Vec<_> = round.pairings.iter().map(|pairing| pairing.result).collect();
    assert_eq!(results, [None, Some(GameResult::Win(Seat::First))]);
    assert_eq!(world.game(2).moves().len(), 1);
    assert!(club.work[&(ann, club.problems[0].id)].is_solved && club.lesson.is_some());
    assert_eq!(world.disk.files().backups.len(), 0);
}

use jiff::civil::date;
use wuzi_club::{Club, ClubGame, Evening, GameKey, Habits, Member, MemberId, Results, Side};
use wuzi_table::{BySeat, Seat};

const ANN: MemberId = MemberId(1);
const BO: MemberId = MemberId(2);

fn club() -> Club {
    let mut club = Club::default();
    club.members
        .extend([(ANN, "Ann"), (BO, "Bo")].map(|(id, name)| (id, Member::new(name.into(), "1234".into(), None))));
    club
}

/// A game of Ann's, on a day in March.
fn game(key: u64, day: i8, opponent: Side, winner: Option<Seat>) -> ClubGame {
    ClubGame::new(GameKey(key), date(2026, 3, day), BySeat { first: Side::Member(ANN), second: opponent }, winner)
}

fn ratings(club: &Club) -> Vec<i32> {
    club.reports().values().map(|report| report.rating).collect()
}

#[test]
fn a_game_counts_once_and_a_correction_replaces_it() {
    let mut club = club();
    assert_eq!([(); 2].map(|()| club.record(game(1, 6, Side::Member(BO), Some(Seat::First)))), [true, false]);
    assert_eq!(ratings(&club), [1032, 968]);
    assert!(club.record(game(1, 13, Side::Member(BO), Some(Seat::Second))));
    assert_eq!(club.reports()[&ANN].evenings, [Evening(date(2026, 3, 6), Results(0, 0, 1), 968)]);
    assert!(club.annul(GameKey(1)));
    assert_eq!(ratings(&club), [1000, 1000]);
}

#[test]
fn games_against_guests_and_with_a_handicap_count_without_moving_the_rating() {
    let (mut club, mut handicap) = (club(), game(2, 13, Side::Member(BO), None));
    handicap.is_even = false;
    club.record(game(1, 6, Side::Guest, Some(Seat::First)));
    club.record(handicap);
    let report = &club.reports()[&ANN];
    assert_eq!((report.rating, report.results, report.evenings.len()), (1000, Results(1, 1, 0), 2));
}

#[test]
fn deleting_a_member_leaves_nothing_of_them_and_moves_no_other_rating() {
    let mut club = club();
    for key in 1..=3 {
        club.record(game(key, 6, Side::Member(BO), Some(Seat::First)));
        club.set_habits(GameKey(key), BySeat::from_fn(|seat| Habits::from([(format!("{seat:?}"), 2)])));
    }
    let before = club.reports()[&ANN].clone();
    assert_eq!((before.reviewed, before.habits["First"]), (3, 6));
    assert_eq!(club.delete(BO), [1, 2, 3].map(GameKey));
    assert_eq!(club.reports().into_iter().collect::<Vec<_>>(), [(ANN, before)]);
    assert!(["Bo", "MemberId(2)", "\"Second\""].iter().all(|trace| !format!("{club:?}").contains(trace)));
    club.delete(ANN);
    assert_eq!(club, Club::default());
}

use std::collections::HashSet;

use jiff::civil::{Date, date};
use wuzi_study::{Lesson, Progress, Puzzle, PuzzleKind, PuzzleResult};

fn today() -> Date {
    date(2027, 3, 14)
}

/// A five on the first row, with a lone white stone that makes each one different.
fn own_puzzle(index: usize) -> Puzzle {
    let (column, row) = (char::from(b'a' + (index % 15) as u8), 3 + index / 15);
    format!("fours 400 1 freestyle 15x15 black a1b1c1d1 {column}{row} e1").parse().unwrap()
}

fn play_next(progress: &mut Progress, result: PuzzleResult) -> Puzzle {
    let puzzle = progress.next_puzzle(today(), None).unwrap().clone();
    progress.record(&puzzle, result, today());
    puzzle
}

#[test]
fn solving_leads_to_harder_puzzles_and_none_comes_twice() {
    let mut progress = Progress::default();
    let solved: Vec<Puzzle> = (0..40).map(|_| play_next(&mut progress, PuzzleResult::Solved)).collect();
    assert_eq!(solved.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), 40);
    assert!(solved[39].rating() > solved[0].rating() + 600);
    assert_eq!(progress.counts(today(), None).solved, 40);
    assert_eq!(progress.record(&solved[39], PuzzleResult::Solved, today()), 0);
    for &kind in PuzzleKind::ALL {
        assert_eq!(progress.next_puzzle(today(), Some(kind)).unwrap().kind(), kind);
    }
}

#[test]
fn the_first_puzzles_need_no_fouls_and_come_from_the_emptiest_board_up() {
    let mut progress = Progress::default();
    let stones = [(); 5].map(|()| {
        let puzzle = progress.next_puzzle(today(), None).unwrap().clone();
        assert_ne!(puzzle.kind(), PuzzleKind::FoulTrap);
        progress.skip(&puzzle, today());
        puzzle.position().board().stones().count()
    });
    assert!(stones.is_sorted() && stones[0] < stones[4], "{stones:?}");
}

#[test]
fn a_failed_puzzle_comes_back_the_next_day_until_it_is_solved() {
    let (mut progress, tomorrow) = (Progress::default(), today().tomorrow().unwrap());
    let failed = play_next(&mut progress, PuzzleResult::Failed);
    assert!(progress.rating() < Progress::default().rating());
    assert_ne!(progress.next_puzzle(today(), None), Some(&failed));
    assert_eq!((progress.next_puzzle(tomorrow, None), progress.counts(tomorrow, None).due), (Some(&failed), 1));

    let mut skipping = progress.clone();
    skipping.skip(&failed, tomorrow);
    assert_ne!(skipping.next_puzzle(tomorrow, None), Some(&failed));
    assert_eq!(progress.record(&failed, PuzzleResult::Solved, tomorrow), 0);
    assert_eq!(progress.counts(date(2030, 1, 1), None).due, 0);
}

#[test]
fn each_day_has_another_daily_puzzle() {
    let days = std::iter::successors(Some(today()), |day| day.tomorrow().ok()).take(200);
    assert_eq!(days.map(|day| Puzzle::daily(day).id()).collect::<HashSet<_>>().len(), 200);
    assert_ne!(Puzzle::daily(Date::MIN), Puzzle::daily(Date::MIN.tomorrow().unwrap()));
    let mut progress = Progress::default();
    progress.record(Puzzle::daily(today()), PuzzleResult::Solved, today());
    assert!(progress.has_played_daily(today()) && !progress.has_played_daily(Date::MAX));
}

#[test]
fn own_puzzles_come_first_and_are_bounded_and_distinct() {
    let mut progress = Progress::default();
    let mirrored = "fours 400 1 freestyle 15x15 black l1m1n1o1 o3 k1".parse().unwrap();
    assert_eq!(progress.add_own([own_puzzle(0), mirrored, Puzzle::shipped()[0].clone()]), 1);
    assert_eq!(play_next(&mut progress, PuzzleResult::Solved), own_puzzle(0));
    assert_eq!(progress.rating(), Progress::default().rating());

    progress.add_own((1..=Progress::MAX_OWN_PUZZLES).map(own_puzzle));
    assert_eq!(progress.counts(today(), None).total, Puzzle::shipped().len() + Progress::MAX_OWN_PUZZLES);
    assert!(!progress.is_own(&own_puzzle(0)));
    assert_eq!(serde_json::from_str::<Progress>(&serde_json::to_string(&progress).unwrap()).unwrap(), progress);
}

#[test]
fn a_hard_puzzle_from_their_own_game_waits_for_the_player() {
    let hard = own_puzzle(0).to_string().replace(" 400 ", " 1700 ");
    for (rating, comes_first) in [(700, false), (1399, false), (1400, true)] {
        let progress: Progress =
            serde_json::from_value(serde_json::json!({ "rating": rating, "own": [hard] })).unwrap();
        assert_eq!(progress.is_own(progress.next_puzzle(today(), None).unwrap()), comes_first, "{rating}");
    }
}

#[test]
fn damaged_own_puzzles_are_dropped_and_the_rest_is_kept() {
    let good = own_puzzle(0).to_string();
    let own =
        [&good, &good, &good.replace(" e1", " f1"), &good.replace("15x15", "4x4"), &good.replace("a3", "e1"), "?"];
    let progress: Progress = serde_json::from_value(serde_json::json!({ "rating": 900, "own": own })).unwrap();
    assert_eq!((progress.rating(), progress.counts(today(), None).due), (900, 1));
}

#[test]
fn the_first_format_still_opens() {
    let progress: Progress = serde_json::from_str(include_str!("../../../../testdata/format-1/progress.json")).unwrap();
    assert_eq!(progress.rating(), 845);
    assert!(progress.has_finished(Lesson::FourThree) && !progress.has_finished(Lesson::Swaps));
    assert!(progress.has_played_daily(today()));
    // The file refers to the own puzzle by its id, so this also checks that ids never change.
    assert!(progress.is_own(&own_puzzle(0)) && progress.is_returning(&own_puzzle(0)));
}

#[test]
fn a_streak_counts_days_in_a_row_with_a_solved_puzzle() {
    let (mut progress, puzzle) = (Progress::default(), &Puzzle::shipped()[0]);
    let day = |day| jiff::civil::date(2027, 3, day);
    for (today, result, streak) in [
        (1, PuzzleResult::Solved, 1),
        (1, PuzzleResult::Solved, 1),
        (2, PuzzleResult::Helped, 2),
        (3, PuzzleResult::Failed, 2),
        (4, PuzzleResult::Failed, 0),
        (4, PuzzleResult::Solved, 1),
    ] {
        progress.record(puzzle, result, day(today));
        assert_eq!(progress.streak(day(today)), streak, "day {today}");
    }
    assert_eq!([5, 3, 6].map(|score| progress.record_rush(score, day(5))), [true, false, true]);
    assert_eq!((progress.best_rush(), progress.streak(day(5))), (6, 2));
}

#[test]
fn a_puzzle_of_the_first_release_stays_solved_or_comes_back() {
    let lines = include_str!("../../data/retired-puzzles.txt").lines();
    let retired: Vec<Puzzle> = lines.take(2).map(|line| line.parse().unwrap()).collect();
    let stored =
        format!(r#"{{"solved": ["{}"], "returning": {{"{}": "2027-01-01"}}}}"#, retired[0].id(), retired[1].id());
    let (progress, today) = (serde_json::from_str::<Progress>(&stored).unwrap(), jiff::civil::date(2027, 1, 1));
    assert_eq!(
        (progress.counts(today, None).solved, progress.counts(today, None).total),
        (1, Puzzle::shipped().len() + 2)
    );
    assert_eq!(progress.next_puzzle(today, None).map(Puzzle::id), Some(retired[1].id()));
}

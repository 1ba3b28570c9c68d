use rand::seq::IteratorRandom;
use wuzi_rules::{
    Color::{Black, White},
    IllegalMove, Position, Rule, Size,
};
use wuzi_study::{
    AnalysisCache, Assessment, Forced, NoAnswer, Puzzle, Reason, Ruling, Threats, WinMethod, WinSearch, analyse,
    find_forced_win, hint, judge, threat,
};

use crate::{after, arranged, played, point, random_position, running, seeded, stopped, winner};

/// The reports up to the first of this depth, or to the end.
fn reports(position: &Position, depth: u32) -> Vec<Assessment> {
    let (stop, mut reports) = (running(), Vec::new());
    let ended = analyse(position, &stop, |report| {
        if report.depth >= depth {
            stop.raise();
        }
        reports.push(report);
    });
    assert_eq!(ended.is_ok(), reports.last().is_some_and(|last| last.is_final));
    reports
}

#[test]
fn a_forced_result_is_counted_in_the_winners_moves_and_the_analysis_ends() {
    let last = |position| reports(&position, u32::MAX).pop().unwrap();
    let lost = last(arranged(Rule::Freestyle, "a1a3a5c1", "f8g8h8i8", Black));
    assert_eq!(lost.chances().unwrap().forced, Some(Forced::LossIn(1)));
    assert!(lost.is_final);

    let position = arranged(Rule::Renju, "e8f8g8h9h10", "d8g9i9g7j6", Black);
    let best = reports(&position, 5).pop().unwrap().candidates.remove(0);
    assert_eq!((best.point, best.chances.forced), (point("h8"), Some(Forced::WinIn(3))));
    assert_eq!((best.line.len(), winner(&after(&position, &best.line))), (5, Some(Black)));
}

#[test]
fn the_cache_keeps_the_deepest_and_is_bounded() {
    let position = played(Rule::Renju, "h8h9h6");
    let (reports, mut cache) = (reports(&position, 4), AnalysisCache::default());
    assert!(reports.iter().all(|report| report.candidates.len() == 5));
    for report in reports.iter().chain(&reports[..1]) {
        cache.insert(&position, report.clone());
    }
    assert_eq!(cache.get(&position), reports.last());

    let mut rng = seeded(2);
    let others: Vec<Position> = (0..AnalysisCache::CAPACITY).map(|_| random_position(&mut rng, 9..=9, 0.3)).collect();
    for other in &others {
        cache.insert(other, reports[0].clone());
    }
    assert!(cache.get(&position).is_none() && cache.get(&others[0]).is_some());
}

#[test]
fn the_threat_and_the_refutation_are_played_out() {
    let position = arranged(Rule::Freestyle, "e8f8g8h9h10", "d8g9k5f6", White);
    let threat = threat(&position, &running()).unwrap();
    assert_eq!((threat.point, threat.chances.forced), (point("h8"), Some(Forced::WinIn(3))));

    let why_not = judge(&position, point("a1"), &running()).unwrap();
    assert_eq!(why_not.reason, Some(Reason::AllowsWin { first: point("h8"), moves: 3, means: WinMethod::Fours }));
    assert_eq!(winner(&after(&position, &why_not.line)), Some(Black));
    assert_eq!(judge(&position, point("e8"), &running()), Err(NoAnswer::Illegal(IllegalMove::Occupied)));
}

#[test]
fn a_proof_beats_any_defence_within_its_length() {
    let mut rng = seeded(3);
    let attacks = Puzzle::shipped().iter().filter(|puzzle| puzzle.solution().len() > 3 && puzzle.moves() <= 5);
    for position in attacks.step_by(12).map(Puzzle::position) {
        let Ok(WinSearch::Found(win)) = find_forced_win(position, &running()) else { panic!("{position:?}") };
        for _ in 0..10 {
            let mut walk = win.walk();
            while walk.moves_left() > 0 {
                let wanted = Threats::of(walk.position()).must_defend;
                let sensible = walk.position().legal_moves().filter(|at| wanted.contains(at)).choose(&mut rng);
                let defence = sensible.or_else(|| walk.position().legal_moves().choose(&mut rng)).unwrap();
                let before = walk.position().clone();
                let reply = walk.defend(defence).unwrap();
                assert!(walk.take_back() && *walk.position() == before);
                assert_eq!(walk.defend(defence), Ok(reply));
            }
            assert_eq!(*walk.position(), after(position, walk.moves()));
            assert_eq!(winner(walk.position()), Some(position.to_move()));
            assert!(walk.moves().len() < 2 * win.moves() as usize);
            assert_eq!(walk.defend(point("a1")), Err(NoAnswer::Over));
        }
    }
}

#[test]
fn a_raised_flag_gives_no_answer() {
    let (position, stop) = (played(Rule::Standard, "h8h9h6"), stopped());
    assert_eq!(analyse(&position, &stop, drop), Err(NoAnswer::Stopped));
    assert_eq!(threat(&position, &stop), Err(NoAnswer::Stopped));
    assert_eq!(hint(&position, &stop), Err(NoAnswer::Stopped));
    assert!(matches!(find_forced_win(&position, &stop), Err(NoAnswer::Stopped)));
}

#[test]
fn any_set_up_position_gets_legal_answers() {
    let mut rng = seeded(4);
    let empty = Position::new(Rule::Renju, Size::square(22).unwrap());
    for position in
        (0..40).map(|index| random_position(&mut rng, 5..=12, 0.45 + 0.015 * f64::from(index % 36))).chain([empty])
    {
        let is_over = position.outcome().is_some();
        for at in position.size().points() {
            Ruling::at(&position, at);
        }
        assert_eq!(analyse(&position, &stopped(), drop) == Err(NoAnswer::Over), is_over);
        let Some(vacant) = position.board().vacant_points().choose(&mut seeded(5)).filter(|_| !is_over) else {
            continue;
        };
        let last = reports(&position, 3).pop().unwrap();
        for candidate in &last.candidates {
            assert!(after(&position, &candidate.line).board().stone(candidate.point).is_some());
        }
        let judgement = judge(&position, vacant, &running()).unwrap();
        assert_eq!(judgement.verdict.is_fault(), judgement.reason.is_some(), "{vacant} in {position:?}");
    }
}

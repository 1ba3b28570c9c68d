//! Drills of a player's own files.

use jiff::civil::{Date, date};
use wuzi_record::{Record, read_pasted};
use wuzi_rules::{Color, Rule};
use wuzi_study::{Card, Drill, NoCards, Outcome, Schedule, StopFlag, with_solution};

const TODAY: Date = date(2027, 1, 2);
/// Black has an open three, so either open four wins.
const THREE: &str = "(;AB[hh][ih][jh]AW[aa][ac][ae]PL[B]";

fn problems(sgf: &str) -> Vec<Card> {
    Card::of_problems(read_pasted(sgf).unwrap().records(), Rule::Freestyle).unwrap()
}

fn repertoire(sgf: &str, color: Color) -> Result<Vec<Card>, NoCards> {
    Card::of_repertoire(&read_pasted(sgf).unwrap().into_record(0).unwrap(), Record::ROOT, color, Rule::Renju)
}

fn play(drill: &mut Drill, schedule: &mut Schedule, point: &str) -> Outcome {
    let mut exercise = drill.exercise().unwrap().clone();
    let outcome = exercise.play(point.parse().unwrap(), &StopFlag::default()).unwrap();
    if let Some((card, is_right)) = drill.update(exercise) {
        schedule.record(card, is_right, TODAY);
    }
    outcome
}

#[test]
fn a_problem_takes_the_files_move_or_any_other_win() {
    for sgf in [format!("{THREE})"), format!("{THREE};B[kh];W[lh];B[gh])")] {
        for first in ["k8", "g8"] {
            let (mut drill, schedule) = (Drill::of_all(problems(&sgf)), &mut Schedule::default());
            assert_eq!(play(&mut drill, schedule, first), Outcome::Continues);
            let position = drill.exercise().unwrap().position();
            let five = position.legal_moves().find(|&point| position.makes_five(point, Color::Black)).unwrap();
            assert_eq!(play(&mut drill, schedule, &five.to_string()), Outcome::Solved);
            assert_eq!((drill.progress(), drill.failures()), ((1, 1), 0));
        }
    }
    let mut drill = Drill::of_all(problems("(;AB[hh][ih][jh]AW[ca][cb][cc][cd]PL[B])"));
    assert!(matches!(play(&mut drill, &mut Schedule::default(), "k8"), Outcome::Wrong(_)), "White makes five first");
}

#[test]
fn a_repertoire_has_one_card_for_a_position_however_it_is_reached() {
    let sgf = "(;B[hh](;W[hg];B[jf];W[ig];B[if])(;W[gg];B[ff];W[hg];B[gh]))";
    let cards = repertoire(sgf, Color::Black).unwrap();
    assert_eq!(cards.iter().map(|card| card.moves().len()).collect::<Vec<_>>(), [2, 4, 2]);
    for (point, expected) in [("i10", true), ("i8", true), ("g8", false)] {
        let outcome = play(&mut Drill::of_all(vec![cards[1].clone()]), &mut Schedule::default(), point);
        assert_eq!(outcome == Outcome::Solved, expected, "{point}");
    }
    assert_eq!(play(&mut Drill::of_all(cards), &mut Schedule::default(), "f10"), Outcome::Solved, "a mirror image");
    assert_eq!(repertoire("(;B[hh])", Color::White).unwrap_err(), NoCards::Empty);
}

#[test]
fn a_failed_card_comes_back_in_the_sitting_and_tomorrow() {
    let cards = repertoire("(;B[hh];W[hg];B[jf];W[ig])", Color::White).unwrap();
    let (mut drill, mut schedule) = (Drill::of_all(cards.clone()), Schedule::default());
    assert!(matches!(play(&mut drill, &mut schedule, "a1"), Outcome::Wrong(_)));
    assert_eq!(play(&mut drill, &mut schedule, "h9"), Outcome::Solved);
    for answer in ["i9", "h9"] {
        drill.advance();
        assert_eq!(play(&mut drill, &mut schedule, answer), Outcome::Solved);
    }
    drill.advance();
    assert_eq!((drill.exercise().is_none(), drill.progress(), drill.failures()), (true, (2, 2), 1));

    let schedule: Schedule = serde_json::from_str(&serde_json::to_string(&schedule).unwrap()).unwrap();
    let due = |day| Drill::of_due(cards.clone(), &schedule, date(2027, 1, day)).progress().1;
    assert_eq!([2, 3, 4, 5].map(due), [0, 1, 1, 2]);
}

#[test]
fn a_problem_without_a_solution_gets_the_solvers() {
    let record = read_pasted(&format!("{THREE})")).unwrap().into_record(0).unwrap();
    let solved = with_solution(record, Rule::Freestyle, &StopFlag::default());
    let winner = solved.position_at(solved.end(), Rule::Freestyle).outcome().and_then(|outcome| outcome.winner());
    assert_eq!(
        (winner, solved.main_moves().count(), solved.problem_node()),
        (Some(Color::Black), 3, Some(Record::ROOT))
    );
}

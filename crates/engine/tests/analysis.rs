//! Blocked moves, balancing, the defence scan and saved tables.

use std::{collections::BTreeSet, io::ErrorKind};

use wuzi_engine::{Analysis, BalanceGoal, BalanceMoves, Engine, Limits, Options, Request};
use wuzi_rules::{Point, Position, Rule, Size, equivalent_points, parse_moves};

/// Black has an open three from H8 to J8, and is to move.
const THREE: &str = "h8 a1 i8 a3 j8 a5";

fn points(text: &str) -> Vec<Point> {
    parse_moves(text).unwrap()
}

fn request(rule: Rule, moves: &str, limits: Limits) -> Request {
    Request::new(Position::from_moves(rule, Size::STANDARD, &points(moves)).unwrap(), limits)
}

fn engine() -> Engine {
    Engine::new(Options::default())
}

fn first_moves(analysis: &Analysis) -> Vec<Point> {
    analysis.variations.iter().map(|variation| variation.moves[0]).collect()
}

#[test]
fn a_blocked_move_is_never_chosen_even_to_make_or_to_stop_five() {
    let mut three = request(Rule::Freestyle, THREE, Limits::nodes(20_000));
    three.blocked = points("g8");
    assert_eq!(first_moves(&engine().search(&three)), points("k8"));
    three.only = Some(points("g8 o1"));
    assert_eq!(first_moves(&engine().search(&three)), points("o1"));
    three.blocked = points("g8 o1 v22");
    assert_eq!(engine().search(&three).variations, []);

    for (moves, loses) in [("h8 g8 i8 a1 j8 a3 k8", true), ("h8 g8 i8 a1 j8 a3 k8 a5", false)] {
        let mut four = request(Rule::Freestyle, moves, Limits::nodes(20_000));
        four.blocked = points("l8");
        let analysis = engine().search(&four);
        assert_ne!(first_moves(&analysis), four.blocked);
        assert_eq!(analysis.score().unwrap().loss_in(), loses.then_some(2));
    }
}

#[test]
fn a_blocked_line_rules_out_its_last_move_only_there() {
    // Black's K8 is a four that L8 would stop.
    let closed_three = request(Rule::Freestyle, "h8 g8 i8 g9 j8 g7", Limits::depth(4));
    assert_eq!(engine().search(&closed_three).score().unwrap().win_in(), None);
    let analysis = engine().search_avoiding(&closed_three, &[points("k8 l8"), points("h8 a1"), Vec::new()], |_| {});
    assert_eq!((first_moves(&analysis), analysis.score().unwrap().win_in()), (points("k8"), Some(3)));

    let three = request(Rule::Freestyle, THREE, Limits::depth(4));
    for lines in [vec![points("g8")], vec![points("g8"), points("g8 f8")]] {
        assert_eq!(first_moves(&engine().search_avoiding(&three, &lines, |_| {})), points("k8"));
    }
    let every_reply: Vec<_> = Size::STANDARD.points().map(|reply| vec![points("k8")[0], reply]).collect();
    assert_eq!(first_moves(&engine().search_avoiding(&three, &every_reply, |_| {})), points("g8"));
}

#[test]
fn the_scan_scores_every_legal_move_and_leaves_only_the_defences() {
    let mut request = request(Rule::Freestyle, "h8 h9 i8 i9 k8", Limits::depth(4));
    let mut depths = Vec::new();
    let scan = engine().scan_defences(&request, |progress| depths.push(progress.depth));
    assert_eq!(depths, [1, 2, 3, 4]);
    assert_eq!(BTreeSet::from_iter(first_moves(&scan)), request.position.legal_moves().collect());
    assert!(scan.variations.is_sorted_by(|better, worse| better.score >= worse.score));
    let (defences, losses) = scan.variations.split_at(3);
    let held = defences.iter().filter(|line| line.score.loss_in().is_none()).map(|line| line.moves[0]);
    assert_eq!(BTreeSet::from_iter(held), BTreeSet::from_iter(points("g8 j8 l8")));
    assert!(losses.iter().all(|line| line.score.loss_in() == Some(4) && line.moves[1] == points("j8")[0]));

    (request.only, request.blocked) = (Some(points("g8 j8 a1")), points("j8"));
    assert_eq!(first_moves(&engine().scan_defences(&request, |_| {})), points("g8 a1"));
}

#[test]
fn the_scan_skips_fouls_and_ends_by_itself_when_every_move_is_decided() {
    let request = request(Rule::Renju, "h8g6f6g5f7g4h7g3g2a1", Limits::default());
    let scan = engine().scan_defences(&request, |_| {});
    assert!(!first_moves(&scan).contains(&points("g7")[0]));
    assert!(scan.variations.len() > 200 && scan.variations.iter().all(|line| line.score.loss_in() == Some(2)));
}

#[test]
fn balanced_moves_hold_up_under_a_fresh_search() {
    // Black is far ahead in all of them.
    for (moves, openings) in [(BalanceMoves::One, ["h8 h9", "h8 i9"]), (BalanceMoves::Two, ["h8 h9 i9", "h8 i9 g9"])] {
        let mut verdicts = Vec::new();
        for (stones, target) in openings.into_iter().flat_map(|stones| [-250, 0, 250].map(|target| (stones, target))) {
            let request = request(Rule::Standard, stones, Limits::nodes(1_500_000));
            let analysis = engine().balance(&request, BalanceGoal::new(moves, target), |_| {});
            let mut position = request.position.clone();
            for &point in &analysis.variations[0].moves[..moves.count()] {
                position.play(point).unwrap();
            }
            let sign = if position.to_move() == request.position.to_move() { 1 } else { -1 };
            let fresh = engine().search(&Request::new(position, Limits::depth(analysis.depth)));
            verdicts.push(sign * fresh.score().unwrap().points() - target);
        }
        // Two searches of one position can differ by 200 points, so the mean is judged. Ignoring the target gives 167.
        let mean = verdicts.iter().map(|miss| miss.abs()).sum::<i32>() / verdicts.len() as i32;
        assert!(mean < 100, "{moves:?} missed by {verdicts:?}");
    }
}

#[test]
fn balancing_gives_distinct_choices_that_the_request_allows() {
    let mut request = request(Rule::Renju, "h8", Limits::depth(3));
    (request.variations, request.blocked) = (500, points("h9 g8 i8 h7"));
    let analysis = engine().balance(&request, BalanceGoal::new(BalanceMoves::One, i32::MIN), |_| {});
    let classes =
        first_moves(&analysis).into_iter().flat_map(|point| equivalent_points(request.position.board(), point));
    assert_eq!(BTreeSet::from_iter(classes), request.allowed_moves().collect());
    assert_eq!(analysis.variations.len(), 34);

    request.only = Some(points("a1"));
    let analysis = engine().balance(&request, BalanceGoal::new(BalanceMoves::Two, 0), |_| {});
    assert!(analysis.variations.len() > 10);
    for line in analysis.variations {
        assert!(line.moves[0] == points("a1")[0] && !request.blocked.contains(&line.moves[1]), "{line:?}");
    }
    request.only = Some(Vec::new());
    assert_eq!(engine().balance(&request, BalanceGoal::new(BalanceMoves::Two, 0), |_| {}).variations, []);
}

#[test]
fn each_stops_when_told_and_still_answers() {
    type Question = fn(&Request, &mut dyn FnMut(&Analysis)) -> Analysis;
    let questions: [(Question, usize); 3] = [
        (|request, report| engine().scan_defences(request, report), 222),
        (|request, report| engine().balance(request, BalanceGoal::new(BalanceMoves::Two, 0), report), 1),
        (|request, report| engine().search_avoiding(request, &[points("g8 g7")], report), 1),
    ];
    for (ask, count) in questions {
        let request = request(Rule::Renju, "h8 h9 h6", Limits::default());
        let stopped_midway = ask(&request, &mut |progress| {
            if progress.depth == 3 {
                request.stop.raise();
            }
        });
        assert_eq!((stopped_midway.depth, stopped_midway.variations.len()), (3, count));
        assert_eq!(ask(&request, &mut |_| {}).variations.len(), count, "stopped before it began");
    }
}

#[test]
fn a_saved_table_spares_another_engine_the_work_and_a_bad_one_is_refused() {
    let [request, deeper] = [10, 14].map(|depth| request(Rule::Renju, "h8 h9 h6", Limits::depth(depth)));
    let (mut first, mut file) = (engine(), Vec::new());
    first.search(&deeper);
    let count = first.save_table(&mut file).unwrap();
    let mut second = Engine::new(Options::default().with_table_bytes(4 << 20));
    assert_eq!((second.table_usage(), second.load_table(&file[..]).unwrap()), (0.0, count));
    assert!(second.table_usage() > first.table_usage());
    assert!(second.search(&request).nodes < engine().search(&request).nodes / 2);

    let out_of_range = [&file[..24], &[0x7f; 8], &file[32..]].concat();
    for bad in [&b"hello, this is no table"[..], &[], &out_of_range, &file[..file.len() - 1]] {
        assert_eq!(second.load_table(bad).unwrap_err().kind(), ErrorKind::InvalidData);
    }
    assert_eq!(second.table_usage(), 0.0);
}

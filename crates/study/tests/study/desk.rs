//! Analysis with the caller's own engine.

use wuzi_engine::{BalanceMoves, Engine, Limits, Options};
use wuzi_rules::{Point, Position, Rule, Size, equivalent_offers, equivalent_points, parse_moves};
use wuzi_study::{AnalysisRequest, Forced, Goal, Report};

fn request(moves: &str, goal: Goal, depth: u32) -> AnalysisRequest {
    let position = Position::from_moves(Rule::Renju, Size::STANDARD, &parse_moves(moves).unwrap()).unwrap();
    let mut request = AnalysisRequest::new(position);
    (request.goal, request.limits) = (goal, Limits::depth(depth));
    request
}

fn run(request: &AnalysisRequest) -> Report {
    request.run(&mut Engine::new(Options::default()), |_| {}).unwrap()
}

fn points(report: &Report) -> Vec<Point> {
    report.candidates.iter().map(|candidate| candidate.point).collect()
}

#[test]
fn mirror_images_are_one_line_and_are_excluded_together() {
    let mut request = request("h8", Goal::BestMoves, 4);
    request.lines = 4;
    let (all, board) = (points(&run(&request)), request.position.board().clone());
    let mut classes: Vec<_> = all.iter().map(|&point| equivalent_points(&board, point).into_iter().min()).collect();
    classes.sort();
    classes.dedup();
    assert_eq!(classes.len(), 4);
    assert!(request.node_counter.get() > 0);

    request.excluded = parse_moves("h7 g7").unwrap();
    assert!(points(&run(&request)).iter().all(|point| point.distance("h8".parse().unwrap()) > 1));
}

#[test]
fn a_chosen_move_is_searched_alone_and_to_the_full_depth() {
    let mut request = request("h8 h9 j10", Goal::BestMoves, 14);
    request.only = parse_moves("k7").unwrap();
    let report = run(&request);
    assert_eq!((points(&report), report.depth), (request.only, 14));
}

#[test]
fn a_scan_leaves_the_two_blocks_of_an_open_three() {
    let report = run(&request("h8 h9 i8 a1 j8", Goal::Defences, 2));
    let (holding, lost): (Vec<_>, Vec<_>) = report.candidates.iter().partition(|it| it.chances.forced.is_none());
    let mut holding: Vec<String> = holding.iter().map(|candidate| candidate.point.to_string()).collect();
    holding.sort();
    assert_eq!((holding, lost.len()), (vec!["g8".into(), "k8".into()], 218));
    assert!(lost.iter().all(|candidate| candidate.chances.forced == Some(Forced::LossIn(2))));
}

#[test]
fn a_position_is_lost_only_once_every_move_is_refuted() {
    let mut request = request("h8 a1 i8 a3 j8 a5 k8", Goal::BestMoves, 20);
    assert_eq!(run(&request).verdict(&request.position), Some(Forced::LossIn(1)));
    request.excluded = parse_moves("o15").unwrap();
    assert_eq!(run(&request).verdict(&request.position), None);
}

#[test]
fn every_distinct_fifth_is_ranked_once() {
    let request = request("h8 h9 i8 i9", Goal::Fifths, 5);
    let (report, board) = (run(&request), request.position.board());
    let ranked = points(&report);
    for point in request.position.legal_moves() {
        assert_eq!(equivalent_offers(board, point).iter().filter(|image| ranked.contains(image)).count(), 1, "{point}");
    }
    assert!(report.candidates.is_sorted_by(|a, b| a.chances.win_rate >= b.chances.win_rate));
    assert!((1..ranked.len() / 2).contains(&report.playable()), "{}", report.playable());

    let mut corrected = request.clone();
    corrected.black_bias = 130;
    assert!(
        (0.03..0.08)
            .contains(&(report.candidates[0].chances.win_rate - run(&corrected).candidates[0].chances.win_rate))
    );
}

#[test]
fn a_balancing_move_is_more_even_than_the_best() {
    let miss = |goal| (run(&request("h8 i9 i7 g7", goal, 4)).candidates[0].chances.win_rate - 0.5).abs();
    assert!(miss(Goal::Balance(BalanceMoves::One)) < miss(Goal::BestMoves) / 2.0);
}

#[test]
fn a_proof_has_a_line_to_the_five_for_each_defence() {
    let mut request = request("h8 a1 i8 a3 j9 a5 j10 c1", Goal::BestMoves, 8);
    request.position =
        Position::from_board(Rule::Freestyle, request.position.board().clone(), request.position.to_move());
    request.only = parse_moves("j8").unwrap();
    let lines = run(&request).candidates[0].proof_lines(&request.position, &request.stop);
    assert!(lines.len() > 1, "{lines:?}");
    for line in lines {
        let mut position = request.position.clone();
        let outcomes: Vec<_> = line.iter().map(|&point| position.play(point).unwrap()).collect();
        assert_eq!(
            outcomes.iter().flatten().map(|outcome| outcome.winner()).collect::<Vec<_>>(),
            [Some(request.position.to_move())]
        );
    }
}

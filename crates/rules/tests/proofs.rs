//! The proof checker accepts what wins and finds the hole in what does not.

use wuzi_rules::{Board, Color, Point, Position, Proof, ProofStep, Rule, Size, parse_moves};

fn position(rule: Rule, black: &str, white: &str, to_move: Color) -> Position {
    let mut board = Board::new(Size::STANDARD);
    for (stones, color) in [(black, Color::Black), (white, Color::White)] {
        for point in parse_moves(stones).unwrap() {
            board.set(point, Some(color));
        }
    }
    Position::from_board(rule, board, to_move)
}

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

/// The same attacks, whatever the replies.
fn in_turn(attacks: &str) -> Proof {
    let step = |(index, attack)| ProofStep { attack, replies: Vec::new(), otherwise: Some(index + 1) };
    Proof { steps: parse_moves(attacks).unwrap().into_iter().enumerate().map(step).collect() }
}

fn verdict(proof: &Proof, position: &Position) -> String {
    proof.check(position).map_or_else(|refutation| refutation.to_string(), |()| "wins".into())
}

#[test]
fn a_four_three_wins_unless_the_block_makes_a_four() {
    let black = "e8 f8 g8 h9 h10";
    let proof = in_turn("h8 h11");
    assert_eq!(verdict(&proof, &position(Rule::Renju, black, "d8", Color::Black)), "wins");
    assert_eq!(
        verdict(&proof, &position(Rule::Renju, black, "d8 i4 i5 i7", Color::Black)),
        "the proof does not win after h8 i8 h11 i6"
    );
}

#[test]
fn a_three_that_can_only_become_an_overline_is_no_proof() {
    let proof = in_turn("h8 h10");
    let under = |rule| verdict(&proof, &position(rule, "e8 f8 g8 h9 h11 h6 h13", "d8", Color::Black));
    assert_eq!(under(Rule::Freestyle), "wins");
    assert_ne!(under(Rule::Standard), "wins");
    assert_ne!(under(Rule::Renju), "wins");
}

#[test]
fn white_wins_when_the_block_is_forbidden() {
    let under = |rule| verdict(&in_turn("g7"), &position(rule, "h9 h10 i8 j8 c3", "d4 e5 f6", Color::White));
    assert_eq!(under(Rule::Renju), "wins");
    assert_eq!(under(Rule::Standard), "the proof does not win after g7 h8");
}

#[test]
fn a_double_three_needs_an_answer_to_every_block_and_every_four() {
    let plain = |attack| ProofStep { attack: point(attack), replies: Vec::new(), otherwise: None };
    let replies = parse_moves("f8 g8 k8 l8").unwrap().into_iter().map(|block| (block, 2)).collect();
    let first = ProofStep { attack: point("h8"), replies, otherwise: Some(1) };
    let mut proof = Proof { steps: vec![first, plain("k8"), plain("h11")] };
    let against = |white| position(Rule::Freestyle, "i8 j8 h9 h10", white, Color::Black);
    assert_eq!(verdict(&proof, &against("a15")), "wins");
    assert!(verdict(&proof, &against("a1 b1 c1")).starts_with("the proof does not win after h8 d1"));
    proof.steps[0].replies.remove(1);
    assert_eq!(verdict(&proof, &against("a15")), "the proof does not win after h8 g8 k8 l8");
}

#[test]
fn broken_proofs_are_refused() {
    let empty = Position::new(Rule::Freestyle, Size::STANDARD);
    let looping = Proof { steps: vec![ProofStep { attack: point("h8"), replies: Vec::new(), otherwise: Some(0) }] };
    for proof in [Proof::default(), looping, in_turn("v22")] {
        assert!(proof.check(&empty).is_err());
    }
}

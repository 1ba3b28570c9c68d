//! Where a winning combination begins. `wuzi-arena` replays the commentary's claims on played games.

use wuzi_rules::{Position, Rule, Size};
use wuzi_study::{Remark, winning_combination};

use crate::{played, point, points};

#[test]
fn the_combination_is_the_winners_last_run_of_threats() {
    let start = Position::new(Rule::Freestyle, Size::STANDARD);
    for (moves, first) in [
        ("h8 a1 i8 o1 j9 a15 j10 o15 j8 k8 j11 j12 j7", 8),
        ("h8 a1 i8 o1 j8 k8 c3 a15 g8 o15 f8", 8),
        ("h8 a1 i8 o1 j8 k8 g8 a15 c3 o15 f8", 10),
    ] {
        assert_eq!(winning_combination(&start, &points(moves)), first, "{moves}");
    }
}

#[test]
fn a_four_whose_block_is_forbidden_is_a_trap() {
    let earlier = "h8k7i8l6j9m5o3a1j10";
    let remark = Remark::on(&played(Rule::Renju, earlier), point("n4"), &points(earlier));
    assert!(matches!(remark, Some(Remark::Trap { block, .. }) if block == point("j8")), "{remark:?}");
    let remark = Remark::on(&played(Rule::Renju, "h8 h9"), point("j10"), &points("h8 h9"));
    assert!(matches!(remark, Some(Remark::Opening(_))), "{remark:?}");
}

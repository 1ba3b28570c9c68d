//! Rows, the points to defend, and rulings on fouls.

use wuzi_rules::{
    Color::{Black, White},
    FoulKind, Point, Position, Rule,
};
use wuzi_study::{Flaw, RowKind, Ruling, Threats};

use crate::{after, arranged, played, point, points, random_position, seeded, winner};

fn fives(position: &Position, color: wuzi_rules::Color) -> Vec<Point> {
    let mut fives: Vec<Point> = position.board().vacant_points().filter(|&at| position.makes_five(at, color)).collect();
    fives.sort();
    fives
}

#[test]
fn the_points_to_defend_are_those_that_work() {
    for (white, black, expected) in [
        ("g8h8i8", "", "f8j8"),
        ("g8h8i8", "e8", "f8j8k8"),
        ("f8g8i8", "", "e8h8j8"),
        ("f8g8h8i8", "e8", "j8"),
        ("g8h8i8", "f8", ""),
        ("g8h8i8j9j10j11", "", "j8"),
        ("g8h8i8", "c3c4c5", ""),
    ] {
        let threats = Threats::of(&arranged(Rule::Freestyle, black, white, Black));
        assert_eq!(threats.must_defend, points(expected), "{white} against {black}");
    }
}

#[test]
fn a_row_counts_only_as_its_rule_allows() {
    let kinds = |rule, black| -> Vec<RowKind> {
        Threats::of(&arranged(rule, black, "", White)).rows.iter().map(|row| row.kind).collect()
    };
    assert_eq!(kinds(Rule::Freestyle, "d8f8g8h8i8"), [RowKind::OpenFour]);
    assert_eq!(kinds(Rule::Standard, "d8f8g8h8i8"), [RowKind::Four]);
    assert_eq!(kinds(Rule::Freestyle, "d8g8h8i8l8"), [RowKind::OpenThree]);
    assert_eq!(kinds(Rule::Renju, "d8g8h8i8l8"), []);
}

#[test]
fn rows_agree_with_the_rules_on_random_boards() {
    let (mut rng, mut threes) = (seeded(1), 0);
    for position in (0..1500).map(|_| random_position(&mut rng, 5..=14, 0.3)).filter(|at| winner(at).is_none()) {
        let (us, threats) = (position.to_move(), Threats::of(&position));
        let ours = || threats.rows.iter().filter(|row| row.color == us);
        let mut completions: Vec<Point> =
            ours().filter(|row| row.is_four()).flat_map(|row| row.points.clone()).collect();
        completions.sort();
        completions.dedup();
        assert_eq!(completions, fives(&position, us), "{position:?}");
        for &extension in ours().filter(|row| !row.is_four()).flat_map(|row| &row.points) {
            assert!(fives(&after(&position, &[extension]), us).len() >= 2, "{position:?}");
            threes += 1;
        }
    }
    assert!(threes > 100);
}

#[test]
fn an_apparent_foul_is_explained_by_the_point_that_decides_it() {
    for (black, white, flaw) in [
        ("h9h10f8g8", "e8", Flaw::Blocked(Some(point("e8")))),
        ("h9h10g8i8d8l8", "", Flaw::ThreeToOverline(point("e8"))),
        ("h9h10h11e8f8g8j8", "d8h12", Flaw::FourToOverline(point("i8"))),
        ("h9h10e8g8f9f10f11", "f12", Flaw::NeedsFoul(point("f8"), FoulKind::DoubleFour)),
        ("h9h10e8g8f9f10f11f12", "f13", Flaw::NeedsFive(point("f8"))),
    ] {
        let ruling = Ruling::at(&arranged(Rule::Renju, black, white, White), point("h8"));
        let Some(Ruling::NotDouble { real, false_rows }) = ruling else { panic!("{black}: {ruling:?}") };
        assert_eq!((real.len(), false_rows.len(), false_rows[0].flaw), (1, 1, flaw), "{black}");
    }
    let ruling = |black, white| Ruling::at(&arranged(Rule::Renju, black, white, Black), point("h8"));
    assert!(matches!(ruling("h9h10e8f8g8", "d8"), Some(Ruling::FourThree { .. })));
    assert_eq!(
        [ruling("d8e8f8g8", ""), ruling("g8", ""), ruling("h8", "")],
        [Some(Ruling::Five), Some(Ruling::Allowed), None]
    );
    assert_eq!(Ruling::at(&played(Rule::Standard, "h8"), point("h9")), None);
}

#[test]
fn rulings_agree_with_the_listed_fouls() {
    let mut explained = 0;
    for row in include_str!("../../../../testdata/fouls.tsv").lines().filter(|row| !row.starts_with('#')).step_by(7) {
        let fields: Vec<&str> = row.split('\t').collect();
        let moves = points(fields[1]);
        let mut position = played(Rule::Renju, "");
        for &stone in &moves {
            position.play_unchecked(stone);
        }
        let fouls = wuzi_rules::parse_moves(fields.get(2).unwrap_or(&"")).unwrap_or_default();
        for at in position.board().vacant_points() {
            let ruling = Ruling::at(&position, at).unwrap();
            assert_eq!(matches!(ruling, Ruling::Forbidden(_)), fouls.contains(&at), "{at} in {row}");
            if let Ruling::NotDouble { real, false_rows } = ruling {
                assert!(real.len() <= 1 && real.len() + false_rows.len() >= 2, "{at} in {row}");
                assert!(false_rows.iter().all(|row| row.line.stones().contains(&at)));
                explained += 1;
            }
        }
    }
    assert!(explained > 50);
}
